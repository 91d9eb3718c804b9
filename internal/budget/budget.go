// Package budget bounds the work that one client's input can cause. A face charges the time that it spends on input,
// and takes no more of it while it is in debt. What others do is never charged.
package budget

import (
	"sync/atomic"
	"time"
)

const (
	// share is how many parts of a core there are, of which a client gets one.
	share = 40
	// burst is how much work may come at once. A person's keys use a small part of it.
	burst = 200 * time.Millisecond
	// dearest is the most that one key is charged, so that no single mishap can freeze a screen.
	dearest = burst / 2
	// stretch is how much work may pass between two payments. Asking the system for the time used costs more than most keys.
	stretch = time.Millisecond
)

// Budget is one client's account. Its zero value is full. One goroutine works; any may wait.
type Budget struct {
	Ended <-chan struct{} // closes with the session
	Free  bool            // nothing is charged, so that a benchmark measures the work and not the wait

	paidAt  atomic.Int64  // Unix nanoseconds: when all the work so far will have been earned
	began   time.Time     // of the work that has not been charged yet
	used    time.Duration // by the process, at that moment
	excused time.Duration
	working bool
	exact   bool // used has been read, which is worth its cost only for a client in debt
}

// processTime returns the CPU time that the process has used. Tests replace it.
var processTime = cpuTime

// Charge does some work, and charges the time that it took.
func (b *Budget) Charge(work func()) {
	if b.Free {
		work()
		return
	}
	b.working = true
	b.begin()
	work()
	b.pay()
	b.working = false
}

func (b *Budget) begin() {
	b.began, b.excused = time.Now(), 0
	if b.exact = b.paidAt.Load() > b.began.UnixNano()+share*int64(stretch); b.exact {
		b.used = processTime()
	}
}

// pay charges a client in debt no more than the process has used: on a busy machine, most of the time goes on waiting for a core.
func (b *Budget) pay() {
	cost := min(time.Since(b.began)-b.excused, dearest)
	if b.exact {
		cost = min(cost, processTime()-b.used)
	}
	b.paidAt.Store(max(b.paidAt.Load(), b.began.UnixNano()) + share*int64(max(cost, 0)))
}

// Pace stands between two parts of one charge, such as keys that came together. It waits until the next may be done,
// and reports false if the session has ended meanwhile.
func (b *Budget) Pace() bool {
	if !b.working || time.Since(b.began) < stretch {
		return true
	}
	b.pay()
	goOn := b.Wait()
	b.begin()
	return goOn
}

// Excuse makes a call that mostly waits, for the network, the disk or a room. It is charged no more than most.
func (b *Budget) Excuse(most time.Duration, call func()) {
	if !b.working {
		call()
		return
	}
	began := time.Now()
	b.working = false // a call within this one is excused with it
	call()
	b.working = true
	b.excused += max(time.Since(began)-most, 0)
}

// Refund leaves some of the present work uncharged.
func (b *Budget) Refund(work time.Duration) { b.excused += work }

// ReadyAt returns when more work may be done.
func (b *Budget) ReadyAt() time.Time { return time.Unix(0, b.paidAt.Load()).Add(-share * burst) }

// Wait returns when more work may be done, or reports false if the session ends first.
func (b *Budget) Wait() bool {
	if debt := time.Until(b.ReadyAt()); debt > 0 {
		select {
		case <-time.After(debt):
		case <-b.Ended:
			return false
		}
	}
	return true
}
