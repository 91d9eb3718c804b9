package clock

import "time"

// Alarm is the time of a room's current task, and the next moment at which anything in the room is due.
// Every part of the room asks it, so that the room needs one timer.
type Alarm struct{ now, next time.Time }

// Reset begins a task.
func (a *Alarm) Reset(now time.Time) { *a = Alarm{now: now} }

// Now returns the time of the task.
func (a *Alarm) Now() time.Time { return a.now }

// Next returns the earliest time to come that was asked about, or zero.
func (a *Alarm) Next() time.Time { return a.next }

// Due reports whether a time has come. If it is still to come, the room will wake then. The zero time never comes.
func (a *Alarm) Due(at time.Time) bool {
	if at.IsZero() {
		return false
	}
	if !at.After(a.now) {
		return true
	}
	a.WakeBy(at)
	return false
}

// WakeBy makes the room wake no later than a time, even one that has passed.
func (a *Alarm) WakeBy(at time.Time) {
	if !at.IsZero() && (a.next.IsZero() || at.Before(a.next)) {
		a.next = at
	}
}
