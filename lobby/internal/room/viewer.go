package room

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/story"
	"nightfall/lobby/internal/updates"
)

// scene is a room at one moment.
type scene struct {
	info   *updates.RoomInfo
	game   *match.Match // nil if none is on show
	events int          // how many the game had
}

// viewOf returns a member's point of view as the game stands.
func viewOf(g *match.Match, m *roster.Member) engine.Viewer {
	if g == nil {
		return engine.Spectator
	}
	return g.Lineup.Viewer(m.ID)
}

// viewOf returns the point of view that a member had then, and still has.
func (s scene) viewOf(m *roster.Member) engine.Viewer {
	view := viewOf(s.game, m)
	had := func(then updates.Member) bool { return then.Name == m.Name && then.Seat.Viewer() == view }
	if view == engine.AllSeeing || slices.ContainsFunc(s.info.Members, had) {
		return view
	}
	return engine.Spectator
}

// roomFor returns the room as one member sees it.
func (s scene) roomFor(m *roster.Member, view engine.Viewer) *updates.Room {
	update := &updates.Room{RoomInfo: s.info, Viewer: view, IsHost: m.Name == s.info.Host}
	if s.game != nil {
		if view != engine.Spectator {
			update.Seat = s.game.Lineup.SeatOf(m.ID)
		}
		return update
	}
	place := 0
	for _, other := range s.info.Members {
		if other.Sitting && !other.Away {
			place++
			if other.Name == m.Name && place <= s.info.Plan.Capacity() {
				update.Seat = engine.Seat(place)
			}
		}
	}
	return update
}

// viewer is a member's client, and how much of the room it has been sent.
type viewer struct {
	member    *roster.Member
	client    Client
	gone      bool
	delivered bool           // it has had a first screen
	clock     *updates.Clock // the last to leave the outbox
	sent
}

// sent starts anew with each game and each point of view.
type sent struct {
	begun  bool
	game   *match.Match
	view   engine.Viewer
	seen   *story.Reader
	seq    int
	prompt engine.PromptID
	chosen *updates.Chosen
	over   bool
}

func (v *viewer) ignores(line *chat.Line) bool {
	return line.Author != v.member.ID && v.client.Ignores(Author{line.Author, line.Message.From, line.Key})
}

// catchUp is the one place where a game reaches people.
func (v *viewer) catchUp(now scene, status *match.Status, newInfo bool, talk *chat.Log, send func(updates.Update)) {
	if view := viewOf(now.game, v.member); !v.begun || v.game != now.game || v.view != view {
		v.begin(now, view, talk, send)
		if now.game.Running() {
			status = new(now.game.Status())
		}
	} else {
		v.sendEvents(now.events, false, send)
		if newInfo {
			send(now.roomFor(v.member, view))
		}
	}
	if now.game != nil {
		v.sendTurn(status, send)
	}
}

// begin sends the room, and the events and the talk so far.
func (v *viewer) begin(now scene, view engine.Viewer, talk *chat.Log, send func(updates.Update)) {
	// To somebody who was here when the game began, its first events are not in the past.
	past := !v.begun || v.game == now.game
	update := now.roomFor(v.member, view)
	update.Fresh, update.Seated = true, v.begun && past && now.game.Running() && update.Seat != engine.NoSeat
	send(update)
	v.sent = sent{begun: true, game: now.game, view: view}
	if now.game != nil {
		v.seen = now.game.Seen(view)
	}
	for _, line := range talk.History(v.member.ID, view) {
		if line.After <= now.events && !v.ignores(line) {
			v.sendEvents(line.After, past, send)
			send(line.Past())
		}
	}
	v.sendEvents(now.events, past, send)
}

func (v *viewer) sendEvents(upTo int, past bool, send func(updates.Update)) {
	if v.seen == nil {
		return
	}
	for event, ok := v.seen.Next(upTo); ok; event, ok = v.seen.Next(upTo) {
		v.seq++
		send(&updates.Event{Seq: v.seq, Msg: event, Past: past, Names: v.game.Lineup.NamesAt(v.seen.Place())})
	}
}

// sendTurn sends the status if there is one and the member's prompt, or the end of the game.
func (v *viewer) sendTurn(status *match.Status, send func(updates.Update)) {
	g, m := v.game, v.member
	seat := g.Lineup.SeatOf(m.ID)
	prompt, chosen := g.Prompt(seat)
	if v.prompt != 0 && v.prompt != prompt.ID {
		send(&updates.Closed{ID: v.prompt, Answered: g.Answered(seat, v.prompt) || v.chosen != nil && v.chosen.ID == v.prompt})
	}
	if status != nil {
		wait := status.Wait
		clock := &updates.Clock{
			Status: wait.Status, Floor: wait.Floor, Talk: wait.Talk, Awaited: status.Awaited, Typing: status.Typing,
			CanSkip: status.CanSkip && g.MaySkip(m), Channels: g.Table().ChannelsOf(speaker(g, m)),
		}
		if seat != engine.NoSeat {
			clock.Reader = g.Reader()
		}
		if m.ID == g.Judge {
			clock.InPlay = status.Active
		}
		send(clock)
	}
	if prompt.ID != 0 && prompt.ID != v.prompt {
		send(&updates.Prompt{Prompt: prompt})
	}
	v.prompt = prompt.ID
	if chosen != nil && chosen != v.chosen {
		v.chosen = chosen
		send(chosen)
	}
	if g.End != nil && !v.over {
		v.over = true
		send(&updates.Over{Game: g.ID, Result: g.End.Result, Stopped: g.End.Stopped})
	}
}
