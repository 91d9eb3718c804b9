package bot

import (
	"math"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// This file plays point fights, whichever skill calls for them.

// bout is how the current player's Righteousness has gone.
type bout uint8

const (
	unfought bout = iota
	won
	lost
)

// beats is the chance that a rank is higher than the card of a rival who plays to win.
func (b *bot) beats(rank int, rival engine.Seat) float64 {
	p := b.player(rival)
	if b.remembers && p.Hand.Len() == p.HandCount {
		return when(cardsWhere(p.Hand, func(c sgs.Card) bool { return c.Rank() >= rank }).Empty(), 1)
	}
	return math.Pow(float64(rank-1)/13, 0.3+0.7*float64(min(p.HandCount, 5)))
}

// bestFight finds the bot's best card against a rival. Outcomes gives what a win and a loss are worth once a card is gone.
func (b *bot) bestFight(rival engine.Seat, outcomes func(spent sgs.Card) (win, loss float64)) move {
	card, gain := bestCard(b.self.Hand, func(c sgs.Card) float64 {
		win, loss := outcomes(c)
		odds := b.beats(c.Rank(), rival)
		return odds*win + (1-odds)*loss - b.cost(sgs.CardsOf(c))
	})
	return move{gain: gain - b.regard[rival]*b.loss(rival, sgs.NoCard), cards: sgs.CardsOf(card), targets: engine.SeatsOf(rival)}
}

// pickFight finds the best of some rivals for a skill's point fight.
func (b *bot) pickFight(skill *sgs.Skill, among engine.Seats) move {
	best := noMove
	for rival := range among.All() {
		if m := b.challengeWith(skill, rival); b.player(rival).HandCount > 0 && m.gain > best.gain {
			best = m
		}
	}
	return best
}

// challengeWith plans a point fight that the bot begins.
func (b *bot) challengeWith(skill *sgs.Skill, rival engine.Seat) move {
	stakes := loreOf(skill).stakes
	return b.bestFight(rival, func(spent sgs.Card) (win, loss float64) {
		if stakes == nil {
			return 1, 0
		}
		return stakes(b, rival, spent)
	})
}

// fight chooses the card. One who is challenged plays high against an enemy, and throws the fight to a friend.
func (b *bot) fight(p *engine.Prompt) answer {
	skill, rival := sgs.SkillIn(p.Text), p.Text.Seat("target")
	if b.memory.last.user == b.me {
		return cardIDs(b.challengeWith(skill, rival).cards)
	}
	stake := -2.5 * b.regard[rival]
	if skill == dominion {
		stake = 3
	}
	return top(p, 1, func(o *engine.Option) float64 {
		card := sgs.CardOf(o.ID)
		return stake*math.Pow(float64(card.Rank())/13, 2) - b.costs[card]
	})
}

func (b *bot) readFight(seat engine.Seat, m engine.Msg) {
	wins := m.Seat("winner") == seat
	switch b.memory.last.skill {
	case righteousness:
		b.memory.bout = lost
		if wins {
			b.memory.bout = won
		}
	case dominion: // a low card is a gift
		b.deed(seat, m.Seat("target"), 0.7-when(sgs.CardsIn(m).First().Rank() > 9, 1.2))
	}
}
