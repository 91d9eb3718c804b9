package hearing

import "nightfall/engine"

// longestCued is the longest clause that a cue can decide. In a longer one, the cue may be about something else.
const longestCued = 16

// guess tries the grammar's cues on a clause in which the rules found nothing.
// The clause is about its one list of seats, or else about topic. guess returns the next clause's topic.
func (r *reading) guess(cues []*rule, m *matcher, start, end int, topic engine.Seats) engine.Seats {
	seats, lists := seatsIn(m.tokens[start:end], r.speaker)
	if lists > 1 || m.tokens[end].word == questionMark {
		return 0
	}
	if lists == 0 {
		seats = topic
	}
	fresh := m.fresh
	m.fresh = start
	defer func() { m.fresh = fresh }()
	for _, cue := range cues {
		for at := start; at < end; at++ {
			if !m.worthTrying(cue.pattern, at) || !m.matches(cue.pattern, at) {
				continue
			}
			if m.caught.seats == 0 {
				m.caught.seats = seats
			}
			cue.apply(r, m.caught)
			return 0
		}
	}
	if m.tokens[start].seat == engine.NoSeat || m.tokens[end].word != comma {
		return 0
	}
	return seats
}

// seatsIn returns the seats that a clause names, and how many separate lists they make. "He" adds no list of its own.
func seatsIn(clause []token, speaker engine.Seat) (seats engine.Seats, lists int) {
	inList := false
	for _, t := range clause {
		if t.seat == engine.NoSeat || t.seat == speaker {
			inList = inList && t.joins
			continue
		}
		if !inList && !seats.Has(t.seat) {
			lists++
		}
		seats, inList = seats.With(t.seat), true
	}
	return seats, lists
}
