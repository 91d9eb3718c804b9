package bot

import (
	"cmp"
	"math"
	"slices"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// never is the gain of a move that cannot or must not be made.
var never = math.Inf(-1)

// legal keeps the wishes that are on offer, and makes up any shortfall from the default and then from the other options.
func legal(p *engine.Prompt, wishes answer) answer {
	picks := make(answer, 0, max(p.Min, 1))
	take := func(ids answer, upTo int) {
		for _, id := range ids {
			if len(picks) < upTo && offers(p, id) && !slices.Contains(picks, id) {
				picks = append(picks, id)
			}
		}
	}
	take(wishes, p.Max)
	if len(picks) < p.Min {
		take(p.DefaultPick(), p.Min)
	}
	return picks
}

func offers(p *engine.Prompt, id engine.OptionID) bool {
	for i := range p.Options {
		if p.Options[i].ID == id {
			return true
		}
	}
	return false
}

// top returns the n options that score highest, best first.
func top(p *engine.Prompt, n int, score func(*engine.Option) float64) answer {
	scores, order := make([]float64, len(p.Options)), make(engine.Picks, len(p.Options))
	for i := range p.Options {
		scores[i], order[i] = score(&p.Options[i]), i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(scores[j], scores[i]) })
	return p.IDs(order[:min(n, len(order))])
}

// bestSeat returns the seat that scores highest, or NoSeat if all score never.
func bestSeat(among engine.Seats, score func(engine.Seat) float64) (best engine.Seat, most float64) {
	most = never
	for seat := range among.All() {
		if s := score(seat); s > most {
			best, most = seat, s
		}
	}
	return best, most
}

// bestCard returns the card that scores highest, or NoCard if all score never.
func bestCard(among sgs.Cards, score func(sgs.Card) float64) (best sgs.Card, most float64) {
	most = never
	for card := range among.All() {
		if s := score(card); s > most {
			best, most = card, s
		}
	}
	return best, most
}

func seatsWhere(among engine.Seats, fits func(engine.Seat) bool) (seats engine.Seats) {
	for seat := range among.All() {
		if fits(seat) {
			seats = seats.With(seat)
		}
	}
	return seats
}

func cardsWhere(among sgs.Cards, fits func(sgs.Card) bool) (cards sgs.Cards) {
	for card := range among.All() {
		if fits(card) {
			cards = cards.With(card)
		}
	}
	return cards
}

func cardsOffered(p *engine.Prompt) (cards sgs.Cards) {
	for i := range p.Options {
		cards = cards.With(sgs.CardOf(p.Options[i].ID))
	}
	return cards
}

func cardIDs(cards sgs.Cards) (ids answer) {
	for card := range cards.All() {
		ids = append(ids, card.OptionID())
	}
	return ids
}

// when returns a value if a condition holds, and otherwise nothing.
func when(holds bool, value float64) float64 {
	if holds {
		return value
	}
	return 0
}
