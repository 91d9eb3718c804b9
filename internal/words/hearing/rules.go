package hearing

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nightfall/engine"
)

// rule is a pattern, and what follows when it matches.
type rule struct {
	pattern *pattern
	needs   []opening
	effects []effect
	idle    bool // it only uses its words up
	aside   bool // unless it states something, it leaves the clause's meaning open
}

func (rule *rule) apply(r *reading, caught captured) {
	for _, e := range rule.effects {
		c := caught
		if e.kin != nil {
			c.role = e.kin
		}
		e.do(r, c, e.word)
	}
}

// effect is one thing that a rule does, with the word after its colon.
type effect struct {
	do   func(*reading, captured, string)
	word string
	kin  *kin // that the word names, in place of a captured role
}

// The words of a report.
const (
	foundBandit    = "bandit"
	foundClear     = "clear"
	foundProtected = "protected"
)

// effects lists what a rule can do, and the words that each takes. One that takes a role takes any kin.
var effects = map[string]struct {
	do    func(*reading, captured, string)
	words []string
	role  bool
	// These describe a rule that has this effect alone, with no word.
	idle, aside bool
}{
	"claim":          {do: (*reading).claim, role: true},
	"is":             {do: (*reading).judge, role: true},
	"is-not":         {do: (*reading).deny, role: true},
	"found":          {do: (*reading).found, role: true, aside: true},
	"suspect":        {do: func(r *reading, c captured, _ string) { r.opine(c, evil, false) }},
	"trust":          {do: func(r *reading, c captured, _ string) { r.opine(c, good, false) }},
	"intend":         {do: func(r *reading, c captured, _ string) { r.stateOfEach(engine.ActIntend, c, "") }},
	"plead":          {do: func(r *reading, _ captured, _ string) { r.state(engine.Statement{Act: engine.ActPlead}) }},
	"checked":        {do: (*reading).check},
	"implies-police": {do: func(r *reading, _ captured, _ string) { r.impliesInspector = r.impliesInspector || !r.negated }},
	"reports-follow": {do: func(r *reading, _ captured, _ string) { r.inspector = r.inspector || !r.negated }},
	"report":         {do: (*reading).report, words: []string{foundBandit, foundClear, foundProtected}},
	"question":       {do: (*reading).question, words: []string{engine.AskRole, engine.AskSuspect, engine.AskWhy, engine.AskFound, engine.AskVote}},
	"address":        {do: func(r *reading, c captured, _ string) { r.addressed |= c.seats }, aside: true},
	"negate":         {do: func(r *reading, _ captured, _ string) { r.negated = !r.negated }},
	"hedge":          {do: func(r *reading, _ captured, _ string) { r.hedged = true }, aside: true},
	"skip-clause":    {do: func(r *reading, _ captured, _ string) { r.skipUntil = comma }},
	"skip-sentence":  {do: func(r *reading, _ captured, _ string) { r.skipUntil = period }},
	"nothing":        {do: func(*reading, captured, string) {}, idle: true},
}

func (p parser) rule(text string, kins map[string]*kin) (r rule, err error) {
	left, right, _ := strings.Cut(text, "=>")
	for _, field := range strings.Fields(right) {
		name, word, _ := strings.Cut(field, ":")
		spec, known := effects[name]
		switch {
		case !known:
			return r, fmt.Errorf("there is no effect %q", name)
		case word != "" && !slices.Contains(spec.words, word) && (!spec.role || kins[word] == nil):
			return r, fmt.Errorf("%s does not take %q", name, word)
		}
		e := effect{do: spec.do, word: word}
		if spec.role {
			e.kin = kins[word]
		}
		r.effects = append(r.effects, e)
	}
	if r.effects == nil {
		return r, errors.New(`a rule is a pattern, "=>" and its effects`)
	}
	alone := effects[strings.TrimSpace(right)]
	r.idle, r.aside = alone.idle, alone.aside
	if r.pattern, err = p.parse(left); err == nil {
		r.needs = needs(r.pattern)
	}
	return r, err
}
