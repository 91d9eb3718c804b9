package admin

import (
	"errors"
	"net/netip"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// DropUnwelcome ends the sessions that a ban or the allow list now shuts out.
func (d Desk) DropUnwelcome() {
	for _, s := range d.Server.Sessions() {
		if refusal, shut := errors.AsType[*engine.Refusal](d.Door.Admits(s.Identity)); shut {
			s.End(refusal.Why)
			d.Server.Evict(s.Player)
		}
	}
}

// targets reads a key, an address or a range. A name stands for its keys, or for the address of a guest, who is returned too.
func (d Desk) targets(word string) (_ []string, guest *Session, _ error) {
	if accounts.IsKey(word) {
		return []string{word}, nil, nil
	}
	if address, err := netip.ParseAddr(word); err == nil {
		return []string{moderation.AddressGroup(address).String()}, nil, nil
	}
	if prefix, err := netip.ParsePrefix(word); err == nil {
		return []string{prefix.Masked().String()}, nil, nil
	}
	who, err := d.Accounts.Find(word)
	if _, nobody := errors.AsType[*engine.Refusal](err); len(who.Keys) > 0 || err != nil && !nobody {
		return who.Keys, nil, err
	}
	if s, connected := d.sessionOf(who.ID); connected && who.ID != 0 {
		return []string{moderation.AddressGroup(s.Address).String()}, &s, nil
	}
	return nil, nil, engine.Refuse("lobby.refusal.ban-target", engine.Text("value", word))
}

// checkAlone refuses to ban a guest by name while others are connected from their address.
func (d Desk) checkAlone(guest *Session, address string) error {
	others := 0
	for _, s := range d.Server.Sessions() {
		if s.Player != 0 && s.Player != guest.Player && !d.Door.IsAdmin(s.Key) && moderation.Covers(address, s.Address) {
			others++
		}
	}
	if others > 0 {
		return engine.Refuse("lobby.refusal.ban-shared", engine.Text("name", guest.Name), engine.Num("count", others), engine.Text("address", address))
	}
	return nil
}

// Ban shuts somebody out, for good unless the line says how long. With no line it lists the bans.
func (d Desk) Ban(r Request, line string) error {
	if line == "" {
		return d.listBans(r)
	}
	who, word, _ := strings.Cut(line, " ")
	length, err := typed.Duration(word)
	if err != nil {
		return err
	}
	targets, guest, err := d.targets(who)
	if guest != nil {
		err = d.checkAlone(guest, targets[0])
	}
	if err != nil {
		return err
	}
	var until time.Time
	if length > 0 {
		until = time.Now().Add(length)
	}
	defer d.DropUnwelcome()
	for _, target := range targets {
		ban := store.Ban{Target: target, Until: until}
		if err := d.Door.Ban(ban); err != nil {
			return err
		}
		d.Done(r, "ban", target, banLine(ban))
	}
	return nil
}

func banLine(ban store.Ban) engine.Msg {
	return engine.M("lobby.admin.banned", engine.Text("target", ban.Target), moderation.UntilArg(ban.Until))
}

func (d Desk) listBans(r Request) error {
	bans, err := d.Library.Store.Bans()
	if err != nil {
		return err
	}
	var lines []engine.Msg
	for _, ban := range bans {
		lines = append(lines, banLine(ban))
	}
	r.Show(pages.List("ban", engine.M("lobby.title.bans"), lines, "lobby.page.nobody", nil))
	return nil
}

// Unban lifts the bans of a name, a key or an address.
func (d Desk) Unban(r Request, who string) error {
	targets, _, err := d.targets(who)
	if err != nil {
		return err
	}
	result := engine.Refuse("lobby.refusal.not-banned", engine.Text("value", who))
	for _, target := range targets {
		if lifted, err := d.Door.Unban(target); err != nil {
			return err
		} else if lifted {
			result = nil
			d.Done(r, "unban", target, engine.M("lobby.admin.unbanned", engine.Text("target", target)))
		}
	}
	return result
}
