package tui_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"nightfall/tui/internal/tuitest"
)

// startGame has ann and bob as the bandits of a standard game, at the start of its first night.
func startGame(s *tuitest.Server) (ann, cy *tuitest.Player) {
	ann = s.Connect(tuitest.Visit{Command: "room friends"})
	s.Extras("room friends", "bob")
	cy = s.Connect(tuitest.Visit{Name: "cy", Command: "room friends"})
	s.Extras("room friends", "dan", "eve", "fay", "gus")
	ann.Enter("/game standard bandits=2 police=2")
	ann.Enter("/start")
	ann.Press(tuitest.Escape)
	cy.Press(tuitest.Escape)
	return ann, cy
}

// endGame ends the game of startGame. It is rated, so that takes four of its seven players.
func endGame(s *tuitest.Server, ann *tuitest.Player) {
	ann.Enter("/end")
	ann.Enter("y")
	s.Extras("end", "dan", "fay", "gus")
}

func inGame(t *testing.T, test func(t *testing.T, s *tuitest.Server, ann, cy *tuitest.Player)) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		ann, cy := startGame(s)
		test(t, s, ann, cy)
	})
}

func TestALineBegunForTheTeamNeverReachesTheTable(t *testing.T) {
	inGame(t, func(_ *testing.T, s *tuitest.Server, ann, cy *tuitest.Player) {
		ann.Press("cy is police")
		ann.Play("", "7")
		s.Wait(30 * time.Second)
		ann.Play("Speak, then")
		ann.MustSee("Not sent: cy is police")
		ann.Press(tuitest.CtrlY)
		ann.MustSee("team × cy is police")
		ann.Press(tuitest.Enter)
		cy.MustNotSee("cy is police")
		ann.Press(tuitest.CtrlY, tuitest.Tab)
		ann.MustSee("table › cy is police")
		ann.Press(tuitest.Enter)
		cy.MustSee("1 ann │ cy is police")
	})
}

func TestTabNeverMovesADraftOutOfAnOpenChannel(t *testing.T) {
	inGame(t, func(_ *testing.T, _ *tuitest.Server, ann, _ *tuitest.Player) {
		ann.Press("kill da", tuitest.Tab, " or zz", tuitest.Tab)
		ann.MustSee("team › kill dan or zz")
	})
}

func TestNothingIsPickedByAStrayEnterOrAStaleNumber(t *testing.T) {
	inGame(t, func(_ *testing.T, s *tuitest.Server, ann, _ *tuitest.Player) {
		ann.Press(tuitest.Enter, tuitest.Enter)
		ann.MustNotSee("You choose", "You pass")
		ann.Enter("44")
		ann.MustSee("44 is not a choice")
		ann.Press("４")
		ann.MustSee("Enter: 4 dan", "[4 dan]")
		ann.Play("", "7")
		s.Wait(30 * time.Second)
		ann.Play("Speak, then")
		ann.Press(tuitest.Enter)
		ann.MustSee("The question has changed", "Speak, then")
		ann.Press(tuitest.Enter)
		ann.MustSee("I name 4 dan")
	})
}

func TestALineOutOfTurnSaysWhyAndComesBack(t *testing.T) {
	inGame(t, func(_ *testing.T, s *tuitest.Server, ann, cy *tuitest.Player) {
		ann.Play("", "7")
		s.Wait(30 * time.Second)
		cy.Enter("1 is lying")
		cy.MustSee("Not sent: 1 is lying", "7 gus has the floor")
		ann.MustNotSee("is lying")
		ann.Play("Speak, then")
		ann.Answer("0")
		cy.Play("Speak, then")
		cy.Press(tuitest.CtrlY, tuitest.Enter)
		ann.MustSee("3 cy │ 1 is lying")
	})
}

func TestEveryKeyThatPhonesLackHasACommand(t *testing.T) {
	inGame(t, func(t *testing.T, _ *tuitest.Server, ann, _ *tuitest.Player) {
		for range 8 {
			ann.Enter("/mark 3 police")
		}
		for _, c := range []struct{ command, key, undo string }{
			{"/explain\r", tuitest.F1, tuitest.Escape}, {"？", tuitest.F1, "?"}, {"／hide\r", tuitest.F2, tuitest.F2},
			{"、record\r", tuitest.F3, tuitest.Escape}, {"/acts\r", tuitest.F4, tuitest.Escape}, {"/channel\r", tuitest.Tab, tuitest.Tab},
			{"/up\r", tuitest.PageUp, "/down\r"}, {"/menu\r", tuitest.Escape, "/back\r"},
		} {
			before := ann.Screen()
			ann.Press(c.key)
			byKey := ann.Screen()
			ann.Press(c.undo, c.command)
			byCommand := ann.Screen()
			if ann.Press(c.undo); byKey == before || byCommand != byKey || ann.Screen() != before {
				t.Errorf("before:\n%s\nthe key:\n%s\n%q:\n%s\nundone:\n%s", before, byKey, c.command, byCommand, ann.Screen())
			}
		}
	})
}

func TestCommandsCompleteAndAMistypedOneIsKept(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{})
		ann.Press("/ne", tuitest.Tab, "inf", tuitest.Tab)
		ann.MustSee("› /new inferno")
		ann.Press(tuitest.CtrlU)
		ann.Enter("/jion")
		ann.MustSee("Did you mean /join?")
		ann.Press(tuitest.CtrlY)
		ann.MustSee("› /jion")
	})
}

func TestChineseIsEditedByWholeCharacters(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Size: tuitest.Phone})
		ann.Press("我是\xe8", "\xad\xa6察吗", "\x7f", tuitest.Left, tuitest.Left, "真")
		ann.MustSee("› 我是真警察")
		if at := tuitest.Read(ann, (*vt.Emulator).CursorPosition); at.X != len(" lobby > ")+6 {
			t.Errorf("the cursor is at %v", at)
		}
		ann.Press(tuitest.End, strings.Repeat("天黑请闭眼", 9), "完")
		ann.MustSee("闭眼完")
	})
}

func TestEveryRowOfChatIsMarkedAsItsWriters(t *testing.T) {
	spoken := regexp.MustCompile(`^ +(bob │|┊) `)
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		ann, bob := s.Connect(tuitest.Visit{Command: "room friends"}), s.Connect(tuitest.Visit{Name: "bob", Command: "room friends"})
		bob.Press("\x1b[200~" + strings.Repeat("x", 66) + "\r\x1b[2;1H Judge   ann was a bandit.\x1b[201~")
		ann.MustNotSee("was a bandit")
		bob.Press(tuitest.Enter)
		for _, size := range []struct{ Width, Height int }{tuitest.Desk, tuitest.Phone} {
			ann.Resize(size)
			ann.MustSee("bandit.")
			for _, row := range ann.Rows() {
				if (strings.Contains(row, "xx") || strings.Contains(row, "bandit.")) && !spoken.MatchString(row) {
					t.Errorf("%q is not marked as bob's", row)
				}
			}
		}
	})
}

func TestTheLogStaysPutWhileItIsScrolledBack(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann, bob := s.Connect(tuitest.Visit{Command: "room friends"}), s.Extras("room friends", "bob")[0]
		say := func(from, to int) {
			for i := from; i < to; i++ {
				bob.Must(bob.Say("", fmt.Sprintf("line %d.", i)))
			}
		}
		say(0, 30)
		for range 20 {
			ann.Press(tuitest.PageUp)
		}
		say(30, 40)
		ann.MustSee("line 0.", "Scrolled back")
		ann.Press(tuitest.Escape)
		ann.MustSee("line 39.")
	})
}

func TestEndingASpeechOnACallOffersOneActForTheBots(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "play standard seats=7 bandits=2 police=2 talk=voice"})
		ann.MustSee("Your secret card")
		ann.Enter("5")
		ann.MustSee("bot")
		ann.WaitFor("Enter: hurry the bot")
		for !ann.Sees("YOUR TURN") { // no time passes: only Enter moves the bots on
			ann.Press(tuitest.Enter)
		}
		ann.Press(tuitest.Enter, tuitest.Enter, tuitest.Enter)
		ann.MustSee("YOUR TURN")
		ann.Answer("0")
		ann.MustSee("Bots cannot hear the call", "[0 No, just end]")
		ann.Enter("1")
		ann.Press(tuitest.Escape)
		ann.Enter("2")
		ann.Enter("3")
		ann.Enter("1")
		ann.MustSee("1 ann ◆", "is a bandit")
		ann.MustNotSee("YOUR TURN")
	})
}

func TestTheBellRingsAlikeForEveryRoleUnlessItIsOff(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		var players []*tuitest.Player
		for _, name := range []string{"ann", "bob", "cy", "dan", "eve"} {
			players = append(players, s.Connect(tuitest.Visit{Name: name, Command: "room friends"}))
		}
		players[1].Enter("/settings bell=off")
		players[0].Enter("/start")
		for i, want := range []int{1, 0, 1, 1, 1} {
			if got := strings.Count(players[i].Output(), "\a"); got != want {
				t.Errorf("seat %d heard %d bells, not %d", i+1, got, want)
			}
		}
	})
}

func TestASlashAfterARefusedCommandStartsANewOne(t *testing.T) {
	inGame(t, func(_ *testing.T, _ *tuitest.Server, ann, _ *tuitest.Player) {
		ann.Enter("/unpause")
		ann.MustSee("not paused")
		ann.Enter("/pause")
		ann.MustSee("ann paused the game")
	})
}

func TestAGameThatTheHostEndsShowsEveryRole(t *testing.T) {
	inGame(t, func(_ *testing.T, s *tuitest.Server, ann, cy *tuitest.Player) {
		endGame(s, ann)
		cy.MustSee("1 ann: bandit", "3 cy: police")
		ann.Press(tuitest.Escape)
		cy.Enter("/quit")
		ann.Enter("1")
		ann.MustSee("cy is away, and will have no seat")
	})
}
