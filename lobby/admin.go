package lobby

import (
	"cmp"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/admin"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Presence is a connected player, as an admin sees them.
type Presence = admin.Presence

func (c *Client) isAdmin() bool { return c.hub.door.IsAdmin(c.id.Key) }

// notAdmin names the key, because ssh offers an admin's other keys too, and a public server takes the first.
func notAdmin(c *Client) error {
	key := c.id.Key
	if accounts.IsBrowser(key) {
		key = ""
	}
	return engine.Refuse("lobby.refusal.admin-only", engine.Text("key", key))
}

func requestOf(c *Client) admin.Request {
	return admin.Request{Key: c.id.Key, Notify: c.notify, Show: func(page pages.Page) { c.box.Push((*Page)(&page)) }}
}

// atDesk makes a command of an admin's act.
func atDesk(act func(admin.Desk, admin.Request, string) error) handler {
	return stored(func(c *Client, line string) error { return act(c.hub.desk, requestOf(c), line) })
}

// cmdKick is the host's command in their room, and an admin's everywhere else.
func cmdKick(c *Client, name string) error {
	err := c.inRoom(func(t *room.Table, m *roster.Member) error { return room.Kick(t, m, name) })
	if err == nil || !c.isAdmin() {
		return err
	}
	return c.hub.desk.Kick(requestOf(c), name)
}

func cmdDrain(c *Client, word string) error {
	if word != "" && word != "off" {
		return typed.Usage("drain [off]")
	}
	h := c.hub
	games := h.rooms.GamesAwaited()
	h.desk.Done(requestOf(c), "drain", word, engine.M("lobby.admin.draining", engine.Flag("on", word == ""), engine.Num("games", games)))
	h.rooms.Drain(word == "")
	return nil
}

// adminsHub is the hub as an admin's desk sees it.
type adminsHub struct{ h *Hub }

func (s adminsHub) Evict(id store.PlayerID)    { s.h.evict(id) }
func (s adminsHub) Renamed(id store.PlayerID)  { s.h.showName(id) }
func (s adminsHub) Line(command string) string { return s.h.policy.Load().Invite.Line(command) }
func (s adminsHub) Page() string               { return s.h.policy.Load().Invite.Link("") }

func (s adminsHub) TellTable(id store.PlayerID, notice engine.Msg) { s.h.tellTable(id, notice) }

func (s adminsHub) Playing(id store.PlayerID) bool {
	_, r := s.h.whereIs(id)
	return s.h.rooms.Playing(r)
}

func (s adminsHub) Sessions() []admin.Session {
	s.h.mu.Lock()
	defer s.h.mu.Unlock()
	sessions := make([]admin.Session, 0, len(s.h.clients))
	for c := range s.h.clients {
		session := admin.Session{Identity: c.id, Since: c.since, Notify: c.notify, End: c.end}
		if p := c.player; p != nil {
			session.Player, session.Name = p.ID, p.Name().Shown
			if p.room != nil {
				session.Room = p.room.Code
			}
		}
		sessions = append(sessions, session)
	}
	return sessions
}

// OpenRooms reads each room's snapshot, which wakes none of those that wait on disk.
func (s adminsHub) OpenRooms() (rooms []admin.Room) {
	for _, r := range s.h.rooms.All() {
		snapshot, _ := s.h.store.Room(r.ID) // one that cannot be read is still listed, by its code
		saved, _ := room.Decode(snapshot.State)
		listed := admin.Room{Code: r.Code, Name: r.Name, State: string(saved.State()), Rules: saved.Spec.Name, People: []string{}}
		if plan, err := s.h.games.Plan(saved.Spec, len(saved.Members)); err == nil {
			listed.Public = plan.Public
		}
		for _, m := range saved.Members {
			listed.People = append(listed.People, m.Name)
			if c, _ := s.h.whereIs(m.ID); c != nil {
				listed.Present++
			}
		}
		rooms = append(rooms, listed)
	}
	return rooms
}

func (s adminsHub) CloseRoom(word string) bool {
	r := cmp.Or(s.h.rooms.WithCode(word), s.h.rooms.Named(engine.Normalize(word)))
	return r != nil && r.Call(func(t *room.Table) error { t.Close(engine.M("lobby.stopped.closed")); return nil }) == nil
}
