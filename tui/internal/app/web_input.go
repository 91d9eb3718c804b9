package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/internal/wire"
	"nightfall/lobby"
	"nightfall/tui/internal/paint"
	"nightfall/tui/internal/picker"
)

// A page is never too small, since it can shrink its letters. The bounds keep a client from ordering a huge frame.
const leastRows, mostCells = 4, 200

// pageKeys are the keys that a keyboard or a button sends, by name.
var pageKeys = map[string]keys.Code{
	"enter": keys.Enter, "escape": keys.Escape, "tab": keys.Tab, "recall": keys.Recall,
	"up": keys.Up, "down": keys.Down, "left": keys.Left, "right": keys.Right,
	"home": keys.Home, "end": keys.End, "page-up": keys.PageUp, "page-down": keys.PageDown,
	"f1": keys.F1, "f2": keys.F2, "f3": keys.F3, "f4": keys.F4, "f5": keys.F5,
}

// pageActions are the buttons that no one key stands for, because what a key does depends on the draft.
var pageActions = map[string]func(*model){
	"menu":    (*model).openMenu,
	"channel": func(m *model) { m.input.nextChannel() },
	"qr":      (*model).showQR,
	"latest":  func(m *model) { m.Log.Latest() },
	"space":   func(m *model) { m.pressSign(" ") },
	"go-on":   func(m *model) { m.confirmIntent().run() },
	"confirm": func(m *model) {
		if p := m.picker(); p != nil && len(p.Marked) > 0 { // a late tap finds no marks
			m.pickIntent(p, p.Marked).run()
		}
	},
	"back": func(m *model) {
		if p := m.picker(); m.dialog == nil && m.input.question == nil && m.layers.top() != nil {
			m.layers.close()
		} else if p != nil && p.Back != nil {
			p.Back()
		} else {
			m.goBack()
		}
	},
}

func (it intent) run() {
	if it.do != nil {
		it.do()
	}
}

func (w *webPage) handle(in *wire.Input) {
	if w.owesSign = *in == (wire.Input{}); w.owesSign || w.state.You == nil {
		return
	}
	if in.Window != nil {
		w.fit(*in.Window)
	}
	if in.Resume != nil {
		w.resume(*in.Resume)
	}
	w.seq = in.Seq
	if in.Window != nil {
		return // it is not the player's doing, so it wakes no seat
	}
	w.client.Touch()
	if in.Line != nil {
		w.setLine(*in.Line)
	}
	var pressed []keys.Key
	switch code, isKey := pageKeys[in.Key]; {
	case isKey:
		if code == keys.Enter {
			w.typed = "" // the page has emptied its field
		}
		pressed = []keys.Key{{Code: code}}
	case pageActions[in.Key] != nil:
		w.tap(func() { pageActions[in.Key](w.model) })
	case in.Pick != nil && in.Of == w.question.Serial:
		w.tap(func() { w.choose(engine.OptionID(*in.Pick), true) })
	case in.Point != nil && in.Of == w.question.Serial:
		w.tap(func() { w.choose(engine.OptionID(*in.Point), false) })
	case in.Item != nil && in.Of == w.menu.Serial:
		w.tap(func() { w.takeItem(*in.Item) })
	case in.Scroll != 0:
		w.scroll(min(max(in.Scroll, -mostCells), mostCells), in.At)
	}
	w.pressAll(pressed)
}

// tap does what a button stands for. The draft is no part of that, and stays.
func (w *webPage) tap(do func()) {
	w.input.refusal, w.input.pointing = nil, false
	w.input.Release()
	w.drawn.invalidate()
	do()
	w.take()
}

func (w *webPage) fit(window wire.Window) {
	size := Size{min(max(window.Width, leastWidth), mostCells), min(max(window.Height, neededHeight), mostCells)}
	theme := paint.Light
	if window.Dark {
		theme = paint.Dark
	}
	w.rows = min(max(window.Rows, leastRows), size.Height)
	if size != w.Size || theme != w.device.guess.Theme {
		w.device.guess.Theme = theme
		w.grid.Forget()
		w.resize(size)
	}
}

// resume puts the draft back on the channel that it was written for, so that a team's line cannot reach the table.
func (w *webPage) resume(was wire.Resume) {
	if command := wire.CommandOf(was.Path); command != "" && w.state.Room == nil && !w.state.Nameless() {
		w.run(command)
		w.take()
	}
	if was.Hidden && !w.Hidden {
		w.toggleHidden()
	}
	channel := engine.ChannelName(was.Channel)
	if !w.Language.Has(engine.ID("tui.channel." + channel)) {
		channel = w.input.draftChannel()
	}
	w.input.Set(was.Draft, channel, w.now)
	w.typed = w.input.Text()
	w.drawn.invalidate()
}

func (w *webPage) setLine(line string) {
	if line == w.typed && line == w.input.Text() {
		return
	}
	w.typed = line
	if w.input.Empty() && w.isSign(line) {
		w.press(keys.Key{Code: keys.Rune, Text: line})
		return
	}
	w.input.refusal, w.input.pointing, w.drawn.footerGood = nil, false, false
	if w.input.Set(line, w.input.draftChannel(), w.now) {
		w.typed = w.input.Text() // what was cleaned out may stay in the field, whose keyboard must not be disturbed
	} else {
		w.refuse(engine.M("typed.line-full", engine.Num("count", lobby.MaxLine)))
	}
	w.closeCard()
	w.drawn.topGood = w.drawn.topGood && w.searching() == nil
}

// choose answers with an option, or marks it as one of several. Without take it only highlights it, to show its hint.
func (w *webPage) choose(id engine.OptionID, take bool) {
	p := w.picker()
	if p == nil || w.concealed(p) {
		return
	}
	i := slices.IndexFunc(p.Items, func(item engine.MenuItem) bool { return item.ID == id })
	if i < 0 {
		return
	}
	w.closeCard()
	switch p.Focus = i; {
	case !take:
	case marksSeveral(p) && id != typed.Nothing && p.Items[i].Marks&engine.MarkPass == 0:
		w.input.refusal = p.Mark()
	default:
		w.pickIntent(p, []int{i}).run()
	}
}

func marksSeveral(p *picker.Picker) bool { return p.Max > 1 }

// scroll moves what is under the finger.
func (w *webPage) scroll(up, at int) {
	w.drawn.footerGood = false
	if w.scrollMenu(up, at) {
		return
	}
	if w.layers.top() == nil {
		w.Log.Scroll(up)
		return
	}
	key := keys.WheelUp
	w.drawn.invalidate()
	if up < 0 {
		key, up = keys.WheelDown, -up
	}
	if _, isMenu := w.layers.top().(listing); !isMenu {
		for range up {
			w.layers.top().press(w.model, key)
		}
	}
}
