package menus

import (
	"maps"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/panel"
	"nightfall/tui/internal/text"
)

// OpenGames is the first step of hosting, or of changing a room's game.
func (m *Menus) OpenGames() { m.do.Open(m.rulesMenu()) }

func (m *Menus) rulesMenu() *menu.Menu {
	var sets []lobby.RuleSetInfo
	return &menu.Menu{Title: engine.M("tui.host.title"), HelpRows: 3, Items: func() (items []menu.Item) {
		if sets == nil {
			sets = m.client.RuleSets()
		}
		for i, set := range sets {
			command := engine.M("tui.host.command", engine.Nested("detail", set.Detail()), engine.Text("rules", set.Name))
			it := menu.Item{
				Label: m.panels.Line(set.Title), Detail: m.panels.Line(set.Detail()), Help: []engine.Msg{set.Summary, command},
				Choose: func() { m.openForm(set.Name, nil) },
			}
			if i == 0 || !set.Group.Equal(sets[i-1].Group) {
				it.Heading = m.panels.Line(set.Group)
			}
			items = append(items, it)
		}
		return items
	}}
}

// OpenOptions opens the form of the room's game, or outside a room the list of games.
func (m *Menus) OpenOptions() {
	if m.state.Room == nil {
		m.do.Open(m.rulesMenu())
		return
	}
	m.openForm(m.state.Room.Plan.Name, m.state.Room.Plan.Options)
}

// hostingForm is a game being set up. Its options may clash for a while, on the way from one good deal to another.
type hostingForm struct {
	*Menus
	rules   string
	options engine.Options
	plan    *lobby.Plan // the last that could be made
	clash   *engine.Msg
}

func (m *Menus) openForm(rules string, options engine.Options) {
	form := &hostingForm{Menus: m, rules: rules, options: engine.Options{}}
	maps.Copy(form.options, options)
	form.replan()
	if form.plan == nil {
		m.do.Refuse(*form.clash)
		return
	}
	form.keepLasting()
	m.do.Open(&menu.Menu{Title: form.plan.Set.Title, Items: form.items, Foot: form.foot, HelpRows: 2, Form: true})
}

// keepLasting shows the options that a room takes with it to another game.
func (f *hostingForm) keepLasting() {
	for _, setting := range f.plan.Lasting() {
		if word := f.roomOption(setting.Key); word != "" && f.options[setting.Key] == "" && f.plan.Options[setting.Key] == "" {
			f.options[setting.Key] = word
			f.replan()
			if f.clash != nil {
				delete(f.options, setting.Key)
				f.replan()
			}
		}
	}
}

// roomOption returns the word that the host has given an option of their room, if any.
func (m *Menus) roomOption(key string) string {
	if m.state.Room == nil {
		return ""
	}
	return m.state.Room.Plan.Options[key]
}

func (f *hostingForm) replan() {
	plan, err := f.client.Plan(f.rules, f.options.Words())
	if err != nil {
		why := engine.Reason(err)
		f.clash = &why
		return
	}
	f.plan, f.clash = plan, nil
	f.client.Estimate(plan)
}

func (f *hostingForm) items() []menu.Item {
	arguments := " " + strings.Join(append([]string{f.rules}, f.options.Words()...), " ")
	items := []menu.Item{f.entry("tui.host.open", "tui.host.open-detail", "new"+arguments), f.entry("tui.host.play", "tui.host.play-detail", "play"+arguments)}
	if f.state.Room != nil {
		items = []menu.Item{f.entry("tui.host.apply", "tui.host.apply-detail", "")}
		items[0].Choose = func() {
			if f.do.Run("game" + arguments) {
				f.do.CloseAll()
			}
		}
	}
	items = append(items, f.entry("tui.host.read", "tui.host.read-detail", "rules"+arguments))
	settings := slices.Concat(f.plan.Table, f.plan.Settings)
	if at := slices.IndexFunc(settings, func(s engine.Setting) bool { return s.Key == engine.DealKey }); at >= 0 {
		items = append(items, f.dealItem(settings[at].Roles))
		settings = slices.Delete(settings, at, at+1)
	}
	for i, setting := range settings {
		if f.clash != nil {
			setting.Value = f.wanted(setting)
		}
		it := f.settingItem(setting, func(word string) {
			// The usual value need not be said, unless a room or a house rule would bring its own.
			f.options[setting.Key] = word
			if word == setting.Preset.Word && f.roomOption(setting.Key) == "" && f.plan.Name == f.plan.Set.Name {
				delete(f.options, setting.Key)
			}
			if setting.Key == "seats" { // another size needs another deal
				delete(f.options, engine.DealKey)
			}
			f.replan()
		})
		switch i {
		case 0:
			it.Heading = f.panels.Say("tui.host.table")
		case len(f.plan.Table):
			it.Heading = f.panels.Say("tui.host.house-rules")
		}
		items = append(items, it)
	}
	return items
}

// wanted is the value that the host has asked for, which the last good plan may not have.
func (f *hostingForm) wanted(setting engine.Setting) engine.Choice {
	word, given := f.options[setting.Key]
	if !given {
		return setting.Preset
	}
	if at := slices.IndexFunc(setting.Choices, func(c engine.Choice) bool { return c.Word == word }); at >= 0 {
		return setting.Choices[at]
	}
	return setting.Value
}

// foot shows the deal, its balance and its length, or why there can be no such game.
func (f *hostingForm) foot() (rows []text.Line) {
	if f.clash != nil {
		return f.panels.Line(*f.clash).Tint(text.Warn).Hang(f.panels.Width+1, " ", " ")
	}
	lines := []engine.Msg{f.plan.Summary()[0], engine.M("tui.host.estimating")}
	if f.Estimate != nil && f.Estimate.For == f.plan.String() {
		lines = append(lines[:1], f.Estimate.Lines...)
	}
	rows = panel.Sections(&f.panels.Scene, []engine.Section{{Lines: lines}}, f.panels.Width)
	return panel.Fill(rows, max(len(rows), 3))
}
