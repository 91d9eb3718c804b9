package balance

import (
	"bytes"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/simulate"
	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/plans"
)

// firstOption is a bot that plays unlike a random one.
type firstOption struct{}

func (firstOption) Observe(engine.Msg) {}

func (firstOption) Decide(p engine.Prompt, _ engine.Seats) engine.Decision {
	return engine.Decision{Pick: p.DefaultPick()}
}

func TestFiguresMeasuredAheadAreUsedAtOnceAndKeptOnlyWhileTheGamesGoTheSameWay(t *testing.T) {
	set := *killing.RuleSets()[0]
	set.Sizes.Max, set.Sizes.Default, set.Offers = set.Sizes.Min, set.Sizes.Min, nil
	var made atomic.Int64
	counted := plans.NewCatalogue([]plans.Game{{Rules: &set, Bots: func(_ engine.Rules, seat engine.Seat, _ engine.Level, chance *rand.Rand) engine.Bot {
		made.Add(1)
		return lobbytest.Must(set.Configure(0, nil)).NewBot(nil, seat, engine.LevelRandom, chance)
	}}}, nil)
	changed := plans.NewCatalogue([]plans.Game{{Rules: &set, Bots: func(engine.Rules, engine.Seat, engine.Level, *rand.Rand) engine.Bot { return firstOption{} }}}, nil)

	file, outdated, err := MeasureAhead(t.Context(), counted, nil)
	lobbytest.Check(t, err)
	again, stillOutdated, _ := MeasureAhead(t.Context(), counted, file)
	if len(outdated) != 1 || stillOutdated != nil || !bytes.Equal(file, again) {
		t.Fatalf("measured %v and then %v:\n%s", outdated, stillOutdated, file)
	}
	ended, end := context.WithCancel(t.Context())
	end()
	if kept, wrong, _ := MeasureAhead(ended, changed, file); kept != nil || !slices.Equal(wrong, outdated) {
		t.Errorf("with other bots it keeps %q, and finds %v out of date", kept, wrong)
	}

	plan := lobbytest.Must(counted.Plan(lobbytest.Must(counted.Read("")), 0))
	want := simulate.Run(t.Context(), simulation(plan, 0, Games)).Wins
	made.Store(0)
	m := NewMeter(nil)
	lobbytest.Check(t, m.Preload(file))
	if f := m.Want("room", []*plans.Plan{plan}, nil)[0]; f.Games != Games || !maps.Equal(f.Wins, want) {
		t.Errorf("got %+v, want the wins %v", f.Tally, want)
	}
	if made.Load() > 0 {
		t.Errorf("%d bots played again", made.Load())
	}
}
