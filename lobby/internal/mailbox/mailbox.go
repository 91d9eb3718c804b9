// Package mailbox holds one client's updates until its face takes them, so that nothing ever waits for a face.
package mailbox

import (
	"sync"

	"nightfall/engine"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/updates"
)

// Size is how many live updates a client may leave untaken before it is dropped.
const Size = 16384

// Box is safe for concurrent use.
type Box struct {
	ready chan struct{}

	mu      sync.Mutex
	notify  func()
	waiting []updates.Update
	taken   []updates.Update
	past    int // of those waiting; a game's history does not count towards the bound
	sealed  bool
	prompt  *updates.Prompt // the last that was delivered, while it is open
	room    *room.Room      // the only one that may still deliver
}

// New returns an empty box.
func New() *Box { return &Box{ready: make(chan struct{}, 1)} }

// Ready has a value whenever there are updates to take.
func (b *Box) Ready() <-chan struct{} { return b.ready }

// Notify has a function called, in place of a value on Ready, whenever updates begin to wait. It must not wait or use the box.
func (b *Box) Notify(wake func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.notify = wake
	if len(b.waiting) > 0 {
		wake()
	}
}

// Follow makes the box take updates from this room and no other. Nil is no room.
func (b *Box) Follow(r *room.Room) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.room, b.prompt = r, nil
}

// Push adds an update. A Bye seals the box.
func (b *Box) Push(u updates.Update) { b.PushFrom(nil, u) }

// PushFrom drops an update of a room that the client has moved on from.
func (b *Box) PushFrom(r *room.Room, u updates.Update) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.sealed || r != nil && r != b.room {
		return
	}
	switch u := u.(type) {
	case *updates.Event:
		if u.Past {
			b.past++
		}
	case *updates.Prompt:
		b.prompt = u
	case *updates.Closed:
		b.prompt = nil
	}
	if len(b.waiting)-b.past >= Size {
		b.waiting, u = nil, &updates.Bye{Why: engine.M("lobby.bye.slow")}
	}
	_, b.sealed = u.(*updates.Bye)
	b.waiting = append(b.waiting, u)
	if b.notify == nil {
		select {
		case b.ready <- struct{}{}:
		default:
		}
	} else if len(b.waiting) == 1 {
		b.notify()
	}
}

// Take returns the updates so far. The slice is good until the next Take.
func (b *Box) Take() []updates.Update {
	b.mu.Lock()
	defer b.mu.Unlock()
	clear(b.taken)
	if cap(b.taken) > 16 {
		b.taken = nil
	}
	b.taken, b.waiting, b.past = b.waiting, b.taken[:0], 0
	return b.taken
}

// Sealed reports whether the last update has been pushed.
func (b *Box) Sealed() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.sealed
}

// OpenPrompt returns the client's open question, or nil.
func (b *Box) OpenPrompt() *updates.Prompt {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.prompt
}
