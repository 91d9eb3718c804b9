package balance

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/simulate"
	"nightfall/lobby/internal/plans"
)

func TestSharesSumTo100(t *testing.T) {
	if got := percentages([]int{310, 90, 0}); !slices.Equal(got, []int{78, 22, 0}) {
		t.Errorf("got %v", got)
	}
	chance := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		counts := []int{1 + chance.IntN(400), chance.IntN(400), chance.IntN(20), 0}
		got, total := percentages(counts), counts[0]+counts[1]+counts[2]
		for i, count := range counts {
			if exact := 100 * float64(count) / float64(total); float64(got[i]) <= exact-1 || float64(got[i]) >= exact+1 || got[0]+got[1]+got[2] != 100 {
				t.Fatalf("%v: got %v", counts, got)
			}
		}
	}
}

func TestFair(t *testing.T) {
	for _, c := range []struct {
		games, a, b, c int
		want           bool
	}{
		{400, 280, 120, 0, true}, {400, 119, 281, 0, false}, {400, 40, 200, 160, true}, {400, 240, 100, 60, false}, {399, 200, 199, 0, false},
	} {
		f := Figures{Tally: simulate.Tally{Games: c.games, Wins: map[engine.Side]int{"a": c.a, "b": c.b, "c": c.c}}}
		if f.Fair() != c.want {
			t.Errorf("%+v: got %v", c, f.Fair())
		}
	}
}

func classic(t *testing.T, bots engine.BotMaker, options string) *plans.Plan {
	games := plans.NewCatalogue([]plans.Game{{Rules: killing.RuleSets()[0], Bots: bots}}, nil)
	spec, _ := games.Read(options)
	plan, err := games.Plan(spec, 0)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func running(t *testing.T, onPanic func(any), test func(*Meter)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		m := NewMeter(onPanic)
		go m.Run(ctx)
		test(m)
	})
}

// slowBots take a tenth of a second of the test's clock for each game of 7 seats.
func slowBots(usual *plans.Plan) engine.BotMaker {
	return func(_ engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
		<-time.After(100 * time.Millisecond / 7)
		return usual.NewBot(nil, seat, level, chance)
	}
}

func TestASlowDealIsAnsweredSoonAndMeasuredInFullLater(t *testing.T) {
	running(t, nil, func(m *Meter) {
		plan, answers, measured := classic(t, slowBots(classic(t, nil, "seats=7")), "seats=7"), make(chan Figures, 1), make(chan struct{})
		m.Ask("ann", plan, func(f Figures) { answers <- f })
		if first := <-answers; first.Games == 0 || first.Games >= Games {
			t.Errorf("the first answer has %d games", first.Games)
		}
		if known := m.Want("room", []*plans.Plan{plan}, func(Figures) { close(measured) }); len(known) != 0 {
			t.Errorf("a part counts as a measurement: %v", known)
		}
		<-measured
		got := m.Want("room", []*plans.Plan{classic(t, nil, "seats=7 pace=fast")}, nil)[0]
		want := simulate.Run(t.Context(), simulate.Plan{Config: plan.Config, Games: Games, Level: engine.LevelNormal})
		if got.Games != Games || !maps.Equal(got.Wins, want.Wins) {
			t.Errorf("in slices: got %+v, want %+v", got.Tally, want)
		}
	})
}

func TestADealThatPanicsIsGivenUp(t *testing.T) {
	panics := 0
	running(t, func(any) { panics++ }, func(m *Meter) {
		plan := classic(t, func(engine.Rules, engine.Seat, engine.Level, *rand.Rand) engine.Bot { panic("bad bot") }, "")
		measured := make(chan struct{})
		m.Want("room", []*plans.Plan{plan}, func(Figures) { close(measured) })
		<-measured
		if f := m.Want("room", []*plans.Plan{plan}, nil)[0]; f.Fair() || f.Lines() != nil || panics != 1 {
			t.Errorf("got %+v after %d panics", f, panics)
		}
	})
}

func TestEndlessQuestionsAreAnsweredSoonWithinTheMetersShare(t *testing.T) {
	running(t, nil, func(m *Meter) {
		const gameTime = 100 * time.Millisecond // of slowBots
		bots, began, games := slowBots(classic(t, nil, "seats=7")), time.Now(), 0
		for n := 0; time.Since(began) < 10*time.Minute; n++ {
			plan, config := *classic(t, bots, "seats=7"), *classic(t, bots, "seats=7").Config
			config.Resolved.Definitions, plan.Config = engine.Definitions{"deal": strconv.Itoa(n)}, &config // so that each is new
			asked, answers := time.Now(), make(chan Figures, 1)
			m.Ask("ann", &plan, func(f Figures) { answers <- f })
			if games += (<-answers).Games; time.Since(asked) > Patience {
				t.Fatalf("question %d waited %v", n, time.Since(asked))
			}
		}
		if busy, most := time.Duration(games)*gameTime, reserve+time.Duration(share*float64(time.Since(began)))+gameTime; busy > most || busy < most/2 {
			t.Errorf("it played for %v, and may for %v", busy, most)
		}
	})
}
