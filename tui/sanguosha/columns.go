package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// widths are those of a row's columns, each with the gap that follows it. A column that is left out has none.
type widths struct {
	gap, name                           int
	tag, character, kingdom, role       int
	health, hand, distance, aside, gear int
}

// columns are the widths, and a row of titles to go over them.
type columns struct {
	widths
	titles text.Line
}

// cast is what the columns depend on.
type cast struct {
	layout
	characters [engine.MaxSeats]*sanguosha.Character
	reborn     engine.Seats
	attendance board.Attendance
}

func (t table) columnsFor(s *board.Scene, l layout) columns {
	key := cast{layout: l, attendance: s.Attendance()}
	for seat := range t.view.Seats().All() {
		p := t.view.Player(seat)
		key.characters[seat-1] = p.Character
		if p.Reborn {
			key.reborn = key.reborn.With(seat)
		}
	}
	return t.kept(s).columns.Get(key, func() columns { return t.measure(s, l) })
}

// measure makes each column as wide as its title and all that it may come to hold.
func (t table) measure(s *board.Scene, l layout) (c columns) {
	longest := wholeName
	switch spare := max(l.width-38, 0) / 4; {
	case l.shape != inWords && l.nameless:
		c.gap, longest = 1, briefName
	case l.shape != inWords:
		c.gap, c.name, longest = 1, 4+spare, briefName+spare
	case l.width >= roomyWidth:
		c.gap, c.name, longest = 2, 16, 16
	default:
		c.gap, c.name = 1, 8
	}
	for _, p := range t.seats(s) {
		c.tag = max(c.tag, p.tag(s, c.name).Width()+c.gap)
		c.character = max(c.character, p.character(s, longest).Width()+c.gap)
		c.kingdom = max(c.kingdom, p.kingdom(s).Width()+c.gap)
	}
	for _, share := range t.view.Deal() {
		c.role = max(c.role, s.Say(t.roleID(share.Role, l.shape != inWords)).Width()+c.gap)
	}
	if l.shape != inWords {
		return c
	}
	c.role++ // for the ? of a mark
	title := func(id engine.ID, width *int, least int) {
		word := s.Say(id)
		*width = max(*width, max(word.Width(), least)+c.gap)
		c.titles += ruled(word, *width)
	}
	title("tui.sanguosha.column.player", &c.tag, 0)
	both := c.character + c.kingdom
	title("tui.sanguosha.column.character", &both, 0)
	c.kingdom = both - c.character
	title("tui.sanguosha.column.role", &c.role, 0)
	title("tui.sanguosha.column.health", &c.health, len("12345"))
	title("tui.sanguosha.column.hand", &c.hand, len("#12"))
	if l.measures {
		title("tui.sanguosha.column.distance", &c.distance, len("(1)"))
	}
	if l.width >= asideWidth {
		c.aside = l.width / 4
		c.titles += ruled(s.Say("tui.sanguosha.column.aside", engine.Flag("hands", l.hands)), c.aside)
	}
	c.gear = l.width - c.titles.Width()
	pending := s.Say("tui.sanguosha.column.pending").In(text.Dim)
	c.titles = (c.titles + ruled(s.Say("tui.sanguosha.column.equipment"), c.gear-pending.Width()) + pending).Cut(l.width)
	return c
}

// ruled fills a title's column with a piece of rule.
func ruled(title text.Line, width int) text.Line {
	if rest := width - title.Width() - 2; rest > 0 {
		title += " " + text.Line("─").Repeat(rest).In(text.Faint)
	}
	return title.Tint(text.Dim).Pad(width)
}
