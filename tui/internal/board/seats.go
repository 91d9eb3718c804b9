package board

import (
	"cmp"
	"slices"
	"sync"

	"nightfall/engine"
	"nightfall/tui/internal/text"
)

// Fact is something known of a seat, in full and in a short form for where there is no room.
type Fact struct{ Long, Short text.Line }

// Fact words a message, and words it again with the flag "short" set.
func (s *Scene) Fact(style text.Style, id engine.ID, args ...engine.Arg) Fact {
	short := append(append(make([]engine.Arg, 0, 6), args...), engine.Flag("short", true))
	return Fact{s.Say(id, args...).Tint(style), s.Say(id, short...).Tint(style)}
}

func (f Fact) form(short bool) text.Line {
	if short {
		return cmp.Or(f.Short, f.Long)
	}
	return f.Long
}

// Column is one column of the table of seats. It has one meaning, which its head names.
type Column struct {
	Head  Fact
	Cells *cells
	Rank  int // where room is short, the lowest is shortened first and dropped first
	Usual int // the width that it keeps where there is room, so that nothing moves as it fills
}

// cells are by seat. They are needed only while a table is drawn, so all screens share a few.
type cells [engine.MaxSeats + 1]Fact

var spareCells = sync.Pool{New: func() any { return new(cells) }}

// NewColumn returns an empty column, which serves for one Table.
func NewColumn(head Fact, rank, usual int) Column {
	return Column{Head: head, Cells: spareCells.Get().(*cells), Rank: rank, Usual: usual}
}

func release(columns []Column) {
	for _, column := range columns {
		clear(column.Cells[:])
		spareCells.Put(column.Cells)
	}
}

// Block is a run of seats, one to a row, under the heads of the columns.
type Block struct {
	Title text.Line // heads the seats themselves
	Seats engine.Seats
	Foot  text.Line // a last row, if any
	// Starred has a star between its number and its name, where it takes no room.
	Starred engine.Seat
}

// Table is the seats as they are drawn.
type Table struct {
	Head text.Line
	Rows []text.Line
	// Dropped holds the ranks of the columns for which there was no room.
	Dropped []int
}

// Stage is what a table of seats depends on, besides the game.
type Stage struct {
	setting               Setting
	floor, aimed, waiting engine.Seats
	rows                  int
}

// Stage returns the key under which a Memo may keep a table of so many rows.
func (s *Scene) Stage(rows int) Stage { return Stage{s.Setting(), s.Floor, s.Aimed, s.Waiting, rows} }

// SeatRows is how many of the rows on offer the seats should take. The talk gets the rest.
func (s *Scene) SeatRows(offered int) int { return min(offered, max(7, (s.Height-10)/2)) }

// TalkRows is the least log of a talking game with so many seats to list: nine rows at 80×24, up to twelve seats.
func (s *Scene) TalkRows(seats int) int {
	const others = 9 // the header, the identity, the heads, the log's rule and a ballot
	rows := s.Height - others - (seats+1)/2
	if s.Narrow() {
		rows--
	}
	return min(max(rows, 3), 9)
}

// Deal shares seats among so many blocks, filling each from top to bottom.
func Deal(title text.Line, seats engine.Seats, count int) []Block {
	blocks, each := make([]Block, count), max((seats.Len()+count-1)/count, 1)
	for i := range seats.Len() {
		block := &blocks[i/each]
		block.Title, block.Seats = title, block.Seats.With(seats.At(i))
	}
	return blocks
}

// leastBlock is the width of a mark, a number and a short name.
const leastBlock = 8

// Table sets blocks side by side, with the same columns in each. Out are the seats to dim.
// Where so many blocks leave no room for names, it is empty.
func (s *Scene) Table(blocks []Block, columns []Column, out engine.Seats) (table Table) {
	const between = 2
	width := (s.Width+between)/len(blocks) - between
	if width < leastBlock {
		release(columns)
		return table
	}
	var seats engine.Seats
	for _, block := range blocks {
		seats |= block.Seats
	}
	all := append(append(make([]Column, 0, len(columns)+1), s.seatColumn(blocks, width, out)), columns...)
	defer release(all)
	shown := fit(all, seats, width)
	for _, column := range columns {
		if !slices.ContainsFunc(shown, func(c fitted) bool { return c.Rank == column.Rank }) {
			table.Dropped = append(table.Dropped, column.Rank)
		}
	}
	var rows []text.Line
	for i, block := range blocks {
		if drawn := block.draw(shown, width); i == 0 {
			rows = drawn
		} else {
			rows = text.Beside(rows, i*(width+between)-between, text.Spaces(between), drawn)
		}
	}
	table.Head, table.Rows = rows[0], rows[1:]
	return table
}

func (b Block) draw(columns []fitted, width int) []text.Line {
	row := func(cell func(int, *Column) Fact) text.Line {
		parts := make([]text.Line, 0, 16)
		for i, column := range columns {
			shown := cell(i, column.Column).form(column.short).Cut(column.width)
			parts = append(parts, shown, text.Spaces(column.width+column.gap-shown.Width()))
		}
		return text.Cat(parts...)
	}
	rows := make([]text.Line, 1, b.Seats.Len()+2)
	if b.Title != "" {
		rows[0] = row(func(i int, c *Column) Fact {
			if i == 0 {
				return Fact{Long: b.Title}
			}
			return c.Head
		})
	}
	for seat := range b.Seats.All() {
		rows = append(rows, row(func(_ int, c *Column) Fact { return c.Cells[seat] }))
	}
	if b.Foot != "" {
		rows = append(rows, b.Foot.Cut(width))
	}
	return rows
}

// seatColumn has each seat's number and name, after a mark if it is on turn or waited for, and who plays it.
func (s *Scene) seatColumn(blocks []Block, width int, out engine.Seats) Column {
	column, nameWidth := NewColumn(Fact{}, seatRank, 0), s.NameWidth(min(max(width/5, 5), 16))
	for _, block := range blocks {
		if block.Title.Width() > column.Head.Long.Width() {
			column.Head = Fact{Long: block.Title}
		}
		for seat := range block.Seats.All() {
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
			case out.Has(seat):
				style = text.Dim
			case seat == s.Seat:
				style = text.Key
			}
			if seat == s.Seat && presence.Long == "" {
				presence.Long = s.Say("tui.table.you").In(text.Dim)
			}
			number, between := Number(int(seat)), text.Line(" ")
			if seat == block.Starred {
				between = "★"
			}
			label := text.Cat(marker, text.Spaces(2-number.Width()), text.Cat(number, between, text.Plain.Of(s.Player(seat).Name).Cut(nameWidth)).In(style))
			column.Cells[seat] = Fact{text.Join(" ", label, presence.Long), text.Cat(label, presence.Short)}
		}
	}
	return column
}

// Name is a cell that names a seat. On a phone it may come down to the seat's number.
func (s *Scene) Name(style text.Style, seat engine.Seat) Fact {
	name := style.Of(s.Player(seat).Name)
	if s.Narrow() {
		return Fact{name.Cut(6), Number(int(seat)).In(style)}
	}
	return Fact{name.Cut(10), name.Cut(5)}
}

// Word is a cell of a word or two, such as a role.
func Word(word text.Line) Fact { return Fact{word.Cut(16), word.Cut(8)} }

// Head is the head of a column.
func (s *Scene) Head(id engine.ID, args ...engine.Arg) Fact {
	head := s.Fact(text.Dim, id, args...)
	if !s.Narrow() {
		head.Short = head.Long
	}
	return head
}

// Vote is a cell that shows a vote, or an abstention.
func (s *Scene) Vote(style text.Style, target engine.Seat) Fact {
	if target == engine.NoSeat {
		return s.Fact(text.Dim, "tui.table.abstained")
	}
	return s.Name(style, target)
}

// Count is a cell that counts votes.
func Count(votes int) Fact {
	if votes == 0 {
		return Fact{}
	}
	return Fact{Long: Number(votes).In(text.Warn)}
}

// Fitting returns the first of the lines that is at most so wide, or else the last.
func Fitting(width int, lines ...text.Line) text.Line {
	for _, line := range lines {
		if line.Width() <= width {
			return line
		}
	}
	return lines[len(lines)-1].Cut(width)
}
