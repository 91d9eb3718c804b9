package tui_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"nightfall/engine/killing"
	"nightfall/tui/internal/tuitest"
)

// highlight moves down a menu to the row with this text.
func highlight(t *testing.T, p *tuitest.Player, row string) {
	t.Helper()
	for range 60 {
		if strings.Contains(highlighted(p), row) {
			return
		}
		p.Press(tuitest.Down)
	}
	t.Fatalf("no row has %q:\n%s", row, p.Screen())
}

func TestTheFormDealsATableAndItsBalanceMoves(t *testing.T) {
	dealing := setup()
	dealing.Sets, dealing.Fix = killing.Descendants()[2:], nil
	tuitest.Run(t, dealing, func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "new custom deal=bandit:2,police,civilian:6", Unworded: said})
		balance := func() string {
			s.Wait(time.Minute)
			ann.MustSee("Wins in 400 bot games")
			return regexp.MustCompile(`town \d+%`).FindString(ann.Screen())
		}
		ann.Enter("2")
		ann.Enter("3")
		usual := balance()
		highlight(t, ann, "bandit")
		ann.Press(tuitest.Left)
		if fewer := balance(); fewer == usual {
			t.Errorf("with a bandit fewer it is still %s", usual)
		}
		highlight(t, ann, "jester")
		ann.Press(tuitest.Right)
		balance()
		ann.MustSee("9 seats: ", "1 jester", "jester ")
		ann.Golden("dealing")

		ann.Enter("1")
		ann.Enter("1")
		ann.MustSee("Invite: ", "9 seats: ", "1 jester")
	})
}

func TestTheFormShowsARoomsOwnOptionsAndCanSetThemBack(t *testing.T) {
	tuitest.Run(t, setup(), func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "new standard pace=fast", Unworded: said})
		ann.Enter("3")
		ann.Enter("3")
		highlight(t, ann, "Pace")
		ann.MustSee("‹ fast")
		ann.Press(tuitest.Left)
		ann.MustSee("‹ normal")
		ann.Enter("1")
		ann.MustSee("Classic")
		ann.MustNotSee("Pace: fast")
	})
}

func TestARolesNameAddsItAndTheUsualDealAsksFirst(t *testing.T) {
	dealing := setup()
	dealing.Sets, dealing.Fix = killing.Descendants()[2:], nil
	tuitest.Run(t, dealing, func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "new custom deal=bandit:2,police,civilian:6", Unworded: said})
		ann.Enter("2")
		ann.Enter("3")
		ann.Enter("jester")
		ann.MustSee("1 jester")
		ann.Enter("2")
		ann.MustSee("Give up your own deal?", "1 jester")
		ann.Enter("y")
		ann.MustNotSee("1 jester")
	})
}

func TestANameTypedOnTheJoinPageJoins(t *testing.T) {
	tuitest.Run(t, setup(), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friday"})
		bob := s.Connect(tuitest.Visit{Name: "bob"})
		bob.Enter("4")
		bob.Enter("friday")
		ann.MustSee("bob")
		bob.MustNotSee("│ friday")
	})
}
