package bot

import (
	"slices"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

var (
	driveTheTiger = skillNamed("drive-the-tiger")
	nirvana       = skillNamed("nirvana")
	righteousness = skillNamed("righteousness")
	twinHeroes    = skillNamed("twin-heroes")
)

func init() {
	learn(map[*sgs.Skill]*skillFacts{
		skillNamed("assault"):  {favour: -1.2, stage: delaying, plan: (*bot).planAssault},
		driveTheTiger:          {favour: -0.6, stage: spending, plan: (*bot).planTiger, stakes: (*bot).tigerStakes},
		skillNamed("devotion"): {traits: traits{solace: 1.5}, favour: 1.1, plan: (*bot).planDevotion},
		skillNamed("shackle"):  {makes: []sgs.Kind{sgs.IronChain}, takes: 1, stage: converting},
		nirvana: {
			spares: func(p *sgs.Player) int { return int(when(!slices.Contains(p.Spent, nirvana), 2)) }, plan: (*bot).planNirvana,
		},
		skillNamed("formation"): {traits: traits{flags: formed}, makes: []sgs.Kind{sgs.Dodge}, stake: 1.8},
		skillNamed("fire-plan"): {makes: []sgs.Kind{sgs.Arson}, takes: 1, stage: sweeping},
		skillNamed("see-through"): {
			traits: traits{prizes: printed(sgs.Spade).Plus(printed(sgs.Club))}, makes: []sgs.Kind{sgs.Negate}, takes: 1,
		},
		righteousness:           {favour: -0.6, stage: sweeping, plan: (*bot).planRighteousness, stakes: (*bot).righteousStakes},
		skillNamed("onslaught"): {traits: traits{forces: 0.15}, favour: -0.5, plan: (*bot).planStrip},
		twinHeroes:              {takes: 1, purse: (*bot).otherColour, stage: sweeping, plan: (*bot).planTwinHeroes},
		skillNamed("volley"):    {makes: []sgs.Kind{sgs.RainingArrows}, takes: 2, suited: true, stage: sweeping},
		skillNamed("bloodline"): {},
	})
}

// planAssault pays with a weapon, or with health that the bot can spare.
func (b *bot) planAssault(engine.Seat) move {
	best := noMove
	try := func(cards sgs.Cards, cost float64, reach int) {
		target, gain := bestSeat(b.foes()&b.within(b.me, reach), func(seat engine.Seat) float64 { return b.harm(b.me, seat, 1) })
		if gain-cost > best.gain {
			best = move{gain: gain - cost, cards: cards, targets: engine.SeatsOf(target)}
		}
	}
	for card := range b.own().All() {
		if cards := sgs.CardsOf(card); card == b.self.Equipment[sgs.Weapon] {
			try(cards, b.cost(cards), 1)
		} else if card.Kind().Class() == sgs.Weapon {
			try(cards, b.cost(cards), b.self.Range())
		}
	}
	if b.self.Health > 1 {
		try(sgs.Cards{}, b.regard[b.me]*b.life(b.me, b.self.Health), b.self.Range())
	}
	return best
}

func (b *bot) planTiger(engine.Seat) move {
	if b.self.Health <= 1 {
		return noMove
	}
	return b.pickFight(driveTheTiger, seatsWhere(b.foes(), func(seat engine.Seat) bool { return b.player(seat).Health > b.self.Health }))
}

func (b *bot) tigerStakes(tiger engine.Seat, _ sgs.Card) (win, loss float64) {
	loss = 0.7*max(b.planDevotion(b.me).gain, 0) - b.regard[b.me]*b.life(b.me, b.self.Health)
	prey := b.within(tiger, b.player(tiger).Range())
	_, win = bestSeat(prey.Without(b.me), func(seat engine.Seat) float64 { return b.harm(tiger, seat, 1) })
	if prey == 0 {
		win = 0
	} else if prey.Has(b.me) {
		win = max(win, loss)
	}
	return win, loss
}

func (b *bot) choosePrey(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 { return b.harm(p.Text.Seat("source"), o.Seat, 1) })
}

// planDevotion fills the emptiest hand of the bot's side.
func (b *bot) planDevotion(engine.Seat) move {
	target, gain := bestSeat(b.friends().With(b.me), func(seat engine.Seat) float64 {
		p := b.player(seat)
		return min(b.regard[seat], 1.2) * float64(min(p.MaxHealth, 5)-p.HandCount)
	})
	return move{gain: gain, targets: engine.SeatsOf(target)}
}

// planNirvana is kept for later while the hand can do the saving.
func (b *bot) planNirvana(engine.Seat) move {
	return move{gain: float64(1 - b.self.Health - b.held(sgs.Peach).Len() - b.held(sgs.Wine).Len())}
}

func (b *bot) planRighteousness(engine.Seat) move { return b.pickFight(righteousness, b.foes()) }

// righteousStakes sets two Attacks on two enemies anywhere against the one Attack that a loss would forbid.
func (b *bot) righteousStakes(_ engine.Seat, spent sgs.Card) (win, loss float64) {
	attacks := b.held(sgs.Attack).Without(spent)
	attack := b.attackWith(sgs.CardsOf(attacks.First()))
	first := b.aim(attack, b.foes())
	both := max(first.gain, 0) + max(b.aim(attack, b.foes()&^first.targets).gain, 0)
	usual := when(b.view.Attacks() == 0 && !b.held(sgs.Attack).Empty(), max(b.planAttack(attack).gain, 0))
	return both*float64(min(attacks.Len(), max(2-b.view.Attacks(), 0))) - usual, -usual
}

// planStrip discards a card of a seat that is no friend, unless that would do it good.
func (b *bot) planStrip(seat engine.Seat) move {
	p := b.player(seat)
	_, most := bestCard(p.Worn(), func(c sgs.Card) float64 { return b.loss(seat, c) })
	return move{gain: when(most > 0 || p.HandCount > 0, b.unlessFriend(seat).gain)}
}

// otherColour returns the hand cards that Twin Heroes can make into Duels in this turn.
func (b *bot) otherColour() sgs.Cards {
	return cardsWhere(b.self.Hand, func(c sgs.Card) bool { return c.Red() != b.memory.heroes.Red() })
}

// planTwinHeroes gives up a card of the draw when about half of the hand would make Duels that are worth fighting.
func (b *bot) planTwinHeroes(engine.Seat) move {
	if b.view.Phase() == sgs.PhaseAction {
		return b.planConversion(twinHeroes, sgs.Duel)
	}
	duels := min(float64(b.self.Hand.Minus(sgs.Peach.Cards()).Len())/2, 3)
	return move{gain: when(!b.memory.idle, duels*max(b.planCard(sgs.Duel, sgs.Cards{}).gain-0.6, 0)) - 1}
}
