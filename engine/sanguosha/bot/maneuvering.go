package bot

import (
	"math"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

func init() {
	learn(map[*sgs.Skill]*skillFacts{
		sgs.AncientBlade.Skill(): {traits: traits{flags: cleaves}},
		sgs.VermilionFan.Skill(): {traits: traits{flags: fans}, plan: (*bot).planFan},
		sgs.VineArmour.Skill():   {traits: traits{flags: vined}},
		sgs.SilverLion.Skill():   {traits: traits{flags: capped}},
	})
}

var suits = []sgs.Suit{sgs.Spade, sgs.Heart, sgs.Club, sgs.Diamond}

// ofSuit returns those of the cards that have a suit for the bot.
func (b *bot) ofSuit(among sgs.Cards, suit sgs.Suit) sgs.Cards {
	return cardsWhere(among, func(c sgs.Card) bool { return b.self.SuitOf(c) == suit })
}

// planWine drinks only before an Attack that the bot is about to make, and keeps it for itself at its last health.
func (b *bot) planWine(p play) move {
	best := noMove
	if !b.mayAttack() {
		return best
	}
	for card := range b.self.Hand.Within(b.traits[b.me].serves[sgs.Attack]).Minus(p.cards).Minus(sgs.Peach.Cards()).All() {
		attack := b.attackWith(sgs.CardsOf(card))
		attack.after = p.cards
		sober := b.planAttack(attack).gain
		attack.wine = true
		if sober > when(card.Kind().Base() != sgs.Attack, 1)*b.cost(attack.cards) {
			best.gain = max(best.gain, b.planAttack(attack).gain-sober)
		}
	}
	best.gain -= 0.2 + when(b.self.Health <= 1, 2)
	return best
}

// fuelOdds is the chance that the user of Arson has the suit that its target shows.
func (b *bot) fuelOdds(p play) float64 {
	if p.user != b.me {
		return 1 - math.Pow(0.75, float64(b.player(p.user).HandCount))
	}
	fuel, target := b.self.Hand.Minus(p.cards).Minus(sgs.Peach.Cards()), b.player(p.target)
	if p.target == b.me {
		return when(!fuel.Empty(), 1)
	}
	odds := 0.0
	for _, suit := range suits {
		odds += when(!b.ofSuit(fuel, suit).Empty(), 0.25)
	}
	for card := range target.Hand.All() {
		switch matched := !b.ofSuit(fuel, target.SuitOf(card)).Empty(); {
		case b.remembers && target.HandCount == 1:
			return when(matched, 1)
		case b.memory.shown.Has(card) && !matched:
			return 0 // it would only be shown again
		}
	}
	return odds
}

func (b *bot) arsonEffect(p play) float64 {
	burns := b.damage(p.target, hit{source: p.user, amount: 1, nature: sgs.Fire})
	return b.fuelOdds(p) * (burns - 0.7*b.care(p.user))
}

// planArson burns an enemy, or a chained bot itself when the enemies on its chain will suffer more.
func (b *bot) planArson(p play) move {
	among := seatsWhere(b.foes(), func(seat engine.Seat) bool { return b.player(seat).HandCount > 0 })
	if b.self.Chained && !b.self.Hand.Minus(p.cards).Empty() && b.self.Health > b.taken(b.me, hit{amount: 1, nature: sgs.Fire})+1 {
		among = among.With(b.me)
	}
	return b.aim(p, among)
}

// show picks a suit that an enemy is least likely to part with, and that a friend is known to hold.
func (b *bot) show(p *engine.Prompt) answer {
	source := p.Text.Seat("source")
	return top(p, 1, func(o *engine.Option) float64 {
		card := sgs.CardOf(o.ID)
		if source == b.me {
			return -b.costs[card]
		}
		suit := b.self.SuitOf(card)
		seen := cardsWhere(b.player(source).Hand, func(c sgs.Card) bool { return c.Suit() == suit })
		return when(suit == sgs.Heart, 0.4) - when(!seen.Empty(), 2) - 0.1*b.costs[card]
	})
}

func (b *bot) burn(p *engine.Prompt) answer {
	target, fire := p.Text.Seat("target"), hit{source: b.me, amount: 1, nature: sgs.Fire}
	fuel := cardsOffered(p)
	if !b.lethal(target, b.taken(target, fire)) {
		fuel = fuel.Minus(sgs.Peach.Cards())
	}
	if cards, cost := b.pay(fuel, 1); b.damage(target, fire) > 0.7*cost {
		return cardIDs(cards)
	}
	return answer{sgs.OptionPass}
}

// hasFire reports whether the bot could deal fire damage with what it holds.
func (b *bot) hasFire() bool {
	return !b.self.Hand.Within(sgs.FireAttack.Cards().Plus(sgs.Arson.Cards())).Empty() || b.traits[b.me].has(fans) && !b.held(sgs.Attack).Empty()
}

// fireRisk is what Vine Armour may cost the bot, for the chains that it is in and the Fans that it faces.
func (b *bot) fireRisk() float64 {
	fanned := seatsWhere(b.foes(), func(seat engine.Seat) bool { return b.traits[seat].has(fans) && b.view.InRange(seat, b.me) })
	return when(b.self.Chained, 0.6) + when(fanned != 0, 1.8)
}

func (b *bot) chained() engine.Seats {
	return seatsWhere(b.view.Living(), func(seat engine.Seat) bool { return b.player(seat).Chained })
}

// chainEffect counts a chain as a chance of damage, which is far likelier when the bot has the fire or thunder for it.
func (b *bot) chainEffect(p play) float64 {
	risk := 0.65 + when(b.traits[p.target].has(vined), 0.4)
	if p.user == b.me && (b.hasFire() || !b.self.Hand.Within(sgs.ThunderAttack.Cards()).Empty()) {
		risk += 0.5
	}
	return risk * b.regard[p.target] * (when(b.player(p.target).Chained, 2) - 1)
}

// planChain chains enemies and frees friends, or recasts the card when a new one is worth more.
// One chain alone carries nothing.
func (b *bot) planChain(p play) move {
	var m move
	among := seatsWhere(b.view.Living(), func(seat engine.Seat) bool {
		return b.foe(seat) && !b.player(seat).Chained || b.friend(seat) && b.player(seat).Chained
	})
	for range 2 {
		if next := b.aim(p, among&^m.targets); next.gain > 0 {
			m.gain, m.targets = m.gain+next.gain, m.targets|next.targets
		}
	}
	if alone := b.chained() == 0 && m.targets.Len() < 2; alone || m.targets == 0 || m.gain+b.traits[b.me].perTrick <= 1 {
		return move{gain: 1}
	}
	return m
}

func (b *bot) stepChain(p *engine.Prompt) answer {
	planned := b.resume(p).targets
	return top(p, planned.Len(), func(o *engine.Option) float64 { return when(planned.Has(o.Seat), 1) })
}

func (b *bot) planShortage(p play) move {
	t := &b.traits[b.me]
	if t.has(farReaching) {
		return b.planOnFoe(p)
	}
	return b.aim(p, b.foes()&b.within(b.me, 1+int(when(t.has(blockades), 1))))
}

// planFan sets the Attack on fire unless the chains would carry that to the wrong seats.
func (b *bot) planFan(engine.Seat) move {
	r, _ := b.view.Resolving()
	gain := 0.01
	for target := range r.Targets.All() {
		attack := b.resolving(target)
		gain -= b.strikeEffect(attack)
		attack.nature = sgs.Fire
		gain += b.strikeEffect(attack)
	}
	return move{gain: gain}
}
