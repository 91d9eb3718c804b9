package hearing

import (
	"slices"

	"nightfall/engine"
)

// reading is what has been understood of a line so far.
type reading struct {
	reader  *Reader
	speaker engine.Seat
	steps   int // of matching, in all languages

	acts      []engine.Statement
	addressed engine.Seats

	inspector        bool               // the speaker has claimed a role that inspects, so a plain verdict is a finding
	impliesInspector bool               // or has spoken of inspecting
	checked          captured           // whom the speaker has just said that they inspected, with no finding yet
	verdicts         []engine.Statement // plain opinions, which are findings if a check is mentioned after them

	// These last for a clause.
	negated, hedged bool
	settled         bool // a rule has dealt with it, so the cues are not tried
	// skipUntil is the least mark that ends a stretch which is not the speaker's own view, or unknown.
	skipUntil word
}

// follow goes through the tokens. At each, the first rule that matches takes effect, and uses up what it matched.
func (r *reading) follow(g *grammar, spare *scratch) {
	tokens := spare.tokens
	m := matcher{tokens: tokens, todo: spare.todo[:0], steps: r.steps}
	defer func() { r.steps = m.steps }()
	firstRule := len(g.TeamRules)
	if r.reader.inTeam {
		firstRule = 0
	}
	var topic engine.Seats
	for at, clause, listedUntil := 0, 0, 0; at < len(tokens) && m.steps < mostSteps; {
		if at >= listedUntil {
			listedUntil = at + mostReach
			spare.rules = g.rules.shortlist(spare.rules[:0], firstRule, tokens[at:min(listedUntil+mostReach, len(tokens))])
		}
		if tokens[at].word.endsClause() {
			topic, clause = r.endClause(g, spare, &m, clause, at, topic), at+1
		} else if r.skipUntil == unknown {
			if end := r.applyFirstRule(spare.rules, &m, at); end > at {
				at = end
				continue
			}
		}
		at++
	}
}

// endClause tries the cues on a clause that no rule has settled, and returns the topic of the next.
func (r *reading) endClause(g *grammar, spare *scratch, m *matcher, start, end int, topic engine.Seats) engine.Seats {
	if r.settled || r.skipUntil != unknown || start == end {
		topic = 0
	} else if end-start <= longestCued {
		spare.cues = g.cues.shortlist(spare.cues[:0], 0, m.tokens[start:end+1])
		topic = r.guess(spare.cues, m, start, end, topic)
	}
	r.negated, r.hedged, r.settled = false, false, false
	if m.tokens[end].word >= r.skipUntil {
		r.skipUntil = unknown
	}
	return topic
}

func (r *reading) applyFirstRule(rules []*rule, m *matcher, at int) (end int) {
	for _, rule := range rules {
		if !m.worthTrying(rule.pattern, at) || !m.matches(rule.pattern, at) {
			continue
		}
		stated := len(r.acts)
		rule.apply(r, m.caught)
		r.settled = r.settled || !rule.aside || len(r.acts) > stated
		if !rule.idle {
			m.fresh = m.end
		}
		if m.end > at && r.skipUntil == unknown && m.tokens[m.end-1].word.endsClause() {
			return m.end - 1 // the mark has still to end its clause
		}
		return m.end
	}
	return at
}

func (r *reading) state(s engine.Statement) {
	if !r.negated && len(r.acts) < 4*mostActs && !slices.Contains(r.acts, s) {
		r.acts = append(r.acts, s)
	}
}

func (r *reading) stateOfEach(act engine.Act, c captured, word string) {
	for seat := range c.seats.All() {
		r.state(engine.Statement{Act: act, Target: seat, Word: word})
	}
}

func (r *reading) claim(c captured, _ string) {
	if c.role == nil || r.negated {
		return
	}
	if role, dealt := r.reader.roleOf(c.role); dealt {
		r.inspector = c.role.Inspects
		r.state(engine.Statement{Act: engine.ActClaim, Word: string(role)})
	}
}

// judge takes "SEAT is ROLE". Of oneself that is a claim.
func (r *reading) judge(c captured, _ string) {
	if c.role == nil {
		return
	}
	if c.seats == engine.SeatsOf(r.speaker) && c.role.Side != evil {
		r.claim(c, "")
	}
	r.opine(c, r.reader.sideOf(c.role), true)
}

// deny takes "SEAT is not ROLE". To be no doctor says nothing of a side, but to be no seer is to have lied.
func (r *reading) deny(c captured, _ string) {
	if c.role != nil && (c.role.Side == evil || c.role.Inspects || len(c.role.Roles) == 0) {
		r.opine(c, r.reader.sideOf(c.role).opposite(), !c.role.Inspects)
	}
}

func (s side) opposite() side {
	switch s {
	case good:
		return evil
	case evil:
		return good
	}
	return s
}

func (s side) finding() string {
	if s == evil {
		return foundBandit
	}
	return foundClear
}

// opine puts seats on a side. That is a finding if they were just checked, or if an inspector says it plainly.
func (r *reading) opine(c captured, s side, plain bool) {
	if s == "" {
		return
	}
	negated := r.negated
	if negated {
		s, r.negated = s.opposite(), false
	}
	act := engine.ActTrust
	if s == evil {
		act = engine.ActSuspect
	}
	for seat := range c.seats.All() {
		one := captured{seats: engine.SeatsOf(seat), night: c.night}
		if !negated && !r.hedged && (r.checked.seats.Has(seat) || plain && r.inspector) {
			r.report(one, s.finding())
		} else {
			r.stateOfEach(act, one, "")
			if plain && !negated && !r.hedged && len(r.verdicts) < mostActs {
				r.verdicts = append(r.verdicts, engine.Statement{Target: seat, Word: s.finding()})
			}
		}
	}
}

func (r *reading) check(c captured, _ string) {
	if r.negated {
		return
	}
	r.checked, r.impliesInspector = c, true
	for _, s := range r.verdicts {
		if c.seats.Has(s.Target) { // "elm is clean, I checked him"
			r.report(captured{seats: engine.SeatsOf(s.Target)}, s.Word)
		}
	}
}

// found takes a finding that names no seat, as in "checked elm: clean".
func (r *reading) found(c captured, _ string) {
	if c.role == nil {
		return
	}
	s := r.reader.sideOf(c.role)
	if r.negated {
		s, r.negated = s.opposite(), false
	}
	if s != "" {
		r.report(captured{}, s.finding())
	}
}

func (r *reading) report(c captured, word string) {
	switch {
	case c.seats == 0 && word == foundProtected:
		c.seats = engine.SeatsOf(r.speaker)
	case c.seats == 0:
		c.seats = r.checked.seats
	}
	for seat := range c.seats.All() {
		night := c.night
		if night == 0 && r.checked.seats.Has(seat) {
			night = r.checked.night
		}
		if !slices.ContainsFunc(r.acts, func(s engine.Statement) bool { return s.Act == engine.ActReport && s.Target == seat && s.Word == word }) {
			r.state(engine.Statement{Act: engine.ActReport, Target: seat, Word: word, Night: night})
		}
	}
	r.checked.seats &^= c.seats
}

func (r *reading) question(c captured, topic string) {
	r.addressed |= c.seats
	for seat := range c.seats.All() {
		if !slices.ContainsFunc(r.acts, func(s engine.Statement) bool { return s.Act == engine.ActQuestion && s.Target == seat }) {
			r.state(engine.Statement{Act: engine.ActQuestion, Target: seat, Word: topic})
		}
	}
}

// result keeps what the table's rules have an act for, and what the line does not contradict.
func (r *reading) result(alive engine.Seats) engine.Reading {
	r.negated = false
	if r.impliesInspector && !r.stated(engine.ActReport) && !r.stated(engine.ActClaim) {
		r.claim(captured{role: loaded().inspector}, "")
	}
	result := engine.Reading{Addressed: r.addressed.Without(r.speaker) & alive}
	for _, s := range r.acts {
		if r.stands(s, alive) && len(result.Acts) < mostActs {
			result.Acts = append(result.Acts, s)
		}
	}
	return result
}

func (r *reading) stated(act engine.Act) bool {
	return slices.ContainsFunc(r.acts, func(s engine.Statement) bool { return s.Act == act })
}

func (r *reading) stands(s engine.Statement, alive engine.Seats) bool {
	switch {
	case s.Act != engine.ActQuestion && !slices.Contains(r.reader.acts, s.Act):
		return false
	case s.Target == r.speaker && s.Word != foundProtected:
		return false
	case s.Target != engine.NoSeat && s.Act != engine.ActReport && !alive.Has(s.Target):
		return false
	}
	return !slices.ContainsFunc(r.acts, func(other engine.Statement) bool { return other.Target == s.Target && overrules(other, s) })
}

// overrules reports whether one statement about a seat leaves no room for another.
func overrules(a, b engine.Statement) bool {
	switch b.Act {
	case engine.ActSuspect:
		return a.Act == engine.ActTrust || a.Act == engine.ActReport && a.Word != foundProtected
	case engine.ActTrust:
		return a.Act == engine.ActSuspect || a.Act == engine.ActIntend || a.Act == engine.ActReport && a.Word != foundProtected
	case engine.ActClaim:
		return a.Act == engine.ActClaim && a.Word != b.Word
	case engine.ActReport:
		return a.Act == engine.ActReport && a.Word != b.Word && a.Word != foundProtected && b.Word != foundProtected
	default:
		return false
	}
}
