package sanguosha

import "nightfall/engine"

var maneuveringPack = &pack{name: "maneuvering", cards: cardsNumbered(109, 160)}

func init() {
	cardRules[Wine] = cardRule{
		bar:     func(g *game, _ move) rule { return unless(!g.turn.drank, "sanguosha.bar.one-wine") },
		resolve: drinkWine,
	}
	cardRules[Arson] = cardRule{
		aims: []aim{{bar: func(g *game, m move, target engine.Seat) rule {
			return unless(!g.players[target].hand.Minus(m.cards).Empty(), ruleEmptyHanded).or(g.shielded(m, target))
		}}},
		resolve: effect(burn).resolve,
	}
	cardRules[IronChain] = cardRule{
		aims:       []aim{{prompt: PromptChain, bar: (*game).shielded, most: upTo(2)}},
		recastable: true,
		resolve:    effect(func(g *game, _ *move, target engine.Seat) { g.chain(target, !g.players[target].Chained) }).resolve,
	}
	cardRules[SupplyShortage] = cardRule{
		aims: []aim{{none: "sanguosha.bar.none-near", bar: func(g *game, m move, target engine.Seat) rule {
			return delayable(g, m, target).or(unless(g.withinTrick(m, target), "sanguosha.bar.not-near"))
		}}},
		resolve: delay,
		lucky:   ofSuit(Club),
		due:     skipping(PhaseDraw),
	}

	newGear(AncientBlade, Skill{Locked: true, on: onDealing.own(func(o owner, d *damage) {
		if d.kind == Attack && o.players[d.victim].hand.Empty() {
			o.announce(d.victim)
			d.amount++
		}
	})})

	newGear(VermilionFan, Skill{Optional: true, on: onUse.own(func(o owner, m *move) {
		if m.exact == Attack && o.may(m.targets.first()) {
			m.exact = FireAttack
		}
	})})

	newGear(VineArmour, Skill{
		Locked: true,
		blocks: func(_ *game, m move) bool {
			return m.exact == Attack || m.kind == Barbarians || m.kind == RainingArrows
		},
		on: onTaking.own(func(o owner, d *damage) {
			if d.nature == Fire && d.amount > 0 && !d.piercing {
				o.announce(nobody)
				d.amount++
			}
		}),
	})

	newGear(SilverLion, Skill{
		Locked: true,
		on: onTaking.own(func(o owner, d *damage) {
			if d.amount > 1 && !d.piercing {
				o.announce(nobody)
				d.amount = 1
			}
		}),
		release: func(o owner) { o.mend(1) },
	})
}

func drinkWine(g *game, m *move) {
	if g.players[m.user].Health <= 0 {
		g.heal(recovery{m.user, m.user, 1})
		return
	}
	g.turn.drank, g.turn.drunk = true, true
	g.tell(EventDrunk, who(m.user))
}

func burn(g *game, m *move, target engine.Seat) {
	victim := &g.players[target]
	if victim.hand.Empty() {
		return
	}
	shown := CardOf(g.pickOne(target, PromptShow.With(engine.Who("source", m.user)), optionsOf(victim.hand)).ID)
	g.tell(EventShowed, who(target), shown.set().arg())
	suit := victim.SuitOf(shown)
	text := PromptBurn.With(engine.Who("target", target), engine.Term("suit", suit.id()), engine.Term("skill", m.kind.ID()))
	if fuel := g.askCard(m.user, text, ofSuit(suit), "sanguosha.bar.other-suit"); fuel != NoCard {
		g.discard(m.user, fuel.set())
		d := m.harm(m.user, target)
		d.nature = Fire
		g.deal(d)
	}
}
