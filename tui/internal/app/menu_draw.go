package app

import (
	"strings"

	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

func (u *menu) draw(m *model, rows int) []text.Line {
	items, drawn := u.current(m), []text.Line{text.Rule(m.Line(u.title).Tint(text.Strong), m.Size.Width)}
	if len(items) == 0 {
		return append(drawn, " "+m.Say("tui.nothing-found"))
	}
	it, width := items[u.focus], min(m.Width, readable)
	help := []engine.Section{{Lines: it.help}}
	if u.searchable && !m.Narrow() {
		const left = 30
		list := fill(u.list(m, items, rows-1, left-2), rows-1)
		width = min(m.Width-left-1, readable)
		return append(drawn, text.Beside(list, left, text.Faint.Of("│"), text.Head(drawSections(&m.Scene, help, width), rows-1, width))...)
	}
	var below []text.Line
	if u.helpRows > 0 {
		most := min(u.helpRows, rows/3)
		if below = text.Head(drawSections(&m.Scene, help, width), most, m.Width); !m.Narrow() && len(below) == 1 && below[0] == " "+it.detail &&
			it.detail.Width() < m.Width/2 {
			below = nil // its row says it already
		}
		below = fill(below, most)
	}
	if u.foot != nil {
		below = append(below, text.Head(u.foot(m), rows/3, m.Width)...)
	}
	drawn = fill(append(drawn, u.list(m, items, rows-2-len(below), m.Width)...), rows-1-len(below))
	if text.Widest(below) > 0 {
		drawn = append(append(drawn, text.Rule("", m.Size.Width)), below...)
	}
	return drawn
}

// list draws the items in at most so many rows, keeping the highlight in sight.
func (u *menu) list(m *model, items []item, most, width int) (rows []text.Line) {
	if m.device.taps != nil {
		return m.device.taps.list(m, u, items, most, width)
	}
	labels, focusRow := 0, 0
	for i := range items {
		it := &items[i]
		if m.Narrow() && it.step == nil && it.help != nil {
			it.detail = "" // the help has it in full
		}
		if it.detail != "" {
			labels = max(labels, it.label.Width())
		}
	}
	for i, it := range items {
		if it.heading != "" {
			rows = append(rows, text.Rule(it.heading.Tint(text.Dim), width+2))
		}
		if i == u.focus {
			focusRow = len(rows)
		}
		if it.detail != "" {
			it.label = it.label.Fit(min(labels, width/2+2))
		}
		var number text.Line
		if u.numbered(m) {
			number = board.Number(i+1).PadLeft(board.Number(len(items)).Width()) + " "
		}
		rows = append(rows, " "+it.draw(number, i == u.focus, width))
	}
	if most = max(most, 1); len(rows) <= most {
		return rows
	}
	// One row beyond the highlight stays in sight, to carry the sign that there is more.
	u.first = max(min(max(u.first, focusRow+2-most), focusRow-min(most-1, 1), len(rows)-most), 0)
	more := u.first+most < len(rows)
	rows = rows[u.first : u.first+most]
	if u.first > 0 {
		rows[0] = text.Spread(rows[0], text.Key.Of("↑"), width+1)
	}
	if more {
		rows[most-1] = text.Spread(rows[most-1], text.Key.Of("↓"), width+1)
	}
	return rows
}

func (it item) draw(number text.Line, lit bool, width int) text.Line {
	row := "  " + number.In(text.Key) + it.label + " "
	if lit {
		row = ("› " + number + it.label + " ").In(text.Selected)
	}
	switch {
	case lit && it.step != nil:
		row += text.Key.Of("‹ ") + it.detail.Cut(width-row.Width()-4) + text.Key.Of(" ›")
	case lit || it.step != nil:
		row += "  " + it.detail
	default:
		row += "  " + it.detail.Tint(text.Dim)
	}
	return text.Line(strings.TrimRight(string(row), " ")).Cut(width)
}
