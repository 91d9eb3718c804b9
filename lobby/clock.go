package lobby

import (
	"time"

	"nightfall/engine"
)

const (
	shortestWindow = 2 * time.Second // usable over a 400 ms round trip
	stretchBy      = 10 * time.Second
	extendBy       = 30 * time.Second
	// leastOnResume is left on a clock that starts again, so that nobody comes back to no time at all.
	leastOnResume = 5 * time.Second
)

// clock times the ask that people can see, which may be behind the game's.
type clock struct {
	ask       int // that it times
	announced int // the last ask handed to the outbox
	active    engine.Seats
	stale     bool // members need a new Clock

	total     time.Duration
	until     time.Time     // zero while stopped
	left      time.Duration // while stopped
	timed     bool          // if not, its end is only the least that a held ask waits
	elapsed   bool
	brief     bool
	stretched bool
	stopped   *engine.Msg
	hold      hold
}

func scaleAtPace(p pace, d time.Duration) time.Duration {
	switch p {
	case paceRelaxed:
		return 2 * d
	case paceFast:
		return d * 6 / 10
	default:
		return d
	}
}

func lengthAtPace(p pace, wait engine.Wait) time.Duration {
	if wait.Exact {
		return wait.Length
	}
	return max(scaleAtPace(p, wait.Length).Round(time.Second), min(wait.Length, shortestWindow))
}

// startClock runs when an ask's prompts leave the outbox.
func (r *room) startClock(g *match, ask int, wait engine.Wait) {
	c := &g.clock
	c.ask, c.total, c.brief = ask, lengthAtPace(g.plan.Room.Pace, wait), wait.Brief
	c.timed = g.plan.Room.Pace != paceUntimed || (wait.Brief || wait.Exact) && !g.plan.Set.Lesson
	c.left, c.until, c.elapsed, c.stretched = c.total, time.Time{}, false, false
	if c.stopped == nil {
		c.until = r.now.Add(c.total)
	}
	if g.game != nil && ask == g.game.Asks() {
		r.probeFloor(wait)
	}
}

// arm makes the room wake for whatever the clock has to do next.
func (c *clock) arm(r *room) {
	if c.ask == r.Match.game.Asks() && !c.elapsed {
		r.wakeBy(c.until)
	}
	r.wakeBy(c.hold.probedBy)
	if c.stale {
		r.wakeBy(r.now)
	}
}

func (c *clock) deadline() time.Time {
	if !c.timed {
		return time.Time{}
	}
	return c.until
}

func (c *clock) stamp(u *Clock) {
	u.Deadline, u.Stopped, u.Stretch, u.Total, u.Left = c.deadline(), c.stopped, c.timed && c.brief && !c.stretched, 0, 0
	if c.timed {
		u.Total = c.total
	}
	if c.timed && c.stopped != nil {
		u.Left = c.left
	}
}

func (c *clock) add(more time.Duration) {
	c.total, c.left, c.stale = c.total+more, c.left+more, true
	if !c.until.IsZero() {
		c.until = c.until.Add(more)
	}
}

// frozen says why nothing may move by itself: no clock and no bot. It is empty if things may.
func (r *room) frozen() engine.ID {
	g := r.Match
	switch {
	case r.outbox.failing:
		return "lobby.clock.storage"
	case g.Paused:
		return "lobby.clock.paused"
	case !g.graceUntil.IsZero():
		return "lobby.clock.restored"
	case !r.anyonePresent():
		return "lobby.clock.empty"
	}
	return ""
}

// checkStop stops or starts the clock as the room stands.
func (r *room) checkStop() {
	c, why := &r.Match.clock, r.frozen().With()
	if why.ID == "" && c.hold.seat != engine.NoSeat {
		why = engine.M("lobby.clock.held", engine.Text("name", r.Match.seat(c.hold.seat).Name))
	}
	switch {
	case why.ID == "" && c.stopped == nil, c.stopped != nil && c.stopped.Equal(why):
		return
	case why.ID == "":
		c.stopped, c.until = nil, r.now.Add(max(c.left, min(c.total, leastOnResume)))
	case c.stopped == nil:
		c.stopped, c.left, c.until = &why, c.until.Sub(r.now), time.Time{}
	default:
		c.stopped = &why
	}
	c.stale = true
}

// rushing is true when nobody is to be kept waiting at all.
func (g *match) rushing() bool { return g.plan.Room.Pace == paceInstant || g.skipping }

// hidesNothing is true when nothing need wait for the sake of hiding: time may tell, or there is nobody to tell.
func (g *match) hidesNothing() bool { return g.rushing() || g.owned().Len() <= 1 }

// advance lets the clock and the bots move the game, as far as the journal lets them run ahead.
func (r *room) advance() {
	for r.live() {
		r.checkHold()
		r.checkStop()
		if r.frozen() != "" || r.outbox.inputs >= runAhead || !r.step() {
			return
		}
	}
}

// step applies one input that is due, and reports whether there was one.
func (r *room) step() bool {
	g := r.Match
	c, pending := &g.clock, g.game.Pending()
	if g.hidesNothing() {
		for number := range (pending & g.byHand()).All() {
			if prompt, _ := g.game.Prompt(number); prompt.Idle {
				return r.apply(engine.Answer(number, prompt.ID, prompt.DefaultPick()...)) == nil
			}
		}
	}
	if r.stepBots() {
		return true
	}
	current := c.ask == g.game.Asks()
	if current && !c.elapsed && r.due(c.until) {
		c.elapsed = true
	}
	settled := pending == 0 && !g.bots.busy(g) && (g.hidesNothing() || current && (c.elapsed || c.stretched))
	if settled || current && c.elapsed && c.timed {
		r.timeOut()
		return true
	}
	return false
}

// timeOut closes the open ask. Bots that were holding an answer back give it first.
func (r *room) timeOut() {
	g := r.Match
	ask := g.game.Asks()
	for number := range g.game.Pending().All() {
		if r.live() && g.game.Asks() == ask && g.seat(number).held != nil {
			r.botAnswers(number)
		}
	}
	if !r.live() || g.game.Asks() != ask {
		return
	}
	if g.game.Wait().Turn {
		r.countMissed(g.game.Pending() & g.byHand())
	}
	_ = r.apply(engine.Timeout()) // a running game never refuses one
}

func (r *room) cmdPause(m *member, _ string) error   { return r.setPaused(m, true) }
func (r *room) cmdUnpause(m *member, _ string) error { return r.setPaused(m, false) }

func (r *room) setPaused(m *member, paused bool) error {
	g := r.Match
	if !paused && !g.graceUntil.IsZero() {
		g.graceUntil = time.Time{}
	} else if g.Paused == paused {
		return engine.Refuse("lobby.refusal.pause-state", engine.Flag("paused", paused))
	}
	g.Paused = paused
	r.changed()
	r.announce(engine.M("lobby.notice.paused", engine.Text("name", m.Name), engine.Flag("paused", paused)))
	return nil
}

func (r *room) cmdExtend(m *member, _ string) error {
	if !r.Match.clock.timed {
		return engine.Refuse("lobby.refusal.untimed")
	}
	r.Match.clock.add(extendBy)
	r.announce(engine.M("lobby.notice.extended", engine.Text("name", m.Name), engine.Num("seconds", int(extendBy.Seconds()))))
	return nil
}

// cmdWait stretches a brief window. Nobody is told who did, because it may be the one who holds a card.
func (r *room) cmdWait(m *member, _ string) error {
	g := r.Match
	if c := &g.clock; !c.brief || !c.timed || c.stretched || !g.game.Active().Has(m.seat) {
		return engine.Refuse("lobby.refusal.no-window")
	}
	g.clock.stretched = true
	g.clock.add(stretchBy)
	return nil
}

// cmdNext ends a phase. A host who plays may do so only when there is no clock to.
func (r *room) cmdNext(m *member, _ string) error {
	g := r.Match
	switch {
	case g.plan.Room.Pace != paceUntimed && m.ID != g.Judge:
		return engine.Refuse("lobby.refusal.next-timed")
	case r.outbox.failing || g.clock.ask != g.game.Asks():
		return engine.Refuse("lobby.refusal.storage")
	}
	r.announce(engine.M("lobby.notice.next", engine.Text("name", m.Name)))
	r.timeOut()
	return nil
}

func (r *room) cmdEnd(m *member, _ string) error {
	r.stopGame(engine.M("lobby.stopped.ended", engine.Text("name", m.Name)))
	return nil
}

func (g *match) canSkip() bool { return g.owned()&g.game.Active() == 0 && !g.skipping }

func (r *room) cmdSkip(m *member, _ string) error {
	g := r.Match
	if !g.canSkip() {
		return engine.Refuse("lobby.refusal.no-skip")
	}
	g.skipping = true
	g.hurryBots(r.now)
	r.announce(engine.M("lobby.notice.skipped", engine.Text("name", m.Name)))
	return nil
}

func (r *room) cmdHurry(m *member, _ string) error {
	g := r.Match
	if !g.game.Wait().Talk || m.seat == engine.NoSeat && m.ID != g.Judge && g.owned() != 0 {
		return engine.Refuse("lobby.refusal.no-hurry")
	}
	g.hurryBots(r.now)
	return nil
}

func (r *room) cmdTime(m *member, _ string) error {
	c := &r.Match.clock
	left := c.left
	switch {
	case !c.timed:
		left = 0
	case c.stopped == nil:
		left = c.until.Sub(r.now)
	}
	r.tell(m, &Notice{Msg: engine.M("lobby.notice.time", engine.Nested("status", r.Match.game.Wait().Status),
		engine.Flag("timed", c.timed), engine.Num("seconds", int(left.Round(time.Second).Seconds())))})
	if c.stopped != nil {
		r.tell(m, &Notice{Msg: *c.stopped})
	}
	return nil
}
