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
	// recastable lets the card be exchanged for a new one, by choosing no target.
	recastable bool
	// resolve is nil for a card that is only ever an answer.
	resolve func(*game, *move)

	// A delayed trick is judged: lucky says which cards spare its holder, and due gets the outcome.
	lucky func(face) bool
	due   func(g *game, seat engine.Seat, d Delayed, struck bool)
}

// cardRules is filled in by the files that declare the cards.
var cardRules [kindCount]cardRule

// use carries out a card, from the declaration to the discard pile.
func (g *game) use(m move) {
	card := &cardRules[m.kind]
	switch {
	case m.kind.Class().Equipment():
		card.resolve(g, &m)
		return
	case card.recastable && m.targets.n == 0:
		g.recast(m)
		return
	case card.sweeps != nil:
		for seat := range card.sweeps(g, m.user).All() {
			if g.shielded(m, seat) == allowed {
				m.targets = m.targets.with(seat)
			}
		}
	case m.kind == Attack && m.user == g.turn.seat:
		m.wine, g.turn.drunk = g.turn.drunk, false
	}
	named := m.targets.set()
	if m.targets.n == 0 && card.sweeps == nil {
		m.targets = lineOf(m.user)
	}
	g.order(m.targets.all(), &m)
	lost := g.spend(m)
	g.tell(EventUsed, who(m.user), m.kind.arg(), m.cards.arg(), m.skill.arg(), engine.Group("targets", named), engine.Who("victim", m.victim),
		directionArg(m.direction), engine.Flag("all", card.sweeps != nil), m.exact.Nature().arg(), flagIf("wine", m.wine))
	g.afterLoss(lost)
	onUse.fire(g, m.user, &m)
	card.resolve(g, &m)
	onResolved.fire(g, m.user, &m)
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

// blocker returns the skill by which a card has no effect on a target, if there is one.
func (g *game) blocker(m *move, target engine.Seat, piercing bool) *Skill {
	for s := range g.skillsOf(target, Cards{}) {
		if s.blocks != nil && (!piercing || !s.armour) && s.blocks(g, *m) {
			return s
		}
	}
	return nil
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
		if by := g.blocker(m, target, false); by != nil {
			g.tell(eventBlocked, who(target), by.arg(), m.kind.arg())
		} else if (m.certain || !g.negated(&t, target)) && g.living.Has(target) {
			e(g, m, target)
		}
	}
}

// resolveDelayed takes a delayed trick through its Negate window and its judgement.
func (g *game) resolveDelayed(seat engine.Seat, d Delayed) {
	g.lay(seat, d.Card.set())
	g.tell(eventDelayed, who(seat), d.Kind.arg(), d.Card.set().arg())
	if card, cancelled := &cardRules[d.Kind], g.negated(&trick{kind: d.Kind}, seat); g.living.Has(seat) {
		card.due(g, seat, d, !cancelled && !card.lucky(g.judge(Judgement{Seat: seat, Trick: d.Kind})))
	}
	g.tell(eventResolved, g.sweep(d.Card.set()).arg())
}
