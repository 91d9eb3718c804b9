package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// This file changes what lies at a seat, apart from its health and its cards.

func (g *game) chain(seat engine.Seat, on bool) {
	g.players[seat].Chained = on
	g.tell(EventChained, who(seat), engine.Flag("on", on))
}

// flip turns a seat face down, or face up. It may do so in place of the seat's turn.
func (g *game) flip(seat engine.Seat, forTurn bool) {
	if p := &g.players[seat]; g.living.Has(seat) {
		p.FaceDown = !p.FaceDown
		g.tell(EventTurnedOver, who(seat), engine.Flag("down", p.FaceDown), engine.Flag("turn", forTurn))
	}
}

// changeMaximum raises or lowers a seat's maximum health. At 0 it dies outright.
func (g *game) changeMaximum(seat engine.Seat, by int) {
	p := &g.players[seat]
	p.MaxHealth += by
	p.Health = min(p.Health, p.MaxHealth)
	g.tell(eventMaximum, who(seat), engine.Num("maximum", p.MaxHealth), engine.Num("health", p.Health), engine.Flag("raised", by > 0))
	if p.MaxHealth == 0 {
		g.die(seat, engine.NoSeat)
	}
}

func (o owner) isSpent() bool { return slices.Contains(o.self().Spent, o.skill) }

// markSpent uses up a skill that works once a game.
func (o owner) markSpent() {
	o.self().Spent = append(o.self().Spent, o.skill)
	o.tell(EventSpent, who(o.seat), o.skill.arg(), engine.Flag("awakening", o.skill.Awakening))
}

// awakening makes a skill that fires once, in its owner's Start phase, and then gives the skills that it grants.
func awakening(s Skill, due func(owner) bool, effect func(owner)) *Skill {
	s.Awakening = true
	s.on = onStart.own(func(o owner, _ *turn) {
		if o.isSpent() || !due(o) {
			return
		}
		o.markSpent()
		effect(o)
		if !o.living.Has(o.seat) {
			return
		}
		for _, gained := range o.skill.grants {
			o.watch(gained)
			o.self().Skills = append(o.self().Skills, gained)
			o.tell(eventLearned, who(o.seat), gained.arg())
		}
	})
	return newSkill(s)
}

// forgetSkills takes every skill from a seat, but those that the mode gives to all.
func (g *game) forgetSkills(seat engine.Seat) {
	g.release(seat)
	g.players[seat].Skills = g.mode.granted()
	g.tell(EventForgot, who(seat))
	g.dropOrphanedPile(seat)
}

// release lets a seat's skills undo what they hold, as they are about to stop working.
func (g *game) release(seat engine.Seat) {
	for _, s := range slices.Clone(g.players[seat].Skills) {
		if s.release != nil {
			s.release(g.ownerOf(s, seat))
		}
	}
}

// dropOrphanedPile discards a pile whose skill has gone.
func (g *game) dropOrphanedPile(seat engine.Seat) {
	if p := &g.players[seat]; !p.Has(p.PileSkill) {
		g.discard(seat, p.Pile)
	}
}
