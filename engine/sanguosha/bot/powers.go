package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// This file plans the active and the optional skills that skillLore names.

func (b *bot) unlessFriend(seat engine.Seat) move { return move{gain: friendly/2 - b.regard[seat]} }

// overturning is what it is worth to the bot that the open judgement goes the other way.
func (b *bot) overturning(j sgs.Judgement) float64 {
	stake := b.regard[j.Seat] * (cardLore[j.Trick].stake + loreOf(j.Skill).stake)
	if j.Skill == thunderbolt {
		stake = -b.bolt(j.Seat)
	} else if j.Trick == sgs.Lightning {
		stake -= b.spread(j.Seat, lightning)
	}
	if j.Lucky(j.Card) {
		return -stake
	}
	return stake
}

func (b *bot) planReplacement(engine.Seat) move {
	j, _ := b.view.Judging()
	cards, cost := b.pay(cardsWhere(b.self.Hand, func(c sgs.Card) bool { return j.Lucky(c) != j.Lucky(j.Card) }), 1)
	return move{gain: b.overturning(j) - cost, cards: cards}
}

// forLord lets the Ruler have what a skill of his offers, unless the bot is against him.
func (b *bot) forLord(lord engine.Seat) move { return move{gain: b.regard[lord] - friendly/2} }

// planRaid weighs a card from each of the two best victims against the two that the bot would draw.
func (b *bot) planRaid(engine.Seat) move {
	m := move{gain: -2}
	holders := seatsWhere(b.foes(), func(seat engine.Seat) bool { return b.player(seat).HandCount > 0 })
	for range min(holders.Len(), 2) {
		seat, gain := bestSeat(holders&^m.targets, func(seat engine.Seat) float64 { return 1 - b.regard[seat]*b.loss(seat, sgs.NoCard) })
		m.gain, m.targets = m.gain+gain, m.targets.With(seat)
	}
	return m
}

// planBareChest gives up a card when the blows in hand are likely to land.
func (b *bot) planBareChest(engine.Seat) move {
	gain, reach := 0.0, b.self.Range()
	for card := range b.self.Hand.All() {
		reach = max(reach, card.Kind().Range())
	}
	for card := range b.held(sgs.Attack).All() {
		for seat := range (b.foes() & b.within(b.me, reach)).All() {
			attack := b.attackWith(sgs.CardsOf(card)).on(seat)
			hits, _ := b.attackOdds(attack)
			gain = max(gain, when(b.open(attack) && b.effect(attack) > 0, hits*(b.harm(b.me, seat, 2)-b.harm(b.me, seat, 1))))
		}
	}
	if !b.self.Hand.Within(sgs.Duel.Cards()).Empty() {
		gain += max(b.planCard(sgs.Duel, sgs.Cards{}).gain, 0)
	}
	return move{gain: when(!b.memory.idle, gain) - 1}
}

// need is what one more card in a seat's hand is worth to the bot.
func (b *bot) need(seat engine.Seat) float64 {
	p := b.player(seat)
	return min(b.regard[seat], 1.2) * (1.1 - 0.06*float64(min(p.HandCount, 8)) - when(p.Awaits(sgs.Acedia), 0.4))
}

// planBenevolence gives a friend what the bot can spare, or anybody but an enemy enough for the bot to recover.
func (b *bot) planBenevolence(engine.Seat) move {
	heir, need := bestSeat(b.others(), b.need)
	best := noMove
	for n := 1; n <= b.self.HandCount && !b.foe(heir); n++ {
		cards, cost := b.pay(b.self.Hand, n)
		heals := b.memory.given < 2 && b.memory.given+n >= 2 && b.self.Wounded()
		gain := need*float64(n) - cost + when(heals, b.heal(b.me))
		if gain > best.gain && (heals || b.friend(heir)) {
			best = move{gain: gain, cards: cards, targets: engine.SeatsOf(heir)}
		}
	}
	return best
}

// planBalance trades every card that is worth less than a fresh one.
func (b *bot) planBalance(engine.Seat) move {
	cards := cardsWhere(b.own(), func(c sgs.Card) bool { return b.costs[c] < 1.05 })
	return move{gain: float64(cards.Len()), cards: cards}
}

// planSelfInjury buys cards with health that the bot can spare, and with more when it can Attack without limit.
func (b *bot) planSelfInjury(engine.Seat) move {
	health := b.self.Health + b.self.Hand.Within(sgs.Peach.Cards()).Len() - int(when(b.leads(b.me), 1))
	wantsAttack := b.held(sgs.Attack).Empty() && b.planCard(sgs.Attack, sgs.Cards{}).gain > 0.8
	least := 4
	switch {
	case wantsAttack && b.traits[b.me].has(tireless):
		least = 2
	case wantsAttack && b.view.Attacks() == 0 || b.self.HandCount == 0:
		least = 3
	case b.surplus() > 1:
		return noMove
	}
	return move{gain: when(health >= least && b.self.Health > 1, 1)}
}

// planSowDistrust weighs the likely wound against making an enemy a present of an average card from the hand.
func (b *bot) planSowDistrust(engine.Seat) move {
	var cost, gift float64
	for card := range b.self.Hand.All() {
		cost += b.cost(sgs.CardsOf(card)) / float64(b.self.HandCount)
		gift += 0.6 * cardLore[card.Kind()].worth / float64(b.self.HandCount)
	}
	target, gain := bestSeat(b.foes(), func(seat engine.Seat) float64 { return 0.75*b.harm(b.me, seat, 1) + b.regard[seat]*gift })
	return move{gain: gain - 0.7*cost, targets: engine.SeatsOf(target)}
}

func (b *bot) planDisplace(attacker engine.Seat) move {
	attack := b.resolving(b.me)
	m := b.aim(attack, b.within(b.me, b.self.Range()).Without(attacker)&^b.dear())
	cards, cost := b.pay(b.spare(), 1)
	m.gain, m.cards = m.gain-b.effect(attack.on(b.me))-cost, cards
	return m
}

func (b *bot) males(among engine.Seats) engine.Seats {
	return seatsWhere(among, func(seat engine.Seat) bool { return !b.player(seat).Female() })
}

func (b *bot) wounded(among engine.Seats) engine.Seats {
	return seatsWhere(among, func(seat engine.Seat) bool { return b.player(seat).Wounded() })
}

// planCure heals the best of some seats for some hand cards.
func (b *bot) planCure(among engine.Seats, price int) move {
	target, gain := bestSeat(b.wounded(among), b.heal)
	cards, cost := b.pay(b.self.Hand, price)
	return move{gain: gain - cost, cards: cards, targets: engine.SeatsOf(target)}
}

func (b *bot) planSatchel(engine.Seat) move { return b.planCure(b.friends().With(b.me), 1) }

func (b *bot) planMarriage(engine.Seat) move {
	among := b.friends()
	if b.self.Wounded() {
		among = b.others() &^ b.foes()
	}
	m := b.planCure(b.males(among), 2)
	m.gain += b.heal(b.me)
	return m
}

func (b *bot) planSowDiscord(engine.Seat) move {
	best := noMove
	cards, cost := b.pay(b.own(), 1)
	for user := range b.males(b.others()).All() {
		m := b.aim(play{kind: sgs.Duel, user: user}, b.males(b.foes()).Without(user))
		m.gain -= cost
		if m.gain > best.gain && !b.vital(user) {
			best = move{gain: m.gain, cards: cards, targets: engine.SeatsOf(user), victim: m.targets.First()}
		}
	}
	return best
}

// planOffering works for the dead friend who is nearest to coming back.
func (b *bot) planOffering(engine.Seat) move {
	if b.self.Role == sgs.Defector {
		return noMove // whoever came back would stand between him and the Ruler
	}
	dead := seatsWhere(b.view.Seats()&^b.view.Living(), func(seat engine.Seat) bool { return b.friend(seat) && !b.player(seat).Gone })
	target, gain := bestSeat(dead, func(seat engine.Seat) float64 { return 0.6 + 0.25*float64(b.player(seat).OfferingCount) })
	cards, cost := b.pay(b.self.Hand, 1)
	overflows := b.view.Phase() != sgs.PhaseAction && b.memory.idle && b.self.HandCount > b.self.Health
	return move{gain: gain - when(!overflows, cost), cards: cards, targets: engine.SeatsOf(target)}
}

// planIceSword takes two cards in place of the damage when they are worth more, or to spare a friend's life.
func (b *bot) planIceSword(victim engine.Seat) move {
	p := b.player(victim)
	_, gear := bestCard(p.Worn(), func(c sgs.Card) float64 { return b.loss(victim, c) })
	loss := max(gear, 1) + when(p.HandCount+p.Worn().Len() > 1, 1)
	return move{gain: -b.regard[victim]*loss - b.wound(b.resolving(victim))}
}

func (b *bot) planStoneAxe(victim engine.Seat) move {
	cards, cost := b.pay(b.own().Minus(sgs.StoneAxe.Cards()), 2)
	return move{gain: when(b.foe(victim), b.wound(b.resolving(victim))) - max(cost, 0)*b.regard[b.me], cards: cards}
}
