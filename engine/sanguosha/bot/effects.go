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

// volleyEffect is that of Barbarians or Raining Arrows.
func (b *bot) volleyEffect(p play) float64 {
	answer, t := cardLore[p.kind].answer, &b.traits[p.target]
	switch {
	case p.kind == sgs.Barbarians && t.has(tribal):
		return t.loots * b.regard[p.target]
	case t.has(vined) || !b.open(p):
		return 0
	}
	exposed, holds := 1-when(answer == sgs.Dodge, b.luck(p.target, true)), b.holds(p.target, answer, 1)
	return exposed*((1-holds)*b.harm(p.user, p.target, 1)-holds*b.regard[p.target]*(0.8*cardLore[answer].worth-t.perLoss)) +
		when(answer == sgs.Dodge, (1-exposed*(1-holds))*b.riposte(p.target))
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
		effect += lasts[1-side] * ((lasts[side]-goesOn)*b.damage(seat, hit{source: rival, amount: amount}) - goesOn*b.regard[seat]*0.6*float64(each))
		lasts[side] = goesOn
		if goesOn == 0 {
			break
		}
	}
	return effect + when(b.traits[p.target].has(ardent), b.regard[p.target])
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

// burden is what a delayed trick can be expected to cost a seat.
func (b *bot) burden(seat engine.Seat, kind sgs.Kind) float64 {
	odds := 0.75 - when(b.traits[seat].has(slips), 0.35)
	switch kind {
	case sgs.Acedia:
		return odds * b.turnWorth(seat)
	case sgs.SupplyShortage:
		return odds * (2.3 + when(b.player(seat).HandCount <= 1, 0.5))
	}
	return 0
}

// burdened reports whether a seat would be glad to lose a delayed trick.
func (b *bot) burdened(seat engine.Seat) bool {
	p := b.player(seat)
	return p.Awaits(sgs.Acedia) || p.Awaits(sgs.SupplyShortage)
}

func (b *bot) delayEffect(p play) float64 { return -b.regard[p.target] * b.burden(p.target, p.kind) }

var lightning = hit{amount: 3, nature: sgs.Thunder}

func (b *bot) lightningEffect(p play) float64 { return 0.12 * b.damage(p.target, lightning) }

// relief is the health that a seat gets back with the loss of a piece of equipment.
func (b *bot) relief(seat engine.Seat, card sgs.Card) float64 {
	p := b.player(seat)
	return when(card.Kind() == sgs.SilverLion && p.Wounded(), b.life(seat, p.Health+1))
}

// loss is what a seat loses with one of its face-up cards, or with a hand card for NoCard. A delayed trick is a relief.
func (b *bot) loss(seat engine.Seat, card sgs.Card) float64 {
	p, t := b.player(seat), &b.traits[seat]
	if card == sgs.NoCard {
		return 1 + when(p.HandCount <= 2, 0.15) + when(p.Health <= 1, 0.3) - when(p.HandCount == 1, t.lastCard) - t.perLoss
	}
	for _, d := range p.Pending {
		if d.Card == card {
			return -b.burden(seat, d.Kind) - 0.1
		}
	}
	if card.Kind() == sgs.VineArmour && b.view.Turn() == b.me && b.hasFire() {
		return 0.2
	}
	threatens := card.Kind().Class() == sgs.Weapon && p.HandCount > 2
	return cardLore[card.Kind()].worth + when(threatens, 0.2) + when(threatens && card.Kind() == sgs.Crossbow, 0.6) -
		t.shedding - t.perLoss - b.relief(seat, card)
}

// faceUp returns a seat's equipment and delayed tricks.
func (b *bot) faceUp(seat engine.Seat) sgs.Cards {
	cards := b.player(seat).Worn()
	for _, d := range b.player(seat).Pending {
		cards = cards.With(d.Card)
	}
	return cards
}

// pickEffect is that of Dismantle or Steal, whose user picks what suits them.
func (b *bot) pickEffect(p play) float64 {
	target, cards := b.player(p.target), b.faceUp(p.target)
	sign := 1.0
	if p.user == b.me && !b.foe(p.target) || b.regard[p.user]*b.care(p.target) > -plainly && p.user != b.me && b.burdened(p.target) {
		sign = -1
	}
	_, most := bestCard(cards, func(c sgs.Card) float64 { return sign * b.loss(p.target, c) })
	if target.HandCount > 0 {
		most = max(most, sign*b.loss(p.target, sgs.NoCard))
	}
	if most == never {
		return 0
	}
	return -b.regard[p.target]*sign*most + when(p.kind == sgs.Steal, b.care(p.user))
}
