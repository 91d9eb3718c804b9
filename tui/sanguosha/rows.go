package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// The least widths of a seat's row: in signs, in words, with whole names, and with skills too.
const signsWidth, wordsWidth, roomyWidth, asideWidth = 34, 70, 98, 128

// markedWidth is the least in which a row of signs has room for marks and a name too.
const markedWidth = 46

// phoneRows is what the frame needs of a phone's height, with a hand of cards on offer.
const phoneRows = 12

// shape is a way to draw a seat, from the richest to the barest.
type shape uint8

const (
	panel shape = iota
	inWords
	inSigns
	inCell
)

// layout is how the seats are set out.
type layout struct {
	shape    shape
	width    int  // of one seat
	paired   bool // in two columns
	measures bool // the viewer has a place from which to measure distances
	hands    bool // the viewer sees every hand
	over     bool
	nameless bool // the players' names give way to marks
	columns  widths
}

// layoutFor chooses the richest shape in which every seat fits.
func (t table) layoutFor(s *board.Scene, rows int) layout {
	l := layout{width: s.Width, measures: t.me().Alive && !t.over(), hands: t.seesHands(s), over: t.over()}
	switch n, half := t.view.Seats().Len(), (s.Width-2)/2; {
	case s.Height >= leastHeightForRing && rows >= ringRows && (n+1)/2*leastPanel <= s.Width:
		l.shape, l.width = panel, min(s.Width/((n+1)/2), mostPanel)
	case n <= rows && s.Width >= wordsWidth:
		l.shape = inWords
	case n <= min(rows, s.Height-phoneRows):
		l.shape = inSigns
	case half >= signsWidth:
		l.shape, l.width, l.paired = inSigns, half, true
	default:
		l.shape, l.width, l.paired = inCell, half, true
	}
	l.nameless = l.width < markedWidth && t.anyMarks()
	return l
}

// arrange draws the seats and the line of what is happening.
func (t table) arrange(s *board.Scene, rows int) []text.Line {
	l := t.layoutFor(s, rows)
	if l.shape == panel {
		return t.ring(s, l)
	}
	c := t.columnsFor(s, l)
	l.columns = c.widths
	drawn := make([]text.Line, 0, t.view.Seats().Len()+1)
	for _, row := range t.each(make([][]text.Line, 0, engine.MaxSeats), s, l, func(p *seat) []text.Line {
		if l.paired {
			return []text.Line{t.row(s, l, p).Fit(l.width)}
		}
		return []text.Line{t.row(s, l, p)}
	}) {
		drawn = append(drawn, row...)
	}
	if l.paired {
		first := (len(drawn) + 1) / 2
		for i, right := range drawn[first:] {
			drawn[i] += text.Faint.Of("│") + " " + right
		}
		drawn = drawn[:first]
	}
	if l.shape == inCell {
		drawn = append(drawn, t.besideCells(s, l, t.seats(s), rows-len(drawn))...)
	}
	if l.shape == inWords && l.over && len(drawn) < rows {
		drawn = slices.Insert(drawn, 0, c.titles) // the closing story has no rule to carry them
	}
	if len(drawn) < rows && !l.over {
		drawn = append(drawn, t.now(s))
	}
	return drawn
}

func (t table) row(s *board.Scene, l layout, p *seat) text.Line {
	switch l.shape {
	case inWords:
		return t.wordsRow(s, l, p)
	case inSigns:
		return t.signsRow(s, l, p)
	}
	return t.cell(s, l, p)
}

// who draws the columns that every seat has, alive or dead.
func (t table) who(s *board.Scene, l layout, p *seat) text.Line {
	w := l.columns
	var kingdom text.Line
	if l.shape == inWords {
		kingdom = p.kingdom(s).Pad(w.kingdom)
	}
	return text.Cat(p.tag(s, w.name).Pad(w.tag), p.character(s, w.character-w.gap).Pad(w.character), kingdom, t.role(s, p, l.shape != inWords).Pad(w.role))
}

func (t table) wordsRow(s *board.Scene, l layout, p *seat) text.Line {
	w, line := l.columns, t.who(s, l, p)
	if !p.Alive {
		return line + t.grave(s, p, false)
	}
	if p.Character == nil {
		return line
	}
	var aside text.Line
	if w.aside > 0 {
		aside = t.aside(s, l, p).Cut(w.aside - w.gap).Pad(w.aside)
	}
	gear, pending := p.gear(s, w.gear, asNames)
	if pending == "" {
		gear = gear.Cut(w.gear)
	} else {
		gear = text.Spread(gear, pending, w.gear)
	}
	return text.Cat(line, p.hearts(s).Pad(w.health), p.held(s).Pad(w.hand), p.away(s).Pad(w.distance), aside, gear)
}

func (t table) signsRow(s *board.Scene, l layout, p *seat) text.Line {
	line := t.who(s, l, p)
	switch {
	case !p.Alive:
		line += t.grave(s, p, line.Width()+t.grave(s, p, false).Width() > l.width)
	case p.Character != nil:
		line += p.healthFigures(s) + " " + p.held(s).Pad(3)
		if l.measures {
			line += p.away(s).Pad(3)
		}
		equipment, pending := p.gear(s, l.width-line.Width()-1, asShortNames)
		if room := l.width - line.Width() - 1 - pending.Width(); equipment.Width() >= room && p.marks != (marks{}) {
			return (line + " " + pending + equipment).Cut(l.width) // what must be cut is then no mark
		}
		line += " " + text.Join(" ", equipment, pending)
	}
	return line.Cut(l.width)
}

// cell draws half a phone's row.
func (t table) cell(s *board.Scene, l layout, p *seat) text.Line {
	who, state := p.character(s, briefName), text.Line("")
	switch {
	case p.Character == nil:
		who = text.Name.Of(s.Player(p.Seat).Name)
	case p.Alive:
		state = p.healthLeft(s) + p.held(s)
	default:
		state = t.grave(s, p, true)
	}
	if p.aimed {
		who = who.In(text.Selected)
	}
	role := t.role(s, p, true)
	if role == " " {
		role = ""
	}
	return text.Spread(p.tag(s, 0)+" "+who, p.marks.pressing().draw(s, asSigns)+role+state.PadLeft(4), l.width)
}

// besideCells draws what the cells leave out: the row of a seat that is aimed at, or else everybody's gear in signs.
func (t table) besideCells(s *board.Scene, l layout, seats []seat, rows int) []text.Line {
	if at := slices.IndexFunc(seats, func(p seat) bool { return p.aimed }); at >= 0 {
		l.shape, l.width = inSigns, s.Width
		l.columns = t.measure(s, l).widths
		return text.Head([]text.Line{t.signsRow(s, l, &seats[at])}, rows, s.Width)
	}
	var items []text.Line
	for i := range seats {
		p := seats[i]
		p.marks.chained, p.marks.faceDown = false, false // its cell has these
		if gear := p.equipment(s, asSigns) + p.pending(s, asSigns); gear != "" {
			items = append(items, p.label(s, 0)+text.Dim.Of(":")+gear)
		}
	}
	flowed, _ := text.Flow(items, " ", s.Width)
	return text.Head(flowed, rows, s.Width)
}
