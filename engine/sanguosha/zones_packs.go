package sanguosha

import "nightfall/engine"

// The ways of moving cards that only the packs need.

// recast exchanges a move's card for a new one. That is losing it, but neither using nor discarding it.
func (g *game) recast(m move) {
	lost := g.strip(m.user, m.cards)
	g.discards = g.discards.Plus(m.cards)
	g.tell(eventRecast, who(m.user), m.cards.arg(), m.skill.arg())
	g.afterLoss(lost)
	g.draw(m.user, 1)
}

// turnUp shows cards from the draw pile for a skill, and leaves them on the table.
func (o owner) turnUp(count int) Cards {
	cards := o.turnOver(count)
	o.tell(eventTurnedUp, who(o.seat), o.skill.arg(), cards.arg())
	return cards
}

// stockpile moves a card from the table to the owner's pile.
func (o owner) stockpile(card Card) {
	p := o.self()
	o.table, p.Pile, p.PileSkill = o.table.Without(card), p.Pile.With(card), o.skill
	o.tell(EventPiled, who(o.seat), o.skill.arg(), card.set().arg())
}

// retrieve moves those of the cards that are still in the discard pile to a hand.
func (g *game) retrieve(seat engine.Seat, cards Cards) {
	if cards = cards.Within(g.discards); !cards.Empty() {
		g.discards = g.discards.Minus(cards)
		g.receive(seat, cards)
		g.tell(eventRetrieved, who(seat), cards.arg())
	}
}

// relocate has a seat move a card into an empty equipment slot, or from one judgement area to another.
func (g *game) relocate(by, from, to engine.Seat, card Card) {
	kind := g.players[from].countsAs(card)
	lost := g.strip(from, card.set())
	g.players[to].install(card, kind)
	g.tell(EventMoved, who(by), engine.Who("from", from), engine.Who("to", to), kind.arg(), card.set().arg())
	g.afterLoss(lost)
}

// swapHands has two seats lose their hands, which lets their skills react, and only then receive each other's.
func (g *game) swapHands(a, b engine.Seat) {
	pair := engine.SeatsOf(a, b)
	var losses []loss
	for seat := range g.inOrder(pair) {
		p := &g.players[seat]
		p.passing = p.hand
		losses = append(losses, g.strip(seat, p.hand))
		g.tell(eventHandedIn, who(seat))
	}
	for _, lost := range losses {
		g.afterLoss(lost)
	}
	for seat := range g.inOrder(pair) {
		p, to := &g.players[seat], pair.Without(seat).First()
		g.receive(to, p.passing)
		g.tellCards(pair, eventSwapped, p.passing, who(seat), engine.Who("to", to), engine.Num("count", p.passing.Len()))
		p.passing = Cards{}
	}
}
