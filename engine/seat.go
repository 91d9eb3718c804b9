package engine

import (
	"iter"
	"math/bits"
)

// MaxSeats is the size of the largest table.
const MaxSeats = 16

// Seat is a place at the table, counted from 1.
type Seat uint8

// NoSeat stands for nobody.
const NoSeat Seat = 0

// Seats is a set of seats. It iterates in seat order, so it never gives a secret away by its order.
type Seats uint32

// SeatsOf returns the set of the given seats.
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, seat := range seats {
		set = set.With(seat)
	}
	return set
}

// FirstSeats returns the seats from 1 to n.
func FirstSeats(n int) Seats { return 1<<(n+1) - 2 }

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&(1<<seat) != 0 }

// With returns the set with seat added. NoSeat is never a member.
func (s Seats) With(seat Seat) Seats { return (s | 1<<seat) &^ 1 }

// Without returns the set with seat taken out.
func (s Seats) Without(seat Seat) Seats { return s &^ (1 << seat) }

// Len counts the seats in the set.
func (s Seats) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the lowest seat, or NoSeat.
func (s Seats) First() Seat {
	if s == 0 {
		return NoSeat
	}
	return Seat(bits.TrailingZeros32(uint32(s)))
}

// After returns the next member round the table from seat, or NoSeat if the set is empty.
func (s Seats) After(seat Seat) Seat {
	if later := s &^ (1<<(seat+1) - 1); later != 0 {
		return later.First()
	}
	return s.First()
}

// At returns the i-th member, counting from 0 in seat order.
func (s Seats) At(i int) Seat {
	for range i {
		s &= s - 1
	}
	return s.First()
}

// All yields the members in seat order.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// From yields the members once round the table, starting at seat or at the next member after it.
func (s Seats) From(seat Seat) iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		next := max(seat, 1) - 1
		for range s.Len() {
			if next = s.After(next); !yield(next) {
				return
			}
		}
	}
}

// Viewer is a point of view: a seat, a spectator or the all-seeing judge.
type Viewer uint8

// The two points of view that are no seat.
const (
	Spectator Viewer = 0
	AllSeeing Viewer = 31
)

// Viewer returns the point of view of the seat. NoSeat's is a spectator's.
func (s Seat) Viewer() Viewer { return Viewer(s) }

// Seat returns the viewer's seat, or NoSeat.
func (v Viewer) Seat() Seat {
	if v == AllSeeing {
		return NoSeat
	}
	return Seat(v)
}

// Audience is the set of viewers who receive something.
type Audience uint32

// Everyone is all seats, spectators and the judge.
const Everyone = ^Audience(0)

// Only is the audience of a secret: these seats and the all-seeing view.
func Only(seats Seats) Audience { return Audience(seats) | 1<<AllSeeing }

// Except is the audience of a secret's public twin: exactly those that Only leaves out.
func Except(seats Seats) Audience { return ^Only(seats) }

// Has reports whether the viewer is in the audience.
func (a Audience) Has(v Viewer) bool { return a&(1<<v) != 0 }
