package clock

import (
	"time"

	"nightfall/engine"
)

const (
	// ProbeWait is how long somebody whose turn has opened has to give a sign of life.
	ProbeWait = 3 * time.Second
	// HoldFor is the longest that the table waits for them.
	HoldFor = time.Minute
)

type holdState uint8

const (
	released holdState = iota
	probing            // seats have been asked for a sign of life
	holding            // the table waits for one seat
)

// Turn is the ask that a Hold is for.
type Turn struct{ Ask, Round int }

// Hold says when to stop the clock for somebody whose turn it is, and whose phone has lost its connection.
// Each seat is waited for once a round.
type Hold struct {
	state  holdState
	turn   Turn
	seats  engine.Seats
	until  time.Time
	usedIn [engine.MaxSeats + 1]int // one more than the last round in which the seat was waited for
}

// May reports whether the seat can still be waited for in this round.
func (h *Hold) May(seat engine.Seat, round int) bool { return h.usedIn[seat] != round+1 }

// Probe starts to wait for a sign of life from these seats.
func (h *Hold) Probe(now time.Time, turn Turn, seats engine.Seats) {
	if h.state != holding || h.turn != turn {
		h.state, h.turn, h.seats, h.until = probing, turn, seats, now.Add(ProbeWait)
	}
}

// Begin waits for a seat, if it may and nobody else is being waited for.
func (h *Hold) Begin(now time.Time, turn Turn, seat engine.Seat) {
	if (h.state != holding || h.turn != turn) && h.May(seat, turn.Round) {
		h.state, h.turn, h.seats, h.until = holding, turn, engine.SeatsOf(seat), now.Add(HoldFor)
		h.usedIn[seat] = turn.Round + 1
	}
}

// Heard takes a seat's sign of life.
func (h *Hold) Heard(seat engine.Seat) { h.seats = h.seats.Without(seat) }

// Refund gives back the time for which the server stood still.
func (h *Hold) Refund(lost time.Duration) { h.until = h.until.Add(lost) }

// Check returns the seat that the table waits for now, or NoSeat. Awaited are the people who have yet to answer.
func (h *Hold) Check(alarm *Alarm, turn Turn, awaited engine.Seats) engine.Seat {
	h.seats &= awaited
	if h.turn != turn || h.seats == 0 {
		h.state = released
	}
	if h.state == probing && alarm.Due(h.until) {
		h.state = released
		h.Begin(alarm.Now(), turn, h.seats.First())
	}
	if h.state == holding && alarm.Due(h.until) {
		h.state = released
	}
	if h.state != holding {
		return engine.NoSeat
	}
	return h.seats.First()
}
