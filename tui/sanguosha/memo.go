package sanguosha

import (
	"sync"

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
	layout   layout // of the seats
	seats    []board.Memo[board.Digest, []text.Line]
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

// kept returns the parts that were drawn for this scene's setting.
func (t table) kept(s *board.Scene) *drawn {
	if now := s.Setting(); t.drawn.setting != now {
		*t.drawn = drawn{setting: now}
	}
	return t.drawn
}

// each draws every seat that has changed, and appends the rows of all.
func (t table) each(rows [][]text.Line, s *board.Scene, l layout, draw func(*seat) []text.Line) [][]text.Line {
	kept, seats := t.kept(s), t.view.Seats()
	if len(kept.seats) != seats.Len() || kept.layout != l {
		kept.layout, kept.seats = l, make([]board.Memo[board.Digest, []text.Line], seats.Len())
	}
	shown := spareSeats.Get().(*seat)
	defer spareSeats.Put(shown)
	for number := range seats.All() {
		*shown = t.seat(s, t.view.Player(number))
		rows = append(rows, kept.seats[number-1].Get(board.DigestOf(*shown), func() []text.Line { return draw(shown) }))
	}
	return rows
}

var spareSeats = sync.Pool{New: func() any { return new(seat) }}
