package lobby

import (
	"errors"
	"strings"
	"sync"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/mailbox"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/settings"
)

// Identity is what a connection has shown about itself.
type Identity = accounts.Identity

// Client is one session's link to the hub. Its errors are for engine.Reason, and a refused call changes nothing.
type Client struct {
	hub      *Hub
	id       Identity
	box      *mailbox.Box
	commands moderation.Throttle
	since    time.Time
	query    bool // it runs one command, and has no session
	keys     roster.Keyboard
	profile  *settings.Profile

	acting  sync.Mutex // held for each call that may change who or where the client is
	waiting string     // the first command, until there is a name to run it under
	wanted  string     // the folded name that a guest asked for, if another guest had it

	// Guarded by hub.mu.
	player   *player
	needName *engine.Msg
	idle     *time.Timer
}

func (h *Hub) newClient(id Identity) *Client {
	c := &Client{hub: h, id: id, since: time.Now(), box: mailbox.New(), profile: h.settings.NewProfile()}
	c.keys.Press()
	return c
}

// Connect starts a session, taking over from any older one of the same player. The command, if there
// is one, runs as soon as the client has a name. The caller must Close the client.
func (h *Hub) Connect(id Identity, command string) (*Client, error) {
	c := h.newClient(id)
	c.acting.Lock()
	defer c.acting.Unlock()
	if err := c.signIn(command); err != nil {
		h.refused.Add(1)
		return nil, err
	}
	if welcome := h.policy.Load().Welcome; welcome != "" && c.room() == nil {
		for line := range strings.Lines(strings.TrimSpace(welcome)) {
			c.notify(engine.Literal(strings.TrimSpace(line)))
		}
	}
	c.Settle()
	if c.waiting != "" {
		c.runWaiting()
		c.Settle()
	}
	return c, nil
}

// runWaiting runs the first command once it can.
func (c *Client) runWaiting() {
	line := c.waiting
	if line == "" || c.self() == nil && c.hub.commands.needsName(line) {
		return
	}
	c.waiting = ""
	if err := c.run(line); err != nil {
		c.box.Push(&Refused{Msg: engine.Reason(err)})
	}
}

// Ready has a value whenever there are updates to take.
func (c *Client) Ready() <-chan struct{} { return c.box.Ready() }

// Notify takes the place of Ready for a face that would otherwise need a goroutine to watch it. The function is
// called whenever updates begin to wait, and must neither wait nor use the client.
func (c *Client) Notify(wake func()) { c.box.Notify(wake) }

// Work runs a face's job on one of the goroutines that the hub shares out, and waits for it. A face that draws this
// way keeps a small stack, and gives the collector less to do.
func (c *Client) Work(job func()) { c.hub.crew.Do(job) }

// Take returns the updates so far. The slice is good until the next Take.
func (c *Client) Take() []Update { return c.box.Take() }

// Do runs a command, written without its slash. What the command shows is ready to Take when Do returns,
// unless storage is slow.
func (c *Client) Do(command string) error {
	c.acting.Lock()
	defer c.acting.Unlock()
	if c.box.Sealed() {
		return errEnded
	}
	c.keys.Press()
	if limits := c.hub.limits(); !c.commands.Allow(limits.CommandBurst, limits.CommandsPerMinute) {
		return engine.Refuse("lobby.refusal.command-rate")
	}
	if err := c.run(command); err != nil {
		return err
	}
	c.runWaiting()
	c.Settle()
	return nil
}

// Answer answers the client's open prompt.
func (c *Client) Answer(id engine.PromptID, pick []engine.OptionID) error {
	return c.move(engine.Answer(engine.NoSeat, id, pick...))
}

// Back takes one step back in a compound move.
func (c *Client) Back(id engine.PromptID) error { return c.move(engine.Back(engine.NoSeat, id)) }

func (c *Client) move(in engine.Input) error {
	c.keys.Press()
	return c.inRoom(func(t *room.Table, m *roster.Member) error { return t.Move(m, in) })
}

// Close ends the session. The player's place in a room is kept for them.
func (c *Client) Close() {
	c.end(engine.M("lobby.bye.quit"))
	c.acting.Lock()
	defer c.acting.Unlock()
	c.signOut()
	h := c.hub
	h.meter.Forget(c)
	h.mu.Lock()
	defer h.mu.Unlock()
	if c.idle != nil {
		c.idle.Stop()
	}
	delete(h.clients, c)
	h.hall.Leave(hallVisitor{c})
	h.hall.SetOnline(len(h.clients))
}

func (c *Client) end(why engine.Msg) { c.box.Push(&Bye{Why: why}) }

func (c *Client) notify(m engine.Msg) { c.box.Push(&Notice{Msg: m}) }

// self returns the client's player, or nil if it has no name.
func (c *Client) self() *player {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	return c.player
}

func (c *Client) room() *room.Room {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.player == nil {
		return nil
	}
	return c.player.room
}

var (
	errEnded  = room.ErrEnded
	errNoRoom = engine.Refuse("lobby.refusal.no-room")
)

// inRoom runs a task on the goroutine of the client's room, if the client is still that member's.
func (c *Client) inRoom(task func(*room.Table, *roster.Member) error) error {
	r := c.room()
	if r == nil {
		return errNoRoom
	}
	err := r.Do(roomClient{c}, task)
	if errors.Is(err, room.ErrGone) {
		return errNoRoom
	}
	return err
}

// Settle waits until what the client's calls have caused is ready to Take, or a second if storage is slow.
func (c *Client) Settle() {
	if r := c.room(); r != nil {
		r.Settle()
	}
}

// watchIdle ends a session that has had no key press outside a running game. It needs hub.mu.
func (c *Client) watchIdle() {
	wait := c.hub.limits().Idle
	inGame := c.player != nil && c.hub.rooms.Playing(c.player.room)
	switch quiet := time.Since(c.keys.Last()); {
	case wait <= 0:
		wait = time.Hour // the limit may be set by a reload
	case inGame:
	case quiet >= wait:
		c.end(engine.M("lobby.bye.idle", engine.Num("minutes", int(wait.Minutes()))))
		return
	default:
		wait -= quiet
	}
	c.idle = time.AfterFunc(wait, func() {
		c.hub.mu.Lock()
		defer c.hub.mu.Unlock()
		if _, connected := c.hub.clients[c]; connected {
			c.watchIdle()
		}
	})
}
