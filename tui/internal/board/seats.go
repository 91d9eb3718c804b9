package board

import (
	"cmp"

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

// Block is a run of seats, one to a row, under the heads of the columns.
type Block struct {
	Title text.Line // heads the seats themselves
	Seats engine.Seats
	Foot  text.Line // a last row, if any
	// Starred has a star between its number and its name, where it takes no room.
	Starred engine.Seat
}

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
