package killing

import (
	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// votingRights is whatever makes one seat's vote unlike another's.
type votingRights struct {
	sheriff  engine.Seat
	electing bool
	revealed engine.Seats               // those who have shown their card for more votes
	voteless engine.Seats               // those who can neither vote nor be voted for
	outvoted [engine.MaxSeats + 1]uint8 // the votes that each seat has survived
}

// halfVotes returns what the vote of a seat with a role weighs. The badge makes it half as much again.
func (r *votingRights) halfVotes(seat engine.Seat, role *roles.Role) int {
	votes := role.Votes
	if r.revealed.Has(seat) && role.With(roles.Reveal).Votes > 0 {
		votes = role.With(roles.Reveal).Votes
	}
	if seat == r.sheriff {
		return 3 * votes
	}
	return 2 * votes
}

func (g *game) weigh(voters engine.Seats) (halves int) {
	for seat := range voters.All() {
		halves += g.halfVotes(seat, g.role(seat))
	}
	return halves
}

// voters are the living, and on one day the night's victims if the rules say so.
func (g *game) voters() engine.Seats {
	if g.rules.VictimVotes {
		return (g.alive | g.victims) &^ g.retired &^ g.voteless
	}
	return g.alive &^ g.voteless
}
