package lobby

import (
	"cmp"
	"errors"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/admin"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// openRoom opens a room with the client in it.
func (c *Client) openRoom(state room.Saved) error {
	if _, err := c.hub.games.Plan(state.Spec, 1); err != nil {
		return err
	}
	state.Owner = c.speaker().ID
	r, err := c.hub.rooms.Open(state)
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

func cmdNew(c *Client, line string) error {
	chosen, err := c.hub.games.Read(line)
	if err != nil {
		return err
	}
	return c.openRoom(room.Saved{Next: room.Next{Spec: chosen}})
}

func cmdPlay(c *Client, line string) error {
	if line == "" {
		line = c.hub.config.PlayNow
	}
	if err := cmp.Or(c.hub.rooms.CheckStart(), c.hub.allowances.SpendGames(c.id.Address, 0)); err != nil {
		return err
	}
	if err := cmdNew(c, line); err != nil {
		return err
	}
	return c.inRoom((*room.Table).StartGame)
}

func cmdLearn(c *Client, word string) error {
	lesson, err := c.hub.games.Lesson(word)
	if err != nil {
		return err
	}
	return cmdPlay(c, lesson.Name+" pace="+string(clock.Untimed))
}

func cmdQuick(c *Client, line string) error {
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
	for _, table := range h.hall.Tables() {
		if r := h.rooms.WithCode(table.Code); r != nil && r.Quick && table.Rules == rules && table.State != Playing && table.Players < table.Seats {
			rooms = append(rooms, r)
		}
	}
	return rooms
}

// cmdRooms lists the public tables, or for an admin who asks, every room.
func cmdRooms(c *Client, word string) error {
	switch {
	case word == "" && c.isAdmin():
		return c.show(c.hub.library.Tables(c.hub.hall.Tables()).Note(engine.M("lobby.page.all-rooms")), nil)
	case word == "":
		return c.show(c.hub.library.Tables(c.hub.hall.Tables()), nil)
	case engine.Normalize(word) != "all":
		return typed.Usage("rooms [all]")
	case !c.isAdmin():
		return notAdmin(c)
	}
	return atDesk(admin.Desk.Rooms)(c, word)
}

func cmdJoin(c *Client, code string) error  { return c.visitCode(code, roster.Sit) }
func cmdWatch(c *Client, code string) error { return c.visitCode(code, roster.Watch) }

// visitCode takes a room's code, or the name of one that exists.
func (c *Client) visitCode(word string, wish roster.Intent) error {
	h, missing := c.hub, engine.Refuse("lobby.refusal.no-such-room", engine.Text("code", word))
	var r *room.Room
	err := h.allowances.Guess(c.id.Address, func() bool {
		r = h.rooms.WithCode(word)
		for _, word := range []string{word, typed.Unquoted(word)} {
			if name, err := names.ReadRoom(word); r == nil && err == nil {
				r, _ = h.rooms.Wake(name, c.speaker().ID)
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

func cmdRoom(c *Client, word string) error {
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
	r, err := c.hub.rooms.Wake(name, c.speaker().ID)
	if err == nil {
		return c.visit(r, roster.Sit)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return c.hub.storageFault(err)
	}
	if err := c.hub.allowances.SpendName(c.id.Address); err != nil {
		return err
	}
	chosen, err := c.hub.games.Read("")
	if err != nil {
		return err
	}
	return c.openRoom(room.Saved{Name: name, Next: room.Next{Spec: chosen}})
}
