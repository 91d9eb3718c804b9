package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// A seat's panel, with its frame, and the least window that has room for two tiers of them and a hand of cards.
const (
	panelRows                    = 7
	leastPanel, mostPanel        = 23, 34
	ringRows, leastHeightForRing = 2*panelRows + 1, 40
)

func (t table) roomForRing(s *board.Scene, seats, rows int) bool {
	return s.Height >= leastHeightForRing && rows >= ringRows && (seats+1)/2*leastPanel <= s.Width
}

// ring sets the seats round a table, anticlockwise, so that neighbours touch. The viewer sits on the near side.
func (t table) ring(s *board.Scene, seats []seat) []text.Line {
	near := len(seats) / 2
	first := 0
	if s.Seat != engine.NoSeat {
		first = (int(s.Seat) - 1 - (near-1)/2 + len(seats)) % len(seats)
	}
	seats = slices.Concat(seats[first:], seats[:first])
	slices.Reverse(seats[near:])
	width := min(s.Width/(len(seats)-near), mostPanel)
	var middle text.Line
	if !t.over() {
		middle = t.now(s)
	}
	return slices.Concat(t.tier(s, seats[near:], width), []text.Line{middle}, t.tier(s, seats[:near], width))
}

func (t table) tier(s *board.Scene, seats []seat, width int) []text.Line {
	rows := text.Indent(text.Spaces((s.Width-len(seats)*width)/2), make([]text.Line, panelRows))
	for i := range seats {
		for y, row := range t.panel(s, &seats[i], width) {
			rows[y] += row
		}
	}
	return rows
}

func (t table) panel(s *board.Scene, p *seat, width int) []text.Line {
	inside, role := width-4, t.role(s, p, false)
	rows := make([]text.Line, panelRows-2)
	rows[0] = text.Spread(p.character(s, inside-role.Width()-1), role, inside)
	switch {
	case !p.Alive:
		rows[2] = t.grave(s, p, false).Centre(inside)
	case p.fighting():
		rows[1] = text.Spread(p.hearts(s).Pad(6)+p.held(s).Pad(4)+p.away(), p.kingdom(s), inside)
		rows[2] = t.skillNames(s, &p.Player, false).In(text.Dim)
		rows[3], rows[4] = p.panelGear(s, inside)
	}
	title, frame := p.label(s, inside-6), p.frame
	if p.marker.String() != " " {
		title = p.marker + title
	}
	if s.Aimed.Has(p.Seat) || p.Seat == s.Seat && frame == text.Faint {
		frame = text.Accent
	}
	return text.Box(title, rows, width, frame)
}

// panelGear puts the weapon and the armour on one row, and the horses and the pending tricks on the next.
func (p *seat) panelGear(s *board.Scene, width int) (arms, rest text.Line) {
	armed, mounted := seat{}, *p
	for _, slot := range []sanguosha.Class{sanguosha.Weapon, sanguosha.Armour} {
		armed.Equipment[slot], mounted.Equipment[slot] = p.Equipment[slot], sanguosha.NoCard
	}
	arms, _ = armed.gear(s, width, asCards)
	horses, pending := mounted.gear(s, width, asCards)
	return arms, text.Spread(horses, pending, width)
}
