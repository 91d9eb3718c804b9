package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ID names a message in the catalogue, such as "killing.event.dawn".
type ID string

// Name is the last part of the id. JSON clients see it as an event's or a prompt's kind, or as a term's value.
func (id ID) Name() string { return string(id[strings.LastIndexByte(string(id), '.')+1:]) }

// With returns the message with these arguments.
func (id ID) With(args ...Arg) Msg { return Msg{ID: id, Args: args} }

// Msg is something to tell a reader, not yet in any language. It is never changed once it is made.
// The JSON form of Msg and Arg is part of the storage format.
type Msg struct {
	ID   ID    `json:"id"`
	Args []Arg `json:"a,omitempty"`
}

// M returns a message.
func M(id ID, args ...Arg) Msg { return Msg{ID: id, Args: args} }

// ArgKind is the type of an argument. The numbers are stored, so a new kind goes last.
type ArgKind uint8

// The kinds of argument.
const (
	KindNumber ArgKind = iota
	KindFlag
	KindSeat
	KindSeats
	KindText
	KindTerm
	KindMsg
	KindList
)

// Arg is a named, typed argument of a message. Build one with the constructors below.
type Arg struct {
	Name string  `json:"n"`
	Kind ArgKind `json:"k,omitempty"`
	Num  int32   `json:"i,omitempty"`
	Text string  `json:"s,omitempty"`
	List []Msg   `json:"l,omitempty"`
}

// Num is a number argument.
func Num(name string, n int) Arg { return Arg{Name: name, Num: int32(n)} }

// Flag is a yes-or-no argument.
func Flag(name string, on bool) Arg {
	arg := Arg{Name: name, Kind: KindFlag}
	if on {
		arg.Num = 1
	}
	return arg
}

// Who is a seat argument. The one named "seat" is the subject: its own reader is addressed as "you".
func Who(name string, seat Seat) Arg { return Arg{Name: name, Kind: KindSeat, Num: int32(seat)} }

// Group is an argument that holds a set of seats.
func Group(name string, seats Seats) Arg { return Arg{Name: name, Kind: KindSeats, Num: int32(seats)} }

// Text is an argument that is shown as it is, in every language: a name, a code, something typed.
func Text(name, text string) Arg { return Arg{Name: name, Kind: KindText, Text: text} }

// Term is an argument that the catalogue words, such as a role or a suit.
func Term(name string, id ID) Arg { return Arg{Name: name, Kind: KindTerm, Text: string(id)} }

// Nested is an argument that is a message itself.
func Nested(name string, m Msg) Arg { return Arg{Name: name, Kind: KindMsg, List: []Msg{m}} }

// List is an argument that holds messages in order.
func List(name string, items []Msg) Arg { return Arg{Name: name, Kind: KindList, List: items} }

// Literals is a list of words that are the same in every language, such as valid choices.
func Literals[S ~string](name string, words []S) Arg {
	items := make([]Msg, len(words))
	for i, word := range words {
		items[i] = Literal(string(word))
	}
	return List(name, items)
}

// Literal is a message that shows text as it is.
func Literal(text string) Msg { return M("engine.literal", Text("value", text)) }

var seatLabels = func() (labels [MaxSeats + 1]Msg) {
	for seat := range labels {
		labels[seat] = M("engine.seat", Who("value", Seat(seat)))
	}
	return labels
}()

// Label is a message that shows the seat's number and name. A list of them keeps seats in an order.
func (s Seat) Label() Msg { return seatLabels[s] }

// Arg returns the argument of that name, and whether there is one.
func (m Msg) Arg(name string) (Arg, bool) {
	for i := range m.Args {
		if m.Args[i].Name == name {
			return m.Args[i], true
		}
	}
	return Arg{}, false
}

func (m Msg) arg(name string) Arg {
	arg, _ := m.Arg(name)
	return arg
}

// Num reads a number argument. Like the other readers, it gives the zero value for one that is absent.
func (m Msg) Num(name string) int { return int(m.arg(name).Num) }

// Flag reads a yes-or-no argument.
func (m Msg) Flag(name string) bool { return m.arg(name).Num != 0 }

// Seat reads a seat argument.
func (m Msg) Seat(name string) Seat { return Seat(m.arg(name).Num) }

// Seats reads a set of seats.
func (m Msg) Seats(name string) Seats { return Seats(m.arg(name).Num) }

// Text reads a text argument.
func (m Msg) Text(name string) string { return m.arg(name).Text }

// Term reads a term argument.
func (m Msg) Term(name string) ID { return ID(m.arg(name).Text) }

// List reads a list argument.
func (m Msg) List(name string) []Msg { return m.arg(name).List }

// Nested reads a message argument.
func (m Msg) Nested(name string) Msg {
	if list := m.List(name); len(list) > 0 {
		return list[0]
	}
	return Msg{}
}

// Equal reports whether two messages say the same.
func (m Msg) Equal(other Msg) bool {
	if m.ID != other.ID || len(m.Args) != len(other.Args) {
		return false
	}
	for i := range m.Args {
		a, b := &m.Args[i], &other.Args[i]
		if a.Num != b.Num || a.Kind != b.Kind || a.Name != b.Name || a.Text != b.Text || len(a.List) != len(b.List) {
			return false
		}
		for j := range a.List {
			if !a.List[j].Equal(b.List[j]) {
				return false
			}
		}
	}
	return true
}

// String shows the id and the arguments, for tests and debugging. Players never see this form.
func (m Msg) String() string {
	var b strings.Builder
	b.WriteString(string(m.ID))
	for _, arg := range m.Args {
		fmt.Fprintf(&b, " %s=", arg.Name)
		switch arg.Kind {
		case KindText, KindTerm:
			b.WriteString(arg.Text)
		case KindSeats:
			fmt.Fprintf(&b, "%d", slices.Collect(Seats(arg.Num).All()))
		case KindMsg, KindList:
			fmt.Fprint(&b, arg.List)
		default:
			fmt.Fprint(&b, arg.Num)
		}
	}
	return b.String()
}

// Refusal is an error that is fit for a player: it gives the cause and the way forward.
type Refusal struct{ Why Msg }

// Refuse returns a Refusal.
func Refuse(id ID, args ...Arg) error { return &Refusal{M(id, args...)} }

func (r *Refusal) Error() string { return r.Why.String() }

// Reason returns what to tell a player about err. Any error that is no Refusal stays private.
func Reason(err error) Msg {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Why
	}
	return M("engine.refusal.internal")
}

// Event is something that happened, and who may know it.
type Event struct {
	To  Audience `json:"to"`
	Msg Msg      `json:"m"`
}

// Section is a titled run of paragraphs or lines in a page of rules, help or state.
type Section struct {
	Title Msg // may be empty
	Lines []Msg
}
