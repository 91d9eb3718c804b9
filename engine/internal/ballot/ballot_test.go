package ballot

import (
	"testing"

	"nightfall/engine"
)

// box casts votes given as voter, target, voter, target…
func box(pairs ...engine.Seat) (b Box) {
	for i := 0; i < len(pairs); i += 2 {
		b.Cast(pairs[i], pairs[i+1])
	}
	return b
}

func TestLeaders(t *testing.T) {
	firstCountsDouble := func(voters engine.Seats) int { return voters.Len() + (voters & engine.SeatsOf(1)).Len() }
	for name, c := range map[string]struct {
		box     Box
		weigh   Weigh
		leaders engine.Seats
		most    int
	}{
		"no votes":        {box(), engine.Seats.Len, 0, 0},
		"all abstain":     {box(1, 0, 2, 0), engine.Seats.Len, 0, 0},
		"a plurality":     {box(1, 16, 2, 16, 3, 1, 4, 0, 5, 0, 6, 0), engine.Seats.Len, engine.SeatsOf(16), 2},
		"a tie":           {box(1, 2, 2, 1), engine.Seats.Len, engine.SeatsOf(1, 2), 1},
		"a changed vote":  {box(1, 2, 1, 3), engine.Seats.Len, engine.SeatsOf(3), 1},
		"a heavier voter": {box(1, 2, 2, 1), firstCountsDouble, engine.SeatsOf(2), 2},
		"no weight":       {box(1, 2), func(engine.Seats) int { return 0 }, 0, 0},
	} {
		if leaders, most := c.box.Leaders(c.weigh); leaders != c.leaders || most != c.most {
			t.Errorf("%s: %b lead with %d, want %b with %d", name, leaders, most, c.leaders, c.most)
		}
	}
}

func TestVotesByAndForALeaverAreVoid(t *testing.T) {
	b, stay := box(1, 3, 2, 1, 3, 1), engine.SeatsOf(1, 2)
	if b.Void(stay, stay); b != box(1, 0, 2, 1) || b.Voted() != engine.SeatsOf(2) || b.Of(2) != 1 {
		t.Errorf("the box holds %b", b)
	}
}
