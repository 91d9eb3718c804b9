package board

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/tui/internal/text"
)

// Column is one column of the table of seats. It has one meaning, which its head names. S is what is shown of a seat.
type Column[S any] struct {
	Head  Fact
	Rank  int // where room is short, the lowest is shortened first and dropped first
	Usual int // the width that it keeps where there is room, so that nothing moves as it fills
	Cell  func(S) Fact
}

// Table is the seats as they are drawn, with what it takes to draw one of them again.
type Table[S any] struct {
	Head text.Line
	Rows []text.Line

	labels  labels
	cells   []func(S) Fact
	columns []sizes // the labels' first
	shown   []fitted
	width   int // of a block
	listed  engine.Seats
	places  [engine.MaxSeats + 1]place
}

// place is where a seat's cells stand among the bytes of a row.
type place struct{ row, from, to uint16 }

const (
	// leastBlock is the width of a mark, a number and a short name.
	leastBlock    = 8
	betweenBlocks = 2
	usualColumns  = 8
)

// NewTable sets blocks side by side, with the same columns in each. Out are the seats to dim.
// Where so many blocks leave no room for names, it is empty.
func NewTable[S any](s *Scene, blocks []Block, columns []Column[S], out engine.Seats, state func(engine.Seat) S) (t Table[S]) {
	if t.width = (s.Width+betweenBlocks)/len(blocks) - betweenBlocks; t.width < leastBlock {
		return t
	}
	t.labels = labels{out: out, nameWidth: s.NameWidth(min(max(t.width/5, 5), 16))}
	title := 0
	for _, block := range blocks {
		t.listed, t.labels.starred, title = t.listed|block.Seats, t.labels.starred.With(block.Starred), max(title, block.Title.Width())
	}
	t.cells, t.columns = make([]func(S) Fact, len(columns)), make([]sizes, 1+len(columns))
	t.columns[0] = sizes{rank: seatRank, head: widths{uint16(title), uint16(title)}}
	heads := make([]Fact, 1, usualColumns)
	for i, column := range columns {
		t.cells[i], heads = column.Cell, append(heads, column.Head)
		t.columns[1+i] = sizes{rank: column.Rank, usual: column.Usual, head: column.Head.widths()}
	}
	var room [engine.MaxSeats + 1][usualColumns]Fact
	var cells [engine.MaxSeats + 1][]Fact
	for seat := range t.listed.All() {
		cells[seat] = t.fill(room[seat][:0], s, seat, state(seat))
	}
	t.shown = fit(nil, t.columns, t.width)

	var rows []text.Line
	for i, block := range blocks {
		drawn := make([]text.Line, 1, block.Seats.Len()+3)
		if heads[0] = (Fact{Long: block.Title}); block.Title != "" {
			drawn[0] = t.join(heads)
		}
		for seat := range block.Seats.All() {
			drawn = append(drawn, t.join(cells[seat]))
		}
		if block.Foot != "" {
			drawn = append(drawn, block.Foot.Cut(t.width))
		}
		if rows == nil {
			rows = drawn
		} else {
			rows = text.Beside(rows, i*(t.width+betweenBlocks)-betweenBlocks, text.Spaces(betweenBlocks), drawn)
		}
		for y := range block.Seats.Len() {
			from := strings.LastIndex(string(rows[1+y]), string(drawn[1+y]))
			t.places[block.Seats.At(y)] = place{uint16(y), uint16(from), uint16(from + len(drawn[1+y]))}
		}
	}
	t.Head, t.Rows = rows[0], rows[1:]
	return t
}

// fill appends a seat's cells, and measures them.
func (t *Table[S]) fill(cells []Fact, s *Scene, seat engine.Seat, state S) []Fact {
	cells = append(cells, t.labels.of(s, seat))
	for _, cell := range t.cells {
		cells = append(cells, cell(state))
	}
	for i, cell := range cells {
		t.columns[i].cells[seat] = cell.widths()
	}
	return cells
}

// join sets cells in the columns that are shown.
func (t *Table[S]) join(cells []Fact) text.Line {
	parts := make([]text.Line, 0, 2*usualColumns)
	for _, column := range t.shown {
		shown := cells[column.index].form(column.short).Cut(column.width)
		parts = append(parts, shown, text.Spaces(column.width+column.gap-shown.Width()))
	}
	return text.Cat(parts...)
}

// Dropped reports whether there was no room for the column of this rank.
func (t *Table[S]) Dropped(rank int) bool {
	index := slices.IndexFunc(t.columns, func(column sizes) bool { return column.rank == rank })
	return index >= 0 && !slices.ContainsFunc(t.shown, func(column fitted) bool { return column.index == index })
}

// redraw draws one seat again. It reports false if that would move a column, and the table is then of no more use.
func (t *Table[S]) redraw(s *Scene, seat engine.Seat, state S) bool {
	if !t.listed.Has(seat) {
		return false
	}
	var room [usualColumns]Fact
	var shown [usualColumns]fitted
	cells := t.fill(room[:0], s, seat, state)
	if !slices.Equal(fit(shown[:0], t.columns, t.width), t.shown) {
		return false
	}
	was, drawn := t.places[seat], t.join(cells)
	row := t.Rows[was.row]
	t.Rows[was.row] = text.Cat(row[:was.from], drawn, row[was.to:])
	growth := was.from + uint16(len(drawn)) - was.to
	for other := range t.listed.All() {
		if at := &t.places[other]; at.row == was.row && at.from > was.from {
			at.from, at.to = at.from+growth, at.to+growth
		}
	}
	t.places[seat].to += growth
	return true
}

// labels is the first column: each seat's number and name, after a mark if it is on turn or waited for, and who plays it.
type labels struct {
	out, starred engine.Seats
	nameWidth    int
}

func (l labels) of(s *Scene, seat engine.Seat) Fact {
	marker, style := text.Line(" "), text.Name
	if s.Floor.Has(seat) {
		marker = text.Gold.Of("▸")
	} else if s.Waiting.Has(seat) {
		marker = text.Gold.Of("…")
	}
	presence := s.Presence(seat)
	switch {
	case s.Aimed.Has(seat):
		style = text.Selected
	case l.out.Has(seat):
		style = text.Dim
	case seat == s.Seat:
		style = text.Key
	}
	if seat == s.Seat && presence.Long == "" {
		presence.Long = s.Say("tui.table.you").In(text.Dim)
	}
	number, between := Number(int(seat)), text.Line(" ")
	if l.starred.Has(seat) {
		between = "★"
	}
	label := text.Cat(marker, text.Spaces(2-number.Width()), (number + between + text.Plain.Of(s.Player(seat).Name).Cut(l.nameWidth)).In(style))
	return Fact{text.Join(" ", label, presence.Long), text.Cat(label, presence.Short)}
}
