package words

import "nightfall/engine"

// Fields returns a message as JSON clients see it: its kind, its text, and each argument under its own name.
// A term is the last part of its id, a seat is its number, and an empty list is not nil.
// The arguments "type", "seq", "id", "kind" and "text" would clash with a line's own fields, so no message has them.
func (r Reader) Fields(m engine.Msg) map[string]any {
	fields := make(map[string]any, len(m.Args)+4)
	for _, arg := range m.Args {
		fields[arg.Name] = r.value(arg)
	}
	fields["kind"], fields["text"] = m.ID.Name(), r.Text(m)
	return fields
}

func (r Reader) value(arg engine.Arg) any {
	switch arg.Kind {
	case engine.KindFlag:
		return arg.Num != 0
	case engine.KindText:
		return arg.Text
	case engine.KindTerm:
		return engine.ID(arg.Text).Name()
	case engine.KindSeats:
		return SeatNumbers(engine.Seats(arg.Num))
	case engine.KindMsg:
		return r.item(arg.List[0])
	case engine.KindList:
		items := make([]any, len(arg.List))
		for i, m := range arg.List {
			items[i] = r.item(m)
		}
		return items
	default:
		return arg.Num
	}
}

// item gives a bare term or a wrapped value without an object round it.
func (r Reader) item(m engine.Msg) any {
	switch {
	case len(m.Args) == 0:
		return m.ID.Name()
	case len(m.Args) == 1 && m.Args[0].Name == "value":
		return r.value(m.Args[0])
	}
	return r.Fields(m)
}

// SeatNumbers lists seats for JSON.
func SeatNumbers(seats engine.Seats) []int {
	numbers := make([]int, 0, seats.Len())
	for seat := range seats.All() {
		numbers = append(numbers, int(seat))
	}
	return numbers
}
