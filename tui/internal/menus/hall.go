package menus

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/text"
)

// homeItems is how many items the lobby's menu has before the open tables.
const homeItems = 8

// DrawHall draws the lobby: the logo if it fits, the first menu, and who the player is.
func (m *Menus) DrawHall(v menu.View, rows int) (drawn []text.Line) {
	identity := m.panels.Identity()
	listed := homeItems + min(2*len(m.openTables()), 4)
	if m.panels.Web {
		listed *= menu.TallItem
	} else if v.Narrow() && v.Height < 24 {
		identity = nil
	}
	items := m.Home.Current(v)
	drawn = m.panels.Logo(rows - len(identity) - listed)
	drawn = append(drawn, m.Home.List(v, items, rows-len(drawn)-len(identity), m.panels.Width)...)
	return append(drawn, identity...)
}

func (m *Menus) homeMenu() *menu.Menu {
	return &menu.Menu{Title: engine.M("tui.title"), Items: func() []menu.Item {
		learn, join := m.entry("tui.hall.learn", "tui.hall.learn-detail", ""), m.entry("tui.hall.join", "tui.hall.join-detail", "")
		learn.Choose, join.Choose = func() { m.do.Open(m.learnMenu()) }, func() { m.do.Open(m.joinMenu()) }
		other := words.Reader{Language: m.OtherLanguage()}
		language := menu.Item{
			Label: text.Plain.Of(other.Language.Name()), Detail: text.From(other.Spans(engine.M("tui.hall.language-detail"))),
			Help: []engine.Msg{engine.M("tui.help.language")}, Choose: m.NextLanguage,
		}
		if m.panels.ASCII && other.Language != words.English() {
			language.Label, language.Detail = m.panels.Say("tui.hall.language"), text.Plain.Of(other.Language.Tag())
		}
		items := []menu.Item{
			m.entry("tui.hall.play", "tui.hall.play-detail", "play"), learn,
			m.entry("tui.hall.host", "tui.hall.host-detail", "new"), join,
			m.entry("tui.hall.games", "tui.hall.games-detail", "history"),
			m.entry("tui.hall.browse", "tui.hall.browse-detail", "look"),
			m.entry("tui.hall.settings", "tui.hall.settings-detail", "settings"),
			language,
		}
		return append(items, m.openTables()...)
	}}
}

func (m *Menus) openTables() (items []menu.Item) {
	if m.state.Hall == nil {
		return nil
	}
	for _, table := range m.state.Hall.Tables {
		command := "join "
		if table.State == lobby.Playing {
			command = "watch "
		}
		items = append(items, menu.Item{
			Label: text.Plain.Of(table.Code+" ") + m.panels.Line(m.client.Title(table.Rules)),
			Detail: m.panels.Say("tui.hall.table", engine.Num("players", table.Players), engine.Num("seats", table.Seats),
				engine.Flag("playing", table.State == lobby.Playing), engine.Num("round", table.Round), engine.Text("host", table.Host)),
			Choose: func() { m.do.Run(command + table.Code) },
		})
	}
	if items != nil {
		items[0].Heading = m.panels.Say("tui.hall.tables")
	}
	return items
}

// learnMenu lists the families and rule sets for which the catalogue announces a lesson.
func (m *Menus) learnMenu() *menu.Menu {
	return &menu.Menu{Title: engine.M("tui.hall.learn"), HelpRows: 3, Items: func() (items []menu.Item) {
		var listed []string
		for _, offer := range m.client.RuleSets() {
			for _, topic := range []string{offer.Set.Family.Name, offer.Set.Name} {
				if label := engine.ID("tui.lesson." + topic); m.panels.Language.Has(label) && !slices.Contains(listed, topic) {
					listed = append(listed, topic)
					items = append(items, m.entry(label, engine.ID("tui.lesson-detail."+topic), "learn "+topic))
				}
			}
		}
		return items
	}}
}

func (m *Menus) families() (families []*engine.Family) {
	for _, set := range m.client.RuleSets() {
		if !slices.Contains(families, set.Set.Family) {
			families = append(families, set.Set.Family)
		}
	}
	return families
}

// asking is an item that asks for the rest of a command.
func (m *Menus) asking(label, detail engine.ID, q Question) menu.Item {
	it := m.entry(label, detail, "")
	it.Choose = func() { m.do.Ask(&q) }
	return it
}

func (m *Menus) joinMenu() *menu.Menu {
	return &menu.Menu{Title: engine.M("tui.hall.join"), HelpRows: 2, Command: "room", Items: func() []menu.Item {
		code := engine.M("tui.ask.code")
		return append([]menu.Item{
			m.asking("tui.join.code", "tui.join.code-detail", Question{code, "tui.label.code", "join"}),
			m.asking("tui.join.name", "tui.join.name-detail", Question{engine.M("tui.ask.room"), "tui.label.name", "room"}),
			m.entry("tui.join.quick", "tui.join.quick-detail", "quick"),
			m.asking("tui.join.watch", "tui.join.watch-detail", Question{code, "tui.label.code", "watch"}),
			m.asking("tui.join.resume", "tui.join.resume-detail", Question{engine.M("tui.ask.resume"), "tui.label.code", "resume"}),
		}, m.openTables()...)
	}}
}

// OpenHistory lists past games to replay: the player's own, with their record, or a room's.
func (m *Menus) OpenHistory(of *lobby.Page, games []lobby.PastGame) {
	m.do.Open(m.historyMenu(of, games))
}

func (m *Menus) historyMenu(of *lobby.Page, games []lobby.PastGame) *menu.Menu {
	own, title := of.Command == "history", of.Title
	if own {
		title = engine.M("tui.hall.games")
	}
	return &menu.Menu{Title: title, HelpRows: 2, Items: func() (items []menu.Item) {
		if own {
			items = []menu.Item{m.entry("tui.games.stats", "tui.games.stats-detail", "stats"), m.entry("tui.games.top", "tui.games.top-detail", "top")}
		}
		for i, game := range games {
			it := menu.Item{Label: m.panels.Line(game.Line), Help: []engine.Msg{game.Line}, Choose: func() { m.do.Run("replay " + game.Game) }}
			if i == 0 {
				it.Heading = m.panels.Say("tui.games.replays")
			}
			items = append(items, it)
		}
		return items
	}}
}

// OpenBrowser lists every role, card, skill and character: those of the game on the table, or else of all games.
func (m *Menus) OpenBrowser() { m.do.Open(m.browser()) }

func (m *Menus) browser() *menu.Menu {
	families := m.families()
	if m.state.Playing() {
		families = []*engine.Family{m.state.Room.Family}
	}
	return &menu.Menu{Title: engine.M("tui.hall.browse"), HelpRows: 7, Searchable: true, Items: func() (items []menu.Item) {
		var group engine.ID
		for _, family := range families {
			for _, entry := range family.Glossary {
				it := menu.Item{Label: m.panels.Say(entry.Name), Help: entry.Lines, Names: append(words.Spellings(entry.Name), entry.Key), Choose: func() {
					m.do.Read(entry.Name.With(), []engine.Section{{Lines: entry.Lines}})
				}}
				if entry.Group != group {
					it.Heading, group = m.panels.Say(entry.Group), entry.Group
				}
				items = append(items, it)
			}
		}
		return items
	}}
}

// OpenSettings opens the player's own settings.
func (m *Menus) OpenSettings() { m.do.Open(m.settingsMenu()) }

func (m *Menus) settingsMenu() *menu.Menu {
	return &menu.Menu{Title: engine.M("tui.hall.settings"), HelpRows: 2, Form: true, Foot: m.panels.Sample, Items: func() (items []menu.Item) {
		for _, setting := range m.state.You.Settings.Form {
			items = append(items, m.settingItem(setting, func(word string) { m.do.Run("settings " + setting.Key + "=" + word) }))
		}
		name := m.asking("tui.settings.name", "tui.settings.name-detail", *AskName)
		name.Detail = text.Name.Of(m.state.You.Name)
		return append(items, name,
			m.entry("tui.settings.keys", "tui.settings.keys-detail", "keys"), m.entry("tui.settings.link", "tui.settings.link-detail", "link"))
	}}
}

// OtherLanguage returns the language after the player's.
func (m *Menus) OtherLanguage() *words.Language {
	languages := words.Languages()
	own := slices.IndexFunc(languages, func(l *words.Language) bool { return l.Tag() == m.panels.Language.Tag() })
	return languages[(own+1)%len(languages)]
}

// NextLanguage changes to it.
func (m *Menus) NextLanguage() {
	m.Home.Focus = 0
	m.do.Run("settings language=" + m.OtherLanguage().Tag())
}
