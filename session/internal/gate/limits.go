package gate

import (
	"time"

	"golang.org/x/time/rate"
)

// Limits are those of session.Limits, which describes them. Zero lifts a limit.
type Limits struct {
	Arriving, PerAddress, ConnectsPerMinute    int
	Streams, RequestsPerMinute, InputPerSecond int
	Handshake, Write, KeepAlive                time.Duration
}

// full reports whether a limit leaves no room for one more.
func full(count, limit int) bool { return limit > 0 && count >= limit }

// bucket allows a burst, which then fills again over the given time. A burst of zero allows everything.
func bucket(burst int, refill time.Duration) *rate.Limiter {
	if burst <= 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(float64(burst)/refill.Seconds()), burst)
}

// alarm is a timer that a lifted limit never sets.
type alarm struct {
	timer *time.Timer
	ring  func()
}

func (a *alarm) set(after time.Duration) {
	switch {
	case after <= 0:
	case a.timer == nil:
		a.timer = time.AfterFunc(after, a.ring)
	default:
		a.timer.Reset(after)
	}
}

func (a *alarm) stop() {
	if a.timer != nil {
		a.timer.Stop()
	}
}
