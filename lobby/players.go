package lobby

import (
	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/store"
)

// player is where somebody is: connected, or with a place in a room, or both.
type player struct {
	*accounts.Account
	chat moderation.Throttle

	// Guarded by hub.mu.
	code   string // a guest's, known only since they last got or typed it
	client *Client
	room   *room.Room
}

// track returns the hub's player for a stored one, making it if need be. It needs hub.mu.
func (h *Hub) track(proof accounts.Proof) *player {
	account := h.accounts.Use(proof)
	if h.players[account.ID] == nil {
		h.players[account.ID] = &player{Account: account}
	}
	return h.players[account.ID]
}

// forget drops a player who is neither connected nor in a room. It needs hub.mu.
func (h *Hub) forget(p *player) {
	if p.client == nil && p.room == nil {
		delete(h.players, p.ID)
		h.accounts.Release(p.Account)
	}
}

// whereIs returns a player's session and room. Either may be nil.
func (h *Hub) whereIs(id store.PlayerID) (*Client, *room.Room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := h.players[id]; p != nil {
		return p.client, p.room
	}
	return nil, nil
}

// seatRestored records who belongs in a room that was saved before a restart.
func (h *Hub) seatRestored(r *room.Room, saved room.Saved) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, m := range saved.Members {
		// A crash in the middle of a move can leave a player in two rooms. A running game keeps them.
		if p := h.track(accounts.Proof{Player: store.Player{ID: m.ID, Name: m.Name, Guest: m.Guest}}); p.room == nil || saved.Playing() {
			p.room = r
		}
	}
}

// moveIn records that a client's player is now in a room.
func (h *Hub) moveIn(c *Client, r *room.Room) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := c.player; p != nil {
		p.room = r
		h.hall.Leave(hallVisitor{c})
		c.box.Follow(r)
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
		c.box.Follow(nil)
		h.hall.Enter(hallVisitor{c})
		if why.ID != "" {
			c.notify(why)
		}
	}
	h.forget(p)
}

// evict takes a player out of their room, if they are in one.
func (h *Hub) evict(id store.PlayerID) {
	if _, r := h.whereIs(id); r != nil {
		r.Evict(id)
	}
}

// tellTable tells a player, and everybody in their room if they have one.
func (h *Hub) tellTable(id store.PlayerID, notice engine.Msg) {
	c, r := h.whereIs(id)
	if r != nil && r.Call(func(t *room.Table) error { t.Announce(notice); return nil }) == nil {
		r.Settle()
	} else if c != nil {
		c.notify(notice)
	}
}

// showName shows a player's new name to them and to their room.
func (h *Hub) showName(id store.PlayerID) {
	h.mu.Lock()
	p := h.players[id]
	h.mu.Unlock()
	c, r := h.whereIs(id)
	if c != nil {
		c.refreshWho()
	}
	if p != nil && r != nil {
		r.Rename(id, p.Name().Shown)
	}
}

// hallVisitor is a client as the hall sees it.
type hallVisitor struct{ c *Client }

func (v hallVisitor) Push(u Update)                       { v.c.box.Push(u) }
func (v hallVisitor) Ignores(who moderation.Speaker) bool { return v.c.profile.Ignores(who) }
