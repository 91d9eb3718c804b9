package crew

import (
	"bytes"
	"sync"
	"testing"
	"testing/synctest"
)

// The bubble fails a test that leaves a worker behind.
func TestJobsThatBlockHoldUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c Crew
		var all sync.WaitGroup
		release := make(chan struct{})
		for range 2 * mostIdle {
			all.Go(func() { c.Do(func() { <-release }) })
		}
		synctest.Wait()
		c.Do(func() { close(release) })
		all.Wait()
		if len(c.idle) != mostIdle {
			t.Errorf("%d workers are kept", len(c.idle))
		}
		c.Close()
		ran := false
		if c.Do(func() { ran = true }); !ran {
			t.Error("a job was dropped after the close")
		}
	})
}

func failingJob() { panic("the cause") }

func TestAPanicReachesTheCallerWithItsOwnStack(t *testing.T) {
	var c Crew
	defer c.Close()
	defer func() {
		if cause, stack := Explain(recover()); cause != "the cause" || !bytes.Contains(stack, []byte("failingJob")) {
			t.Errorf("recovered %v at\n%s", cause, stack)
		}
		if allocations := testing.AllocsPerRun(10, func() { c.Do(func() {}) }); allocations > 0 {
			t.Errorf("the next job allocates %v times", allocations)
		}
	}()
	c.Do(failingJob)
}
