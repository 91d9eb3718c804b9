// Package crew lends a few goroutines to the thousands that mostly wait. A session or a room does its work on one
// of them, so its own stack stays small and the stack that works stays in the cache. It also spares the collector a
// burst: each goroutine that allocates during a cycle is first made to mark far more than it allocates.
package crew

import (
	"fmt"
	"iter"
	"runtime/debug"
	"sync"
)

// mostIdle is how many workers are kept for later. Any number may be busy, so a job that blocks holds up no other.
const mostIdle = 64

// Crew is safe for concurrent use. Its zero value is ready, and it must be closed.
type Crew struct {
	mu     sync.Mutex
	idle   []*worker
	closed bool
}

// worker is a coroutine: a job passes to it and back without the scheduler.
type worker struct {
	job    func()
	failed *Panic
	resume func() (struct{}, bool)
	stop   func()
}

// Panic is what Do panics with when its job does.
type Panic struct {
	Cause any
	Stack []byte // of the job
}

func (p *Panic) Error() string { return fmt.Sprintf("%v\n%s", p.Cause, p.Stack) }

// Explain returns the cause and the stack of what a deferred function has recovered, from a job or not.
func Explain(recovered any) (cause any, stack []byte) {
	if p, is := recovered.(*Panic); is {
		return p.Cause, p.Stack
	}
	return recovered, debug.Stack()
}

// Do runs a job and waits for it. It allocates nothing while a worker is idle.
func (c *Crew) Do(job func()) {
	w := c.take()
	w.job = job
	w.resume()
	failed := w.failed
	w.job, w.failed = nil, nil
	if !c.keep(w) {
		w.stop()
	}
	if failed != nil {
		panic(failed)
	}
}

func (c *Crew) take() *worker {
	c.mu.Lock()
	defer c.mu.Unlock()
	if last := len(c.idle) - 1; last >= 0 {
		w := c.idle[last]
		c.idle[last], c.idle = nil, c.idle[:last]
		return w
	}
	w := &worker{}
	w.resume, w.stop = iter.Pull(func(yield func(struct{}) bool) {
		for more := true; more; more = yield(struct{}{}) {
			w.work()
		}
	})
	return w
}

func (w *worker) work() {
	defer func() {
		if recovered := recover(); recovered != nil {
			cause, stack := Explain(recovered)
			w.failed = &Panic{cause, stack}
		}
	}()
	w.job()
}

func (c *Crew) keep(w *worker) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept := !c.closed && len(c.idle) < mostIdle
	if kept {
		c.idle = append(c.idle, w)
	}
	return kept
}

// Close ends the idle workers. Jobs still run after it, each on a worker that is not kept.
func (c *Crew) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, w := range c.idle {
		w.stop()
	}
	c.idle, c.closed = nil, true
}
