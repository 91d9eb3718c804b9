// Package directory is a server's open rooms: it finds one by its code or its name, bounds how many there are, and knows
// which have a game running. It knows no session, and never waits for a room.
package directory

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/store"
)

// Directory is safe for concurrent use.
type Directory struct {
	server    *room.Server
	onDrained func()

	mu             sync.Mutex
	byCode, byName map[string]*room.Room
	playing        map[*room.Room]bool
	mostInUse      int
	mostPerPlayer  int
	drain          drainState
	recheck        *time.Timer // set while a drain waits
	closed         bool
}

// New returns a directory with no room. It calls onDrained, which must not wait for a room, when a drain has no game left to wait for.
func New(server *room.Server, onDrained func()) *Directory {
	return &Directory{server: server, onDrained: onDrained, byCode: map[string]*room.Room{}, byName: map[string]*room.Room{}, playing: map[*room.Room]bool{}}
}

// SetCaps bounds the rooms in which somebody is connected, and those that one player has opened. Zero lifts a cap.
func (d *Directory) SetCaps(inUse, perPlayer int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.mostInUse, d.mostPerPlayer = inUse, perPlayer
}

// Reopen starts each saved room from its snapshot, which it passes to each. A damaged one is set aside.
func (d *Directory) Reopen(each func(*room.Room, room.Saved)) error {
	stored, err := d.server.Store.Rooms()
	for _, snapshot := range stored {
		saved, err := room.Decode(snapshot.State)
		if err != nil {
			d.server.SetAside(snapshot.ID, err)
			continue
		}
		r := room.Restore(d.server, snapshot.ID, saved)
		d.mu.Lock()
		d.index(r)
		d.mu.Unlock()
		d.SetPlaying(r, saved.Playing())
		each(r, saved)
	}
	return err
}

// Open opens a new room for its owner. If one of that name has opened meanwhile, it returns that one.
func (d *Directory) Open(state room.Saved) (*room.Room, error) {
	return d.add(room.New(d.server, 0, state), state.Owner)
}

func (d *Directory) add(r *room.Room, by store.PlayerID) (*room.Room, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if other := d.byName[r.Name]; other != nil {
		return other, nil
	}
	own, inUse := 0, 0
	for _, other := range d.byCode {
		if other.Opener == by {
			own++
		}
		if !other.Deserted() {
			inUse++
		}
	}
	switch {
	case d.closed:
		return nil, room.ErrEnded
	case d.mostInUse > 0 && inUse >= d.mostInUse:
		return nil, engine.Refuse("lobby.refusal.rooms-full")
	case d.mostPerPlayer > 0 && own >= d.mostPerPlayer:
		return nil, engine.Refuse("lobby.refusal.rooms-per-player", engine.Num("most", d.mostPerPlayer))
	}
	for r.Code == "" || d.byCode[r.Code] != nil {
		r.Code = names.NewRoomCode(len(d.byCode))
	}
	r.Opener = by
	d.index(r)
	return r, nil
}

func (d *Directory) index(r *room.Room) {
	d.byCode[r.Code] = r
	if r.Name != "" {
		d.byName[r.Name] = r
	}
}

// Remove forgets a room that has closed.
func (d *Directory) Remove(r *room.Room) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.byCode, r.Code)
	delete(d.byName, r.Name)
	delete(d.playing, r)
}

// WithCode returns the open room of a code, however that is typed, or nil.
func (d *Directory) WithCode(word string) *room.Room {
	code := names.ReadCode(word)
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.byCode[code]
}

// Named returns the open room of a name, or nil.
func (d *Directory) Named(name string) *room.Room {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.byName[name]
}

// Wake returns the room of a name, which it opens for a player if it is dormant. Without one it returns store.ErrNotFound.
func (d *Directory) Wake(name string, by store.PlayerID) (*room.Room, error) {
	if r := d.Named(name); r != nil {
		return r, nil
	}
	saved, err := d.server.Store.NamedRoom(name)
	if err != nil {
		return nil, err
	}
	state, err := room.Decode(saved.State)
	if err != nil {
		d.server.SetAside(saved.ID, err)
		return nil, errors.Join(store.ErrNotFound, err)
	}
	return d.add(room.New(d.server, saved.ID, state), by)
}

// All lists the open rooms.
func (d *Directory) All() []*room.Room {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Values(d.byCode))
}

// Count returns how many rooms are open, and how many of them have a game running.
func (d *Directory) Count() (rooms, games int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.byCode), len(d.playing)
}

// Close lets no more rooms open, and asks each to save itself and stop. It does not wait.
func (d *Directory) Close() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	for _, r := range d.All() {
		r.ShutDown()
	}
}

// Playing reports whether a room, which may be nil, has a game running.
func (d *Directory) Playing(r *room.Room) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.playing[r]
}

// SetPlaying records that a room's game has begun or ended.
func (d *Directory) SetPlaying(r *room.Room, playing bool) {
	d.mu.Lock()
	if playing {
		d.playing[r] = true
	} else {
		delete(d.playing, r)
	}
	d.mu.Unlock()
	d.checkDrained()
}
