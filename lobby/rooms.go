package lobby

import (
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

// roomsHub is the hub as its rooms see it.
type roomsHub struct{ h *Hub }

func (s roomsHub) Invite() Invite                        { return s.h.policy.Load().Invite }
func (s roomsHub) IsFull(members int) bool               { return reached(members, s.h.limits().RoomMembers) }
func (s roomsHub) CheckStart() error                     { return s.h.rooms.CheckStart() }
func (s roomsHub) List(r *room.Room, listing Listing)    { s.h.hall.List(r.Code, listing) }
func (s roomsHub) SetPlaying(r *room.Room, playing bool) { s.h.rooms.SetPlaying(r, playing) }

func (s roomsHub) Closed(r *room.Room) {
	s.h.hall.List(r.Code, Listing{})
	s.h.rooms.Remove(r)
}

func (s roomsHub) PlayerNamed(name string) store.PlayerID {
	who, _ := s.h.accounts.Find(name) // a name that cannot be read is nobody's
	return who.ID
}

func (s roomsHub) Left(id store.PlayerID, from *room.Room, why engine.Msg) {
	s.h.sendToHall(id, from, why)
}

func (s roomsHub) Belongs(id store.PlayerID, r *room.Room) bool {
	_, place := s.h.whereIs(id)
	return place == r
}

// roomClient is a client as its room sees it.
type roomClient struct{ c *Client }

func (l roomClient) Push(from *room.Room, u Update) { l.c.box.PushFrom(from, u) }
func (l roomClient) Ignores(who room.Author) bool {
	return l.c.profile.Ignores(moderation.Speaker(who))
}
func (l roomClient) MayTalk() error           { return l.c.mayTalk() }
func (l roomClient) MayStart() error          { return l.c.hub.allowances.SpendGames(l.c.id.Address, 1) }
func (l roomClient) MoveIn(r *room.Room) bool { return l.c.hub.moveIn(l.c, r) }
func (l roomClient) ResetIdle()               { l.c.keys.Press() }
func (l roomClient) LastKey() time.Time       { return l.c.keys.Last() }
func (l roomClient) WatchKeys()               { l.c.keys.Watch() }
func (l roomClient) WatchTyping() time.Time   { return l.c.keys.WatchTyping() }

func (l roomClient) Probe() {
	l.c.keys.Watch()
	l.c.box.Push(&Probe{})
}

func (l roomClient) Admitted(r *room.Room, as *roster.Member) {
	c := l.c
	c.acting.Lock()
	defer c.acting.Unlock()
	if c.speaker().ID != as.ID {
		return
	}
	if err := c.visit(r, as.Intent); err != nil {
		c.box.Push(&Refused{Msg: engine.Reason(err)})
	}
}

// asMember describes the client's player to a room. It returns nil if there is none.
func (c *Client) asMember(intent roster.Intent) *roster.Member {
	p := c.self()
	if p == nil {
		return nil
	}
	return &roster.Member{
		ID: p.ID, Name: p.Name().Shown, Key: c.id.Key, Guest: p.Guest, Intent: intent, Asked: c.wanted, Address: AddressGroup(c.id.Address),
	}
}

// rejoin returns the client to its player's room. If the room has let the player go meanwhile, it has sent them to the hall.
func (c *Client) rejoin(r *room.Room) {
	as := c.asMember(roster.Sit)
	err := r.Call(func(t *room.Table) error {
		if as != nil && !c.box.Sealed() {
			t.Reconnect(roomClient{c}, as)
		}
		return nil
	})
	if err != nil && c.room() == r {
		c.end(engine.M("lobby.bye.unreadable"))
	}
}
