package killing

import (
	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/board"
)

// seating is all that the table as a whole is drawn from.
type seating struct {
	phase                     killing.Phase
	round, ballots            int
	blocks, usual             int // how many stand side by side, and the rows that they should take
	voting                    bool
	sheriff                   engine.Seat
	alive, standing, voteless engine.Seats
	reports                   board.Digest
}

// seatState is all that this screen may show of a seat.
type seatState struct {
	killing.SeatView
	suspect engine.Seat // the last that it spoke against today
	halves  int         // the weight of the votes against it
	sealed  bool        // it has voted, and no more may be shown
	reports bool
}

// talk is what the table shows of the statements.
type talk struct {
	suspects  [engine.MaxSeats + 1]engine.Seat
	reporters engine.Seats
	reports   board.Digest
}

func talkIn(v *killing.View) (t talk) {
	type link struct {
		earlier board.Digest
		report  killing.Said
	}
	for _, said := range v.Statements() {
		switch {
		case said.Act == engine.ActReport:
			t.reporters, t.reports = t.reporters.With(said.Seat), board.DigestOf(link{t.reports, said})
		case said.Day == v.Round() && (said.Act == engine.ActSuspect || said.Act == engine.ActIntend):
			t.suspects[said.Seat] = said.Target
		}
	}
	return t
}

// sight is the game as the screen may show it at one moment.
type sight struct {
	seating
	scene  *board.Scene
	view   *killing.View
	talk   talk
	ballot killing.Ballot
	open   bool // the ballot has yet to be counted
}

func (t *table) look(s *board.Scene, rows int) sight {
	v := t.view
	now := sight{scene: s, view: v, ballot: v.Ballot(), talk: t.talk.Get(s.Events, func() talk { return talkIn(v) })}
	counted := v.Ballots()
	if now.ballot.Election {
		counted = v.Elections()
	}
	now.open = len(counted) == 0 || counted[len(counted)-1].Day != now.ballot.Day || counted[len(counted)-1].RunOff != now.ballot.RunOff
	now.seating = seating{
		phase: v.Phase(), round: v.Round(), ballots: len(v.Ballots()), voting: now.ballot.Day != 0, reports: now.talk.reports,
		sheriff: v.Sheriff(), alive: v.Alive(), standing: v.Candidates(), voteless: v.Voteless(),
	}
	now.blocks, now.usual = blocksFor(s, v, rows), s.SeatRows(rows)
	return now
}

// blocksFor lists the living in one block if they are few. At the end it makes room for every seat.
func blocksFor(s *board.Scene, v *killing.View, rows int) int {
	needed := func(seats int) int { return (seats + rows - 1) / rows }
	switch over := v.Phase() == killing.PhaseOver; {
	case over && s.Narrow(): // on a phone, two seats to a row leave no room for their roles
		return needed(v.Seats().Len())
	case over:
		return max(2, needed(v.Seats().Len()))
	case v.Alive().Len() >= s.SeatRows(rows):
		return max(2, needed(v.Alive().Len()+min(len(v.Deaths()), 1)))
	}
	return 1
}

func (now *sight) seat(seat engine.Seat) seatState {
	s := now.scene
	state := seatState{SeatView: now.view.Seat(seat), suspect: now.talk.suspects[seat], reports: now.talk.reporters.Has(seat)}
	if s.Hidden && now.phase != killing.PhaseOver {
		state.SeatView = public(state.SeatView)
	}
	// While secrets are hidden votes are only counted, since a role may weigh more, and a sealed one is left out.
	switch {
	case !s.Hidden:
		state.halves = now.view.Weight(now.ballot.Votes[seat])
	case !now.ballot.Sealed || !now.open:
		state.halves = 2 * state.Tally
	}
	if state.Voted {
		state.sealed = now.open && s.Hidden && (seat == s.Seat || s.Viewer == engine.AllSeeing)
	} else {
		state.sealed = now.open && s.Waiting != 0 && s.Floor == 0 && (now.ballot.Voters &^ s.Waiting).Has(seat)
	}
	return state
}

// public leaves of a seat what a spectator knows.
func public(seat killing.SeatView) killing.SeatView {
	if !seat.Shown {
		seat.Role = ""
	}
	seat.Cleared, seat.Caught, seat.Linked, seat.Mark, seat.Guess, seat.Chose = false, false, 0, "", "", false
	return seat
}
