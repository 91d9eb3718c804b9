package sanguosha

import (
	"iter"
	"math/bits"

	"nightfall/engine"
)

// Cards is a set of cards. It iterates as a sorted hand, so its order never tells which card is new.
// Bit i stands for sorted[i]. The words are fields, and not an array, so that the compiler keeps them in registers.
type Cards struct{ a, b, c, d uint64 }

var singles = func() (sets [cardRoom]Cards) {
	for i, c := range sorted {
		if c != NoCard {
			var words [4]uint64
			words[i/64] = 1 << (i % 64)
			sets[c] = Cards{words[0], words[1], words[2], words[3]}
		}
	}
	return sets
}()

// CardsOf returns the set of the given cards.
func CardsOf(cards ...Card) (set Cards) {
	for _, c := range cards {
		set = set.With(c)
	}
	return set
}

func (c Card) set() Cards { return singles[c] }

// With returns the set with a card added. NoCard is never a member.
func (s Cards) With(c Card) Cards { return s.Plus(c.set()) }

// Without returns the set with a card taken out.
func (s Cards) Without(c Card) Cards { return s.Minus(c.set()) }

// Plus returns the cards that are in either set.
func (s Cards) Plus(t Cards) Cards { return Cards{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// Minus returns the cards that are not in t.
func (s Cards) Minus(t Cards) Cards { return Cards{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// Within returns the cards that are in both sets.
func (s Cards) Within(t Cards) Cards { return Cards{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Has reports whether a card is in the set.
func (s Cards) Has(c Card) bool { return !s.Within(c.set()).Empty() }

// Empty reports whether the set has no card.
func (s Cards) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Len counts the cards.
func (s Cards) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the first card in sorted order, or NoCard.
func (s Cards) First() Card {
	for c := range s.All() {
		return c
	}
	return NoCard
}

// All yields the cards in sorted order.
func (s Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for i, word := range [...]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(sorted[uint8(64*i+bits.TrailingZeros64(word))]) {
					return
				}
			}
		}
	}
}

// Labels shows each card, in sorted order. The slice is read-only.
func (s Cards) Labels() []engine.Msg {
	n := s.Len()
	if n == 0 {
		return nil
	}
	if n == 1 {
		c := int(s.First())
		return cardLabels[c : c+1 : c+1]
	}
	labels := make([]engine.Msg, 0, n)
	for c := range s.All() {
		labels = append(labels, c.Label())
	}
	return labels
}

func (s Cards) at(i int) Card {
	for range i {
		s = s.Without(s.First())
	}
	return s.First()
}

func (s Cards) where(fits func(Card) bool) (kept Cards) {
	for c := range s.All() {
		if fits(c) {
			kept = kept.With(c)
		}
	}
	return kept
}

func (s Cards) arg() engine.Arg { return engine.List("cards", s.Labels()) }
