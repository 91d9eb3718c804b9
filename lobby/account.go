package lobby

import (
	"errors"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// stored makes a command whose errors, unless they are refusals, are the store's.
func stored(run handler) handler {
	return func(c *Client, line string) error { return c.hub.storageFault(run(c, line)) }
}

func cmdName(c *Client, word string) error {
	if tried, err := enterByCode(c, word); tried {
		return err
	}
	if err := takeName(c, word); err != nil {
		return err
	}
	return c.hub.accounts.KeepLogin(c.id, c.speaker().ID)
}

// enterByCode uses a link or rejoin code that was given as a name, alone or at the end of the command that it came in.
// It reports whether the line was meant as a code.
func enterByCode(c *Client, line string) (meant bool, err error) {
	code := line[strings.LastIndexByte(line, ' ')+1:]
	written := names.LooksLikeSecret(code)
	if !written && !names.CouldBeSecret(code) {
		return false, nil
	}
	if own, err := c.hub.accounts.OwnedAs(c.id, line); err != nil || own.ID != 0 {
		return err != nil, err
	}
	if err = redeemLink(c, code); err != nil {
		if rejoin := cmdResume(c, code); rejoin == nil || c.id.Key == "" {
			err = rejoin
		}
	}
	return written || err == nil, err
}

// takeName moves the client to its key's account of that name, or else renames its player, or else makes one.
func takeName(c *Client, word string) error {
	h, p := c.hub, c.self()
	proof, err := h.accounts.OwnedAs(c.id, word)
	if err != nil {
		return err
	}
	read := names.Read
	if proof.ID != 0 {
		read = names.ReadExisting
	}
	name, err := read(word)
	switch {
	case err != nil:
		return err
	case h.rooms.Playing(c.room()):
		return engine.Refuse("lobby.refusal.name-fixed")
	case p != nil && (proof.ID == 0 || proof.ID == p.ID):
		if err = h.accounts.Rename(p.Account, name, c.id.Address); err == nil {
			h.showName(p.ID)
		}
		return err
	case proof.ID == 0:
		if proof, err = h.accounts.Create(c.id, name, h.limits().NamesPerKey); err != nil {
			return err
		}
	}
	c.become(proof)
	return nil
}

func cmdResume(c *Client, code string) error {
	guest, err := c.hub.accounts.Resume(c.id, code)
	if err == nil {
		c.become(guest)
	}
	return err
}

// accountOf returns nil for a client with no name.
func accountOf(c *Client) *accounts.Account {
	if p := c.self(); p != nil {
		return p.Account
	}
	return nil
}

func cmdKeys(c *Client, _ string) error {
	keys, err := c.hub.accounts.Keys(accountOf(c))
	var lines []engine.Msg
	for i, key := range keys {
		lines = append(lines, engine.M("lobby.page.key", engine.Num("number", i+1), engine.Nested("key", accounts.KeyLabel(key)), engine.Flag("current", key == c.id.Key)))
	}
	page := pages.List("keys", engine.M("lobby.title.keys"), lines, "lobby.page.nobody", keys)
	return c.show(page.Note(engine.M("lobby.page.keys-help"), engine.M("lobby.page.which-key")), err)
}

func cmdLink(c *Client, code string) error {
	if code != "" {
		return redeemLink(c, code)
	}
	h, account := c.hub, accountOf(c)
	if account == nil || account.Guest {
		return accounts.ErrGuest
	}
	code, invite := h.accounts.NewLink(account.ID, c.id.Key, accounts.LinkLife), h.policy.Load().Invite
	c.notify(engine.M("lobby.notice.link", engine.Text("code", code), engine.Text("line", invite.Line("link "+code)), engine.Num("minutes", int(accounts.LinkLife.Minutes()))))
	if page := invite.Link(""); page != "" {
		c.notify(engine.M("lobby.notice.link-browser", engine.Text("page", page), engine.Text("code", code)))
	}
	return nil
}

// anyKey trusts every maker of a link code. That is enough for a client that is through the door already.
func anyKey(string) bool { return true }

func redeemLink(c *Client, code string) error {
	proof, err := c.hub.accounts.Link(c.id, code, anyKey)
	if err == nil {
		c.become(proof)
		c.notify(linkedNotice(proof))
	}
	return err
}

func linkedNotice(proof accounts.Proof) engine.Msg {
	return engine.M("lobby.notice.linked", engine.Text("name", proof.Name))
}

func cmdUnlink(c *Client, which string) error {
	key, err := c.hub.accounts.Unlink(accountOf(c), c.id.Key, which)
	if err != nil {
		return err
	}
	c.notify(engine.M("lobby.notice.unlinked", engine.Nested("key", accounts.KeyLabel(key))))
	c.hub.desk.DropUnwelcome() // a browser may have been let in for that key's sake
	return nil
}

func cmdErase(c *Client, word string) error {
	h, who := c.hub, c.speaker()
	account := typed.Fold(word) == typed.Fold(who.Name)
	switch {
	case !account && !h.speller.Spells(word, "talk", engine.M("lobby.value.talk")):
		return engine.Refuse("lobby.refusal.erase-confirm", engine.Text("name", who.Name))
	case account && h.rooms.Playing(c.room()):
		return engine.Refuse("lobby.refusal.leave-first")
	}
	// The rooms come before the store, so that a game which ends in between cannot bring the lines back.
	h.hall.Erase(who)
	for _, r := range h.rooms.All() {
		r.EraseTalk(who.ID)
	}
	if account {
		return eraseAccount(c, who.ID)
	}
	err := h.store.EraseTalk(who.ID)
	if err == nil {
		c.notify(engine.M("lobby.notice.talk-erased"))
	}
	return err
}

func eraseAccount(c *Client, id store.PlayerID) error {
	h := c.hub
	if err := h.store.Erase(id); err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	h.evict(id)
	h.mu.Lock()
	if c.player != nil {
		c.player.code = ""
	}
	c.tellWho()
	h.mu.Unlock()
	c.end(engine.M("lobby.bye.erased"))
	h.desk.DropUnwelcome()
	return nil
}
