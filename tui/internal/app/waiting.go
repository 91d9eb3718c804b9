package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// drawWaitingRoom shows how to get here, what will be played and who is here. The least urgent gives way first.
func (m *model) drawWaitingRoom(rows int) []text.Line {
	room, width := m.state.Room, min(m.Width, 2*readable)
	paragraphs := func(style text.Style, lines ...engine.Msg) (drawn []text.Line) {
		for _, line := range lines {
			drawn = append(drawn, m.Line(line).Tint(style).Hang(width+1, " ", "   ")...)
		}
		return drawn
	}
	invite := room.Invite
	line := paragraphs(text.Plain, engine.M("tui.room.invite", engine.Text("line", invite.Line(room.Way()))))
	parts := paragraphs(text.Dim, engine.M("tui.room.parts",
		engine.Text("host", invite.Host), engine.Num("port", invite.Port), engine.Text("code", room.Code), engine.Text("key", invite.Fingerprint)))
	if link := invite.Link(room.Way()); link != "" {
		if said := m.Say("web.invite", engine.Text("link", link)); m.device.taps == nil {
			line = append(line, (said+" "+m.Say("web.invite-qr")).Hang(width+1, " ", "   ")...)
		} else {
			line, parts = append(said.Hang(width+1, " ", "   "), line...), nil // the parts are for an ssh app
		}
	}
	var brief, fits []text.Line
	if sections := room.Plan.Rules.Explain(); len(sections) > 0 {
		brief = paragraphs(text.Dim, slices.DeleteFunc(slices.Clone(sections[0].Lines), func(line engine.Msg) bool {
			_, dealing := line.Arg("deal") // the summary has it already
			return dealing
		})...)
	}
	if room.FitsLine != nil {
		fits = paragraphs(text.Dim, *room.FitsLine)
	}
	var warning, memory []text.Line
	if room.Warning != nil {
		warning = paragraphs(text.Plain, *room.Warning)
	}
	if room.Name != "" {
		memory = paragraphs(text.Dim, engine.M("lobby.page.memory"))
	}
	if room.State == lobby.Ended { // they are here and have played, so the talk gets these rows
		parts, brief, fits = nil, nil, nil
	}
	return stack(rows, width,
		block{line, len(line), 4}, block{parts, 0, 1},
		block{paragraphs(text.Plain, room.Plan.Summary()...), 3, 3}, block{warning, len(warning), 2}, block{brief, 0, 2},
		block{m.drawPeople(), 5, 5}, block{fits, 0, 0}, block{memory, 0, 0})
}

func (m *model) drawPeople() []text.Line {
	cells := make([]text.Line, len(m.state.Room.Members))
	for i, member := range m.state.Room.Members {
		cells[i] = m.drawMember(member)
	}
	sitting, seats := m.state.Room.People, m.state.Room.Plan.Seats
	title := m.Say("tui.room.people", engine.Num("people", min(sitting, seats)), engine.Num("bots", max(seats-sitting, 0)), engine.Num("queue", max(sitting-seats, 0)))
	columns := max(m.Width/(text.Widest(cells)+2), 2)
	return append([]text.Line{text.Rule(title.Tint(text.Dim), m.Size.Width)}, text.Indent(" ", text.Grid(cells, columns, m.Width))...)
}

func (m *model) drawMember(member lobby.Member) text.Line {
	style := text.Name
	if member.Name == m.state.You.Name {
		style = text.Key
	}
	cell := style.Of(member.Name)
	add := func(when bool, id engine.ID, args ...engine.Arg) {
		if when {
			cell += " " + m.Say(id, args...)
		}
	}
	add(member.Ready, "tui.member.ready")
	add(member.Name == m.state.Room.Host, "tui.member.host")
	add(member.Name == m.state.Room.Judge, "tui.member.judge")
	add(!member.Sitting && member.Name != m.state.Room.Judge, "tui.member.watching")
	add(member.Queued, "tui.member.queued")
	add(member.Away, "tui.seat.away")
	for _, wish := range m.state.Room.Plan.Set.Wishes {
		add(wish.Word == member.Wish, "tui.member.wish", engine.Nested("wish", wish.Label))
	}
	add(member.Games > 0, "tui.member.score", engine.Num("wins", member.Wins), engine.Num("games", member.Games))
	return cell
}
