package admin

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// rekeyLife is longer than a player's own link code lasts, because this one has to reach a friend.
const rekeyLife = 24 * time.Hour

var fingerprint = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// Room is any room, as an admin sees it.
type Room struct {
	Code     string    `json:"code"`  // empty for a dormant room
	Name     string    `json:"name"`  // of a named room
	State    string    `json:"state"` // waiting, playing, over, or dormant for a named room that nobody is in
	Rules    string    `json:"rules"`
	Public   bool      `json:"public"`
	People   []string  `json:"people"`
	Present  int       `json:"present"` // how many of them are connected
	LastUsed time.Time `json:"last_used,omitzero"`
}

// Rooms lists every room: those in use, and then the dormant ones.
func (d Desk) Rooms(r Request, _ string) error {
	dormant, err := d.Library.Store.DormantRooms()
	if err != nil {
		return err
	}
	rooms := append([]Room{}, d.Server.OpenRooms()...)
	slices.SortFunc(rooms, func(a, b Room) int { return cmp.Or(b.Present-a.Present, cmp.Compare(a.Code, b.Code)) })
	var lines []engine.Msg
	open := map[string]bool{}
	for _, room := range rooms {
		open[room.Name] = true
		lines = append(lines, engine.M("lobby.page.open-room", engine.Text("code", room.Code), engine.Text("name", room.Name),
			engine.Nested("rules", d.Library.Games.Title(room.Rules)), engine.Flag("playing", room.State == "playing"), engine.Flag("public", room.Public),
			engine.Num("present", room.Present), engine.Literals("people", room.People)))
	}
	for _, room := range dormant {
		if !open[room.Name] {
			rooms = append(rooms, Room{Name: room.Name, State: "dormant", People: []string{}, LastUsed: room.Saved.UTC()})
			lines = append(lines, engine.M("lobby.page.dormant-room", engine.Text("name", room.Name), engine.Text("date", room.Saved.UTC().Format(time.DateOnly))))
		}
	}
	d.Log.Info("admin", "act", "rooms", "by", r.Key)
	r.Show(pages.List("rooms", engine.M("lobby.title.all-rooms", engine.Num("count", len(rooms))), lines, "lobby.page.no-rooms", rooms))
	return nil
}

// Close empties a room.
func (d Desk) Close(r Request, code string) error {
	if !d.Server.CloseRoom(code) {
		return engine.Refuse("lobby.refusal.no-such-room", engine.Text("code", code))
	}
	d.Done(r, "close", "", engine.M("lobby.admin.closed", engine.Text("code", code)))
	return nil
}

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

func (d Desk) freeRoom(r Request, word string) error {
	name, err := names.ReadRoom(word)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(d.Server.OpenRooms(), func(room Room) bool { return room.Name == name }) {
		return engine.Refuse("lobby.refusal.free-open", engine.Text("name", name))
	}
	if err := d.Library.Store.RemoveDormantRoom(name); errors.Is(err, store.ErrNotFound) {
		return engine.Refuse("lobby.refusal.no-such-room", engine.Text("code", word))
	} else if err != nil {
		return err
	}
	d.Done(r, "free", "room", engine.M("lobby.admin.room-freed", engine.Text("name", name)))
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
		code := d.Accounts.NewLink(who.ID, r.Key, rekeyLife)
		d.Done(r, "rekey", who.Name, engine.M("lobby.admin.rekey-code", engine.Text("name", who.Name), engine.Text("code", code),
			engine.Text("line", d.Server.Line("link "+code)), engine.Num("hours", int(rekeyLife.Hours()))))
		return nil
	case !fingerprint.MatchString(key):
		return engine.Refuse("lobby.refusal.not-a-fingerprint", engine.Text("value", key))
	}
	if err := d.Library.Store.AddKey(who.ID, key); err != nil {
		return err
	}
	d.Done(r, "rekey", who.Name+" "+key, engine.M("lobby.admin.rekeyed", engine.Text("name", who.Name), engine.Text("key", key), engine.Flag("unlisted", !d.Door.Lists(key))))
	return nil
}
