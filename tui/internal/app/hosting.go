package app

import (
	"maps"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// rulesMenu is the first step of hosting, or of changing a room's game.
func rulesMenu() *menu {
	var sets []lobby.RuleSetInfo
	return &menu{title: engine.M("tui.host.title"), helpRows: 3, items: func(m *model) (items []item) {
		if sets == nil {
			sets = m.client.RuleSets()
		}
		for i, set := range sets {
			command := engine.M("tui.host.command", engine.Nested("detail", set.Detail()), engine.Text("rules", set.Name))
			it := item{
				label: m.Line(set.Title), detail: m.Line(set.Detail()), help: []engine.Msg{set.Summary, command},
				choose: func() { m.openForm(set.Name, nil) },
			}
			if i == 0 || !set.Group.Equal(sets[i-1].Group) {
				it.heading = m.Line(set.Group)
			}
			items = append(items, it)
		}
		return items
	}}
}

func (m *model) openOptions() {
	if m.state.Room == nil {
		m.open(rulesMenu())
		return
	}
	m.openForm(m.state.Room.Plan.Name, m.state.Room.Plan.Options)
}

// hostingForm is a game being set up. Its options may clash for a while, on the way from one good deal to another.
type hostingForm struct {
	rules   string
	options engine.Options
	plan    *lobby.Plan // the last that could be made
	clash   *engine.Msg
}

func (m *model) openForm(rules string, options engine.Options) {
	form := &hostingForm{rules: rules, options: engine.Options{}}
	maps.Copy(form.options, options)
	if form.replan(m); form.plan == nil {
		m.input.refusal = form.clash
		return
	}
	form.keepLasting(m)
	m.open(&menu{title: form.plan.Set.Title, items: form.items, foot: form.foot, helpRows: 2, form: true})
}

// keepLasting shows the options that a room takes with it to another game.
func (f *hostingForm) keepLasting(m *model) {
	for _, setting := range f.plan.Lasting() {
		if word := roomOption(m, setting.Key); word != "" && f.options[setting.Key] == "" && f.plan.Options[setting.Key] == "" {
			f.options[setting.Key] = word
			if f.replan(m); f.clash != nil {
				delete(f.options, setting.Key)
				f.replan(m)
			}
		}
	}
}

// roomOption returns the word that the host has given an option of their room, if any.
func roomOption(m *model, key string) string {
	if m.state.Room == nil {
		return ""
	}
	return m.state.Room.Plan.Options[key]
}

func (f *hostingForm) replan(m *model) {
	plan, err := m.client.Plan(f.rules, f.options.Words())
	if err != nil {
		why := engine.Reason(err)
		f.clash = &why
		return
	}
	f.plan, f.clash = plan, nil
	m.client.Estimate(plan)
}

func (f *hostingForm) items(m *model) []item {
	arguments := " " + strings.Join(append([]string{f.rules}, f.options.Words()...), " ")
	items := []item{m.entry("tui.host.open", "tui.host.open-detail", "new"+arguments), m.entry("tui.host.play", "tui.host.play-detail", "play"+arguments)}
	if m.state.Room != nil {
		items = []item{m.entry("tui.host.apply", "tui.host.apply-detail", "")}
		items[0].choose = func() {
			if m.run("game" + arguments) {
				m.layers.closeAll()
			}
		}
	}
	items = append(items, m.entry("tui.host.read", "tui.host.read-detail", "rules"+arguments))
	settings := slices.Concat(f.plan.Table, f.plan.Settings)
	if at := slices.IndexFunc(settings, func(s engine.Setting) bool { return s.Key == engine.DealKey }); at >= 0 {
		items = append(items, f.dealItem(m, settings[at].Roles))
		settings = slices.Delete(settings, at, at+1)
	}
	for i, setting := range settings {
		if f.clash != nil {
			setting.Value = f.wanted(setting)
		}
		it := m.settingItem(setting, func(word string) {
			// The usual value need not be said, unless a room or a house rule would bring its own.
			if f.options[setting.Key] = word; word == setting.Preset.Word && roomOption(m, setting.Key) == "" && f.plan.Name == f.plan.Set.Name {
				delete(f.options, setting.Key)
			}
			if setting.Key == "seats" { // another size needs another deal
				delete(f.options, engine.DealKey)
			}
			f.replan(m)
		})
		switch i {
		case 0:
			it.heading = m.Say("tui.host.table")
		case len(f.plan.Table):
			it.heading = m.Say("tui.host.house-rules")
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
func (f *hostingForm) foot(m *model) (rows []text.Line) {
	if f.clash != nil {
		return m.Line(*f.clash).Tint(text.Warn).Hang(m.Width+1, " ", " ")
	}
	lines := []engine.Msg{f.plan.Summary()[0], engine.M("tui.host.estimating")}
	if m.estimate != nil && m.estimate.For == f.plan.String() {
		lines = append(lines[:1], m.estimate.Lines...)
	}
	rows = drawSections(&m.Scene, []engine.Section{{Lines: lines}}, m.Width)
	return fill(rows, max(len(rows), 3))
}
