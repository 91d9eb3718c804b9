package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/keys"
)

// moves are the keys that do nothing at the table but move the highlight or the log.
var moves = []keys.Code{keys.Left, keys.Right, keys.Up, keys.Down, keys.Home, keys.End, keys.PageUp, keys.PageDown}

// press is the one key scheme of every screen.
func (m *model) press(key keys.Key) {
	// A refused command stays to be mended, but a slash starts a new one.
	_, refused := m.input.command()
	if _, slash := lobby.AsCommand(key.Text); slash && refused && m.refusal != nil {
		m.input = editor{}
	}
	m.refusal, m.drawn.footerGood = nil, false
	if m.typeText(key) {
		m.drawn.topGood = m.drawn.topGood && m.searching() == nil
		return
	}
	if key.Code == keys.Enter {
		m.enterLine()
		return
	}
	if m.playing() && m.top() == nil && slices.Contains(moves, key.Code) {
		m.drawn.pickerGood = false // the table follows by the seats that are aimed at
	} else {
		m.drawn.spoil()
	}
	switch key.Code {
	case keys.Rune:
		m.pressSign(key.Text)
	case keys.Escape:
		m.goBack()
	case keys.Tab:
		m.tab()
	case keys.F1:
		m.explain()
	case keys.F2:
		m.toggleHidden()
	case keys.F3:
		m.run("record")
	case keys.F4:
		m.openActs()
	case keys.Interrupt, keys.EndOfFile:
		m.quit()
	case keys.Redraw:
		m.repaint = true
	default:
		m.navigate(key.Code)
	}
}

// typeText gives a key to the input line, and reports whether it belongs there.
func (m *model) typeText(key keys.Key) bool {
	switch {
	case key.Code != keys.Rune && key.Code != keys.Paste:
		if m.input.empty() || !m.input.edit(key.Code) {
			return false
		}
	case m.input.empty() && key.Code == keys.Rune && (isSpace(key.Text) || key.Text == "?" || key.Text == "？"):
		return false
	default:
		m.input.channel = m.draftChannel()
		if !m.input.insert(key.Text) {
			m.refuse(engine.M("tui.line-full", engine.Num("count", lobby.MaxLine)))
		}
		m.closeCard()
	}
	switch {
	case m.dialog != nil:
		m.input.prompt = m.dialog
	case m.now.Sub(m.lapsedAt) < quickly:
		m.input.prompt = m.lapsed // the key was on its way when the time ran out
	default:
		m.input.prompt = m.prompt
	}
	return true
}

func isSpace(typed string) bool { return typed == " " || typed == "\u3000" }

// pressSign handles the two characters that act on an empty line.
func (m *model) pressSign(sign string) {
	switch p := m.picker(); {
	case !isSpace(sign):
		m.explain()
	case p != nil && p.Max > 1 && p.focus >= 0:
		m.refusal = p.mark()
	case m.canStretch():
		m.run("wait")
	default:
		m.navigate(keys.PageDown)
	}
}

// navigate moves whatever is in front: a layer, the highlight or the log.
func (m *model) navigate(key keys.Code) {
	if layer := m.focused(); layer != nil && m.dialog == nil && layer.press(m, key) {
		return
	}
	p, page := m.picker(), max(m.drawn.frame.Log.Bottom-m.drawn.frame.Log.Top-1, 1)
	switch {
	case key == keys.PageUp:
		m.log.scroll(page)
	case key == keys.PageDown:
		m.log.scroll(-page)
	case p == nil:
	case key == keys.Left || key == keys.Up:
		p.move(-1)
	case key == keys.Right || key == keys.Down:
		p.move(1)
	case key == keys.Home:
		p.focus = 0
	case key == keys.End:
		p.focus = len(p.items) - 1
	}
	if p != nil && p.focus >= 0 {
		m.closeCard()
	}
}

func (m *model) goBack() {
	switch p := m.picker(); {
	case m.question != nil:
		m.question, m.input = nil, editor{}
	case m.dialog != nil:
		m.dialog.back()
	case m.top() != nil && (m.searching() == nil || m.input.empty()):
		m.close()
	case !m.input.empty():
		m.input = editor{}
	case m.log.back > 0:
		m.log.back = 0
	case p != nil && len(p.marked) > 0:
		p.marked = nil
	case p != nil && p.back != nil:
		p.back()
	case p != nil && p.focus >= 0:
		p.focus = -1
	case m.room != nil:
		m.open(roomMenu())
	}
}

// tab moves a draft to another channel only when its own is closed: a miss at completing a name must not give it away.
func (m *model) tab() {
	_, command := m.input.command()
	switch r := m.replaying(); {
	case command:
		m.completeCommand()
	case m.you.NeedName != nil:
		m.nextLanguage()
	case r != nil && m.input.empty():
		r.nextViewer(m)
	case m.input.empty():
		m.nextChannel()
	case !m.completeName() && !m.mayWrite():
		m.nextChannel()
	}
}

func (m *model) toggleHidden() {
	if m.Hidden = !m.Hidden; m.Hidden && m.playing() {
		m.layers = nil
	}
	m.log.forget()
}

// quit asks first when the player has a seat in a running game. A second press confirms.
func (m *model) quit() {
	const asking engine.ID = "tui.ask.quit"
	if !m.playing() || m.Seat == engine.NoSeat || m.dialog != nil && m.dialog.Text.ID == asking {
		m.done = true
		return
	}
	m.input = editor{}
	m.confirm(asking.With(), "tui.action.quit", func() { m.done = true })
}

// confirm asks before something that is hard to undo.
func (m *model) confirm(question engine.Msg, action engine.ID, do func()) {
	m.openDialog(question, []engine.Option{
		{ID: "yes", Label: action.With()}, {ID: "no", Label: engine.M("tui.action.stay"), Marks: engine.MarkPass},
	}, func(id engine.OptionID) bool {
		if id == "yes" {
			do()
		}
		return true
	})
}

// openDialog asks a question of the screen's own. Going back returns to the dialog that it follows, if any.
func (m *model) openDialog(question engine.Msg, options []engine.Option, then func(engine.OptionID) bool) {
	earlier := m.dialog
	var dialog *picker
	dialog = choice(question, options, func(id engine.OptionID) bool {
		done := then(id)
		if done && m.dialog == dialog {
			m.dialog = nil
		}
		return done
	})
	dialog.back = func() { m.dialog = earlier }
	m.dialog = dialog
}
