package clock

import (
	"sync"
	"time"
)

const (
	pulse = 500 * time.Millisecond
	// shortestStall is well above the delays of a server that is only busy.
	shortestStall = 3 * pulse
)

// Stalls measures the time for which the whole server stood still: stopped, swapped out, or on a frozen virtual
// machine. It keeps a pulse while some room has a deadline, and a gap in the pulse is a stall. It is safe for concurrent use.
type Stalls struct {
	mu      sync.Mutex
	beating bool
	last    time.Time
	until   time.Time
	lost    time.Duration
}

// Watch keeps the pulse going until a deadline.
func (s *Stalls) Watch(now, deadline time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if deadline.After(s.until) {
		s.until = deadline
	}
	if !s.beating && deadline.After(now) {
		s.beating, s.last = true, now
		time.AfterFunc(pulse, s.beat)
	}
}

func (s *Stalls) beat() {
	now := time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.note(now)
	if s.beating = s.until.After(now); s.beating {
		time.AfterFunc(pulse, s.beat)
	}
}

// Lost returns the length of all stalls so far, one that ends at this moment included.
func (s *Stalls) Lost(now time.Time) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.note(now)
	return s.lost
}

func (s *Stalls) note(now time.Time) {
	gap := now.Sub(s.last)
	if !s.beating || gap <= 0 {
		return
	}
	s.last = now
	if gap >= shortestStall {
		s.lost += gap
	}
}
