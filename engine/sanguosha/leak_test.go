package sanguosha

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
)

// Under brisk waits, twins that differ in a card do not ask the same questions, so they cannot be played in step.
// Each is played by itself instead, with moves that follow from public events, and the viewer's logs are compared.

// sighting is an event or a prompt that the viewer got, after so many public events.
type sighting struct {
	public int
	what   string
}

// playOut plays one twin until a hidden difference is bound to show: one of the odd cards is drawn or leaves its hand,
// a card of that hand is picked blind, or somebody dies. The holder of an odd card passes whenever they may.
func playOut(rules engine.Rules, setup engine.Setup, viewer engine.Viewer, odd Cards) (log []sighting, public int) {
	game := engine.Start(rules, setup)
	defer game.Close()
	holder, ask := engine.NoSeat, 0
	for game.Result() == nil {
		for _, e := range game.Drain() {
			m := e.Msg
			fromHolder := holder != engine.NoSeat && (m.Seat("from") == holder || m.Seat("by") != engine.NoSeat && m.Seat("seat") == holder)
			if holder == engine.NoSeat && m.ID == EventDrew && shows(m, odd) {
				holder = m.Seat("seat")
			} else if shows(m, odd) || fromHolder || m.ID == EventDied {
				return log, public
			}
			if e.To.Has(viewer) {
				log = append(log, sighting{public, m.String()})
			}
			if e.To.Has(engine.Spectator) {
				public++
			}
		}
		if p, open := game.Prompt(viewer.Seat()); open && ask != game.Asks() {
			log = append(log, sighting{public, fmt.Sprint(p.ID, p.Text, p.Options, p.Barred, p.DefaultPick())})
		}
		ask = game.Asks()
		in := engine.Timeout()
		if seat := game.Pending().First(); seat != engine.NoSeat {
			p, _ := game.Prompt(seat)
			in = engine.Answer(seat, p.ID, pickBy(p, public, seat == holder, odd)...)
		}
		if err := game.Apply(in); err != nil {
			panic(err)
		}
	}
	return log, public
}

func pickBy(p engine.Prompt, salt int, passive bool, odd Cards) (pick []engine.OptionID) {
	rank := func(o engine.Option) uint64 {
		switch {
		case passive && o.ID == OptionPass || passive && o.ID == OptionEnd:
			return 0
		case odd.Has(CardOf(o.ID)):
			return ^uint64(0)
		}
		hash := fnv.New64a()
		fmt.Fprint(hash, o.ID)
		return rand.NewPCG(uint64(salt), hash.Sum64()).Uint64()
	}
	for _, o := range slices.SortedFunc(slices.Values(p.Options), func(a, b engine.Option) int { return cmp.Compare(rank(a), rank(b)) })[:p.Min] {
		pick = append(pick, o.ID)
	}
	return pick
}

// briskLeak returns the first difference in what the viewer of some twins is told or asked, and how much was compared.
func briskLeak(rules engine.Rules, seats, games int, vary enginetest.TwinMaker) (compared int, err error) {
	for n := range games {
		twins := vary(engine.Setup{Seed: engine.SeedFrom(3, n), Players: make([]engine.Player, seats)}, rand.New(rand.NewPCG(3, uint64(n))))
		last := len(twins.A.Deck) - 1
		odd := CardsOf(Card(twins.A.Deck[last]), Card(twins.B.Deck[last]))
		a, endA := playOut(rules, twins.A, twins.Viewer, odd)
		b, endB := playOut(rules, twins.B, twins.Viewer, odd)
		late := func(s sighting) bool { return s.public >= min(endA, endB) }
		a, b = append(slices.DeleteFunc(a, late), sighting{}), append(slices.DeleteFunc(b, late), sighting{})
		for i := range min(len(a), len(b)) {
			if a[i] != b[i] {
				return compared, fmt.Errorf("twins %d: viewer %d gets\n  %v\nand\n  %v", n, twins.Viewer, a[i], b[i])
			}
		}
		compared += len(a)
	}
	return compared, nil
}

func TestBriskWaitsLeakNothingThroughEventsOrOnesOwnPrompts(t *testing.T) {
	for _, set := range RuleSets() {
		config, games := enginetest.Configure(t, set, 6), longRun(15)
		if compared, err := briskLeak(config.Rules, 6, games, twinsOf(config)); err != nil || compared < 50*games {
			t.Errorf("%s, after %d sightings: %v", set.Name, compared, err)
		}
	}
}

// blabbing is a faulty game, which tells the table when it waits for somebody who holds a Negate.
type blabbing struct{ engine.Rules }

func (b blabbing) Begin(t *engine.Table) engine.Flow {
	t.Coach(nil, func(ask *engine.Ask) {
		if ask.Race {
			t.Tell(engine.Everyone, ask.Status)
		}
	})
	return b.Rules.Begin(t)
}

func TestTheBriskTwinsWouldFindAnEventThatDependsOnAHand(t *testing.T) {
	config := configure(t, ModeIdentity, 4)
	if _, err := briskLeak(blabbing{config.Rules}, 4, 30, twinsOf(config)); err == nil {
		t.Error("the leak went unseen")
	}
}
