package lobby

import (
	"errors"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

// player is somebody who is connected, or has a place in a room.
type player struct {
	id    store.PlayerID
	guest bool
	chat  throttle

	// Guarded by hub.mu.
	name   names.Name
	code   string // a guest's, known only since they last got or typed it
	client *Client
	room   *room.Room
}

// account is a stored player, as a client has just proved to own it.
type account struct {
	store.Player
	code string
}

// signIn admits a new client and finds its player. Without a usable name it stays, and is asked for one.
func (c *Client) signIn(command string) error {
	h := c.hub
	if err := h.Admits(c.id); err != nil {
		return err
	}
	c.waiting = strings.TrimSpace(command)
	known, err := c.returningAccount()
	if err != nil {
		return err
	}
	if err := h.register(c, known.ID); err != nil {
		return err
	}
	if known.ID == 0 {
		known, err = c.newAccount()
	}
	if err == nil {
		c.become(known)
		return nil
	}
	why := engine.Reason(err)
	h.mu.Lock()
	defer h.mu.Unlock()
	c.needName = &why
	c.tellWho()
	h.enterHall(c)
	return nil
}

// register counts a client in, unless the server is full. A player with a place in a room always fits.
func (h *Hub) register(c *Client, id store.PlayerID) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	_, hasPlace := h.players[id]
	switch {
	case h.closing:
		return engine.Refuse("lobby.bye.restart")
	case reached(len(h.clients), h.limits().Sessions) && !hasPlace && !h.isAdmin(c.id):
		return engine.Refuse("lobby.refusal.full")
	}
	h.clients[c] = struct{}{}
	c.watchIdle()
	return nil
}

// returningAccount finds the account that the first command's rejoin code, or else the key and the login, stand for.
func (c *Client) returningAccount() (account, error) {
	if name, code := splitCommand(c.waiting); name == "resume" {
		if guest, err := c.guestByCode(code); err == nil {
			c.waiting = ""
			return guest, nil
		}
	}
	usual, named, err := c.usualAccount()
	if _, unusable := names.Read(c.id.Login); named || unusable != nil {
		return account{Player: usual}, err
	}
	return account{}, err
}

// usualAccount returns the key's account that the login stands for, or else the one that the key used last.
func (c *Client) usualAccount() (_ store.Player, named bool, _ error) {
	owned, err := c.ownAccounts()
	if len(owned) == 0 {
		return store.Player{}, false, err
	}
	if chosen, err := c.hub.store.PlayerOfLogin(c.id.Key, fold(c.id.Login)); !errors.Is(err, store.ErrNotFound) {
		return chosen, true, c.hub.storageFault(err)
	}
	i := indexOfName(owned, fold(c.id.Login))
	return owned[max(i, 0)], i >= 0, nil
}

// keepLogin makes the same ssh line lead back to this player, whose name is no longer the login.
func (c *Client) keepLogin(id store.PlayerID) error {
	if c.id.Key == "" {
		return nil
	}
	return c.hub.storageFault(c.hub.store.KeepLogin(id, c.id.Key, fold(c.id.Login)))
}

func (c *Client) ownAccounts() ([]store.Player, error) {
	if c.id.Key == "" {
		return nil, nil
	}
	owned, err := c.hub.store.PlayersOfKey(c.id.Key)
	return owned, c.hub.storageFault(err)
}

func indexOfName(players []store.Player, folded string) int {
	return slices.IndexFunc(players, func(p store.Player) bool { return p.Folded == folded })
}

func (c *Client) guestByCode(code string) (account, error) {
	guest := account{code: names.ShowSecret(code)}
	err := c.guess(func() bool {
		var err error
		guest.Player, err = c.hub.store.GuestByCode(names.HashSecret(code))
		return err == nil
	}, engine.Refuse("lobby.refusal.no-such-rejoin"))
	return guest, err
}

func (c *Client) newAccount() (account, error) {
	if !names.IsGenericLogin(c.id.Login) {
		name, err := names.Read(c.id.Login)
		if err != nil {
			return account{}, err
		}
		return c.createAccount(name)
	}
	if !c.id.Unattended {
		return account{}, engine.Refuse("lobby.refusal.name-needed")
	}
	return c.createAccount(names.MadeUp())
}

func (c *Client) createAccount(name names.Name) (made account, err error) {
	h := c.hub
	owned, err := c.ownAccounts()
	if err != nil {
		return made, err
	}
	if most := h.limits().NamesPerKey; reached(len(owned), most) {
		return made, engine.Refuse("lobby.refusal.names-per-key", engine.Num("most", most), engine.Text("name", owned[0].Name))
	}
	if err := c.spendName(); err != nil {
		return made, err
	}
	asked := name
	if name, err = h.reserveName(name, c.id.Key == ""); err != nil {
		return made, err
	}
	if c.id.Key == "" {
		made.code = names.NewSecret()
		made.Player, err = h.store.AddGuest(name.Shown, name.Folded, names.HashSecret(made.code))
	} else {
		made.Player, err = h.store.AddPlayer(name.Shown, name.Folded, c.id.Key)
	}
	if err != nil {
		h.releaseName(name)
		return made, h.nameFault(name, err)
	}
	if name != asked {
		c.wanted = asked.Folded
	}
	return made, nil
}

func (h *Hub) nameFault(name names.Name, err error) error {
	if errors.Is(err, store.ErrNameTaken) {
		return engine.Refuse("lobby.refusal.name-taken", engine.Text("name", name.Shown))
	}
	return h.storageFault(err)
}

// reserveName holds a name until its player is made. A name that a key owns is refused.
// One that only a guest is using is given a number if vary is set.
func (h *Hub) reserveName(asked names.Name, vary bool) (names.Name, error) {
	for name, number := asked, 2; ; name, number = asked.Numbered(number), number+1 {
		_, err := h.store.PlayerNamed(name.Folded)
		owned := err == nil
		if !owned && !errors.Is(err, store.ErrNotFound) {
			return name, h.storageFault(err)
		}
		if !owned && h.holdName(name) {
			return name, nil
		}
		if owned && name == asked {
			return name, h.nameFault(name, store.ErrNameTaken)
		}
		if !vary {
			return name, engine.Refuse("lobby.refusal.name-in-use", engine.Text("name", name.Shown))
		}
	}
}

func (h *Hub) holdName(name names.Name) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	_, held := h.names[name.Folded]
	if !held {
		h.names[name.Folded] = nil
	}
	return !held
}

func (h *Hub) releaseName(name names.Name) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.names[name.Folded] == nil {
		delete(h.names, name.Folded)
	}
}

// become makes the client an account's player, ends that player's older session, and returns it to its room.
func (c *Client) become(a account) {
	h := c.hub
	c.signOut()
	c.adoptPreferences(a.Player)
	h.store.Seen(a.ID)
	h.mu.Lock()
	p := h.track(a.Player)
	if old := p.client; old != nil {
		old.player = nil
		delete(h.hall.clients, old)
		old.end(engine.M("lobby.bye.taken-over"))
	}
	p.client, p.code, c.player, c.needName = c, a.code, p, nil
	c.tellWho()
	r := p.room
	if c.box.follow(r); r == nil {
		h.enterHall(c)
	} else {
		delete(h.hall.clients, c)
	}
	h.mu.Unlock()
	if c.wanted != "" {
		c.notify(engine.M("lobby.notice.name-varied", engine.Text("name", a.Name)))
	}
	if r != nil {
		c.rejoin(r)
	}
}

// track returns the hub's player for a stored one, making it if need be. It needs hub.mu.
func (h *Hub) track(stored store.Player) *player {
	if p := h.players[stored.ID]; p != nil {
		return p
	}
	p := &player{id: stored.ID, guest: stored.Guest, name: names.Name{Shown: stored.Name, Folded: fold(stored.Name)}}
	// A guest's name is not kept for them while they are gone.
	for asked, number := p.name, 2; p.guest && h.names[p.name.Folded] != nil; number++ {
		p.name = asked.Numbered(number)
	}
	h.players[p.id], h.names[p.name.Folded] = p, p
	return p
}

// forget drops a player who is neither connected nor in a room. It needs hub.mu.
func (h *Hub) forget(p *player) {
	if p.client != nil || p.room != nil {
		return
	}
	delete(h.players, p.id)
	if h.names[p.name.Folded] == p {
		delete(h.names, p.name.Folded)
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
	you := &You{
		Key: c.id.Key, Admin: c.hub.isAdmin(c.id), NeedName: c.needName,
		Settings: c.hub.settingsOf(c.prefs.Load().Options), Invite: c.hub.policy.Load().Invite,
	}
	if p := c.player; p != nil {
		you.Name, you.Code = p.name.Shown, p.code
	}
	c.box.push(you)
}

func (c *Client) name() names.Name {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.player == nil {
		return names.Name{}
	}
	return c.player.name
}
