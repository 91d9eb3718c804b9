package gate

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// Cause is why a connection was refused or cut. It never holds a client's text, so it can label a metric.
type Cause string

// The causes.
const (
	Busy        Cause = "busy"
	PerAddress  Cause = "per-address"
	ConnectRate Cause = "connect-rate"
	Handshake   Cause = "handshake"
	Streams     Cause = "channels"
	Requests    Cause = "requests"
	Stalled     Cause = "stalled"
	Silent      Cause = "silent"
	Proxy       Cause = "proxy"
	Origin      Cause = "origin"
	Panic       Cause = "panic"
)

var causes = []Cause{Busy, PerAddress, ConnectRate, Handshake, Streams, Requests, Stalled, Silent, Proxy, Origin, Panic}

// tally counts refusals of one cause, and keeps a flood of them from filling the log.
type tally struct {
	count atomic.Uint64
	log   rate.Sometimes
}

func newTallies() map[Cause]*tally {
	tallies := map[Cause]*tally{}
	for _, cause := range causes {
		tallies[cause] = &tally{log: rate.Sometimes{Interval: 10 * time.Second}}
	}
	return tallies
}

// note counts a refusal. The details are pairs for the log.
func (g *Gate) note(cause Cause, details ...any) {
	tally := g.refused[cause]
	total := tally.count.Add(1)
	tally.log.Do(func() { g.log.With("cause", cause).With(details...).Info("connection refused or cut", "total", total) })
}

// Counters are the gate's figures.
type Counters struct {
	Open, Arriving int
	Accepted       uint64
	Refused        map[Cause]uint64
}

// Counters returns the figures as they stand.
func (g *Gate) Counters() Counters {
	counters := Counters{Arriving: g.places.countArriving(), Accepted: g.accepted.Load(), Refused: map[Cause]uint64{}}
	for cause, tally := range g.refused {
		counters.Refused[cause] = tally.count.Load()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	counters.Open = len(g.conns)
	return counters
}
