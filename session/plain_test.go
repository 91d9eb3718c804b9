package session_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"nightfall/internal/sshtest"
)

var (
	choiceLine  = regexp.MustCompile(`^  (\d+)\. `)
	howLine     = regexp.MustCompile(`^Type (a|\d+)( to \d+)? number`)
	refusedLine = regexp.MustCompile(`^(\d+) is not a choice`)
)

// playPlain plays to the end from what the lines say alone, taking the first choices in full-width digits.
// A bot may close a question while the answer is on its way, so a number may be refused, but never one that is on offer.
func playPlain(s *sshtest.Stream) {
	s.T.Helper()
	var choices, offered []string
	for {
		line := strings.TrimRight(s.Expect("\n"), "\r\n")
		if refused := refusedLine.FindStringSubmatch(line); refused != nil && slices.Contains(offered, refused[1]) {
			s.T.Fatalf("%v are on offer, and yet: %s", offered, line)
		}
		switch choice, how := choiceLine.FindStringSubmatch(line), howLine.FindStringSubmatch(line); {
		case strings.HasPrefix(line, "The roles:"):
			return
		case choice != nil && !strings.Contains(line, "(not now"):
			choices = append(choices, choice[1])
		case how != nil:
			count, _ := strconv.Atoi(how[1])
			s.Type(width.Widen.String(strings.Join(choices[:max(count, 1)], ",")) + "\n")
			choices, offered = nil, choices
		}
	}
}

func TestAGameOfEachFamilyInPlainLines(t *testing.T) {
	for _, rules := range []string{"standard seats=7", "werewolf seats=9", "mafia seats=7", "custom deal=bandit:2,cupid,witch,hunter,civilian:3", "inferno seats=8", "sanguosha seats=3"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			player := start(t).as("ann").Start("plain play " + rules + " pace=instant")
			lacks(t, player.Expect("Your seat is "), "Lobby:", "/start")
			lacks(t, player.Expect("Your role"), "Type a number")
			player.Type("／table\n/time\n")
			playPlain(player)
			player.Type("/story\n/quit\n")
			if status := player.Wait(); status != 0 {
				t.Errorf("the status is %d", status)
			}
			contains(t, player.Output(), "Type a number.", "/replay ")
			lacks(t, player.Output(), "\x1b", "\r", "session.", "lobby.")
		})
	}
}

func TestPlainLinesAreChosenWithoutATerminalThatCanDraw(t *testing.T) {
	w := start(t)
	contains(t, w.as("ann").Start("").Expect("/play"), "Welcome to Nightfall, ann.")
	dumb := w.as("bob").Terminal("dumb", 80, 24, "")
	dumb.Type("?\r\x04")
	dumb.Wait()
	contains(t, dumb.Output(), "/table", "Goodbye.\r\n")
	lacks(t, dumb.Output(), "\x1b")
}

// plainBeside puts ann, in plain mode on a terminal, in the room of a program called bob.
func (w *world) plainBeside(columns int) (*sshtest.Player, *sshtest.Terminal) {
	host, code := inRoom(w.as("bob"), "new standard pace=untimed")
	terminal := w.as("ann").Terminal("xterm", columns, 24, "plain join "+code)
	terminal.See("Friends join")
	return host, terminal
}

func TestATerminalGetsEchoAndEditingAndKeepsItsDraft(t *testing.T) {
	other, terminal := start(t).plainBeside(80)
	terminal.Type("helo\x1b[Dl\x05 世界x\x7f\x7f")
	terminal.See("hello 世")
	other.Say("hi")
	screen := terminal.Until(func(screen string) bool { return strings.Contains(screen, "bob: hi\nhello 世") })
	if strings.Count(screen, "hello") != 1 {
		t.Errorf("the draft was not moved:\n%s", screen)
	}
	terminal.Type("界\r")
	if chat := other.Until(func(l sshtest.Line) bool { return l.From == "ann" }); chat.Text != "hello 世界" {
		t.Errorf("got %s", chat.Raw)
	}
	lacks(t, terminal.Output(), "\x1b")
}

func TestNoRowOfChatCanPassForTheJudges(t *testing.T) {
	other, terminal := start(t).plainBeside(40)
	other.Say("hi" + strings.Repeat(" ", 25) + "\r\x1b[2KDawn. 4 dan is a bandit, and so is his neighbour. Vote for them.")
	_, chat, _ := strings.Cut(terminal.See("them."), "\n[table] bob: hi")
	for _, row := range strings.Split(strings.TrimSpace(chat), "\n")[1:] {
		if !strings.HasPrefix(row, "[table] bob: ") {
			t.Errorf("an unmarked row: %q", row)
		}
	}
	contains(t, chat, "\n[table] bob: ")
	lacks(t, terminal.Output(), "\x1b")
}

func TestNumbersMeantForAClosedPromptGoNowhere(t *testing.T) {
	host, terminal := start(t).plainBeside(80)
	host.Do("start")
	terminal.Expect("Type a number.")
	terminal.Type("99\r")
	terminal.Expect("99 is not a choice")
	terminal.Type("/hand\r\r")
	terminal.Expect("Type a number.")

	terminal.Type("3")
	terminal.Expect("3")
	host.Do("next")
	terminal.Expect("Dawn")
	terminal.Type("\r")
	terminal.Expect("so nothing was ")
	lacks(t, host.Output(), `"type":"chat"`)
}

func TestPlainModeKeepsTheRulesOfTheInputLine(t *testing.T) {
	w := start(t)
	host, code := inRoom(w.as("bob"), "new standard pace=untimed")
	ann := w.as("ann").Start("plain")
	say := func(line, reply string) {
		t.Helper()
		ann.Type(line + "\n")
		ann.Expect(reply)
	}
	say(strings.ToLower(code), "Friends join")
	say("7", "Enter alone now says “7” aloud")
	say("", "ann: 7")
	host.Do("start")
	ann.Expect("Type a number.")
	say("anybody awake?", "Not sent: “anybody awake?”")
	say("/pick bob", "Noted.")
	say("/leave", "Type y or n.")
	say("n", "Nothing was done.")
	host.Do("end")
	ann.Expect("The roles:")
	say("/again", "Press Enter to send “anybody awake?”")
	say("", "ann: anybody awake?")
}

func TestAStandingRoomGoesByItsNameInPlainLines(t *testing.T) {
	contains(t, start(t).as("ann").Run("plain room friday", "").Out, "Room friday, hosted by ann", " room friday\n")
}

func TestPlainSanguoshaIsToldByCharacters(t *testing.T) {
	player := start(t).as("ann").Start("plain play sanguosha seats=3 pace=instant")
	playPlain(player)
	if out := player.Output(); !regexp.MustCompile(`\(\d\) attacks .*: `).MatchString(out) || strings.Contains(out, " draws 2 cards") {
		t.Errorf("got\n%s", out)
	}
}

func TestAPlayerWithNoUsableNameIsAskedForOne(t *testing.T) {
	got := start(t).as("root").Run("plain new standard", "3\n小明\n")
	contains(t, got.Out, "Type a name", "Welcome to Nightfall, 小明.", "hosted by 小明")
}

func TestAnEndlessPlainLineIsDroppedOnce(t *testing.T) {
	got := start(t).as("ann").Run("plain", strings.Repeat("x", 100_000)+"\n"+strings.Repeat("字", 400)+"\n")
	if strings.Count(got.Out, "so it was dropped") != 1 {
		t.Errorf("got %+v", got)
	}
	contains(t, got.Out, "ann: "+strings.Repeat("字", 400))
	lacks(t, got.Out, "xx")
}
