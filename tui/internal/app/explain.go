package app

import (
	"time"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
)

// explain opens a page on whatever is highlighted, then on the screen, then on the keys. Asked again, it closes it.
func (m *model) explain() {
	const title engine.ID = "tui.explain.title"
	if open, reading := m.layers.top().(*page); reading && open.title.ID == title {
		m.layers.close()
		return
	}
	sections := m.explainHighlight()
	screen := []engine.Msg{m.screenHelp().With()}
	if r := m.replaying(); r != nil {
		screen = append(screen, r.Board.Legend()...)
	} else if m.state.Playing() {
		screen = append(screen, m.Board.Legend()...)
	}
	var keyLines []engine.Msg
	for _, name := range []engine.ID{"type", "pick", "arrows", "unsent", "escape", "tab", "scroll", "function", "slash", "quit"} {
		keyLines = append(keyLines, ("tui.scheme." + name).With())
	}
	controls := []engine.Section{{Title: engine.M("tui.explain.keys"), Lines: keyLines}, screenCommandsSection()}
	if m.device.taps != nil {
		controls = []engine.Section{{Title: engine.M("web.scheme.title"), Lines: []engine.Msg{
			engine.M("web.scheme.tap"), engine.M("web.scheme.type"), engine.M("web.scheme.scroll"), engine.M("web.scheme.keys"),
		}}}
	}
	sections = append(sections, engine.Section{Title: engine.M("tui.explain.screen"), Lines: screen})
	m.openPage(title.With(), append(sections, controls...))
}

// resumeQuery puts "?" back in the line when the next key shows that it began "?2" or "?Peach".
// A digit must follow at once, because one who has read the help answers with a number too.
func (m *model) resumeQuery(key keys.Key) {
	limit, since := 10*quickly, m.now.Sub(m.input.queryAt)
	if m.input.queryAt = (time.Time{}); typed.Numbers(key.Text) != nil {
		limit = 2 * quickly
	}
	if _, reading := m.layers.top().(*page); !reading || since >= limit || !m.input.Empty() || m.input.asked() != nil {
		return
	}
	if _, is := typed.AsQuery("?" + key.Text); is && (key.Code == keys.Rune || key.Code == keys.Paste) {
		m.layers.close()
		m.drawn.invalidate()
		m.input.Type("?", m.input.draftChannel(), m.now)
	}
}

// explainNumber explains the option that a number would pick, and leaves it unpicked.
func (m *model) explainNumber(number int) {
	p := m.picker()
	if p == nil {
		m.explain()
		return
	}
	at, was := p.Numbered(number), p.Focus
	if at < 0 && !m.concealed(p) {
		m.refuse(p.NotOffered(number))
		return
	}
	p.Focus = at
	m.explain()
	p.Focus = was
}

func (m *model) screenHelp() engine.ID {
	switch {
	case m.replaying() != nil:
		return "tui.screen.replay"
	case m.state.Judging():
		return "tui.screen.judge"
	case m.state.Playing():
		return "tui.screen.game"
	case m.state.Room != nil:
		return "tui.screen.room"
	}
	return "tui.screen.hall"
}

func (m *model) explainHighlight() []engine.Section {
	if u := m.focusedMenu(); u != nil && m.dialog == nil {
		if items := u.Current(m.menuView()); len(items) > 0 && items[u.Focus].Help != nil {
			return []engine.Section{{Title: engine.M("tui.explain.highlight"), Lines: items[u.Focus].Help}}
		}
		return nil
	}
	p := m.picker()
	if p == nil || m.concealed(p) || p == m.actions {
		return nil
	}
	item := m.pointed(p)
	if item == nil {
		return []engine.Section{{Title: engine.M("tui.explain.asked"), Lines: []engine.Msg{p.Title}}}
	}
	sections := []engine.Section{{Title: item.Label}}
	for _, line := range []*engine.Msg{item.Why, item.Hint} {
		if line != nil {
			sections[0].Lines = append(sections[0].Lines, *line)
		}
	}
	if sections[0].Lines == nil {
		sections = nil
	}
	if p == m.prompt && item.ID != typed.Nothing {
		sections = append(sections, m.Board.Explain(&m.Scene, *item)...)
	}
	return sections
}

func screenCommandsSection() engine.Section {
	section := engine.Section{Title: engine.M("tui.explain.commands")}
	for _, command := range screenCommands() {
		section.Lines = append(section.Lines, engine.M("tui.explain.command", engine.Text("name", command.Name), engine.Nested("help", command.Help)))
	}
	return section
}
