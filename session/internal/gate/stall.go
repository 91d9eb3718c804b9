package gate

import (
	"sync"
	"time"
)

// StallWatch cuts a connection when one write lasts longer than the limit. It leaves its timer running between
// writes: stopping a timer for each frame makes the runtime sort through those of every other session.
type StallWatch struct {
	limit   time.Duration // 0 for none
	stalled func()

	mu      sync.Mutex
	since   time.Time // zero between writes
	running bool
	alarm   alarm
}

// WatchWrites returns a watch for one stream's writes, which must be closed.
func (c *Conn) WatchWrites() *StallWatch {
	return &StallWatch{limit: c.limits.Write, stalled: func() { c.Cut(Stalled) }}
}

// Begin marks the start of a write.
func (w *StallWatch) Begin() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.since = time.Now()
	if !w.running {
		w.running, w.alarm.ring = true, w.check
		w.alarm.set(w.limit)
	}
}

// End marks the end of a write.
func (w *StallWatch) End() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.since = time.Time{}
}

// Close lets go of the session at once, which a timer that was left to run out would not.
func (w *StallWatch) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.limit = 0
	w.alarm.stop()
}

func (w *StallWatch) check() {
	w.mu.Lock()
	left := w.limit - time.Since(w.since)
	w.running = !w.since.IsZero() && w.limit > 0
	late := w.running && left <= 0
	if w.running {
		w.alarm.set(left)
	}
	w.mu.Unlock()
	if late {
		w.stalled()
	}
}
