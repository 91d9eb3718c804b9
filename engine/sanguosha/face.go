package sanguosha

import "nightfall/engine"

// face is what is printed on a card, or what a skill makes of that.
type face struct {
	kind Kind
	suit Suit
	rank uint8 // from 1 for an ace to 13 for a king
}

func (f face) red() bool { return f.suit == Heart || f.suit == Diamond }

func (f face) black() bool { return !f.red() }

func (f face) equipment() bool { return f.kind.Class().Equipment() }

func ofSuit(suit Suit) func(face) bool { return func(f face) bool { return f.suit == suit } }

func notOfSuit(suit Suit) func(face) bool { return func(f face) bool { return f.suit != suit } }

func ofKind(kind Kind) func(face) bool { return func(f face) bool { return f.kind.Base() == kind } }

func ofClass(class Class) func(face) bool {
	return func(f face) bool { return f.kind.Class() == class }
}

// faceOf reads a card, for a seat whose spades may be hearts.
func faceOf(c Card, spadesAreHearts bool) face {
	f := faces[c]
	if spadesAreHearts && f.suit == Spade {
		f.suit = Heart
	}
	return f
}

// wholly reports whether a move has cards, face up, and all of them are of a colour for its user.
func (g *game) wholly(m move, colour func(face) bool) bool {
	user := &g.players[m.user]
	return !m.hidden && !m.cards.Empty() && m.cards.where(func(c Card) bool { return colour(user.face(c)) }) == m.cards
}

// Nature is the element of some damage.
type Nature string

// The natures.
const (
	Plain   Nature = ""
	Fire    Nature = "fire"
	Thunder Nature = "thunder"
)

// ID returns the message that names the nature. It is empty for Plain.
func (n Nature) ID() engine.ID { return termID("sanguosha.nature.", n) }

// NatureIn reads the argument "nature" of an event.
func NatureIn(m engine.Msg) Nature { return Nature(m.Term("nature").Name()) }

func (n Nature) arg() engine.Arg {
	if n == Plain {
		return engine.Arg{}
	}
	return engine.Term("nature", n.ID())
}
