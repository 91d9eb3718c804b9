package simulate_test

import (
	"context"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/simulate"
)

// duel is a game in which seats 1 and 2 each name a number, and the higher wins.
type duel struct{ table *engine.Table }

var duellists = []engine.Side{"left", "right"}

func (duel) Deal() []engine.Share                      { return nil }
func (duel) Explain() []engine.Section                 { return nil }
func (duel) Acts() []engine.ActSpec                    { return nil }
func (duel) Begin(table *engine.Table) engine.Flow     { return duel{table} }
func (duel) State(engine.Seat, engine.Statement) error { return nil }
func (duel) Remove(engine.Seat) error                  { return nil }
func (duel) Channels() []engine.Channel                { return nil }
func (duel) Active() engine.Seats                      { return engine.FirstSeats(2) }

func (d duel) Run() {
	ask := engine.Ask{Wait: engine.Wait{Length: time.Minute}}
	for i, side := range duellists {
		seat := engine.Seat(i + 1)
		d.table.Tell(engine.Only(engine.SeatsOf(seat)), engine.M("duel.role", engine.Who("seat", seat), engine.Term("side", engine.ID("duel."+side))))
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: engine.PickOne(engine.Msg{}, engine.SeatOptions(engine.FirstSeats(3)))})
	}
	d.table.Ask(engine.Ask{Wait: engine.Wait{Length: 30 * time.Second, Held: true}})
	replies := d.table.Ask(ask)
	switch left, right := replies[0].Picks[0], replies[1].Picks[0]; {
	case left > right:
		d.table.End(engine.Result{Winner: "left"})
	case left < right:
		d.table.End(engine.Result{Winner: "right"})
	}
	d.table.End(engine.Result{})
}

// fixed always gives one answer, once it has been told its own role and no other.
type fixed struct {
	pick engine.OptionID
	told int
}

func (b *fixed) Observe(engine.Msg) { b.told++ }

func (b *fixed) Decide(engine.Prompt, engine.Seats) engine.Decision {
	if b.told != 1 {
		panic("a bot must hear its own events, and only those")
	}
	return engine.Decision{Pick: []engine.OptionID{b.pick}}
}

func byLevel(_ engine.Rules, _ engine.Seat, level engine.Level, _ *rand.Rand) engine.Bot {
	return &fixed{pick: map[engine.Level]engine.OptionID{engine.LevelEasy: "1", engine.LevelHard: "3"}[level]}
}

func plan(games int) simulate.Plan {
	set := &engine.RuleSet{Name: "duel", Family: &engine.Family{}, Sides: duellists}
	return simulate.Plan{Config: &engine.Config{Set: set, Seats: 2, Rules: duel{}}, Maker: byLevel, Games: games, Seed: 1, Level: engine.LevelRandom}
}

func TestASeedGivesTheSameTallyOnAnyNumberOfWorkers(t *testing.T) {
	p := plan(4500) // more than one batch
	p.Workers = 1
	want := simulate.Run(t.Context(), p)
	if want.Games != p.Games || want.Decisions != 2*p.Games || want.Wins["left"]+want.Wins["right"]+want.Draws != p.Games || want.Draws < 1350 || want.Draws > 1650 {
		t.Fatalf("random play gave %+v, want a third drawn", want)
	}
	for _, p.Workers = range []int{0, 7} {
		if got := simulate.Run(t.Context(), p); !reflect.DeepEqual(got, want) {
			t.Errorf("%d workers gave %+v, and one gave %+v", p.Workers, got, want)
		}
	}
	if p.Seed++; reflect.DeepEqual(simulate.Run(t.Context(), p), want) {
		t.Error("another seed gave the same tally")
	}
}

func TestEachSidePlaysAtItsOwnLevel(t *testing.T) {
	for i, side := range duellists {
		p := plan(20)
		p.Level, p.Levels = engine.LevelEasy, map[engine.Side]engine.Level{side: engine.LevelHard}
		if got, want := simulate.Run(t.Context(), p).Wins, (map[engine.Side]int{side: 20, duellists[1-i]: 0}); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTheSimulatedClockCountsAHeldAskInFullAndADecisionAsFourSeconds(t *testing.T) {
	if got := simulate.Run(t.Context(), plan(3)).Length; got != 34*time.Second {
		t.Errorf("a game lasts %v", got)
	}
}

func TestCancellingReturnsTheGamesPlayedSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, bots := plan(1_000_000), 0
	p.Workers, p.Level = 1, engine.LevelEasy
	p.Maker = func(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
		if bots++; bots == 10 {
			cancel()
		}
		return byLevel(rules, seat, level, chance)
	}
	if got := simulate.Run(ctx, p); got.Games != 5 || got.Draws != 5 || got.Unfinished != 0 {
		t.Errorf("cancelled in the fifth game: %+v", got)
	}
}

func TestABotsIllegalAnswerStopsTheMatchAndNamesTheSeed(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, "duel, seed 01") {
			t.Errorf("recovered %q", cause)
		}
	}()
	p := plan(1)
	p.Level = engine.LevelNormal // has no answer in byLevel
	simulate.NewMatch(p, 0).Play()
}
