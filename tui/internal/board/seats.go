package board

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/tui/internal/text"
)

// Fact is something known of a seat, in words and as a sign for where there is no room for them.
type Fact struct{ Long, Short text.Line }

// Fact words a message, and words it again with the flag "short" set.
func (s *Scene) Fact(style text.Style, id engine.ID, args ...engine.Arg) Fact {
	return Fact{s.Say(id, args...).Tint(style), s.Say(id, append(args, engine.Flag("short", true))...).Tint(style)}
}

// Tally is a count of votes as a bar.
func Tally(votes int) Fact {
	if votes == 0 {
		return Fact{}
	}
	short := ("▮" + Number(votes)).In(text.Warn)
	if votes > 4 {
		return Fact{short, short}
	}
	return Fact{text.Line("▮").Repeat(votes).In(text.Warn), short}
}

// Facts joins facts within width. The last are the first to be shortened, and then to be dropped.
func Facts(width int, facts ...Fact) text.Line {
	parts := make([]text.Line, len(facts))
	for i, fact := range facts {
		parts[i] = fact.Long
	}
	for i := len(facts) - 1; i >= 0 && text.Join(" ", parts...).Width() > width; i-- {
		parts[i] = cmp.Or(facts[i].Short, facts[i].Long)
	}
	for len(parts) > 0 && text.Join(" ", parts...).Width() > width {
		parts = parts[:len(parts)-1]
	}
	return text.Join(" ", parts...)
}

// Place is a seat, and what to say of it.
type Place struct {
	Seat engine.Seat
	Out  bool
	Who  []Fact // what the seat is, or is said to be
	Now  []Fact // what it is doing
}

// row draws a place in one row of at most width cells.
func (s *Scene) row(place Place, width int) text.Line {
	name := s.NameWidth(min((width-4)*2/5, 16))
	if name < 2 {
		name = 0
	}
	facts := slices.Concat(place.Now, place.Who)
	if Facts(width-name-5, facts...) != Facts(width*2, facts...) {
		for i, fact := range place.Now { // what a seat does reads well enough as signs
			facts[i].Long = cmp.Or(fact.Short, fact.Long)
		}
	}
	if presence := s.Presence(place.Seat); presence.Long != "" {
		// The sign that a bot plays always keeps its cell.
		rest := Facts(width-name-7, facts...)
		return s.tag(place.Seat, name, place.Out) + " " + Facts(width-name-5, Fact{Long: rest}, presence)
	}
	return s.tag(place.Seat, name, place.Out) + " " + Facts(width-name-5, facts...)
}

const (
	cardRows  = 4
	cardWidth = 19
	rowWidth  = 25
)

// Seating lays seats out. S is all that a game shows of one seat, and a seat is drawn again only when that changes.
type Seating[S comparable] struct {
	setting Setting
	drawn   [engine.MaxSeats]Memo[seated[S], []text.Line] // by seat
}

// seated is all that a seat's rows depend on, besides the setting.
type seated[S comparable] struct {
	state              S
	width              int
	card, floor, aimed bool
}

// Sitter gives the state of each seat, and says what a state means.
type Sitter[S comparable] interface {
	State(engine.Seat) S
	Place(*Scene, S) Place
}

// Draw fills width cells and at most so many rows: with cards where the window is tall, or else with a row for each seat.
func (k *Seating[S]) Draw(s *Scene, game Sitter[S], seats engine.Seats, width, rows int) []text.Line {
	n := seats.Len()
	if n == 0 || rows <= 0 {
		return nil
	}
	over := func(a, b int) int { return (a + b - 1) / max(b, 1) }
	if tiers := over(n, (width+1)/cardWidth); width >= cardWidth && tiers*cardRows <= min(rows, (s.Height-8)/2) && !s.Narrow() {
		columns := over(n, tiers)
		each := min((width+1)/columns-1, 2*cardWidth)
		return tiered(k.each(s, game, seats, each, true), columns, text.Spaces((width+1-columns*(each+1))/2))
	}
	columns := max((width+1)/rowWidth, 1)
	if width == s.Width {
		columns = max(columns, 2) // even on a phone, the log needs rows more than the seats need words
	}
	columns = over(n, min(over(n, columns), rows))
	return text.Grid(k.each(s, game, seats, (width+1)/columns-1, false), columns, width)
}

// each returns the rows of every seat, one seat after another.
func (k *Seating[S]) each(s *Scene, game Sitter[S], seats engine.Seats, width int, card bool) []text.Line {
	if now := s.Setting(); k.setting != now {
		*k = Seating[S]{setting: now}
	}
	rows := make([]text.Line, 0, seats.Len())
	for seat := range seats.All() {
		key := seated[S]{game.State(seat), width, card, s.Floor.Has(seat), s.Aimed.Has(seat)}
		rows = append(rows, k.drawn[seat-1].Get(key, func() []text.Line {
			if card {
				return s.card(game.Place(s, key.state), width)
			}
			return []text.Line{s.row(game.Place(s, key.state), width)}
		})...)
	}
	return rows
}

// tiered sets cards side by side, so many to a tier.
func tiered(cards []text.Line, columns int, margin text.Line) (rows []text.Line) {
	for tier := range slices.Chunk(cards, columns*cardRows) {
		for y := range cardRows {
			row := margin + tier[y]
			for i := y + cardRows; i < len(tier); i += cardRows {
				row += " " + tier[i]
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (s *Scene) card(place Place, width int) []text.Line {
	frame, title := text.Faint, s.label(place.Seat, width, place.Out)
	switch {
	case s.Floor.Has(place.Seat):
		frame, title = text.Gold, text.Gold.Of("▸")+title
	case s.Aimed.Has(place.Seat), place.Seat == s.Seat:
		frame = text.Accent
	}
	inside, presence := width-4, s.Presence(place.Seat).Long
	return text.Box(title, []text.Line{
		Facts(inside, place.Who...), text.Spread(Facts(inside-presence.Width()-1, place.Now...), presence, inside),
	}, width, frame)
}
