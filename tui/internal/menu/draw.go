package menu

import (
	"strings"

	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/panel"
	"nightfall/tui/internal/text"
)

// Draw draws the title, the list and the help in so many rows.
func (u *Menu) Draw(v View, rows int) []text.Line {
	items, drawn := u.Current(v), []text.Line{text.Rule(v.Line(u.Title).Tint(text.Strong), v.Width+2)}
	if len(items) == 0 {
		return append(drawn, " "+v.Say("tui.nothing-found"))
	}
	it, width := items[u.Focus], min(v.Width, panel.Readable)
	help := []engine.Section{{Lines: it.Help}}
	if u.Searchable && !v.Narrow() {
		const left = 30
		list := panel.Fill(u.List(v, items, rows-1, left-2), rows-1)
		width = min(v.Width-left-1, panel.Readable)
		return append(drawn, text.Beside(list, left, text.Faint.Of("│"), text.Head(panel.Sections(v.Scene, help, width), rows-1, width))...)
	}
	var below []text.Line
	if u.HelpRows > 0 {
		most := min(u.HelpRows, rows/3)
		if below = text.Head(panel.Sections(v.Scene, help, width), most, v.Width); !v.Narrow() && len(below) == 1 && below[0] == " "+it.Detail &&
			it.Detail.Width() < v.Width/2 {
			below = nil // its row says it already
		}
		below = panel.Fill(below, most)
	}
	if u.Foot != nil {
		below = append(below, text.Head(u.Foot(), rows/3, v.Width)...)
	}
	drawn = panel.Fill(append(drawn, u.List(v, items, rows-2-len(below), v.Width)...), rows-1-len(below))
	if text.Widest(below) > 0 {
		drawn = append(append(drawn, text.Rule("", v.Width+2)), below...)
	}
	return drawn
}

// List draws the items in at most so many rows, keeping the highlight in sight.
func (u *Menu) List(v View, items []Item, most, width int) (rows []text.Line) {
	if v.Taps != nil {
		return v.Taps.list(v, u, items, most, width)
	}
	labels, focusRow := 0, 0
	for i := range items {
		it := &items[i]
		if v.Narrow() && it.Step == nil && it.Help != nil {
			it.Detail = "" // the help has it in full
		}
		if it.Detail != "" {
			labels = max(labels, it.Label.Width())
		}
	}
	for i, it := range items {
		if it.Heading != "" {
			rows = append(rows, text.Rule(it.Heading.Tint(text.Dim), width+2))
		}
		if i == u.Focus {
			focusRow = len(rows)
		}
		if it.Detail != "" {
			it.Label = it.Label.Fit(min(labels, width/2+2))
		}
		var number text.Line
		if u.Numbered(v) {
			number = board.Number(i+1).PadLeft(board.Number(len(items)).Width()) + " "
		}
		rows = append(rows, " "+it.draw(number, i == u.Focus, width))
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

func (it Item) draw(number text.Line, lit bool, width int) text.Line {
	row := "  " + number.In(text.Key) + it.Label + " "
	if lit {
		row = ("› " + number + it.Label + " ").In(text.Selected)
	}
	switch {
	case lit && it.Step != nil:
		row += text.Key.Of("‹ ") + it.Detail.Cut(width-row.Width()-4) + text.Key.Of(" ›")
	case lit || it.Step != nil:
		row += "  " + it.Detail
	default:
		row += "  " + it.Detail.Tint(text.Dim)
	}
	return text.Line(strings.TrimRight(string(row), " ")).Cut(width)
}
