package hearing

import "nightfall/engine"

// mostSteps bounds the matching of one line, whatever the line and the rules. No natural line comes near it.
const mostSteps = 15_000

const mostNights = 99

// captured is what a rule's pattern has picked out of the line.
type captured struct {
	seats engine.Seats
	role  *kin
	night int
}

// matcher matches patterns by backtracking.
type matcher struct {
	tokens []token
	steps  int
	// fresh is where the last thing that was understood ends. People leave out commas, so a clause may start there.
	fresh int
	// todo holds what is left of each sequence that has been entered.
	todo []remainder
	// end and caught describe the last match.
	end    int
	caught captured
}

// remainder is the parts that must follow, and the index in todo of what must follow those. The index -1 is success.
type remainder struct {
	parts []*pattern
	then  int
}

var nothingLeft = remainder{then: -1}

func (m *matcher) matches(p *pattern, at int) bool {
	m.todo = m.todo[:0]
	return m.match(p, at, nothingLeft, captured{})
}

func (m *matcher) proceed(rest remainder, at int, c captured) bool {
	for len(rest.parts) == 0 {
		if rest.then < 0 {
			m.end, m.caught = at, c
			return true
		}
		rest = m.todo[rest.then]
	}
	return m.match(rest.parts[0], at, remainder{rest.parts[1:], rest.then}, c)
}

var pastTheEnd token

func (m *matcher) token(at int) *token {
	if at < len(m.tokens) {
		return &m.tokens[at]
	}
	return &pastTheEnd
}

// worthTrying is false for most patterns at most tokens, and costs no step.
func (m *matcher) worthTrying(p *pattern, at int) bool {
	return p.opens.admits(m.token(at)) && (!p.anchored || at == 0 || at == m.fresh || m.token(at-1).word.endsClause())
}

func (m *matcher) match(p *pattern, at int, rest remainder, c captured) bool {
	t := m.token(at)
	if m.steps >= mostSteps || !m.worthTrying(p, at) {
		return false
	}
	m.steps++
	switch p.form {
	case formSequence:
		m.todo = append(m.todo, rest)
		return m.proceed(remainder{p.parts, len(m.todo) - 1}, at, c)
	case formChoice:
		for _, part := range p.parts {
			if m.worthTrying(part, at) && m.match(part, at, rest, c) {
				return true
			}
		}
		return false
	case formGap:
		return m.matchGap(at, at+p.most, rest, c)
	case formNot:
		return !m.match(p.parts[0], at, nothingLeft, c) && m.proceed(rest, at, c)
	case formSeats:
		return m.matchSeats(at, rest, c)
	case formSeat, formName:
		c.seats = c.seats.With(t.seat)
		return (p.form == formSeat || !t.pronoun) && m.proceed(rest, at+1, c)
	case formRole:
		c.role = t.role
		return m.proceed(rest, at+t.roleTokens, c)
	case formNight:
		c.night = t.number
		return t.number > 0 && t.number <= mostNights && m.proceed(rest, at+1, c)
	case formClauseStart:
		return m.proceed(rest, at, c)
	case formClauseEnd:
		return t.word.endsClause() && m.proceed(rest, at, c)
	case formLineStart:
		return at == 0 && m.proceed(rest, at, c)
	case formLineEnd:
		return at >= len(m.tokens)-1 && m.proceed(rest, at, c)
	default:
		return m.proceed(rest, at+1, c)
	}
}

func (m *matcher) matchGap(at, last int, rest remainder, c captured) bool {
	for ; at <= last && at < len(m.tokens); at++ {
		if m.proceed(rest, at, c) {
			return true
		}
		if m.tokens[at].word.endsClause() {
			break
		}
	}
	return false
}

// matchSeats takes the longest list that lets the rest match. A list names no seat twice, except side by side.
func (m *matcher) matchSeats(at int, rest remainder, c captured) bool {
	seat := m.tokens[at].seat
	c.seats = c.seats.With(seat)
	next := at + 1
	for next < at+3 && m.token(next).joins {
		next++
	}
	t := m.token(next)
	listed := t.seat != engine.NoSeat && !t.pronoun && (!c.seats.Has(t.seat) || t.seat == seat && next == at+1)
	if m.steps++; listed && m.steps <= mostSteps && m.matchSeats(next, rest, c) {
		return true
	}
	return m.proceed(rest, at+1, c)
}
