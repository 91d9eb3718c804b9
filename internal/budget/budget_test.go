package budget

import (
	"testing"
	"testing/synctest"
	"time"
)

// withCores runs a test in a bubble, where a sleep stands for work and the process gets one part in so many of a core.
func withCores(t *testing.T, parts time.Duration, test func(*testing.T)) {
	t.Cleanup(func() { processTime = cpuTime })
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		processTime = func() time.Duration { return time.Since(began) / parts }
		test(t)
	})
}

func TestAFloodGetsItsShareAndWaitingIsFree(t *testing.T) {
	withCores(t, 1, func(t *testing.T) {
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
	withCores(t, 1, func(t *testing.T) {
		ended := make(chan struct{})
		b := Budget{Ended: ended}
		for range 10 {
			b.Charge(func() { time.Sleep(dearest) })
		}
		if close(ended); b.Wait() {
			t.Error("it waited")
		}
	})
}

func TestABusyMachineIsNotChargedToAPerson(t *testing.T) {
	withCores(t, 100, func(t *testing.T) {
		var b Budget
		for range 1000 {
			b.Charge(func() { time.Sleep(50 * time.Millisecond) })
		}
		if wait := time.Until(b.ReadyAt()); wait > 0 {
			t.Errorf("the next key waits %v", wait)
		}
	})
}

func TestOneSlowKeyFreezesNothing(t *testing.T) {
	withCores(t, 1, func(t *testing.T) {
		var b Budget
		b.Charge(func() { time.Sleep(time.Second) })
		if wait := time.Until(b.ReadyAt()); wait > 0 {
			t.Errorf("the next key waits %v", wait)
		}
	})
}
