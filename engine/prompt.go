package engine

import (
	"slices"
	"strconv"
)

// PromptID names a prompt. Each seat counts its own, so an id tells nothing about other seats.
type PromptID uint32

// OptionID names an option within its prompt. An option that is just a seat has the seat's number.
type OptionID string

// Mark says what sort of option this is, for bots and screens that know nothing else about it.
type Mark uint8

// The marks.
const (
	MarkPass Mark = 1 << iota // does nothing: pass, abstain, done, end the turn
	MarkAlly                  // harms the chooser's own side
)

// Option is one thing that can be picked.
type Option struct {
	ID    OptionID
	Label Msg
	Hint  *Msg // what picking it does, shown when it is highlighted
	Seat  Seat // the seat that it stands for, if any
	Marks Mark
	// Key, if it is not 0, is the number that the option has in a menu whatever else is on offer.
	Key  int
	Verb Verb // which of the prompt's verbs names it, where they do not all mean the same
}

// SeatOption returns the option of choosing a seat.
func SeatOption(seat Seat) Option {
	return Option{ID: OptionID(strconv.Itoa(int(seat))), Label: seat.Label(), Seat: seat}
}

// SeatOptions returns an option for each seat, in seat order, and then the extra ones.
func SeatOptions(seats Seats, extra ...Option) []Option {
	options := make([]Option, 0, seats.Len()+len(extra))
	for seat := range seats.All() {
		options = append(options, SeatOption(seat))
	}
	return append(options, extra...)
}

// Barred is a choice that is not available now.
type Barred struct {
	Option
	Why    Msg
	Before int // the index of the option that it is listed before
}

// Picks are indexes into a prompt's options, in the order picked. They are read-only.
type Picks []int

// Prompt is the one kind of question: pick between Min and Max of the options, in order.
type Prompt struct {
	ID       PromptID // set by the Table
	Text     Msg      // the last part of its id is the prompt's kind
	Options  []Option // read-only: a game may share them between prompts
	Barred   []Barred
	Min, Max int
	// Default is what a timeout picks. When it is nil, that is the first pass, or else the first Min options.
	Default Picks
	// Ordered says that the order of the picks matters.
	Ordered bool
	// Idle says that there is nothing to choose, and the seat is asked only so that time tells nothing.
	Idle bool
	// Verbs are the words that may be typed before an option. They are read-only.
	Verbs   []Verb
	Purpose PromptPurpose
	// Revisable, CanGoBack and Compound are set by the Table. Compound says that another step may follow the answer.
	Revisable, CanGoBack, Compound bool
}

// PickOne returns a prompt for exactly one of the options.
func PickOne(text Msg, options []Option) Prompt {
	return Prompt{Text: text, Options: options, Min: 1, Max: 1}
}

// DefaultPick returns the answer that a timeout gives.
func (p *Prompt) DefaultPick() []OptionID { return p.IDs(p.fallback()) }

// IDs turns picks into the answer that names them.
func (p *Prompt) IDs(picks Picks) []OptionID {
	ids := make([]OptionID, len(picks))
	for i, pick := range picks {
		ids[i] = p.Options[pick].ID
	}
	return ids
}

func (p *Prompt) fallback() Picks {
	if p.Default != nil {
		return p.Default
	}
	if p.Min == 1 {
		for i := range p.Options {
			if p.Options[i].Marks&MarkPass != 0 {
				return run(i, 1)
			}
		}
	}
	return run(0, p.Min)
}

var counting = func() (numbers [256]int) {
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}()

// run returns n consecutive picks without allocating. No prompt has more options than a deck has cards.
func run(first, n int) Picks { return counting[first : first+n : first+n] }

// check turns an answer into picks, or says why it is illegal.
func (p *Prompt) check(answer []OptionID) (Picks, error) {
	if len(answer) < p.Min || len(answer) > p.Max {
		if p.Min == p.Max {
			return nil, Refuse("engine.refusal.pick-exactly", Num("count", p.Min))
		}
		return nil, Refuse("engine.refusal.pick-between", Num("min", p.Min), Num("max", p.Max))
	}
	var picks Picks
	for _, id := range answer {
		i := p.index(id)
		switch {
		case i < 0:
			return nil, p.notOffered(id)
		case len(answer) == 1:
			return run(i, 1), nil
		case slices.Contains(picks, i):
			return nil, Refuse("engine.refusal.picked-twice", Nested("option", p.Options[i].Label))
		}
		picks = append(picks, i)
	}
	return picks, nil
}

func (p *Prompt) index(id OptionID) int {
	for i := range p.Options {
		if p.Options[i].ID == id {
			return i
		}
	}
	return -1
}

func (p *Prompt) notOffered(id OptionID) error {
	for _, barred := range p.Barred {
		if barred.ID == id {
			return &Refusal{barred.Why}
		}
	}
	return Refuse("engine.refusal.no-such-option", Text("option", string(id)), Literals("choices", p.IDs(run(0, len(p.Options)))))
}
