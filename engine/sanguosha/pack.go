package sanguosha

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
)

// pack is some cards and characters that are played with together.
type pack struct {
	name       string
	cards      Cards
	characters []*Character
}

var standard = &pack{
	name: "standard", cards: cardsNumbered(1, 108),
	characters: slices.Concat(weiCharacters, shuCharacters, wuCharacters, neutralCharacters),
}

// packs is every pack, in the order in which their characters are listed.
var packs = []*pack{standard, maneuveringPack, windPack, firePack, forestPack, mountainPack}

// firstRoster is the characters of a game of the first revision, which stored no list of its own.
const firstRoster = "cao-cao sima-yi xiahou-dun zhang-liao xu-chu guo-jia zhen-ji " +
	"liu-bei guan-yu zhang-fei zhuge-liang zhao-yun ma-chao huang-yueying " +
	"sun-quan gan-ning lu-meng huang-gai zhou-yu da-qiao lu-xun sun-shangxiang hua-tuo lu-bu diao-chan"

const allPacks = "all"

// readPacks reads the option "packs". The standard pack is always among those that it returns.
func readPacks(form *engine.Form) []*pack {
	chosen := []*pack{standard}
	if form.Revision() == engine.FirstRevision {
		return chosen
	}
	words, steps := []string{allPacks}, []engine.Choice{}
	for _, p := range packs {
		words, steps = append(words, p.name), append(steps, packsChoice(slices.Compact([]*pack{standard, p})))
	}
	characters := slices.DeleteFunc(slices.Clone(packs), func(p *pack) bool { return p.characters == nil })
	steps = append(steps, packsChoice(characters), packsChoice(packs))
	form.Parse("packs", steps[0], steps, func(typed string) (engine.Choice, bool) {
		names := splitList(typed)
		if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(words, name) }) {
			return steps[0], false
		}
		chosen = slices.DeleteFunc(slices.Clone(packs), func(p *pack) bool {
			return p != standard && !slices.Contains(names, p.name) && !slices.Contains(names, allPacks)
		})
		return packsChoice(chosen), true
	}, engine.M("sanguosha.valid.packs", engine.Literals("choices", words[2:])))
	return chosen
}

// packsChoice names the standard pack only when it is alone.
func packsChoice(chosen []*pack) engine.Choice {
	every := len(chosen) == len(packs)
	if len(chosen) > 1 {
		chosen = chosen[1:]
	}
	var words []string
	var names []engine.Msg
	for _, p := range chosen {
		words, names = append(words, p.name), append(names, termID("sanguosha.pack.", p.name).With())
	}
	if every {
		words = []string{allPacks}
	}
	return engine.Choice{Word: strings.Join(words, ","), Label: engine.M("sanguosha.label.packs", engine.List("packs", names), engine.Flag("all", every))}
}

// expanded reports whether there is any pack besides the standard one.
func (r *rules) expanded() bool { return len(r.packs) > 1 }

// has reports whether the deck has a card of a kind.
func (r *rules) has(kind Kind) bool { return !kind.Cards().Within(r.deck).Empty() }

// skills lists every skill that can come up, by name.
func (r *rules) skills() (all []*Skill) {
	for _, c := range r.roster {
		all = append(all, c.allSkills()...)
	}
	for kind, s := range gear {
		if s != nil && r.has(Kind(kind)) {
			all = append(all, s)
		}
	}
	slices.SortFunc(all, func(a, b *Skill) int { return strings.Compare(a.Name, b.Name) })
	return slices.Compact(all)
}

// define fixes the cards and the characters of a match: those that it was stored with, or else those of the packs.
func (r *rules) define(form *engine.Form, chosen []*pack) error {
	var deck Cards
	var names []string
	for _, p := range chosen {
		deck, names = deck.Plus(p.cards), append(names, namesOf(p.characters)...)
	}
	if form.Revision() == engine.FirstRevision {
		deck, names = cardsNumbered(1, DeckSize), strings.Fields(firstRoster)
	}
	var known bool
	r.packs = chosen
	r.deck, known = parseNumbers(form.Define("cards", deck.numbers()))
	for name := range strings.FieldsSeq(form.Define("characters", strings.Join(names, " "))) {
		r.roster = append(r.roster, CharacterNamed(name))
	}
	if !known || slices.Contains(r.roster, nil) {
		return engine.Refuse("engine.refusal.newer-rules", engine.Text("rules", string(r.mode.name())))
	}
	r.deck = r.deck.Minus(r.mode.leftOut())
	return nil
}

func namesOf(characters []*Character) []string {
	names := make([]string, len(characters))
	for i, c := range characters {
		names[i] = c.Name
	}
	return names
}

func cardsNumbered(first, last int) (cards Cards) {
	for n := first; n <= last; n++ {
		cards = cards.With(numbered(n))
	}
	return cards
}

// numbers writes a set as runs of card numbers, such as "1-108 161-162".
func (s Cards) numbers() string {
	var runs []string
	for n := 1; n < cardRoom; n++ {
		if first := n; s.Has(Card(n)) {
			for s.Has(numbered(n + 1)) {
				n++
			}
			runs = append(runs, fmt.Sprintf("%d-%d", first, n))
		}
	}
	return strings.Join(runs, " ")
}

// parseNumbers reads what numbers wrote. It reports false if that names a card which does not exist.
func parseNumbers(text string) (cards Cards, known bool) {
	for run := range strings.FieldsSeq(text) {
		from, to, _ := strings.Cut(run, "-")
		first, _ := strconv.Atoi(from)
		last, _ := strconv.Atoi(to)
		if numbered(first) == NoCard || numbered(last) == NoCard {
			return Cards{}, false
		}
		cards = cards.Plus(cardsNumbered(first, last))
	}
	return cards, true
}
