package inferno

import (
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/inferno"
	"nightfall/engine/inferno/bot"
	"nightfall/engine/simulate"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/tuitest"
)

// dealing gives both camps these roles, seat by seat.
func dealing(camp []engine.Role) tuitest.Setup {
	return tuitest.Setup{Screens: map[string]board.Screen{"inferno": Screen}, Sets: inferno.RuleSets(), Fix: func(s *engine.Setup) {
		s.Deal = slices.Repeat(camp, 2)
		for i := range s.Players {
			s.Players[i].Wish = string([]engine.Side{inferno.Police, inferno.Bandits}[i/len(camp)])
		}
	}}
}

func TestEachPhase(t *testing.T) {
	camp := []engine.Role{inferno.Chief, inferno.Confidant, inferno.Undercover, inferno.Member, inferno.Member, inferno.Member, inferno.Member}
	tuitest.Run(t, dealing(camp), func(t *testing.T, s *tuitest.Server) {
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

func TestTheLastOfACampIsToldThatThereIsNobodyToSuspect(t *testing.T) {
	camp := []engine.Role{inferno.Chief, inferno.Confidant, inferno.Undercover, inferno.Member}
	tuitest.Run(t, dealing(camp), func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal")
		ann.Enter("/game inferno seats=8 virtual=off")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		ann.Play("", "2") // the first night's victim
		s.Wait(30 * time.Second)
		ann.Answer("0")
		ann.Play("purge?")
		ann.Answer("4")
		ann.Play("", "4", "3") // the purge, and the second night's victim
		s.Wait(30 * time.Second)
		ann.MustSee("1 ann is alone")
		ann.Press(tuitest.F4)
		ann.MustSee("3 suspect")
		ann.Answer("3")
		ann.MustSee("There is nothing to choose")
	})
}

func TestWhatIsKeptNeverGoesStale(t *testing.T) {
	set := inferno.RuleSets()[0]
	for i, seats := range []int{set.Sizes.Min, set.Sizes.Max} {
		tuitest.MustKeepUp(t, Screen, set.Family, simulate.Plan{Config: enginetest.Configure(t, set, seats), Maker: bot.New, Level: engine.LevelNormal, Seed: uint64(i)})
	}
}

func BenchmarkFrame(b *testing.B) {
	tuitest.Bench(b, tuitest.Setup{Screens: map[string]board.Screen{"inferno": Screen}, Sets: inferno.RuleSets()}, "play inferno virtual=off pace=untimed")
}
