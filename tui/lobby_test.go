package tui_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/killing"
	"nightfall/internal/words"
	"nightfall/tui"
	infernoscreen "nightfall/tui/inferno"
	"nightfall/tui/internal/tuitest"
	killingscreen "nightfall/tui/killing"
)

// setup hosts both families, and deals seats 1 and 2 to the bandits in a game of seven.
func setup() tuitest.Setup {
	return tuitest.Setup{
		Screens: tui.Screens{"killing": killingscreen.Screen, "inferno": infernoscreen.Screen},
		Sets:    slices.Concat(killing.RuleSets(), inferno.RuleSets()),
		Fix: func(s *engine.Setup) {
			if b, p, c := killing.Bandit, killing.Police, killing.Civilian; len(s.Players) == 7 {
				s.Deal = []engine.Role{b, b, p, p, c, c, c}
			}
		},
	}
}

const said = "ann bob cy dan eve fay gus friends anyone for a game " +
	"switch to English room resume rules rooms replay" // another language's offer, and completions

func TestEachLobbyScreen(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Unworded: said})
		s.Extras("new standard public=on", "bob")
		cy := s.Extras("", "cy")[0]
		cy.Must(cy.Say("", "anyone for a game"))
		s.Wait(time.Minute)
		ann.Golden("hall")
		for _, screen := range [][2]string{{"2", "learn"}, {"4", "join"}, {"5", "games"}, {"6", "browser"}, {"7", "settings"}, {"?", "help"}, {"3", "rule-sets"}} {
			if ann.Press(screen[0]); screen[0] != "?" {
				ann.Press(tuitest.Enter)
			}
			ann.Golden(screen[1])
			ann.Press(tuitest.Escape)
		}
		ann.Press("/r")
		ann.Golden("commands")
	})
}

func TestHostingFromTheForm(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Unworded: said})
		ann.Enter("3")
		ann.Enter("1")
		ann.Press(tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Right, tuitest.Right)
		ann.MustSee("8 seats")
		s.Wait(time.Minute)
		ann.MustNotSee("Bots are trying")
		ann.Golden("hosting")

		for !strings.Contains(highlighted(ann), "Bandits") {
			ann.Press(tuitest.Down)
		}
		for !ann.Sees("‹ 4 * ›") {
			ann.Press(tuitest.Right)
		}
		ann.MustNotSee("8 seats:")
		ann.Enter("1")
		ann.MustNotSee("Invite:")
		for !strings.Contains(highlighted(ann), "Bandits") {
			ann.Press(tuitest.Down)
		}
		ann.Press(tuitest.Left, tuitest.Left, tuitest.Left)
		ann.Enter("1")
		ann.MustSee("Invite: ssh -t -p 2222 play.example.com join", "8 seats: 1 bandit,")
	})
}

func highlighted(p *tuitest.Player) string {
	rows := p.Rows()
	return rows[slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, " ›") })]
}

func TestAWaitingRoomOffersASmallGame(t *testing.T) {
	small := setup()
	small.Sets, small.Advice = small.Sets[:3], true
	tuitest.Run(t, small, func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends", Guest: true, Unworded: said})
		others := s.Extras("room friends", "bob", "cy", "dan", "eve", "fay")
		others[0].Must(others[0].Do("ready"))
		others[1].Must(others[1].Do("stand"))
		others[2].Must(others[2].Say("", "anyone for a game"))
		s.Wait(time.Minute) // for the tables to be measured
		ann.Golden("waiting")
		ann.Enter("10")
		ann.MustSee("5 seats")
	})
}

func TestALoginThatIsNobodysIsAskedForAName(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		root := s.Connect(tuitest.Visit{Name: "root", Command: "room friends", Unworded: "root"})
		root.Golden("name")
		root.Press(tuitest.Tab)
		root.MustSee("怎么称呼你")
		root.Enter("3")
		root.MustSee("怎么称呼你", "名字须以文字开头")
		root.Enter("小明")
		root.MustSee("房间 friends", "小明 房主")
		root.Press(tuitest.CtrlY)
		root.MustNotSee("› 3") // the refused name has not come along
	})
}

func TestTheFirstScreenOffersChineseAndRemembersIt(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{})
		ann.MustSee("8 简体中文")
		ann.Enter("８")
		ann.MustSee("马上开玩", "8 English")
		ann.HangUp()
		s.Connect(tuitest.Visit{}).MustSee("马上开玩")
		chinese, _ := words.Find("zh")
		s.Connect(tuitest.Visit{Name: "bob", Language: chinese}).MustSee("马上开玩")
	})
}

func TestAGuestsWayBackOutlivesTheScreen(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Guest: true, Command: "play"})
		const line = "ssh -t -p 2222 play.example.com resume "
		before, _, _ := strings.Cut(ann.Output(), "\x1b[?1049h")
		_, code, found := strings.Cut(strings.TrimSpace(before), line)
		if !found {
			t.Fatalf("before the alternate screen came only %q", before)
		}
		ann.Press(tuitest.Escape)
		ann.MustSee("resume " + code)
		ann.Press(tuitest.CtrlC)
		ann.MustSee("Quit?")
		ann.Press(tuitest.CtrlC)
		_, after, _ := strings.Cut(ann.Output(), "\x1b[?1049l")
		if !ann.Ended() || !strings.Contains(after, line+code) {
			t.Fatalf("after the alternate screen came only %q", after)
		}
		s.Connect(tuitest.Visit{Guest: true, Command: "resume " + code}).MustSee("You are", "Night 1")
	})
}

func TestAFinishedGameCanBeReplayedFromAnySeat(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann, _ := startGame(s)
		ann.Play("", "5")
		s.Wait(30 * time.Second)
		endGame(s, ann)
		ann.Enter("/leave")
		ann.Enter("5")
		ann.Enter("3")
		ann.MustSee("Replay", "with every secret", "2 bob is a bandit")
		ann.MustNotSee("Dawn")
		ann.Press(tuitest.Down)
		ann.MustSee("Dawn", "go for 5 eve")
		ann.Enter("6")
		ann.MustSee("as 6 fay saw it", "You are 6 fay", "Dawn")
		ann.MustNotSee("2 bob is a bandit", "│ bandit", "go for 5 eve")
		ann.Press(tuitest.Left)
		ann.MustNotSee("Dawn")
	})
}

func TestTypingInTheBrowserFindsANameInEitherLanguage(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann, bob := s.Connect(tuitest.Visit{}), s.Connect(tuitest.Visit{Name: "bob"})
		ann.Enter("6")
		ann.Press("卧底")
		ann.MustSee("› undercover", "find › 卧底")
		ann.MustNotSee("doctor")
		ann.Press(tuitest.Escape, "DOC", tuitest.Enter)
		ann.MustSee("── doctor ──")
		bob.MustNotSee("DOC")
	})
}
