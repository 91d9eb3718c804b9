// Package clock times a game's asks: the pace, the deadline, and the holds for a lost connection.
// It is given the time, and knows no player, no room and no answer.
package clock

import (
	"time"

	"nightfall/engine"
)

const (
	// ExtraTime is what a stretch adds to a brief window, and what a speaker gets to finish a line.
	ExtraTime = 10 * time.Second
	// leastOnResume is left on a clock that starts again, so that nobody comes back to no time at all.
	leastOnResume = 5 * time.Second
)

type state uint8

const (
	unstarted state = iota // no ask has been shown yet
	running                // towards until
	stopped                // with left to go
	expired
)

// Extra is a reason for ExtraTime. An ask has at most one, and gives it once.
type Extra uint8

// The reasons.
const (
	noExtra Extra = iota
	Stretch       // somebody in a brief window asks for it
	Typing        // the speaker is in the middle of a line
)

// Clock times the ask that people can see, which may be behind the game's. An ask without a deadline is timed
// too: its length is then the least that it lasts if it is held.
type Clock struct {
	ask   int
	state state
	timed bool
	tempo Tempo

	total time.Duration
	until time.Time
	left  time.Duration

	offered, given Extra
	why            *engine.Msg // it may not run; this outlasts the ask
	lingerUntil    time.Time   // zero unless the ask is settled
	changed        bool
}

// Reading is a clock as people see it.
type Reading struct {
	Deadline time.Time     // zero when untimed or stopped
	Total    time.Duration // zero when untimed
	Left     time.Duration // while stopped
	Stopped  *engine.Msg
	Stretch  bool
}

// Start begins an ask's time, at the moment when people can see it.
func (c *Clock) Start(now time.Time, ask int, wait engine.Wait, tempo Tempo) {
	total := tempo.Length(wait)
	*c = Clock{
		ask: ask, state: running, timed: tempo.timed(wait), tempo: tempo,
		total: total, until: now.Add(total), left: total, why: c.why, changed: c.changed,
	}
	if c.why != nil {
		c.state = stopped
	}
	switch {
	case c.timed && wait.Brief:
		c.offered = Stretch
	case c.timed && wait.Talk:
		c.offered = Typing
	}
}

// Times reports whether this is the ask on the clock.
func (c *Clock) Times(ask int) bool { return c.state != unstarted && c.ask == ask }

// Timed reports whether the ask has a deadline.
func (c *Clock) Timed() bool { return c.timed }

// Stop stops the clock, or changes the reason why it stands.
func (c *Clock) Stop(now time.Time, why engine.Msg) {
	if c.why != nil && c.why.Equal(why) {
		return
	}
	if c.state == running {
		c.state, c.left = stopped, c.until.Sub(now)
	}
	c.why, c.lingerUntil, c.changed = new(why), time.Time{}, true
}

// Resume starts a clock that was stopped.
func (c *Clock) Resume(now time.Time) {
	if c.why == nil {
		return
	}
	if c.state == stopped {
		c.state, c.until = running, now.Add(max(c.left, min(c.total, leastOnResume)))
	}
	c.why, c.changed = nil, true
}

// Extend allows more time.
func (c *Clock) Extend(more time.Duration) {
	c.total, c.left, c.until, c.changed = c.total+more, c.left+more, c.until.Add(more), true
	if c.state == expired && c.why == nil {
		c.state = running
	}
}

// Give adds ExtraTime, if the ask offers it for this reason and has not given it yet.
func (c *Clock) Give(extra Extra) bool {
	if c.offered != extra {
		return false
	}
	c.offered, c.given = noExtra, extra
	c.Extend(ExtraTime)
	return true
}

// Stretched reports whether a brief window has been stretched.
func (c *Clock) Stretched() bool { return c.given == Stretch }

// Refund gives back the time for which the server stood still.
func (c *Clock) Refund(now time.Time, lost time.Duration) {
	if c.state == running {
		c.until, c.lingerUntil, c.changed = c.until.Add(lost), time.Time{}, true
		if whole := now.Add(c.total); c.until.After(whole) {
			c.until = whole
		}
	}
}

// Expired reports whether the time is up.
func (c *Clock) Expired(alarm *Alarm) bool {
	if c.state == running && alarm.Due(c.until) {
		c.state = expired
	}
	return c.state == expired
}

// Lingered reports whether a settled ask has stayed open for long enough. The first call starts that time.
func (c *Clock) Lingered(alarm *Alarm, linger engine.Linger) bool {
	if c.why != nil {
		return false
	}
	if c.lingerUntil.IsZero() {
		c.lingerUntil = alarm.Now().Add(c.tempo.linger(linger.For))
	}
	return alarm.Due(c.lingerUntil) && alarm.Due(c.until.Add(linger.Least-c.total))
}

// Unsettle makes the next Lingered start its time again.
func (c *Clock) Unsettle() { c.lingerUntil = time.Time{} }

// Changed reports whether the reading has changed since the last call, other than by Start.
func (c *Clock) Changed() bool {
	changed := c.changed
	c.changed = false
	return changed
}

// Read returns what people are shown. It tells nothing of a Linger, which is a secret.
func (c *Clock) Read() Reading {
	reading := Reading{Stopped: c.why, Stretch: c.offered == Stretch}
	switch {
	case !c.timed:
	case c.state == stopped:
		reading.Total, reading.Left = c.total, c.left
	default:
		reading.Total, reading.Deadline = c.total, c.until
	}
	return reading
}
