package admin

import (
	"regexp"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

// rekeyLife is longer than a player's own link code lasts, because this one has to reach a friend.
const rekeyLife = 24 * time.Hour

var fingerprint = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// Free lets anybody take a name. Its holder keeps their account, under that name with a number.
// "room NAME" frees a room's name instead, and that room's memory goes.
func (d Desk) Free(r Request, line string) error {
	if first, name, two := strings.Cut(line, " "); two {
		if engine.Normalize(first) != "room" {
			return typed.Usage("free [room] NAME")
		}
		return d.freeRoom(r, name)
	}
	who, err := d.Accounts.Find(line)
	if err != nil {
		return err
	}
	if d.Server.Playing(who.ID) {
		return engine.Refuse("lobby.refusal.free-playing", engine.Text("name", who.Name))
	}
	now, err := d.Accounts.Free(who)
	if err != nil {
		return err
	}
	d.Server.Renamed(who.ID)
	done := engine.M("lobby.admin.freed", engine.Text("old", who.Name), engine.Text("name", now.Shown))
	if s, connected := d.sessionOf(who.ID); connected {
		s.Notify(engine.M("lobby.notice.name-freed", engine.Text("old", who.Name), engine.Text("name", now.Shown)))
	}
	d.Done(r, "free", who.Name, done)
	return nil
}

// Rekey gives an account one more key: the one whose fingerprint follows the name, or else whichever brings a new link code.
func (d Desk) Rekey(r Request, line string) error {
	name, key, _ := strings.Cut(line, " ")
	key = strings.TrimSpace(key)
	who, err := d.Accounts.Find(name)
	switch {
	case err != nil:
		return err
	case len(who.Keys) == 0:
		return engine.Refuse("lobby.refusal.rekey-guest", engine.Text("name", who.Name))
	case key == "":
		code := d.Accounts.GrantLink(who.ID, r.Key, rekeyLife)
		d.Done(r, "rekey", who.Name, engine.M("lobby.admin.rekey-code", engine.Text("name", who.Name), engine.Text("code", code),
			engine.Text("line", d.Server.Line("link "+code)), engine.Text("page", d.Server.Page()), engine.Num("hours", int(rekeyLife.Hours()))))
		d.Server.TellTable(who.ID, engine.M("lobby.notice.code-granted", engine.Text("name", who.Name)))
		return nil
	case !fingerprint.MatchString(key):
		return engine.Refuse("lobby.refusal.not-a-fingerprint", engine.Text("value", key))
	}
	if err := d.Library.Store.AddKey(who.ID, key); err != nil {
		return err
	}
	d.Done(r, "rekey", who.Name+" "+key, engine.M("lobby.admin.rekeyed", engine.Text("name", who.Name), engine.Text("key", key), engine.Flag("unlisted", !d.Door.Lists(key))))
	d.Server.TellTable(who.ID, KeyAdded(who.Name))
	return nil
}

// KeyAdded says that an admin has let another key into an account, and so into its seat.
func KeyAdded(name string) engine.Msg {
	return engine.M("lobby.notice.key-granted", engine.Text("name", name))
}
