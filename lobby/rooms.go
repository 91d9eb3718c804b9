package lobby

import (
	"maps"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

// reopenRooms starts each saved room from its snapshot, which is enough to know who belongs where.
func (h *Hub) reopenRooms() (rooms []*room.Room, err error) {
	stored, err := h.store.Rooms()
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, snapshot := range stored {
		saved, err := room.Decode(snapshot.State)
		if err != nil {
			h.server.SetAside(snapshot.ID, err)
			continue
		}
		r := room.Restore(h.server, snapshot.ID, saved)
		if saved.Playing() {
			h.playing[r] = true
		}
		for _, m := range saved.Members {
			// A crash in the middle of a move can leave a player in two rooms. A running game keeps them.
			if p := h.track(store.Player{ID: m.ID, Name: m.Name, Guest: m.Guest}); p.room == nil || saved.Playing() {
				p.room = r
			}
		}
		h.index(r)
		rooms = append(rooms, r)
	}
	return rooms, err
}

// eraseFromRooms takes a player's lines out of every room. It comes before the store is erased,
// so that a game which ends in between cannot bring them back.
func (h *Hub) eraseFromRooms(id store.PlayerID) {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	for _, r := range rooms {
		r.EraseTalk(id)
	}
}

// roomsHub is the hub as its rooms see it.
type roomsHub struct{ h *Hub }

func (s roomsHub) Invite() Invite                         { return s.h.policy.Load().Invite }
func (s roomsHub) IsFull(members int) bool                { return reached(members, s.h.limits().RoomMembers) }
func (s roomsHub) CheckStart() error                      { return s.h.checkNotDraining() }
func (s roomsHub) PlayerNamed(name string) store.PlayerID { return s.h.idOfName(name) }
func (s roomsHub) List(r *room.Room, listing Listing)     { s.h.list(r, listing) }
func (s roomsHub) SetPlaying(r *room.Room, playing bool)  { s.h.setPlaying(r, playing) }
func (s roomsHub) Closed(r *room.Room)                    { s.h.removeRoom(r) }

func (s roomsHub) Left(id store.PlayerID, from *room.Room, why engine.Msg) {
	s.h.sendToHall(id, from, why)
}

func (s roomsHub) Belongs(id store.PlayerID, r *room.Room) bool {
	s.h.mu.Lock()
	defer s.h.mu.Unlock()
	return s.h.players[id] != nil && s.h.players[id].room == r
}

// roomClient is a client as its room sees it.
type roomClient struct{ c *Client }

func (l roomClient) Push(from *room.Room, u Update) { l.c.box.pushFrom(from, u) }
func (l roomClient) Ignores(who room.Author) bool   { return l.c.ignores(who) }
func (l roomClient) MayTalk() error                 { return l.c.mayTalk() }
func (l roomClient) MayStart() error                { return l.c.spendGames(1) }
func (l roomClient) MoveIn(r *room.Room) bool       { return l.c.hub.moveIn(l.c, r) }
func (l roomClient) ResetIdle()                     { l.c.keys.Press() }
func (l roomClient) LastKey() time.Time             { return l.c.keys.Last() }
func (l roomClient) WatchKeys()                     { l.c.keys.Watch() }
func (l roomClient) WatchTyping() time.Time         { return l.c.keys.WatchTyping() }

func (l roomClient) Probe() {
	l.c.keys.Watch()
	l.c.box.push(&Probe{})
}

func (l roomClient) Admitted(r *room.Room, as *roster.Member) {
	c := l.c
	c.acting.Lock()
	defer c.acting.Unlock()
	if c.playerID() != as.ID {
		return
	}
	if err := c.visit(r, as.Intent); err != nil {
		c.box.push(&Refused{Msg: engine.Reason(err)})
	}
}

// asMember describes the client's player to a room. It returns nil if there is none.
func (c *Client) asMember(intent roster.Intent) *roster.Member {
	p := c.self()
	if p == nil {
		return nil
	}
	return &roster.Member{
		ID: p.id, Name: c.name().Shown, Key: c.id.Key, Guest: p.guest, Intent: intent, Asked: c.wanted, Address: AddressGroup(c.id.Address),
	}
}

// rejoin returns the client to its player's room. If the room has let the player go meanwhile, it has sent them to the hall.
func (c *Client) rejoin(r *room.Room) {
	as := c.asMember(roster.Sit)
	err := r.Call(func(t *room.Table) error {
		if as != nil && !c.box.isSealed() {
			t.Reconnect(roomClient{c}, as)
		}
		return nil
	})
	if err != nil && c.room() == r {
		c.end(engine.M("lobby.bye.unreadable"))
	}
}
