package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

var (
	thunderbolt = skillNamed("thunderbolt")
	bluff       = skillNamed("bluff")
)

func init() {
	learn(map[*sgs.Skill]*skillFacts{
		skillNamed("godspeed"):   {traits: traits{flags: slips}, favour: -0.1, skip: (*bot).planGodspeed},
		skillNamed("entrench"):   {plan: (*bot).planEntrench},
		skillNamed("fierce-bow"): {traits: traits{flags: sniper}, plan: (*bot).unlessFriend},
		skillNamed("wild-bones"): {traits: traits{flags: drinksBlood}},
		skillNamed("fragrance"): {
			traits: traits{solace: 0.7, backlash: 0.4, prizes: printed(sgs.Heart).Plus(printed(sgs.Spade))}, favour: -0.5, plan: (*bot).planFragrance,
		},
		skillNamed("blush"):      {},
		skillNamed("unyielding"): {spares: func(p *sgs.Player) int { return max(2-p.Pile.Len()/3, 0) }},
		thunderbolt:              {traits: traits{riposte: 2.2}, favour: -1.1, plan: (*bot).planThunderbolt},
		skillNamed("ghost-path"): {traits: traits{flags: bendsFate, prizes: printed(sgs.Spade)}, plan: (*bot).planGhostPath},
		skillNamed("yellow-sky"): {stage: spending, plan: (*bot).planYellowSky},
		bluff:                    {traits: traits{evades: 0.2}, plan: (*bot).planBluff},
	})
}

func printed(suit sgs.Suit) sgs.Cards {
	return cardsWhere(everyCard, func(c sgs.Card) bool { return c.Suit() == suit })
}

// actionWorth is what the bot would lose with its Action phase, apart from some cards: the use of its hand, and the cards
// that it must then discard.
func (b *bot) actionWorth(without sgs.Cards) float64 {
	var worth, attack float64
	hand := b.self.Hand.Minus(without)
	for card := range hand.All() {
		if gain := max(b.planCard(card.Kind(), sgs.CardsOf(card)).gain, 0); card.Kind().Base() == sgs.Attack {
			attack = max(attack, gain)
		} else {
			worth += gain
		}
	}
	return 0.5*(worth+attack) + 0.5*b.total(b.cheapest(hand, b.overflow()-b.self.Hand.Within(without).Len()))
}

// planGodspeed gives up a phase for an Attack at any distance.
func (b *bot) planGodspeed(phase sgs.Phase) move {
	m := b.aim(b.attackWith(sgs.Cards{}), b.foes())
	if m.gain <= 0 {
		return noMove
	}
	if phase == sgs.PhaseJudgement {
		m.gain -= 2.1
		for _, d := range b.self.Pending {
			m.gain += b.burden(b.me, d.Kind)
		}
		return m
	}
	gear := cardsWhere(b.own(), func(c sgs.Card) bool { return c.Kind().Class().Equipment() })
	if b.traits[m.targets.First()].has(vined) {
		gear = gear.Without(b.self.Equipment[sgs.Weapon]) // only that gets the Attack through
	}
	cards, cost := b.pay(gear, 1)
	m.gain, m.cards = m.gain-cost-b.actionWorth(cards), cards
	return m
}

// planEntrench trades the next turn for three cards now, when the hand is too thin to last until then.
func (b *bot) planEntrench(engine.Seat) move {
	exposed := b.self.Health <= 2 && b.held(sgs.Dodge).Plus(b.held(sgs.Peach)).Empty()
	return move{gain: when(b.self.FaceDown || b.self.HandCount <= 1 || exposed, 1)}
}

// incoming returns the damage that is about to land on the bot, as far as the table shows it.
func (b *bot) incoming() hit {
	switch p := b.resolving(b.me); {
	case b.memory.last.skill == thunderbolt && b.memory.last.target == b.me:
		return hit{source: b.memory.last.user, amount: 2, nature: sgs.Thunder}
	case p.kind == sgs.Attack:
		return b.hitOf(p)
	case p.kind == sgs.Arson:
		return hit{source: p.user, amount: 1, nature: sgs.Fire}
	default:
		return hit{source: p.user, amount: 1}
	}
}

// planFragrance passes damage to an enemy who will draw little for it, or to a friend who can bear it and will draw much.
func (b *bot) planFragrance(engine.Seat) move {
	h := b.incoming()
	own := b.damage(b.me, h)
	h.piercing = false
	target, gain := bestSeat(b.others(), func(seat engine.Seat) float64 {
		p, amount := b.player(seat), b.taken(seat, h)
		if b.dear().Has(seat) && p.Health-amount < 2 {
			return never
		}
		draws := when(p.Health > amount, float64(p.MaxHealth-p.Health+amount))
		return b.damage(seat, h) + 0.8*b.regard[seat]*draws
	})
	cards, cost := b.pay(b.ofSuit(b.self.Hand, sgs.Heart), 1)
	return move{gain: gain - own - 0.7*cost + b.regard[b.me]*b.traits[b.me].solace, cards: cards, targets: engine.SeatsOf(target)}
}

// bolt is what it is worth to the bot that Thunderbolt strikes a seat.
func (b *bot) bolt(seat engine.Seat) float64 {
	return b.damage(seat, hit{source: b.memory.last.user, amount: 2, nature: sgs.Thunder})
}

func (b *bot) planThunderbolt(engine.Seat) move {
	target, gain := bestSeat(b.foes(), func(seat engine.Seat) float64 {
		blushes := b.player(seat).SuitOf(printed(sgs.Spade).First()) != sgs.Spade
		return when(!blushes, b.damage(seat, hit{source: b.me, amount: 2, nature: sgs.Thunder}))
	})
	return move{gain: gain, targets: engine.SeatsOf(target)}
}

// planGhostPath overturns a judgement, or leaves its result as it is and only trades up.
func (b *bot) planGhostPath(engine.Seat) move {
	j, _ := b.view.Judging()
	if cardLore[j.Trick].stake+loreOf(j.Skill).stake == 0 && j.Skill != thunderbolt {
		return noMove
	}
	overturning, prize := b.overturning(j), b.keep(j.Card, b.self.Hand)
	card, gain := bestCard(b.own(), func(c sgs.Card) float64 {
		overturns := j.Lucky(c) != j.Lucky(j.Card)
		if c.Red() || overturns && overturning <= 0 {
			return never
		}
		return when(overturns, overturning) + prize - b.costs[c] - 0.3
	})
	return move{gain: gain, cards: sgs.CardsOf(card)}
}

// planYellowSky sends the Ruler a Dodge, which is a weapon in his hands, or a Lightning.
func (b *bot) planYellowSky(engine.Seat) move {
	cards, cost := b.pay(b.held(sgs.Dodge).Plus(b.held(sgs.Lightning)), 1)
	lord := b.memory.crown
	return move{gain: when(b.friend(lord) && b.self.Role == sgs.Loyalist, 1.5*b.need(lord)) - max(cost, 0), cards: cards}
}
