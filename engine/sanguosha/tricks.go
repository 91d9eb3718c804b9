package sanguosha

import "nightfall/engine"

func init() {
	cardRules[Peach] = cardRule{
		bar:     func(g *game, m move) rule { return unless(g.players[m.user].Wounded(), "sanguosha.bar.full-health") },
		resolve: eatPeach,
	}
	cardRules[DrawTwo] = cardRule{resolve: effect(func(g *game, _ *move, target engine.Seat) { g.draw(target, 2) }).resolve}
	cardRules[Dismantle] = cardRule{aims: []aim{{bar: hasCards}}, resolve: effect(dismantle).resolve}
	cardRules[Steal] = cardRule{aims: []aim{{bar: stealable, none: "sanguosha.bar.none-to-steal"}}, resolve: effect(steal).resolve}
	cardRules[Duel] = cardRule{aims: []aim{{bar: trickable}}, resolve: effect(duel).resolve}
	cardRules[BorrowedSword] = cardRule{
		aims: []aim{
			{bar: armed, none: "sanguosha.bar.none-armed"},
			{prompt: PromptVictim, bar: withinHoldersReach, none: "sanguosha.bar.no-victim"},
		},
		resolve: effect(borrowSword).resolve,
	}
	cardRules[Barbarians] = cardRule{sweeps: allOthers, resolve: answerOrSuffer(Attack).resolve}
	cardRules[RainingArrows] = cardRule{sweeps: allOthers, resolve: answerOrSuffer(Dodge).resolve}
	cardRules[PeachGarden] = cardRule{sweeps: allLiving, resolve: peachGarden}
	cardRules[Harvest] = cardRule{sweeps: allLiving, resolve: harvest}

	cardRules[Acedia] = cardRule{aims: []aim{{bar: delayable}}, resolve: delay, lucky: ofSuit(Heart), due: skipping(PhaseAction)}
	cardRules[Lightning] = cardRule{
		bar:     func(g *game, m move) rule { return notAwaiting(g, m, m.user).or(g.shielded(m, m.user)) },
		resolve: delay,
		lucky:   func(f face) bool { return f.suit != Spade || f.rank < 2 || f.rank > 9 },
		due:     lightning,
	}
}

func allLiving(g *game, _ engine.Seat) engine.Seats { return g.living }

func allOthers(g *game, user engine.Seat) engine.Seats { return g.living.Without(user) }

func trickable(g *game, m move, target engine.Seat) rule {
	return anotherPlayer(g, m, target).or(g.shielded(m, target))
}

func eatPeach(g *game, m *move) {
	r := recovery{source: m.user, seat: m.targets.first(), amount: 1}
	if g.players[r.seat].Health <= 0 {
		onRescue.fire(g, r.seat, &r)
	}
	g.heal(r)
}

// everything is a player's own cards and the judgement area.
func (p *player) everything() Cards { return p.own().Plus(p.pendingCards()) }

func hasCards(g *game, m move, target engine.Seat) rule {
	return trickable(g, m, target).or(unless(!g.players[target].everything().Empty(), "sanguosha.bar.has-nothing"))
}

func stealable(g *game, m move, target engine.Seat) rule {
	if why := hasCards(g, m, target); why != allowed {
		return why
	}
	return unless(g.withinTrick(m, target), "sanguosha.bar.too-far")
}

// withinTrick reports whether a trick that reaches distance 1 reaches a target.
func (g *game) withinTrick(m move, target engine.Seat) bool {
	reach := 1
	for s := range g.skillsOf(m.user, m.cards) {
		if s.farTricks {
			return true
		}
		if s.stretches == m.kind {
			reach++
		}
	}
	return g.distance(m.user, target, m.cards) <= reach
}

func dismantle(g *game, m *move, target engine.Seat) {
	g.discardFrom(m.user, target, g.pickCard(m.user, target, g.players[target].everything(), m.kind.ID()).set())
}

func steal(g *game, m *move, target engine.Seat) {
	g.take(m.user, target, g.pickCard(m.user, target, g.players[target].everything(), m.kind.ID()), false)
}

func duel(g *game, m *move, target engine.Seat) {
	for seat, opponent := target, m.user; ; seat, opponent = opponent, seat {
		count := 1
		for s := range g.skillsOf(opponent, Cards{}) {
			count += s.extraInDuel
		}
		if !g.require(wanting(seat, Attack), count, Duel, opponent) {
			g.deal(m.harm(opponent, seat))
			return
		}
	}
}

func armed(g *game, m move, target engine.Seat) rule {
	return trickable(g, m, target).or(unless(g.players[target].Equipment[Weapon] != NoCard, "sanguosha.bar.unarmed"))
}

// withinHoldersReach judges the holder's Attack as if the trick had already left its user's hand.
func withinHoldersReach(g *game, m move, victim engine.Seat) rule {
	holder := m.targets.first()
	return unless(victim != holder, ruleChosen).or(attackable(g, move{user: holder, kind: Attack, cards: m.cards}, victim))
}

func borrowSword(g *game, m *move, holder engine.Seat) {
	if attack, used := g.demandAttack(holder, m.victim, m.kind.ID(), attackable); used {
		g.use(attack)
	} else {
		g.take(m.user, holder, g.players[holder].Equipment[Weapon], true)
	}
}

func answerOrSuffer(answer Kind) effect {
	return func(g *game, m *move, target engine.Seat) {
		if !g.require(wanting(target, answer), 1, m.kind, m.user) {
			g.deal(m.harm(m.user, target))
		}
	}
}

func peachGarden(g *game, m *move) {
	var wounded lineup
	for _, target := range m.targets.all() {
		if g.players[target].Wounded() {
			wounded = wounded.with(target)
		}
	}
	m.targets = wounded
	effect(func(g *game, m *move, target engine.Seat) { g.heal(recovery{m.user, target, 1}) }).resolve(g, m)
}

func harvest(g *game, m *move) {
	crop := g.turnOver(g.living.Len())
	g.tell(eventRevealed, crop.arg())
	left := numberedOptions(optionsOf(crop))
	effect(func(g *game, _ *move, target engine.Seat) {
		card := CardOf(g.pickOne(target, PromptHarvest.With(), left).ID)
		crop, left = crop.Without(card), without(left, card.OptionID())
		g.gain(target, card.set())
	}).resolve(g, m)
	g.clear(crop)
}

func notAwaiting(g *game, m move, target engine.Seat) rule {
	return unless(!g.players[target].Awaits(m.kind), "sanguosha.bar.already-pending")
}

func delayable(g *game, m move, target engine.Seat) rule {
	return trickable(g, m, target).or(notAwaiting(g, m, target))
}

// skipping is the outcome of a delayed trick that costs its holder a phase.
func skipping(phase Phase) func(*game, engine.Seat, Delayed, bool) {
	return func(g *game, _ engine.Seat, _ Delayed, struck bool) {
		if struck {
			g.turn.skipped = append(g.turn.skipped, phase)
		}
	}
}

func delay(g *game, m *move) { g.place(m.targets.first(), Delayed{m.cards.First(), m.kind}, false) }

func lightning(g *game, seat engine.Seat, d Delayed, struck bool) {
	if struck {
		g.deal(damage{victim: seat, amount: 3, nature: Thunder, cause: d.Kind.ID(), kind: d.Kind, cards: d.Card.set()})
		return
	}
	passing := move{kind: d.Kind, cards: d.Card.set()}
	free := g.livingWhere(func(p *player) bool { return delayable(g, passing, p.Seat) == allowed })
	g.place(free.With(seat).After(seat), d, true)
}
