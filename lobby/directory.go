package lobby

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// addRoom gives a room its code and starts it. If a room of that name has opened meanwhile, it returns that one.
func (h *Hub) addRoom(r *room, by store.PlayerID) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if other := h.named[r.Name]; other != nil {
		return other, nil
	}
	limits, own := h.limits(), 0
	for _, other := range h.rooms {
		if other.opener == by {
			own++
		}
	}
	switch {
	case h.closing:
		return nil, errEnded
	case reached(len(h.rooms), limits.Rooms):
		return nil, engine.Refuse("lobby.refusal.rooms-full")
	case reached(own, limits.RoomsPerPlayer):
		return nil, engine.Refuse("lobby.refusal.rooms-per-player", engine.Num("most", limits.RoomsPerPlayer))
	}
	for r.Code == "" || h.rooms[r.Code] != nil {
		r.Code = names.NewRoomCode(len(h.rooms))
	}
	r.opener = by
	h.startRoom(r)
	return r, nil
}

// startRoom needs hub.mu.
func (h *Hub) startRoom(r *room) {
	h.rooms[r.Code] = r
	if r.Name != "" {
		h.named[r.Name] = r
	}
	h.running.Go(r.run)
}

func (h *Hub) removeRoom(r *room) {
	h.list(r, Listing{})
	if r.outbox.failing {
		h.failingRooms.Add(-1)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.Code)
	delete(h.named, r.Name)
}

// openRoom opens a room with the client in it.
func (c *Client) openRoom(state roomState) error {
	if _, err := c.hub.games.Plan(state.Spec, 1); err != nil {
		return err
	}
	state.Owner = c.playerID()
	r, err := c.hub.addRoom(c.hub.newRoom(newRoomID(), state), state.Owner)
	if err != nil {
		return err
	}
	return c.visit(r, intentSit)
}

func newRoomID() store.RoomID { return store.RoomID(rand.Int64N(1<<62) + 1) }

// checkFree refuses to move a client that would give up a seat by it.
func (c *Client) checkFree() error {
	err := c.inRoom(func(r *room, m *member) error {
		if r.live() && r.Match.game.Active().Has(m.seat) {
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
func (c *Client) visit(r *room, wish intent) error {
	old, id := c.room(), c.playerID()
	if old == r {
		return c.inRoom(func(r *room, m *member) error { return r.setIntent(m, wish) })
	}
	free := c.checkFree()
	// Even a refused visit is a task, which lets a room that was opened for it close again.
	err := r.call(func() error {
		if free != nil {
			return free
		}
		return r.enter(c, wish)
	})
	if err == nil && old != nil {
		_ = old.call(func() error {
			if m := old.member(id); m != nil {
				old.leave(m)
			}
			return nil
		})
	}
	if errors.Is(err, errKnocked) {
		return nil
	}
	return err
}

func (c *Client) cmdNew(line string) error {
	chosen, err := c.hub.games.Read(line)
	if err != nil {
		return err
	}
	return c.openRoom(roomState{Spec: chosen})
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
	return c.inRoom((*room).startGame)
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
		if err := c.visit(r, intentSit); !errors.Is(err, errRoomGone) {
			return err
		}
	}
	return c.openRoom(roomState{Spec: chosen, Quick: true})
}

// quickTables returns the tables with no host that play these rules and have a seat free, the fullest first.
func (h *Hub) quickTables(rules string) (rooms []*room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, table := range h.hall.listings() {
		if table.quick && table.Rules == rules && table.State != Playing && table.Players < table.Seats {
			rooms = append(rooms, h.rooms[table.Code])
		}
	}
	return rooms
}

func (c *Client) cmdJoin(code string) error  { return c.visitCode(code, intentSit) }
func (c *Client) cmdWatch(code string) error { return c.visitCode(code, intentWatch) }

// visitCode takes a room's code, or the name of one that exists.
func (c *Client) visitCode(word string, wish intent) error {
	h, missing := c.hub, engine.Refuse("lobby.refusal.no-such-room", engine.Text("code", word))
	var r *room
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
	if errors.Is(err, errRoomGone) {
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
		if err = c.visitNamed(name); !errors.Is(err, errRoomGone) {
			break
		}
	}
	return err
}

func (c *Client) visitNamed(name string) error {
	r, err := c.namedRoom(name)
	if err == nil {
		return c.visit(r, intentSit)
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
	return c.openRoom(roomState{Name: name, Spec: chosen})
}

// namedRoom returns the room of a name, waking it if it is dormant.
func (c *Client) namedRoom(name string) (*room, error) {
	h := c.hub
	h.mu.Lock()
	r := h.named[name]
	h.mu.Unlock()
	if r != nil {
		return r, nil
	}
	saved, err := h.store.NamedRoom(name)
	var state roomState
	if err == nil {
		err = json.Unmarshal(saved.State, &state)
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil, err
	} else if err != nil {
		return nil, h.storageFault(err)
	}
	return h.addRoom(h.newRoom(saved.ID, state), c.playerID())
}

// moveIn records that a client's player is now in a room.
func (h *Hub) moveIn(c *Client, r *room) (p *player, name names.Name) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p = c.player; p != nil {
		p.room, name = r, p.name
		delete(h.hall.clients, c)
		c.box.follow(r)
	}
	return p, name
}

// sendToHall records that a player has left a room, unless they are in another already, and tells them why.
func (h *Hub) sendToHall(id store.PlayerID, from *room, why engine.Msg) {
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
