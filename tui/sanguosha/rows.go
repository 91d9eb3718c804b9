package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// The least widths of a seat's row in words, and in signs.
const wordsWidth, signsWidth = 70, 34

// phoneRows is what the frame needs of a phone's height, with a hand of cards on offer.
const phoneRows = 12

// arrange draws the seats and the line of what is happening, in the richest form that fits.
func (t table) arrange(s *board.Scene, seats []seat, rows int) []text.Line {
	if t.roomForRing(s, len(seats), rows) {
		return t.ring(s, seats)
	}
	var drawn []text.Line
	switch n, half := len(seats), (s.Width-2)/2; {
	case n <= rows && s.Width >= wordsWidth:
		if drawn = t.inWords(s, seats); n == rows {
			drawn = drawn[1:]
		}
	case n <= min(rows, s.Height-phoneRows):
		drawn = t.inSigns(s, seats, s.Width)
	case half >= signsWidth:
		drawn = twoColumns(t.inSigns(s, seats, half), half, text.Faint.Of("│")+" ")
	default:
		drawn = twoColumns(t.inCells(s, seats, half), half, text.Faint.Of("│")+" ")
		drawn = append(drawn, t.besideCells(s, seats, rows-len(drawn))...)
	}
	if len(drawn) < rows && !t.over() {
		drawn = append(drawn, t.now(s))
	}
	return drawn
}

func twoColumns(cells []text.Line, width int, between text.Line) []text.Line {
	first := (len(cells) + 1) / 2
	return text.Beside(cells[:first], width, between, cells[first:])
}

// column adds a cell to each row, and pads the rows to the same width.
func column(rows []text.Line, gap text.Line, cell func(row int) text.Line) {
	for i := range rows {
		rows[i] += cell(i)
	}
	width := text.Widest(rows)
	for i := range rows {
		rows[i] = rows[i].Pad(width) + gap
	}
}

// fighting reports whether a seat has health and cards to show.
func (p *seat) fighting() bool { return p.Alive && p.Character != nil }

// inWords draws a row of titles, and a row for each seat.
func (t table) inWords(s *board.Scene, seats []seat) []text.Line {
	rows, gap, roomy := make([]text.Line, 1+len(seats)), text.Line(" "), s.Width >= 100
	nameWidth := 8
	if roomy {
		gap, nameWidth = "  ", 16
	}
	add := func(title engine.ID, all bool, cell func(p *seat) text.Line) {
		column(rows, gap, func(row int) text.Line {
			switch {
			case row == 0 && title != "":
				return s.Say(title).In(text.Dim)
			case row > 0 && (all || seats[row-1].fighting()):
				return cell(&seats[row-1])
			}
			return ""
		})
	}
	add("tui.sanguosha.column.player", true, func(p *seat) text.Line { return p.tag(s, nameWidth) })
	add("tui.sanguosha.column.character", true, func(p *seat) text.Line { return p.character(s, nameWidth+4) })
	add("", true, func(p *seat) text.Line { return p.kingdom(s) })
	add("tui.sanguosha.column.role", true, func(p *seat) text.Line { return t.role(s, p, false).Pad(t.roleWidth(s)) })
	who := slices.Clone(rows[1:])
	add("tui.sanguosha.column.health", false, func(p *seat) text.Line { return p.hearts(s) })
	add("tui.sanguosha.column.hand", false, func(p *seat) text.Line { return " " + p.held(s) })
	if t.measures() {
		add("tui.sanguosha.column.distance", false, func(p *seat) text.Line { return p.away() })
	}
	if s.Width >= 130 {
		add("tui.sanguosha.column.skills", false, func(p *seat) text.Line { return t.skillNames(s, &p.Player, false) })
	}
	room := s.Width - rows[0].Width()
	rows[0] += text.Spread(s.Say("tui.sanguosha.column.equipment"), s.Say("tui.sanguosha.column.pending"), room).In(text.Dim)
	for i := range seats {
		if p := &seats[i]; p.Alive {
			equipment, pending := p.gear(s, room, asNames)
			rows[i+1] += text.Spread(equipment, pending, room)
		} else {
			rows[i+1] = who[i] + t.grave(s, p, false)
		}
	}
	return rows
}

// roleWidth keeps the column of roles from growing when one is shown.
func (t table) roleWidth(s *board.Scene) (width int) {
	for _, share := range t.view.Deal() {
		width = max(width, s.Say(engine.ID(roleArg(share.Role).Text)).Width())
	}
	return width
}

// inSigns draws a short row for each seat.
func (t table) inSigns(s *board.Scene, seats []seat, width int) []text.Line {
	rows, spare := make([]text.Line, len(seats)), max(width-38, 0)
	column(rows, " ", func(i int) text.Line { return seats[i].tag(s, 4+spare/4) })
	column(rows, " ", func(i int) text.Line { return seats[i].character(s, briefName+spare/4) })
	column(rows, " ", func(i int) text.Line { return t.role(s, &seats[i], true) })
	for i := range seats {
		switch p := &seats[i]; {
		case !p.Alive:
			rows[i] += t.grave(s, p, false)
		case p.fighting():
			rows[i] += p.healthFigures(s) + " " + p.held(s).Pad(3)
			if t.measures() {
				rows[i] += p.away().Pad(3)
			}
			equipment, pending := p.gear(s, width-rows[i].Width()-1, asShortNames)
			rows[i] += " " + text.Join(" ", equipment, pending)
		}
	}
	return rows
}

// inCells draws half a phone's row for each seat.
func (t table) inCells(s *board.Scene, seats []seat, width int) []text.Line {
	cells := make([]text.Line, len(seats))
	for i := range seats {
		p := &seats[i]
		who, state := p.character(s, briefName), text.Line("")
		switch {
		case p.Character == nil:
			who = text.Name.Of(s.Player(p.Seat).Name)
		case p.Alive:
			state = p.healthLeft(s) + p.held(s)
		default:
			state = t.grave(s, p, true)
		}
		if s.Aimed.Has(p.Seat) {
			who = who.In(text.Selected)
		}
		cells[i] = text.Spread(p.tag(s, 0)+" "+who, t.role(s, p, true)+state.PadLeft(4), width)
	}
	return cells
}

// besideCells draws what the cells leave out: the row of a seat that is aimed at, or else everybody's gear in signs.
func (t table) besideCells(s *board.Scene, seats []seat, rows int) []text.Line {
	if at := slices.IndexFunc(seats, func(p seat) bool { return s.Aimed.Has(p.Seat) }); at >= 0 {
		return text.Head(t.inSigns(s, seats[at:at+1], s.Width), rows, s.Width)
	}
	var items []text.Line
	for i := range seats {
		if gear := seats[i].equipment(s, asSigns) + seats[i].pending(s, asSigns); gear != "" {
			items = append(items, seats[i].label(s, 0)+text.Dim.Of(":")+gear)
		}
	}
	flowed, _ := text.Flow(items, " ", s.Width)
	return text.Head(flowed, rows, s.Width)
}

// measures reports whether the viewer has a place from which to measure distances.
func (t table) measures() bool { return t.me().Alive && !t.over() }
