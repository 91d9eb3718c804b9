package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/lobby"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/menus"
	"nightfall/tui/internal/text"
)

// listing is a menu as a layer.
type listing struct{ *menu.Menu }

func (m *model) menuView() menu.View {
	return menu.View{Scene: &m.Scene, Sought: m.input.sought(), Playing: m.state.Playing(), Taps: m.device.taps}
}

// focusedMenu returns the menu that gets the keys, if one does.
func (m *model) focusedMenu() *menu.Menu {
	u, _ := m.focused().(listing)
	return u.Menu
}

func (u listing) draw(m *model, rows int) []text.Line { return u.Draw(m.menuView(), rows) }

// press leaves the keys that scroll to the lobby's log, which is in sight beneath its menu.
func (u listing) press(m *model, key keys.Code) bool {
	scrolls := key == keys.PageUp || key == keys.PageDown || key == keys.WheelUp && m.Log.Overflows() || key == keys.WheelDown && m.Log.Scrolled()
	return (u.Menu != m.menus.Home || !scrolls) && u.Press(m.menuView(), key)
}

// searching returns the menu that the input line filters, if one is open.
func (m *model) searching() *menu.Menu {
	if u, is := m.layers.top().(listing); is && u.Searchable && m.dialog == nil {
		return u.Menu
	}
	return nil
}

func (u listing) confirm(m *model) intent {
	items := u.Current(m.menuView())
	if len(items) == 0 {
		return intent{}
	}
	return u.take(m, items, u.Focus)
}

func (u listing) pick(m *model, number int) (intent, bool) {
	items := u.Current(m.menuView())
	if !u.Numbered(m.menuView()) || number < 1 || number > len(items) {
		return intent{}, false
	}
	return u.take(m, items, number-1), true
}

// named is Enter after words that are meant for the menu: the name of one of a form's rows, or what the menu asks for.
func (u listing) named(m *model, line string) (intent, bool) {
	if u.Command != "" {
		command := u.Command + " " + line
		it := m.readingIntent(typed.Reading{Kind: typed.Command, Text: command})
		it.hint = m.Say("tui.enter.key") + m.Line(u.Title)
		return it, true
	}
	if !u.Form {
		return intent{}, false
	}
	items, name := u.Current(m.menuView()), engine.Normalize(line)
	at := slices.IndexFunc(items, func(it menu.Item) bool { return engine.Normalize(it.Label.String()) == name })
	if at < 0 {
		return intent{}, false
	}
	return u.take(m, items, at), true
}

func (u listing) take(m *model, items []menu.Item, i int) intent {
	it := items[i]
	what := it.Label.In(text.Plain)
	if it.Step != nil {
		what, it.Choose = m.Say("tui.enter.change"), func() { it.Step(1) }
	}
	return m.will(what, func() {
		u.Focus = i
		it.Choose()
	})
}

func (u listing) keys() []engine.ID {
	if u.Searchable {
		return []engine.ID{"tui.key.search", "tui.key.move", "tui.key.back"}
	}
	if u.Form {
		return []engine.ID{"tui.key.move", "tui.key.change", "tui.key.back", "tui.key.explain"}
	}
	return []engine.ID{"tui.key.move", "tui.key.back", "tui.key.explain"}
}

// menuActions is what the menus may do to the screen.
type menuActions struct{ m *model }

func (a menuActions) Run(command string) bool                          { return a.m.run(command) }
func (a menuActions) Choose(command string)                            { a.m.chooseAction(command) }
func (a menuActions) Open(u *menu.Menu)                                { a.m.open(listing{u}) }
func (a menuActions) Read(title engine.Msg, sections []engine.Section) { a.m.openPage(title, sections) }
func (a menuActions) CloseAll()                                        { a.m.layers.closeAll() }
func (a menuActions) Ask(q *menus.Question)                            { a.m.input.question = q }
func (a menuActions) Refuse(why engine.Msg)                            { a.m.refuse(why) }

func (a menuActions) Confirm(question, action engine.Msg, do func()) {
	a.m.confirm(question, action, do)
}

func (a menuActions) Usable() []lobby.Command {
	return slices.DeleteFunc(a.m.completer.commands(), func(c lobby.Command) bool { return c.Name == "acts" && len(a.m.acts()) == 0 })
}
