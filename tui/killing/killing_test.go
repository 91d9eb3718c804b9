package killing

import (
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/tuitest"
)

const (
	b, p, c = killing.Bandit, killing.Police, killing.Civilian
)

// setup deals the roles by seat, or by chance if there are none.
func setup(deal ...engine.Role) tuitest.Setup {
	return tuitest.Setup{Screens: map[string]board.Screen{"killing": Screen}, Sets: killing.RuleSets(), Fix: func(s *engine.Setup) { s.Deal = deal }}
}

var twelve = []engine.Role{p, c, c, b, c, c, b, p, c, b, p, c}

// sitDown seats ann and eleven others, and starts their game.
func sitDown(s *tuitest.Server, rules string) (*tuitest.Player, []*tuitest.Extra) {
	ann := s.Connect(tuitest.Visit{Command: "room friends"})
	others := s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal", "王小明", "josephine", "kim", "lee")
	ann.Enter("/game " + rules)
	ann.Enter("/start")
	return ann, append([]*tuitest.Extra{nil, nil}, others...) // by seat
}

func TestEachPhase(t *testing.T) {
	tuitest.Run(t, setup(twelve...), func(t *testing.T, s *tuitest.Server) {
		ann, seat := sitDown(s, "standard")
		phase := func(name string) {
			t.Helper()
			ann.Golden(name)
			ann.MustShowTime()
		}
		phase("card")
		ann.Press(tuitest.Escape)
		seat[8].Must(seat[8].Say(engine.ChannelTeam, "Seat four is too quiet. Shall we check him first?"))
		seat[8].Pick("4")
		ann.Press("4")
		phase("night")
		ann.Press(tuitest.Enter)
		ann.Play("", "2", "4")
		s.Wait(30 * time.Second)
		seat[2].Must(seat[2].Say("", "I was only a civilian. Look at 4."))
		phase("last-words")
		ann.Play("Speak, then")
		ann.Enter("/claim police")
		ann.Enter("/report 4 bandit")
		ann.Press("4 is lying")
		phase("speech")
		ann.Press(tuitest.Enter)
		ann.Enter("0")
		ann.Play("Who goes out?", "4", "1")
		ann.Press(tuitest.Right, tuitest.Right, tuitest.Right)
		phase("vote")
		ann.Press("?")
		phase("help")
		ann.Press(tuitest.Escape)
		ann.Enter("4")
		ann.Play("The verdict", "4", "1")
		phase("verdict")
		ann.Press(tuitest.F3)
		phase("record")
		ann.Press(tuitest.Escape, tuitest.F4)
		phase("acts")
		ann.Press(tuitest.Escape, tuitest.Escape)
		phase("menu")
		ann.Press(tuitest.Escape)
		for !ann.Sees("The story") {
			ann.Play("", "7", "10", "3", "5", "6")
			s.Wait(15 * time.Second)
		}
		ann.Golden("story")
		ann.Press(tuitest.Escape)
		ann.Golden("after")
		ann.Enter("3")
		ann.Press(tuitest.Down, tuitest.Right)
		ann.Golden("replay")
	})
}
