package admin

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/store"
)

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
	// The log holds no code, since a code lets its reader in.
	d.Done(r, "close", "room", engine.M("lobby.admin.closed", engine.Text("code", code)))
	return nil
}

func (d Desk) freeRoom(r Request, word string) error {
	name, err := names.ReadRoom(word)
	if err != nil {
		return err
	}
	open := d.Server.OpenRooms()
	if slices.ContainsFunc(open, func(room Room) bool { return room.Name == name }) {
		return engine.Refuse("lobby.refusal.free-open", engine.Text("name", name))
	}
	if err := d.Library.Store.RemoveDormantRoom(name); errors.Is(err, store.ErrNotFound) {
		if slices.ContainsFunc(open, func(room Room) bool { return room.Code == names.ReadCode(word) }) {
			return engine.Refuse("lobby.refusal.free-code", engine.Text("code", names.ReadCode(word)))
		}
		return engine.Refuse("lobby.refusal.no-such-room", engine.Text("code", word))
	} else if err != nil {
		return err
	}
	d.Done(r, "free", "room", engine.M("lobby.admin.room-freed", engine.Text("name", name)))
	return nil
}
