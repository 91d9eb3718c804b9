package killing

import (
	"cmp"
	"slices"

	"nightfall/engine"
)

// Said is a public statement. Naming a suspect at the end of a speech counts as suspecting.
type Said struct {
	Day    int
	Seat   engine.Seat
	Act    engine.Act
	Target engine.Seat
	Word   string // the role claimed, the finding reported or the subject of a question
	Night  int
	// Line numbers the speaker's typed line that it was heard in. It is 0 for a statement that was made as one.
	Line int
}

// Statements returns all that has been said to the table in acts, or heard in its chat, in order.
func (v *View) Statements() []Said { return v.statements }

// claims returns the board of claims: every claim of a role and every report, in order, without repeats.
func (v *View) claims() (board []Said) {
	seen := map[Said]bool{}
	for _, said := range v.statements {
		key := said
		key.Day, key.Line = 0, 0
		if !seen[key] && (said.Act == engine.ActClaim || said.Act == engine.ActReport) {
			board, seen[key] = append(board, said), true
		}
	}
	return board
}

// hear folds a statement, the reading of a typed line, or the taking back of one. What a team or a whisper says stays off the board.
func (v *View) hear(m engine.Msg) {
	seat := m.Seat("seat")
	switch _, heard, typed := engine.HeardIn(m); {
	case typed:
		v.typed[seat]++
		if heard.Channel != engine.ChannelTable || v.phase == PhaseOver {
			return
		}
		for _, s := range heard.Acts {
			said := Said{Day: v.round, Seat: seat, Act: s.Act, Target: s.Target, Word: s.Word, Line: v.typed[seat]}
			if s.Act == engine.ActReport {
				said.Night = min(cmp.Or(s.Night, v.round), v.round)
			}
			v.statements = append(v.statements, said)
		}
	case m.ID == engine.EventUnsaid:
		v.statements = slices.DeleteFunc(v.statements, func(s Said) bool { return s.Seat == seat && s.Line == v.typed[seat] })
	case m.Text("channel") == "":
		v.statements = append(v.statements, Said{
			Day: v.round, Seat: seat, Act: word[engine.Act](m, "act"), Target: m.Seat("target"), Word: word[string](m, "word"), Night: m.Num("night"),
		})
	}
	v.seats[seat].Claim = ""
	for _, said := range v.statements {
		if said.Seat == seat && said.Act == engine.ActClaim {
			v.seats[seat].Claim = engine.Role(said.Word)
		}
	}
}

// Repeats reports whether an [EventNamed] only repeats what the speaker has said in the same speech.
func (v *View) Repeats(named engine.Msg) bool {
	var before Said
	for _, said := range v.statements {
		if said.Seat != named.Seat("seat") || said.Target != named.Seat("target") {
			continue
		}
		if said.Act == engine.ActSuspect && before.Day == said.Day {
			return true
		}
		before = said
	}
	return false
}
