package lobby

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/admin"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Admits refuses an identity that is banned, or not on a private server's list. An admin cannot be locked out.
// A browser that is refused as unlisted can still Connect with the command "link CODE".
func (h *Hub) Admits(id Identity) error { return h.storageFault(h.door.Admits(id)) }

// signIn admits a new client and finds its player. Without a usable name it stays, and is asked for one.
func (c *Client) signIn(command string) error {
	h := c.hub
	c.waiting = strings.TrimSpace(command)
	proof, linked, err := c.prove()
	if err != nil {
		return h.storageFault(err)
	}
	if err := c.checkOpening(proof.ID); err != nil {
		return err
	}
	if err := h.register(c, proof.ID); err != nil {
		return err
	}
	isNew := proof.ID == 0
	if isNew {
		var name names.Name
		if name, err = accounts.NameFor(c.id); err == nil {
			proof, err = h.accounts.Create(c.id, name, h.limits().NamesPerKey)
		}
	}
	if err == nil {
		c.become(proof)
		if linked {
			c.notify(linkedNotice(proof))
		} else if isNew {
			c.mentionOtherAccount(proof.ID)
		}
		return nil
	}
	why := engine.Reason(h.storageFault(err))
	h.mu.Lock()
	defer h.mu.Unlock()
	c.needName = &why
	c.tellWho()
	h.hall.Enter(hallVisitor{c})
	return nil
}

// mentionOtherAccount tells somebody whose login has just made an account that their key had one already.
func (c *Client) mentionOtherAccount(made store.PlayerID) {
	owned, _ := c.hub.accounts.Owned(c.id) // it is only a hint
	if i := slices.IndexFunc(owned, func(p store.Player) bool { return p.ID != made }); i >= 0 {
		c.notify(engine.M("lobby.notice.other-account", engine.Text("name", owned[i].Name)))
	}
}

// prove lets the client through the door, and finds the account that the first command's code, or else the key and
// the login, stand for. With a wrong code the command stays, to be refused once the client is in.
func (c *Client) prove() (proof accounts.Proof, linked bool, err error) {
	h := c.hub
	command, code := typed.Split(c.waiting)
	linking := command == "link" && code != ""
	if shut := h.door.Admits(c.id); shut != nil {
		if !linking || !accounts.IsBrowser(c.id.Key) || engine.Reason(shut).ID != moderation.PrivateServer {
			return proof, false, shut
		}
		if proof, err = h.accounts.Link(c.id, code, h.door.Lists); err != nil {
			return proof, false, err
		}
		c.waiting = ""
		return proof, true, h.door.Admits(c.id)
	}
	switch {
	case linking:
		proof, _ = h.accounts.Link(c.id, code, anyKey)
	case command == "resume":
		proof, _ = h.accounts.Resume(c.id, code)
	}
	if proof.ID != 0 {
		c.waiting = ""
		return proof, linking, h.door.Admits(c.id) // a browser now shares its account's bans
	}
	proof, err = h.accounts.Returning(c.id)
	return proof, false, err
}

// checkOpening refuses a mistyped first command before it can end the player's session, or show their game where
// they did not expect it. A program, and a player with nothing to lose, get their session and then the refusal.
func (c *Client) checkOpening(id store.PlayerID) error {
	h := c.hub
	if session, r := h.whereIs(id); c.waiting == "" || c.id.Unattended || session == nil && !h.rooms.Playing(r) {
		return nil
	}
	name, rest := h.commands.split(c.waiting)
	if cmd := h.commands.find(name); cmd != nil {
		return cmd.checkArgs(rest)
	}
	return c.unknownCommand(name)
}

// register counts a client in, unless the server is full. A player with a place in a room always fits.
func (h *Hub) register(c *Client, id store.PlayerID) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	_, hasPlace := h.players[id]
	switch {
	case h.closing:
		return engine.Refuse("lobby.bye.restart")
	case reached(len(h.clients), h.limits().Sessions) && !hasPlace && !c.isAdmin():
		return engine.Refuse("lobby.refusal.full")
	}
	h.clients[c] = struct{}{}
	h.hall.SetOnline(len(h.clients))
	c.watchIdle()
	return nil
}

// become makes the client an account's player, ends that player's older session, and returns it to its room.
func (c *Client) become(proof accounts.Proof) {
	h := c.hub
	if proof.Granted {
		h.tellTable(proof.ID, admin.KeyAdded(proof.Name))
	}
	c.signOut()
	c.profile.Adopt(proof.Player)
	c.wanted = proof.Asked
	h.store.Seen(proof.ID)
	h.mu.Lock()
	p := h.track(proof)
	if old := p.client; old != nil {
		old.player = nil
		h.hall.Leave(hallVisitor{old})
		old.end(engine.M("lobby.bye.taken-over"))
	}
	p.client, p.code, c.player, c.needName = c, proof.Code, p, nil
	c.tellWho()
	r := p.room
	c.box.Follow(r)
	if r == nil {
		h.hall.Enter(hallVisitor{c})
	} else {
		h.hall.Leave(hallVisitor{c})
	}
	h.mu.Unlock()
	if c.wanted != "" {
		c.notify(engine.M("lobby.notice.name-varied", engine.Text("name", proof.Name)))
	}
	if r != nil {
		c.rejoin(r)
	}
}

// signOut parts the client from its player, who stays in their room as away.
func (c *Client) signOut() {
	_ = c.inRoom(func(t *room.Table, m *roster.Member) error { t.Disconnect(m); return nil })
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if p := c.player; p != nil {
		p.client, c.player = nil, nil
		c.hub.forget(p)
	}
}

// tellWho sends You. It needs hub.mu.
func (c *Client) tellWho() {
	you := &You{Key: c.id.Key, Admin: c.isAdmin(), NeedName: c.needName, Settings: c.profile.Settings(), Invite: c.hub.policy.Load().Invite}
	if p := c.player; p != nil {
		you.Name, you.Code = p.Name().Shown, p.code
	}
	c.box.Push(you)
}

// refreshWho sends You again.
func (c *Client) refreshWho() {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	c.tellWho()
}

// speaker is who the client is. It has no ID until it has a name.
func (c *Client) speaker() moderation.Speaker {
	if p := c.self(); p != nil {
		return moderation.Speaker{ID: p.ID, Name: p.Name().Shown, Key: c.id.Key}
	}
	return moderation.Speaker{Key: c.id.Key}
}
