package panel

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// WaitingRoom shows how to get here, what will be played and who is here. The least urgent gives way first.
func (p Panels) WaitingRoom(rows int) []text.Line {
	room, width := p.State.Room, min(p.Width, 2*Readable)
	paragraphs := func(style text.Style, lines ...engine.Msg) (drawn []text.Line) {
		for _, line := range lines {
			drawn = append(drawn, p.Line(line).Tint(style).Hang(width+1, " ", "   ")...)
		}
		return drawn
	}
	invite := room.Invite
	line := paragraphs(text.Plain, engine.M("tui.room.invite", engine.Text("line", invite.Line(room.Way()))))
	parts := paragraphs(text.Dim, engine.M("tui.room.parts",
		engine.Text("host", invite.Host), engine.Num("port", invite.Port), engine.Text("code", room.Code), engine.Text("key", invite.Fingerprint)))
	if link := invite.Link(room.Way()); link != "" {
		if said := p.Say("web.invite", engine.Text("link", link)); !p.Web {
			line = append(line, (said+" "+p.Say("web.invite-qr")).Hang(width+1, " ", "   ")...)
		} else {
			line, parts = append(said.Hang(width+1, " ", "   "), line...), nil // the parts are for an ssh app
		}
	}
	var play, wins, fits []text.Line
	if sections := room.Plan.Rules.Explain(); len(sections) > 0 {
		brief := slices.DeleteFunc(slices.Clone(sections[0].Lines), func(line engine.Msg) bool {
			_, dealing := line.Arg("deal") // the summary has it already
			return dealing
		})
		first := min(len(brief), 1) // says how a round goes, which matters less than how to win
		play, wins = paragraphs(text.Dim, brief[:first]...), paragraphs(text.Dim, brief[first:]...)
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
		parts, play, wins, fits = nil, nil, nil, nil
	}
	return stack(rows, width,
		block{line, len(line), 4}, block{parts, 0, 1},
		block{paragraphs(text.Plain, room.Plan.Summary()...), 3, 3}, block{warning, len(warning), 2}, block{play, 0, 1}, block{wins, 0, 2},
		block{p.drawPeople(), 5, 5}, block{fits, 0, 0}, block{memory, 0, 0})
}

func (p Panels) drawPeople() []text.Line {
	cells := make([]text.Line, len(p.State.Room.Members))
	for i, member := range p.State.Room.Members {
		cells[i] = p.drawMember(member)
	}
	sitting, seats := p.State.Room.People, p.State.Room.Plan.Seats
	title := p.Say("tui.room.people", engine.Num("people", min(sitting, seats)), engine.Num("bots", max(seats-sitting, 0)), engine.Num("queue", max(sitting-seats, 0)))
	columns := max(p.Width/(text.Widest(cells)+2), 2)
	return append([]text.Line{text.Rule(title.Tint(text.Dim), p.Width+2)}, text.Indent(" ", text.Grid(cells, columns, p.Width))...)
}

func (p Panels) drawMember(member lobby.Member) text.Line {
	style := text.Name
	if member.Name == p.State.You.Name {
		style = text.Key
	}
	cell := style.Of(member.Name)
	add := func(when bool, id engine.ID, args ...engine.Arg) {
		if when {
			cell += " " + p.Say(id, args...)
		}
	}
	add(member.Ready, "tui.member.ready")
	add(member.Name == p.State.Room.Host, "tui.member.host")
	add(member.Name == p.State.Room.Judge, "tui.member.judge")
	add(!member.Sitting && member.Name != p.State.Room.Judge, "tui.member.watching")
	add(member.Queued, "tui.member.queued")
	add(member.Away, "tui.seat.away")
	for _, wish := range p.State.Room.Plan.Set.Wishes {
		add(wish.Word == member.Wish, "tui.member.wish", engine.Nested("wish", wish.Label))
	}
	add(member.Games > 0, "tui.member.score", engine.Num("wins", member.Wins), engine.Num("games", member.Games))
	return cell
}
