package clock

import (
	"time"

	"nightfall/engine"
)

// Pace scales every deadline of a game.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Fast    Pace = "fast"
	Untimed Pace = "untimed"
	Instant Pace = "instant"
)

// A pace never shortens an ask to less than these.
const (
	shortestWindow = 2 * time.Second  // usable over a 400 ms round trip
	shortestTurn   = 15 * time.Second // to read the question, think and type
)

// Tempo is all that decides how long an ask lasts.
type Tempo struct {
	Pace   Pace
	Lesson bool
	Alone  bool // one person plays among bots, and so keeps nobody waiting
}

// Scale turns a time at normal pace into one at this pace.
func (t Tempo) Scale(d time.Duration) time.Duration {
	switch t.Pace {
	case Relaxed:
		return 2 * d
	case Fast:
		return d * 6 / 10
	default:
		return d
	}
}

// Length returns the time allowed for an ask. Alone, a fast pace hurries only the bots, and a turn is never short.
func (t Tempo) Length(wait engine.Wait) time.Duration {
	if wait.Exact {
		return wait.Length
	}
	least := min(wait.Length, shortestWindow)
	switch {
	case t.Alone && wait.Turn:
		least = max(wait.Length, 2*shortestTurn)
	case t.Alone:
		least = wait.Length
	case wait.Turn:
		least = min(wait.Length, shortestTurn)
	}
	return max(t.Scale(wait.Length).Round(time.Second), least)
}

// timed reports whether an ask has a deadline. Without a pace, only a length that the host set gives it one.
func (t Tempo) timed(wait engine.Wait) bool { return t.Pace != Untimed || wait.Exact && !t.Lesson }

// linger is never lengthened: everybody has answered by then, so it would be dead time.
func (t Tempo) linger(d time.Duration) time.Duration { return min(d, t.Scale(d)) }
