// Package admin carries out what a server's admins ask, and logs each act. It reaches sessions and rooms only through
// a Server, sees no game, and leaves it to its caller to check who asks. An error that is no refusal is the store's.
package admin

import (
	"cmp"
	"log/slog"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

const defaultMute = time.Hour

// Session is a connection as it stands now.
type Session struct {
	accounts.Identity
	Player store.PlayerID // 0 until it has a name
	Name   string
	Room   string // the code
	Since  time.Time
	Notify func(engine.Msg)
	End    func(why engine.Msg)
}

// Server is what an admin acts on.
type Server interface {
	Sessions() []Session
	// OpenRooms lists the rooms in which somebody has a place.
	OpenRooms() []Room
	// CloseRoom ends the game of the room with this code or name, and empties it. It reports whether there was one.
	CloseRoom(word string) bool
	// Evict takes a player out of their room, if they are in one.
	Evict(store.PlayerID)
	// Playing reports whether a player's room has a game running.
	Playing(store.PlayerID) bool
	// Renamed shows a player's new name to them and to their room.
	Renamed(store.PlayerID)
	// Line returns what to type at a shell to connect and run a command.
	Line(command string) string
	// Page returns the address for browsers, or "" if there is none.
	Page() string
	// TellTable tells a player, and everybody in their room if they have one.
	TellTable(store.PlayerID, engine.Msg)
}

// Desk has what admins' commands need. Each command takes the request, and the words after its name.
type Desk struct {
	Server   Server
	Accounts *accounts.Registry
	Door     *moderation.Door
	Mutes    *moderation.Mutes
	Library  pages.Library
	Log      *slog.Logger
}

// Request is who asks, and where the answer goes.
type Request struct {
	Key    string
	Notify func(engine.Msg)
	Show   func(pages.Page)
}

// Done logs an act, and confirms it to the admin.
func (d Desk) Done(r Request, act, target string, done engine.Msg) {
	d.Log.Info("admin", "act", act, "target", target, "by", r.Key)
	r.Notify(done)
}

// Presence is a connected player, as an admin sees them.
type Presence struct {
	Name    string    `json:"name"`
	Key     string    `json:"key"`
	Address string    `json:"address"`
	Room    string    `json:"room"`
	Since   time.Time `json:"since"`
}

// Who lists the connections.
func (d Desk) Who(r Request, _ string) error {
	people := []Presence{}
	for _, s := range d.Server.Sessions() {
		people = append(people, Presence{Name: s.Name, Key: s.Key, Address: s.Address.String(), Room: s.Room, Since: s.Since.UTC()})
	}
	slices.SortFunc(people, func(a, b Presence) int { return cmp.Or(cmp.Compare(a.Room, b.Room), cmp.Compare(a.Name, b.Name)) })
	var lines []engine.Msg
	for _, p := range people {
		lines = append(lines, engine.M("lobby.page.presence", engine.Text("name", p.Name), engine.Text("address", p.Address), engine.Text("key", p.Key), engine.Text("room", p.Room)))
	}
	d.Log.Info("admin", "act", "who", "by", r.Key)
	r.Show(pages.List("who", engine.M("lobby.title.who", engine.Num("count", len(people))), lines, "lobby.page.nobody", people))
	return nil
}

func (d Desk) sessionOf(player store.PlayerID) (Session, bool) {
	for _, s := range d.Server.Sessions() {
		if s.Player == player {
			return s, true
		}
	}
	return Session{}, false
}

// Kick disconnects a player, and takes their place in a room from them.
func (d Desk) Kick(r Request, name string) error {
	account := d.Accounts.InUse(name)
	if account == nil {
		return engine.Refuse("lobby.refusal.not-here", engine.Text("name", name))
	}
	if s, connected := d.sessionOf(account.ID); connected {
		s.End(engine.M("lobby.bye.kicked"))
	}
	d.Server.Evict(account.ID)
	d.Done(r, "kick", name, engine.M("lobby.admin.kicked", engine.Text("name", name)))
	return nil
}

// Mute silences a player, for an hour unless the line says how long.
func (d Desk) Mute(r Request, line string) error {
	name, word, _ := strings.Cut(line, " ")
	length, err := typed.Duration(word)
	if err != nil {
		return err
	}
	return d.setMute(r, "mute", name, cmp.Or(length, defaultMute))
}

// Unmute lets a player talk again.
func (d Desk) Unmute(r Request, name string) error { return d.setMute(r, "unmute", name, 0) }

func (d Desk) setMute(r Request, act, name string, length time.Duration) error {
	who, err := d.Accounts.Find(name)
	if err != nil {
		return err
	}
	d.Mutes.Set(who, length)
	d.Done(r, act, name, engine.M("lobby.admin.muted", engine.Text("name", name), engine.Num("minutes", int((length+time.Minute-1).Minutes()))))
	return nil
}

// Drained tells the admins that a drain has no game left to wait for.
func (d Desk) Drained() {
	d.Log.Info("drained: no game is running")
	for _, s := range d.Server.Sessions() {
		if d.Door.IsAdmin(s.Key) {
			s.Notify(engine.M("lobby.admin.drained"))
		}
	}
}

// Announce tells everybody who is connected.
func (d Desk) Announce(r Request, text string) error {
	sessions, notice := d.Server.Sessions(), engine.M("lobby.notice.announcement", engine.Text("line", text))
	for _, s := range sessions {
		s.Notify(notice)
	}
	d.Done(r, "announce", "", engine.M("lobby.admin.announced", engine.Num("count", len(sessions))))
	return nil
}
