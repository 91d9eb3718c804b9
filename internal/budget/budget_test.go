package budget

import (
	"testing"
	"testing/synctest"
	"time"
)

// In a bubble, a sleep stands for work that takes so long.
func TestAFloodGetsItsShareAndWaitingIsFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const keys, cost = 1000, 10 * time.Millisecond
		var b Budget
		began := time.Now()
		b.Charge(func() {
			for range keys {
				b.Pace()
				b.Excuse(0, func() { time.Sleep(cost) })
			}
		})
		if took := time.Since(began); took != keys*cost {
			t.Errorf("waiting was charged: %v", took)
		}
		began = time.Now()
		b.Charge(func() {
			for range keys {
				b.Pace()
				time.Sleep(cost)
			}
		})
		if earned := time.Since(began)/share + burst; keys*cost > earned+cost || keys*cost < earned-cost {
			t.Errorf("%v of work was done, and %v earned", keys*cost, earned)
		}
	})
}

func TestADebtDoesNotOutliveItsSession(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ended := make(chan struct{})
		b := Budget{Ended: ended}
		b.Charge(func() { time.Sleep(time.Minute) })
		if close(ended); b.Wait() {
			t.Error("it waited")
		}
	})
}
