package sanguosha

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/internal/words"
)

// shows reports whether a message names one of the cards.
func shows(m engine.Msg, cards Cards) bool {
	if m.ID == "sanguosha.label.card" {
		return cards.Has(Card(m.Num("number")))
	}
	return slices.ContainsFunc(m.Args, func(arg engine.Arg) bool {
		return slices.ContainsFunc(arg.List, func(item engine.Msg) bool { return shows(item, cards) })
	})
}

// fairlySeen reports whether the rules let a viewer see the cards of an event.
func fairlySeen(m engine.Msg, viewer engine.Seat) bool {
	switch m.ID {
	case EventDrew, EventGazing, EventGazed, EventGave, EventOffered, eventSwapped:
		return viewer != engine.NoSeat && (m.Seat("seat") == viewer || m.Seat("to") == viewer)
	case EventUnveiled, EventBluffed:
		return false
	}
	return true
}

// twinsOf makes games that differ in two hidden roles, and in one card of another seat's hand: in one game it is
// a Dodge, a Peach or a Negate, and in the other that card lies at the bottom of the deck.
func twinsOf(config *engine.Config) enginetest.TwinMaker {
	mode, deck := config.Rules.(*rules).mode, config.Rules.(*rules).deck
	return func(base engine.Setup, chance *rand.Rand) enginetest.Twins {
		viewer := engine.Seat(chance.IntN(config.Seats + 1))
		others := slices.Collect(engine.FirstSeats(config.Seats).Without(viewer).All())
		shuffle(chance, others)
		for c := range deck.All() {
			base.Deck = append(base.Deck, int(c))
		}
		shuffle(chance, base.Deck)
		swap := func(deck []int, i, j int) { deck[i], deck[j] = deck[j], deck[i] }
		held, last := int(others[0]-1)*openingHand, len(base.Deck)-1
		answer := []Kind{Dodge, Peach, Negate}[chance.IntN(3)].Cards().First()
		swap(base.Deck, held, slices.Index(base.Deck, int(answer)))
		twin := base
		twin.Deck = slices.Clone(base.Deck)
		swap(twin.Deck, held, last)
		cards := CardsOf(answer, Card(base.Deck[last]))

		var swapped engine.Seats
		if hidden := slices.DeleteFunc(others, func(s engine.Seat) bool { return s == 1 }); mode.name() != ModeTeams && len(hidden) > 1 {
			for _, share := range mode.deal() {
				base.Deal = append(base.Deal, slices.Repeat([]engine.Role{share.Role}, share.Count)...)
			}
			twin.Deal = slices.Clone(base.Deal)
			twin.Deal[hidden[0]-1], twin.Deal[hidden[1]-1] = base.Deal[hidden[1]-1], base.Deal[hidden[0]-1]
			swapped = engine.SeatsOf(hidden[:2]...)
		}
		return enginetest.Twins{A: base, B: twin, Viewer: viewer.Viewer(), Reveals: func(a, b engine.Msg) bool {
			if a.ID == EventDied && b.ID == EventDied && swapped.Has(a.Seat("seat")) || a.ID == EventEnded && b.ID == EventEnded {
				return true
			}
			// A blind pick falls on another card once the sorted hands differ.
			picked := a.ID == b.ID && (a.ID == EventTook || a.ID == EventDiscarded) && !CardsIn(a).Empty()
			return picked || shows(a, cards) && fairlySeen(a, viewer) || shows(b, cards) && fairlySeen(b, viewer)
		}}
	}
}

// sameCards leaves twins that differ only in roles. Those must look alike in every way, even under brisk waits.
func sameCards(vary enginetest.TwinMaker) enginetest.TwinMaker {
	return func(base engine.Setup, chance *rand.Rand) enginetest.Twins {
		twins := vary(base, chance)
		twins.B.Deck = twins.A.Deck
		return twins
	}
}

func TestConformance(t *testing.T) {
	for _, c := range []struct {
		mode    Mode
		seats   int
		options []string
	}{
		{ModeIdentity, 2, nil},
		{ModeIdentity, 5, []string{"free-pick=on", "ban=lu-bu", "role=rebel"}},
		{ModeIdentity, 8, []string{"roles=other", "negate=5"}},
		{ModeIdentity, 10, nil},
		{ModeReincarnation, 5, []string{"reborn-blocks=on"}},
		{ModeReincarnation, 8, nil},
		{ModeTeams, 6, nil},
		{ModeIdentity, 8, []string{"packs=all"}},
		{ModeReincarnation, 6, []string{"packs=all"}},
		{ModeTeams, 6, []string{"packs=all"}},
	} {
		config := configure(t, c.mode, c.seats, strictUnlessSaid(c.options)...)
		enginetest.Suite{Config: config, Games: longRun(1), Seed: 1, Twins: twinsOf(config), CheckMsg: words.Check}.Run(t)
		config = configure(t, c.mode, c.seats, c.options...)
		enginetest.Suite{Config: config, Games: longRun(1), Seed: 2, Twins: sameCards(twinsOf(config)), CheckMsg: words.Check}.Run(t)
	}
}

// secretive lists the characters of the packs whose skills keep a secret, or ask for a card that may not be there.
var secretive = strings.Fields("yu-ji zuo-ci lu-su cao-pi zhang-he zhu-rong xun-yu taishi-ci sun-ce " +
	"xiao-qiao zhang-jiao xiahou-yuan liu-shan jiang-wei jia-xu wolong dian-wei yuan-shao dong-zhuo")

// castFrom gives twins some of those characters.
func castFrom(names []string, vary enginetest.TwinMaker) enginetest.TwinMaker {
	return func(base engine.Setup, chance *rand.Rand) enginetest.Twins {
		for _, i := range chance.Perm(len(names))[:len(base.Players)] {
			base.Cast = append(base.Cast, names[i])
		}
		return vary(base, chance)
	}
}

func TestTheSecretiveCharactersLeakNothing(t *testing.T) {
	config := configure(t, ModeIdentity, 6, "packs=all", "waits=strict")
	suite := enginetest.Suite{Config: config, Games: longRun(40), Seed: 4, Twins: castFrom(secretive, twinsOf(config))}
	if err := suite.FindLeak(); err != nil {
		t.Errorf("strict: %v", err)
	}
	config = configure(t, ModeIdentity, 6, "packs=all")
	if _, err := briskLeak(config.Rules, 6, suite.Games, suite.Twins); err != nil {
		t.Errorf("brisk: %v", err)
	}
}

// hasty is a faulty game, which does not hold a window open when nobody has a Negate.
type hasty struct{ engine.Rules }

func (h hasty) Begin(t *engine.Table) engine.Flow {
	t.Coach(nil, func(ask *engine.Ask) {
		if ask.Held && !slices.ContainsFunc(ask.Questions, func(q engine.Question) bool { return !q.Idle }) {
			ask.Held = false
		}
	})
	return h.Rules.Begin(t)
}

func TestTheTwinsFindNoLeakButWouldFindAWindowThatClosesEarly(t *testing.T) {
	config := configure(t, ModeIdentity, 4, "waits=strict")
	suite := enginetest.Suite{Config: config, Games: 30, Seed: 2, Twins: twinsOf(config)}
	if err := suite.FindLeak(); err != nil {
		t.Error(err)
	}
	config.Rules = hasty{config.Rules}
	if suite.FindLeak() == nil {
		t.Error("the leak went unseen")
	}
}
