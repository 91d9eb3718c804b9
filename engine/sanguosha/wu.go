package sanguosha

import "nightfall/engine"

var wuCharacters = []*Character{SunQuan, GanNing, LuMeng, HuangGai, ZhouYu, DaQiao, LuXun, SunShangxiang}

// Sun Quan and his skills.
var (
	SunQuan = newCharacter(Character{Name: "sun-quan", Kingdom: Wu, Health: 4, Skills: []*Skill{BalanceOfPower, Rescue}})

	BalanceOfPower = newSkill(Skill{Name: "balance-of-power", active: &active{
		once: true, cost: ownCards(1, anyNumber),
		effect: func(o owner, m move) {
			o.discard(o.seat, m.cards)
			o.draw(o.seat, m.cards.Len())
		},
	}})

	Rescue = newSkill(Skill{Name: "rescue", Ruler: true, Locked: true, on: onRescue.own(func(o owner, r *recovery) {
		if r.source != o.seat && o.players[r.source].Kingdom() == Wu {
			o.announce(nobody)
			r.amount++
		}
	})})
)

// Gan Ning and his skill.
var (
	GanNing = newCharacter(Character{Name: "gan-ning", Kingdom: Wu, Health: 4, Skills: []*Skill{SurpriseStrike}})

	SurpriseStrike = newSkill(Skill{Name: "surprise-strike", converts: []conversion{{Dismantle, ownCards(1, 1).that(face.black)}}})
)

// Lü Meng and his skill.
var (
	LuMeng = newCharacter(Character{Name: "lu-meng", Kingdom: Wu, Health: 4, Skills: []*Skill{Restraint}})

	Restraint = newSkill(Skill{Name: "restraint", Optional: true, harmless: true, on: onExcess.own(func(o owner, spared *bool) {
		*spared = !o.turn.spent[Attack] && o.may(nobody)
	})})
)

// Huang Gai and his skill.
var (
	HuangGai = newCharacter(Character{Name: "huang-gai", Kingdom: Wu, Health: 4, Skills: []*Skill{SelfInjury}})

	SelfInjury = newSkill(Skill{Name: "self-injury", active: &active{effect: func(o owner, _ move) {
		o.loseHealth(o.seat)
		o.draw(o.seat, 2)
	}}})
)

// Zhou Yu and his skills.
var (
	ZhouYu = newCharacter(Character{Name: "zhou-yu", Kingdom: Wu, Health: 3, Skills: []*Skill{HeroicBearing, SowDistrust}})

	HeroicBearing = newSkill(Skill{Name: "heroic-bearing", Optional: true, harmless: true, on: onDraw.own(func(o owner, count *int) {
		if o.may(nobody) {
			*count++
		}
	})})

	SowDistrust = newSkill(Skill{
		Name: "sow-distrust",
		bar:  holdingCards,
		active: &active{once: true, aims: []aim{{bar: anotherPlayer}}, effect: func(o owner, m move) {
			target := m.targets.first()
			named := o.pickOne(target, PromptSuit.With(engine.Who("source", o.seat)), suitOptions)
			o.tell(eventSuit, who(target), engine.Term("suit", named.Label.Term("suit")))
			card := o.blind(o.seat)
			o.take(target, o.seat, card, true)
			if card.Suit().Name() != string(named.ID) {
				o.wound(target)
			}
		}},
	})

	suitOptions = func() (options []engine.Option) {
		for suit := Spade; suit <= Diamond; suit++ {
			label := engine.M("sanguosha.label.suit", engine.Term("suit", suit.id()))
			options = append(options, engine.Option{ID: engine.OptionID(suit.Name()), Label: label})
		}
		return options
	}()
)

// Da Qiao and her skills.
var (
	DaQiao = newCharacter(Character{Name: "da-qiao", Kingdom: Wu, Female: true, Health: 3, Skills: []*Skill{NationalBeauty, Displace}})

	NationalBeauty = newSkill(Skill{Name: "national-beauty", converts: []conversion{
		{Acedia, ownCards(1, 1).that(ofSuit(Diamond))},
	}})

	Displace = newSkill(Skill{Name: "displace", on: onTargeted.own(func(o owner, s *strike) {
		substitute := aim{bar: func(g *game, m move, target engine.Seat) rule {
			m.kind = Attack
			return unless(target != s.attack.user, "sanguosha.bar.attacker").or(attackable(g, m, target))
		}}
		if m, yes := o.offer(s.attack.user, ownCards(1, 1), substitute); yes {
			o.discard(o.seat, m.cards)
			s.target = m.targets.first()
		}
	})})
)

// Lu Xun and his skills.
var (
	LuXun = newCharacter(Character{Name: "lu-xun", Kingdom: Wu, Health: 3, Skills: []*Skill{Modesty, LinkedCamps}})

	Modesty = newSkill(Skill{Name: "modesty", Locked: true, shields: func(_ owner, m move) rule {
		return unless(m.kind != Steal && m.kind != Acedia, "sanguosha.bar.modesty")
	}})

	LinkedCamps = newSkill(Skill{Name: "linked-camps", Optional: true, harmless: true, on: onLoss.own(func(o owner, lost loss) {
		if lost.hand && o.self().hand.Empty() && o.may(nobody) {
			o.draw(o.seat, 1)
		}
	})})
)

// Sun Shangxiang and her skills.
var (
	SunShangxiang = newCharacter(Character{Name: "sun-shangxiang", Kingdom: Wu, Female: true, Health: 3, Skills: []*Skill{Marriage, WarriorLady}})

	Marriage = newSkill(Skill{Name: "marriage", active: &active{
		once: true, cost: handCards(2, 2),
		aims: []aim{{bar: func(g *game, m move, target engine.Seat) rule { return male(g, m, target).or(wounded(g, m, target)) }}},
		effect: func(o owner, m move) {
			o.discard(o.seat, m.cards)
			o.heal(recovery{o.seat, o.seat, 1})
			o.heal(recovery{o.seat, m.targets.first(), 1})
		},
	}})

	WarriorLady = newSkill(Skill{Name: "warrior-lady", Optional: true, harmless: true, on: onLoss.own(func(o owner, lost loss) {
		for range lost.equipment.Len() {
			if o.may(nobody) {
				o.draw(o.seat, 2)
			}
		}
	})})
)
