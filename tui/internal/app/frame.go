package app

import (
	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/paint"
	"nightfall/tui/internal/text"
)

// The screens are made for 40×20. They stretch to a little less, which is a phone with its keyboard up.
const (
	leastWidth, leastHeight   = 36, 14
	neededWidth, neededHeight = 40, 20
)

// drawn keeps each part of the last frame, so that a line of chat or a tick of the clock draws nothing else.
type drawn struct {
	header        text.Line
	title, middle text.Line
	seconds       int // on the header's countdown

	top, tray []text.Line
	topRows   int // that it was allowed
	aimed     engine.Seats

	picker  []text.Line
	lit     []int // the options that it highlights
	footer  footer
	keyHelp board.Memo[keyHelp, text.Line]

	headerGood, topGood, pickerGood, footerGood bool
	frame                                       paint.Frame
}

func (d *drawn) spoil() {
	d.headerGood, d.topGood, d.pickerGood, d.footerGood = false, false, false, false
}

// view draws the whole screen: the header, then the table and the log or a layer over them, then the footer.
func (m *model) view() *paint.Frame {
	d, height := &m.drawn, m.Size.Height
	f := &d.frame
	*f = paint.Frame{Width: m.Size.Width, Rows: f.Rows[:0], Look: m.look(), Bell: m.bell}
	if m.Size.Width < leastWidth || height < leastHeight {
		rows := m.Say("tui.too-small", engine.Num("width", neededWidth), engine.Num("height", neededHeight)).Wrap(m.Size.Width)
		f.Rows = fill(append(f.Rows, rows...), height)
		return f
	}
	if !d.headerGood {
		d.title, d.middle = m.headings()
	}
	if count := m.countdown(); !d.headerGood || count.seconds != d.seconds {
		d.header, d.seconds, d.headerGood = m.header(d.title, d.middle, count), count.seconds, true
	}
	if !d.footerGood {
		d.footer, d.footerGood = m.footer(), true
		m.Aimed = m.aimedSeats()
	}
	body := height - 1 - len(d.footer.rows)
	// A long note borrows its rows from the log, so that the table stays as it is.
	allowed := body
	if m.top() == nil {
		allowed = height - 1 - d.footer.steady
	}
	if !d.topGood || d.topRows != allowed || d.aimed != m.Aimed {
		if d.tray = nil; m.playing() && m.top() == nil {
			d.tray = m.tray()
		}
		d.top, d.topRows, d.aimed, d.topGood = m.drawTop(allowed-len(d.tray)), allowed, m.Aimed, true
	}
	tray := d.tray[:min(len(d.tray), body)]
	body -= len(tray)
	f.Rows = append(append(f.Rows, d.header), d.top[:min(len(d.top), body)]...)
	if m.top() != nil {
		f.Log = paint.Region{Top: 2, Bottom: 1 + body}
	} else if rest := 1 + body - len(f.Rows); rest > 0 {
		f.Log = paint.Region{Top: len(f.Rows), Bottom: 1 + body}
		f.Rows = append(f.Rows, m.logRows(rest)...)
	}
	f.Rows = append(append(fill(f.Rows, 1+body), tray...), d.footer.rows...)
	f.Cursor = paint.Point{X: d.footer.cursor, Y: height - 1}
	return f
}

// fill cuts or pads rows to exactly n.
func fill(rows []text.Line, n int) []text.Line {
	for len(rows) < n {
		rows = append(rows, "")
	}
	return rows[:max(n, 0)]
}

// drawTop draws what stands between the header and the log, given the rows that it shares with the log.
func (m *model) drawTop(rows int) (top []text.Line) {
	if layer := m.top(); layer != nil {
		if m.playing() && m.cardUntil.IsZero() && m.replaying() == nil {
			top = m.identity(1)
		}
		return append(top, layer.draw(m, rows-len(top))...)
	}
	forLog := max(3, m.Size.Height/3-4)
	if m.playing() && m.room.Plan.Set.Lesson {
		forLog = max(forLog, m.coachRows())
	}
	switch rows = max(rows-forLog-1, 1); {
	case m.you.NeedName != nil:
		return m.drawWelcome(rows)
	case m.playing():
		top = m.table(rows, m.Size.Height >= 24)
	case m.room != nil:
		top = m.drawWaitingRoom(rows)
	default:
		top = m.drawHall(rows)
	}
	return append(top, m.logRule())
}

// logRule is the rule above the log. It carries a guest's rejoin code, and at night the stars.
func (m *model) logRule() text.Line {
	var code text.Line
	if m.you.Code != "" && !m.Hidden {
		code = " " + m.Say("tui.rejoin-code", engine.Text("code", m.you.Code)) + " "
	}
	width := m.Size.Width - code.Width()
	if m.night() {
		return stars(width, 0) + code
	}
	return text.Rule("", width) + code
}

// stars draws a row of night sky. Rows differ, and each is the same every time.
func stars(width, row int) text.Line {
	const sky = "  ·      ✦    ·        .   ·     ✧      ·  .       ✦   ·         ·    ✧  .    ·   "
	pattern := []rune(sky)
	line := make([]rune, max(width, 0))
	for x := range line {
		line[x] = pattern[(x+row*29)%len(pattern)]
	}
	return text.Dim.Of(string(line))
}

// block is a part of a screen that gives way when rows are short.
type block struct {
	rows  []text.Line
	least int // rows that it keeps until every block is down to its least
	rank  int // the lowest gives way first
}

// stack joins blocks in at most so many rows.
func stack(rows, width int, blocks ...block) (stacked []text.Line) {
	excess, ranks := -rows, 0
	for _, b := range blocks {
		excess, ranks = excess+len(b.rows), max(ranks, b.rank+1)
	}
	for pass := range 2 * ranks {
		for i := range blocks {
			if b := &blocks[i]; b.rank == pass%ranks && excess > 0 {
				keep := max(len(b.rows)-excess, min(b.least, len(b.rows))*(1-pass/ranks))
				excess -= len(b.rows) - keep
				b.rows = text.Head(b.rows, keep, width)
			}
		}
	}
	for _, b := range blocks {
		stacked = append(stacked, b.rows...)
	}
	return stacked
}
