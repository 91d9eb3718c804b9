package sanguosha

import "nightfall/engine"

// clause is an event as part of a line. Its wording gets the flag "named", which is off where the subject is plain.
type clause struct {
	id      engine.ID
	seat    engine.Seat // its subject
	args    []engine.Arg
	befalls bool // it happens to the subject, who does not do it
	hides   bool // its cards may be unknown to a spectator
}

// clauseFor returns the clause of an event that can be the result of a move.
func (n *narrator) clauseFor(m engine.Msg) (c clause, found bool) {
	c = clause{seat: m.Seat("seat"), args: m.Args}
	switch m.ID {
	case EventAnswered:
		c.id = "sanguosha.told.answered"
		if r, _ := n.view.Resolving(); r.Kind.Class() == Basic && KindIn(m) == Dodge && m.Seat("for") == engine.NoSeat {
			c.id, c.befalls = "sanguosha.told.dodged", true
		}
		if m.Term("skill") == n.skill {
			c.args = replaced(m, engine.Term("skill", ""))
		}
	case EventNegate:
		c.id, c.args = "sanguosha.told.negated", replaced(m, engine.Flag("known", m.Term("card") == n.card), n.unlessSoleTarget(m, "target"))
	case eventBlocked:
		c.id, c.befalls = "sanguosha.told.blocked", true
	case eventSuit:
		c.id = "sanguosha.told.suit"
	case EventJudged:
		c.id = "sanguosha.told.judged"
	case EventReplaced:
		c.id = "sanguosha.told.replaced"
	case EventDrew:
		c.id, c.hides = "sanguosha.told.drew", true
	case EventDiscarded:
		if c.id = "sanguosha.told.discarded"; m.Seat("by") != engine.NoSeat {
			c.seat, c.args = m.Seat("by"), replaced(m, n.unlessPatient("from", m.Seat("seat"), m.Seat("by")))
		}
	case EventTook:
		c.id, c.hides, c.args = "sanguosha.told.took", true, replaced(m, n.unlessPatient("from", m.Seat("from"), c.seat))
	case EventGave:
		c.id, c.hides, c.args = "sanguosha.told.gave", true, replaced(m, n.unlessPatient("to", m.Seat("to"), c.seat))
	case EventOffered:
		c.id, c.hides = "sanguosha.told.offered", true
	case eventGained:
		c.id = "sanguosha.told.took"
	case eventRevealed:
		c.id, c.seat = "sanguosha.told.revealed", n.view.Turn()
	case EventDamaged:
		if c.id, c.befalls = "sanguosha.told.damaged", true; m.Term("cause") == n.card || m.Term("cause") == n.skill {
			c.args = replaced(m, engine.Term("cause", ""))
		}
	case eventLostHealth:
		c.id, c.befalls = "sanguosha.told.lost-health", true
	case eventRecovered:
		c.id, c.befalls = "sanguosha.told.recovered", true
	}
	return c, c.id != ""
}

// unlessPatient is an argument for the seat that an actor does something to. It is empty where the line has said whom.
func (n *narrator) unlessPatient(name string, seat, actor engine.Seat) engine.Arg {
	if n.clauses != nil && seat == n.patient && actor == n.actor {
		seat = engine.NoSeat
	}
	return engine.Who(name, seat)
}

// unlessSoleTarget is an event's argument for the target of the line's card. It is empty if the card has no other,
// or if the target is the event's own subject.
func (n *narrator) unlessSoleTarget(m engine.Msg, name string) engine.Arg {
	if r, _ := n.view.Resolving(); r.Kind.ID() == n.card && (r.Targets.Len() == 1 || m.Seat(name) == m.Seat("seat")) {
		return engine.Who(name, engine.NoSeat)
	}
	return engine.Who(name, m.Seat(name))
}
