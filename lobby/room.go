package lobby

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

// roomState is the part of a room that is saved as its snapshot. Its JSON is part of the storage format.
type roomState struct {
	Code    string                   `json:"code"`
	Name    string                   `json:"name,omitempty"`
	Owner   store.PlayerID           `json:"owner,omitempty"` // who opened it
	Host    store.PlayerID           `json:"host,omitempty"`
	Quick   bool                     `json:"quick,omitempty"` // a public table with no host, which starts by itself
	Spec    spec                     `json:"spec"`
	Members []*member                `json:"members,omitempty"`
	Scores  map[store.PlayerID]score `json:"scores,omitempty"`
	Known   []store.PlayerID         `json:"known,omitempty"`  // they need no approval
	Barred  []store.PlayerID         `json:"barred,omitempty"` // they were kicked
	Memory  map[string][]byte        `json:"memory,omitempty"` // by family
	Match   *match                   `json:"match,omitempty"`  // the game on show
}

type score struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

// room is a group of people and their game. Everything in it belongs to its goroutine.
//
// A task changes the room's state and marks what has changed. Then settle lets clocks and bots act,
// works out what each member has not yet been shown, and hands that to the outbox.
type room struct {
	roomState
	hub     *Hub
	id      store.RoomID
	tasks   chan func()
	gone    chan struct{}
	stop    chan struct{}
	playing bool // guarded by hub.mu
	opener  store.PlayerID

	plan     *Plan
	people   int // whom the plan was sized for
	info     *RoomInfo
	listing  Listing
	chat     []*chatLine
	knocks   []knock
	startsAt time.Time
	outbox   outbox

	unloaded  bool // restored, but its records have not been read yet
	stopping  bool
	infoStale bool
	now       time.Time
	wakeAt    time.Time
}

var errRoomGone = errors.New("the room has closed")

func (h *Hub) newRoom(id store.RoomID, state roomState) *room {
	return &room{
		roomState: state, hub: h, id: id, opener: state.Owner, infoStale: true,
		tasks: make(chan func()), gone: make(chan struct{}), stop: make(chan struct{}, 1),
	}
}

// call runs a task on the room's goroutine, and returns its error once the room has settled.
func (r *room) call(task func() error) error {
	result := make(chan error, 1)
	run := func() {
		err := errPanicked
		defer func() { r.outbox.replies = append(r.outbox.replies, func() { result <- err }) }()
		if r.stopping {
			err = errRoomGone
		} else {
			err = task()
		}
	}
	select {
	case r.tasks <- run:
		return <-result
	case <-r.gone:
		return errRoomGone
	}
}

var errPanicked = errors.New("a room's task panicked")

// post hands the room a task from a goroutine that may wait for it.
func (r *room) post(task func()) {
	select {
	case r.tasks <- task:
	case <-r.gone:
	}
}

// shutDown asks the room to save itself as it is, and to stop.
func (r *room) shutDown() {
	select {
	case r.stop <- struct{}{}:
	default:
	}
}

func (r *room) run() {
	defer close(r.gone)
	timer := time.NewTimer(time.Hour)
	timer.Stop()
	var armed time.Time
	for started := false; !started || !r.finished(); started = true {
		task := func() {}
		select {
		case task = <-r.tasks:
		case err := <-r.outbox.confirmed:
			task = func() { r.confirm(err) }
		case <-timer.C:
			armed = time.Time{}
		case <-r.stop:
			r.stopping = true
		}
		r.handle(task)
		// A new timer is cheaper than moving one that runs, which makes the runtime sort through all the others.
		if !r.wakeAt.Equal(armed) {
			if timer.Stop(); !r.wakeAt.IsZero() {
				timer = time.NewTimer(time.Until(r.wakeAt))
			}
		}
		armed = r.wakeAt
	}
	timer.Stop()
	if r.live() {
		r.Match.game.Close()
	}
	r.hub.removeRoom(r)
}

func (r *room) finished() bool {
	return (r.stopping || len(r.Members) == 0) && r.outbox.idle(r.stopping)
}

// handle runs a task and settles. A panic costs the room its game, and a second one the room itself.
func (r *room) handle(task func()) {
	r.now, r.wakeAt = time.Now(), time.Time{}
	loaded := r.safely(r.load)
	if done := r.safely(task); !loaded || !done || !r.safely(r.settle) {
		if !r.safely(func() { r.stopGame(engine.M("lobby.stopped.fault")); r.settle() }) {
			r.abandon()
		}
	}
	for _, reply := range r.outbox.replies {
		reply()
	}
	r.outbox.replies = r.outbox.replies[:0]
}

func (r *room) safely(task func()) (ok bool) {
	defer func() { r.hub.logPanic("a room", recover()) }()
	task()
	return true
}

// logPanic logs where a panic came from. A value of our own making could name a role, so only the runtime's is shown.
func (h *Hub) logPanic(where string, cause any) {
	if cause == nil {
		return
	}
	what := fmt.Sprintf("%T", cause)
	if err, ok := cause.(runtime.Error); ok {
		what = err.Error()
	}
	h.log.Error("recovered from a panic", "in", where, "cause", what, "stack", string(debug.Stack()))
}

// abandon sends everybody to the hall, and touches nothing else of a room that cannot be trusted.
func (r *room) abandon() {
	for _, m := range r.Members {
		r.hub.sendToHall(m.ID, r, engine.M("lobby.stopped.fault"))
	}
	r.Members, r.Match, r.outbox.held, r.outbox.flying = nil, nil, nil, nil
	r.hub.setPlaying(r, false)
	r.changed()
	r.flush()
}

func (r *room) settle() {
	if !r.stopping {
		r.checkPresence()
		r.checkCountdown()
		r.advance()
		r.show()
	}
	r.flush()
	if r.live() {
		r.Match.clock.arm(r)
	}
}

// due reports whether a time has come. If it is still to come, the room will wake then.
func (r *room) due(at time.Time) bool {
	if at.IsZero() {
		return false
	}
	if !at.After(r.now) {
		return true
	}
	r.wakeBy(at)
	return false
}

func (r *room) wakeBy(at time.Time) {
	if !at.IsZero() && (r.wakeAt.IsZero() || at.Before(r.wakeAt)) {
		r.wakeAt = at
	}
}

// changed marks the snapshot to be saved, and then shown.
func (r *room) changed() { r.outbox.stateDirty, r.infoStale = true, true }

// live reports whether a game is running.
func (r *room) live() bool { return r.Match != nil && r.Match.game != nil }

func (r *room) state() State {
	switch {
	case r.Match == nil:
		return Waiting
	case r.Match.End == nil:
		return Playing
	}
	return Ended
}
