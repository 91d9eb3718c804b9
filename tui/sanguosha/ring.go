package sanguosha

import (
	"slices"
	"strings"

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

// ring sets the seats round a table, anticlockwise, so that neighbours touch. The viewer sits on the near side.
func (t table) ring(s *board.Scene, l layout) []text.Line {
	panels := t.each(nil, s, l, func(p *seat) []text.Line { return t.panel(s, l, p) })
	near, first := len(panels)/2, 0
	if s.Seat != engine.NoSeat {
		first = (int(s.Seat) - 1 - (near-1)/2 + len(panels)) % len(panels)
	}
	panels = slices.Concat(panels[first:], panels[:first])
	slices.Reverse(panels[near:])
	var middle text.Line
	if !l.over {
		middle = t.now(s)
	}
	return slices.Concat(abreast(panels[near:], l.width, s.Width), []text.Line{middle}, abreast(panels[:near], l.width, s.Width))
}

// abreast puts blocks of one size side by side, in the middle of the screen.
func abreast(blocks [][]text.Line, each, width int) []text.Line {
	rows, margin := make([]text.Line, len(blocks[0])), text.Spaces((width-len(blocks)*each)/2)
	for y := range rows {
		var row strings.Builder
		row.WriteString(string(margin))
		for _, block := range blocks {
			row.WriteString(string(block[y]))
		}
		rows[y] = text.Line(row.String())
	}
	return rows
}

func (t table) panel(s *board.Scene, l layout, p *seat) []text.Line {
	inside, role := l.width-4, t.role(s, p, false)
	rows := make([]text.Line, panelRows-2)
	rows[0] = text.Spread(p.character(s, inside-role.Width()-1), role, inside)
	switch {
	case !p.Alive:
		rows[2] = t.grave(s, p, false).Centre(inside)
	case p.Character != nil:
		rows[1] = text.Spread(p.hearts(s).Pad(6)+p.held(s).Pad(4)+p.away(s), p.kingdom(s), inside)
		rows[2] = t.aside(s, l, p)
		rows[3], rows[4] = p.panelGear(s, inside)
	}
	title, frame := p.label(s, inside-6), p.frame
	if p.marker != " " {
		title = frame.Of(p.marker) + title
	}
	if p.aimed || p.Seat == s.Seat && frame == text.Faint {
		frame = text.Accent
	}
	return text.Box(title, rows, l.width, frame)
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
