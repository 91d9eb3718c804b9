package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var passOrPassCard = []engine.Option{optionPass, keyed(plainOption(optionPassCard, engine.MarkPass), keyPassCard)}

// trick is a card that can be Negated, on its way through its targets.
type trick struct {
	kind   Kind
	user   engine.Seat
	more   bool         // other targets are still to come
	passed engine.Seats // they want no more windows for this card
}

// negated runs the chain of Negate windows for one target, and reports whether the trick is cancelled there.
func (g *game) negated(t *trick, target engine.Seat) (cancelled bool) {
	var spent Cards
	for last := t.user; ; {
		args := []engine.Arg{t.kind.arg(), engine.Who("user", t.user), engine.Who("target", target), engine.Flag("cancelled", cancelled)}
		m, answered := g.window(t, g.mayNegate(t, last, spent.Empty()), args)
		if !answered {
			g.clear(spent)
			return cancelled
		}
		if !g.procure(&m) {
			continue
		}
		cancelled, spent, last = !cancelled, spent.Plus(m.cards), m.user
		lost := g.spend(m)
		g.tell(EventNegate, who(m.user), m.cards.arg(), args[0], args[1], args[2], engine.Flag("cancelled", cancelled), only(m.skill != nil, m.skill.arg()))
		g.afterLoss(lost)
		onUse.fire(g, m.user, new(m))
	}
}

// mayNegate returns the seats that a window is for. Last is the user of the trick or the Negate that it would cancel.
func (g *game) mayNegate(t *trick, last engine.Seat, first bool) engine.Seats {
	switch {
	case g.firstRevision && !first:
		return g.living
	case g.firstRevision || g.players[last].ownTricks:
		return g.living &^ t.passed
	}
	return g.living.Without(last) &^ t.passed
}

// window asks the seats at once. Under strict waits it stays open for its whole time, whoever holds a Negate and
// whoever has passed. Under brisk ones it is only for those who hold one.
func (g *game) window(t *trick, asked engine.Seats, args []engine.Arg) (move, bool) {
	passes := justPass
	if t.more {
		passes = passOrPassCard
	}
	ask := engine.Ask{Wait: g.windowTime, Race: true, Questions: g.questions[:0]}
	ask.Status, ask.Held = engine.M("sanguosha.status.negate", args...), !g.brisk
	for seat := range g.inOrder(asked) {
		u := wanting(seat, Negate)
		u.terse = true
		if !g.brisk || g.couldServe(&u) {
			ask.Questions = append(ask.Questions, g.question(u, PromptNegate.With(args...), passes))
		}
	}
	if g.brisk {
		if ask.Questions = slices.DeleteFunc(ask.Questions, func(q engine.Question) bool { return q.Idle }); len(ask.Questions) == 0 {
			g.decoyPause(ask.Wait, asked)
			return move{}, false
		}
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
