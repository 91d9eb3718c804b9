package lobby

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

const defaultMute = time.Hour

// Presence is a connected player, as an admin sees them.
type Presence struct {
	Name    string    `json:"name"`
	Key     string    `json:"key"`
	Address string    `json:"address"`
	Room    string    `json:"room"`
	Since   time.Time `json:"since"`
}

// audit logs an admin's act, and confirms it to them.
func (c *Client) audit(act, target string, done engine.Msg) {
	c.hub.log.Info("admin", "act", act, "target", target, "by", c.id.Key)
	c.notify(done)
}

func (c *Client) cmdWho(string) error {
	h, people := c.hub, []Presence{}
	h.mu.Lock()
	for other := range h.clients {
		presence := Presence{Key: other.id.Key, Address: other.id.Address.String(), Since: other.since.UTC()}
		if p := other.player; p != nil {
			if presence.Name = p.name.Shown; p.room != nil {
				presence.Room = p.room.Code
			}
		}
		people = append(people, presence)
	}
	h.mu.Unlock()
	slices.SortFunc(people, func(a, b Presence) int { return cmp.Or(cmp.Compare(a.Room, b.Room), cmp.Compare(a.Name, b.Name)) })
	var lines []engine.Msg
	for _, p := range people {
		lines = append(lines, engine.M("lobby.page.presence", engine.Text("name", p.Name), engine.Text("address", p.Address), engine.Text("key", p.Key), engine.Text("room", p.Room)))
	}
	h.log.Info("admin", "act", "who", "by", c.id.Key)
	return c.show(pages.List("who", engine.M("lobby.title.who", engine.Num("count", len(people))), lines, "lobby.page.nobody", people), nil)
}

// online finds a player who is connected or has a place in a room, with their client and room, which may be nil.
func (h *Hub) online(name string) (*player, *Client, *room.Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := h.names[fold(name)]
	if p == nil {
		return nil, nil, nil, engine.Refuse("lobby.refusal.not-here", engine.Text("name", name))
	}
	return p, p.client, p.room, nil
}

// idOfName finds a player who is here now or owns the name. It returns 0 if there is none.
func (h *Hub) idOfName(name string) store.PlayerID {
	if p, _, _, _ := h.online(name); p != nil {
		return p.id
	}
	stored, _ := h.store.PlayerNamed(fold(name))
	return stored.ID
}

// cmdKick is the host's command in their room, and an admin's everywhere else.
func (c *Client) cmdKick(name string) error {
	err := c.inRoom(func(t *room.Table, m *roster.Member) error { return room.Kick(t, m, name) })
	if err == nil || !c.hub.isAdmin(c.id) {
		return err
	}
	p, client, r, err := c.hub.online(name)
	if err != nil {
		return err
	}
	if client != nil {
		client.end(engine.M("lobby.bye.kicked"))
	}
	evict(p, r)
	c.audit("kick", name, engine.M("lobby.admin.kicked", engine.Text("name", name)))
	return nil
}

func evict(p *player, r *room.Room) {
	if r != nil {
		r.Evict(p.id)
	}
}

func (c *Client) cmdMute(line string) error {
	name, word, _ := strings.Cut(line, " ")
	length, err := typed.Duration(word)
	if err != nil {
		return err
	}
	return c.setMute("mute", name, cmp.Or(length, defaultMute))
}

func (c *Client) cmdUnmute(name string) error { return c.setMute("unmute", name, 0) }

func (c *Client) setMute(act, name string, length time.Duration) error {
	h := c.hub
	id := h.idOfName(name)
	if id == 0 {
		return engine.Refuse("lobby.refusal.no-such-player", engine.Text("name", name))
	}
	h.mu.Lock()
	if h.mutes[id] = time.Now().Add(length); length == 0 {
		delete(h.mutes, id)
	}
	h.mu.Unlock()
	c.audit(act, name, engine.M("lobby.admin.muted", engine.Text("name", name), engine.Num("minutes", int((length+time.Minute-1).Minutes()))))
	return nil
}

func (c *Client) cmdAnnounce(text string) error {
	h, notice := c.hub, &Notice{Msg: engine.M("lobby.notice.announcement", engine.Text("line", text))}
	h.mu.Lock()
	for other := range h.clients {
		other.box.push(notice)
	}
	count := len(h.clients)
	h.mu.Unlock()
	c.audit("announce", "", engine.M("lobby.admin.announced", engine.Num("count", count)))
	return nil
}

func (c *Client) cmdClose(code string) error {
	h := c.hub
	h.mu.Lock()
	r := cmp.Or(h.rooms[names.ReadCode(code)], h.named[engine.Normalize(code)])
	h.mu.Unlock()
	err := room.ErrGone
	if r != nil {
		err = r.Call(func(t *room.Table) error { t.Close(engine.M("lobby.stopped.closed")); return nil })
	}
	if errors.Is(err, room.ErrGone) {
		return engine.Refuse("lobby.refusal.no-such-room", engine.Text("code", code))
	}
	c.audit("close", "", engine.M("lobby.admin.closed", engine.Text("code", code)))
	return err
}

func (c *Client) cmdDrain(word string) error {
	if word != "" && word != "off" {
		return engine.Refuse("lobby.refusal.usage", engine.Text("usage", "drain [off]"))
	}
	h := c.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	h.draining, h.drained = word == "", false
	c.audit("drain", word, engine.M("lobby.admin.draining", engine.Flag("on", h.draining), engine.Num("games", len(h.playing))))
	h.checkDrained()
	return nil
}

func (h *Hub) checkNotDraining() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.draining {
		return engine.Refuse("lobby.refusal.draining")
	}
	return nil
}

func (h *Hub) setPlaying(r *room.Room, playing bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.playing[r] = true; !playing {
		delete(h.playing, r)
	}
	h.checkDrained()
}

// checkDrained tells the admins, once, that the last game has ended. It needs hub.mu.
func (h *Hub) checkDrained() {
	if !h.draining || len(h.playing) > 0 || h.drained {
		return
	}
	h.drained = true
	h.log.Info("drained: no game is running")
	for c := range h.clients {
		if h.isAdmin(c.id) {
			c.notify(engine.M("lobby.admin.drained"))
		}
	}
}
