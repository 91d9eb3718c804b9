package lobby

import (
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
)

// run is the one way in for every command.
func (c *Client) run(given string) error {
	line, err := cleanLine(given)
	if err != nil {
		return err
	}
	name, rest := c.hub.commands.split(line)
	cmd := c.hub.commands.find(name)
	if cmd == nil {
		_ = c.inRoom(func(t *room.Table, _ *roster.Member) error { cmd = c.hub.commands.rareActs(t).find(name); return nil })
	}
	switch {
	case cmd == nil:
		return c.unknownCommand(name)
	case cmd.scope == forAdmin && !c.isAdmin():
		return notAdmin(c)
	case c.self() == nil && c.hub.commands.needsName(name) && !cmd.prints:
		return engine.Refuse("lobby.refusal.name-needed")
	}
	if err := cmd.checkArgs(rest); err != nil {
		return err
	}
	if cmd.run != nil {
		return cmd.run(c, rest)
	}
	if cmd.ofMemory != nil {
		memory, named := memoryOf(c)
		if !named {
			return errNoMemory
		}
		if err := c.inRoom(cmd.permits); err != nil {
			return err
		}
		return cmd.ofMemory(c, memory, rest)
	}
	return c.inRoom(func(t *room.Table, m *roster.Member) error {
		if err := cmd.permits(t, m); err != nil {
			if cmd.rank == room.Director && t.Match.NeedsHost() {
				t.People.AwaitHost(m)
			}
			return err
		}
		if err := t.CheckBacklog(); err != nil && name != "leave" {
			return err
		}
		return cmd.inRoom(t, m, rest)
	})
}

func (c *command) permits(t *room.Table, m *roster.Member) error {
	switch {
	case c.scope == inGame && !t.Match.Running(), c.topic && t.Match == nil:
		return room.ErrNoGame
	case c.scope == betweenGames && t.Match.Running():
		return errGameRunning
	case c.scope == inNamedRoom && t.Room.Name == "":
		return errNoMemory
	}
	return t.Permits(m, c.rank)
}

// checkArgs counts the words against the usage. A game's acts differ by rule set, so they check their own.
func (c *command) checkArgs(line string) error {
	wanted, given, least := strings.Fields(c.args), len(strings.Fields(line)), 0
	for _, arg := range wanted {
		if arg[0] != '[' {
			least++
		}
	}
	if !c.act && (given < least || given > len(wanted) && !strings.Contains(c.args, "…")) {
		return typed.Usage(c.usage())
	}
	return nil
}

// Prints reports whether a command can print its answer and exit, with no session.
func (h *Hub) Prints(command string) bool {
	name, _ := typed.Split(command)
	c := h.commands.find(name)
	return c != nil && c.prints
}

// Query runs a command that Prints. It makes no account, and takes over from no session.
// The first update is You, if the key has a player.
func (h *Hub) Query(id Identity, command string) ([]Update, error) {
	if err := h.Admits(id); err != nil {
		return nil, err
	}
	c := h.newClient(id)
	if name, _ := typed.Split(command); !h.Prints(command) {
		return nil, c.unknownCommand(name)
	}
	c.query = true
	if who, _ := c.subject(); who.ID != 0 {
		c.profile.Adopt(who)
		c.box.Push(&You{Name: who.Name, Key: id.Key, Admin: c.isAdmin(), Settings: c.profile.Settings()})
	}
	err := c.run(command)
	return c.Take(), err
}
