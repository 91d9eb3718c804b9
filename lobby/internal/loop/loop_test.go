package loop

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nightfall/internal/crew"
)

func workers(t *testing.T) *crew.Crew {
	c := new(crew.Crew)
	t.Cleanup(c.Close)
	return c
}

func TestTasksRunInOrderAndNoneAfterTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running sync.WaitGroup
		var order []int
		next, gate := Awake, make(chan struct{})
		l := New(&running, workers(t), func(task func()) (State, time.Time) { task(); return next, time.Time{} })
		l.Post(func() { <-gate })
		l.Post(func() { order = append(order, 1) })
		l.Post(func() { order, next = append(order, 2), Ended })
		late := make(chan bool)
		go func() { late <- l.Call(func() { order = append(order, 3) }) }()
		synctest.Wait()
		close(gate)
		if <-late || l.Call(func() {}) {
			t.Error("a call after the end was reported as run")
		}
		running.Wait()
		if !slices.Equal(order, []int{1, 2}) {
			t.Errorf("ran %v", order)
		}
	})
}

func TestASleepingLoopHasNoGoroutineAndWakesOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running sync.WaitGroup
		start, handled := time.Now(), make(chan time.Duration, 2)
		l := New(&running, workers(t), func(task func()) (State, time.Time) {
			task()
			handled <- time.Since(start)
			if time.Since(start) > 0 {
				return Ended, time.Time{}
			}
			return Asleep, start.Add(time.Hour)
		})
		l.Call(func() {})
		running.Wait()
		l.mu.Lock() // also orders that Wait before the timer's use of the group, which time alone does not
		if l.state != Asleep {
			t.Errorf("with no goroutine its state is %v", l.state)
		}
		l.mu.Unlock()
		if first, second := <-handled, <-handled; first != 0 || second != time.Hour {
			t.Errorf("handled after %v and %v", first, second)
		}
	})
}
