package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// offered returns the characters that the viewer is choosing among in secret, if any.
func offered(s *board.Scene) (offer []engine.MenuItem) {
	if s.Prompt == nil || s.Hidden || s.Prompt.Text.ID != sanguosha.PromptCharacter {
		return nil
	}
	return s.Prompt.Menu()
}

// billing is a character's name, kingdom and health.
func billing(s *board.Scene, c *sanguosha.Character, nameWidth int) text.Line {
	p := seat{Player: sanguosha.Player{Figure: sanguosha.Figure{Character: c, Health: c.Health, MaxHealth: c.Health}}}
	return characterName(s, c, nameWidth) + " " + p.kingdom(s) + " " + p.healthLeft(s)
}

func (t table) skillsOf(s *board.Scene, c *sanguosha.Character) text.Line {
	return t.skillNames(s, &sanguosha.Player{Figure: sanguosha.Figure{Skills: c.Skills}}, false)
}

// casting draws the characters on offer, each with as much about its skills as there is room for.
func (t table) casting(s *board.Scene, offer []engine.MenuItem, rows int) (drawn []text.Line) {
	for seat := range t.view.Seats().All() {
		if c := t.view.Player(seat).Character; c != nil && rows > len(offer) {
			ruler := s.Say("tui.sanguosha.ruled-by", engine.Who("ruler", seat), narrow(s)) + billing(s, c, s.Width)
			drawn = []text.Line{ruler + "  " + t.skillsOf(s, c)}
		}
	}
	entries := make([][]text.Line, len(offer))
	for i, item := range offer {
		entries[i] = t.entry(s, item)
	}
	// The longest entry gives up a row, until all fit.
	for len(drawn)+len(slices.Concat(entries...)) > rows {
		longest := slices.MaxFunc(entries, func(a, b []text.Line) int { return len(a) - len(b) })
		if len(longest) == 1 {
			break
		}
		for i, entry := range slices.Backward(entries) {
			if len(entry) == len(longest) {
				entries[i] = text.Head(entry, len(entry)-1, s.Width)
				break
			}
		}
	}
	return append(drawn, slices.Concat(entries...)...)
}

// entry draws a character on offer with the whole text of each skill that would work.
func (t table) entry(s *board.Scene, item engine.MenuItem) []text.Line {
	c := sanguosha.CharacterNamed(string(item.ID))
	line := board.Number(item.Number).In(text.Key) + " " + billing(s, c, s.Width)
	for _, skill := range c.Skills {
		if !skill.Ruler || t.me().Role == sanguosha.Ruler {
			line += "  " + s.Say("tui.sanguosha.skill-text", engine.Term("skill", skill.ID()), engine.Term("help", skill.Hint().Term("help")))
		}
	}
	return line.Hang(s.Width, "", "  ")
}

// draft draws both teams with their picks, and below them the characters that are still to be placed.
func (t table) draft(s *board.Scene, rows int) (drawn []text.Line) {
	d := t.view.Draft()
	drawn = slices.Concat(t.team(s, sanguosha.SideGood, d.Good), t.team(s, sanguosha.SideBad, d.Bad))
	left := slices.DeleteFunc(slices.Clone(d.Pool), func(c *sanguosha.Character) bool {
		return slices.Contains(d.Good, c) || slices.Contains(d.Bad, c)
	})
	if len(left) == 0 && t.me().Side == sanguosha.SideGood {
		left = d.Good
	} else if len(left) == 0 && t.me().Side == sanguosha.SideBad {
		left = d.Bad
	}
	if rows -= len(drawn) + 1; rows < 1 || len(left) == 0 {
		return drawn
	}
	drawn = append(drawn, text.Rule(s.Say("tui.sanguosha.pool", engine.Flag("picked", len(d.Good)+len(d.Bad) == len(d.Pool))).Tint(text.Dim), s.Width))
	columns := (len(left) + rows - 1) / rows
	width := (s.Width+1)/columns - 1
	cells := make([]text.Line, len(left))
	for i, c := range left {
		if cells[i] = billing(s, c, s.Width); cells[i].Width() > width {
			cells[i] = characterName(s, c, width)
		}
	}
	if widest := text.Widest(cells); widest+12 <= width {
		for i, c := range left {
			cells[i] = cells[i].Pad(widest+1) + t.skillsOf(s, c).In(text.Dim)
		}
	}
	return append(drawn, text.Grid(cells, columns, s.Width)...)
}

// team draws a side, who is on it, and its picks.
func (t table) team(s *board.Scene, side engine.Side, picks []*sanguosha.Character) []text.Line {
	var members engine.Seats
	var style text.Style
	for seat := range t.view.Seats().All() {
		if p := t.view.Player(seat); p.Side == side {
			members, style = members.With(seat), t.styleOf(p.Role).badge
		}
	}
	items := []text.Line{(" " + s.Say("sanguosha.side."+engine.ID(side)) + " ").In(style) + " " +
		s.Say("tui.sanguosha.members", engine.Group("seats", members), narrow(s))}
	for _, c := range picks {
		if s.Narrow() {
			items = append(items, characterName(s, c, briefName))
		} else {
			items = append(items, characterName(s, c, s.Width))
		}
	}
	rows, _ := text.Flow(items, "  ", s.Width)
	return rows
}
