package hearing

import (
	"slices"

	"nightfall/engine"
)

// mostReach is how many tokens a rule can span.
const mostReach = 40

// needs lists what a pattern cannot match without. To look for these costs far less than to try the pattern.
func needs(p *pattern) (all []opening) {
	switch p.form {
	case formWords, formRole, formSeat, formSeats, formName, formOther:
		return []opening{p.opens}
	case formSequence:
		for _, part := range p.parts {
			all = append(all, needs(part)...)
		}
		return all
	case formChoice:
		var either opening
		for _, part := range p.parts {
			own := needs(part)
			if len(own) == 0 {
				return nil
			}
			either.add(own[len(own)-1])
		}
		return []opening{either}
	default:
		return nil
	}
}

// ruleList is rules in the order in which they are tried, with an index by which a line passes over most of them unseen.
type ruleList struct {
	rules    []rule
	byWord   map[word][]int // each rule is under every word of its narrowest need
	wordless []int          // those with no need that only words can meet
}

func listRules(rules []rule) ruleList {
	l := ruleList{rules: rules, byWord: map[word][]int{}}
	for i, r := range rules {
		var narrowest []word
		for _, need := range r.needs {
			if words := need.words.list(); !need.seat && !need.role && (narrowest == nil || len(words) < len(narrowest)) {
				narrowest = words
			}
		}
		if narrowest == nil {
			l.wordless = append(l.wordless, i)
		}
		for _, w := range narrowest {
			l.byWord[w] = append(l.byWord[w], i)
		}
	}
	return l
}

// shortlist appends the rules, from the first that applies, whose needs are all among these tokens.
func (l *ruleList) shortlist(list []*rule, first int, tokens []token) []*rule {
	var room [32]uint64
	present, likely := opening{words: room[:0]}, append(make([]int, 0, 128), l.wordless...)
	for i := range tokens {
		t := &tokens[i]
		if !present.words.has(t.word) {
			likely = append(likely, l.byWord[t.word]...)
		}
		for len(present.words) <= int(t.word/64) {
			present.words = append(present.words, 0)
		}
		present.words[t.word/64] |= 1 << (t.word % 64)
		present.seat, present.role = present.seat || t.seat != engine.NoSeat, present.role || t.role != nil
	}
	slices.Sort(likely)
	for _, i := range slices.Compact(likely) {
		if i >= first && !slices.ContainsFunc(l.rules[i].needs, present.lacks) {
			list = append(list, &l.rules[i])
		}
	}
	return list
}

func (o *opening) lacks(need opening) bool {
	for i := range min(len(o.words), len(need.words)) {
		if o.words[i]&need.words[i] != 0 {
			return false
		}
	}
	met := o.seat && need.seat || o.role && need.role
	return !met
}
