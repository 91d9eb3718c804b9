package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// pick takes what an enemy would miss most, or what a friend is best rid of.
func (b *bot) pick(p *engine.Prompt) answer {
	target, cause := p.Text.Seat("target"), p.Text.Term("cause")
	if cause == adapt.ID() {
		return top(p, 1, func(o *engine.Option) float64 { return b.transfer(target, sgs.CardOf(o.ID)).gain })
	}
	keeps := cause == sgs.Steal.ID() || cause == sgs.Feedback.ID() || cause == flyingBlade.ID()
	malice := 1 - when(b.regard[target] > friendly/2, 2)
	return top(p, 1, func(o *engine.Option) float64 {
		card, prize := sgs.CardOf(o.ID), 1.0
		if card != sgs.NoCard {
			prize = b.want(card)
		}
		return malice*b.loss(target, card) + when(keeps, 0.5*prize)
	})
}

func (b *bot) discard(p *engine.Prompt) answer { return cardIDs(b.cheapest(cardsOffered(p), p.Min)) }

func (b *bot) harvest(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 { return b.want(sgs.CardOf(o.ID)) })
}

// nameSuit goes by the cards seen in that hand, and otherwise leans to the red ones that players keep.
func (b *bot) nameSuit(p *engine.Prompt) answer {
	seen := b.player(p.Text.Seat("source")).Hand
	return top(p, 1, func(o *engine.Option) float64 {
		suited := cardsWhere(seen, func(c sgs.Card) bool { return c.Suit().Name() == string(o.ID) })
		return float64(suited.Len()) + when(string(o.ID) == sgs.Diamond.Name(), 0.3) + 0.6*b.chance.Float64()
	})
}

// bequeath gives a card of Legacy to a friend who needs it more than the bot does.
func (b *bot) bequeath(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 {
		return when(b.friend(o.Seat), b.need(o.Seat)+when(o.Seat == b.me, 0.1+when(b.self.Health <= 1, 0.2)))
	})
}

// gaze stacks the pile for the bot's own judgements and draw, and then for the next player's.
// It stops where an unseen card would serve better, and the rest go to the bottom.
func (b *bot) gaze(p *engine.Prompt) (stack answer) {
	left := cardsOffered(p)
	place := func(score func(sgs.Card) float64) bool {
		card, worth := bestCard(left, score)
		if worth < 0 {
			return false
		}
		stack, left = append(stack, card.OptionID()), left.Without(card)
		return true
	}
	for _, seat := range []engine.Seat{b.me, b.view.Living().After(b.me)} {
		pending, wishesWell := b.player(seat).Pending, !b.foe(seat)
		for i := len(pending) - 1; i >= 0; i-- {
			j := sgs.Judgement{Trick: pending[i].Kind}
			if !place(func(c sgs.Card) float64 { return when(j.Lucky(c) == wishesWell, 10) - b.want(c) }) {
				return stack
			}
		}
		for range 2 {
			if !place(func(c sgs.Card) float64 {
				if seat == b.me {
					return b.want(c) - 0.9
				}
				return b.regard[seat] * (cardLore[c.Kind()].worth - 1)
			}) {
				return stack
			}
		}
	}
	return stack
}
