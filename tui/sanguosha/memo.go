package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// memo keeps the last thing drawn, with all that it was drawn from.
type memo[K comparable, V any] struct {
	key   K
	value V
	good  bool
}

func (m *memo[K, V]) get(key K, draw func() V) V {
	if !m.good || m.key != key {
		m.key, m.value, m.good = key, draw(), true
	}
	return m.value
}

// setting is what every part of the screen depends on.
type setting struct {
	language      *words.Language
	players       *lobby.SeatInfo // the first: each change to them comes as a new slice
	width, height int
	ascii, hidden bool
}

// drawn keeps each part of the board. The frame draws again after every event, and an event changes a seat or two.
type drawn struct {
	setting  setting
	identity memo[identity, text.Line]
	census   memo[census, text.Line]
	tray     memo[tray, []text.Line]
	columns  memo[cast, columns]
	seats    []memo[placed, []text.Line]
}

// identity is what the viewer's own line depends on.
type identity struct {
	role      engine.Role
	character *sanguosha.Character
	alive     bool
	always    uint // a bit for each skill
}

// placed is what a seat's rows depend on.
type placed struct {
	layout
	seat
}

// kept returns the parts that were drawn for this scene's setting.
func (t table) kept(s *board.Scene) *drawn {
	now := setting{language: s.Language, width: s.Width, height: s.Height, ascii: s.ASCII, hidden: s.Hidden}
	if len(s.Players) > 0 {
		now.players = &s.Players[0]
	}
	if t.drawn.setting != now {
		*t.drawn = drawn{setting: now}
	}
	return t.drawn
}

// each draws every seat that has changed, and returns the rows of all.
func (t table) each(s *board.Scene, l layout, seats []seat, draw func(*seat) []text.Line) [][]text.Line {
	kept := t.kept(s)
	if len(kept.seats) != len(seats) {
		kept.seats = make([]memo[placed, []text.Line], len(seats))
	}
	rows := make([][]text.Line, len(seats))
	for i := range seats {
		rows[i] = kept.seats[i].get(placed{l, seats[i]}, func() []text.Line { return draw(&seats[i]) })
	}
	return rows
}
