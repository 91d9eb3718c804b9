package lobby

import (
	"cmp"
	"errors"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// addRoom gives a room its code. If a room of that name has opened meanwhile, it returns that one.
func (h *Hub) addRoom(r *room.Room, by store.PlayerID) (*room.Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if other := h.named[r.Name]; other != nil {
		return other, nil
	}
	limits, own, inUse := h.limits(), 0, 0
	for _, other := range h.rooms {
		if other.Opener == by {
			own++
		}
		if !other.Deserted() {
			inUse++
		}
	}
	switch {
	case h.closing:
		return nil, errEnded
	case reached(inUse, limits.Rooms):
		return nil, engine.Refuse("lobby.refusal.rooms-full")
	case reached(own, limits.RoomsPerPlayer):
		return nil, engine.Refuse("lobby.refusal.rooms-per-player", engine.Num("most", limits.RoomsPerPlayer))
	}
	for r.Code == "" || h.rooms[r.Code] != nil {
		r.Code = names.NewRoomCode(len(h.rooms))
	}
	r.Opener = by
	h.index(r)
	return r, nil
}

// index needs hub.mu.
func (h *Hub) index(r *room.Room) {
	h.rooms[r.Code] = r
	if r.Name != "" {
		h.named[r.Name] = r
	}
}

func (h *Hub) removeRoom(r *room.Room) {
	h.list(r, Listing{})
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.Code)
	delete(h.named, r.Name)
	delete(h.playing, r)
}

// openRoom opens a room with the client in it.
func (c *Client) openRoom(state room.Saved) error {
	if _, err := c.hub.games.Plan(state.Spec, 1); err != nil {
		return err
	}
	state.Owner = c.playerID()
	r, err := c.hub.addRoom(room.New(c.hub.server, 0, state), state.Owner)
	if err != nil {
		return err
	}
	return c.visit(r, roster.Sit)
}

// checkFree refuses to move a client that would give up a seat by it.
func (c *Client) checkFree() error {
	err := c.inRoom(func(t *room.Table, m *roster.Member) error {
		if t.InPlay(m) {
			return engine.Refuse("lobby.refusal.leave-first")
		}
		return nil
	})
	if errors.Is(err, errNoRoom) {
		return nil
	}
	return err
}

// visit moves the client to a room. It leaves the old one only once it is in, so a refusal changes nothing.
func (c *Client) visit(r *room.Room, wish roster.Intent) error {
	old, as := c.room(), c.asMember(wish)
	if old == r {
		return c.inRoom(func(t *room.Table, m *roster.Member) error { return t.SetIntent(m, wish) })
	}
	free := c.checkFree()
	if as == nil {
		free = errEnded
	}
	// Even a refused visit is a task, which lets a room that was opened for it close again.
	err := r.Call(func(t *room.Table) error {
		if free != nil {
			return free
		}
		return t.Enter(roomClient{c}, as)
	})
	if err == nil && old != nil {
		old.Evict(as.ID)
	}
	if errors.Is(err, room.ErrKnocked) {
		return nil
	}
	return err
}

func (c *Client) cmdNew(line string) error {
	chosen, err := c.hub.games.Read(line)
	if err != nil {
		return err
	}
	return c.openRoom(room.Saved{Next: room.Next{Spec: chosen}})
}

func (c *Client) cmdPlay(line string) error {
	if line == "" {
		line = c.hub.config.PlayNow
	}
	if err := cmp.Or(c.hub.checkNotDraining(), c.spendGames(0)); err != nil {
		return err
	}
	if err := c.cmdNew(line); err != nil {
		return err
	}
	return c.inRoom((*room.Table).StartGame)
}

func (c *Client) cmdLearn(word string) error {
	lesson, err := c.hub.games.Lesson(word)
	if err != nil {
		return err
	}
	return c.cmdPlay(lesson.Name + " pace=" + string(plans.PaceUntimed))
}

func (c *Client) cmdQuick(line string) error {
	if strings.ContainsAny(line, "=＝") {
		return engine.Refuse("lobby.refusal.quick-options")
	}
	chosen, err := c.hub.games.Read(line)
	if err != nil {
		return err
	}
	chosen.Options["public"] = "on"
	// People who ask at the same moment must end up at one table.
	c.hub.seating.Lock()
	defer c.hub.seating.Unlock()
	for _, r := range c.hub.quickTables(chosen.Name) {
		if err := c.visit(r, roster.Sit); !errors.Is(err, room.ErrGone) {
			return err
		}
	}
	return c.openRoom(room.Saved{Next: room.Next{Spec: chosen}, Quick: true})
}

// quickTables returns the tables with no host that play these rules and have a seat free, the fullest first.
func (h *Hub) quickTables(rules string) (rooms []*room.Room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, table := range h.hall.listings() {
		if r := h.rooms[table.Code]; r.Quick && table.Rules == rules && table.State != Playing && table.Players < table.Seats {
			rooms = append(rooms, r)
		}
	}
	return rooms
}

func (c *Client) cmdJoin(code string) error  { return c.visitCode(code, roster.Sit) }
func (c *Client) cmdWatch(code string) error { return c.visitCode(code, roster.Watch) }

// visitCode takes a room's code, or the name of one that exists.
func (c *Client) visitCode(word string, wish roster.Intent) error {
	h, missing := c.hub, engine.Refuse("lobby.refusal.no-such-room", engine.Text("code", word))
	var r *room.Room
	err := c.guess(func() bool {
		h.mu.Lock()
		r = h.rooms[names.ReadCode(word)]
		h.mu.Unlock()
		for _, word := range []string{word, typed.Unquoted(word)} {
			if name, err := names.ReadRoom(word); r == nil && err == nil {
				r, _ = c.namedRoom(name)
			}
		}
		return r != nil
	}, missing)
	if err == nil {
		err = c.visit(r, wish)
	}
	if errors.Is(err, room.ErrGone) {
		return missing
	}
	return err
}

func (c *Client) cmdRoom(word string) error {
	name, err := names.ReadRoom(word)
	if err != nil {
		return err
	}
	// A room that closes as the client arrives is opened again from what it saved.
	for range 3 {
		if err = c.visitNamed(name); !errors.Is(err, room.ErrGone) {
			break
		}
	}
	return err
}

func (c *Client) visitNamed(name string) error {
	r, err := c.namedRoom(name)
	if err == nil {
		return c.visit(r, roster.Sit)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if err := c.spendName(); err != nil {
		return err
	}
	chosen, err := c.hub.games.Read("")
	if err != nil {
		return err
	}
	return c.openRoom(room.Saved{Name: name, Next: room.Next{Spec: chosen}})
}

// namedRoom returns the room of a name, waking it if it is dormant.
func (c *Client) namedRoom(name string) (*room.Room, error) {
	h := c.hub
	h.mu.Lock()
	r := h.named[name]
	h.mu.Unlock()
	if r != nil {
		return r, nil
	}
	saved, err := h.store.NamedRoom(name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, err
	} else if err != nil {
		return nil, h.storageFault(err)
	}
	state, err := room.Decode(saved.State)
	if err != nil {
		h.server.SetAside(saved.ID, err)
		return nil, store.ErrNotFound
	}
	return h.addRoom(room.New(h.server, saved.ID, state), c.playerID())
}

// moveIn records that a client's player is now in a room.
func (h *Hub) moveIn(c *Client, r *room.Room) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := c.player; p != nil {
		p.room = r
		delete(h.hall.clients, c)
		c.box.follow(r)
	}
	return c.player != nil
}

// sendToHall records that a player has left a room, unless they are in another already, and tells them why.
func (h *Hub) sendToHall(id store.PlayerID, from *room.Room, why engine.Msg) {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := h.players[id]
	if p == nil || p.room != from {
		return
	}
	p.room = nil
	if c := p.client; c != nil {
		c.box.follow(nil)
		if h.enterHall(c); why.ID != "" {
			c.notify(why)
		}
	}
	h.forget(p)
}
