package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var mountainPack = &pack{name: "mountain", characters: []*Character{zhangHe, dengAi, jiangWei, liuShan, sunCe, zhangZhaoZhangHong, zuoCi, caiWenji}}

// Zhang He and his skill.
var (
	zhangHe = newCharacter(Character{Name: "zhang-he", Kingdom: Wei, Health: 4, Skills: []*Skill{adapt}})

	adapt = newSkill(Skill{Name: "adapt", on: onPhase.own(func(o owner, phase Phase) {
		// He is not asked about a phase in which nothing would happen.
		worthSkipping := phase == PhaseDraw || phase == PhaseAction || phase == PhaseJudgement && len(o.self().Pending) > 0 ||
			phase == PhaseDiscard && o.self().hand.Len() > handLimit(o, o.seat)
		if !worthSkipping {
			return
		}
		_, yes := o.offerToSkip([]Phase{phase}, handCards(1, 1))
		switch {
		case yes && phase == PhaseDraw:
			holders := o.livingWhere(func(p *player) bool { return p.Seat != o.seat && !p.hand.Empty() })
			raid(o, o.pickSeats(o.seat, PromptRaid.With(), holders, 2))
		case yes && phase == PhaseAction:
			moveACard(o)
		}
	})})
)

// moveACard lets the owner move an equipped card or a delayed trick from one seat to another.
func moveACard(o owner) {
	movable := func(p *player) Cards {
		return p.Worn().Plus(p.pendingCards()).where(func(c Card) bool { return takers(o.game, p, c) != 0 })
	}
	holders := o.livingWhere(func(p *player) bool { return !movable(p).Empty() })
	from := &o.players[o.pickOne(o.seat, PromptMoveFrom.With(), engine.SeatOptions(holders, optionPass)).Seat]
	if card := o.pickCard(o.seat, from.Seat, movable(from), o.skill.id); card != NoCard {
		to := o.pickOne(o.seat, PromptMoveTo.With(card.set().arg()), engine.SeatOptions(takers(o.game, from, card))).Seat
		o.relocate(o.seat, from.Seat, to, card)
	}
}

// takers returns the seats that have room for one of a holder's face-up cards.
func takers(g *game, holder *player, card Card) engine.Seats {
	m := move{user: holder.Seat, kind: holder.countsAs(card), cards: card.set()}
	if m.kind.Class().Equipment() {
		return g.livingWhere(func(p *player) bool { return emptySlot(g, m, p.Seat) == allowed })
	}
	m.user = engine.NoSeat // the card is nobody's, so it has its printed colour
	return g.livingWhere(func(p *player) bool { return delayable(g, m, p.Seat) == allowed })
}

func emptySlot(g *game, m move, target engine.Seat) rule {
	taken := g.players[target].Equipment[m.cards.First().Kind().Class()] != NoCard
	return anotherPlayer(g, m, target).or(unless(!taken, "sanguosha.bar.slot-taken"))
}

// Deng Ai and his skills.
var (
	dengAi = newCharacter(Character{Name: "deng-ai", Kingdom: Wei, Health: 4, Skills: []*Skill{farming, breakthrough}})

	farming = newSkill(Skill{Name: "farming", Optional: true, harmless: true, closerByPile: true, lucky: notOfSuit(Heart), on: slices.Concat(
		onLoss.own(func(o owner, _ loss) {
			if o.seat != o.turn.seat && o.may(nobody) {
				o.test()
			}
		}),
		onVerdict.own(func(o owner, j *Judgement) {
			if j.Skill == o.skill && j.Lucky(j.Card) {
				o.stockpile(j.Card)
			}
		}),
	)})

	breakthrough = awakening(Skill{Name: "breakthrough", grants: []*Skill{ambush}},
		func(o owner) bool { return o.self().Pile.Len() >= 3 },
		func(o owner) { o.changeMaximum(o.seat, -1) })

	ambush = newSkill(Skill{Name: "ambush", converts: []conversion{{Steal, cost{least: 1, most: 1, piled: true}}}})
)

// Jiang Wei and his skills.
var (
	jiangWei = newCharacter(Character{Name: "jiang-wei", Kingdom: Shu, Health: 4, Skills: []*Skill{taunt, succession}})

	taunt = newSkill(Skill{Name: "taunt", active: &active{
		once: true,
		aims: []aim{{bar: func(g *game, m move, target engine.Seat) rule {
			return anotherPlayer(g, m, target).or(unless(g.inRange(target, m.user, Cards{}), "sanguosha.bar.cannot-reach-you"))
		}}},
		effect: func(o owner, m move) {
			if attack, used := o.demandAttack(m.targets.first(), o.seat, o.skill.id, attackable); used {
				o.use(attack)
			} else {
				o.discardOneOf(m.targets.first())
			}
		},
	}})

	succession = awakening(Skill{Name: "succession", grants: []*Skill{StarGazing}},
		func(o owner) bool { return o.self().hand.Empty() },
		func(o owner) {
			if o.self().Wounded() && !o.prefers(OptionDraw, OptionRecover, nobody, 2) {
				o.heal(recovery{o.seat, o.seat, 1})
			} else {
				o.draw(o.seat, 2)
			}
			o.changeMaximum(o.seat, -1)
		})
)

// Liu Shan and his skills.
var (
	liuShan = newCharacter(Character{Name: "liu-shan", Kingdom: Shu, Health: 3, Skills: []*Skill{comfort, delegate, seemingFool}})

	comfort = newSkill(Skill{Name: "comfort", Locked: true, on: onAimedAt.own(func(o owner, s *strike) {
		o.announce(nobody)
		if !o.demandDiscard(s.attack.user, PromptComfort, handCards(1, 1).that(ofClass(Basic))) {
			s.blockedBy = o.skill
		}
	})})

	delegate = newSkill(Skill{Name: "delegate", on: onPhase.own(func(o owner, phase Phase) {
		if phase != PhaseAction {
			return
		}
		if _, yes := o.offerToSkip([]Phase{phase}, cost{}); yes {
			o.forThisTurn(Skill{on: onGap.own(giveATurn)})
		}
	})})

	seemingFool = awakening(Skill{Name: "seeming-fool", Ruler: true, grants: []*Skill{Rouse}}, owner.weakest, func(o owner) {
		o.changeMaximum(o.seat, 1)
		o.heal(recovery{o.seat, o.seat, 1})
	})
)

func giveATurn(o owner, at gap) {
	if at != afterEnd {
		return
	}
	if m, yes := o.offer(nobody, handCards(1, 1), aim{bar: anotherPlayer}); yes {
		o.discard(o.seat, m.cards)
		o.extraTurn = m.targets.first()
	}
}

// Sun Ce and his skills.
var (
	sunCe = newCharacter(Character{Name: "sun-ce", Kingdom: Wu, Health: 4, Skills: []*Skill{ardour, fathersSpirit, dominion}})

	ardour = newSkill(Skill{Name: "ardour", Optional: true, harmless: true, on: slices.Concat(
		onUse.anybodys(func(o owner, m *move) { drawIf(o, m.kind == Duel && m.targets.set().With(m.user).Has(o.seat)) }),
		onAim.own(func(o owner, s *strike) { drawIf(o, s.earlier == 0 && o.wholly(*s.attack, face.red)) }),
		onAimedAt.own(func(o owner, s *strike) { drawIf(o, !s.earlier.Has(o.seat) && o.wholly(*s.attack, face.red)) }),
	)})

	fathersSpirit = awakening(Skill{Name: "fathers-spirit", grants: []*Skill{HeroicBearing, braveSoul}},
		func(o owner) bool { return o.self().Health == 1 },
		func(o owner) { o.changeMaximum(o.seat, -1) })

	dominion = newSkill(Skill{
		Name: "dominion", Ruler: true, lentTo: Wu, harmless: true,
		bar: func(o owner) rule { return canFight(o.game, move{user: o.seat}, o.subject) },
		active: &active{once: true, effect: func(o owner, m move) {
			lord := o.as(m.targets.first())
			if slices.Contains(lord.self().Spent, fathersSpirit) && !lord.prefers(OptionAccept, OptionRefuse, o.seat, 0) {
				o.tell(eventRefused, who(lord.seat), engine.Who("target", o.seat))
			} else if won, cards := o.fight(lord.seat); !won && lord.may(nobody) {
				o.retrieve(lord.seat, cards)
			}
		}},
	})
)

func drawIf(o owner, applies bool) {
	if applies && o.may(nobody) {
		o.draw(o.seat, 1)
	}
}

// Zhang Zhao and Zhang Hong, and their skills.
var (
	zhangZhaoZhangHong = newCharacter(Character{Name: "zhang-zhao-zhang-hong", Kingdom: Wu, Health: 3, Skills: []*Skill{counsel, stewardship}})

	counsel = newSkill(Skill{Name: "counsel", active: &active{
		cost: handCards(1, 1).that(face.equipment), aims: []aim{{bar: emptySlot}},
		effect: func(o owner, m move) {
			o.relocate(o.seat, o.seat, m.targets.first(), m.cards.First())
			o.draw(o.seat, 1)
		},
	}})

	stewardship = newSkill(Skill{Name: "stewardship", harmless: true, on: onDiscarded.anybodys(func(o owner, cards Cards) {
		if o.subject == o.seat {
			return
		}
		cards = cards.Within(o.discards)
		returned := CardOf(o.pickOne(o.seat, PromptReturn.With(engine.Who("target", o.subject)), append(optionsOf(cards), optionPass)).ID)
		if returned == NoCard {
			return
		}
		o.announce(o.subject)
		o.retrieve(o.subject, returned.set())
		if rest := cards.Without(returned); !rest.Empty() && o.agrees(PromptSkill.With(o.skill.arg(), engine.Who("target", nobody))) {
			o.retrieve(o.seat, rest)
		}
	})})
)

// Zuo Ci and his skills.
var (
	zuoCi = newCharacter(Character{Name: "zuo-ci", Kingdom: Neutral, Health: 3, Skills: []*Skill{shapeshift, newLife}})

	shapeshift = newSkill(Skill{Name: "shapeshift", release: returnForms, on: slices.Concat(
		onEntry.own(func(o owner, _ *turn) {
			takeForms(o, 2)
			chooseForm(o)
		}),
		onGap.own(func(o owner, at gap) {
			if at == beforeStart {
				chooseForm(o)
			}
		}),
		onTurnDone.own(func(o owner, _ *turn) { chooseForm(o) }),
	)})

	newLife = newSkill(Skill{Name: "new-life", Optional: true, harmless: true, on: onDamaged.own(func(o owner, d *damage) {
		for range d.amount {
			if len(o.unused()) > 0 && o.may(nobody) {
				takeForms(o, 1)
			}
		}
	})})
)

// Cai Wenji and her skills.
var (
	caiWenji = newCharacter(Character{Name: "cai-wenji", Kingdom: Neutral, Female: true, Health: 3, Skills: []*Skill{lament, heartbreak}})

	lament = newSkill(Skill{Name: "lament", on: onDamaged.anybodys(func(o owner, d *damage) {
		if d.kind != Attack || !o.living.Has(d.victim) {
			return
		}
		m, yes := o.offer(d.victim, ownCards(1, 1))
		if !yes {
			return
		}
		o.discard(o.seat, m.cards)
		switch o.as(d.victim).verdict().suit {
		case Heart:
			o.heal(recovery{o.seat, d.victim, 1})
		case Diamond:
			o.draw(d.victim, 2)
		case Club:
			o.forceDiscard(d.source, 2)
		case Spade:
			o.flip(d.source, false)
		}
	})})

	heartbreak = newSkill(Skill{Name: "heartbreak", Locked: true, on: onDeath.own(func(o owner, killer engine.Seat) {
		if o.living.Has(killer) {
			o.announce(killer)
			o.forgetSkills(killer)
		}
	})})
)
