package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/keys"
	"nightfall/tui/internal/text"
)

// replay steps through a finished game, as the judge saw it or as any seat did.
type replay struct {
	stage
	of *lobby.Replay
	at int // how many of the game's events have happened
}

func newReplay(m *model, of *lobby.Replay) *replay {
	r := &replay{of: of}
	r.seek(m, engine.AllSeeing, 0)
	r.step(m, 1, true)
	return r
}

func (m *model) replaying() *replay {
	r, _ := m.top().(*replay)
	return r
}

// seek folds the game afresh, since a view cannot take an event back.
func (r *replay) seek(m *model, viewer engine.Viewer, at int) {
	r.strike()
	r.Language, r.Width, r.Height, r.ASCII, r.at = m.Language, m.Width, m.Height, m.ASCII, at
	r.begin(r.of.Family, viewer, m.Screens)
	r.seat(r.of.Seats)
	for _, event := range r.of.Events[:at] {
		if event.To.Has(viewer) {
			r.game.Apply(event.Msg)
			r.log.add(&lobby.Event{Msg: event.Msg})
		}
	}
}

// step moves to the next or the last event that the viewer can read, or that opens a chapter.
func (r *replay) step(m *model, by int, chapter bool) {
	at := r.at + by
	for ; at > 0 && at < len(r.of.Events); at += by {
		event := r.of.Events[at-1]
		if event.To.Has(r.Viewer) && r.drawEvent(event.Msg) != nil && (!chapter || r.board.Cue(&r.Scene, event.Msg).Kind == board.Chapter) {
			break
		}
	}
	r.seek(m, r.Viewer, min(max(at, 1), len(r.of.Events)))
}

func (r *replay) nextViewer(m *model) { r.seek(m, r.viewer((int(r.Seat)+1)%(len(r.of.Seats)+1)), r.at) }

// viewer is the point of view that a number names: 0 sees everything.
func (*replay) viewer(number int) engine.Viewer {
	if number == 0 {
		return engine.AllSeeing
	}
	return engine.Seat(number).Viewer()
}

func (r *replay) viewerName(viewer engine.Viewer) text.Line {
	return r.Say("tui.replay.viewer", engine.Who("target", viewer.Seat()))
}

func (r *replay) draw(m *model, rows int) []text.Line {
	if r.Width != m.Width || r.Height != m.Height || r.Language != m.Language || r.ASCII != m.ASCII {
		r.seek(m, r.Viewer, r.at)
	}
	title := r.Say("tui.replay.title", engine.Text("game", r.of.Game), engine.Num("step", r.at), engine.Num("steps", len(r.of.Events)))
	tray := r.tray()
	drawn := slices.Concat(
		[]text.Line{text.Rule(title.Tint(text.Strong), m.Size.Width)},
		r.table(max(rows-2-len(tray)-max(3, rows/4), 1), false), tray,
		[]text.Line{text.Rule(r.viewerName(r.Viewer), m.Size.Width)})
	return append(drawn, r.logRows(max(rows-len(drawn), 0))...)
}

func (r *replay) press(m *model, key keys.Code) bool {
	switch key {
	case keys.Left, keys.Up, keys.PageUp:
		r.step(m, -1, key != keys.Left)
	case keys.Right, keys.Down, keys.PageDown:
		r.step(m, 1, key != keys.Right)
	case keys.Home:
		r.seek(m, r.Viewer, min(1, len(r.of.Events)))
	case keys.End:
		r.seek(m, r.Viewer, len(r.of.Events))
	}
	return true
}

func (r *replay) confirm(m *model) intent {
	if r.at == len(r.of.Events) {
		return intent{hint: m.Say("tui.replay.end")}
	}
	return m.will(m.Say("tui.enter.step"), func() { r.step(m, 1, false) })
}

func (r *replay) pick(m *model, number int) (intent, bool) {
	if number > len(r.of.Seats) {
		return m.barred(engine.M("engine.refusal.no-such-seat", engine.Num("seats", len(r.of.Seats)))), true
	}
	return m.will(r.viewerName(r.viewer(number)), func() { r.seek(m, r.viewer(number), r.at) }), true
}

func (*replay) keys() []engine.ID {
	return []engine.ID{"tui.key.step", "tui.key.viewer", "tui.key.close", "tui.key.chapter"}
}
