// Package ballot counts votes, and times secret choices, for the games that put a seat out by a vote.
// It knows no rule of any one game.
package ballot

import "nightfall/engine"

// Box holds who voted for each seat. NoSeat holds those who abstain.
type Box [engine.MaxSeats + 1]engine.Seats

// Cast moves a voter's vote.
func (b *Box) Cast(voter, target engine.Seat) {
	b.Withdraw(voter)
	b[target] = b[target].With(voter)
}

// Withdraw takes a voter's vote out.
func (b *Box) Withdraw(voter engine.Seat) {
	for i := range b {
		b[i] = b[i].Without(voter)
	}
}

// Of returns the seat that a voter voted for, or NoSeat.
func (b *Box) Of(voter engine.Seat) engine.Seat {
	for target, voters := range b {
		if voters.Has(voter) {
			return engine.Seat(target)
		}
	}
	return engine.NoSeat
}

// Void drops the votes of anybody but the voters, and turns a vote for anybody but the candidates into an abstention.
func (b *Box) Void(voters, candidates engine.Seats) {
	b[engine.NoSeat] &= voters
	for target := range engine.FirstSeats(engine.MaxSeats).All() {
		b[target] &= voters
		if !candidates.Has(target) {
			b[engine.NoSeat], b[target] = b[engine.NoSeat]|b[target], 0
		}
	}
}

// Voted returns those who voted for a seat.
func (b *Box) Voted() (voters engine.Seats) {
	for _, pile := range b[1:] {
		voters |= pile
	}
	return voters
}

// Weigh says how much a set of voters counts. Where all votes are equal, it is [engine.Seats.Len].
type Weigh func(voters engine.Seats) int

// Leaders returns the seats whose votes weigh most, and that weight. With no votes there are none.
func (b *Box) Leaders(weigh Weigh) (leaders engine.Seats, most int) {
	for target, voters := range b.Piles {
		switch weight := weigh(voters); {
		case weight > most:
			leaders, most = engine.SeatsOf(target), weight
		case weight == most && most > 0:
			leaders = leaders.With(target)
		}
	}
	return leaders, most
}

// Piles yields each seat that has votes, in seat order, with its voters.
func (b *Box) Piles(yield func(target engine.Seat, voters engine.Seats) bool) {
	for i, voters := range b[1:] {
		if voters != 0 && !yield(engine.Seat(i+1), voters) {
			return
		}
	}
}
