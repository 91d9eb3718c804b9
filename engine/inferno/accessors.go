package inferno

import "nightfall/engine"

// Me returns the viewer's seat, or NoSeat.
func (v *View) Me() engine.Seat { return v.me }

// Seats returns every seat at the table.
func (v *View) Seats() engine.Seats { return v.all() }

// Camp returns a public camp's seats, living and dead.
func (v *View) Camp(camp engine.Side) engine.Seats { return v.camp(camp) }

// CampOf returns a seat's public camp.
func (v *View) CampOf(seat engine.Seat) engine.Side { return v.campOf(seat) }

// Living returns the seats that are still in the game.
func (v *View) Living() engine.Seats { return v.living }

// Death returns when and how a seat left the game, if it has.
func (v *View) Death(seat engine.Seat) (Death, bool) {
	return v.deaths[seat], v.deaths[seat].Round != 0
}

// Role returns a seat's role, or "" if the viewer has not been shown it.
func (v *View) Role(seat engine.Seat) engine.Role { return v.known[seat] }

// Side returns a seat's true loyalty, or "" if the viewer has not been shown its role.
func (v *View) Side(seat engine.Seat) engine.Side {
	if v.known[seat] == "" {
		return ""
	}
	return loyalty(v.known[seat], v.campOf(seat))
}

// Holder returns who is a side's chief, confidant or undercover, or NoSeat if the viewer does not know.
func (v *View) Holder(side engine.Side, role engine.Role) engine.Seat {
	return v.known.find(v.seating, side, role)
}

// HasKill reports whether the viewer names their side's target at night.
func (v *View) HasKill() bool {
	return v.living.Has(v.me) && (v.known[v.me] == Chief || v.inherited)
}

// Strict reports whether a side's kill dies with its chief.
func (v *View) Strict() bool { return v.strict }

// Spared returns the seats that a purge has spared: each is its camp's chief or confidant.
func (v *View) Spared() engine.Seats { return v.spared }

// Claim returns the role that a seat last claimed, or "".
func (v *View) Claim(seat engine.Seat) engine.Role { return v.claims[seat] }

// Mark returns the viewer's private note on a seat, or "".
func (v *View) Mark(seat engine.Seat) engine.Role { return v.marks[seat] }

// Guess returns the role that the viewer, being dead, has guessed for a seat, or "".
func (v *View) Guess(seat engine.Seat) engine.Role { return v.guesses[v.me][seat] }

// Round returns the number of the round, from 1.
func (v *View) Round() int { return len(v.rounds) }

// Phase returns what is being played.
func (v *View) Phase() Phase { return v.phase }

// Speakers returns who is debating now: both camps, or on a voice call one of them.
func (v *View) Speakers() engine.Seats { return v.speakers & v.living }

// Ballot returns a camp's latest ballot of this round, open or closed, if it has had one.
func (v *View) Ballot(camp engine.Side) (Ballot, bool) {
	if b := v.ballot(camp); b != nil {
		return *b, true
	}
	return Ballot{}, false
}

// Rounds returns the game so far. It is read-only, and good until the next event.
func (v *View) Rounds() []Round { return v.rounds }

// winner returns the side that won. It is "" in a draw, and until the phase is PhaseOver.
func (v *View) winner() engine.Side { return sideIn(v.end, "winner") }
