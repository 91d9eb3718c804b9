package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

var logo = []text.Line{
	"█▄ █ █ ▄▀▀▀ █  █ ▀█▀ █▀▀ ▄▀▀▄ █   █  ",
	"█ ▀█ █ █ ▀█ █▀▀█  █  █▀▀ █▀▀█ █   █  ",
	"▀  ▀ ▀  ▀▀▀ ▀  ▀  ▀  ▀   ▀  ▀ ▀▀▀ ▀▀▀",
}

// drawLogo draws the name against the night sky in at most so many rows, or nothing if it does not fit.
func (m *model) drawLogo(most int) (rows []text.Line) {
	width := m.Size.Width
	if m.ASCII || most <= len(logo) || width < neededWidth {
		return nil
	}
	rows = []text.Line{stars(width, 0)}
	for i, row := range logo {
		side := (width - row.Width()) / 2
		rows = append(rows, stars(side-2, i+1).Pad(side)+row.In(text.Gold)+stars(side-2, i+5).PadLeft(side))
	}
	rows = append(rows, m.Say("tui.motto").Tint(text.Dim).Centre(width), "")
	return rows[:min(len(rows), most)]
}

func (m *model) drawWelcome(rows int) []text.Line {
	asking := drawSections(&m.Scene, []engine.Section{{Title: nameQuestion.text, Lines: []engine.Msg{*m.state.You.NeedName}}}, m.Width)
	return append(m.drawLogo(rows-len(asking)), asking...)
}

func (m *model) drawHall(rows int) (drawn []text.Line) {
	identity := m.drawIdentity()
	listed := homeItems + min(2*len(m.openTables()), 4)
	if m.device.taps != nil {
		listed *= tallItem
	} else if m.Narrow() && m.Size.Height < 24 {
		identity = nil
	}
	items := m.home.current(m)
	drawn = m.drawLogo(rows - len(identity) - listed)
	drawn = append(drawn, m.home.list(m, items, rows-len(drawn)-len(identity), m.Width)...)
	return append(drawn, identity...)
}

// drawIdentity says which key signed in, since a client with several may not have used the one that its owner meant.
func (m *model) drawIdentity() []text.Line {
	line := m.Say("tui.hall.guest")
	if m.device.taps != nil {
		line = m.Say("web.remembered", engine.Text("name", m.state.You.Name))
	} else if m.state.You.Key != "" {
		line = m.Say("tui.hall.key", engine.Text("key", m.state.You.Key))
	}
	return line.Tint(text.Dim).Hang(m.Width+1, " ", " ")
}

// homeItems is how many items the lobby's menu has before the open tables.
const homeItems = 8

func homeMenu() *menu {
	return &menu{title: engine.M("tui.title"), items: func(m *model) []item {
		learn, join := m.entry("tui.hall.learn", "tui.hall.learn-detail", ""), m.entry("tui.hall.join", "tui.hall.join-detail", "")
		learn.choose, join.choose = func() { m.open(learnMenu()) }, func() { m.open(joinMenu()) }
		other := words.Reader{Language: m.otherLanguage()}
		language := item{
			label: text.Plain.Of(other.Language.Name()), detail: text.From(other.Spans(engine.M("tui.hall.language-detail"))),
			help: []engine.Msg{engine.M("tui.help.language")}, choose: m.nextLanguage,
		}
		if m.ASCII && other.Language != words.English() {
			language.label, language.detail = m.Say("tui.hall.language"), text.Plain.Of(other.Language.Tag())
		}
		items := []item{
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

func (m *model) openTables() (items []item) {
	if m.state.Hall == nil {
		return nil
	}
	for _, table := range m.state.Hall.Tables {
		command := "join "
		if table.State == lobby.Playing {
			command = "watch "
		}
		items = append(items, item{
			label: text.Plain.Of(table.Code+" ") + m.Line(m.client.Title(table.Rules)),
			detail: m.Say("tui.hall.table", engine.Num("players", table.Players), engine.Num("seats", table.Seats),
				engine.Flag("playing", table.State == lobby.Playing), engine.Num("round", table.Round), engine.Text("host", table.Host)),
			choose: func() { m.run(command + table.Code) },
		})
	}
	if items != nil {
		items[0].heading = m.Say("tui.hall.tables")
	}
	return items
}

// learnMenu lists the families for which the catalogue announces a lesson.
func learnMenu() *menu {
	return &menu{title: engine.M("tui.hall.learn"), helpRows: 3, items: func(m *model) (items []item) {
		for _, family := range m.families() {
			if label := engine.ID("tui.lesson." + family.Name); m.Language.Has(label) {
				items = append(items, m.entry(label, engine.ID("tui.lesson-detail."+family.Name), "learn "+family.Name))
			}
		}
		return items
	}}
}

func (m *model) families() (families []*engine.Family) {
	for _, set := range m.client.RuleSets() {
		if !slices.Contains(families, set.Set.Family) {
			families = append(families, set.Set.Family)
		}
	}
	return families
}

// asking is an item that asks for the rest of a command.
func (m *model) asking(label, detail engine.ID, q question) item {
	it := m.entry(label, detail, "")
	it.choose = func() { m.input.question = &q }
	return it
}

func joinMenu() *menu {
	return &menu{title: engine.M("tui.hall.join"), helpRows: 2, items: func(m *model) []item {
		code := engine.M("tui.ask.code")
		return append([]item{
			m.asking("tui.join.code", "tui.join.code-detail", question{code, "tui.label.code", "join"}),
			m.asking("tui.join.name", "tui.join.name-detail", question{engine.M("tui.ask.room"), "tui.label.name", "room"}),
			m.entry("tui.join.quick", "tui.join.quick-detail", "quick"),
			m.asking("tui.join.watch", "tui.join.watch-detail", question{code, "tui.label.code", "watch"}),
			m.asking("tui.join.resume", "tui.join.resume-detail", question{engine.M("tui.ask.resume"), "tui.label.code", "resume"}),
		}, m.openTables()...)
	}}
}

// historyMenu lists past games to replay: the player's own, with their record, or a room's.
func historyMenu(of *lobby.Page, games []lobby.PastGame) *menu {
	own, title := of.Command == "history", of.Title
	if own {
		title = engine.M("tui.hall.games")
	}
	return &menu{title: title, helpRows: 2, items: func(m *model) (items []item) {
		if own {
			items = []item{m.entry("tui.games.stats", "tui.games.stats-detail", "stats"), m.entry("tui.games.top", "tui.games.top-detail", "top")}
		}
		for i, game := range games {
			it := item{label: m.Line(game.Line), help: []engine.Msg{game.Line}, choose: func() { m.run("replay " + game.Game) }}
			if i == 0 {
				it.heading = m.Say("tui.games.replays")
			}
			items = append(items, it)
		}
		return items
	}}
}

// browser lists every role, card, skill and character: those of the game on the table, or else of all games.
func browser(m *model) *menu {
	families := m.families()
	if m.state.Playing() {
		families = []*engine.Family{m.state.Room.Family}
	}
	return &menu{title: engine.M("tui.hall.browse"), helpRows: 7, searchable: true, items: func(m *model) (items []item) {
		var group engine.ID
		for _, family := range families {
			for _, entry := range family.Glossary {
				it := item{label: m.Say(entry.Name), help: entry.Lines, names: append(words.Spellings(entry.Name), entry.Key), choose: func() {
					m.open(sectionsPage(entry.Name.With(), []engine.Section{{Lines: entry.Lines}}))
				}}
				if entry.Group != group {
					it.heading, group = m.Say(entry.Group), entry.Group
				}
				items = append(items, it)
			}
		}
		return items
	}}
}

func settingsMenu() *menu {
	return &menu{title: engine.M("tui.hall.settings"), helpRows: 2, form: true, foot: (*model).drawSample, items: func(m *model) (items []item) {
		for _, setting := range m.state.You.Settings.Form {
			items = append(items, m.settingItem(setting, func(word string) { m.run("settings " + setting.Key + "=" + word) }))
		}
		name := m.asking("tui.settings.name", "tui.settings.name-detail", *nameQuestion)
		name.detail = text.Name.Of(m.state.You.Name)
		return append(items, name,
			m.entry("tui.settings.keys", "tui.settings.keys-detail", "keys"), m.entry("tui.settings.link", "tui.settings.link-detail", "link"))
	}}
}

// drawSample shows the colours and symbols as they are set, and the key.
func (m *model) drawSample() []text.Line {
	return append(m.Say("tui.settings.sample").Hang(m.Width+1, " ", " "), m.drawIdentity()...)
}

func (m *model) otherLanguage() *words.Language {
	languages := words.Languages()
	own := slices.IndexFunc(languages, func(l *words.Language) bool { return l.Tag() == m.Language.Tag() })
	return languages[(own+1)%len(languages)]
}

func (m *model) nextLanguage() {
	m.home.focus = 0
	m.refused(m.client.Do("settings language=" + m.otherLanguage().Tag()))
}
