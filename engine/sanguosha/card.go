package sanguosha

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"nightfall/engine"
)

// Suit is one of the four suits.
type Suit uint8

// The suits.
const (
	Spade Suit = iota
	Heart
	Club
	Diamond
)

var (
	suitNames = []string{"spade", "heart", "club", "diamond"}
	suitSigns = []rune("♠♥♣♦")
	rankSigns = strings.Fields("- A 2 3 4 5 6 7 8 9 10 J Q K")
)

// Name is the suit's key, such as "heart". It is also its option id.
func (s Suit) Name() string { return suitNames[s] }

// id returns the message that shows the suit's sign. Its form "word" is the suit's name.
func (s Suit) id() engine.ID { return engine.ID("sanguosha.suit." + s.Name()) }

// Card is one physical card, numbered from 1 to DeckSize in the order of a sorted hand.
// These are the numbers of [engine.Setup.Deck], and they are stored.
type Card uint8

// NoCard stands for an empty slot or a card that is not known.
const NoCard Card = 0

// DeckSize is the number of cards in the standard set.
const DeckSize = 108

type face struct {
	kind Kind
	suit Suit
	rank int
}

var faces, copiesOf, fullDeck = func() (faces [DeckSize + 1]face, copies [kindCount]Cards, all Cards) {
	var card Card
	for _, kind := range Kinds() {
		for text := range strings.FieldsSeq(kinds[kind].copies) {
			sign, size := utf8.DecodeRuneInString(text)
			card++
			faces[card] = face{kind, Suit(slices.Index(suitSigns, sign)), slices.Index(rankSigns, text[size:])}
			copies[kind], all = copies[kind].With(card), all.With(card)
		}
	}
	return faces, copies, all
}()

// Labels and options are built once, so that a prompt or an event only copies them.
var cardLabels, cardOptions, wornOptions = func() (labels [DeckSize + 1]engine.Msg, held, worn [DeckSize + 1]engine.Option) {
	for c := range fullDeck.All() {
		labels[c] = engine.M("sanguosha.label.card", engine.Num("number", int(c)), engine.Term("suit", c.Suit().id()),
			engine.Text("rank", rankSigns[c.rank()]), c.Kind().arg(), engine.Flag("red", c.Red()))
		held[c] = engine.Option{ID: engine.OptionID("c" + strconv.Itoa(int(c))), Label: labels[c], Hint: &kindHints[c.Kind()]}
		worn[c] = held[c]
		worn[c].Label = engine.M("sanguosha.label.worn", engine.Nested("value", labels[c]))
	}
	return labels, held, worn
}()

// Kind returns what is printed on the card.
func (c Card) Kind() Kind { return faces[c].kind }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return faces[c].suit }

// rank runs from 1 for an ace to 13 for a king.
func (c Card) rank() int { return faces[c].rank }

// Red reports whether the card is a heart or a diamond.
func (c Card) Red() bool { return c.Suit() == Heart || c.Suit() == Diamond }

// black reports whether the card is a spade or a club.
func (c Card) black() bool { return !c.Red() }

// Label shows the card, such as "♠7 Attack".
func (c Card) Label() engine.Msg { return cardLabels[c] }

// OptionID is the id of the option that stands for the card in any prompt.
func (c Card) OptionID() engine.OptionID { return cardOptions[c].ID }

// String shows the card for tests and debugging, such as "♠7 attack".
func (c Card) String() string {
	return string(suitSigns[c.Suit()]) + rankSigns[c.rank()] + " " + c.Kind().Name()
}

// CardOf returns the card that an option stands for, or NoCard.
func CardOf(id engine.OptionID) Card {
	if len(id) < 2 || id[0] != 'c' || id[1] > '9' {
		return NoCard
	}
	n, _ := strconv.Atoi(string(id[1:]))
	return numbered(n)
}

func numbered(n int) Card {
	if n < 1 || n > DeckSize {
		return NoCard
	}
	return Card(n)
}

// CardsIn reads the argument "cards" of an event or a prompt. It is empty where the cards are hidden.
func CardsIn(m engine.Msg) Cards { return CardsOf(cardList(m, "cards")...) }

func cardList(m engine.Msg, name string) (cards []Card) {
	for _, label := range m.List(name) {
		cards = append(cards, numbered(label.Num("number")))
	}
	return cards
}

func listArg(name string, cards []Card) engine.Arg {
	labels := make([]engine.Msg, len(cards))
	for i, c := range cards {
		labels[i] = c.Label()
	}
	return engine.List(name, labels)
}

// Cards is a set of cards. It iterates as a sorted hand, so its order never tells which card is new.
type Cards struct{ low, high uint64 }

// CardsOf returns the set of the given cards.
func CardsOf(cards ...Card) (set Cards) {
	for _, c := range cards {
		set = set.With(c)
	}
	return set
}

func (c Card) set() Cards { return Cards{uint64(1) << c &^ 1, uint64(1) << (c - 64)} }

// With returns the set with a card added. NoCard is never a member.
func (s Cards) With(c Card) Cards { return s.Plus(c.set()) }

// Without returns the set with a card taken out.
func (s Cards) Without(c Card) Cards { return s.Minus(c.set()) }

// Plus returns the cards that are in either set.
func (s Cards) Plus(t Cards) Cards { return Cards{s.low | t.low, s.high | t.high} }

// Minus returns the cards that are not in t.
func (s Cards) Minus(t Cards) Cards { return Cards{s.low &^ t.low, s.high &^ t.high} }

// Within returns the cards that are in both sets.
func (s Cards) Within(t Cards) Cards { return Cards{s.low & t.low, s.high & t.high} }

// Has reports whether a card is in the set.
func (s Cards) Has(c Card) bool { return !s.Within(c.set()).Empty() }

// Empty reports whether the set has no card.
func (s Cards) Empty() bool { return s == Cards{} }

// Len counts the cards.
func (s Cards) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the lowest card, or NoCard.
func (s Cards) First() Card {
	switch {
	case s.low != 0:
		return Card(bits.TrailingZeros64(s.low))
	case s.high != 0:
		return Card(64 + bits.TrailingZeros64(s.high))
	}
	return NoCard
}

// All yields the cards in sorted order.
func (s Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; !rest.Empty(); {
			c := rest.First()
			if rest = rest.Without(c); !yield(c) {
				return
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
	if c := s.First(); n == 1 {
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
