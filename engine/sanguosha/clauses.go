package sanguosha

import "nightfall/engine"

// clause is an event as part of a line. Its wording gets the flag "named", which is off where the subject is plain.
type clause struct {
	id         engine.ID
	seat       engine.Seat // its subject
	args       []engine.Arg
	befalls    bool // it happens to the subject, rather than being done by them
	hides      bool // its cards or its forms may be unknown to a spectator
	incidental bool // it leaves the line's actor and patient as they are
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
		c.id = "sanguosha.told.discarded"
		if m.Seat("by") != engine.NoSeat {
			c.seat, c.args = m.Seat("by"), replaced(m, n.unlessPatient("from", m.Seat("seat"), m.Seat("by")), n.standsFor(m))
		}
	case EventTook:
		c.id, c.hides, c.args = "sanguosha.told.took", true, replaced(m, n.unlessPatient("from", m.Seat("from"), c.seat), n.standsFor(m))
	case EventGave:
		c.id, c.hides, c.args = "sanguosha.told.gave", true, replaced(m, n.unlessPatient("to", m.Seat("to"), c.seat))
	case EventOffered:
		c.id, c.hides = "sanguosha.told.offered", true
	case eventGained:
		c.id = "sanguosha.told.took"
	case eventRevealed:
		c.id, c.seat = "sanguosha.told.revealed", n.view.Turn()
	case EventDamaged:
		c.id, c.befalls = "sanguosha.told.damaged", true
		if m.Term("cause") == n.card || m.Term("cause") == n.skill || m.Flag("spread") || m.Flag("transferred") {
			c.args = replaced(m, engine.Term("cause", ""))
		}
		if n.clauses != nil && NatureIn(n.clauses[0]) != Plain {
			c.args = replaced(m.ID.With(c.args...), engine.Term("nature", ""))
		}
	case eventLostHealth:
		c.id, c.befalls = "sanguosha.told.lost-health", true
	case eventRecovered:
		c.id, c.befalls = "sanguosha.told.recovered", true
	default:
		return n.packClause(m)
	}
	return c, true
}

// packClauses gives the clause of each event that only the packs have.
var packClauses = map[engine.ID]clause{
	EventChained:    {id: "sanguosha.told.chained", befalls: true},
	EventTurnedOver: {id: "sanguosha.told.turned-over", befalls: true},
	eventMaximum:    {id: "sanguosha.told.maximum", befalls: true},
	EventForgot:     {id: "sanguosha.told.forgot", befalls: true},
	EventDrunk:      {id: "sanguosha.told.drunk"},
	EventSpent:      {id: "sanguosha.told.spent"},
	eventLearned:    {id: "sanguosha.told.learned"},
	eventForms:      {id: "sanguosha.told.forms", hides: true},
	eventRecast:     {id: "sanguosha.told.recast"},
	EventShowed:     {id: "sanguosha.told.showed"},
	EventFought:     {id: "sanguosha.told.fought", incidental: true},
	eventRefused:    {id: "sanguosha.told.refused"},
	eventTurnedUp:   {id: "sanguosha.told.turned-up"},
	EventPiled:      {id: "sanguosha.told.piled"},
	eventRetrieved:  {id: "sanguosha.told.retrieved"},
	EventMoved:      {id: "sanguosha.told.moved"},
	eventSwapped:    {id: "sanguosha.told.swapped", hides: true},
	EventBluffed:    {id: "sanguosha.told.bluffed"},
	EventExposed:    {id: "sanguosha.told.exposed", incidental: true},
}

func (n *narrator) packClause(m engine.Msg) (c clause, found bool) {
	c, found = packClauses[m.ID]
	c.seat, c.args = m.Seat("seat"), m.Args
	switch m.ID {
	case EventTurnedOver:
		found = !m.Flag("turn") // that stands for a whole turn
	case EventMoved:
		if m.Seat("from") == c.seat {
			c.args = replaced(m, engine.Who("from", engine.NoSeat), n.unlessPatient("to", m.Seat("to"), c.seat))
		}
	case eventSwapped:
		c.seat, c.args = m.Seat("to"), replaced(m, engine.Who("from", c.seat))
	}
	return c, found
}

// standsFor is an argument for the delayed trick that an event's card was, if it is printed as something else.
func (n *narrator) standsFor(m engine.Msg) engine.Arg {
	for _, d := range n.waiting {
		if CardsIn(m).Has(d.Card) && d.Kind != d.Card.Kind() {
			return engine.Term("as", d.Kind.ID())
		}
	}
	return engine.Term("as", "")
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
