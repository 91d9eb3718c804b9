package bot

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// nightsKept is more nights than a game has in which anybody dies.
const nightsKept = 2 * engine.MaxSeats

// story is a seat's claim of a role with something to it, and what it has reported as that role.
type story struct {
	teller                  engine.Seat
	role                    *roles.Role
	day                     int          // of the first telling
	since                   engine.Seats // who has spoken after it, or let a turn to speak go by
	accused, cleared, saved engine.Seats
	checked                 [nightsKept + 1]engine.Seat // by night
	typed                   bool                        // a report was read from a line of chat, perhaps wrongly
	vague                   bool                        // it has two checks for one night
	torn                    bool                        // it contradicts itself
}

// turns remembers each seat's latest chance to object to a story, whether or not it said a word.
type turns struct {
	after   [engine.MaxSeats + 1]int // how many statements had been made by then
	current int                      // the same, for the speech that is under way
}

// note takes an event that the view has just folded, with who had the floor before it and in which phase.
func (t *turns) note(view *killing.View, m engine.Msg, speaker engine.Seat, phase killing.Phase) {
	if m.ID == killing.EventWithdrew {
		t.after[m.Seat("seat")] = len(view.Statements())
	}
	if now, _ := view.Speaker(); now != speaker {
		if phase != killing.PhaseVote && phase != killing.PhaseOrder && phase != killing.PhaseShot && phase != killing.PhaseBadge {
			t.after[speaker] = t.current
		}
		t.current = len(view.Statements())
	}
}

// readStories collects the stories. One who reports and claims nothing is taken to claim the role that could have found that.
func (t *thought) readStories(e *evidence) {
	for n, said := range t.view.Statements() {
		for i := range e.stories {
			e.stories[i].since = e.stories[i].since.With(said.Seat)
		}
		if said.Act != engine.ActClaim && said.Act != engine.ActReport {
			continue
		}
		claim := t.view.Seat(said.Seat).Claim
		role := t.cast.Find(claim)
		switch {
		case role == nil && said.Word == killing.FoundProtected:
			role = t.cast.Only(func(r *roles.Role) bool { return r.Does(roles.Protect | roles.Cure) })
		case role == nil:
			role = t.checker
		case said.Act == engine.ActClaim && said.Word != string(claim):
			continue // he has changed his story since
		}
		switch {
		case role == nil:
		case role.Side == roles.Bandits:
			e.confessed = e.confessed.With(said.Seat)
		case role.IsPlain():
			e.modest = e.modest.With(said.Seat)
		default:
			if misread(role) {
				e.excused = e.excused.With(said.Seat)
			}
			s := e.open(said.Seat, role, said.Day)
			s.since |= where(t.view.Seats(), func(seat engine.Seat) bool { return t.turns.after[seat] > n })
			if said.Act == engine.ActReport && said.Target != engine.NoSeat {
				s.hear(report{night: said.Night, target: said.Target, word: said.Word}, t.view.Round())
				s.typed = s.typed || said.Line != 0
			}
		}
	}
}

// open returns a teller's story, and begins it if there is none.
func (e *evidence) open(teller engine.Seat, role *roles.Role, day int) *story {
	i := slices.IndexFunc(e.stories, func(s story) bool { return s.teller == teller })
	if i < 0 {
		i, e.stories = len(e.stories), append(e.stories, story{teller: teller, role: role, day: day})
	}
	return &e.stories[i]
}

// hear adds a report, if the story's role could have found that.
func (s *story) hear(r report, round int) {
	switch {
	case r.word == killing.FoundProtected || r.word == killing.FoundClear && !s.role.Does(roles.Inquiries):
		if s.role.Does(roles.Protect|roles.Cure) || s.role.Team != "" {
			s.saved = s.saved.With(r.target)
		}
		return
	case !s.role.Does(roles.Inquiries):
		return
	case r.word == killing.FoundBandit:
		s.accused = s.accused.With(r.target)
	default:
		s.cleared = s.cleared.With(r.target)
	}
	// People leave the night out, and it then reads as the latest. So two reports for one night are no lie.
	if r.night <= nightsKept && s.checked[r.night] == engine.NoSeat {
		s.checked[r.night] = r.target
	} else if r.night <= nightsKept && s.checked[r.night] != r.target {
		s.vague = true
	}
	s.torn = s.accused&s.cleared != 0 || len(s.role.Abilities) == 1 && checks(s.role) && (s.accused|s.cleared).Len() > round
}

// agrees reports whether two tellers of one role could both be true. A team has one check a night, and never checks itself.
func (s *story) agrees(other *story) bool {
	for night, target := range s.checked {
		if theirs := other.checked[night]; s.role.Team != "" && target != engine.NoSeat && theirs != engine.NoSeat && theirs != target && !s.vague && !other.vague {
			return false
		}
	}
	return !s.accused.Has(other.teller) && !other.accused.Has(s.teller)
}

var noStory story

// storyOf returns a seat's story, read-only. One who has told none has an empty one.
func (e *evidence) storyOf(seat engine.Seat) *story {
	for i := range e.stories {
		if e.stories[i].teller == seat {
			return &e.stories[i]
		}
	}
	return &noStory
}

// tellers returns the seats whose story passes a test.
func (e *evidence) tellers(test func(*story) bool) (seats engine.Seats) {
	for i := range e.stories {
		if test(&e.stories[i]) {
			seats = seats.With(e.stories[i].teller)
		}
	}
	return seats
}

// claimants returns the seats that claim a role.
func (e *evidence) claimants(role *roles.Role) engine.Seats {
	return e.tellers(func(s *story) bool { return s.role == role })
}

// rivals returns those who claim a seat's role and cannot be true if it is.
func (t *thought) rivals(seat engine.Seat) engine.Seats {
	own := t.evidence.storyOf(seat)
	return t.evidence.tellers(func(s *story) bool {
		return s.role == own.role && s.teller != seat && (t.count(s.role) == 1 || !s.agrees(own))
	})
}

// withStory returns the evidence as it will be once this seat has claimed a role and made the reports.
func (t *thought) withStory(role *roles.Role, reports []report) *evidence {
	e := *t.evidence
	e.stories = slices.DeleteFunc(slices.Clone(e.stories), func(s story) bool { return s.teller == t.me && s.role != role })
	own := e.open(t.me, role, t.view.Round())
	for _, r := range reports {
		own.hear(r, t.view.Round())
	}
	return &e
}
