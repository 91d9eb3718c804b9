package match

import (
	"cmp"
	"encoding/json"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/lineup"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// seating is what the archive holds of a lineup beside its seats. Its JSON is part of the storage format.
type seating struct {
	Insiders  []store.PlayerID  `json:"insiders,omitempty"`
	Handovers []lineup.Handover `json:"handovers,omitempty"`
}

// formerName is the channel of a stored line that holds only the name under which its author gave up a seat.
// It is kept among their lines so that it is erased with them.
const formerName engine.ChannelName = "former-name"

// Archive returns a match that is over as the store keeps it.
func Archive(g *Match, log *chat.Log) *store.Game {
	all := g.ForStorage()
	game := &store.Game{
		ID: g.ID, Rules: g.Spec.Rules, Family: g.Family, Ended: g.room.Alarm.Now(), Public: g.Public, Rated: g.Counts(),
		Stopped: g.End.Stopped != nil, Result: g.End.Result, Resolved: g.Rules, Setup: g.Setup, Inputs: all.Inputs, Events: all.Events,
	}
	for _, s := range g.Seats {
		game.Seats = append(game.Seats, store.Seat{Name: s.Name, Player: s.Player, Bot: s.Player == 0})
	}
	for _, id := range g.Witnesses {
		if g.Lineup.KeptFor(id) == engine.NoSeat {
			game.Witnesses = append(game.Witnesses, id)
		}
	}
	if g.KeepsTalk {
		game.Talk = log.Talk()
	}
	kept := seating{Insiders: g.Insiders}
	for _, handover := range g.Handovers {
		if handover.Player != 0 {
			body, _ := json.Marshal(updates.Chat{Channel: formerName, From: handover.From}) // plain data
			game.Talk, handover.From = append(game.Talk, store.Line{Author: handover.Player, After: handover.After, Body: body}), ""
		}
		kept.Handovers = append(kept.Handovers, handover)
	}
	game.Handovers, _ = json.Marshal(kept) // plain data
	return game
}

// WasThere reports whether one of these accounts was in the room during a finished game.
func WasThere(game *store.Game, accounts []store.PlayerID) bool {
	isOne := func(id store.PlayerID) bool { return id != 0 && slices.Contains(accounts, id) }
	return slices.ContainsFunc(game.Witnesses, isOne) || slices.ContainsFunc(game.Seats, func(s store.Seat) bool { return isOne(s.Player) })
}

// Recall returns what a finished game holds beside its events, for a reader with these accounts. Those who played or
// judged it get all its talk, those who only watched what they could hear, and anybody else none.
func Recall(game *store.Game, reader []store.PlayerID) (talk []updates.Said, handovers []updates.Handover, err error) {
	var kept seating
	if len(game.Handovers) > 0 {
		if err := json.Unmarshal(game.Handovers, &kept); err != nil {
			return nil, nil, err
		}
	}
	there := WasThere(game, reader)
	played := there && slices.ContainsFunc(kept.Insiders, func(id store.PlayerID) bool { return slices.Contains(reader, id) })
	former := map[store.PlayerID]string{}
	for _, stored := range game.Talk {
		line := updates.Said{Readers: stored.To, After: stored.After}
		switch err := json.Unmarshal(stored.Body, &line.Chat); {
		case err != nil:
			return nil, nil, err
		case line.Channel == formerName:
			former[stored.Author] = line.From
		case played, there && line.Readers.Has(engine.Spectator):
			talk = append(talk, line)
		}
	}
	for _, handover := range kept.Handovers {
		from := cmp.Or(handover.From, former[handover.Player], "?")
		handovers = append(handovers, updates.Handover{Seat: handover.Seat, From: from, After: handover.After})
	}
	return talk, handovers, nil
}
