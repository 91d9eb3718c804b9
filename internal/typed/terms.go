package typed

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"nightfall/engine"
	"nightfall/internal/words"
)

// term is a word that an answer may hold, in any language.
type term struct {
	text   string
	kind   termKind
	number int // a number's value, a name's seat, or a label's item
	verb   engine.Verb
}

// termKind is what a term stands for. Of two terms with the same text, the lower kind is meant.
type termKind uint8

const (
	aName termKind = iota
	aNumber
	aVerb
	aLabel
	aNumeral // a number in words
	aMark    // goes with a number: "seat"
	aFiller  // goes with a verb: "for"
	aJoiner  // goes with several picks: "and"
)

const punctuation = ".,。、#@!:()[]"

func fold(text string) string {
	if utf8.RuneCountInString(text) < len(text) && strings.ContainsFunc(text, hasOtherWidth) { // folding allocates even when it changes nothing
		text = width.Fold.String(text)
	}
	return strings.ToLower(text)
}

func hasOtherWidth(r rune) bool { return width.LookupRune(r).Folded() != 0 }

// listed returns the words of a list in the catalogue, for each language.
func listed(id engine.ID) (lists [][]string) {
	for _, list := range words.Spellings(id) {
		lists = append(lists, strings.Fields(fold(list)))
	}
	return lists
}

// commonTerms are those that do not depend on the question.
var commonTerms = sync.OnceValue(func() (terms []term) {
	for _, verb := range engine.Verbs() {
		spellings := words.Spellings(verb.ID())
		if others := engine.ID("typed.verb." + verb); words.English().Has(others) {
			spellings = append(spellings, slices.Concat(listed(others)...)...)
		}
		for _, spelling := range spellings {
			terms = append(terms, term{text: fold(spelling), kind: aVerb, verb: verb})
		}
	}
	for _, numerals := range listed("typed.numerals") {
		for number, numeral := range numerals {
			terms = append(terms, term{text: numeral, kind: aNumeral, number: number})
		}
	}
	for kind, id := range map[termKind]engine.ID{aMark: "typed.marks", aFiller: "typed.fillers", aJoiner: "typed.joiners"} {
		for _, word := range slices.Concat(listed(id)...) {
			terms = append(terms, term{text: word, kind: kind})
		}
	}
	return terms
})

// ownTerms are the players' names and the options' labels.
func (q *Question) ownTerms() []term {
	if q.terms != nil || q.byNumber {
		return q.terms
	}
	q.terms = []term{}
	for i, name := range q.names {
		q.terms = append(q.terms, term{text: fold(name), kind: aName, number: i + 1})
	}
	for i, item := range q.Items {
		for _, language := range words.Languages() {
			if !item.Label.Equal(item.Seat.Label()) {
				q.terms = append(q.terms, term{text: fold(words.Reader{Language: language, Names: q.names}.Text(item.Label)), kind: aLabel, number: i})
			}
		}
	}
	return q.terms
}

// termsFor spares the commonest answer, a bare number, the wording of every label in every language.
func (q *Question) termsFor(line string) []term {
	if len(line) <= 2 && strings.Trim(line, "0123456789") == "" && !slices.ContainsFunc(q.names, func(name string) bool { return fold(name) == line }) {
		return nil
	}
	return q.ownTerms()
}

// split cuts a line into terms, and reports whether it holds nothing else.
func (q *Question) split(line string) (terms []term, whole bool) {
	for line = strings.TrimSpace(fold(line)); line != ""; line = strings.TrimSpace(line) {
		next := firstTerm(line, q.termsFor(line))
		if next.text != "" {
			terms, line = append(terms, next), line[len(next.text):]
			continue
		}
		r, size := utf8.DecodeRuneInString(line)
		if !strings.ContainsRune(punctuation, r) {
			return nil, false
		}
		line = line[size:]
	}
	return terms, true
}

// firstTerm returns the longest term that a line begins with.
func firstTerm(line string, own []term) (best term) {
	digits := line[:len(line)-len(strings.TrimLeft(line, "0123456789"))]
	if digits != "" { // an error would be allocated
		if number, err := strconv.ParseUint(digits, 10, 16); err == nil {
			best = term{text: digits, kind: aNumber, number: int(number)}
		}
	}
	for _, terms := range [][]term{own, commonTerms()} {
		for i := range terms {
			t := &terms[i]
			if t.text == "" || line == "" || t.text[0] != line[0] {
				continue
			}
			better := len(t.text) > len(best.text) || len(t.text) == len(best.text) && t.kind < best.kind
			if rest, begins := strings.CutPrefix(line, t.text); begins && better && !runOn(t.text, rest) {
				best = *t
			}
		}
	}
	return best
}

// runOn reports whether a word goes on into what follows it, in a script that puts spaces between words.
func runOn(word, rest string) bool {
	last, _ := utf8.DecodeLastRuneInString(word)
	next, _ := utf8.DecodeRuneInString(rest)
	return spaced(last) && spaced(next)
}

func spaced(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Han, r) }

// verbOf returns the verb that a command begins with, if it does.
func verbOf(command string) (engine.Verb, bool) {
	command = strings.TrimSpace(fold(command))
	first := firstTerm(command, nil)
	return first.verb, first.kind == aVerb
}

func isVerb(command string) bool {
	_, is := verbOf(command)
	return is
}
