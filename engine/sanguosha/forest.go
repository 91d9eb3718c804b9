package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var forestPack = &pack{name: "forest", characters: []*Character{xuHuang, caoPi, mengHuo, zhuRong, sunJian, luSu, dongZhuo, jiaXu}}

// Xu Huang and his skill.
var (
	xuHuang = newCharacter(Character{Name: "xu-huang", Kingdom: Wei, Health: 4, Skills: []*Skill{blockade}})

	blockade = newSkill(Skill{Name: "blockade", stretches: SupplyShortage, converts: []conversion{
		{SupplyShortage, ownCards(1, 1).that(func(f face) bool { return f.black() && (f.equipment() || f.kind.Class() == Basic) })},
	}})
)

// Cao Pi and his skills.
var (
	caoPi = newCharacter(Character{Name: "cao-pi", Kingdom: Wei, Health: 3, Skills: []*Skill{mourning, exile, acclaim}})

	mourning = newSkill(Skill{Name: "mourning", Optional: true, harmless: true, on: onDeath.anybodys(func(o owner, _ engine.Seat) {
		if dead := &o.players[o.subject]; o.subject != o.seat && !dead.own().Empty() && o.may(o.subject) {
			o.takeAll(o.seat, o.subject, dead.Worn(), true)
			o.takeAll(o.seat, o.subject, dead.hand, false)
		}
	})})

	exile = newSkill(Skill{Name: "exile", on: onDamaged.own(func(o owner, _ *damage) {
		if m, yes := o.offer(nobody, cost{}, aim{bar: anotherPlayer}); yes {
			o.draw(m.targets.first(), o.self().missing())
			o.flip(m.targets.first(), false)
		}
	})})

	acclaim = newSkill(Skill{Name: "acclaim", Ruler: true, Optional: true, on: onVerdict.anybodys(func(o owner, j *Judgement) {
		if o.subjectIsOf(Wei) && j.result().black() && o.as(o.subject).may(o.seat) {
			o.draw(o.seat, 1)
		}
	})})
)

// Meng Huo and his skills.
var (
	mengHuo = newCharacter(Character{Name: "meng-huo", Kingdom: Shu, Health: 4, Skills: []*Skill{ringleader, resurgence}})

	ringleader = newSkill(Skill{Name: "ringleader", Locked: true, blocks: isBarbarians, on: onUse.anybodys(func(o owner, m *move) {
		if m.kind == Barbarians && m.user != o.seat {
			o.announce(nobody)
			m.source = o.seat
		}
	})})

	resurgence = newSkill(Skill{Name: "resurgence", Optional: true, on: onDraw.own(func(o owner, count *int) {
		if !o.self().Wounded() || !o.may(nobody) {
			return
		}
		*count = 0
		cards := o.turnUp(o.self().missing())
		hearts := cards.where(func(c Card) bool { return c.Suit() == Heart })
		o.heal(recovery{o.seat, o.seat, hearts.Len()})
		o.clear(hearts)
		o.gain(o.seat, cards)
	})})
)

func isBarbarians(_ *game, m move) bool { return m.kind == Barbarians }

// Zhu Rong and her skills.
var (
	zhuRong = newCharacter(Character{Name: "zhu-rong", Kingdom: Shu, Female: true, Health: 4, Skills: []*Skill{elephant, flyingBlade}})

	elephant = newSkill(Skill{Name: "elephant", Locked: true, blocks: isBarbarians, on: onResolved.anybodys(func(o owner, m *move) {
		if m.kind == Barbarians && m.user != o.seat && !m.cards.Within(o.table).Empty() {
			o.announce(nobody)
			o.gain(o.seat, m.cards)
		}
	})})

	flyingBlade = newSkill(Skill{Name: "flying-blade", Optional: true, on: onDealt.own(func(o owner, d *damage) {
		if d.kind != Attack || !d.direct() || canFight(o.game, move{user: o.seat}, d.victim) != allowed || !o.may(d.victim) {
			return
		}
		if won, _ := o.fight(d.victim); won {
			o.take(o.seat, d.victim, o.pickCard(o.seat, d.victim, o.players[d.victim].own(), o.skill.id), false)
		}
	})})
)

// Sun Jian and his skill.
var (
	sunJian = newCharacter(Character{Name: "sun-jian", Kingdom: Wu, Health: 4, Skills: []*Skill{braveSoul}})

	braveSoul = newSkill(Skill{Name: "brave-soul", on: onStart.own(func(o owner, _ *turn) {
		if !o.self().Wounded() {
			return
		}
		m, yes := o.offer(nobody, cost{}, aim{bar: anotherPlayer})
		if !yes {
			return
		}
		target, drawn, shed := m.targets.first(), o.self().missing(), 1
		if drawn > 1 && !o.prefers(OptionDrawMore, OptionDiscardMore, target, drawn) {
			drawn, shed = shed, drawn
		}
		o.draw(target, drawn)
		o.forceDiscard(target, shed)
	})})
)

// Lu Su and his skills.
var (
	luSu = newCharacter(Character{Name: "lu-su", Kingdom: Wu, Health: 3, Skills: []*Skill{charity, alliance}})

	charity = newSkill(Skill{Name: "charity", Optional: true, on: slices.Concat(
		onDraw.own(func(o owner, count *int) {
			if o.may(nobody) {
				*count += 2
				o.countUse()
			}
		}),
		onDrew.own(func(o owner, _ *turn) {
			if held := o.self().hand.Len(); o.uses() > 0 && held > 5 {
				m := o.insist(handCards(held/2, held/2), aim{bar: poorest})
				o.give(o.seat, m.targets.first(), m.cards)
			}
		}),
	)})

	alliance = newSkill(Skill{Name: "alliance", active: &active{
		once: true,
		aims: []aim{{bar: anotherPlayer}, {prompt: PromptPartner, bar: func(g *game, m move, second engine.Seat) rule {
			first := m.targets.first()
			return anotherPlayer(g, m, second).or(unless(second != first, ruleChosen)).
				or(unless(!g.players[first].hand.Plus(g.players[second].hand).Empty(), ruleEmptyHanded)).
				or(unless(handGap(g, first, second) <= g.players[m.user].own().Len(), ruleNoCards))
		}}},
		effect: func(o owner, m move) {
			pair := m.targets.all()
			o.forceDiscard(o.seat, handGap(o.game, pair[0], pair[1]))
			o.swapHands(pair[0], pair[1])
		},
	}})
)

func poorest(g *game, m move, target engine.Seat) rule {
	poorer := g.livingWhere(func(p *player) bool { return p.hand.Len() < g.players[target].hand.Len() })
	return anotherPlayer(g, m, target).or(unless(poorer.Without(m.user) == 0, "sanguosha.bar.not-poorest"))
}

func handGap(g *game, a, b engine.Seat) int {
	gap := g.players[a].hand.Len() - g.players[b].hand.Len()
	return max(gap, -gap)
}

// Dong Zhuo and his skills.
var (
	dongZhuo = newCharacter(Character{Name: "dong-zhuo", Kingdom: Neutral, Health: 8, Skills: []*Skill{winePool, debauchery, collapse, tyranny}})

	winePool = newSkill(Skill{Name: "wine-pool", converts: []conversion{{Wine, handCards(1, 1).that(ofSuit(Spade))}}})

	debauchery = newSkill(Skill{Name: "debauchery", Locked: true, on: slices.Concat(
		onAim.own(func(o owner, s *strike) { twiceIfFemale(o, s, s.target) }),
		onAimedAt.own(func(o owner, s *strike) { twiceIfFemale(o, s, s.attack.user) }),
	)})

	collapse = newSkill(Skill{Name: "collapse", Locked: true, on: onEnd.own(func(o owner, _ *turn) {
		if o.weakest() {
			return
		}
		o.announce(nobody)
		if o.prefers(OptionHealth, OptionMaximum, nobody, 1) {
			o.loseHealth(o.seat)
		} else {
			o.changeMaximum(o.seat, -1)
		}
	})})

	tyranny = newSkill(Skill{Name: "tyranny", Ruler: true, Optional: true, lucky: ofSuit(Spade), on: onDealt.anybodys(func(o owner, _ *damage) {
		if source := o.as(o.subject); o.subjectIsOf(Neutral) && source.may(o.seat) && source.test() {
			o.heal(recovery{source.seat, o.seat, 1})
		}
	})})
)

func twiceIfFemale(o owner, s *strike, other engine.Seat) {
	if o.players[other].Female() {
		o.announce(other)
		s.dodges = 2
	}
}

// Jia Xu and his skills.
var (
	jiaXu = newCharacter(Character{Name: "jia-xu", Kingdom: Neutral, Health: 3, Skills: []*Skill{noMercy, chaos, curtain}})

	noMercy = newSkill(Skill{Name: "no-mercy", Locked: true, on: onDying.anybodys(func(o owner, asked *engine.Seats) {
		if o.seat == o.turn.seat {
			o.announce(nobody)
			*asked &= engine.SeatsOf(o.seat, o.subject)
		}
	})})

	chaos = newSkill(Skill{Name: "chaos", Limited: true, active: &active{effect: func(o owner, _ move) {
		for seat := range o.inOrder(o.living.Without(o.seat)) {
			u := wanting(seat, Attack)
			u.wanted.aims = slices.Concat([]aim{{bar: nearest, none: "sanguosha.bar.none-in-range"}}, moreTargets)
			if attack, used := o.demandUse(u, PromptChaos.With(o.skill.arg(), Attack.arg())); used {
				o.use(attack)
			} else {
				o.loseHealth(seat)
			}
		}
	}}})

	curtain = newSkill(Skill{Name: "curtain", Locked: true, shields: func(o owner, m move) rule {
		trick := m.kind.Class() == InstantTrick || m.kind.Class() == DelayedTrick
		return unless(!trick || !o.wholly(m, face.black), "sanguosha.bar.curtain")
	}})
)

func nearest(g *game, m move, target engine.Seat) rule {
	far := g.distance(m.user, target, m.cards)
	nearer := g.livingWhere(func(p *player) bool { return p.Seat != m.user && g.distance(m.user, p.Seat, m.cards) < far })
	return attackable(g, m, target).or(unless(nearer == 0, "sanguosha.bar.not-nearest"))
}
