package sanguosha

import (
	"cmp"
	"slices"

	"nightfall/engine"
)

// mostSeats is the size of the largest table.
const mostSeats = 10

// Figure is what lies face up at a seat. The game and every view measure distance from it alike.
type Figure struct {
	Seat      engine.Seat
	Character *Character // nil until it is shown
	// Skills are those that work: the character's, with a ruler skill only for the Ruler, and the mode's.
	Skills            []*Skill
	Health, MaxHealth int
	Equipment         [slots]Card // by Class; NoCard in an empty slot
	Pending           []Delayed   // oldest first, so the last is judged first

	Chained, FaceDown bool
	Spent             []*Skill // the limited and awakening skills that have been used
	// Pile is the cards that a skill has laid beside the character. They are not the seat's own cards.
	Pile      Cards
	PileSkill *Skill // nil while there is no pile; its form "pile" names the cards
	// Form is another character whose kingdom and gender the seat has taken, with one of its skills.
	Form     *Character
	borrowed *Skill
}

// Delayed is a card in a judgement area, and the trick that it counts as.
type Delayed struct {
	Card Card
	Kind Kind
}

// Wounded reports whether health is below its maximum.
func (f *Figure) Wounded() bool { return f.Health < f.MaxHealth }

func (f *Figure) missing() int { return f.MaxHealth - f.Health }

// Kingdom is that of the character, or of its form.
func (f *Figure) Kingdom() Kingdom { return cmp.Or(f.Form, f.Character).Kingdom }

// Female reports the gender of the character, or of its form.
func (f *Figure) Female() bool { return cmp.Or(f.Form, f.Character).Female }

// SuitOf returns the suit that a card has for the seat, which a skill may change.
func (f *Figure) SuitOf(c Card) Suit { return f.face(c).suit }

func (f *Figure) face(c Card) face { return faceOf(c, f.spadesAreHearts()) }

func (f *Figure) spadesAreHearts() bool {
	return slices.ContainsFunc(f.Skills, func(s *Skill) bool { return s.spadesAreHearts })
}

// Has reports whether a skill works for the seat, by its character or its equipment.
func (f *Figure) Has(skill *Skill) bool {
	worn := func(c Card) bool { return c != NoCard && gear[c.Kind()] == skill }
	return slices.Contains(f.Skills, skill) || slices.ContainsFunc(f.Equipment[:], worn)
}

// Worn returns the equipped cards.
func (f *Figure) Worn() Cards { return CardsOf(f.Equipment[:]...) }

// Awaits reports whether a delayed trick of that kind is in the judgement area.
func (f *Figure) Awaits(kind Kind) bool {
	return slices.ContainsFunc(f.Pending, func(d Delayed) bool { return d.Kind == kind })
}

// Range is the attack range.
func (f *Figure) Range() int { return f.reach(Cards{}) }

func (f *Figure) reach(spent Cards) int {
	if weapon := f.Equipment[Weapon]; weapon != NoCard && !spent.Has(weapon) {
		return weapon.Kind().Range()
	}
	return 1
}

func (f *Figure) pendingCards() (cards Cards) {
	for _, d := range f.Pending {
		cards = cards.With(d.Card)
	}
	return cards
}

// countsAs returns the trick that a card stands for in the judgement area, or else its own kind.
func (f *Figure) countsAs(c Card) Kind {
	if i := slices.IndexFunc(f.Pending, func(d Delayed) bool { return d.Card == c }); i >= 0 {
		return f.Pending[i].Kind
	}
	return c.Kind()
}

// install puts a card in its empty slot, or in the judgement area.
func (f *Figure) install(c Card, as Kind) {
	if as.Class().Equipment() {
		f.Equipment[as.Class()] = c
	} else {
		f.Pending = append(f.Pending, Delayed{c, as})
	}
}

// shift shows a form and borrows a skill, in place of those before. Both may be nil.
func (f *Figure) shift(form *Character, skill *Skill) {
	f.Skills = slices.DeleteFunc(slices.Clone(f.Skills), func(s *Skill) bool { return s == f.borrowed })
	f.Form, f.borrowed = form, skill
	if skill != nil {
		f.Skills = append(f.Skills, skill)
	}
}

func (f *Figure) clearMarks() { f.Chained, f.FaceDown, f.Spent = false, false, nil }

// shed takes cards out of the equipment, the judgement area and the pile.
func (f *Figure) shed(cards Cards) {
	if f.Pile = f.Pile.Minus(cards); f.Pile.Empty() {
		f.PileSkill = nil
	}
	for slot, c := range f.Equipment {
		if cards.Has(c) {
			f.Equipment[slot] = NoCard
		}
	}
	if !f.pendingCards().Within(cards).Empty() {
		f.Pending = slices.DeleteFunc(slices.Clone(f.Pending), func(d Delayed) bool { return cards.Has(d.Card) })
	}
}

// distance is how far one living seat is from another, as if the spent cards were gone.
func distance(living engine.Seats, from, to *Figure, spent Cards) int {
	low, high := min(from.Seat, to.Seat), max(from.Seat, to.Seat)
	steps := (living & engine.FirstSeats(int(high)) &^ engine.FirstSeats(int(low))).Len()
	steps = min(steps, living.Len()-steps)
	for _, s := range from.Skills {
		steps -= s.closer
		if s.closerByPile {
			steps -= from.Pile.Minus(spent).Len()
		}
	}
	for _, s := range to.Skills {
		steps += s.farther
	}
	for slot := range slots {
		if c := from.Equipment[slot]; c != NoCard && !spent.Has(c) {
			steps -= gear[c.Kind()].closer
		}
		if c := to.Equipment[slot]; c != NoCard && !spent.Has(c) {
			steps += gear[c.Kind()].farther
		}
	}
	return max(steps, 1)
}

// ring is the seats round the table, in a game or in a view.
type ring interface {
	alive() engine.Seats
	figure(engine.Seat) *Figure
}

// handLimit is how many cards a seat may keep in its Discard phase.
func handLimit(table ring, seat engine.Seat) int {
	f := table.figure(seat)
	limit := max(f.Health, 0)
	for _, s := range f.Skills {
		if s.handLimit != nil {
			limit = s.handLimit(table, f, limit)
		}
	}
	return limit
}

// lineup is a few seats in an order. It is a value, so a half-chosen move can be copied freely.
type lineup struct {
	seats [mostSeats]engine.Seat
	n     uint8
}

func lineOf(seat engine.Seat) lineup { return lineup{}.with(seat) }

func (l lineup) with(seat engine.Seat) lineup {
	if seat != engine.NoSeat {
		l.seats[l.n] = seat
		l.n++
	}
	return l
}

func (l *lineup) all() []engine.Seat { return l.seats[:l.n] }

func (l *lineup) first() engine.Seat { return l.seats[0] }

func (l *lineup) set() engine.Seats { return engine.SeatsOf(l.all()...) }
