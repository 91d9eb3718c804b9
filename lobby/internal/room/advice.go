package room

import (
	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/plans"
)

// adviser keeps what a waiting room has been told about tables, until its plan or its size changes, or more has been measured.
type adviser struct {
	advice balance.Advice
	plan   *plans.Plan // nil when the advice is out of date
	heads  int
}

func (a *adviser) advise(t *Table) balance.Advice {
	r := t.Room
	if r.server.Meter == nil || t.plan.Set.Lesson {
		return balance.Advice{}
	}
	if a.plan != t.plan || a.heads != t.heads {
		a.plan, a.heads = t.plan, t.heads
		a.advice = r.server.Meter.Advise(r, r.server.Games, t.plan, t.heads, func() {
			r.loop.Post(func() {
				a.plan = nil
				t.audience.Refresh()
			})
		})
	}
	return a.advice
}

// stop drops the advice, and withdraws the room's requests from the meter.
func (a *adviser) stop(r *Room) {
	a.plan = nil
	if r.server.Meter != nil {
		r.server.Meter.Forget(r)
	}
}
