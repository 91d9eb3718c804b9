package engine_test

import (
	"slices"
	"testing"

	"nightfall/engine"
)

func TestSeatsGoInSeatOrderAndRoundTheTable(t *testing.T) {
	seats := engine.SeatsOf(16, 2, engine.NoSeat, 5)
	for name, c := range map[string][2][]engine.Seat{
		"all":           {slices.Collect(seats.All()), {2, 5, 16}},
		"from a member": {slices.Collect(seats.From(5)), {5, 16, 2}},
		"from a gap":    {slices.Collect(seats.From(6)), {16, 2, 5}},
		"from nobody":   {slices.Collect(seats.From(engine.NoSeat)), {2, 5, 16}},
		"without":       {slices.Collect(seats.Without(5).Without(7).All()), {2, 16}},
		"first seats":   {slices.Collect(engine.FirstSeats(3).All()), {1, 2, 3}},
		"after":         {{seats.After(2), seats.After(3), seats.After(16)}, {5, 5, 2}},
		"at":            {{seats.At(0), seats.At(2), seats.At(3)}, {2, 16, engine.NoSeat}},
		"empty":         {{engine.Seats(0).First(), engine.Seats(0).After(4)}, {engine.NoSeat, engine.NoSeat}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
	if seats.Len() != 3 || seats.Has(engine.NoSeat) {
		t.Errorf("nobody counts as a member of %b", seats)
	}
}
