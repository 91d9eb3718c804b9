// Package room joins a room's parts: its people, its game, its talk and its journal. It reaches the rest of the
// server only through a [Hub], and a person only through their [Client].
//
// A [Room] can be used from any goroutine. Its state is a [Table], which only the room's own tasks may touch,
// and which leaves memory while nobody is connected.
package room

import (
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/loop"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

const (
	// RestoreGrace is how long after a restart a game waits for its people.
	RestoreGrace = 2 * time.Minute
	// retryLoad is how soon a room that could not be read tries again by itself.
	retryLoad = time.Minute
)

var (
	// ErrGone says that a room has closed.
	ErrGone = errors.New("the room has closed")
	// ErrEnded refuses a client whose place has gone to a newer session.
	ErrEnded = engine.Refuse("lobby.refusal.ended")

	errPanicked = errors.New("a room's task panicked")
)

// Room is a group of people and their game. Its exported fields do not change once the hub has added it.
type Room struct {
	ID     store.RoomID
	Code   string
	Name   string         // of a standing room
	Quick  bool           // a public table with no host, which starts by itself
	Opener store.PlayerID // against whose limit it counts

	server     *Server
	loop       *loop.Loop
	desertedAt atomic.Int64 // Unix nanoseconds; 0 while somebody is connected
	unread     atomic.Bool  // its records have not been read since the restart
	authors    sync.Map     // the IDs of those whose lines it may hold

	// These belong to the loop.
	table    *Table // nil while the room waits on disk
	onDisk   onDisk
	stopping bool
}

// onDisk is all that is known of a room while it has no Table.
type onDisk struct {
	members    []store.PlayerID
	since      time.Time // when the last person went
	wakeAt     time.Time
	graceUntil time.Time
}

// New returns a room that is yet to be saved, or a dormant one if it has an ID. It closes after its first task
// unless that brings somebody in.
func New(server *Server, id store.RoomID, saved Saved) *Room {
	if id == 0 {
		id = store.RoomID(rand.Int64N(1<<62) + 1)
	}
	r := newRoom(server, id, saved)
	r.table = newTable(r, saved)
	return r
}

// Restore returns a room that was in use before a restart. It reads its game at its first task.
func Restore(server *Server, id store.RoomID, saved Saved) *Room {
	r, now := newRoom(server, id, saved), time.Now()
	r.onDisk = onDisk{members: saved.IDs(), since: now, graceUntil: now.Add(RestoreGrace)}
	r.desertedAt.Store(now.UnixNano())
	r.unread.Store(true)
	return r
}

func newRoom(server *Server, id store.RoomID, saved Saved) *Room {
	r := &Room{ID: id, Code: saved.Code, Name: saved.Name, Quick: saved.Quick, Opener: saved.Owner, server: server}
	r.loop = loop.New(server.Running, server.Crew, r.handle)
	return r
}

// Deserted reports whether everybody in the room is away.
func (r *Room) Deserted() bool { return r.desertedAt.Load() != 0 }

// DesertedFor reports whether everybody has been away for at least this long.
func (r *Room) DesertedFor(least time.Duration) bool {
	since := r.desertedAt.Load()
	return since != 0 && time.Since(time.Unix(0, since)) >= least
}

// Call runs a task on the room's goroutine, and returns its error once the room has settled.
func (r *Room) Call(task func(*Table) error) error {
	err := ErrGone
	r.loop.Call(func() {
		if r.stopping {
			return
		}
		err = errPanicked
		if loadErr := r.load(); loadErr != nil {
			err = loadErr
		} else {
			err = task(r.table)
		}
	})
	return err
}

// Do runs a task for the member whose client this still is.
func (r *Room) Do(c Client, task func(*Table, *roster.Member) error) error {
	return r.Call(func(t *Table) error {
		if m := t.audience.memberOf(c); m != nil {
			return task(t, m)
		}
		return ErrEnded
	})
}

// Load reads the room and checks its game, if that has not been done.
func (r *Room) Load() {
	if r.unread.Load() {
		_ = r.Call(func(*Table) error { return nil }) // a failure is logged, and tried again
	}
}

// Nudge has the room look again at what it shows. It does not wait.
func (r *Room) Nudge() { r.loop.Post(func() {}) }

// Replan has the room work its next game out again, after the server's roles or settings have changed. It does not wait.
func (r *Room) Replan() {
	r.loop.Post(func() {
		if t := r.table; t != nil {
			t.heads = -1
			t.replan()
			t.adviser.stop(r)
			t.audience.Refresh()
		}
	})
}

// Settle waits until what has happened so far has been delivered, or a second if storage is slow.
func (r *Room) Settle() { r.callAndSettle(func(*Table) {}) }

func (r *Room) callAndSettle(task func(*Table)) {
	delivered := make(chan struct{})
	err := r.Call(func(t *Table) error {
		task(t)
		if t.journal.Failing() {
			return journal.ErrUnsaved
		}
		t.audience.afterwards(func() { close(delivered) })
		return nil
	})
	if err == nil {
		select {
		case <-delivered:
		case <-time.After(time.Second):
		}
	}
}

// Evict takes a player out, if they are in the room.
func (r *Room) Evict(id store.PlayerID) {
	_ = r.Call(func(t *Table) error { // a room that is gone has let them go
		if m := t.People.Find(id); m != nil {
			t.Remove(m, engine.Msg{})
		}
		return nil
	})
}

// Rename gives a player their new name, if they are in the room.
func (r *Room) Rename(id store.PlayerID, name string) {
	_ = r.Call(func(t *Table) error { // a room that is gone has let them go
		if m := t.People.Find(id); m != nil {
			t.Rename(m, name)
		}
		return nil
	})
}

// EraseTalk takes a player's lines out of the room, and so out of the replay of its game.
func (r *Room) EraseTalk(id store.PlayerID) {
	if _, spoke := r.authors.Load(id); spoke || r.unread.Load() {
		r.callAndSettle(func(t *Table) {
			if t.talk.Erase(id) {
				t.rewrite()
			}
		})
	}
}

// ShutDown asks the room to save itself as it is, and to stop. It does not wait.
func (r *Room) ShutDown() { r.loop.Post(func() { r.stopping = true }) }
