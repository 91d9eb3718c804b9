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

	{109, FireAttack, "♥4 ♥7 ♥10 ♦4 ♦5"},
	{114, ThunderAttack, "♠4 ♠5 ♠6 ♠7 ♠8 ♣5 ♣6 ♣7 ♣8"},
	{123, Dodge, "♥8 ♥9 ♥J ♥Q ♦6 ♦7 ♦8 ♦10 ♦J"},
	{132, Peach, "♥5 ♥6 ♦2 ♦3"},
	{136, Wine, "♠3 ♠9 ♣3 ♣9 ♦9"},
	{141, Arson, "♥2 ♥3 ♦Q"},
	{144, IronChain, "♠J ♠Q ♣10 ♣J ♣Q ♣K"},
	{150, Negate, "♠K ♥A ♥K"},
	{153, SupplyShortage, "♠10 ♣4"},
	{155, AncientBlade, "♠A"},
	{156, VermilionFan, "♦A"},
	{157, VineArmour, "♠2 ♣2"},
	{159, SilverLion, "♣A"},
	{160, ChestnutSteed, "♦K"},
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

// heldBeside puts a later kind after an earlier one of its sort in a hand, and not at the end.
var heldBeside = [kindCount]Kind{
	FireAttack: Attack, ThunderAttack: Attack, Wine: Peach, Arson: Harvest, IronChain: Harvest, SupplyShortage: Lightning,
	AncientBlade: KirinBow, VermilionFan: KirinBow, VineArmour: RenwangShield, SilverLion: RenwangShield, ChestnutSteed: YellowHoof,
}

// sorted lists the cards as a hand shows them: by kind, and then by number. A new card never changes the order
// of two old ones, so a seed shuffles the same cards in the same way.
var sorted = func() (cards [cardRoom]Card) {
	list := cards[:0]
	for n, f := range faces {
		if f.kind != NoKind {
			list = append(list, Card(n))
		}
	}
	place := func(c Card) Kind { return cmp.Or(heldBeside[c.Kind()], c.Kind()) }
	slices.SortStableFunc(list, func(a, b Card) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.Kind(), b.Kind()))
	})
	return cards
}()

var copiesOf, variantsOf, allCards = func() (copies, variants [kindCount]Cards, all Cards) {
	for _, c := range sorted {
		kind := c.Kind()
		copies[kind], variants[kind.Base()], all = copies[kind].With(c), variants[kind.Base()].With(c), all.With(c)
	}
	return copies, variants, all
}()
