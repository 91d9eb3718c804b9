package lobby

import (
	"cmp"
	"errors"

	"nightfall/engine"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/store"
)

// subject is the player that a question about oneself is about. A query has only its key to go by.
func (c *Client) subject() (store.Player, error) {
	if who := c.speaker(); who.ID != 0 {
		return store.Player{ID: who.ID, Name: who.Name}, nil
	}
	usual, err := c.hub.accounts.Usual(c.id)
	return usual, c.hub.storageFault(err)
}

// playedHere reports whether the client is in the named room in which a game was played.
func playedHere(c *Client, game string) bool {
	memory, named := memoryOf(c)
	if !named {
		return false
	}
	holds, _ := memory.Holds(game) // what cannot be read is not shown
	return holds
}

// cmdReplay reads only finished games, so a running one cannot be read at all. A game that the
// client may not read is refused in the same words as one that does not exist.
func cmdReplay(c *Client, typed string) error {
	h, missing := c.hub, engine.Refuse("lobby.refusal.no-such-game", engine.Text("game", typed))
	game, err := h.store.Game(names.ReadCode(typed))
	if errors.Is(err, store.ErrNotFound) {
		return missing
	} else if err != nil {
		return h.storageFault(err)
	}
	owned, err := h.accounts.Owned(c.id)
	if err != nil {
		return h.storageFault(err)
	}
	reader := []store.PlayerID{c.speaker().ID}
	for _, account := range owned {
		reader = append(reader, account.ID)
	}
	family := h.games.Family(game.Family)
	if family == nil || !game.Public && !match.WasThere(game, reader) && !playedHere(c, game.ID) {
		return missing
	}
	replay := &Replay{Game: game.ID, Rules: game.Rules, Title: h.games.Title(game.Rules), Family: family, Ended: game.Ended.UTC(), Events: game.Events, Result: game.Result}
	for _, s := range game.Seats {
		replay.Seats = append(replay.Seats, SeatInfo{Name: cmp.Or(s.Name, "?"), Bot: s.Bot})
	}
	if replay.Talk, replay.Handovers, err = match.Recall(game, reader); err != nil {
		return h.storageFault(err)
	}
	c.box.Push(replay)
	return nil
}
