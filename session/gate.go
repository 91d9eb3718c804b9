package session

import (
	"container/list"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"nightfall/lobby"
)

// gate decides which connections come in, before any of them has cost a key exchange.
type gate struct {
	mu       sync.Mutex
	closed   bool
	inside   sync.WaitGroup // connections and sessions
	conns    map[*conn]*ticket
	arriving list.List // of *ticket, oldest first
	origins  map[netip.Prefix]*origin
}

// ticket is what the gate knows of one connection.
type ticket struct {
	conn     *conn
	origin   *origin
	sessions int
	place    *list.Element // among the arriving
	since    time.Time
}

// origin is an address group with open or recent connections.
type origin struct {
	conns     int
	perMinute int
	connects  *rate.Limiter
	forget    alarm
}

// enter registers a connection, which must leave. It fails once the gate is shut.
func (g *gate) enter(c *conn) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closed {
		return false
	}
	if g.conns == nil {
		g.conns, g.origins = map[*conn]*ticket{}, map[netip.Prefix]*origin{}
	}
	g.conns[c] = &ticket{conn: c}
	g.inside.Add(1)
	return true
}

// begin counts a session as inside until it calls inside.Done. It fails once the gate is shut.
func (g *gate) begin() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.closed {
		g.inside.Add(1)
	}
	return !g.closed
}

// admit checks the limits for a connection whose address is known. It returns the cause of a refusal.
func (g *gate) admit(c *conn) (Cause, bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	t, from := g.conns[c], g.origin(lobby.AddressGroup(c.address), c.limits)
	switch {
	case full(from.conns, c.limits.PerAddress):
		return CausePerAddress, false
	case !from.connects.Allow():
		return CauseConnectRate, false
	case full(g.arriving.Len(), c.limits.Arriving) && !g.evict(c.limits.Handshake/10):
		return CauseBusy, false
	}
	from.conns++
	t.origin = from
	g.queue(t)
	return "", true
}

// evict cuts the oldest arrival if it has had time enough, so that silent sockets cannot keep players out.
func (g *gate) evict(patience time.Duration) bool {
	oldest := g.arriving.Front().Value.(*ticket)
	if time.Since(oldest.since) < patience {
		return false
	}
	g.unqueue(oldest)
	go oldest.conn.cut(CauseHandshake)
	return true
}

// origin returns a group's record. One with no connections is kept for the minute that its rate remembers.
func (g *gate) origin(group netip.Prefix, limits *Limits) *origin {
	from := g.origins[group]
	if from == nil {
		from = &origin{}
		from.forget.ring = func() {
			g.mu.Lock()
			defer g.mu.Unlock()
			if from.conns == 0 && g.origins[group] == from {
				delete(g.origins, group)
			}
		}
		g.origins[group] = from
	}
	if from.connects == nil || from.perMinute != limits.ConnectsPerMinute {
		from.perMinute, from.connects = limits.ConnectsPerMinute, bucket(limits.ConnectsPerMinute, time.Minute)
	}
	from.forgetLater()
	return from
}

// forgetLater waits until the bucket is full again, when the record says no more than a new one would.
func (o *origin) forgetLater() {
	wait := time.Second
	if o.perMinute > 0 {
		spent := float64(o.perMinute) - o.connects.Tokens() + 1
		wait += time.Duration(spent * float64(time.Minute) / float64(o.perMinute))
	}
	o.forget.set(wait)
}

// hold counts a connection's sessions in the hub. While it has any, it is not arriving.
func (g *gate) hold(c *conn, change int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if t := g.conns[c]; t != nil {
		g.unqueue(t)
		if t.sessions += change; t.sessions == 0 {
			g.queue(t)
		}
	}
}

func (g *gate) leave(c *conn) {
	g.mu.Lock()
	defer g.mu.Unlock()
	defer g.inside.Done()
	t := g.conns[c]
	delete(g.conns, c)
	g.unqueue(t)
	if t.origin != nil {
		if t.origin.conns--; !g.closed {
			t.origin.forgetLater()
		}
	}
}

func (g *gate) queue(t *ticket) { t.place, t.since = g.arriving.PushBack(t), time.Now() }

func (g *gate) unqueue(t *ticket) {
	if t.place != nil {
		g.arriving.Remove(t.place)
		t.place = nil
	}
}

// shut lets nobody else in, and returns those who are.
func (g *gate) shut() []*conn {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.closed = true
	for _, from := range g.origins {
		from.forget.stop()
	}
	return slices.Collect(maps.Keys(g.conns))
}

func (g *gate) count() (open, arriving int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.conns), g.arriving.Len()
}
