package lobby

import (
	"nightfall/engine"
	"nightfall/lobby/store"
)

// stopGame closes a game before its end, whole and unrated. The roles are those that its events dealt.
func (r *room) stopGame(why engine.Msg) {
	g := r.Match
	if g == nil || g.End != nil {
		return
	}
	result := engine.Result{Roles: make([]engine.Role, len(g.Seats)), Sides: make([]engine.Side, len(g.Seats))}
	for _, event := range g.events {
		if i := int(event.Msg.Seat("seat")) - 1; event.Msg.ID.Name() == "role" && i >= 0 && i < len(g.Seats) {
			result.Roles[i], result.Sides[i] = engine.Role(event.Msg.Term("role").Name()), engine.Side(event.Msg.Term("side").Name())
		}
	}
	g.Rated = false
	r.finishGame(ending{Result: result, Stopped: &why})
}

func (r *room) finishGame(end ending) {
	g := r.Match
	if g.game != nil {
		g.game.Close()
	}
	g.game, g.End, g.moved, g.Paused = nil, &end, true, false
	if end.Stopped == nil {
		r.keepScore(end.Result)
	}
	if g.plan == nil || !g.plan.Set.Lesson {
		r.archive()
	}
	for _, s := range g.Seats {
		s.botSeat, s.Minded = botSeat{}, false
	}
	for _, m := range r.Members {
		if m.client != nil {
			m.client.lastKey.Store(r.now.UnixNano()) // time spent in a game is not idle time
		}
	}
	g.inputs = nil
	r.changed()
	r.hub.finished.Add(1)
	r.hub.log.Info("game over", "rules", g.Spec.Rules, "stopped", end.Stopped != nil)
	r.afterRelease(func() { r.hub.setPlaying(r, r.live()) })
}

func (r *room) keepScore(result engine.Result) {
	if r.Scores == nil {
		r.Scores = map[store.PlayerID]score{}
	}
	for number := range r.Match.owned().All() {
		id := r.Match.seat(number).Player
		tally := r.Scores[id]
		if tally.Games++; result.Winners.Has(number) {
			tally.Wins++
		}
		r.Scores[id] = tally
	}
	if r.Memory == nil {
		r.Memory = map[string][]byte{}
	}
	r.Memory[r.Match.Family] = result.Memory
}

func (r *room) archive() {
	g := r.Match
	game := &store.Game{
		ID: g.ID, Rules: g.Spec.Rules, Family: g.Family, Ended: r.now, Public: g.Public, Rated: g.Rated, Stopped: g.End.Stopped != nil,
		Result: g.End.Result, Setup: g.Setup, Inputs: g.inputs, Events: g.events,
	}
	for _, s := range g.Seats {
		game.Seats = append(game.Seats, store.Seat{Name: s.Name, Player: s.Player, Bot: s.Player == 0})
	}
	for _, id := range g.Witnesses {
		if g.seatOf(id) == engine.NoSeat {
			game.Witnesses = append(game.Witnesses, id)
		}
	}
	r.outbox.finished = append(r.outbox.finished, game)
}
