package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Option names a seat by its character, sets skills apart from cards, and keeps a long list of characters short.
func (t table) Option(s *board.Scene, item engine.MenuItem) text.Line {
	if c := sanguosha.CharacterNamed(string(item.ID)); c != nil {
		if t.view.Drafting() {
			return draftName(s, c)
		}
		return characterName(s, c, s.Width)
	}
	if sanguosha.SkillNamed(string(item.ID)) != nil {
		return s.Line(item.Label).Tint(text.Blue)
	}
	if p := t.view.Player(item.Seat); p.Character != nil {
		return t.target(s, t.seat(s, p), item.Why == nil)
	}
	return ""
}

// target is a seat on offer, with what the choice turns on: its role, health, hand and chains. A barred one is only named.
func (t table) target(s *board.Scene, p seat, legal bool) text.Line {
	width := wholeName
	if s.Narrow() || !legal {
		width = briefName
	}
	name := characterName(s, p.Character, width)
	switch {
	case !legal:
		return name
	case !p.Alive:
		return name + " " + t.grave(s, &p, true)
	case s.Narrow():
		return name + p.healthLeft(s).PadLeft(2) + p.held(s) + p.marks.pressing().draw(s, asSigns)
	case p.Seat != s.Seat && (p.Role != "" || p.Note != "") && !t.teams():
		name += s.Say("tui.sanguosha.before-role") + t.role(s, &p, false)
	}
	return text.Join(" ", name, p.healthLeft(s), p.held(s), p.marks.pressing().draw(s, asNames))
}
