package sanguosha

import (
	"cmp"
	"slices"

	"nightfall/engine"
)

// This file names seats as players do: by their characters, and the viewer as "you".

func (n *narrator) name(seat engine.Seat) engine.Msg {
	switch p := n.view.Player(seat); {
	case seat == n.view.Self():
		return engine.M("sanguosha.told.you")
	case p.Character == nil:
		return seat.Label()
	default:
		return engine.M("sanguosha.told.name", p.Character.arg(), engine.Num("number", int(seat)))
	}
}

// named turns an argument of seats into their names. It keeps the number, so the seats can still be read from it.
func (n *narrator) named(arg engine.Arg) engine.Arg {
	var seats engine.Seats
	switch {
	case arg.Num == 0:
		return arg
	case arg.Kind == engine.KindSeat:
		arg.Kind, seats = engine.KindMsg, engine.SeatsOf(engine.Seat(arg.Num))
	case arg.Kind == engine.KindSeats:
		arg.Kind, seats = engine.KindList, engine.Seats(arg.Num)
	}
	for seat := range seats.All() {
		arg.List = append(arg.List, n.name(seat))
	}
	return arg
}

func (n *narrator) Reword(m engine.Msg) engine.Msg {
	return n.reword(m.ID.With(slices.Clone(m.Args)...))
}

// reword writes over the arguments of a message that nobody else has.
func (n *narrator) reword(m engine.Msg) engine.Msg {
	for i, arg := range m.Args {
		m.Args[i] = n.named(arg)
	}
	if m.ID == PromptCards && KindIn(m) == NoKind {
		m.ID = cmp.Or(costPrompts[SkillIn(m)], "sanguosha.told.discard-which")
	}
	return n.view.mode.retitle(m)
}

// costPrompts ask for the cards of those skills that do not discard them.
var costPrompts = map[*Skill]engine.ID{
	Benevolence: "sanguosha.told.give-which", Offering: "sanguosha.told.give-which", yellowSky: "sanguosha.told.give-which",
	charity: "sanguosha.told.give-which", counsel: "sanguosha.told.give-which",
	DarkGenius: "sanguosha.told.play-which", ghostPath: "sanguosha.told.play-which",
}

// Label gives a seat with what a choice of target turns on, and leaves out the characters that have been drafted.
func (n *narrator) Label(item engine.MenuItem) engine.Msg {
	p := n.view.Player(item.Seat)
	switch {
	case item.Why != nil && n.view.Drafting():
		return engine.Msg{}
	case p.Character == nil:
		return item.Label
	case item.Why != nil || !p.Alive:
		return p.Character.id.With()
	}
	role := p.Role
	if p.Seat == n.view.Self() {
		role = ""
	}
	var gear []engine.Msg
	if armour := p.Equipment[Armour]; armour != NoCard {
		gear = append(gear, armour.Kind().ID().With())
	}
	for _, d := range p.Pending {
		gear = append(gear, d.Kind.ID().With())
	}
	if p.Chained {
		gear = append(gear, engine.M("sanguosha.mark.chained"))
	}
	if p.FaceDown {
		gear = append(gear, engine.M("sanguosha.mark.face-down"))
	}
	return engine.M("sanguosha.told.target", who(p.Seat), p.Character.arg(), engine.Term("role", n.view.mode.RoleID(role)),
		engine.Num("health", p.Health), engine.Num("hand", p.HandCount), engine.List("gear", gear))
}

// RoleID returns the message that names a role in a mode. Chinese has another word for the Ruler of 3v3.
func (m Mode) RoleID(role engine.Role) engine.ID {
	if m == ModeTeams && role == Ruler {
		return "sanguosha.team-role.ruler"
	}
	return roleID(role)
}

// retitle returns a message with the Ruler named as the mode names him.
func (m Mode) retitle(msg engine.Msg) engine.Msg {
	if m != ModeTeams {
		return msg
	}
	msg.Args = slices.Clone(msg.Args)
	for i := range msg.Args {
		arg := &msg.Args[i]
		if arg.Kind == engine.KindTerm && engine.ID(arg.Text) == roleID(Ruler) {
			arg.Text = string(m.RoleID(Ruler))
		}
		arg.List = m.retitleAll(arg.List)
	}
	return msg
}

func (m Mode) retitleAll(messages []engine.Msg) []engine.Msg {
	messages = slices.Clone(messages)
	for i := range messages {
		messages[i] = m.retitle(messages[i])
	}
	return messages
}

func (m Mode) retitled(sections []engine.Section) []engine.Section {
	for i := range sections {
		sections[i].Lines = m.retitleAll(sections[i].Lines)
	}
	return sections
}
