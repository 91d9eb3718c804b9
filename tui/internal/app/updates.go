package app

import (
	"time"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/internal/typed"
	"nightfall/lobby"
)

// take applies the hub's updates, and goes on with a move that was typed on one line.
func (m *model) take() {
	var notices []engine.Msg // they may say why the room is about to change, so they outlive its log
	changed := false
	for _, update := range m.client.Take() {
		switch u := update.(type) {
		case *lobby.Chat:
			m.Log.Chat(u)
		case *lobby.Notice:
			m.Log.Notice(u.Msg)
			notices = append(notices, u.Msg)
		case *lobby.Probe:
			if m.device.probe != nil {
				m.device.probe()
			}
		default:
			was := m.state
			m.state.Apply(update)
			m.input.Follow(update, m.now)
			m.apply(update, &was, notices)
			m.followPrompt()
			changed = true
		}
	}
	if !changed {
		return
	}
	m.input.Settle()
	m.drawn.invalidate()
	m.tellHub()
	if step, typedAhead := m.input.NextStep(); typedAhead && step.Kind != typed.Answer {
		m.input.refusal = step.Why
	} else if typedAhead && m.prompt.Give(step.IDs) {
		m.take()
	}
}

func (m *model) apply(update lobby.Update, was *feed.State, notices []engine.Msg) {
	switch u := update.(type) {
	case *lobby.You:
		m.restage()
	case *lobby.Hall:
		if was.Room != nil {
			m.reset(notices)
		}
	case *lobby.Room:
		if u.Fresh || was.Room == nil {
			m.reset(notices)
		}
		m.enter(u)
	case *lobby.Event:
		m.witness(u)
	case *lobby.Clock:
		if was.Channels()[0].Name != m.state.Channels()[0].Name {
			m.input.chosen = ""
		}
		m.Floor, m.Waiting = u.Floor, u.Awaited
		m.offerActions()
	case *lobby.Chosen:
		if m.prompt != nil && m.prompt.ID == u.ID {
			m.prompt.Chosen = u.Pick
		}
	case *lobby.Over:
		m.end(u)
	case *lobby.Refused:
		m.refuse(u.Msg)
	case *lobby.Page:
		m.show(u)
	case *lobby.Replay:
		m.open(newReplay(m, u))
	case *lobby.Estimate:
		m.menus.Estimate = u
	case *lobby.Bye:
		m.done = true
	}
}

// reset drops everything that belongs to a room or a game. The draft stays, with its channel.
func (m *model) reset(notices []engine.Msg) {
	m.Clear()
	m.layers.closeAll()
	m.pickers, m.turn, m.storyAt = pickers{}, turn{}, time.Time{}
	m.input.chosen, m.input.question = "", nil
	for _, notice := range notices {
		m.Log.Notice(notice)
	}
}

func (m *model) enter(room *lobby.Room) {
	if m.Board == nil && room.State != lobby.Waiting && room.Family != nil {
		m.Begin(room.Family, room.Viewer, m.screens)
	}
	m.turn.newlySeated = m.turn.newlySeated || room.Seated
	m.turn.watched = m.turn.watched || m.state.Playing()
	if !m.state.Playing() {
		m.Floor, m.Waiting = 0, 0
	}
	m.SetPlayers(room.Seats)
	m.offerActions()
}

func (m *model) witness(event *lobby.Event) {
	if m.Board == nil {
		return
	}
	if event.Seq == 1 && m.state.Playing() {
		m.Log.Divide(engine.M("tui.new-game", engine.Nested("rules", m.state.Room.Plan.Set.Title)))
	}
	wasNight := m.Board.Night()
	m.Witness(event)
	switch dealt, is := engine.DealtIn(event.Msg); {
	case is && m.state.Seated() && dealt.Seat == m.Seat:
		if (!event.Past || m.turn.newlySeated) && !m.Hidden && !m.state.Room.Plan.Set.Lesson {
			m.showCard()
		}
	case wasNight && !m.Board.Night() && !event.Past:
		m.closeCard()
	}
}

// lastLook is how long the table stays after the deciding move.
const lastLook = 4 * time.Second

func (m *model) end(over *lobby.Over) {
	m.turn.endedAt = m.Log.End()
	if !m.turn.watched && m.Seat == engine.NoSeat {
		return
	}
	m.layers.closeAll()
	if m.turn.watched && over.Stopped == nil && m.state.Option("pace") != "instant" {
		m.storyAt = m.now.Add(lastLook)
	} else {
		m.openStory()
	}
}

// tellHub says whether the role card is up, so that a game among bots can wait for its reader.
func (m *model) tellHub() {
	if reading := m.layers.card != nil; reading != m.turn.reading {
		m.turn.reading = reading
		m.client.Reading(reading)
	}
}
