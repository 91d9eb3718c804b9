package gate

import (
	"container/list"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"nightfall/lobby"
)

// places shares the room for connections among addresses, before any connection has cost a key exchange.
type places struct {
	mu       sync.Mutex
	arriving list.List // of *ticket, oldest first
	origins  map[netip.Prefix]*origin
}

// ticket is one connection's place. The lock of places guards it.
type ticket struct {
	evicted func()
	origin  *origin // nil unless it is admitted
	players int
	place   *list.Element // among the arriving
	since   time.Time
}

// origin is an address group with open or recent connections.
type origin struct {
	conns     int
	perMinute int
	connects  *rate.Limiter
	forget    alarm
}

// take gives a ticket its place, or returns the cause of a refusal.
func (p *places) take(t *ticket, address netip.Addr, limits *Limits) (Cause, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	from := p.origin(lobby.AddressGroup(address), limits)
	switch {
	case full(from.conns, limits.PerAddress):
		return PerAddress, false
	case !from.connects.Allow():
		return ConnectRate, false
	case full(p.arriving.Len(), limits.Arriving) && !p.evict(limits.Handshake/10):
		return Busy, false
	}
	from.conns++
	t.origin = from
	p.queue(t)
	return "", true
}

// evict cuts the oldest arrival if it has had time enough, so that silent sockets cannot keep players out.
func (p *places) evict(patience time.Duration) bool {
	oldest := p.arriving.Front().Value.(*ticket)
	if time.Since(oldest.since) < patience {
		return false
	}
	p.unqueue(oldest)
	go oldest.evicted()
	return true
}

// origin returns a group's record. One with no connections is kept for the minute that its rate remembers.
func (p *places) origin(group netip.Prefix, limits *Limits) *origin {
	from := p.origins[group]
	if from == nil {
		from = &origin{}
		from.forget.ring = func() {
			p.mu.Lock()
			defer p.mu.Unlock()
			if from.conns == 0 && p.origins[group] == from {
				delete(p.origins, group)
			}
		}
		if p.origins == nil {
			p.origins = map[netip.Prefix]*origin{}
		}
		p.origins[group] = from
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

// hold counts a connection's players in the hub. While it has any, it is not arriving.
func (p *places) hold(t *ticket, change int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if t.origin == nil {
		return
	}
	p.unqueue(t)
	t.players += change
	if t.players == 0 {
		p.queue(t)
	}
}

func (p *places) release(t *ticket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unqueue(t)
	if t.origin != nil {
		t.origin.conns--
		t.origin.forgetLater()
		t.origin = nil
	}
}

func (p *places) queue(t *ticket) { t.place, t.since = p.arriving.PushBack(t), time.Now() }

func (p *places) unqueue(t *ticket) {
	if t.place != nil {
		p.arriving.Remove(t.place)
		t.place = nil
	}
}

func (p *places) stopTimers() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, from := range p.origins {
		from.forget.stop()
	}
}

func (p *places) countArriving() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.arriving.Len()
}
