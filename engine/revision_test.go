package engine_test

import (
	"encoding/json"
	"testing"
	"time"

	"nightfall/engine"
)

// built is what a changing rule set has read from its form.
type built struct {
	toy
	lives int
	cast  string
	waits engine.Waits
}

func changing(revision engine.Revision, lives int, cast string) *engine.RuleSet {
	return &engine.RuleSet{
		Name: "toy", Family: &engine.Family{Name: "toy", Revision: revision}, Sizes: engine.Sizes{Min: 3, Max: 5, Default: 3},
		Build: func(_ int, form *engine.Form) (engine.Rules, error) {
			return &built{lives: form.Number("lives", lives, 1, 9), cast: form.Define("cast", cast), waits: form.Waits()}, nil
		},
	}
}

func TestResolvedRulesOutliveChangedDefaultsAndDefinitions(t *testing.T) {
	for revision, waits := range map[engine.Revision]engine.Waits{0: engine.WaitsStrict, 2: engine.WaitsBrisk} {
		old, err := changing(revision, 3, "ann").Configure(4, nil)
		if err != nil {
			t.Fatal(err)
		}
		stored, _ := json.Marshal(old.Resolved)
		var loaded engine.Resolved
		if err := json.Unmarshal(stored, &loaded); err != nil {
			t.Fatal(err)
		}
		again, err := changing(3, 4, "ann bob").ConfigureAs(loaded)
		if err != nil {
			t.Fatal(err)
		}
		if got := again.Rules.(*built); again.Seats != 4 || got.lives != 3 || got.cast != "ann" || got.waits != waits {
			t.Errorf("%s gave %d seats and %+v", stored, again.Seats, got)
		}
	}
}

func TestOnlyDefinitionsInUseAreResolved(t *testing.T) {
	config, err := changing(2, 3, "ann").ConfigureAs(engine.Resolved{Revision: 2, Definitions: engine.Definitions{"cast": "eve", "spare": "x"}})
	if err != nil || len(config.Resolved.Definitions) != 1 || config.Resolved.Definitions["cast"] != "eve" {
		t.Errorf("got %+v, %v", config, err)
	}
}

func TestRulesOfALaterRevisionAreRefused(t *testing.T) {
	_, err := changing(2, 3, "ann").ConfigureAs(engine.Resolved{Revision: 3})
	wantRefusal(t, err, "engine.refusal.newer-rules")
}

func TestAReplayIgnoresOnlyArgumentsThatTheStoredEventLacks(t *testing.T) {
	hit := func(args ...engine.Arg) engine.Event {
		return engine.Event{To: engine.Everyone, Msg: engine.M("toy.hit", args...)}
	}
	card := func(args ...engine.Arg) engine.Arg { return engine.Nested("card", engine.M("toy.card", args...)) }
	seat, rank, fire := engine.Who("seat", 1), engine.Num("rank", 7), engine.Flag("fire", true)
	stored := hit(seat, card(rank))
	for name, c := range map[string]struct {
		now  engine.Event
		want bool
	}{
		"the same":         {hit(seat, card(rank)), true},
		"one more":         {hit(fire, seat, card(rank)), true},
		"one more, nested": {hit(seat, card(rank, fire)), true},
		"one fewer":        {hit(seat), false},
		"another value":    {hit(engine.Who("seat", 2), card(rank)), false},
		"another, nested":  {hit(seat, card(engine.Num("rank", 8))), false},
		"another kind":     {engine.Event{To: engine.Everyone, Msg: engine.M("toy.miss", seat, card(rank))}, false},
		"another audience": {engine.Event{To: engine.Only(2), Msg: stored.Msg}, false},
	} {
		if got := c.now.Replays(stored); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestAnAskIsSettledOnlyWhileAllHaveAnsweredAndAgree(t *testing.T) {
	chosen := map[engine.Seat]engine.OptionID{}
	ask := askBoth()
	ask.Held, ask.Revisable = true, true
	ask.OnAnswer = func(r engine.Reply) { chosen[r.Seat] = r.Option().ID }
	ask.Linger = engine.Linger{For: time.Second, Agreed: func() bool { return chosen[1] == chosen[2] }}
	h := open(t, ask)
	for _, step := range []struct {
		seat    engine.Seat
		pick    engine.OptionID
		settled bool
	}{{1, "a", false}, {2, "b", false}, {2, "a", true}, {1, "b", false}} {
		h.pick(step.seat, step.pick)
		if _, settled := h.Settled(); settled != step.settled {
			t.Errorf("after %+v: settled is %t", step, settled)
		}
	}
	h.wantOpen()
}
