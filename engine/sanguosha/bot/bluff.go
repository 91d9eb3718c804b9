package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// This file plays Bluff, and plays against it.

// lies are the kinds that a bot will name falsely in its Action phase.
var lies = []sgs.Kind{sgs.Attack, sgs.Peach, sgs.DrawTwo, sgs.Dismantle, sgs.Steal, sgs.Duel, sgs.Barbarians, sgs.RainingArrows}

// lieOdds is how often the table supposes that a seat's face-down card is false. Every card is shown in the end.
func (b *bot) lieOdds(seat engine.Seat) float64 {
	lies, truths := float64(b.memory.lies[seat]), float64(b.memory.truths[seat])
	return (lies + 1) / (lies + truths + 2.5)
}

// doubt is the chance that somebody challenges the bot's next face-down card.
func (b *bot) doubt() float64 {
	believed := 1.0
	for seat := range (b.others() &^ b.friends()).All() {
		if b.player(seat).Health > 1 {
			believed *= 1 - b.lieOdds(b.me)*(0.2+when(b.foe(seat), 0.7))
		}
	}
	return 1 - believed
}

// planBluff names a card that the bot does not hold.
func (b *bot) planBluff(engine.Seat) move {
	best, doubt := noMove, b.doubt()
	for _, kind := range lies {
		cards, cost := b.pay(b.self.Hand.Minus(kind.WithVariants()).Minus(sgs.Peach.Cards()), 1)
		if kind == sgs.Attack && !b.mayAttack() || kind == sgs.Peach && !b.self.Wounded() || cards.Empty() {
			continue
		}
		m := b.planCard(kind, cards)
		if m.gain = (1-doubt)*m.gain - doubt - max(cost, b.forgone(cards, kind)) - 0.2; m.gain > best.gain {
			best, best.named = m, kind
		}
	}
	return best
}

// feign returns a false answer to a demand, and what it costs: the card, and the risk that it fails and gives the others one.
func (b *bot) feign(kind sgs.Kind, worth func(sgs.Cards) float64) (move, float64) {
	cards, cost := b.pay(b.self.Hand.Minus(kind.WithVariants()).Minus(sgs.Peach.Cards()), 1)
	doubt := min(b.doubt(), 0.9)
	return move{kind: kind, named: kind, skill: bluff, cards: cards}, cost + 0.5 + doubt*(1+max(worth(cards), 0))
}

// disguise plays a true heart face down, since a challenge then costs only the challenger. It does not when no enemy
// could be tempted.
func (b *bot) disguise(p *engine.Prompt, pick answer) answer {
	if len(pick) != 1 || !offers(p, engine.OptionID(bluff.Name)) || b.foes() == 0 {
		return pick
	}
	card := sgs.CardOf(pick[0])
	if class := card.Kind().Class(); card == sgs.NoCard || card.Suit() != sgs.Heart || class != sgs.Basic && class != sgs.InstantTrick {
		return pick
	}
	b.plan.kind, b.plan.named, b.plan.skill = card.Kind().Base(), card.Kind(), bluff
	return answer{engine.OptionID(bluff.Name)}
}

// stepName keeps to the plan. A bot that has none names what would serve it best, and sooner a card that it holds.
func (b *bot) stepName(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 {
		kind := sgs.KindNamed(string(o.ID))
		return when(kind == b.plan.named, 100) + when(!b.self.Hand.Within(kind.Cards()).Empty(), 10) + cardLore[kind].worth
	})
}

// challenge weighs a card and a foiled move against a point of health. Players differ in how suspicious they are.
func (b *bot) challenge(p *engine.Prompt) answer {
	source, kind := p.Text.Seat("source"), sgs.KindIn(p.Text)
	if !b.foe(source) || b.self.Health <= 1+int(when(b.leads(b.me), 1)) {
		return answer{sgs.OptionPass}
	}
	stake, odds := -b.regard[source]*cardLore[kind].worth, b.lieOdds(source)*(0.5+b.chance.Float64())
	if dying := b.view.Dying(); dying == source {
		stake, odds = -b.regard[source]*lifeWorth[1], odds+0.2
	} else if kind == sgs.Peach {
		odds *= 0.6 // a true one is nearly always a heart, and so is gladly played face down
	}
	if known := b.player(source); b.remembers && known.Hand.Len() == known.HandCount && known.Hand.Within(kind.Cards()).Empty() {
		odds = 1
	}
	odds = min(odds, 1)
	return b.agree(move{gain: odds*(1+0.6*stake) - (1-odds)*b.regard[b.me]*b.life(b.me, b.self.Health)})
}

func (b *bot) readExposure(seat engine.Seat, m engine.Msg) {
	if m.Flag("true") {
		b.memory.truths[seat]++
	} else {
		b.memory.lies[seat]++
	}
	for challenger := range m.Seats("challengers").All() {
		b.deed(challenger, seat, -0.5)
	}
}
