package text

import (
	"strconv"
	"testing"
)

func TestALineThatWasDrawnLatelyIsNotAllocatedAgain(t *testing.T) {
	draw := func() { _ = Spread(Cat(Name.Of("ann"), " votes").Tint(Dim), Rule("day 1", 20).In(Bar), 78) }
	if allocations := testing.AllocsPerRun(10, draw); allocations > 4 { // two of its lines may share a slot
		t.Errorf("drawing a row again allocates %v times", allocations)
	}
}

func TestLinesThatShareASlotKeepTheirOwnText(t *testing.T) {
	lines := make([]Line, 3*len(recent))
	for i := range lines {
		lines[i] = Cat("line ", Line(strconv.Itoa(i)))
	}
	for i, line := range lines {
		if string(line) != "line "+strconv.Itoa(i) {
			t.Fatalf("line %d is %q", i, line)
		}
	}
}
