package inferno

import (
	"slices"

	"nightfall/engine"
)

// Said is one act of table talk.
type Said struct {
	Seat   engine.Seat
	Act    engine.Act
	Target engine.Seat
	Role   engine.Role // claimed or reported
	// Line numbers the speaker's typed line that it was heard in. It is 0 for a statement that was made as one.
	Line  int
	event engine.Msg
}

// Heard returns what an act that was read in a line of chat comes to in Inferno.
// It reports false if the speaker could not have made it as a statement.
func (v *View) Heard(speaker engine.Seat, s engine.Statement) (Said, bool) {
	said := Said{Seat: speaker, Act: s.Act, Target: s.Target}
	switch {
	case s.Act == engine.ActClaim:
		said.Role = engine.Role(s.Word)
	case s.Act == engine.ActReport && s.Word == "bandit":
		said.Role = Undercover
	case s.Act == engine.ActReport:
		said.Act = engine.ActTrust
	}
	if said.Role != "" {
		about := []engine.Arg{engine.Who("target", said.Target), roleArg(said.Role)}
		said.event = EventStatement.With(engine.Who("seat", speaker), sideArg("camp", v.campOf(speaker)), engine.Nested("line", wording(s.Act, 0).With(about...)))
	}
	return said, s.Target == engine.NoSeat || v.campOf(s.Target) == v.campOf(speaker)
}

// hear folds a statement, the reading of a typed line, or the taking back of one. A whisper stays off the board.
func (v *View) hear(today *Round, m engine.Msg) {
	seat := m.Seat("seat")
	switch _, heard, typed := engine.HeardIn(m); {
	case typed:
		v.typed[seat]++
		for _, s := range heard.Acts {
			if said, fits := v.Heard(seat, s); fits && heard.Channel == engine.ChannelTable && v.phase != PhaseOver {
				said.Line = v.typed[seat]
				today.Said = append(today.Said, said)
			}
		}
	case m.ID == engine.EventUnsaid:
		for i := range v.rounds {
			v.rounds[i].Said = slices.DeleteFunc(v.rounds[i].Said, func(s Said) bool { return s.Seat == seat && s.Line == v.typed[seat] })
		}
	case m.Text("channel") == "":
		today.Said = append(today.Said, Said{Seat: seat, Act: engine.Act(m.Term("act").Name()), Target: m.Seat("target"), Role: roleIn(m), event: m})
	}
	v.claims[seat] = ""
	for i := range v.rounds {
		for _, said := range v.rounds[i].Said {
			if said.Seat == seat && said.Act == engine.ActClaim {
				v.claims[seat] = said.Role
			}
		}
	}
}
