package engine_test

import (
	"errors"
	"slices"
	"testing"

	"nightfall/engine"
)

func TestAnUnveiledSeatGetsTheSecretAndNotItsPublicTwin(t *testing.T) {
	insiders := engine.SeatsOf(1)
	h := play(t, engine.Setup{}, func(table *engine.Table) {
		table.Tell(engine.Only(insiders), engine.M("toy.early"))
		table.Unveil(2)
		table.Tell(engine.Only(insiders), engine.M("toy.secret"))
		table.Tell(engine.Except(insiders), engine.M("toy.twin"))
	})
	events := h.Drain()
	for viewer, want := range map[engine.Viewer][]string{
		1: {"early", "secret"}, 2: {"secret"}, 3: {"twin"}, engine.Spectator: {"twin"}, engine.AllSeeing: {"early", "secret"},
	} {
		var got []string
		for _, event := range events {
			if event.To.Has(viewer) {
				got = append(got, event.Msg.ID.Name())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("viewer %d got %v, want %v", viewer, got, want)
		}
	}
	if read := h.Channels()[0].Read; !read.Has(2) || read.Has(3) || h.Unveiled() != engine.SeatsOf(2) {
		t.Errorf("a team's chat is read by %b", read)
	}
}

func TestASecretLotNeverShiftsAPublicOne(t *testing.T) {
	draw := func(seed engine.Seed, secretLots int) (public uint64) {
		play(t, engine.Setup{Seed: seed}, func(table *engine.Table) {
			for range secretLots {
				table.Lot(engine.ForSecretLots, engine.FirstSeats(toySeats))
			}
			public = table.Rand(engine.ForPublicLots).Uint64()
		})
		return public
	}
	seed := engine.SeedFrom(1, 0)
	if draw(seed, 0) != draw(seed, 5) || draw(seed, 0) == draw(engine.SeedFrom(1, 1), 0) {
		t.Error("a public lot must follow from the seed, and from nothing else")
	}
}

func TestEveryPurposeAndEveryBotHasItsOwnStream(t *testing.T) {
	seed, firsts := engine.NewSeed(), map[uint64]bool{}
	purposes := []engine.Purpose{engine.ForSeating, engine.ForDeal, engine.ForDeck, engine.ForSecretLots, engine.ForPublicLots}
	play(t, engine.Setup{Seed: seed}, func(table *engine.Table) {
		for _, purpose := range purposes {
			firsts[table.Rand(purpose).Uint64()] = true
		}
	})
	for seat := range engine.FirstSeats(engine.MaxSeats).All() {
		firsts[seed.BotStream(seat).Uint64()] = true
	}
	if want := len(purposes) + engine.MaxSeats; len(firsts) != want {
		t.Errorf("%d streams began in %d ways", want, len(firsts))
	}
}

func TestReseatingMovesPlayersAndPeople(t *testing.T) {
	var people engine.Seats
	h := play(t, engine.Setup{Players: []engine.Player{{Person: true}, {}, {}}}, func(table *engine.Table) {
		table.Reseat([]int{2, 0, 1})
		people = table.People()
	})
	if people != engine.SeatsOf(2) || h.Entrant(1) != 2 {
		t.Errorf("people sit in %b, and seat 1 has entrant %d", people, h.Entrant(1))
	}
}

func TestACoachHearsEventsAndAsksAheadOfTheGame(t *testing.T) {
	heard := 0
	h := play(t, engine.Setup{}, func(table *engine.Table) {
		table.Coach(func(engine.Event) { heard++ }, func(ask *engine.Ask) {
			table.AskOne(engine.Wait{}, question(3, "next"))
			ask.Round = 7
		})
		table.Tell(engine.Everyone, engine.M("toy.begun"))
		table.Ask(askBoth())
	})
	h.pick(3, "next")
	if heard != 1 || h.Wait().Round != 7 || h.Pending() != engine.SeatsOf(1, 2) {
		t.Errorf("heard %d; then %+v for %b", heard, h.Wait(), h.Pending())
	}
}

func TestClosingAGameUnwindsItsFlow(t *testing.T) {
	unwound := false
	play(t, engine.Setup{}, func(table *engine.Table) {
		defer func() { unwound = true }()
		table.Ask(askBoth())
		t.Error("the flow ran on")
	}).Close()
	if !unwound {
		t.Error("the flow is still waiting")
	}
}

func TestAPanicInAFlowReachesTheHost(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "a fault" {
			t.Errorf("the host recovered %v", cause)
		}
	}()
	play(t, engine.Setup{}, func(*engine.Table) { panic("a fault") })
}

func TestOnlyARefusalIsShownToAPlayer(t *testing.T) {
	wantRefusal(t, errors.Join(engine.Refuse("toy.no")), "toy.no")
	wantRefusal(t, errors.New("disk full"), "engine.refusal.internal")
}
