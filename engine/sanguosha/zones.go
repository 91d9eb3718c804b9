package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// Every card that moves goes through this file or zones_packs.go. A move tells the table and then lets skills react.

// loss is what one move took from a seat.
type loss struct {
	seat      engine.Seat
	hand      bool // it took hand cards
	equipment Cards
}

func (g *game) shuffleDeck() {
	rest := g.deck
	g.pile = make([]Card, 0, rest.Len())
	for _, n := range g.host.Setup().Deck {
		if !rest.Has(numbered(n)) {
			panic("sanguosha: a fixed deck names a card twice, or one that is not in this game")
		}
		g.pile, rest = append(g.pile, Card(n)), rest.Without(Card(n))
	}
	g.shuffleUnder(rest)
}

func (g *game) shuffleUnder(cards Cards) {
	g.pile = slices.AppendSeq(slices.Grow(g.pile, cards.Len()), cards.All())
	shuffle(g.host.Rand(engine.ForDeck), g.pile[len(g.pile)-cards.Len():])
}

// peek returns the top cards of the draw pile, reshuffling if it must. With too few cards the game is a draw.
func (g *game) peek(n int) []Card {
	if len(g.pile) < n && !g.discards.Empty() {
		g.shuffleUnder(g.discards)
		g.tell(eventReshuffled, engine.Num("count", g.discards.Len()))
		g.discards = Cards{}
	}
	if len(g.pile) < n {
		g.end("", 0, "sanguosha.ending.no-cards")
	}
	return g.pile[:n]
}

func (g *game) lift(n int) Cards {
	cards := CardsOf(g.peek(n)...)
	g.pile = g.pile[n:]
	return cards
}

// turnOver moves cards from the draw pile to the table.
func (g *game) turnOver(n int) Cards {
	cards := g.lift(n)
	g.table = g.table.Plus(cards)
	return cards
}

func (g *game) draw(seat engine.Seat, n int) Cards {
	if !g.living.Has(seat) || n == 0 {
		return Cards{}
	}
	cards := g.lift(n)
	g.receive(seat, cards)
	g.tellCards(engine.SeatsOf(seat), EventDrew, cards, who(seat), engine.Num("count", n))
	return cards
}

// putBack shuffles a hand into the draw pile. It triggers nothing.
func (g *game) putBack(seat engine.Seat) {
	p := &g.players[seat]
	g.tell(eventPutBack, who(seat), engine.Num("count", p.hand.Len()))
	g.pile, p.hand = slices.AppendSeq(g.pile, p.hand.All()), Cards{}
	shuffle(g.host.Rand(engine.ForDeck), g.pile)
}

func (g *game) receive(seat engine.Seat, cards Cards) {
	g.players[seat].hand = g.players[seat].hand.Plus(cards)
}

// strip takes cards from wherever a seat has them. The caller puts them somewhere, tells, and calls afterLoss.
func (g *game) strip(seat engine.Seat, cards Cards) loss {
	p := &g.players[seat]
	lost := loss{seat, !p.hand.Within(cards).Empty(), p.Worn().Within(cards)}
	p.hand = p.hand.Minus(cards)
	p.shed(cards)
	return lost
}

func (g *game) afterLoss(lost loss) {
	if !lost.hand && lost.equipment.Empty() {
		return
	}
	onLoss.fire(g, lost.seat, lost)
	for c := range lost.equipment.All() {
		if s := c.Kind().Skill(); s.release != nil && g.living.Has(lost.seat) {
			s.release(g.ownerOf(s, lost.seat))
		}
	}
}

// lay strips cards from a seat and puts them on the table.
func (g *game) lay(seat engine.Seat, cards Cards) loss {
	g.table = g.table.Plus(cards)
	return g.strip(seat, cards)
}

// spend puts the cards of a move on the table.
func (g *game) spend(m move) loss {
	if g.acting(m.user) {
		g.turn.spent[m.kind] = true
	}
	return g.lay(m.user, m.cards)
}

// sweep discards those of the cards that are still on the table, and returns them.
func (g *game) sweep(cards Cards) Cards {
	cards = cards.Within(g.table)
	g.table, g.discards = g.table.Minus(cards), g.discards.Plus(cards)
	return cards
}

// clear sweeps and tells.
func (g *game) clear(cards Cards) {
	if cards = g.sweep(cards); !cards.Empty() {
		g.tell(eventCleared, cards.arg())
	}
}

// gain moves those of the cards that are still on the table to a hand.
func (g *game) gain(seat engine.Seat, cards Cards) {
	if cards = cards.Within(g.table); cards.Empty() {
		return
	}
	g.table = g.table.Minus(cards)
	g.receive(seat, cards)
	g.tell(eventGained, who(seat), cards.arg())
}

func (g *game) discard(seat engine.Seat, cards Cards) { g.discardFrom(engine.NoSeat, seat, cards) }

// discardFrom discards a seat's cards, which another seat may have picked.
func (g *game) discardFrom(by, seat engine.Seat, cards Cards) {
	if cards.Empty() {
		return
	}
	lost := g.strip(seat, cards)
	g.discards = g.discards.Plus(cards)
	g.tell(EventDiscarded, who(seat), cards.arg(), engine.Who("by", by))
	g.afterLoss(lost)
}

// take moves one of another seat's cards to a hand. A hand card stays between the two, unless it is to be shown.
func (g *game) take(seat, from engine.Seat, card Card, show bool) {
	g.takeAll(seat, from, card.set(), show)
}

func (g *game) takeAll(seat, from engine.Seat, cards Cards, show bool) {
	if cards.Empty() || !g.living.Has(seat) {
		return
	}
	lost := g.strip(from, cards)
	g.receive(seat, cards)
	if args := []engine.Arg{who(seat), engine.Who("from", from), engine.Num("count", cards.Len())}; lost.hand && !show {
		g.tellCards(engine.SeatsOf(seat, from), EventTook, cards, args...)
	} else {
		g.tell(EventTook, append(args, cards.arg())...)
	}
	g.afterLoss(lost)
}

// give moves hand cards to another hand, unseen by the rest.
func (g *game) give(seat, to engine.Seat, cards Cards) {
	lost := g.strip(seat, cards)
	g.receive(to, cards)
	g.tellCards(engine.SeatsOf(seat, to), EventGave, cards, who(seat), engine.Who("to", to), engine.Num("count", cards.Len()))
	g.afterLoss(lost)
}

func (g *game) giveOpenly(seat, to engine.Seat, cards Cards) {
	lost := g.strip(seat, cards)
	g.receive(to, cards)
	g.tell(EventGave, who(seat), engine.Who("to", to), engine.Num("count", cards.Len()), cards.arg())
	g.afterLoss(lost)
}

// equip puts a hand card in its slot, and discards what was there in the same move.
func (g *game) equip(seat engine.Seat, card Card) {
	slot := &g.players[seat].Equipment[card.Kind().Class()]
	old := slot.set()
	lost := g.strip(seat, old.With(card))
	*slot, g.discards = card, g.discards.Plus(old)
	g.tell(eventEquipped, who(seat), card.set().arg(), engine.List("old", old.Labels()))
	g.afterLoss(lost)
}

// place moves a delayed trick from the table to a judgement area.
func (g *game) place(seat engine.Seat, d Delayed, passed bool) {
	g.table = g.table.Without(d.Card)
	g.players[seat].install(d.Card, d.Kind)
	g.tell(eventPlaced, who(seat), d.Kind.arg(), d.Card.set().arg(), engine.Flag("passed", passed))
}

// bury discards everything that lies with a dead player. It triggers nothing.
func (g *game) bury(seat engine.Seat) {
	p := &g.players[seat]
	cards := p.own().Plus(p.pendingCards()).Plus(p.offerings).Plus(p.Pile)
	g.strip(seat, cards)
	p.offerings, g.discards = Cards{}, g.discards.Plus(cards)
	if !cards.Empty() {
		g.tell(eventBuried, who(seat), cards.arg())
	}
}
