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

// shortlist appends the rules whose needs are all among these tokens.
func shortlist(list []*rule, rules []rule, tokens []token) []*rule {
	var room [32]uint64
	present := opening{words: room[:0]}
	for i := range tokens {
		t := &tokens[i]
		for len(present.words) <= int(t.word/64) {
			present.words = append(present.words, 0)
		}
		present.words[t.word/64] |= 1 << (t.word % 64)
		present.seat, present.role = present.seat || t.seat != engine.NoSeat, present.role || t.role != nil
	}
	for i := range rules {
		if !slices.ContainsFunc(rules[i].needs, present.lacks) {
			list = append(list, &rules[i])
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
