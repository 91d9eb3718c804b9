package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// This file says what it is worth to the bot that a card takes effect on one target.
// The same figure decides whether to use the card and whether to Negate it.

func drawEffect(cards float64) func(*bot, play) float64 {
	return func(b *bot, p play) float64 { return cards * min(max(b.regard[p.target], -1.2), 1.2) }
}

func (b *bot) healEffect(p play) float64 { return b.heal(p.target) }

// blow is the damage of a seat's Attack or Duel.
func (b *bot) blow(user engine.Seat) int {
	if user == b.view.Turn() && b.view.Invoked(sgs.BareChest) {
		return 2
	}
	return 1
}

// luck is the chance that a seat meets a demand for a Dodge without a card of its own.
func (b *bot) luck(seat engine.Seat, armoured bool) float64 {
	trigrams := when(armoured && b.player(seat).Equipment[sgs.Armour].Kind() == sgs.EightTrigrams, 0.5)
	return 1 - (1-trigrams)*(1-b.traits[seat].evades)
}

// attackOdds returns the chances that an Attack hits, and that it costs its target a Dodge.
func (b *bot) attackOdds(p play) (hits, drains float64) {
	attacker := &b.traits[p.user]
	armoured := !attacker.has(piercing)
	if armoured && b.traits[p.target].has(blocksBlack) && !p.cards.Empty() && cardsWhere(p.cards, sgs.Card.Red).Empty() {
		return 0, 0
	}
	luck := b.luck(p.target, armoured) / float64(1+attacker.demands)
	drains = (1 - attacker.forces) * (1 - luck) * b.holds(p.target, sgs.Dodge, 1+attacker.demands)
	return 1 - (1-attacker.forces)*luck - drains, drains
}

// attackEffect allows for a target who would sooner pay a card to turn the Attack on one of the bot's friends.
func (b *bot) attackEffect(p play) float64 {
	effect, target := b.strikeEffect(p), b.player(p.target)
	if !b.focuses || !b.traits[p.target].has(deflects) || !b.foe(p.target) || target.HandCount+target.Worn().Len() == 0 {
		return effect
	}
	for seat := range (b.within(p.target, target.Range()).Without(p.user) &^ b.foes()).All() {
		effect = min(effect, b.strikeEffect(p.on(seat))-b.regard[p.target])
	}
	return effect
}

func (b *bot) strikeEffect(p play) float64 {
	hits, drains := b.attackOdds(p)
	return hits*b.harm(p.user, p.target, b.blow(p.user)) - drains*b.regard[p.target]*cardLore[sgs.Dodge].worth
}

// volleyEffect is that of Barbarians or Raining Arrows.
func (b *bot) volleyEffect(p play) float64 {
	answer := cardLore[p.kind].answer
	exposed, holds := 1-when(answer == sgs.Dodge, b.luck(p.target, true)), b.holds(p.target, answer, 1)
	return exposed * ((1-holds)*b.harm(p.user, p.target, 1) - holds*b.regard[p.target]*0.8*cardLore[answer].worth)
}

// duelEffect follows the Duel for a few exchanges. The target plays first.
func (b *bot) duelEffect(p play) (effect float64) {
	seats, lasts := [2]engine.Seat{p.target, p.user}, [2]float64{1, 1}
	for turn := range 6 {
		side := turn % 2
		seat, rival := seats[side], seats[1-side]
		each := 1 + b.traits[rival].demands
		goesOn := b.holds(seat, sgs.Attack, (turn/2+1)*each)
		amount := 1
		if rival == p.user {
			amount = b.blow(rival)
		}
		effect += lasts[1-side] * ((lasts[side]-goesOn)*b.harm(rival, seat, amount) - goesOn*b.regard[seat]*0.6*float64(each))
		if lasts[side] = goesOn; goesOn == 0 {
			break
		}
	}
	return effect
}

func (b *bot) borrowEffect(p play) float64 {
	weapon := cardLore[b.player(p.target).Equipment[sgs.Weapon].Kind()].worth
	handedOver := weapon * (min(b.regard[p.user], 1) - b.regard[p.target])
	if b.allied(p.target, p.victim) {
		return handedOver
	}
	armed := b.holds(p.target, sgs.Attack, 1)
	attack := b.attackEffect(play{kind: sgs.Attack, user: p.target, target: p.victim}) - 0.6*b.regard[p.target]
	return armed*attack + (1-armed)*handedOver
}

// allied reports whether two seats seem to be on one side.
func (b *bot) allied(one, other engine.Seat) bool { return b.regard[one]*b.regard[other] > friendly }

// turnWorth is what a seat loses with its Action phase.
func (b *bot) turnWorth(seat engine.Seat) float64 {
	p := b.player(seat)
	return 1.8 + 0.5*float64(min(max(p.HandCount+2-p.Health, 0), 5))
}

func (b *bot) acediaEffect(p play) float64 { return -0.75 * b.regard[p.target] * b.turnWorth(p.target) }

func (b *bot) lightningEffect(p play) float64 { return 0.12 * b.harm(engine.NoSeat, p.target, 3) }

// loss is what a seat loses with one of its face-up cards, or with a hand card for NoCard. A delayed trick is a relief.
func (b *bot) loss(seat engine.Seat, card sgs.Card) float64 {
	p, t := b.player(seat), &b.traits[seat]
	if card == sgs.NoCard {
		return 1 + when(p.HandCount <= 2, 0.15) + when(p.Health <= 1, 0.3) - when(p.HandCount == 1, t.lastCard)
	}
	for _, d := range p.Pending {
		if d.Card == card {
			return -when(d.Kind == sgs.Acedia, 0.75*b.turnWorth(seat)) - 0.1
		}
	}
	threatens := card.Kind().Class() == sgs.Weapon && p.HandCount > 2
	return cardLore[card.Kind()].worth + when(threatens, 0.2) + when(threatens && card.Kind() == sgs.Crossbow, 0.6) - t.shedding
}

// pickEffect is that of Dismantle or Steal, whose user picks what suits them.
func (b *bot) pickEffect(p play) float64 {
	target := b.player(p.target)
	cards := target.Worn()
	for _, d := range target.Pending {
		cards = cards.With(d.Card)
	}
	sign := 1.0
	if p.user == b.me && !b.foe(p.target) || b.allied(p.user, p.target) && target.Awaits(sgs.Acedia) {
		sign = -1
	}
	_, most := bestCard(cards, func(c sgs.Card) float64 { return sign * b.loss(p.target, c) })
	if target.HandCount > 0 {
		most = max(most, sign*b.loss(p.target, sgs.NoCard))
	}
	if most == never {
		return 0
	}
	return -b.regard[p.target]*sign*most + when(p.kind == sgs.Steal, min(max(b.regard[p.user], -1), 1))
}
