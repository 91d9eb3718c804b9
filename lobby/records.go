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
	reader := []store.PlayerID{c.playerID()}
	for _, account := range owned {
		reader = append(reader, account.ID)
	}
	family := h.games.Family(game.Family)
	if family == nil || !game.Public && !match.WasThere(game, reader) {
		return missing
	}
	replay := &Replay{Game: game.ID, Rules: game.Rules, Family: family, Ended: game.Ended.UTC(), Events: game.Events, Result: game.Result}
	for _, s := range game.Seats {
		replay.Seats = append(replay.Seats, SeatInfo{Name: cmp.Or(s.Name, "?"), Bot: s.Bot})
	}
	if replay.Talk, replay.Handovers, err = match.Recall(game, reader); err != nil {
		return h.storageFault(err)
	}
	c.box.push(replay)
	return nil
}
