package sanguosha

import (
	"cmp"
	"slices"

	"nightfall/engine"
)

// cardRule is how one kind of card is used.
type cardRule struct {
	bar    func(*game, move) rule // in the Action phase
	aims   []aim
	sweeps func(*game, engine.Seat) engine.Seats // the targets of a card that names none; without it, the user
	// resolve is nil for a card that is only ever an answer.
	resolve func(*game, *move)

	// A delayed trick is judged: lucky says which cards spare its holder, and due gets the outcome.
	lucky func(Card) bool
	due   func(g *game, seat engine.Seat, d Delayed, struck bool)
}

// cardRules is filled in by the files that declare the cards.
var cardRules [kindCount]cardRule

// use carries out a card, from the declaration to the discard pile.
func (g *game) use(m move) {
	card := &cardRules[m.kind]
	if m.kind.Class().Equipment() {
		card.resolve(g, &m)
		return
	}
	if card.sweeps != nil {
		for seat := range card.sweeps(g, m.user).All() {
			m.targets = m.targets.with(seat)
		}
	}
	named := m.targets.set()
	if m.targets.n == 0 {
		m.targets = lineOf(m.user)
	}
	g.order(m.targets.all(), &m)
	lost := g.spend(m)
	g.tell(EventUsed, who(m.user), m.kind.arg(), m.cards.arg(), m.skill.arg(), engine.Group("targets", named),
		engine.Who("victim", m.victim), directionArg(m.direction), engine.Flag("all", card.sweeps != nil))
	g.afterLoss(lost)
	g.afterUse(m)
	card.resolve(g, &m)
	g.tell(eventResolved, g.sweep(m.cards).arg())
}

func directionArg(direction engine.OptionID) engine.Arg {
	for _, option := range directions {
		if option.ID == direction {
			return engine.Term("direction", option.Label.ID)
		}
	}
	return engine.Term("direction", "")
}

func (g *game) afterUse(m move) {
	for o := range g.owners(m.user) {
		if o.skill.onUse != nil {
			o.skill.onUse(o, m.kind)
		}
	}
}

// order sorts seats into action order, or from a card's user in the direction that was chosen for it.
func (g *game) order(seats []engine.Seat, m *move) {
	steps := func(seat engine.Seat) int {
		switch m.direction {
		case OptionClockwise:
			return (int(m.user) - int(seat) + g.seats) % g.seats
		case OptionAnticlockwise:
			return (int(seat) - int(m.user) + g.seats) % g.seats
		}
		return (int(seat) - int(g.turn.seat) + g.seats) % g.seats
	}
	slices.SortFunc(seats, func(a, b engine.Seat) int { return cmp.Compare(steps(a), steps(b)) })
}

// effect is what an instant trick does to one target.
type effect func(g *game, m *move, target engine.Seat)

// resolve gives each living target its Negate window and then the effect, one target completely before the next.
func (e effect) resolve(g *game, m *move) {
	t := trick{kind: m.kind, user: m.user}
	for i, target := range m.targets.all() {
		if !g.living.Has(target) {
			continue
		}
		g.tell(eventEffect, who(target))
		t.more = i < int(m.targets.n)-1
		if m.certain || !g.negated(&t, target) {
			e(g, m, target)
		}
	}
}

// resolveDelayed takes a delayed trick through its Negate window and its judgement.
func (g *game) resolveDelayed(seat engine.Seat, d Delayed) {
	g.strip(seat, d.Card.set())
	g.table = g.table.With(d.Card)
	g.tell(eventDelayed, who(seat), d.Kind.arg(), d.Card.set().arg())
	struck := !g.negated(&trick{kind: d.Kind}, seat) && !g.judge(Judgement{Seat: seat, Trick: d.Kind})
	cardRules[d.Kind].due(g, seat, d, struck)
	g.tell(eventResolved, g.sweep(d.Card.set()).arg())
}
