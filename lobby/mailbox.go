package lobby

import (
	"sync"

	"nightfall/engine"
	"nightfall/lobby/internal/room"
)

// mailboxSize is how many live updates a client may leave untaken before it is dropped.
const mailboxSize = 16384

// mailbox holds a client's updates, so that the hub never waits for a face.
type mailbox struct {
	ready chan struct{}

	mu      sync.Mutex
	waiting []Update
	taken   []Update
	past    int // of those waiting; a game's history does not count towards the bound
	sealed  bool
	prompt  *Prompt    // the last that was delivered, while it is open
	room    *room.Room // the only one that may still deliver
}

func (b *mailbox) follow(r *room.Room) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.room, b.prompt = r, nil
}

func (b *mailbox) push(u Update) { b.pushFrom(nil, u) }

// pushFrom drops an update of a room that the client has moved on from.
func (b *mailbox) pushFrom(r *room.Room, u Update) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.sealed || r != nil && r != b.room {
		return
	}
	switch u := u.(type) {
	case *Event:
		if u.Past {
			b.past++
		}
	case *Prompt:
		b.prompt = u
	case *Closed:
		b.prompt = nil
	}
	if len(b.waiting)-b.past >= mailboxSize {
		b.waiting, u = nil, &Bye{Why: engine.M("lobby.bye.slow")}
	}
	_, b.sealed = u.(*Bye)
	b.waiting = append(b.waiting, u)
	select {
	case b.ready <- struct{}{}:
	default:
	}
}

func (b *mailbox) take() []Update {
	b.mu.Lock()
	defer b.mu.Unlock()
	clear(b.taken)
	if cap(b.taken) > 64 {
		b.taken = nil
	}
	b.taken, b.waiting, b.past = b.waiting, b.taken[:0], 0
	return b.taken
}

func (b *mailbox) isSealed() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.sealed
}

func (b *mailbox) openPrompt() *Prompt {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.prompt
}
