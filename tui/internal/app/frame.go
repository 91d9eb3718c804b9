package app

import (
	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/header"
	"nightfall/tui/internal/paint"
	"nightfall/tui/internal/panel"
	"nightfall/tui/internal/text"
)

// The screens are made for 40×20. They stretch to a little less, which is a phone with its keyboard up.
const (
	leastWidth, leastHeight   = 36, 14
	neededWidth, neededHeight = 40, 20
)

// drawn keeps each part of the last frame, so that a line of chat or a tick of the clock draws nothing else.
type drawn struct {
	header header.Header

	top, tray []text.Line
	topRows   int // that it was allowed
	aimed     engine.Seats

	rule board.Memo[ruleFacts, text.Line]

	picker  []text.Line
	lit     []int // the options that it highlights
	footer  footer
	keyHelp board.Memo[keyHelp, text.Line]

	topGood, pickerGood, footerGood bool
	frame                           paint.Frame
}

func (d *drawn) invalidate() {
	d.header.Forget()
	d.topGood, d.pickerGood, d.footerGood = false, false, false
}

// view draws the whole screen: the header, then the table and the log or a layer over them, then the footer.
func (m *model) view() *paint.Frame {
	d, height := &m.drawn, m.Size.Height
	f := &d.frame
	*f = paint.Frame{Width: m.Size.Width, Rows: f.Rows[:0], Look: m.look(), Bell: m.bell}
	if m.Size.Width < leastWidth || height < leastHeight {
		rows := m.Say("tui.too-small", engine.Num("width", neededWidth), engine.Num("height", neededHeight)).Wrap(m.Size.Width)
		f.Rows = panel.Fill(append(f.Rows, rows...), height)
		return f
	}
	if !d.footerGood {
		d.footer, d.footerGood = m.footer(), true
		m.Aimed = m.aimedSeats()
	}
	m.viewBody(f, height-1-len(d.footer.rows), height-1-d.footer.steady)
	f.Rows = append(f.Rows, d.footer.rows...)
	f.Cursor = paint.Point{X: d.footer.cursor, Y: height - 1}
	return f
}

// viewBody adds the header, and so many rows beneath it.
func (m *model) viewBody(f *paint.Frame, body, steady int) {
	f.Rows = append(f.Rows, m.drawn.header.Row(m.now, m.ending()))
	if m.layers.top() != nil {
		m.viewLayer(f, body)
	} else {
		m.viewTable(f, body, steady)
	}
	f.Rows = panel.Fill(f.Rows, 1+body)
}

// viewTable adds the table, the log and the tray. The table is drawn for the steady rows:
// a long note borrows its rows from the log, so that the table stays as it is.
func (m *model) viewTable(f *paint.Frame, body, steady int) {
	d := &m.drawn
	if !d.topGood || d.topRows != steady || d.aimed != m.Aimed {
		d.tray = nil
		if m.state.Playing() {
			d.tray = m.Tray()
		}
		d.top, d.topRows, d.aimed, d.topGood = m.drawTop(steady-len(d.tray)), steady, m.Aimed, true
	}
	tray := d.tray[:min(len(d.tray), body)]
	end := 1 + body - len(tray)
	f.Rows = append(f.Rows, d.top[:max(min(len(d.top), end-3), 0)]...)
	if rest := end - len(f.Rows) - 1; rest > 0 && !m.state.Nameless() {
		log := m.LogRows(rest)
		f.Log = paint.Region{Top: len(f.Rows) + 1, Bottom: end}
		f.Rows = append(append(f.Rows, m.logRule(true)), log...)
	}
	f.Rows = append(panel.Fill(f.Rows, end), tray...)
}

// viewLayer adds the top layer, and beneath it what has been said since the log was covered.
func (m *model) viewLayer(f *paint.Frame, body int) {
	d, layer, most := &m.drawn, m.layers.top(), min(max(m.Size.Height/8, 2), body/3)
	open, reading := layer.(*page)
	forTalk := reading && open.talk
	if forTalk && m.device.taps == nil { // a page's buttons have taken many rows already
		most = min(m.Size.Height/5, body/3)
	}
	talk, rows := m.TalkRows(m.layers.since, most), body
	if len(talk) > 0 || forTalk || m.Unread() > 0 {
		rows -= most + 1
	}
	if !d.topGood || d.topRows != rows || d.aimed != m.Aimed {
		if d.top = nil; m.state.Playing() && (m.layers.card == nil || m.Narrow()) && m.replaying() == nil { // a narrow card has pages
			d.top = m.Identity(1)
		}
		d.top, d.topRows, d.aimed, d.topGood = append(d.top, layer.draw(m, rows-len(d.top))...), rows, m.Aimed, true
	}
	f.Log = paint.Region{Top: 2, Bottom: 1 + rows}
	f.Rows = panel.Fill(append(f.Rows, d.top...), 1+rows)
	if rows < body {
		f.Rows = append(append(f.Rows, m.logRule(false)), talk...)
	}
}

// drawTop draws what stands between the header and the log, given the rows that it shares with the log and its rule.
func (m *model) drawTop(rows int) []text.Line {
	forLog := max(3, m.Size.Height/3-4)
	switch room := m.state.Room; {
	case m.state.Nameless():
		return m.panels.Welcome(max(rows-forLog-1, 1))
	case room == nil:
		return m.menus.DrawHall(m.menuView(), max(rows-forLog-1, 1))
	case !m.atTable():
		return m.panels.WaitingRoom(max(rows-forLog-1, 1))
	case room.Plan.Set.Lesson:
		forLog = max(forLog, m.CoachRows())
	}
	return m.Table(max(rows-max(forLog, m.Board.LogRows(&m.Scene))-1, 1), m.Size.Height >= 24)
}

// ruleFacts is what the rule above the log depends on.
type ruleFacts struct {
	setting board.Setting
	unread  int
	code    string
	night   bool
}

// logRule is the rule above the log, or above the talk under a layer. It counts the lines that have not been on screen.
// Above the log it also carries a guest's rejoin code, and at night the stars.
func (m *model) logRule(log bool) text.Line {
	facts := ruleFacts{setting: m.Setting(), unread: m.Unread(), night: log && m.night()}
	if log && !m.Hidden {
		facts.code = m.state.You.Code
	}
	return m.drawn.rule.Get(facts, func() (end text.Line) {
		if facts.unread > 0 {
			end = " " + m.Say("tui.unread", engine.Num("count", facts.unread)) + " "
		} else if facts.code != "" {
			end = " " + m.Say("tui.rejoin-code", engine.Text("code", facts.code)) + " "
		}
		if facts.night {
			return panel.Stars(m.Size.Width-end.Width(), 0) + end
		}
		return text.Rule("", m.Size.Width-end.Width()) + end
	})
}
