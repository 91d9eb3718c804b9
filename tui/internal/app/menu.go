package app

import (
	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/keys"
	"nightfall/tui/internal/text"
)

// menu is a list to choose from, or a form whose values the arrows change.
type menu struct {
	title engine.Msg
	items func(*model) []item
	// foot, if set, draws beneath the list, whatever is highlighted.
	foot     func(*model) []text.Line
	helpRows int // kept free for the highlighted item's help
	form     bool
	focus    int
	first    int // row on screen
}

// item is a row of a menu.
type item struct {
	heading       text.Line // of a group that starts here
	label, detail text.Line
	help          []engine.Msg
	choose        func()
	step          func(by int) // for a value
}

func (u *menu) current(m *model) []item {
	items := u.items(m)
	u.focus = max(min(u.focus, len(items)-1), 0)
	return items
}

// numbered reports whether typing a number picks from the menu. During a game, numbers are for its prompts.
func (u *menu) numbered(m *model) bool { return !m.playing() }

func (u *menu) draw(m *model, rows int) []text.Line {
	items := u.current(m)
	var below []text.Line
	if len(items) > 0 && u.helpRows > 0 {
		most := min(u.helpRows, rows/3)
		help := m.drawSections([]engine.Section{{Lines: items[u.focus].help}}, min(m.Width, readable))
		below = fill(text.Head(help, most, m.Width), most)
	}
	if u.foot != nil {
		below = append(below, text.Head(u.foot(m), rows/3, m.Width)...)
	}
	if below != nil {
		below = append([]text.Line{text.Rule("", m.Size.Width)}, below...)
	}
	drawn := []text.Line{text.Rule(m.Line(u.title).Tint(text.Strong), m.Size.Width)}
	return append(append(drawn, u.list(m, items, rows-1-len(below))...), below...)
}

// list draws the items in at most so many rows, keeping the highlight in sight.
func (u *menu) list(m *model, items []item, most int) (rows []text.Line) {
	labels, focusRow := 0, 0
	for _, it := range items {
		if it.detail != "" {
			labels = max(labels, it.label.Width())
		}
	}
	for i, it := range items {
		if it.heading != "" {
			rows = append(rows, text.Rule(it.heading.Tint(text.Dim), m.Size.Width))
		}
		if i == u.focus {
			focusRow = len(rows)
		}
		rows = append(rows, u.row(m, it, i, len(items), min(labels, m.Width/2)))
	}
	if most = max(most, 1); len(rows) <= most {
		return rows
	}
	// One row beyond the highlight stays in sight, to carry the sign that there is more.
	u.first = max(min(max(u.first, focusRow+2-most), focusRow-1, len(rows)-most), 0)
	more := u.first+most < len(rows)
	rows = rows[u.first : u.first+most]
	if u.first > 0 {
		rows[0] = text.Spread(rows[0], text.Key.Of("↑"), m.Width+1)
	}
	if more {
		rows[most-1] = text.Spread(rows[most-1], text.Key.Of("↓"), m.Width+1)
	}
	return rows
}

func (u *menu) row(m *model, it item, i, count, labelWidth int) text.Line {
	var number text.Line
	if u.numbered(m) {
		number = board.Number(i+1).PadLeft(board.Number(count).Width()) + " "
	}
	label, detail := it.label, it.detail.Tint(text.Dim)
	if detail != "" {
		label = label.Fit(labelWidth)
	}
	row := "  " + number.In(text.Key) + label + " "
	if i == u.focus {
		row, detail = ("› " + number + label + " ").In(text.Selected), it.detail
	}
	if it.step != nil {
		if detail = "  " + it.detail; i == u.focus {
			detail = text.Key.Of("‹ ") + it.detail.Cut(m.Width-row.Width()-4) + text.Key.Of(" ›")
		}
	} else if detail != "" {
		if detail = "  " + detail; m.Narrow() && u.helpRows > 0 && row.Width()+detail.Width() > m.Width {
			detail = "" // the help has it in full
		}
	}
	return " " + (row + detail).Cut(m.Width)
}

func (u *menu) press(m *model, key keys.Code) bool {
	items := u.current(m)
	n, page := len(items), m.Size.Height/2
	switch {
	case n == 0 || u == m.home && (key == keys.PageUp || key == keys.PageDown):
		return false
	case key == keys.Up:
		u.focus = (u.focus + n - 1) % n
	case key == keys.Down:
		u.focus = (u.focus + 1) % n
	case key == keys.PageUp:
		u.focus = max(u.focus-page, 0)
	case key == keys.PageDown:
		u.focus = min(u.focus+page, n-1)
	case key == keys.Home:
		u.focus = 0
	case key == keys.End:
		u.focus = n - 1
	case key == keys.Left && items[u.focus].step != nil:
		items[u.focus].step(-1)
	case key == keys.Right && items[u.focus].step != nil:
		items[u.focus].step(1)
	}
	return true
}

func (u *menu) confirm(m *model) intent {
	items := u.current(m)
	if len(items) == 0 {
		return intent{}
	}
	return u.take(m, items, u.focus)
}

func (u *menu) pick(m *model, number int) (intent, bool) {
	items := u.current(m)
	if !u.numbered(m) || number < 1 || number > len(items) {
		return intent{}, false
	}
	return u.take(m, items, number-1), true
}

func (u *menu) take(m *model, items []item, i int) intent {
	it := items[i]
	what := it.label.In(text.Plain)
	if it.step != nil {
		what, it.choose = m.Say("tui.enter.change"), func() { it.step(1) }
	}
	return m.will(what, func() {
		u.focus = i
		it.choose()
	})
}

func (u *menu) keys() []engine.ID {
	if u.form {
		return []engine.ID{"tui.key.move", "tui.key.change", "tui.key.back", "tui.key.explain"}
	}
	return []engine.ID{"tui.key.move", "tui.key.back", "tui.key.explain"}
}

// entry is an item that runs a command.
func (m *model) entry(label, detail engine.ID, command string) item {
	return item{label: m.Say(label), detail: m.Say(detail), help: []engine.Msg{detail.With()}, choose: func() { m.run(command) }}
}

// settingItem steps through a setting's choices.
func (m *model) settingItem(s engine.Setting, set func(word string)) item {
	value := m.Line(s.Value.Label)
	if s.Changed() {
		value = value.Tint(text.Gold) + text.Gold.Of(" *")
	}
	return item{label: m.Line(s.Label), detail: value, help: []engine.Msg{s.Help}, step: func(by int) {
		at := 0
		for i, choice := range s.Choices {
			if choice.Word == s.Value.Word {
				at = i
			}
		}
		if n := len(s.Choices); n > 0 {
			set(s.Choices[(at+by+n)%n].Word)
		}
	}}
}
