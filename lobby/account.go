package lobby

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

const linkLife = 10 * time.Minute

// link lets one more key into an account.
type link struct {
	account string // folded name
	until   time.Time
}

func (c *Client) cmdName(typed string) error {
	if err := c.takeName(typed); err != nil {
		return err
	}
	return c.keepLogin(c.playerID())
}

func (c *Client) takeName(typed string) error {
	name, err := names.Read(typed)
	if err != nil {
		return err
	}
	if err := c.checkNotPlaying("lobby.refusal.name-fixed"); err != nil {
		return err
	}
	owned, err := c.ownAccounts()
	if err != nil {
		return err
	}
	p, same := c.self(), c.name().Folded == name.Folded
	if i := indexOfName(owned, name.Folded); i >= 0 && !same {
		c.become(account{Player: owned[i]})
		return nil
	}
	if p != nil {
		return c.rename(p, name, same)
	}
	made, err := c.createAccount(name)
	if err == nil {
		c.become(made)
	}
	return err
}

// checkNotPlaying refuses while the client's room has a game running.
func (c *Client) checkNotPlaying(refusal engine.ID) error {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.player != nil && c.hub.playing[c.player.room] {
		return engine.Refuse(refusal)
	}
	return nil
}

func (c *Client) rename(p *player, name names.Name, onlyCase bool) error {
	h := c.hub
	if !onlyCase {
		if err := c.spendName(); err != nil {
			return err
		}
		if _, err := h.reserveName(name, false); err != nil {
			return err
		}
	}
	if err := h.store.Rename(p.id, name.Shown, name.Folded); err != nil {
		h.releaseName(name)
		return h.nameFault(name, err)
	}
	h.mu.Lock()
	delete(h.names, p.name.Folded)
	p.name, h.names[name.Folded] = name, p
	c.tellWho()
	h.mu.Unlock()
	_ = c.inRoom(func(t *room.Table, m *roster.Member) error { t.Rename(m, name.Shown); return nil })
	return nil
}

func (c *Client) cmdResume(code string) error {
	guest, err := c.guestByCode(code)
	if err == nil {
		c.wanted = ""
		c.become(guest)
	}
	return err
}

// keyOwner returns the client's player and keys, or refuses a guest.
func (c *Client) keyOwner() (*player, []string, error) {
	p := c.self()
	if p == nil || p.guest {
		return nil, nil, engine.Refuse("lobby.refusal.guest")
	}
	keys, err := c.hub.store.Keys(p.id)
	return p, keys, c.hub.storageFault(err)
}

func (c *Client) cmdKeys(string) error {
	_, keys, err := c.keyOwner()
	if err != nil {
		return err
	}
	var lines []engine.Msg
	for i, key := range keys {
		lines = append(lines, engine.M("lobby.page.key", engine.Num("number", i+1), engine.Text("key", key), engine.Flag("current", key == c.id.Key)))
	}
	c.box.push(&Page{Command: "keys", Title: engine.M("lobby.title.keys"), Data: keys, Sections: []engine.Section{
		{Lines: lines}, {Lines: []engine.Msg{engine.M("lobby.page.keys-help"), engine.M("lobby.page.which-key")}},
	}})
	return nil
}

func (c *Client) cmdLink(code string) error {
	if code != "" {
		return c.redeemLink(code)
	}
	if _, _, err := c.keyOwner(); err != nil {
		return err
	}
	h, name, code := c.hub, c.name(), names.NewSecret()
	h.mu.Lock()
	maps.DeleteFunc(h.links, func(_ string, l link) bool { return l.account == name.Folded || time.Now().After(l.until) })
	h.links[string(names.HashSecret(code))] = link{name.Folded, time.Now().Add(linkLife)}
	h.mu.Unlock()
	invite := h.policy.Load().Invite
	c.notify(engine.M("lobby.notice.link", engine.Text("code", code), engine.Text("line", invite.Line("link "+code)), engine.Num("minutes", int(linkLife.Minutes()))))
	return nil
}

func (c *Client) redeemLink(code string) error {
	h := c.hub
	if c.id.Key == "" {
		return engine.Refuse("lobby.refusal.guest")
	}
	var owner store.Player
	err := c.guess(func() bool {
		h.mu.Lock()
		l := h.links[string(names.HashSecret(code))]
		delete(h.links, string(names.HashSecret(code)))
		h.mu.Unlock()
		var err error
		owner, err = h.store.PlayerNamed(l.account)
		return err == nil && time.Now().Before(l.until)
	}, engine.Refuse("lobby.refusal.no-such-link"))
	if err != nil {
		return err
	}
	if err := h.store.AddKey(owner.ID, c.id.Key); err != nil {
		return h.storageFault(err)
	}
	c.become(account{Player: owner})
	c.notify(engine.M("lobby.notice.linked", engine.Text("name", owner.Name)))
	return c.keepLogin(owner.ID)
}

func (c *Client) cmdUnlink(which string) error {
	p, keys, err := c.keyOwner()
	if err != nil {
		return err
	}
	i := slices.IndexFunc(keys, func(key string) bool { return key == which || strings.TrimPrefix(key, "SHA256:") == which })
	if number, ok := readNumber(which); ok && number >= 1 && number <= len(keys) {
		i = number - 1
	}
	switch {
	case i < 0:
		return engine.Refuse("lobby.refusal.no-such-key")
	case keys[i] == c.id.Key:
		return engine.Refuse("lobby.refusal.key-in-use")
	}
	if err := c.hub.store.RemoveKey(p.id, keys[i]); err != nil {
		return c.hub.storageFault(err)
	}
	c.notify(engine.M("lobby.notice.unlinked", engine.Text("key", keys[i])))
	return nil
}

func (c *Client) cmdErase(typed string) error {
	p, name := c.self(), c.name()
	if p != nil && fold(typed) != name.Folded && c.hub.speller.Spells(typed, "talk", engine.M("lobby.value.talk")) {
		return c.eraseTalk(p)
	}
	if p == nil || fold(typed) != name.Folded {
		return engine.Refuse("lobby.refusal.erase-confirm", engine.Text("name", name.Shown))
	}
	if err := c.checkNotPlaying("lobby.refusal.leave-first"); err != nil {
		return err
	}
	c.hub.eraseFromRooms(p.id)
	if err := c.hub.store.Erase(p.id); err != nil && !errors.Is(err, store.ErrNotFound) {
		return c.hub.storageFault(err)
	}
	evict(p, c.room())
	c.hub.mu.Lock()
	p.code = ""
	c.tellWho()
	c.hub.mu.Unlock()
	c.end(engine.M("lobby.bye.erased"))
	return nil
}

func (c *Client) eraseTalk(p *player) error {
	c.hub.eraseFromRooms(p.id)
	if err := c.hub.store.EraseTalk(p.id); err != nil {
		return c.hub.storageFault(err)
	}
	c.notify(engine.M("lobby.notice.talk-erased"))
	return nil
}
