package room

import (
	"errors"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/loop"
	"nightfall/lobby/store"
)

// load brings the room back from disk. While storage cannot be read, the room stays there.
func (r *Room) load() error {
	if r.table != nil {
		return nil
	}
	stored, err := r.server.Store.Room(r.ID)
	var records [][]byte
	if err == nil {
		records, err = r.server.Store.Records(r.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		r.server.Log.Error("cannot read a room", "err", err)
		r.onDisk.wakeAt = time.Now().Add(retryLoad)
		return journal.ErrUnsaved
	}
	saved, err := Decode(stored.State)
	if err != nil {
		r.server.SetAside(r.ID, err)
		r.sendAway(r.onDisk.members)
		return ErrGone
	}
	r.table = newTable(r, saved)
	r.table.restore(records, r.onDisk.graceUntil)
	r.unread.Store(false)
	return nil
}

// handle runs a task and settles. A panic costs the room its game, and a second one the room itself.
func (r *Room) handle(task func()) (loop.State, time.Time) {
	now := time.Now()
	if r.table != nil {
		r.table.alarm.Reset(now)
	}
	ok := r.safely(task)
	if due := r.onDisk.wakeAt; ok && r.table == nil && !r.stopping && !due.IsZero() && !due.After(now) {
		ok = r.safely(func() { _ = r.load() }) // a failure is logged, and tried again
	}
	t := r.table
	if t == nil {
		return r.rest()
	}
	if !ok || !r.safely(t.settle) {
		if !r.safely(func() { t.Match.Stop(engine.M("lobby.stopped.fault")); t.settle() }) {
			r.abandon()
		}
	}
	present := t.People.AnyonePresent()
	if present {
		r.desertedAt.Store(0)
	} else {
		r.desertedAt.CompareAndSwap(0, now.UnixNano())
	}
	inUse := present && !r.stopping
	givenUp := r.stopping && t.journal.Failing() // a shutdown cannot wait for storage to recover
	if inUse || !t.journal.Saved() && !givenUp {
		return loop.Awake, t.alarm.Next()
	}
	// A room on disk wakes only when somebody's place ends. That depends on the game, so it is asked before the game is closed.
	t.alarm.Reset(t.alarm.Now())
	t.overdue()
	t.close()
	r.table, r.onDisk.members, r.onDisk.since, r.onDisk.wakeAt = nil, t.People.IDs(), t.People.LastHere(), t.alarm.Next()
	return r.rest()
}

// rest leaves a room without a Table asleep, or ends it.
func (r *Room) rest() (loop.State, time.Time) {
	if r.stopping || len(r.onDisk.members) == 0 {
		r.server.Hub.Closed(r)
		return loop.Ended, time.Time{}
	}
	return loop.Asleep, r.onDisk.wakeAt
}

// abandon sends everybody to the hall, and reads nothing else of a room that cannot be trusted.
func (r *Room) abandon() {
	t := r.table
	r.sendAway(t.People.IDs())
	r.safely(t.Match.Close)
	r.stopping, t.People.Members, t.Match, t.audience.viewers = true, nil, nil, nil
	t.journal.DropDeliveries()
	t.journal.Reset()
	t.journal.Flush(true)
}

func (r *Room) sendAway(members []store.PlayerID) {
	for _, id := range members {
		r.server.Hub.Left(id, r, engine.M("lobby.stopped.fault"))
	}
	r.onDisk.members = nil
	r.server.Hub.SetPlaying(r, false)
}

func (r *Room) safely(task func()) (ok bool) {
	defer func() { r.server.LogPanic("a room", recover()) }()
	task()
	return true
}
