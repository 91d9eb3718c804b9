package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// This file follows an Attack from its odds to its damage, and damage through armour and along the chains.

// hit is damage on its way to a seat.
type hit struct {
	source   engine.Seat
	amount   int
	nature   sgs.Nature
	piercing bool
}

// ruin is what it costs to kill, by the chains or a volley, the leader whom the bot needs alive.
const ruin = 50

// taken is how much of a hit gets past a seat's armour.
func (b *bot) taken(seat engine.Seat, h hit) int {
	switch t := &b.traits[seat]; {
	case h.piercing:
	case t.has(capped):
		return 1
	case t.has(vined) && h.nature == sgs.Fire:
		return h.amount + 1
	}
	return h.amount
}

// damage is what it is worth to the bot that a hit lands on a seat.
func (b *bot) damage(seat engine.Seat, h hit) float64 {
	return b.harm(h.source, seat, b.taken(seat, h)) + b.spread(seat, h)
}

// spread is what the hit then does along the chains.
func (b *bot) spread(from engine.Seat, h hit) (worth float64) {
	if h.nature == sgs.Plain || !b.player(from).Chained {
		return 0
	}
	h.amount, h.piercing = b.taken(from, h), false
	for seat := range b.view.Living().Without(from).All() {
		if amount := b.taken(seat, h); b.player(seat).Chained {
			worth += b.harm(h.source, seat, amount) - when(b.lethal(seat, amount) && (seat == b.me || b.vital(seat)), ruin)
		}
	}
	return worth
}

// blow is the damage of a seat's Attack or Duel, before Wine and weapons.
func (b *bot) blow(user engine.Seat) int {
	if user == b.view.Turn() && b.view.Invoked(sgs.BareChest) {
		return 2
	}
	return 1
}

// primed reports whether the bot has paid for a heavier blow, which lasts only this turn.
func (b *bot) primed() bool { return b.blow(b.me) > 1 || b.view.Turn() == b.me && b.view.Drunk() }

// hitOf returns the damage that an Attack would deal.
func (b *bot) hitOf(p play) hit {
	t := &b.traits[p.user]
	extra := when(p.wine, 1) + when(t.has(cleaves) && b.player(p.target).HandCount == 0, 1)
	return hit{source: p.user, amount: b.blow(p.user) + int(extra), nature: p.nature, piercing: t.has(piercing)}
}

// wound is what it is worth to the bot that an Attack hits.
func (b *bot) wound(p play) float64 { return b.damage(p.target, b.hitOf(p)) }

// attackWith returns the Attack that the bot would make of some cards.
func (b *bot) attackWith(cards sgs.Cards) play {
	p := play{kind: sgs.Attack, cards: cards, user: b.me, wine: b.view.Turn() == b.me && b.view.Drunk()}
	if cards.Len() == 1 {
		p.nature = cards.First().Kind().Nature()
	}
	return p
}

// inReach returns the seats that the bot's Attacks can get to in its turn.
func (b *bot) inReach() engine.Seats {
	if b.memory.bout == won {
		return b.others()
	}
	return b.within(b.me, b.self.Range())
}

// mayAttack reports whether the bot has an Attack left in this turn, if it has the card.
func (b *bot) mayAttack() bool {
	return b.memory.bout != lost && (b.traits[b.me].has(tireless) || b.view.Attacks() <= int(when(b.memory.bout == won, 1)))
}

// luck is the chance that a seat meets a demand for a Dodge without a card of its own.
func (b *bot) luck(seat engine.Seat, armoured bool) float64 {
	armour := b.player(seat).Equipment[sgs.Armour]
	trigrams := armour.Kind() == sgs.EightTrigrams || armour == sgs.NoCard && b.traits[seat].has(formed)
	return 1 - (1-when(armoured && trigrams, 0.5))*(1-b.traits[seat].evades)
}

// attackOdds returns the chances that an Attack hits, and that it costs its target a Dodge.
func (b *bot) attackOdds(p play) (hits, drains float64) {
	if b.blocked(p) {
		return 0, 0
	}
	user, target, attacker := b.player(p.user), b.player(p.target), &b.traits[p.user]
	if attacker.has(sniper) && p.user == b.view.Turn() && (target.HandCount >= user.Health || target.HandCount <= user.Range()) {
		return 1, 0
	}
	dodges := 1 + attacker.demands
	if attacker.has(lustful) && target.Female() || b.traits[p.target].has(lustful) && user.Female() {
		dodges = 2
	}
	luck := b.luck(p.target, !attacker.has(piercing)) / float64(dodges)
	drains = (1 - attacker.forces) * (1 - luck) * b.holds(p.target, sgs.Dodge, dodges)
	return 1 - (1-attacker.forces)*luck - drains, drains
}

// blocked reports whether armour makes an Attack do nothing.
func (b *bot) blocked(p play) bool {
	t := &b.traits[p.target]
	return !b.traits[p.user].has(piercing) && (t.has(blocksBlack) && b.black(p) || t.has(vined) && p.nature == sgs.Plain)
}

// attackEffect allows for a target who would sooner pay a card to turn the Attack on one of the bot's friends.
func (b *bot) attackEffect(p play) float64 {
	effect, target := b.aimedEffect(p), b.player(p.target)
	if !b.focuses || !b.traits[p.target].has(deflects) || !b.foe(p.target) || target.HandCount+target.Worn().Len() == 0 {
		return effect
	}
	for seat := range (b.within(p.target, target.Range()).Without(p.user) &^ b.foes()).All() {
		effect = min(effect, b.aimedEffect(p.on(seat))-b.regard[p.target])
	}
	return effect
}

// aimedEffect allows for what is settled before a Dodge is asked for: the Fan's fire, and the price of Comfort.
func (b *bot) aimedEffect(p play) float64 {
	effect := b.strikeEffect(p)
	if p.nature == sgs.Plain && b.traits[p.user].has(fans) {
		p.nature = sgs.Fire
		if lit := b.strikeEffect(p); (lit-effect)*b.regard[p.user] > 0 {
			effect = lit
		}
	}
	switch t := &b.traits[p.target]; {
	case t.has(comforted) && p.user == b.me:
		_, cost := b.pay(b.basics().Minus(p.cards).Minus(p.after), 1)
		return min(effect, max(effect-cost, 0))
	case t.has(comforted):
		return effect / 2
	case t.has(ardent) && !p.cards.Empty() && !b.black(p):
		return effect + 0.7*b.regard[p.target]
	}
	return effect
}

func (b *bot) strikeEffect(p play) float64 {
	if b.blocked(p) {
		return 0
	}
	hits, drains := b.attackOdds(p)
	dodge := cardLore[sgs.Dodge].worth - b.traits[p.target].perLoss
	return hits*b.wound(p) - drains*b.regard[p.target]*dodge + (1-hits)*b.riposte(p.target)
}

// riposte is what it is worth to the bot that a seat gets to use a Dodge.
func (b *bot) riposte(seat engine.Seat) float64 {
	return when(b.focuses, b.traits[seat].riposte*b.care(seat))
}
