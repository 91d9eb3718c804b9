package inferno

import (
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/tuitest"
)

func TestEachPhase(t *testing.T) {
	camp := []engine.Role{inferno.Chief, inferno.Confidant, inferno.Undercover, inferno.Member, inferno.Member, inferno.Member, inferno.Member}
	setup := tuitest.Setup{Screens: map[string]board.Screen{"inferno": Screen}, Sets: inferno.RuleSets(), Fix: func(s *engine.Setup) {
		s.Deal = slices.Repeat(camp, 2)
		for i := range s.Players {
			s.Players[i].Wish = string([]engine.Side{inferno.Police, inferno.Bandits}[i/len(camp)])
		}
	}}
	tuitest.Run(t, setup, func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends", Unworded: "ann bob cy dan eve fay gus hal ivy jo kim lee max friends whom do they trust"})
		s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal", "ivy", "jo", "kim", "lee", "max", "王小明")
		phase := func(name string) {
			t.Helper()
			ann.Golden(name)
			ann.MustShowTime()
		}
		ann.Enter("/game inferno virtual=off whispers=on")
		ann.Enter("/start")
		phase("card")
		ann.Press(tuitest.Escape, tuitest.Right)
		phase("night")
		ann.Enter("11")
		ann.Play("", "4")
		s.Wait(30 * time.Second)
		ann.Enter("/suspect 5")
		ann.Enter("／whisper 10 whom do they trust")
		phase("debate")
		ann.Answer("0")
		ann.Play("purge?")
		ann.Play("", "2", "9")
		ann.Press("3")
		phase("vote")
		ann.Press(tuitest.Enter)
		phase("verdict")
		for !ann.Sees("Game over") {
			ann.Enter("8")
			ann.Press(tuitest.CtrlU)
			ann.Play("", "3", "5", "6", "7", "12")
			s.Wait(30 * time.Second)
		}
		ann.WaitFor("Rematch")
		ann.Golden("story")
	})
}

func BenchmarkFrame(b *testing.B) {
	tuitest.Bench(b, tuitest.Setup{Screens: map[string]board.Screen{"inferno": Screen}, Sets: inferno.RuleSets()}, "play inferno virtual=off pace=untimed")
}
