package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// choosing reports whether the viewer is choosing a character in secret.
func choosing(s *board.Scene) bool {
	return s.Prompt != nil && !s.Hidden && s.Prompt.Text.ID == sanguosha.PromptCharacter
}

// billingExtra is the width of a billing without its name.
const billingExtra = 7

// billing is a character's name, kingdom and health.
func billing(s *board.Scene, c *sanguosha.Character, nameWidth int) text.Line {
	p := seat{Character: c, Health: c.Health, MaxHealth: c.Health}
	return characterName(s, c, nameWidth) + " " + p.kingdom(s) + " " + p.healthLeft(s)
}

// casting draws the characters on offer, each with as much about its skills as there is room for.
func (t table) casting(s *board.Scene, offer []engine.MenuItem, rows int) (drawn []text.Line) {
	for seat := range t.view.Seats().All() {
		if c := t.view.Player(seat).Character; c != nil && rows > len(offer) {
			ruler := s.Say("tui.sanguosha.ruled-by", engine.Who("ruler", seat), narrow(s)) + billing(s, c, s.Width)
			drawn = []text.Line{(ruler + "  " + t.skillNames(s, c.Skills, nil, false)).Cut(s.Width)}
		}
	}
	entries := make([][]text.Line, len(offer))
	for i, item := range offer {
		for _, part := range t.entry(s, item) {
			entries[i] = append(entries[i], part.Hang(s.Width, text.Spaces(min(len(entries[i]), 1)*2), "    ")...)
		}
	}
	if len(drawn)+len(slices.Concat(entries...)) > rows {
		for i, item := range offer {
			entries[i] = text.Join("  ", t.entry(s, item)...).Hang(s.Width, "", "  ")
		}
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

// entry returns the billing of a character on offer, and then the whole text of each skill that would work.
func (t table) entry(s *board.Scene, item engine.MenuItem) []text.Line {
	c := sanguosha.CharacterNamed(string(item.ID))
	parts := []text.Line{board.Number(item.Number).In(text.Key) + " " + billing(s, c, s.Width)}
	for _, skill := range c.Skills {
		if !skill.Ruler || t.me().Role == sanguosha.Ruler {
			parts = append(parts, s.Say("tui.sanguosha.skill-text", engine.Term("skill", skill.ID()), engine.Term("help", skill.Hint().Term("help"))))
		}
	}
	return parts
}
