package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

// reopenRooms starts each saved room from its snapshot, which is enough to know who belongs where.
func (h *Hub) reopenRooms() ([]*room, error) {
	saved, err := h.store.Rooms()
	if err != nil {
		return nil, err
	}
	rooms := make([]*room, len(saved))
	for i, snapshot := range saved {
		var state roomState
		if err := json.Unmarshal(snapshot.State, &state); err != nil {
			return nil, fmt.Errorf("the saved room %d is damaged: %w", snapshot.ID, err)
		}
		rooms[i] = h.newRoom(snapshot.ID, state)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range rooms {
		r.unloaded, r.playing = true, r.state() == Playing
		if r.playing {
			h.playing++
		}
		for _, m := range r.Members {
			// A crash in the middle of a move can leave a player in two rooms. A running game keeps them.
			if p := h.track(store.Player{ID: m.ID, Name: m.Name, Guest: m.Guest}); p.room == nil || r.playing {
				p.room = r
			}
		}
		h.startRoom(r)
	}
	return rooms, nil
}

// load reads a restored room's records, and replays its game.
func (r *room) load() {
	if !r.unloaded || r.stopping {
		return
	}
	r.unloaded = false
	r.replan()
	g := r.Match
	for _, m := range r.Members {
		if m.awaySince = r.now; g != nil && g.owned().Has(g.seatOf(m.ID)) {
			m.seat = g.seatOf(m.ID)
		}
	}
	err := r.readRecords()
	if g != nil && g.End == nil {
		if err == nil {
			err = r.replay()
		}
		if g.graceUntil = r.now.Add(restoreGrace); err != nil {
			r.hub.log.Warn("a saved game cannot go on, and is closed as interrupted", "rules", g.Spec.Rules, "err", err)
			r.stopGame(engine.M("lobby.stopped.interrupted"))
		}
	}
	if g != nil && r.hub.games.Family(g.Family) == nil {
		r.clearTable(nil)
	}
	for _, m := range slices.Clone(r.Members) {
		if !r.hub.belongs(m.ID, r) {
			r.leave(m)
		}
	}
	r.info, r.startsAt = r.describe(), time.Time{}
}

func (h *Hub) belongs(id store.PlayerID, r *room) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.players[id] != nil && h.players[id].room == r
}

func (r *room) readRecords() error {
	stored, err := r.hub.store.Records(r.id)
	for _, data := range stored {
		var rec record
		if err := json.Unmarshal(data, &rec); err != nil {
			return err
		}
		if rec.Chat != nil {
			r.keepChat(rec.Chat)
			r.outbox.chatStored++
		} else if r.Match != nil {
			r.Match.note(rec)
		}
	}
	return err
}

// replay plays the saved inputs, and checks that they give the saved events. Its errors hold no secret.
func (r *room) replay() error {
	g := r.Match
	sized := g.Spec
	sized.Options = merged(sized.Options, engine.Options{"seats": strconv.Itoa(len(g.Seats))})
	plan, err := r.hub.games.Plan(sized, 0)
	if err != nil {
		return err
	}
	g.plan, g.game = plan, engine.Start(plan.Rules, g.Setup)
	replayed := slices.Clone(g.game.Drain())
	for i, in := range g.inputs {
		if g.game.Apply(in) != nil {
			return fmt.Errorf("input %d is no longer legal", i)
		}
		replayed = append(replayed, g.game.Drain()...)
	}
	same := func(a, b engine.Event) bool { return a.To == b.To && a.Msg.Equal(b.Msg) }
	if !slices.EqualFunc(replayed, g.events, same) || g.game.Result() != nil {
		return errors.New("its inputs now give other events")
	}
	// The game's own events share their cards and labels, so they take far less memory than the decoded ones.
	g.events = replayed
	return nil
}
