package killing

import (
	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// View is what one viewer knows of a game. The slices that it returns are read-only.
type View struct {
	naming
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
	wills      bool
	anyDeal    bool // the roles came with their declarations

	votingRights
	stood, running engine.Seats // for sheriff
	elections      []Ballot
	shots          []Deed
	uses, usedOn   int // of the viewer's ability by day, and the last day of one
	will           string

	round         int
	phase         Phase
	speaker, next engine.Seat

	ballot     Ballot // the one that is open, or was counted last today
	ballots    []Ballot
	deaths     []Death
	statements []Said
	typed      [engine.MaxSeats + 1]int // how many lines of each seat have been heard
	deeds      []Deed
	moments    []moment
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

	Role    engine.Role  // empty unless the viewer knows it for certain
	Shown   bool         // everybody knows the role
	Cleared bool         // the viewer's own check or question found no bandit
	Caught  bool         // it found one; the role is known too if only one could give that answer
	Linked  engine.Seats // who dies with the seat, as far as the viewer knows
	Claim   engine.Role  // what the seat last said it was
	Mark    engine.Role  // the viewer's own note
	Guess   engine.Role  // the viewer's guess from the grave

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
	Lot                bool                     // it ended level, and a lot decided
	Sealed             bool                     // no vote is public before the count
	Election           bool                     // it chose a sheriff, and put nobody out
	decided            bool                     // a majority closed it
	halves             [engine.MaxSeats + 1]int // the weight of the votes for each seat, once counted
}

// Death is a seat going out.
type Death struct {
	Seat  engine.Seat
	Cause Cause
	Round int
}

// moment is a public event that the story tells again.
type moment struct {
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

// Allies returns the other seats that the viewer was told of: a team's members, or an accomplice's bandits.
func (v *View) Allies() engine.Seats {
	own := v.declaration(v.Role())
	return v.whose(func(role *roles.Role) bool {
		return role.Team != "" && (role.Team == own.Team || role.Team == own.Knows)
	}).Without(v.me)
}

// whose returns the seats whose role the viewer knows, and passes a test.
func (v *View) whose(test func(*roles.Role) bool) (seats engine.Seats) {
	for seat := range v.all.All() {
		if v.seats[seat].Role != "" && test(v.roleOf(seat)) {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (v *View) roleOf(seat engine.Seat) *roles.Role { return v.declaration(v.seats[seat].Role) }

// Cast returns the declarations of the roles that were dealt. In the nine versions it leaves out the options for a doctor.
func (v *View) Cast() roles.Cast { return v.cast }

// Wolves reports whether the bandits are called wolves at this table.
func (v *View) Wolves() bool { return v.wolves }

// Sheriff returns who holds the badge, or NoSeat.
func (v *View) Sheriff() engine.Seat { return v.sheriff }

// Stood returns those who stood for sheriff.
func (v *View) Stood() engine.Seats { return v.stood }

// Candidates returns those who stand for sheriff now.
func (v *View) Candidates() engine.Seats { return v.running }

// Elections returns the counted ballots for sheriff.
func (v *View) Elections() []Ballot { return v.elections }

// Voteless returns the seats that can neither vote nor be voted for.
func (v *View) Voteless() engine.Seats { return v.voteless }

// Shots returns the shots by day, in order.
func (v *View) Shots() []Deed { return v.shots }

// Weight returns what some seats' votes weigh, in half votes, as far as the viewer knows.
func (v *View) Weight(voters engine.Seats) (halves int) {
	for seat := range voters.All() {
		halves += v.halfVotes(seat, v.roleOf(seat))
	}
	return halves
}

// Can reports whether the viewer may now use ActExplode, ActReveal, ActUse or ActWill.
func (v *View) Can(act engine.Act) bool {
	a := dayAbility(v.roleOf(v.me), act)
	switch {
	case !v.alive.Has(v.me) || v.phase == PhaseOver:
		return false
	case act == ActWill:
		return v.wills
	case a == nil || act == ActReveal && v.revealed.Has(v.me):
		return false
	case act == ActUse && (v.usedOn == v.round || a.Uses > 0 && v.uses >= a.Uses):
		return false
	}
	return a.Due(v.round) && inTime(act, v.phase, v.electing)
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
		if death.Cause == VotedOut && v.SideOf(v.seats[death.Seat].Role) == Town {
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

// Ballots returns every counted ballot that could put a seat out, oldest first.
func (v *View) Ballots() []Ballot { return v.ballots }

// Deaths returns who has gone out, in order.
func (v *View) Deaths() []Death { return v.deaths }

// Deeds returns the night actions that the viewer knows of. Once the game is over, that is all of them.
func (v *View) Deeds() []Deed { return v.deeds }

// Checks returns the viewer's own checks and questions, with their answers.
func (v *View) Checks() (checks []Deed) {
	for _, deed := range v.deeds {
		if v.did(deed) && !deed.Blocked && (deed.Power == PowerCheck || deed.Power == PowerAskBandit || deed.Power == PowerAskPolice) {
			checks = append(checks, deed)
		}
	}
	return checks
}

// did reports whether a deed was the viewer's or their team's. The judge's view counts them all.
func (v *View) did(deed Deed) bool {
	switch own := v.roleOf(v.me); {
	case v.me == engine.NoSeat || deed.Seat != engine.NoSeat:
		return v.me == engine.NoSeat || deed.Seat == v.me
	case deed.By != engine.NoSeat:
		return v.roleOf(deed.By).Team == own.Team
	case deed.Power == PowerKill:
		return own.IsBandit()
	default:
		return own.Name == Police
	}
}

// Over reports whether the game has ended, and which side won. There is none in a draw.
func (v *View) Over() (winner engine.Side, over bool) { return v.winner, v.phase == PhaseOver }
