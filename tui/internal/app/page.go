package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/panel"
	"nightfall/tui/internal/text"
)

// page is something to read.
type page struct {
	title   engine.Msg
	content func() []text.Line
	live    bool // its content changes with the game, so it is not kept
	talk    bool // it always has rows for talk beneath it
	wrapped board.Memo[pageFacts, []text.Line]
	first   int // row on screen
	height  int
	more    bool // below the screen
}

func (m *model) openPage(title engine.Msg, sections []engine.Section) {
	m.open(&page{title: title, content: func() []text.Line { return panel.Sections(&m.Scene, sections, min(m.Width, panel.Readable)) }})
}

func (p *page) draw(m *model, rows int) []text.Line {
	if p.live {
		p.wrapped = board.Memo[pageFacts, []text.Line]{}
	}
	content := p.wrapped.Get(pageFacts{m.Setting(), m.Attendance()}, p.content)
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
		keys.Up: -1, keys.Down: 1, keys.WheelUp: -1, keys.WheelDown: 1,
		keys.PageUp: 1 - p.height, keys.PageDown: p.height - 1, keys.Home: -far, keys.End: far,
	}[key]
	p.first = max(p.first+by, 0)
	return scrolls
}

func (p *page) confirm(m *model) intent {
	return m.will(m.Say("tui.enter.go-on"), func() {
		if p.more {
			p.press(m, keys.PageDown)
		} else {
			m.layers.close()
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
		m.menus.OpenHistory(p, data)
		return
	case []lobby.Command:
		if len(data) > 1 {
			sections = append(slices.Clone(sections), screenCommandsSection())
		}
	}
	m.openPage(p.Title, sections)
}

// pageFacts is what a page's rows depend on, besides its content.
type pageFacts struct {
	setting    board.Setting
	attendance board.Attendance
}
