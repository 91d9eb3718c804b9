package sanguosha

import "nightfall/engine"

// canFight returns the rule that keeps a point fight from taking place.
func canFight(g *game, m move, rival engine.Seat) rule {
	return anotherPlayer(g, m, rival).or(unless(!g.players[m.user].hand.Empty(), ruleNoCards)).or(unless(!g.players[rival].hand.Empty(), ruleEmptyHanded))
}

// fight has the owner and a rival each choose a hand card in secret. It returns whether the owner's was the higher,
// and both cards, which are discarded.
func (o owner) fight(rival engine.Seat) (won bool, cards Cards) {
	pair := engine.SeatsOf(o.seat, rival)
	ask := engine.Ask{Wait: o.responseTime}
	ask.Status, ask.Floor = engine.M("sanguosha.status.fighting", engine.Group("seats", pair)), pair
	var chosen [mostSeats + 1]Card
	for seat := range o.inOrder(pair) {
		hand := o.players[seat].hand
		q := engine.Question{Seat: seat, Prompt: engine.PickOne(PromptFight.With(o.skill.arg(), engine.Who("target", pair.Without(seat).First())), optionsOf(hand))}
		chosen[seat] = highest(hand)
		q.Default = picksOf(q.Options, []engine.OptionID{chosen[seat].OptionID()})
		if hand.Len() > 1 {
			ask.Questions = append(ask.Questions, q)
		}
	}
	if ask.Questions != nil {
		for _, reply := range o.askAll(ask) {
			chosen[reply.Seat] = CardOf(reply.Option().ID)
		}
	}
	own, other, winner := chosen[o.seat], chosen[rival], engine.NoSeat
	if own.Rank() > other.Rank() {
		winner = o.seat
	} else if own.Rank() < other.Rank() {
		winner = rival
	}
	var losses []loss
	for seat := range o.inOrder(pair) {
		losses = append(losses, o.lay(seat, chosen[seat].set()))
	}
	o.tell(EventFought, who(o.seat), engine.Who("target", rival), own.set().arg(), engine.List("other", other.set().Labels()), engine.Who("winner", winner))
	for _, lost := range losses {
		o.afterLoss(lost)
	}
	o.clear(CardsOf(own, other))
	return winner == o.seat, CardsOf(own, other)
}

func highest(cards Cards) (best Card) {
	for c := range cards.All() {
		if c.Rank() > best.Rank() {
			best = c
		}
	}
	return best
}
