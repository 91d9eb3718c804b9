package sanguosha

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// printing is some copies of a kind, each a suit and a rank, numbered upward from the first.
type printing struct {
	first  Card
	kind   Kind
	copies string
}

// printings is every card there is. Stored games name cards by number, so a row never changes: new cards go last.
var printings = []printing{
	{1, Attack, "♠7 ♠8 ♠8 ♠9 ♠9 ♠10 ♠10 ♥10 ♥10 ♥J ♣2 ♣3 ♣4 ♣5 ♣6 ♣7 ♣8 ♣8 ♣9 ♣9 ♣10 ♣10 ♣J ♣J ♦6 ♦7 ♦8 ♦9 ♦10 ♦K"},
	{31, Dodge, "♥2 ♥2 ♥K ♦2 ♦2 ♦3 ♦4 ♦5 ♦6 ♦7 ♦8 ♦9 ♦10 ♦J ♦J"},
	{46, Peach, "♥3 ♥4 ♥6 ♥7 ♥8 ♥9 ♥Q ♦Q"},
	{54, DrawTwo, "♥7 ♥8 ♥9 ♥J"},
	{58, Dismantle, "♠3 ♠4 ♠Q ♥Q ♣3 ♣4"},
	{64, Steal, "♠3 ♠4 ♠J ♦3 ♦4"},
	{69, Duel, "♠A ♣A ♦A"},
	{72, BorrowedSword, "♣Q ♣K"},
	{74, Barbarians, "♠7 ♠K ♣7"},
	{77, RainingArrows, "♥A"},
	{78, PeachGarden, "♥A"},
	{79, Harvest, "♥3 ♥4"},
	{81, Negate, "♠J ♣Q ♣K ♦Q"},
	{85, Acedia, "♠6 ♥6 ♣6"},
	{88, Lightning, "♠A ♥Q"},
	{90, Crossbow, "♣A ♦A"},
	{92, TwinSwords, "♠2"},
	{93, BlueSteelSword, "♠6"},
	{94, IceSword, "♠2"},
	{95, GreenDragonBlade, "♠5"},
	{96, SerpentSpear, "♠Q"},
	{97, StoneAxe, "♦5"},
	{98, SkyHalberd, "♦Q"},
	{99, KirinBow, "♥5"},
	{100, EightTrigrams, "♠2 ♣2"},
	{102, RenwangShield, "♣2"},
	{103, ShadowRunner, "♠5"},
	{104, HexMark, "♣5"},
	{105, YellowHoof, "♥K"},
	{106, RedHare, "♥5"},
	{107, Ferghana, "♠K"},
	{108, VioletStallion, "♦K"},
}

// face is what is printed on a card.
type face struct {
	kind Kind
	suit Suit
	rank uint8 // from 1 for an ace to 13 for a king
}

var faces = func() (faces [cardRoom]face) {
	next := Card(1)
	for _, p := range printings {
		if p.first != next {
			panic(fmt.Sprintf("sanguosha: the cards that are numbered from %d should begin at %d", p.first, next))
		}
		for text := range strings.FieldsSeq(p.copies) {
			sign, size := utf8.DecodeRuneInString(text)
			faces[next] = face{p.kind, Suit(slices.Index(suitSigns, sign)), uint8(slices.Index(rankSigns, text[size:]))}
			next++
		}
	}
	return faces
}()

// sorted lists the cards as a hand shows them: by kind, and then by number. A new card never changes the order
// of two old ones, so a seed shuffles the same cards in the same way.
var sorted = func() (cards [cardRoom]Card) {
	list := cards[:0]
	for n, f := range faces {
		if f.kind != NoKind {
			list = append(list, Card(n))
		}
	}
	slices.SortStableFunc(list, func(a, b Card) int { return cmp.Compare(a.Kind(), b.Kind()) })
	return cards
}()

var copiesOf, allCards = func() (copies [kindCount]Cards, all Cards) {
	for _, c := range sorted {
		copies[c.Kind()], all = copies[c.Kind()].With(c), all.With(c)
	}
	return copies, all
}()
