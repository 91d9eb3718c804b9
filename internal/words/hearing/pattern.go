package hearing

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// form is what a part of a pattern matches.
type form uint8

const (
	formWords    form = iota // one of a set of words
	formSequence             // its parts, one after another
	formChoice               // the first of its parts that lets the rest match
	formGap                  // as few words as will do, within the clause
	formNot                  // nothing, unless its part would match here
	formSeat
	formSeats
	formName
	formOther
	formRole
	formNight
	formClauseStart
	formClauseEnd
	formLineStart
	formLineEnd
)

var keywords = map[string]form{
	"SEAT": formSeat, "SEATS": formSeats, "NAME": formName, "OTHER": formOther, "ROLE": formRole, "NIGHT": formNight,
	"^": formClauseStart, "END": formClauseEnd, "FIRST": formLineStart, "LAST": formLineEnd,
}

// pattern is a tree of forms. The rules share the trees of classes.
type pattern struct {
	form     form
	words    wordSet
	parts    []*pattern
	most     int // of a gap
	opens    opening
	anchored bool // it matches only where a clause starts
}

// opening is what a pattern can start with, which spares most patterns a try at most tokens.
type opening struct {
	words       wordSet
	seat, role  bool
	any         bool // any token at all
	transparent bool // it may match nothing, so that what follows it counts too
}

func (o *opening) admits(t *token) bool {
	return o.words.has(t.word) || o.transparent || o.any || o.seat && t.seat != 0 || o.role && t.role != nil
}

func (o *opening) add(other opening) {
	o.words = o.words.union(other.words)
	o.seat, o.role, o.any = o.seat || other.seat, o.role || other.role, o.any || other.any
}

type wordSet []uint64

func (s wordSet) has(w word) bool { return int(w/64) < len(s) && s[w/64]&(1<<(w%64)) != 0 }

func (s wordSet) list() (words []word) {
	for w := range word(64 * len(s)) {
		if s.has(w) {
			words = append(words, w)
		}
	}
	return words
}

func (s wordSet) union(other wordSet) wordSet {
	both := make(wordSet, max(len(s), len(other)))
	copy(both, s)
	for i, bits := range other {
		both[i] |= bits
	}
	return both
}

func newPattern(p pattern) *pattern {
	o := &p.opens
	switch p.form {
	case formWords:
		o.words = p.words
	case formSequence:
		o.transparent, p.anchored = true, len(p.parts) > 0 && p.parts[0].anchored
		for i := 0; i < len(p.parts) && o.transparent; i++ {
			o.add(p.parts[i].opens)
			o.transparent = p.parts[i].opens.transparent
		}
	case formChoice:
		p.anchored = true
		for _, part := range p.parts {
			p.anchored = p.anchored && part.anchored
			o.add(part.opens)
			o.transparent = o.transparent || part.opens.transparent
		}
	case formSeat, formSeats, formName, formOther:
		o.seat = true
	case formRole:
		o.role = true
	case formNight:
		o.any = true
	default:
		o.any, o.transparent, p.anchored = p.form == formGap, true, p.form == formClauseStart || p.form == formLineStart
	}
	return &p
}

func sequence(parts ...*pattern) *pattern {
	if len(parts) == 1 {
		return parts[0]
	}
	return newPattern(pattern{form: formSequence, parts: parts})
}

// choice tries phrases in order, and then all the single words at once.
func choice(branches ...*pattern) *pattern {
	var parts []*pattern
	var singles wordSet
	for _, branch := range branches {
		if branch.form == formWords {
			singles = singles.union(branch.words)
		} else {
			parts = append(parts, branch)
		}
	}
	if singles != nil {
		parts = append(parts, newPattern(pattern{form: formWords, words: singles}))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return newPattern(pattern{form: formChoice, parts: parts})
}

func optional(p *pattern) *pattern {
	return newPattern(pattern{form: formChoice, parts: []*pattern{p, sequence()}})
}

// mostRepeats is how often a part in braces may come.
const mostRepeats = 4

// parser reads the patterns of one grammar.
type parser struct {
	*grammar
	classes map[string]*pattern // nil while one is being read
	items   []string
}

var item = regexp.MustCompile(`[()\[\]{}|!^]|[^\s()\[\]{}|!^]+`)

func (p parser) parse(text string) (*pattern, error) {
	p.items = append(item.FindAllString(text, -1), "")
	return p.branches("")
}

func (p *parser) next() string {
	first := p.items[0]
	if first != "" {
		p.items = p.items[1:]
	}
	return first
}

// branches reads up to a closing bracket, or to the end.
func (p *parser) branches(closing string) (*pattern, error) {
	var done, parts []*pattern
	for {
		text := p.next()
		if text != "|" && text != closing {
			part, err := p.part(text)
			if err != nil {
				return nil, err
			}
			parts = append(parts, part)
			continue
		}
		if done, parts = append(done, sequence(parts...)), nil; text == closing {
			return choice(done...), nil
		}
	}
}

func (p *parser) part(text string) (*pattern, error) {
	if form, is := keywords[text]; is {
		return newPattern(pattern{form: form}), nil
	}
	if text == "" || strings.ContainsAny(text, ")]}|") {
		return nil, errors.New("the brackets do not match")
	}
	switch text[0] {
	case '(', '[', '{':
		return p.group(text)
	case '!':
		inner, err := p.part(p.next())
		return newPattern(pattern{form: formNot, parts: []*pattern{inner}}), err
	case '~':
		most, err := strconv.Atoi(text[1:])
		return newPattern(pattern{form: formGap, most: most}), err
	case '$':
		return p.class(text[1:])
	}
	if text != strings.ToLower(text) {
		return nil, fmt.Errorf("%s is no keyword", text)
	}
	words := []string{text}
	if p.Unspaced && !spaced([]rune(text)[0]) {
		words = strings.Split(text, "")
	}
	parts := make([]*pattern, len(words))
	for i, text := range words {
		w := p.intern(text)
		set := make(wordSet, w/64+1)
		set[w/64] = 1 << (w % 64)
		parts[i] = newPattern(pattern{form: formWords, words: set})
	}
	return sequence(parts...), nil
}

func (p *parser) group(bracket string) (*pattern, error) {
	inner, err := p.branches(map[string]string{"(": ")", "[": "]", "{": "}"}[bracket])
	if err != nil || bracket == "(" {
		return inner, err
	}
	group := optional(inner)
	for i := 1; i < mostRepeats && bracket == "{"; i++ {
		group = optional(sequence(inner, group))
	}
	return group, nil
}

func (p *parser) class(name string) (*pattern, error) {
	text, defined := p.Classes[name]
	class, begun := p.classes[name]
	switch {
	case !defined:
		return nil, fmt.Errorf("there is no class %q", name)
	case begun && class == nil:
		return nil, fmt.Errorf("the class %q contains itself", name)
	case begun:
		return class, nil
	}
	p.classes[name] = nil
	class, err := p.parse(text)
	p.classes[name] = class
	return class, err
}
