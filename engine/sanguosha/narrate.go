package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// Told is the id of a line in which a narrator has joined a move and its results. If the line names a card that
// a spectator has not seen, its argument "public" is the same line without such cards.
const Told engine.ID = "sanguosha.told.line"

// mostClauses keeps a line readable when a long Duel or a chain of skills would not end it.
const mostClauses = 12

// narrator builds each line of the log from clauses: the first is a move, and the rest are what came of it.
type narrator struct {
	view *View
	line // the one that may still grow
}

type line struct {
	clauses []engine.Msg
	public  []engine.Msg // the same, without hidden cards
	secret  bool         // they differ
	isMove  bool         // the first clause is a card or a skill
	card    engine.ID    // the line's card
	skill   engine.ID    // the skill that was last named
	waiting []Delayed    // by its target, before the card took effect
	// A clause need not name the actor for what they do next, nor the patient for what befalls them.
	actor, patient engine.Seat
	subject        engine.Seat // of the last clause
}

// Narrator returns a narrator that names characters, puts a move and its results on one line, and leaves out plain draws.
func (v *View) Narrator() engine.Narrator { return &narrator{view: v} }

func (n *narrator) Narrate(m engine.Msg) engine.Narration {
	switch m.ID {
	case eventEffect, eventFlipped, eventCleared, EventGazing, eventUnasked, eventHandedIn:
		return n.nothing()
	case EventShifted:
		if !n.view.Player(m.Seat("seat")).Alive {
			return n.nothing()
		}
	case eventPlaced:
		if !m.Flag("passed") {
			return n.nothing()
		}
	case eventResolved, eventPhase, eventDelayed:
		n.line = line{}
		return n.nothing()
	case EventUsed:
		return n.used(m)
	case EventSkill:
		return n.invoked(m)
	case eventRecast, EventSpent, EventBluffed:
		if _, nested := n.view.Resolving(); m.ID == eventRecast || m.Flag("awakening") || m.ID == EventBluffed && !nested {
			n.line = line{isMove: true}
		}
	case EventChained, EventPiled:
		if n.implies(m) {
			return n.nothing()
		}
	case EventDrew:
		if n.clauses == nil && m.Seat("seat") == n.view.Self() {
			return n.alone(m)
		} else if n.clauses == nil {
			return n.nothing()
		}
	case EventRole, EventShown, eventCharacter, EventTurn, EventReborn, EventEnded, EventStatement:
		n.line = line{}
		return engine.Narration{Line: n.view.mode.retitle(m)} // these tie the players' names to their characters
	}
	if c, joins := n.clauseFor(m); joins {
		return n.add(c)
	}
	return n.alone(m)
}

// implies reports whether the last clause has said it already: a judgement says what it piles, and a spread unchains.
func (n *narrator) implies(m engine.Msg) bool {
	if n.clauses == nil {
		return false
	}
	last := n.clauses[len(n.clauses)-1]
	return m.ID == EventChained && last.Flag("spread") || m.ID == EventPiled && last.Term("cause") == m.Term("skill")
}

func (n *narrator) nothing() engine.Narration { return engine.Narration{Open: n.clauses != nil} }

// alone tells an event in its own words. The line before it can no longer be replaced, so what follows starts anew.
func (n *narrator) alone(m engine.Msg) engine.Narration {
	n.line = line{}
	return engine.Narration{Line: n.Reword(m)}
}

func (n *narrator) used(m engine.Msg) engine.Narration {
	user, targets := m.Seat("seat"), m.Seats("targets")
	if m.Flag("all") || targets == engine.SeatsOf(user) {
		targets = 0
	}
	id := engine.ID("sanguosha.told.used")
	if KindIn(m) == Attack {
		id = "sanguosha.told.attacked"
	}
	// A skill that has only been announced is told again with the card that it makes.
	repeats := n.isMove && len(n.clauses) == 1 && n.actor == user && n.skill != "" && n.skill == m.Term("skill")
	n.line = line{isMove: true, card: m.Term("card"), waiting: slices.Clone(n.view.Player(targets.First()).Pending)}
	told := n.add(clause{id: id, seat: user, args: replaced(m, engine.Group("targets", targets))})
	told.Replaces = repeats
	n.aimAt(user, targets, !m.Flag("all"))
	return told
}

// invoked gives a skill a line of its own, unless it is part of resolving a card.
func (n *narrator) invoked(m engine.Msg) engine.Narration {
	user := m.Seat("seat")
	targets := m.Seats("targets").Without(user)
	if SkillIn(m) == Offering {
		n.line = line{}
		return n.nothing() // the next event says it all
	}
	_, nested := n.view.Resolving()
	begins := !nested || n.clauses == nil
	if begins {
		n.line = line{isMove: true}
	}
	if skill := SkillIn(m); skill != nil && skill.Locked && !skill.Optional && (!begins || targets == 0) {
		return n.goOnWith(m, clause{id: "sanguosha.told.applies", seat: user, args: m.Args, incidental: !begins})
	} else if !begins && user == n.actor && targets == engine.SeatsOf(n.patient) {
		return n.goOnWith(m, clause{id: "sanguosha.told.skill", seat: user, args: replaced(m, engine.Group("targets", 0))})
	}
	told := n.goOnWith(m, clause{id: "sanguosha.told.skill", seat: user, args: replaced(m, engine.Group("targets", targets))})
	n.aimAt(user, targets, m.Seat("victim") == engine.NoSeat)
	return told
}

func (n *narrator) goOnWith(skill engine.Msg, c clause) engine.Narration {
	told := n.add(c)
	n.skill = skill.Term("skill")
	return told
}

// aimAt makes a move's one target, or else its user, the seat that its results befall.
func (n *narrator) aimAt(user engine.Seat, targets engine.Seats, single bool) {
	switch {
	case !single || targets.Len() > 1:
		n.patient = engine.NoSeat
	case targets == 0:
		n.patient = user
	default:
		n.patient = targets.First()
	}
}

// replaced returns a message's arguments, with some put in place of those of the same name.
func replaced(m engine.Msg, args ...engine.Arg) []engine.Arg {
	kept := make([]engine.Arg, 0, 16) // on the stack, so that the result is allocated once
	for _, old := range m.Args {
		if !slices.ContainsFunc(args, func(arg engine.Arg) bool { return arg.Name == old.Name }) {
			kept = append(kept, old)
		}
	}
	return slices.Concat(kept, args)
}

func (n *narrator) add(c clause) engine.Narration {
	if len(n.clauses) == mostClauses {
		n.line = line{}
	}
	named := n.clauses == nil || c.seat != n.actor
	if c.befalls && n.clauses != nil {
		named = c.seat != n.patient || len(n.clauses) > 1 && n.subject != c.seat
	}
	switch {
	case c.incidental:
		named = c.seat != n.actor && c.seat != n.patient
	case named:
		n.actor, n.patient = c.seat, c.seat
	case c.befalls && c.seat != n.actor:
		n.actor = engine.NoSeat
	}
	if !c.incidental {
		n.subject = c.seat
	}
	if c.id == "sanguosha.told.negated" && c.id.With(c.args...).Seat("target") != engine.NoSeat {
		n.subject = engine.NoSeat // two seats have been named
	}
	whole := n.reword(c.id.With(replaced(c.id.With(c.args...), who(c.seat), engine.Flag("named", named))...))
	public := whole
	if c.hides && len(whole.List("cards"))+len(whole.List("characters")) > 0 {
		public.Args, n.secret = replaced(whole, Cards{}.arg(), charactersArg(nil)), true
	}
	n.clauses, n.public = append(n.clauses, whole), append(n.public, public)
	told := n.join(n.clauses)
	if n.secret {
		told.Args = append(told.Args, engine.Nested("public", n.join(n.public)))
	}
	return engine.Narration{Line: told, Replaces: len(n.clauses) > 1, Open: true}
}

func (n *narrator) join(clauses []engine.Msg) engine.Msg {
	return Told.With(engine.Nested("first", clauses[0]), engine.Flag("move", n.isMove), engine.List("rest", slices.Clip(clauses[1:])))
}
