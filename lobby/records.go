package lobby

import (
	"cmp"
	"errors"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/store"
)

// subject is the player that a question about oneself is about. A query has only its key to go by.
func (c *Client) subject() (store.Player, error) {
	if id := c.playerID(); id != 0 {
		return store.Player{ID: id, Name: c.name().Shown}, nil
	}
	usual, _, err := c.usualAccount()
	return usual, err
}

// cmdReplay reads only finished games, so a running one cannot be read at all. A game that the
// client may not read is refused in the same words as one that does not exist.
func (c *Client) cmdReplay(typed string) error {
	h, missing := c.hub, engine.Refuse("lobby.refusal.no-such-game", engine.Text("game", typed))
	game, err := h.store.Game(names.ReadCode(typed))
	if errors.Is(err, store.ErrNotFound) {
		return missing
	} else if err != nil {
		return h.storageFault(err)
	}
	owned, err := c.ownAccounts()
	if err != nil {
		return err
	}
	wasThere := func(p store.Player) bool {
		return p.ID != 0 && (slices.Contains(game.Witnesses, p.ID) || slices.ContainsFunc(game.Seats, func(s store.Seat) bool { return s.Player == p.ID }))
	}
	family := h.games.Family(game.Family)
	if family == nil || !game.Public && !slices.ContainsFunc(append(owned, store.Player{ID: c.playerID()}), wasThere) {
		return missing
	}
	replay := &Replay{Game: game.ID, Rules: game.Rules, Family: family, Ended: game.Ended.UTC(), Events: game.Events, Result: game.Result}
	for _, s := range game.Seats {
		replay.Seats = append(replay.Seats, SeatInfo{Name: cmp.Or(s.Name, "?"), Bot: s.Bot})
	}
	c.box.push(replay)
	return nil
}
