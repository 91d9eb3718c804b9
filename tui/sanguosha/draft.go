package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// draft draws both teams with their picks, and below them the characters that are still to be placed.
func (t table) draft(s *board.Scene, rows int) []text.Line {
	d := t.view.Draft()
	drawn := slices.Concat(t.team(s, sanguosha.SideGood, d.Good), t.team(s, sanguosha.SideBad, d.Bad))
	left := slices.DeleteFunc(slices.Clone(d.Pool), func(c *sanguosha.Character) bool {
		return slices.Contains(d.Good, c) || slices.Contains(d.Bad, c)
	})
	title := s.Say("tui.sanguosha.pool", engine.Flag("picked", len(left) == 0))
	if len(left) == 0 {
		left = map[engine.Side][]*sanguosha.Character{sanguosha.SideGood: d.Good, sanguosha.SideBad: d.Bad}[t.me().Side]
	}
	if grid := t.pool(s, left, rows-len(drawn)-1); grid != nil {
		return slices.Concat(drawn, []text.Line{text.Rule(title.Tint(text.Dim), s.Width)}, grid)
	}
	return drawn
}

// pool draws characters in as few columns as the rows allow, or nothing if their names could not be read.
func (t table) pool(s *board.Scene, characters []*sanguosha.Character, rows int) []text.Line {
	if rows < 1 || len(characters) == 0 {
		return nil
	}
	columns := (len(characters) + rows - 1) / rows
	width := (s.Width+1)/columns - 1
	if width < briefName {
		return nil
	}
	const leastForSkills = 14
	cells := make([]text.Line, len(characters))
	for i, c := range characters {
		cells[i] = billing(s, c, min(width-billingExtra, wholeName))
	}
	for i, widest := 0, text.Widest(cells); i < len(cells); i++ {
		switch c := characters[i]; {
		case width < briefName+billingExtra:
			cells[i] = characterName(s, c, width)
		case width-widest >= leastForSkills:
			cells[i] = (cells[i].Pad(widest+1) + t.skillNames(s, c.Skills, nil, false).In(text.Dim)).Cut(width - 1)
		}
	}
	return text.Grid(cells, columns, s.Width)
}

// team draws a side, who leads it and who follows, and its picks.
func (t table) team(s *board.Scene, side engine.Side, picks []*sanguosha.Character) []text.Line {
	var leader engine.Seat
	var helpers engine.Seats
	for seat := range t.view.Seats().All() {
		if p := t.view.Player(seat); p.Side == side && leads(p.Role) {
			leader = seat
		} else if p.Side == side {
			helpers = helpers.With(seat)
		}
	}
	badge := (" " + s.Say("sanguosha.side."+engine.ID(side)) + " ").In(t.styleOf(t.view.Player(leader).Role).badge)
	items := []text.Line{badge + " " + s.Say("tui.sanguosha.members", engine.Who("leader", leader), engine.Group("helpers", helpers), narrow(s))}
	for _, c := range picks {
		items = append(items, draftName(s, c))
	}
	rows, _ := text.Flow(items, "  ", s.Width-1)
	text.Indent(" ", rows[1:])
	return rows
}

// draftName names a character in a long list of them.
func draftName(s *board.Scene, c *sanguosha.Character) text.Line {
	if s.Narrow() {
		return characterName(s, c, briefName+1)
	}
	return characterName(s, c, s.Width)
}
