package inferno

import "nightfall/engine"

// Phase is the part of a round that is being played.
type Phase string

// The phases.
const (
	PhaseNight  Phase = "night"
	PhaseDebate Phase = "debate"
	PhaseVote   Phase = "vote"
	PhaseOver   Phase = "over"
)

// Round is what a viewer knows of one night and its day.
type Round struct {
	Number  int
	Virtual bool // it had no night
	// Orders are the viewer's own; everybody's for the all-seeing view, and once the game is over.
	Orders []Order
	// Note is whom the viewer noted that night.
	Note            engine.Seat
	Killed, Removed engine.Seats
	Said            []Said
	Ballots         []Ballot
	Verdicts        []Verdict
}

// Order is a side's choice at night. A Target of NoSeat is held fire.
type Order struct {
	Side           engine.Side
	Killer, Target engine.Seat
}

// Verdict is the outcome of a camp's purge. A Seat of NoSeat means that no vote was cast.
type Verdict struct {
	Camp          engine.Side
	Seat          engine.Seat
	Spared, ByLot bool
	event         engine.Msg
}

// Death is when and how a player left the game.
type Death struct {
	Round int
	Cause Cause
}
