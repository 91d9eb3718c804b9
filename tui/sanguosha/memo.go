package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// drawn keeps each part of the board.
type drawn struct {
	setting  board.Setting
	identity board.Memo[identity, text.Line]
	census   board.Memo[census, text.Line]
	tray     board.Memo[tray, []text.Line]
	columns  board.Memo[cast, columns]
	seats    []board.Memo[placed, []text.Line]
}

// identity is what the viewer's own line depends on.
type identity struct {
	role      engine.Role
	character *sanguosha.Character
	alive     bool
	skills    skillSet
	spent     int
	always    uint // a bit for each skill
}

// placed is what a seat's rows depend on.
type placed struct {
	layout
	seat
}

// kept returns the parts that were drawn for this scene's setting.
func (t table) kept(s *board.Scene) *drawn {
	if now := s.Setting(); t.drawn.setting != now {
		*t.drawn = drawn{setting: now}
	}
	return t.drawn
}

// each draws every seat that has changed, and returns the rows of all.
func (t table) each(s *board.Scene, l layout, seats []seat, draw func(*seat) []text.Line) [][]text.Line {
	kept := t.kept(s)
	if len(kept.seats) != len(seats) {
		kept.seats = make([]board.Memo[placed, []text.Line], len(seats))
	}
	rows := make([][]text.Line, len(seats))
	for i := range seats {
		rows[i] = kept.seats[i].Get(placed{l, seats[i]}, func() []text.Line { return draw(&seats[i]) })
	}
	return rows
}
