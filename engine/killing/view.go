package killing

import "nightfall/engine"

// View is what one viewer knows of a game. The slices that it returns are read-only.
type View struct {
	me    engine.Seat
	seats [engine.MaxSeats + 1]SeatView
	all   engine.Seats
	alive engine.Seats

	deal       []engine.Share
	win        WinRule
	accomplice AccompliceForm
	mistakes   int // that lose the game, where the cards show them
	kills      bool
	voice      bool

	round         int
	phase         Phase
	speaker, next engine.Seat

	ballot     Ballot // the one that is open, or was counted last today
	ballots    []Ballot
	deaths     []Death
	statements []Said
	typed      [engine.MaxSeats + 1]int // how many lines of each seat have been heard
	deeds      []Deed
	inspected  []inspection
	guesses    []guess

	winner engine.Side
	ending engine.Msg
}

// SeatView is what the viewer knows of one seat.
type SeatView struct {
	Seat  engine.Seat
	Alive bool
	Cause Cause // empty while alive
	Died  int   // the round

	Role    engine.Role // empty unless the viewer knows it for certain
	Shown   bool        // everybody knows the role
	Cleared bool        // the viewer's own check or question found no bandit
	Claim   engine.Role // what the seat last said it was
	Mark    engine.Role // the viewer's own note
	Guess   engine.Role // the viewer's guess from the grave

	Voted bool        // in today's latest ballot, as far as the viewer can see
	Vote  engine.Seat // NoSeat for an abstention
	Tally int         // the votes against the seat there
	Named int         // how many of today's speakers named it as their suspect

	Chose  bool        // tonight, as far as the viewer can see
	Choice engine.Seat // NoSeat for a pass
}

// Ballot is one round of voting.
type Ballot struct {
	Day, RunOff        int
	Candidates, Voters engine.Seats
	Votes              Votes
	Lot                bool // it ended level, and a lot decided
}

// Death is a seat going out.
type Death struct {
	Seat  engine.Seat
	Cause Cause
	Round int
}

type inspection struct {
	day   int
	event engine.Msg
}

type guess struct {
	seat, target engine.Seat
	role         engine.Role
}

// NewView returns the view of a game that has not begun.
func NewView(viewer engine.Viewer) *View { return &View{me: viewer.Seat(), phase: PhaseNight} }

// Me returns the viewer's seat, or NoSeat for a spectator or the judge.
func (v *View) Me() engine.Seat { return v.me }

// Role returns the viewer's role, if they have a seat.
func (v *View) Role() engine.Role { return v.seats[v.me].Role }

// Allies returns the other seats that the viewer was told of: fellow bandits or police, or an accomplice's bandits.
func (v *View) Allies() engine.Seats {
	switch role := v.Role(); {
	case role == Bandit || role == Police:
		return v.Known(role).Without(v.me)
	case role == Accomplice && v.accomplice == AccompliceKnows:
		return v.Known(Bandit)
	}
	return 0
}

// Known returns the seats that the viewer knows to hold a role.
func (v *View) Known(role engine.Role) (seats engine.Seats) {
	for seat := range v.all.All() {
		if v.seats[seat].Role == role {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Deal returns the roles that were dealt.
func (v *View) Deal() []engine.Share { return v.deal }

// MistakesLeft returns how many more of its own the town can vote out, the last of which loses it the game.
// It reports false if there is no limit, or if hidden cards keep the count a secret.
func (v *View) MistakesLeft() (left int, limited bool) {
	left = v.mistakes
	for _, death := range v.deaths {
		if death.Cause == VotedOut && SideOf(v.seats[death.Seat].Role) == Town {
			left--
		}
	}
	return max(left, 0), v.mistakes > 0
}

// Seats returns every seat at the table.
func (v *View) Seats() engine.Seats { return v.all }

// Alive returns the living.
func (v *View) Alive() engine.Seats { return v.alive }

// Seat returns what the viewer knows of a seat.
func (v *View) Seat(seat engine.Seat) SeatView {
	s := v.seats[seat]
	s.Seat, s.Alive, s.Tally, s.Vote = seat, v.alive.Has(seat), v.ballot.Votes[seat].Len(), v.ballot.Votes.Of(seat)
	s.Voted = s.Vote != engine.NoSeat || v.ballot.Votes[engine.NoSeat].Has(seat)
	return s
}

// Round returns the number of the night, or of the day after it.
func (v *View) Round() int { return v.round }

// Phase returns what the table is doing.
func (v *View) Phase() Phase { return v.phase }

// Night reports whether it is night.
func (v *View) Night() bool { return v.phase == PhaseNight }

// heading words the round and the phase, such as "Day 2 · vote".
func (v *View) heading() engine.Msg {
	if v.phase == PhaseOver {
		return engine.M("killing.view.over")
	}
	return engine.M("killing.view.heading", engine.Flag("night", v.Night()), engine.Num("round", v.round), engine.Nested("phase", v.phase.label()))
}

// Voice reports whether the table talks on a voice call.
func (v *View) Voice() bool { return v.voice }

// Speaker returns whose turn it is to speak or vote, and who comes next. Either may be NoSeat.
func (v *View) Speaker() (now, next engine.Seat) { return v.speaker, v.next }

// Ballot returns the open ballot, or today's last. Before today's vote its Day is 0.
func (v *View) Ballot() Ballot { return v.ballot }

// Ballots returns every counted ballot, oldest first.
func (v *View) Ballots() []Ballot { return v.ballots }

// Deaths returns who has gone out, in order.
func (v *View) Deaths() []Death { return v.deaths }

// Deeds returns the night actions that the viewer knows of. Once the game is over, that is all of them.
func (v *View) Deeds() []Deed { return v.deeds }

// Checks returns the viewer's own checks and questions, with their answers.
func (v *View) Checks() (checks []Deed) {
	for _, deed := range v.deeds {
		if v.did(deed) && (deed.Power == PowerCheck || deed.Power == PowerAskBandit || deed.Power == PowerAskPolice) {
			checks = append(checks, deed)
		}
	}
	return checks
}

// did reports whether a deed was the viewer's or their team's. The judge's view counts them all.
func (v *View) did(deed Deed) bool {
	role := v.Role()
	return v.me == engine.NoSeat || deed.Seat == v.me || deed.Power == PowerCheck && role == Police || deed.Power == PowerKill && role == Bandit
}

// Over reports whether the game has ended, and which side won. There is none in a draw.
func (v *View) Over() (winner engine.Side, over bool) { return v.winner, v.phase == PhaseOver }
