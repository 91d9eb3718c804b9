package engine

import "slices"

// MenuItem is an option or a barred choice, with the number that a person types for it.
type MenuItem struct {
	Option
	Number int
	Why    *Msg // why it cannot be picked; nil if it can
}

// Menu lists a prompt's options and barred choices in the order to show them. An option with a key goes by that,
// a seat by its own number and the first pass by 0. The rest count up from 1, or from past the highest seat on offer.
func (p *Prompt) Menu() []MenuItem {
	items := make([]MenuItem, 0, len(p.Options)+len(p.Barred))
	for i := 0; i <= len(p.Options); i++ {
		for b := range p.Barred {
			if barred := &p.Barred[b]; min(barred.Before, len(p.Options)) == i {
				items = append(items, MenuItem{Option: barred.Option, Why: &barred.Why})
			}
		}
		if i < len(p.Options) {
			items = append(items, MenuItem{Option: p.Options[i]})
		}
	}
	next := 1
	for _, item := range items {
		next = max(next, int(item.Seat)+1)
	}
	var numbered Seats
	passed := false
	for i := range items {
		switch item := &items[i]; {
		case item.Key != 0:
			item.Number = item.Key
		case item.Seat != NoSeat && !numbered.Has(item.Seat):
			item.Number, numbered = int(item.Seat), numbered.With(item.Seat)
		case item.Marks&MarkPass != 0 && !passed:
			passed = true
		default:
			for slices.ContainsFunc(items, func(other MenuItem) bool { return other.Key == next }) {
				next++
			}
			item.Number = next
			next++
		}
	}
	return items
}
