package app

import (
	"slices"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/lobby"
	"nightfall/tui/internal/picker"
)

// moves are the keys that do nothing at the table but move the highlight or the log.
var moves = []keys.Code{keys.Left, keys.Right, keys.Up, keys.Down, keys.Home, keys.End, keys.PageUp, keys.PageDown, keys.WheelUp, keys.WheelDown}

// pressAll takes keys that came together.
func (m *model) pressAll(pressed []keys.Key) {
	keys.FindWheel(pressed)
	for i, key := range pressed {
		if m.done || m.state.You == nil || i > 0 && !m.client.Pace() {
			return
		}
		if key.Code == keys.AfterEscape {
			if !m.input.Empty() {
				continue
			}
			m.press(keys.Key{Code: keys.Escape})
			key.Code = keys.Rune
		}
		m.press(key)
		if key.Code == keys.Enter || key.Code == keys.Escape {
			m.take() // what was typed ahead is meant for the screen that this leads to
		}
	}
	m.tellHub()
	if m.state.Seated() {
		m.client.Typing(m.input.Talking())
	}
}

// press is the one key scheme of every screen.
func (m *model) press(key keys.Key) {
	m.input.refusal, m.drawn.footerGood = nil, false
	if m.resumeQuery(key); key.Code == keys.Enter {
		m.enterLine()
		return
	}
	m.input.Release()
	if m.typeText(key) {
		m.drawn.topGood = m.drawn.topGood && m.searching() == nil
		return
	}
	if m.state.Playing() && m.layers.top() == nil && slices.Contains(moves, key.Code) {
		m.drawn.pickerGood = false // the table follows by the seats that are aimed at
	} else {
		m.drawn.invalidate()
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
	case keys.F5:
		m.lookBack()
	case keys.Recall:
		m.recall()
	case keys.Interrupt, keys.EndOfFile:
		m.quit()
	case keys.Redraw:
		m.repaint = true
	default:
		if slices.Contains(moves, key.Code) {
			m.navigate(key.Code)
		}
	}
}

// typeText gives a key to the input line, and reports whether it belongs there.
func (m *model) typeText(key keys.Key) bool {
	switch in := &m.input; {
	case key.Code == keys.Garbled, m.device.encoding != "" && m.ASCII && utf8.RuneCountInString(key.Text) != len(key.Text):
		in.refusal = m.device.wrongEncoding()
		return true
	case key.Code != keys.Rune && key.Code != keys.Paste:
		if in.Empty() || m.pointsPastDraft(key.Code) || !in.Edit(key.Code, m.now) {
			return false
		}
		in.movedAt = m.now
	case key.Code == keys.Rune && m.isSign(key.Text):
		return false
	default:
		if !in.Type(key.Text, m.input.draftChannel(), m.now) {
			m.refuse(engine.M("typed.line-full", engine.Num("count", lobby.MaxLine)))
		}
		m.closeCard()
	}
	m.input.pointing = false
	return true
}

// pointsPastDraft reports whether an arrow is for the game's question although there is a draft: the question
// is newer than the draft, or the cursor has nowhere to go.
func (m *model) pointsPastDraft(key keys.Code) bool {
	in := &m.input
	if key != keys.Left && key != keys.Right || m.prompt == nil || m.picker() != m.prompt {
		return false
	}
	atEnd := in.BeforeCursor() == in.Text() && m.now.Sub(in.movedAt) >= quickly
	return in.pointing || in.Stale() && !m.prompt.Speech || key == keys.Right && atEnd
}

func isSpace(character string) bool { return character == " " || character == "\u3000" }

// isSign reports whether a character acts as a key, as two do on an empty line.
func (m *model) isSign(character string) bool {
	if m.input.pointing && isSpace(character) && m.picker() != nil && m.picker().Max > 1 {
		return true
	}
	return m.input.Empty() && !m.input.Continuing(m.now) && (isSpace(character) || character == "?" || character == "？")
}

func (m *model) pressSign(sign string) {
	switch p, r := m.picker(), m.replaying(); {
	case !isSpace(sign):
		m.explain()
		m.input.queryAt = m.now
	case p != nil && p.Max > 1 && p.Focus >= 0:
		m.input.refusal = p.Mark()
	case m.state.CanStretch():
		m.run("wait")
	case r != nil:
		r.togglePlay(m.now)
	default:
		m.navigate(keys.PageDown)
	}
}

// navigate moves whatever is in front: a layer, the log or the highlight. A terminal sends Up and Down for the wheel,
// so those never move the highlight of a question.
func (m *model) navigate(key keys.Code) {
	if layer := m.focused(); layer != nil && m.dialog == nil && layer.press(m, key) {
		return
	}
	p, page := m.picker(), max(m.drawn.frame.Log.Bottom-m.drawn.frame.Log.Top-1, 1)
	switch key {
	case keys.PageUp:
		m.Log.Scroll(page)
	case keys.PageDown:
		m.Log.Scroll(-page)
	case keys.Up, keys.WheelUp:
		m.Log.Scroll(1)
	case keys.Down, keys.WheelDown:
		m.Log.Scroll(-1)
	default:
		if p != nil {
			m.point(p, key)
		}
	}
}

func (m *model) point(p *picker.Picker, key keys.Code) {
	switch key {
	case keys.Left:
		p.Move(-1)
	case keys.Right:
		p.Move(1)
	case keys.Home:
		p.Focus = 0
	case keys.End:
		p.Focus = len(p.Items) - 1
	}
	m.input.pointing = !m.input.Empty()
	m.closeCard()
}

func (m *model) goBack() {
	switch p := m.picker(); {
	case m.input.question != nil:
		m.input.question = nil
		m.input.Clear()
	case m.dialog != nil:
		m.dialog.Back()
	case m.layers.top() != nil && (m.searching() == nil || m.input.Empty()):
		m.layers.close()
	case m.input.pointing && p != nil:
		m.input.pointing, p.Focus, p.Marked = false, -1, nil
	case !m.input.Empty():
		m.input.Drop()
	case m.Log.Scrolled():
		m.Log.Latest()
	case p != nil && len(p.Marked) > 0:
		p.Marked = nil
	case p != nil && p.Back != nil:
		p.Back()
	case p != nil && p.Focus >= 0:
		p.Focus = -1
	case m.state.Room != nil:
		m.menus.OpenRoom()
	}
}

// tab moves a draft to another channel only when its own is closed: a miss at completing a name must not give it away.
func (m *model) tab() {
	_, command := typed.AsCommand(m.input.Text())
	switch r := m.replaying(); {
	case command:
		m.completer.completeCommand(m.now)
	case m.state.Nameless():
		m.menus.NextLanguage()
	case r != nil && m.input.Empty():
		r.nextViewer()
	case m.input.Empty():
		m.input.nextChannel()
	case !m.completer.completeName() && !m.input.mayWrite():
		m.input.nextChannel()
	}
}

func (m *model) recall() {
	m.input.pointing = false
	if !m.input.Recall() {
		m.refuse(engine.M("typed.nothing-unsent"))
	}
}

func (m *model) toggleHidden() {
	if m.Hidden = !m.Hidden; m.Hidden && m.state.Playing() {
		m.layers.closeAll()
	}
	m.Log.Redraw()
}
