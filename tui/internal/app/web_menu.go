package app

import (
	"slices"
	"strings"

	"nightfall/internal/wire"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// tallItem is how many rows an item takes on a web page, which makes it tall enough for a finger.
const tallItem = 2

// taps is where the last menu put its items.
type taps struct {
	menu  *menu
	rows  []text.Line
	items []wire.MenuItem // with rows counted from the first of the list
	total int             // items, those out of sight included
	drawn bool            // since the page was last told
	slack int             // rows scrolled that do not yet make an item
}

// list draws a menu's items in at most so many rows, each with its detail beneath it, and keeps the highlight in sight.
func (t *taps) list(m *model, u *menu, items []item, most, width int) []text.Line {
	most = max(most, tallItem)
	height := func(from, to int) (rows int) {
		for _, it := range items[from:to] {
			if rows += tallItem; it.heading != "" {
				rows++
			}
		}
		return rows
	}
	u.first = max(min(u.first, u.focus), u.focus-most, 0)
	for u.first < u.focus && height(u.first, u.focus+1) > most {
		u.first++
	}
	for u.first > 0 && height(u.first-1, min(len(items), u.first+most)) <= most {
		u.first--
	}
	*t = taps{menu: u, total: len(items), drawn: true, slack: t.slack}
	for i := u.first; i < len(items) && (i == u.first || len(t.rows)+height(i, i+1) <= most); i++ {
		it, lit := items[i], i == u.focus
		if it.heading != "" && most > tallItem {
			t.rows = append(t.rows, text.Rule(it.heading.Tint(text.Dim), width+2))
		}
		var number text.Line
		if u.numbered(m) {
			number = board.Number(i+1).PadLeft(board.Number(len(items)).Width()) + " "
		}
		indent := text.Spaces(2 + number.Width())
		first, second := "  "+number.In(text.Key)+it.label.Tint(text.Strong), it.detail.Tint(text.Dim)
		switch {
		case it.step != nil && lit:
			second = text.Key.Of("‹ ") + it.detail + text.Key.Of(" ›")
		case it.step != nil:
			second = it.detail
		case second == "" && first.Width() > width:
			rows := it.label.Wrap(width - indent.Width())
			first, second = "  "+number.In(text.Key)+rows[0], text.Join(" ", rows[1:]...)
		}
		t.items = append(t.items, wire.MenuItem{Index: i, Row: len(t.rows), Width: width + 2, Lit: lit, Label: text.Join(": ", it.label, it.detail).String()})
		t.rows = append(t.rows, first.Cut(width), (indent + second).Cut(width))
	}
	if n := len(t.items); n > 0 && u.first > 0 {
		t.rows[t.items[0].Row] = text.Spread(t.rows[t.items[0].Row], text.Key.Of("↑"), width+1)
	}
	if n := len(t.items); n > 0 && t.items[n-1].Index < len(items)-1 {
		t.rows[len(t.rows)-1] = text.Spread(t.rows[len(t.rows)-1], text.Key.Of("↓"), width+1)
	}
	return slices.Clone(t.rows)
}

// changeMenu finds the list among the frame's rows. The serial changes with the items, so that a late tap takes nothing.
func (w *webPage) changeMenu(u *wire.Update, rows []text.Line) {
	t, next := w.device.taps, wire.Menu{Serial: w.menu.Serial}
	if t.drawn = false; t.menu != w.focused() {
		*t = taps{}
	}
	top := -1
	if len(t.rows) > 0 {
		top = slices.IndexFunc(rows, func(row text.Line) bool { return strings.HasPrefix(string(row), string(t.rows[0])) })
	}
	for _, it := range t.items {
		if it.Row += top; top >= 0 && it.Row < len(rows) {
			next.Items = append(next.Items, it)
		}
	}
	for _, it := range next.Items {
		renamed := func(old wire.MenuItem) bool { return old.Index == it.Index && old.Label != it.Label }
		if !t.menu.form && slices.ContainsFunc(w.menu.Items, renamed) {
			w.listing = nil
		}
	}
	if t.menu != w.listing || next.Serial < 0 {
		w.listing = t.menu
		next.Serial++
	}
	if next.Serial != w.menu.Serial || !slices.Equal(next.Items, w.menu.Items) {
		w.menu, u.Menu = next, &next
	}
}

// takeItem chooses an item. A value is only highlighted at first, so that its help can be read before it changes.
func (w *webPage) takeItem(i int) {
	u := w.listing
	if u == nil || u != w.focused() {
		return
	}
	items := u.current(w.model)
	if i < 0 || i >= len(items) {
		return
	}
	it, lit := items[i], u.focus == i
	switch u.focus, w.dialog = i, nil; {
	case it.step == nil:
		if u.searchable {
			w.input.Clear()
		}
		it.choose()
	case lit:
		it.step(1)
	}
}

// scrollMenu scrolls a list that is too long, and reports whether there was one to scroll.
func (w *webPage) scrollMenu(up, at int) bool {
	t, shown := w.device.taps, w.menu.Items
	if len(shown) == 0 || len(shown) == t.total || t.menu == w.home && at >= shown[len(shown)-1].Row+tallItem {
		return false
	}
	t.slack -= up
	by, u := t.slack/tallItem, t.menu
	t.slack -= by * tallItem
	if by > 0 { // the list follows the highlight
		u.focus = min(shown[len(shown)-1].Index+by, t.total-1)
	} else if by < 0 {
		u.focus = max(shown[0].Index+by, 0)
	}
	w.drawn.invalidate()
	return true
}
