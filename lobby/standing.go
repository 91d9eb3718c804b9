package lobby

import (
	"nightfall/engine"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/standing"
)

// memoryHandler runs a command on what the client's room remembers. It is not a task of the room, which never waits for the store.
type memoryHandler func(c *Client, memory standing.Memory, line string) error

// memoryOf reports false outside a room with a name.
func memoryOf(c *Client) (standing.Memory, bool) {
	r := c.room()
	if r == nil || r.Name == "" {
		return standing.Memory{}, false
	}
	return standing.Memory{Library: c.hub.library, Room: r.ID, Name: r.Name}, true
}

var errNoMemory = engine.Refuse("lobby.refusal.no-memory")

func cmdWins(c *Client, memory standing.Memory, season string) error {
	return c.show(memory.Wins(season))
}

func cmdGames(c *Client, memory standing.Memory, _ string) error  { return c.show(memory.Games()) }
func cmdSetups(c *Client, memory standing.Memory, _ string) error { return c.show(memory.Setups()) }

func cmdKeep(c *Client, memory standing.Memory, name string) error {
	var spec plans.Spec
	if err := c.inRoom(func(t *room.Table, _ *roster.Member) error { spec = t.Spec; return nil }); err != nil {
		return err
	}
	done, err := memory.Save(name, spec)
	if err == nil {
		c.notify(done)
	}
	return c.hub.storageFault(err)
}

func cmdDrop(c *Client, memory standing.Memory, name string) error {
	done, err := memory.Unsave(name)
	if err == nil {
		c.notify(done)
	}
	return c.hub.storageFault(err)
}

func cmdLoad(c *Client, memory standing.Memory, name string) error {
	spec, err := memory.Load(name)
	if err != nil {
		return c.hub.storageFault(err)
	}
	return c.inRoom(func(t *room.Table, _ *roster.Member) error {
		if t.Match.Running() {
			return errGameRunning
		}
		return t.Choose(spec)
	})
}

func cmdSeason(c *Client, memory standing.Memory, _ string) error {
	season, err := memory.NewSeason()
	if err != nil {
		return c.hub.storageFault(err)
	}
	return c.inRoom(func(t *room.Table, m *roster.Member) error {
		t.Announce(engine.M("lobby.notice.season", m.NameArg(), engine.Num("season", season), engine.Num("earlier", season-1)))
		return nil
	})
}
