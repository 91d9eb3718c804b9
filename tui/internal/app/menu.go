package app

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/tui/internal/text"
)

// menu is a list to choose from, or a form whose values the arrows change.
type menu struct {
	title engine.Msg
	items func(*model) []item
	// foot, if set, draws beneath the list, whatever is highlighted.
	foot       func(*model) []text.Line
	helpRows   int // kept free for the highlighted item's help
	form       bool
	searchable bool // typing narrows the list, and its help stands beside it where there is room
	focus      int
	first      int // row on screen
}

// item is a row of a menu.
type item struct {
	heading       text.Line // of a group that starts here
	label, detail text.Line
	help          []engine.Msg
	names         []string // to be found by
	choose        func()
	step          func(by int) // for a value
}

func (u *menu) current(m *model) []item {
	items := u.items(m)
	if sought := m.sought(); sought != "" && u.searchable {
		items = slices.DeleteFunc(items, func(it item) bool {
			return !slices.ContainsFunc(it.names, func(name string) bool { return strings.Contains(engine.Normalize(name), sought) })
		})
	}
	u.focus = max(min(u.focus, len(items)-1), 0)
	return items
}

// searching returns the menu that the input line filters, if one is open.
func (m *model) searching() *menu {
	if u, listing := m.layers.top().(*menu); listing && u.searchable && m.dialog == nil {
		return u
	}
	return nil
}

// sought is the draft, unless that is a command or an answer to a prompt.
func (m *model) sought() string {
	if _, command := typed.AsCommand(m.input.Text()); command || typed.Numbers(m.input.Text()) != nil {
		return ""
	}
	return engine.Normalize(m.input.Text())
}

// numbered reports whether typing a number picks from the menu. During a game, numbers are for its prompts.
func (u *menu) numbered(m *model) bool { return !m.state.Playing() && !u.searchable }

func (u *menu) press(m *model, key keys.Code) bool {
	items := u.current(m)
	n, page := len(items), m.Size.Height/2
	switch {
	case n == 0 || u == m.home && (key == keys.PageUp || key == keys.PageDown):
		return false
	case u == m.home && (key == keys.WheelUp && m.Log.Overflows() || key == keys.WheelDown && m.Log.Scrolled()):
		return false
	case key == keys.WheelUp: // it may as well be the arrow, held down
		u.focus = max(u.focus-1, 0)
	case key == keys.WheelDown:
		u.focus = min(u.focus+1, n-1)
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
	if u.searchable {
		return []engine.ID{"tui.key.search", "tui.key.move", "tui.key.back"}
	}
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
