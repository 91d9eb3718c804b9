package sanguosha

import (
	"strconv"
	"strings"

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

// Card is one physical card, numbered from 1. These are the numbers of [engine.Setup.Deck]. They are stored, so
// a card keeps its number for ever. The standard set is 1 to DeckSize.
type Card uint8

// NoCard stands for an empty slot or a card that is not known.
const NoCard Card = 0

// DeckSize is the number of cards in the standard set.
const DeckSize = 108

// cardRoom is how many numbers a card can have, counting NoCard.
const cardRoom = 256

// Labels and options are built once, so that a prompt or an event only copies them.
var cardLabels, cardOptions, wornOptions = func() (labels [cardRoom]engine.Msg, held, worn [cardRoom]engine.Option) {
	for c := range allCards.All() {
		labels[c] = engine.M("sanguosha.label.card", engine.Num("number", int(c)), engine.Term("suit", c.Suit().id()),
			engine.Text("rank", rankSigns[c.Rank()]), c.Kind().arg(), engine.Flag("red", c.Red()))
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

// Rank runs from 1 for an ace to 13 for a king.
func (c Card) Rank() int { return int(faces[c].rank) }

// Red reports whether the card is a heart or a diamond.
func (c Card) Red() bool { return faces[c].red() }

// Label shows the card, such as "♠7 Attack".
func (c Card) Label() engine.Msg { return cardLabels[c] }

// OptionID is the id of the option that stands for the card in any prompt.
func (c Card) OptionID() engine.OptionID { return cardOptions[c].ID }

// String shows the card for tests and debugging, such as "♠7 attack".
func (c Card) String() string {
	return string(suitSigns[c.Suit()]) + rankSigns[c.Rank()] + " " + c.Kind().Name()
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
	if n < 1 || n >= cardRoom || faces[n].kind == NoKind {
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
