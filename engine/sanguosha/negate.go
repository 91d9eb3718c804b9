package sanguosha

import "nightfall/engine"

var passOrPassCard = []engine.Option{optionPass, keyed(plainOption(optionPassCard, engine.MarkPass), keyPassCard)}

// trick is a card that can be Negated, on its way through its targets.
type trick struct {
	kind   Kind
	user   engine.Seat
	more   bool         // other targets are still to come
	passed engine.Seats // they want no window for those
}

// negated runs the chain of Negate windows for one target, and reports whether the trick is cancelled there.
func (g *game) negated(t *trick, target engine.Seat) (cancelled bool) {
	var spent Cards
	for {
		args := []engine.Arg{t.kind.arg(), engine.Who("user", t.user), engine.Who("target", target), engine.Flag("cancelled", cancelled)}
		asked := g.living
		if spent.Empty() {
			asked &^= t.passed
		}
		m, answered := g.window(t, asked, args)
		if !answered {
			g.clear(spent)
			return cancelled
		}
		cancelled, spent = !cancelled, spent.Plus(m.cards)
		lost := g.spend(m)
		g.tell(EventNegate, who(m.user), m.cards.arg(), args[0], args[1], args[2], engine.Flag("cancelled", cancelled))
		g.afterLoss(lost)
		g.afterUse(m)
	}
}

// window asks everybody at once. It stays open for its whole time, whoever holds a Negate and whoever has passed.
func (g *game) window(t *trick, asked engine.Seats, args []engine.Arg) (move, bool) {
	passes := justPass
	if t.more {
		passes = passOrPassCard
	}
	ask := engine.Ask{Wait: g.windowTime, Race: true, Questions: g.questions[:0]}
	ask.Status, ask.Held = engine.M("sanguosha.status.negate", args...), true
	for seat := range g.inOrder(asked) {
		u := wanting(seat, Negate)
		u.terse = true
		ask.Questions = append(ask.Questions, g.question(u, PromptNegate.With(args...), passes))
	}
	winner := engine.NoSeat
	for _, reply := range g.askAll(ask) {
		switch {
		case !reply.Passed():
			winner = reply.Seat
		case reply.Option().ID == optionPassCard:
			t.passed = t.passed.With(reply.Seat)
		}
	}
	return g.chosen[winner], winner != engine.NoSeat
}
