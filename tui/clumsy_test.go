package tui_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/sanguosha"
	"nightfall/internal/words"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
	"nightfall/tui/internal/tuitest"
	sanguoshascreen "nightfall/tui/sanguosha"
)

var clumsyGames = flag.Int("clumsy", 1, "how many games of each family the clumsy players play")

// Two clumsy people play whole games: half lines, late numbers, names, refused commands, editing keys and the wheel.
// Their talk has no digit and no name in it, and what they write for their team has a Q, so any leak shows.
func TestClumsyPlayers(t *testing.T) {
	for _, rules := range []string{"standard seats=7", "werewolf seats=9", "inferno seats=8", "sanguosha seats=3"} {
		for seed := range uint64(*clumsyGames) {
			t.Run(fmt.Sprint(rules, " seed=", seed), func(t *testing.T) { playClumsily(t, rules, seed) })
		}
	}
}

// watchedBoard lets the test see what a screen is asking.
type watchedBoard struct {
	board.Board
	scenes map[string]*board.Scene
}

func (b watchedBoard) Heading(s *board.Scene) text.Line {
	watching.Lock()
	defer watching.Unlock()
	b.scenes[s.Player(s.Seat).Name] = s
	return b.Board.Heading(s)
}

var watching sync.Mutex

func playClumsily(t *testing.T, rules string, seed uint64) {
	hosted, scenes := setup(), map[string]*board.Scene{}
	hosted.Seed, hosted.Sets = seed, slices.Concat(hosted.Sets, killing.Descendants(), sanguosha.RuleSets())
	hosted.Screens["sanguosha"] = sanguoshascreen.Screen
	for family, screen := range hosted.Screens {
		hosted.Screens[family] = func(view engine.View) board.Board { return watchedBoard{screen(view), scenes} }
	}
	tuitest.Run(t, hosted, func(t *testing.T, s *tuitest.Server) {
		chinese, _ := words.Find("zh")
		e := &evening{t: t, server: s, random: rand.New(rand.NewPCG(seed, 1))}
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		bob := s.Connect(tuitest.Visit{Name: "bob", Command: "room friends", Size: tuitest.Phone, Language: chinese})
		e.listener = s.Extras("room friends", "cy")[0]
		ann.Enter("/game " + rules)
		ann.Enter("/start")
		e.players = []*clumsy{{evening: e, Player: ann, scene: scenes["ann"]}, {evening: e, Player: bob, scene: scenes["bob"]}}
		for step := 0; e.listener.State.Playing(); step++ {
			if step == 5000 {
				t.Fatalf("the game does not end:\n%s", ann.Screen())
			}
			e.players[e.random.IntN(2)].fumble()
			if e.random.IntN(4) == 0 {
				e.listenerTalks()
			}
			e.listener.Pick()
			e.wait(time.Duration(e.random.IntN(1000)) * time.Millisecond)
		}
		e.listenerTalks() // "gg"
		if t.Logf("%d answers, %d of them after half a line; %d late; %d lines said", e.answers, e.overDrafts, e.late, e.checked); e.answers == 0 || e.checked == 0 {
			t.Error("the game tested nothing")
		}
	})
}

type evening struct {
	t        *testing.T
	server   *tuitest.Server
	random   *rand.Rand
	players  []*clumsy
	listener *tuitest.Extra

	checked, answers, overDrafts, late int
}

func choose[T any](e *evening, among ...T) T { return among[e.random.IntN(len(among))] }

// wait first takes the lock that every screen takes to work. Without it, the race detector cannot see
// that our looks at the scenes come before the changes that a timer brings.
func (e *evening) wait(d time.Duration) {
	e.listener.Work(func() {})
	e.server.Wait(d)
}

func (e *evening) word() string {
	word := "z"
	for range 4 {
		word += choose(e, "j", "k", "q", "w", "x", "z")
	}
	return word
}

func (e *evening) listenerTalks() {
	_ = e.listener.Say(engine.ChannelTable, e.word()) // it is often not the listener's turn
	e.wait(0)
	e.checkTalk()
}

var (
	answerLike = regexp.MustCompile(`\d|ann|bob|cy|vote|pick`)
	unread     = regexp.MustCompile(`\d+ unread|\d+ ?条未读`)
	notText    = strings.NewReplacer(" ", "", "\n", "", "┊", "")
)

// checkTalk checks each line that has just reached the listener.
func (e *evening) checkTalk() {
	for _, chat := range e.listener.Heard[e.checked:] {
		named := slices.ContainsFunc(e.listener.State.Room.Names(), func(name string) bool { return strings.Contains(chat.Text, name) })
		if named || answerLike.MatchString(chat.Text) || chat.Channel != engine.ChannelTeam && strings.Contains(chat.Text, "Q") {
			e.fail("%s said %q to the %s", chat.From, chat.Text, chat.Channel)
		}
		said := []rune(notText.Replace(chat.Text))
		for _, p := range e.players {
			screen := p.Screen()
			if end := string(said[max(len(said)-5, 0):]); chat.Channel == engine.ChannelTable && !strings.Contains(notText.Replace(screen), end) && !unread.MatchString(screen) {
				e.fail("%q is neither shown nor counted:\n%s", chat.Text, screen)
			}
		}
	}
	e.checked = len(e.listener.Heard)
}

func (e *evening) fail(format string, args ...any) {
	e.t.Helper()
	for _, p := range e.players {
		e.t.Logf("the last keys: %q\n%s", p.keys[max(len(p.keys)-12, 0):], p.Screen())
	}
	e.t.Fatalf(format, args...)
}

type clumsy struct {
	*evening
	*tuitest.Player
	scene *board.Scene
	keys  []string
}

const clearLine = "\x05\x15"

func (p *clumsy) press(keys ...string) {
	p.keys = append(p.keys, keys...)
	p.Press(keys...)
	p.checkTalk()
}

func (p *clumsy) inputRow() string { return p.Rows()[len(p.Rows())-1] }

var emptyInput = regexp.MustCompile(`^ \S+ [›×]($|   )`)

func (p *clumsy) drafting() bool { return !emptyInput.MatchString(p.inputRow()) }

// letter is what to write with in the present draft.
func (p *clumsy) letter() string {
	if label := strings.Fields(p.inputRow())[0]; label == "team" || label == "队伍" {
		return "Q"
	}
	return "x"
}

func (p *clumsy) write() {
	p.press(p.word())
	p.press(p.letter() + choose(p.evening, "", "", " ", "等一下"))
}

func (p *clumsy) fumble() {
	switch roll := p.random.IntN(20); {
	case roll < 7 && p.scene.Prompt != nil:
		p.answer()
	case roll == 7 && p.scene.Prompt != nil:
		p.answerLate()
	case roll < 11:
		p.write()
	case roll < 13:
		p.write()
		p.press(tuitest.Enter)
	case roll == 13:
		p.ramble()
	case roll == 14:
		p.press(choose(p.evening, "/nosuch", "/nosuch\r", "/note hm", "/note hm\r"))
	case roll == 15:
		p.press(choose(p.evening, "\x7f", "\x17", "\x1b\x7f", "\x1bb", "\x1bf", "\x01", "\x1b\x1b[D", "\x1b\t", "\x1b[3$", "\x1b[M !!"))
	case roll == 16:
		aimed := p.scene.Aimed
		if p.press(strings.Repeat(choose(p.evening, tuitest.Up, tuitest.Down), choose(p.evening, 1, 3))); p.scene.Aimed != aimed {
			p.fail("the wheel moved the highlight")
		}
	case roll == 17:
		p.press(choose(p.evening, tuitest.F1, tuitest.F3, tuitest.F5))
	case roll == 18:
		p.press(clearLine, tuitest.Tab)
	default:
		p.press(tuitest.CtrlY, clearLine)
	}
}

// ramble types on without looking up, whatever closes meanwhile.
func (p *clumsy) ramble() {
	p.press(p.word())
	letter := p.letter()
	for range p.random.IntN(8) {
		p.wait(2 * time.Second)
		p.press(letter)
	}
	p.press(tuitest.Enter)
}

// speaking reports whether the question is the player's turn to speak, when a number may well be part of a sentence.
func (p *clumsy) speaking() bool {
	clock := p.listener.State.Clock
	return clock != nil && clock.Talk
}

// compose writes an answer in one of the ways that people do, and returns the numbers that it names.
func (p *clumsy) compose(prompt *engine.Prompt) (line string, numbers []string) {
	items := slices.DeleteFunc(prompt.Menu(), func(item engine.MenuItem) bool { return item.Why != nil })
	if len(items) == 0 {
		return "0", nil
	}
	p.random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	for _, item := range items[:max(prompt.Min, 1)] {
		numbers = append(numbers, strconv.Itoa(item.Number))
	}
	line = strings.Join(numbers, " ")
	if seat := items[0].Seat; len(prompt.Verbs) > 0 && len(numbers) == 1 && int(seat) == items[0].Number && seat != engine.NoSeat && !p.drafting() {
		name := p.scene.Player(seat).Name
		line = choose(p.evening, line, line+".", line+"号", line+" "+name, name, "pick "+line, "/pick "+name)
	}
	return line, numbers
}

func (p *clumsy) answer() {
	prompt, think := p.scene.Prompt, time.Second
	if p.speaking() {
		p.press(clearLine)
	}
	arrows := prompt.Max == 1 && len(prompt.Barred) == 0 && p.random.IntN(4) == 0
	if p.drafting() && arrows {
		p.press(tuitest.End)
	} else if p.drafting() {
		think = 3 * time.Second
	}
	if p.wait(think); p.scene.Prompt != prompt {
		return
	}
	if p.answers++; p.drafting() {
		p.overDrafts++
	}
	line, numbers := p.compose(prompt)
	if arrows {
		line, numbers = tuitest.Right, nil
	}
	p.press(line, tuitest.Enter)
	if chosen := prompt.Revisable && p.Sees("✓") && (len(numbers) == 0 || regexp.MustCompile(`\b`+numbers[0]+`\b\D*✓`).MatchString(p.Screen())); p.scene.Prompt == prompt && !chosen {
		p.fail("%q did not answer", line)
	}
}

// answerLate answers just after the question has closed.
func (p *clumsy) answerLate() {
	prompt, speaking := p.scene.Prompt, p.speaking()
	if p.wait(3 * time.Second); speaking || p.scene.Prompt != prompt {
		return
	}
	for range 2 * 60 {
		if p.wait(time.Second / 2); p.scene.Prompt != prompt {
			line, _ := p.compose(prompt)
			next := p.scene.Prompt
			if p.press(line, tuitest.Enter); p.scene.Prompt != next && !p.scene.Player(p.scene.Seat).Minded {
				p.fail("%q was taken for the next question", line)
			}
			p.late++
			return
		}
	}
}
