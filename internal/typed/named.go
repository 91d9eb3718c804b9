package typed

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/internal/words"
)

// inTitle stands in place of an item for a name that only the question's own text has.
const inTitle = -1

// nameKey is a name without its case, its spaces and the signs round it.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if inWord(r) {
			return r
		}
		return -1
	}, fold(name))
}

// namesIn returns the cards, skills and characters that a message mentions, in every language.
func namesIn(m engine.Msg) (names []string) {
	for _, arg := range m.Args {
		if arg.Kind == engine.KindTerm && arg.Text != "" && slices.Contains([]string{"card", "skill", "character"}, arg.Name) {
			names = append(names, words.Spellings(engine.ID(arg.Text))...)
		}
		for _, nested := range arg.List {
			names = append(names, namesIn(nested)...)
		}
	}
	return names
}

// called returns the items that a line is the name of. A whole label counts only if it has a hint, as a skill's has.
func (q *Question) called(line string) []int {
	if q == nil || q.byNumber {
		return nil
	}
	if q.things == nil {
		q.things = map[string][]int{}
		add := func(name string, i int) {
			if key := nameKey(name); key != "" && !slices.Contains(q.things[key], i) {
				q.things[key] = append(q.things[key], i)
			}
		}
		for _, t := range q.ownTerms() {
			if t.kind == aLabel && q.Items[t.number].Hint != nil && q.Items[t.number].Marks&engine.MarkPass == 0 {
				add(t.text, t.number)
			}
		}
		for i, item := range q.Items {
			for _, name := range namesIn(item.Label) {
				add(name, i)
			}
		}
		for _, name := range namesIn(q.Text) {
			if q.things[nameKey(name)] == nil {
				add(name, inTitle)
			}
		}
	}
	if len(q.things) == 0 {
		return nil
	}
	return q.things[nameKey(line)]
}

// readName reads a line that may be the name of a card, a skill or a character. Said aloud, that would give a hand away.
func (q *Question) readName(line string) Reading {
	items := q.called(line)
	switch {
	case items == nil:
		return Reading{Kind: Talk, Text: line}
	case items[0] == inTitle:
		return refuse(line, engine.M("typed.by-number", engine.Literals("choices", q.offered())))
	}
	var numbers []string
	chosen := items[0] // if all are barred, it says why
	for _, i := range items {
		if q.Items[i].Why == nil {
			chosen, numbers = i, append(numbers, strconv.Itoa(q.Items[i].Number))
		}
	}
	if len(numbers) > 1 {
		return refuse(line, engine.M("typed.same-name", engine.Literals("choices", numbers)))
	}
	return q.pick(line, []int{q.Items[chosen].Number})
}

// AsQuery reports whether a line asks what something is, as "?2" and "?Peach" do, and returns that thing.
func AsQuery(line string) (thing string, is bool) {
	if thing, is = strings.CutPrefix(line, "?"); !is {
		thing, is = strings.CutPrefix(line, "？")
	}
	first, _ := utf8.DecodeRuneInString(thing)
	return thing, is && unicode.In(first, unicode.Letter, unicode.Digit)
}
