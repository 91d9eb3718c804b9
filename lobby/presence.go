package lobby

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

const (
	mindAfter     = time.Minute      // away this long, a bot minds the seat
	mindAfterMiss = 2                // or after this many turns time out with no key press
	hostPassAfter = 30 * time.Second // away this long, a host's or a judge's powers pass on
	keepPlace     = 3 * time.Hour    // an absent person's place in a private room
	keepAtPublic  = 2 * time.Minute  // and at a public table, unless they have a seat in its game
	restoreGrace  = 2 * time.Minute  // a restored game waits this long for its people
	probeWait     = 3 * time.Second
	holdFor       = time.Minute
)

// hold stops the clock for somebody whose turn it is, and whose phone has lost its connection.
type hold struct {
	probed   engine.Seats // asked for a sign of life, which is due by probedBy
	probedBy time.Time
	seat     engine.Seat
	ask      int
	until    time.Time
}

func (r *room) anyonePresent() bool {
	return slices.ContainsFunc(r.Members, func(m *member) bool { return m.client != nil })
}

func (r *room) reconnect(id store.PlayerID, c *Client) {
	m := r.member(id)
	if m == nil || c.box.isSealed() {
		return
	}
	if !r.anyonePresent() {
		// The game stood still while the room was empty, so nobody has been missing from it.
		for _, other := range r.Members {
			other.awaySince = r.now
		}
	}
	m.Key = c.id.Key
	r.attach(m, c)
	r.wake(m)
	if r.live() && r.Match.seatOf(id) == engine.NoSeat {
		r.arriveLate(m)
	}
	if r.Name != "" && id == r.Owner {
		r.makeHost(m)
	}
}

func (r *room) disconnect(m *member) {
	m.client, m.awaySince, m.ready, r.infoStale = nil, r.now, false, true
	if !r.live() {
		return
	}
	if g := r.Match; g.game.Wait().Turn && (g.game.Wait().Floor & g.game.Pending()).Has(m.seat) {
		r.holdFor(m.seat)
	}
}

// wake takes a sign that a person is playing: their seat is theirs again.
func (r *room) wake(m *member) {
	if !r.live() || m.seat == engine.NoSeat {
		return
	}
	r.heardFrom(m)
	s := r.Match.seat(m.seat)
	if s.missed = 0; s.Minded {
		s.Minded, s.ask, s.held, s.thinkAt = false, 0, nil, time.Time{}
		r.changed()
		r.announce(engine.M("lobby.notice.back", engine.Text("name", m.Name)))
	}
}

func (r *room) mind(m *member) {
	if s := r.Match.seat(m.seat); !s.Minded {
		s.Minded = true
		r.changed()
		r.announce(engine.M("lobby.notice.minded", engine.Text("name", m.Name)))
	}
	if m.client != nil {
		m.client.watched.Store(true)
		r.tell(m, &Notice{Msg: engine.M("lobby.notice.minded-you")})
	}
}

func (r *room) cmdAuto(m *member, _ string) error {
	if m.seat == engine.NoSeat {
		return engine.Refuse("lobby.refusal.no-seat")
	}
	r.mind(m)
	return nil
}

// countMissed notes that these seats let a turn time out.
func (r *room) countMissed(seats engine.Seats) {
	for _, m := range r.Members {
		if !seats.Has(m.seat) {
			continue
		}
		s := r.Match.seat(m.seat)
		if m.client != nil && m.client.lastKey.Load() != s.keyAt {
			s.missed, s.keyAt = 0, m.client.lastKey.Load()
		}
		if s.missed++; s.missed >= mindAfterMiss {
			r.mind(m)
		}
	}
}

// checkPresence acts on those who have been away for long.
func (r *room) checkPresence() {
	g, present := r.Match, r.anyonePresent()
	if r.live() && !g.graceUntil.IsZero() {
		awaited := func(m *member) bool { return m.client == nil && (g.game.Active().Has(m.seat) || m.ID == g.Judge) }
		if !slices.ContainsFunc(r.Members, awaited) || r.due(g.graceUntil) {
			g.graceUntil = time.Time{}
		}
	}
	playing := r.live() && present && g.graceUntil.IsZero() && !g.Paused
	if r.Host == 0 {
		r.passHost()
	}
	var gone []*member
	for _, m := range r.Members {
		if m.client != nil {
			continue
		}
		if present && m.ID == r.Host && r.due(m.awaySince.Add(hostPassAfter)) {
			r.passHost()
		}
		if playing && m.ID == g.Judge && r.due(m.awaySince.Add(mindAfter)) {
			r.dismissJudge()
		}
		if playing && (g.byHand() & g.game.Active()).Has(m.seat) && r.due(m.awaySince.Add(mindAfter)) {
			r.mind(m)
		}
		if keep, limited := r.keepsPlace(m, present); limited && r.due(m.awaySince.Add(keep)) {
			gone = append(gone, m)
		}
	}
	for _, m := range gone {
		r.leave(m)
	}
}

// keepsPlace says how long an absent member stays one. A seat in a game that others are playing is kept to its end.
func (r *room) keepsPlace(m *member, othersPresent bool) (keep time.Duration, limited bool) {
	seated := r.live() && m.seat != engine.NoSeat
	if r.plan != nil && r.plan.Public && !seated {
		return keepAtPublic, true
	}
	return keepPlace, !seated || !othersPresent
}

func (r *room) dismissJudge() {
	if judge := r.member(r.Match.Judge); judge != nil {
		judge.shown = shown{fresh: true}
	}
	r.Match.Judge = 0
	r.changed()
	r.announce(engine.M("lobby.notice.judge-gone"))
}

// probeFloor asks those whose public turn has opened for a sign of life.
func (r *room) probeFloor(wait engine.Wait) {
	g := r.Match
	g.clock.hold.probed, g.clock.hold.probedBy = 0, time.Time{}
	for _, m := range r.Members {
		if !wait.Turn || !wait.Floor.Has(m.seat) || !r.mayHoldFor(m.seat) {
			continue
		}
		g.clock.hold.probed, g.clock.hold.probedBy = g.clock.hold.probed.With(m.seat), r.now.Add(probeWait)
		if m.client == nil {
			g.clock.hold.probedBy = r.now
			return
		}
		m.client.watched.Store(true)
		m.client.box.pushFrom(r, &Probe{})
	}
}

func (r *room) mayHoldFor(number engine.Seat) bool {
	g := r.Match
	return !g.Public && g.clock.timed && !g.rushing() && g.byHand().Has(number) && g.seat(number).heldRound != g.game.Wait().Round+1
}

func (r *room) holdFor(number engine.Seat) {
	g := r.Match
	if h := &g.clock.hold; h.seat == engine.NoSeat && r.mayHoldFor(number) {
		g.seat(number).heldRound = g.game.Wait().Round + 1
		h.seat, h.ask, h.until = number, g.game.Asks(), r.now.Add(holdFor)
	}
}

func (r *room) heardFrom(m *member) {
	if !r.live() {
		return
	}
	h := &r.Match.clock.hold
	if h.probed = h.probed.Without(m.seat); h.probed == 0 {
		h.probedBy = time.Time{}
	}
	if h.seat == m.seat {
		h.seat = engine.NoSeat
	}
}

func (r *room) checkHold() {
	g := r.Match
	h := &g.clock.hold
	if r.due(h.probedBy) {
		if silent := h.probed & g.game.Pending(); silent != 0 && g.clock.ask == g.game.Asks() {
			r.holdFor(silent.First())
		}
		h.probed, h.probedBy = 0, time.Time{}
	}
	if h.seat != engine.NoSeat && (h.ask != g.game.Asks() || !g.byHand().Has(h.seat) || r.due(h.until)) {
		h.seat = engine.NoSeat
	}
}
