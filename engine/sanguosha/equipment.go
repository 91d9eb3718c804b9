package sanguosha

import "slices"

func init() {
	for _, kind := range Kinds() {
		if kind.Class().Equipment() {
			cardRules[kind].resolve = func(g *game, m *move) { g.equip(m.user, m.cards.First()) }
		}
		switch kind.Class() {
		case PlusHorse:
			newGear(kind, Skill{Locked: true, farther: 1})
		case MinusHorse:
			newGear(kind, Skill{Locked: true, closer: 1})
		}
	}

	newGear(Crossbow, Skill{Locked: true, anyAttacks: true})

	newGear(TwinSwords, Skill{Optional: true, harmless: true, on: onAim.own(func(o owner, s *strike) {
		opposite := o.players[s.target].Female() != o.self().Female()
		if opposite && o.may(s.target) && !o.demandDiscard(s.target, PromptSwords, handCards(1, 1)) {
			o.draw(o.seat, 1)
		}
	})})

	newGear(BlueSteelSword, Skill{Locked: true, on: onAim.own(func(o owner, s *strike) {
		s.piercing = true
		if target := &o.players[s.target]; target.Equipment[Armour] != NoCard || slices.ContainsFunc(target.Skills, func(s *Skill) bool { return s.armour }) {
			o.announce(s.target)
		}
	})})

	newGear(IceSword, Skill{Optional: true, on: onDealing.own(func(o owner, d *damage) {
		if d.kind == Attack && !o.players[d.victim].own().Empty() && o.may(d.victim) {
			d.amount = 0
			for range 2 {
				o.discardOneOf(d.victim)
			}
		}
	})})

	newGear(GreenDragonBlade, Skill{on: onDodged.own(func(o owner, s *strike) {
		if again, used := o.demandAttack(o.seat, s.target, o.skill.id, (*game).shielded); used {
			o.announce(s.target)
			o.use(again)
		}
	})})

	newGear(SerpentSpear, Skill{converts: []conversion{{Attack, handCards(2, 2)}}})

	newGear(StoneAxe, Skill{on: onDodged.own(func(o owner, s *strike) {
		if m, paid := o.offer(s.target, ownCards(2, 2).but(StoneAxe)); paid {
			o.discard(o.seat, m.cards)
			s.forced = true
		}
	})})

	newGear(SkyHalberd, Skill{extraTargets: func(o owner, m move) int {
		if m.cards.Len() == 1 && m.cards == o.self().hand {
			return 2
		}
		return 0
	}})

	newGear(KirinBow, Skill{Optional: true, on: onDealing.own(func(o owner, d *damage) {
		worn := o.players[d.victim].Equipment
		if horses := CardsOf(worn[PlusHorse], worn[MinusHorse]); d.kind == Attack && !horses.Empty() && o.may(d.victim) {
			o.discardFrom(o.seat, d.victim, o.pickCard(o.seat, d.victim, horses, o.skill.id).set())
		}
	})})

	newGear(EightTrigrams, Skill{Optional: true, lucky: face.red, supplies: Dodge, supply: byJudgement})

	newGear(RenwangShield, Skill{Locked: true, blocks: func(g *game, m move) bool { return m.kind == Attack && g.wholly(m, face.black) }})
}
