package menu

import (
	"slices"

	"nightfall/internal/wire"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// TallItem is how many rows an item takes on a web page, which makes it tall enough for a finger.
const TallItem = 2

// Taps is where the last menu put its items.
type Taps struct {
	Menu  *Menu
	Rows  []text.Line
	Items []wire.MenuItem // with rows counted from the first of the list
	Total int             // items, those out of sight included
	Drawn bool            // since the page was last told
	Slack int             // rows scrolled that do not yet make an item
}

// list draws a menu's items in at most so many rows, each with its detail beneath it, and keeps the highlight in sight.
func (t *Taps) list(v View, u *Menu, items []Item, most, width int) []text.Line {
	most = max(most, TallItem)
	height := func(from, to int) (rows int) {
		for _, it := range items[from:to] {
			rows += TallItem
			if it.Heading != "" {
				rows++
			}
		}
		return rows
	}
	u.first = max(min(u.first, u.Focus), u.Focus-most, 0)
	for u.first < u.Focus && height(u.first, u.Focus+1) > most {
		u.first++
	}
	for u.first > 0 && height(u.first-1, min(len(items), u.first+most)) <= most {
		u.first--
	}
	*t = Taps{Menu: u, Total: len(items), Drawn: true, Slack: t.Slack}
	for i := u.first; i < len(items) && (i == u.first || len(t.Rows)+height(i, i+1) <= most); i++ {
		it, lit := items[i], i == u.Focus
		if it.Heading != "" && most > TallItem {
			t.Rows = append(t.Rows, text.Rule(it.Heading.Tint(text.Dim), width+2))
		}
		var number text.Line
		if u.Numbered(v) {
			number = board.Number(i+1).PadLeft(board.Number(len(items)).Width()) + " "
		}
		indent := text.Spaces(2 + number.Width())
		first, second := "  "+number.In(text.Key)+it.Label.Tint(text.Strong), it.Detail.Tint(text.Dim)
		switch {
		case it.Step != nil && lit:
			second = text.Key.Of("‹ ") + it.Detail + text.Key.Of(" ›")
		case it.Step != nil:
			second = it.Detail
		case second == "" && first.Width() > width:
			rows := it.Label.Wrap(width - indent.Width())
			first, second = "  "+number.In(text.Key)+rows[0], text.Join(" ", rows[1:]...)
		}
		t.Items = append(t.Items, wire.MenuItem{Index: i, Row: len(t.Rows), Width: width + 2, Lit: lit, Label: text.Join(": ", it.Label, it.Detail).String()})
		t.Rows = append(t.Rows, first.Cut(width), (indent + second).Cut(width))
	}
	if n := len(t.Items); n > 0 && u.first > 0 {
		t.Rows[t.Items[0].Row] = text.Spread(t.Rows[t.Items[0].Row], text.Key.Of("↑"), width+1)
	}
	if n := len(t.Items); n > 0 && t.Items[n-1].Index < len(items)-1 {
		t.Rows[len(t.Rows)-1] = text.Spread(t.Rows[len(t.Rows)-1], text.Key.Of("↓"), width+1)
	}
	return slices.Clone(t.Rows)
}
