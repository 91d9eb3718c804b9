package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

var (
	adapt    = skillNamed("adapt")
	farming  = skillNamed("farming")
	taunt    = skillNamed("taunt")
	dominion = skillNamed("dominion")
)

func init() {
	learn(map[*sgs.Skill]*skillFacts{
		adapt:                      {traits: traits{flags: slips}, skip: (*bot).planAdapt},
		farming:                    {traits: traits{perLoss: 0.4}, stake: 0.8},
		skillNamed("breakthrough"): {},
		skillNamed("ambush"): {
			makes: []sgs.Kind{sgs.Steal}, takes: 1, purse: func(b *bot) sgs.Cards { return b.self.Pile }, stage: stripping,
		},
		taunt:                        {favour: -0.8, stage: stripping, plan: (*bot).planTaunt},
		skillNamed("succession"):     {choose: (*bot).chooseSuccession},
		skillNamed("comfort"):        {traits: traits{flags: comforted}},
		skillNamed("delegate"):       {favour: 1.2, skip: (*bot).planIdling, plan: (*bot).planDelegate},
		skillNamed("seeming-fool"):   {},
		skillNamed("ardour"):         {traits: traits{flags: ardent}},
		skillNamed("fathers-spirit"): {},
		dominion:                     {stage: spending, plan: (*bot).planDominion, stakes: (*bot).dominionStakes, choose: (*bot).chooseDominion},
		skillNamed("counsel"):        {favour: 0.9, stage: sharing, plan: (*bot).planCounsel},
		skillNamed("stewardship"):    {},
		skillNamed("shapeshift"):     {},
		skillNamed("new-life"):       {traits: traits{solace: 0.3}},
		skillNamed("lament"):         {favour: 0.7, plan: (*bot).planLament},
		skillNamed("heartbreak"):     {traits: traits{curse: 3}},
	})
}

// planAdapt pays a card to skip a phase that would go badly, or for what the skill gives in its place.
func (b *bot) planAdapt(phase sgs.Phase) move {
	cards, cost := b.pay(b.self.Hand, 1)
	m := move{gain: -cost, cards: cards}
	switch phase {
	case sgs.PhaseJudgement:
		for _, d := range b.self.Pending {
			m.gain += 2 * b.burden(b.me, d.Kind)
		}
	case sgs.PhaseDraw:
		raid := b.planRaid(engine.NoSeat)
		m.gain += raid.gain - b.forgone(cards, sgs.NoKind)/2 - when(raid.targets.Len() < 2, 2) // one card would only replace the one paid
	case sgs.PhaseAction:
		_, gain := bestSeat(b.view.Living(), b.bestTransfer)
		m.gain += gain - b.actionWorth(cards)
	case sgs.PhaseDiscard:
		m.gain += b.total(b.cheapest(b.self.Hand, b.overflow())) - 0.01
	}
	return m
}

func (b *bot) chooseRaided(p *engine.Prompt) answer {
	victims := b.planRaid(engine.NoSeat).targets
	return top(p, p.Max, func(o *engine.Option) float64 { return when(victims.Has(o.Seat), 10) - b.regard[o.Seat] })[:max(victims.Len(), 1)]
}

// countsAs returns the trick that a seat's face-up card stands for, or else its own kind.
func (b *bot) countsAs(seat engine.Seat, card sgs.Card) sgs.Kind {
	for _, d := range b.player(seat).Pending {
		if d.Card == card {
			return d.Kind
		}
	}
	return card.Kind()
}

// receiving is what it is worth to the bot that a seat is given a piece of equipment or a delayed trick.
func (b *bot) receiving(seat engine.Seat, kind sgs.Kind) float64 {
	if kind.Class().Equipment() {
		return min(b.regard[seat], 1.2) * cardLore[kind].worth
	}
	return b.delayEffect(play{kind: kind, target: seat})
}

// transfer finds the best place for one of a seat's face-up cards.
func (b *bot) transfer(from engine.Seat, card sgs.Card) move {
	kind := b.countsAs(from, card)
	to, gain := bestSeat(b.view.Living().Without(from), func(seat engine.Seat) float64 {
		class := kind.Class()
		if class.Equipment() && b.player(seat).Equipment[class] != sgs.NoCard ||
			!class.Equipment() && !b.open(play{kind: kind, cards: sgs.CardsOf(card), target: seat}) {
			return never
		}
		return b.receiving(seat, kind)
	})
	return move{gain: gain - b.regard[from]*b.loss(from, card), targets: engine.SeatsOf(to)}
}

func (b *bot) bestTransfer(from engine.Seat) float64 {
	_, gain := bestCard(b.faceUp(from), func(c sgs.Card) float64 { return b.transfer(from, c).gain })
	return gain
}

func (b *bot) moveFrom(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 {
		if o.Seat == engine.NoSeat {
			return 0
		}
		return b.bestTransfer(o.Seat)
	})
}

func (b *bot) moveTo(p *engine.Prompt) answer {
	card := sgs.CardsIn(p.Text).First()
	from := seatsWhere(b.view.Living(), func(seat engine.Seat) bool { return b.faceUp(seat).Has(card) }).First()
	return top(p, 1, func(o *engine.Option) float64 { return b.receiving(o.Seat, b.countsAs(from, card)) })
}

// readTransfer reads Adapt. Counsel, whose card comes from the hand, has been read as a skill.
func (b *bot) readTransfer(seat engine.Seat, m engine.Msg) {
	if b.memory.last.skill == adapt {
		favour := when(sgs.KindIn(m).Class().Equipment(), 1.6) - 0.8
		b.deed(seat, m.Seat("to"), favour)
		b.deed(seat, m.Seat("from"), -favour)
	}
}

// nearWithoutAField reports whether a seat would still be at distance 1 once a field is spent.
func (b *bot) nearWithoutAField(seat engine.Seat) bool {
	steps := 1
	for next := range b.others().From(b.me) {
		if next == seat {
			break
		}
		steps++
	}
	horses := when(b.player(seat).Equipment[sgs.PlusHorse] != sgs.NoCard, 1) - when(b.self.Equipment[sgs.MinusHorse] != sgs.NoCard, 1)
	return min(steps, b.view.Living().Len()-steps)+int(horses) <= b.self.Pile.Len()
}

// planTaunt picks an enemy who is unlikely to have an Attack, or whose Attack the bot need not fear.
func (b *bot) planTaunt(engine.Seat) move {
	target, gain := bestSeat(b.foes(), func(seat engine.Seat) float64 {
		if p := b.player(seat); !b.view.InRange(seat, b.me) || p.HandCount+p.Worn().Len() == 0 {
			return never
		}
		armed := b.holds(seat, sgs.Attack, 1)
		return (1-armed)*-b.regard[seat]*1.2 + armed*(b.strikeEffect(play{kind: sgs.Attack, user: seat, target: b.me})-0.8*b.regard[seat])
	})
	return move{gain: gain, targets: engine.SeatsOf(target)}
}

func (b *bot) chooseSuccession(engine.Seat) engine.OptionID {
	if b.self.Health <= 1 {
		return sgs.OptionRecover
	}
	return sgs.OptionDraw
}

// basics returns the hand cards that the bot would give up to Comfort.
func (b *bot) basics() sgs.Cards {
	return cardsWhere(b.self.Hand, func(c sgs.Card) bool { return c.Kind().Class() == sgs.Basic && c.Kind() != sgs.Peach })
}

func (b *bot) answerComfort(p *engine.Prompt) answer {
	cards, cost := b.pay(b.basics(), 1)
	return b.agree(move{gain: b.strikeEffect(b.resolving(p.Text.Seat("source"))) - 0.8*cost, skill: sgs.SkillIn(p.Text), cards: cards})
}

// planDelegate gives a turn to the friend who can do most with it.
func (b *bot) planDelegate(engine.Seat) move {
	target, gain := bestSeat(b.friends(), func(seat engine.Seat) float64 {
		return min(b.regard[seat], 1.2) * (2.8 + 0.2*float64(min(b.player(seat).HandCount, 5)))
	})
	cards, cost := b.pay(b.self.Hand, 1)
	return move{gain: gain - cost, cards: cards, targets: engine.SeatsOf(target)}
}

// planIdling skips the Action phase when a friend's extra turn is worth more.
func (b *bot) planIdling(sgs.Phase) move {
	return move{gain: b.planDelegate(engine.NoSeat).gain - 0.5 - b.actionWorth(sgs.Cards{})}
}

// planDominion is a way to hand the Ruler a card, or for his enemy to trade a high card for one of his.
func (b *bot) planDominion(engine.Seat) move {
	return b.pickFight(dominion, (b.friends()|b.foes())&engine.SeatsOf(b.memory.crown))
}

func (b *bot) dominionStakes(lord engine.Seat, _ sgs.Card) (win, loss float64) {
	return 0, b.regard[lord]*b.loss(lord, sgs.NoCard) + b.need(lord) // he gets his own card back, and the bot's
}

func (b *bot) chooseDominion(challenger engine.Seat) engine.OptionID {
	if b.foe(challenger) {
		return sgs.OptionRefuse
	}
	return sgs.OptionAccept
}

// planCounsel arms others with what the bot does not need for its own defence, and draws for it.
func (b *bot) planCounsel(engine.Seat) move {
	best := noMove
	for card := range b.self.Hand.All() {
		kind := card.Kind()
		class := kind.Class()
		if !class.Equipment() {
			continue
		}
		bare := seatsWhere(b.others()&^b.foes(), func(seat engine.Seat) bool { return b.player(seat).Equipment[class] == sgs.NoCard })
		target, gain := bestSeat(bare, func(seat engine.Seat) float64 { return b.receiving(seat, kind) })
		forgone := b.costs[card]
		if b.self.Equipment[class] == sgs.NoCard {
			forgone = b.gearWorth(kind) + when(class == sgs.Armour || class == sgs.PlusHorse, 0.8)
		}
		gain += 1 - forgone
		if gain > best.gain {
			best = move{gain: gain, cards: sgs.CardsOf(card), targets: engine.SeatsOf(target)}
		}
	}
	return best
}

// returnCard gives a friend the best of the discards. Anybody else gets the worst, if the rest make up for it.
func (b *bot) returnCard(p *engine.Prompt) answer {
	cards, regard := cardsOffered(p), min(max(b.regard[p.Text.Seat("target")], -1.2), 1.2)
	all := 0.0
	for card := range cards.All() {
		all += 0.8 * b.want(card)
	}
	return top(p, 1, func(o *engine.Option) float64 {
		card := sgs.CardOf(o.ID)
		if card == sgs.NoCard {
			return 0.1
		}
		return regard*cardLore[card.Kind()].keep + all - 0.8*b.want(card)
	})
}

// planLament pays a card for one of four effects: two that help the victim, and two that hurt the attacker.
func (b *bot) planLament(victim engine.Seat) move {
	source := b.resolving(victim).user
	p := b.player(source)
	effects := b.heal(victim) + 2*b.regard[victim] - b.regard[source]*float64(min(p.HandCount+p.Worn().Len(), 2)) + b.flip(source)
	cards, cost := b.pay(b.own(), 1)
	return move{gain: when(!b.foe(victim), effects/4) - max(cost, 0.1), cards: cards}
}
