package app

import (
	"slices"
	"strings"

	"nightfall/internal/wire"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/text"
)

// changeMenu finds the list among the frame's rows. The serial changes with the items, so that a late tap takes nothing.
func (w *webPage) changeMenu(u *wire.Update, rows []text.Line) {
	t, next := w.device.taps, wire.Menu{Serial: w.menu.Serial}
	t.Drawn = false
	if t.Menu != w.focusedMenu() {
		*t = menu.Taps{}
	}
	top := -1
	if len(t.Rows) > 0 {
		top = slices.IndexFunc(rows, func(row text.Line) bool { return strings.HasPrefix(string(row), string(t.Rows[0])) })
	}
	for _, it := range t.Items {
		it.Row += top
		if top >= 0 && it.Row < len(rows) {
			next.Items = append(next.Items, it)
		}
	}
	for _, it := range next.Items {
		renamed := func(old wire.MenuItem) bool { return old.Index == it.Index && old.Label != it.Label }
		if !t.Menu.Form && slices.ContainsFunc(w.menu.Items, renamed) {
			w.listing = nil
		}
	}
	if t.Menu != w.listing || next.Serial < 0 {
		w.listing = t.Menu
		next.Serial++
	}
	if next.Serial != w.menu.Serial || !slices.Equal(next.Items, w.menu.Items) {
		w.menu, u.Menu = next, &next
	}
}

// takeItem chooses an item. A value is only highlighted at first, so that its help can be read before it changes.
func (w *webPage) takeItem(i int) {
	u := w.listing
	if u == nil || u != w.focusedMenu() {
		return
	}
	items := u.Current(w.menuView())
	if i < 0 || i >= len(items) {
		return
	}
	it, lit := items[i], u.Focus == i
	switch u.Focus, w.dialog = i, nil; {
	case it.Step == nil:
		if u.Searchable {
			w.input.Clear()
		}
		it.Choose()
	case lit:
		it.Step(1)
	}
}

// scrollMenu scrolls a list that is too long, and reports whether there was one to scroll.
func (w *webPage) scrollMenu(up, at int) bool {
	t, shown := w.device.taps, w.menu.Items
	if len(shown) == 0 || len(shown) == t.Total || t.Menu == w.menus.Home && at >= shown[len(shown)-1].Row+menu.TallItem {
		return false
	}
	t.Slack -= up
	by, u := t.Slack/menu.TallItem, t.Menu
	t.Slack -= by * menu.TallItem
	if by > 0 { // the list follows the highlight
		u.Focus = min(shown[len(shown)-1].Index+by, t.Total-1)
	} else if by < 0 {
		u.Focus = max(shown[0].Index+by, 0)
	}
	w.drawn.invalidate()
	return true
}
