package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var firePack = &pack{name: "fire", characters: []*Character{dianWei, xunYu, pangTong, wolong, taishiCi, pangDe, yanLiangWenChou, yuanShao}}

// Dian Wei and his skill.
var (
	dianWei = newCharacter(Character{Name: "dian-wei", Kingdom: Wei, Health: 4, Skills: []*Skill{assault}})

	assault = newSkill(Skill{Name: "assault", active: &active{
		once: true, cost: cost{most: 1, equipped: true, fits: ofClass(Weapon), prompt: PromptAssault},
		aims: []aim{{bar: reachable}},
		effect: func(o owner, m move) {
			o.discard(o.seat, m.cards)
			if m.cards.Empty() {
				o.loseHealth(o.seat)
			}
			o.wound(m.targets.first())
		},
	}})
)

// Xun Yu and his skills.
var (
	xunYu = newCharacter(Character{Name: "xun-yu", Kingdom: Wei, Health: 3, Skills: []*Skill{driveTheTiger, devotion}})

	driveTheTiger = newSkill(Skill{Name: "drive-the-tiger", bar: holdingCards, active: &active{
		once: true,
		aims: []aim{{bar: func(g *game, m move, tiger engine.Seat) rule {
			return canFight(g, m, tiger).or(unless(g.players[tiger].Health > g.players[m.user].Health, "sanguosha.bar.not-healthier"))
		}}},
		effect: func(o owner, m move) {
			tiger, prey := m.targets.first(), engine.SeatsOf(o.seat)
			if won, _ := o.fight(tiger); won {
				prey = o.livingWhere(func(p *player) bool { return o.inRange(tiger, p.Seat, Cards{}) })
			}
			if prey != 0 {
				o.as(tiger).wound(o.pickOne(o.seat, PromptPrey.With(engine.Who("source", tiger)), engine.SeatOptions(prey)).Seat)
			}
		},
	}})

	devotion = newSkill(Skill{Name: "devotion", on: onDamaged.own(func(o owner, d *damage) {
		lacking := func(p *player) int { return min(p.MaxHealth, 5) - p.hand.Len() }
		needy := aim{bar: func(g *game, _ move, target engine.Seat) rule {
			return unless(lacking(&g.players[target]) > 0, "sanguosha.bar.hand-full")
		}}
		for range d.amount {
			if m, yes := o.offer(nobody, cost{}, needy); yes {
				o.draw(m.targets.first(), lacking(&o.players[m.targets.first()]))
			}
		}
	})})
)

// Pang Tong and his skills.
var (
	pangTong = newCharacter(Character{Name: "pang-tong", Kingdom: Shu, Health: 3, Skills: []*Skill{shackle, nirvana}})

	shackle = newSkill(Skill{Name: "shackle", converts: []conversion{{IronChain, handCards(1, 1).that(ofSuit(Club))}}})

	nirvana = newSkill(Skill{Name: "nirvana", Limited: true, Optional: true, harmless: true, on: onLastChance.own(func(o owner, _ *turn) {
		if o.isSpent() || !o.may(nobody) {
			return
		}
		p := o.self()
		o.markSpent()
		o.discard(o.seat, p.everything())
		if p.Chained {
			o.chain(o.seat, false)
		}
		if p.FaceDown {
			o.flip(o.seat, false)
		}
		o.heal(recovery{o.seat, o.seat, 3 - p.Health})
		o.draw(o.seat, 3)
	})})
)

// Wolong and his skills.
var (
	wolong = newCharacter(Character{Name: "wolong", Kingdom: Shu, Health: 3, Skills: []*Skill{formation, firePlan, seeThrough}})

	formation = newSkill(Skill{
		Name: "formation", Locked: true, Optional: true, armour: true, lucky: face.red, supplies: Dodge, supply: byJudgement,
		bar: func(o owner) rule { return unless(o.self().Equipment[Armour] == NoCard, "sanguosha.bar.armoured") },
	})

	firePlan = newSkill(Skill{Name: "fire-plan", converts: []conversion{{Arson, handCards(1, 1).that(face.red)}}})

	seeThrough = newSkill(Skill{Name: "see-through", converts: []conversion{{Negate, handCards(1, 1).that(face.black)}}})
)

// Taishi Ci and his skill.
var (
	taishiCi = newCharacter(Character{Name: "taishi-ci", Kingdom: Wu, Health: 4, Skills: []*Skill{righteousness}})

	righteousness = newSkill(Skill{Name: "righteousness", bar: holdingCards, active: &active{
		once: true, aims: []aim{{bar: canFight}},
		effect: func(o owner, m move) {
			if won, _ := o.fight(m.targets.first()); won {
				o.forThisTurn(Skill{extraAttacks: 1, farAttacks: true, extraTargets: func(owner, move) int { return 1 }})
			} else {
				o.forThisTurn(Skill{noAttacks: true})
			}
		},
	}})
)

// Pang De and his skill, besides Ma Chao's Horsemanship.
var (
	pangDe = newCharacter(Character{Name: "pang-de", Kingdom: Neutral, Health: 4, Skills: []*Skill{Horsemanship, onslaught}})

	onslaught = newSkill(Skill{Name: "onslaught", Optional: true, harmless: true, on: onDodged.own(func(o owner, s *strike) {
		if !o.players[s.target].own().Empty() && o.may(s.target) {
			o.discardOneOf(s.target)
		}
	})})
)

// Yan Liang and Wen Chou, and their skill.
var (
	yanLiangWenChou = newCharacter(Character{Name: "yan-liang-wen-chou", Kingdom: Neutral, Health: 4, Skills: []*Skill{twinHeroes}})

	twinHeroes = newSkill(Skill{Name: "twin-heroes", Optional: true, on: slices.Concat(
		onDraw.own(func(o owner, count *int) {
			if o.may(nobody) {
				*count = 0
				result := o.verdict()
				otherColour := func(f face) bool { return f.red() != result.red() }
				o.forThisTurn(Skill{converts: []conversion{{Duel, handCards(1, 1).that(otherColour)}}})
			}
		}),
		onVerdict.own(func(o owner, j *Judgement) {
			if j.Skill == o.skill {
				o.gain(o.seat, j.Card.set())
			}
		}),
	)})
)

// Yuan Shao and his skills.
var (
	yuanShao = newCharacter(Character{Name: "yuan-shao", Kingdom: Neutral, Health: 4, Skills: []*Skill{volley, bloodline}})

	volley = newSkill(Skill{Name: "volley", converts: []conversion{{RainingArrows, cost{least: 2, most: 2, pair: true}}}})

	bloodline = newSkill(Skill{Name: "bloodline", Ruler: true, Locked: true, handLimit: func(table ring, f *Figure, limit int) int {
		for seat := range table.alive().Without(f.Seat).All() {
			if table.figure(seat).Kingdom() == Neutral {
				limit += 2
			}
		}
		return limit
	}})
)
