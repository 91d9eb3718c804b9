package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/keys"
	"nightfall/tui/internal/text"
)

// layer covers the table and the log. The header, the game's prompt and the input line stay in sight.
type layer interface {
	draw(m *model, rows int) []text.Line
	// press handles an arrow or a paging key, and reports whether it had a use for it.
	press(m *model, key keys.Code) bool
	// confirm is Enter on an empty line, and pick is Enter after a number.
	confirm(m *model) intent
	pick(m *model, number int) (it intent, meant bool)
	keys() []engine.ID
}

func (m *model) top() layer {
	if len(m.layers) == 0 {
		return nil
	}
	return m.layers[len(m.layers)-1]
}

// focused is the layer that gets the keys. In the lobby that is its menu, when nothing covers it.
func (m *model) focused() layer {
	if m.top() == nil && m.room == nil && m.you.NeedName == nil {
		return m.home
	}
	return m.top()
}

// open puts a layer on top. It takes the place of a page, and of the oldest layer when there are many.
func (m *model) open(l layer) {
	const most = 8
	if _, reading := m.top().(*page); reading {
		m.close()
	}
	m.layers = append(slices.Delete(m.layers, 0, max(len(m.layers)-most, 0)), l)
}

func (m *model) close() {
	m.layers, m.cardUntil = slices.Delete(m.layers, len(m.layers)-1, len(m.layers)), time.Time{}
}

// readable is the most that a paragraph is allowed to spread.
const readable = 100

// page is something to read.
type page struct {
	title   engine.Msg
	content func(*model) []text.Line
	first   int // row on screen
	height  int
	more    bool // below the screen
}

func sectionsPage(title engine.Msg, sections []engine.Section) *page {
	return &page{title: title, content: func(m *model) []text.Line { return m.drawSections(sections, min(m.Width, readable)) }}
}

func (m *model) drawSections(sections []engine.Section, width int) (rows []text.Line) {
	for i, section := range sections {
		if i > 0 {
			rows = append(rows, "")
		}
		if section.Title.ID != "" {
			rows = append(rows, m.Line(section.Title).Tint(text.Key).Hang(width+1, " ", " ")...)
		}
		for _, line := range section.Lines {
			rows = append(rows, m.Line(line).Hang(width+1, " ", "   ")...)
		}
	}
	return rows
}

func (p *page) draw(m *model, rows int) []text.Line {
	content := p.content(m)
	p.height = max(rows-1, 1)
	p.first = max(min(p.first, len(content)-p.height), 0)
	p.more = p.first+p.height < len(content)
	var place text.Line
	if len(content) > p.height {
		place = " " + m.Say("tui.page.place", engine.Num("last", p.first+p.height), engine.Num("rows", len(content)), engine.Flag("more", p.more)) + " "
	}
	title := text.Rule(m.Line(p.title).Tint(text.Strong), m.Size.Width-place.Width()) + place
	return append([]text.Line{title}, content[p.first:min(p.first+p.height, len(content))]...)
}

func (p *page) press(_ *model, key keys.Code) bool {
	const far = 1 << 20
	by, scrolls := map[keys.Code]int{
		keys.Up: -1, keys.Down: 1, keys.PageUp: 1 - p.height, keys.PageDown: p.height - 1, keys.Home: -far, keys.End: far,
	}[key]
	p.first = max(p.first+by, 0)
	return scrolls
}

func (p *page) confirm(m *model) intent {
	return m.will(m.Say("tui.enter.go-on"), func() {
		if p.more {
			p.press(m, keys.PageDown)
		} else {
			m.close()
		}
	})
}

func (*page) pick(*model, int) (intent, bool) { return intent{}, false }

func (*page) keys() []engine.ID { return []engine.ID{"tui.key.scroll", "tui.key.close"} }

// show opens one of the hub's pages.
func (m *model) show(p *lobby.Page) {
	sections := p.Sections
	switch data := p.Data.(type) {
	case []lobby.PastGame:
		m.open(historyMenu(data))
		return
	case []lobby.Command:
		if len(data) > 1 {
			sections = append(slices.Clone(sections), screenCommandsSection())
		}
	}
	m.open(sectionsPage(p.Title, sections))
}

// cardTime is how long the role card stays if the player presses nothing.
const cardTime = 20 * time.Second

func (m *model) showCard() {
	m.layers, m.cardUntil = []layer{&page{title: engine.M("tui.card.title"), content: (*model).drawCard}}, m.now.Add(cardTime)
}

func (m *model) drawCard() []text.Line {
	sections := m.game.Describe(engine.TopicRole)
	rows := m.drawSections(sections, m.Width)
	if m.Narrow() {
		return slices.DeleteFunc(rows, func(row text.Line) bool { return row == "" })
	}
	width := min(m.Width, 76)
	if rows = m.drawSections(sections, width-6); len(rows)+9 > m.Size.Height {
		rows = slices.DeleteFunc(rows, func(row text.Line) bool { return row == "" })
	}
	return text.Indent(text.Spaces((m.Size.Width-width)/2), text.Box("", rows, width, text.Gold))
}

func (m *model) closeCard() {
	if !m.cardUntil.IsZero() {
		m.layers, m.cardUntil = nil, time.Time{}
		m.drawn.spoil()
	}
}

func (m *model) expireCard() {
	if !m.now.Before(m.cardUntil) {
		m.closeCard()
	}
}
