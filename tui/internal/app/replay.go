package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/lobby"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// replay is the layer that steps through a finished game, or lets it play.
type replay struct {
	*stage.Replay
	stepAt time.Time // of the next step, while it plays by itself
}

func newReplay(m *model, of *lobby.Replay) *replay {
	return &replay{Replay: stage.NewReplay(of, m.screens, &m.Scene)}
}

func (m *model) replaying() *replay {
	r, _ := m.layers.top().(*replay)
	return r
}

func (r *replay) togglePlay(now time.Time) {
	if !r.stepAt.IsZero() {
		r.stepAt = time.Time{}
		return
	}
	if r.At() == r.Length() {
		r.Seek(r.Viewer, 0)
	}
	r.playOn(now)
}

// playOn takes a step, and leaves time to read it.
func (r *replay) playOn(now time.Time) {
	const least, perCell = 500 * time.Millisecond, 20 * time.Millisecond
	r.Forward(stage.ByLine)
	r.stepAt = now.Add(least + time.Duration(r.LastWidth())*perCell)
	if r.At() == r.Length() {
		r.stepAt = time.Time{}
	}
}

func (r *replay) nextViewer() { r.Seek(viewerNumbered((int(r.Seat)+1)%(len(r.Of.Seats)+1)), r.At()) }

// viewerNumbered is the point of view that a number names: 0 sees everything.
func viewerNumbered(number int) engine.Viewer {
	if number == 0 {
		return engine.AllSeeing
	}
	return engine.Seat(number).Viewer()
}

func (r *replay) viewerName(viewer engine.Viewer) text.Line {
	return r.Say("tui.replay.viewer", engine.Who("target", viewer.Seat()))
}

func (r *replay) draw(m *model, rows int) []text.Line {
	r.Match(&m.Scene)
	title := r.Say("tui.replay.title", engine.Text("game", r.Of.Game), engine.Num("step", r.At()), engine.Num("steps", r.Length()),
		engine.Flag("playing", !r.stepAt.IsZero()))
	tray := r.Tray()
	drawn := slices.Concat(
		[]text.Line{text.Rule(title.Tint(text.Strong), m.Size.Width)},
		r.Table(max(rows-2-len(tray)-max(3, rows/4, r.Board.LogRows(&r.Scene)), 1), false), tray,
		[]text.Line{text.Rule(r.viewerName(r.Viewer), m.Size.Width)})
	return append(drawn, r.LogRows(max(rows-len(drawn), 0))...)
}

func (r *replay) press(_ *model, key keys.Code) bool {
	switch r.stepAt = (time.Time{}); key {
	case keys.Left:
		r.Back(stage.ByLine)
	case keys.Right:
		r.Forward(stage.ByLine)
	case keys.Up, keys.PageUp:
		r.Back(stage.ByChapter)
	case keys.Down, keys.PageDown:
		r.Forward(stage.ByChapter)
	case keys.WheelUp:
		r.Log.Scroll(1)
	case keys.WheelDown:
		r.Log.Scroll(-1)
	case keys.Home:
		r.Seek(r.Viewer, 1)
	case keys.End:
		r.Seek(r.Viewer, r.Length())
	}
	return true
}

func (r *replay) confirm(m *model) intent {
	if r.At() == r.Length() {
		return intent{hint: m.Say("tui.replay.end")}
	}
	return m.will(m.Say("tui.enter.step"), func() { r.press(m, keys.Right) })
}

func (r *replay) pick(m *model, number int) (intent, bool) {
	if number > len(r.Of.Seats) {
		return m.readingIntent(typed.Reading{Kind: typed.Refused, Why: new(engine.M("engine.refusal.no-such-seat", engine.Num("seats", len(r.Of.Seats))))}), true
	}
	return m.will(r.viewerName(viewerNumbered(number)), func() { r.Seek(viewerNumbered(number), r.At()) }), true
}

func (*replay) keys() []engine.ID {
	return []engine.ID{"tui.key.step", "tui.key.play", "tui.key.death", "tui.key.viewer", "tui.key.close", "tui.key.chapter"}
}

// nextDeath jumps to the next death of the replay that is open.
func (m *model) nextDeath() {
	if r := m.replaying(); r != nil {
		r.Forward(stage.ByDeath)
	} else {
		m.refuse(engine.M("tui.replay.none"))
	}
}

// lookBack shows what has happened since the player's last turn. In a replay the same key jumps to the next death.
func (m *model) lookBack() {
	const title engine.ID = "tui.since.title"
	switch open, reading := m.layers.top().(*page); {
	case m.replaying() != nil:
		m.nextDeath()
	case reading && open.title.ID == title:
		m.layers.close()
	case !m.state.Seated():
		m.refuse(engine.M("tui.since.none"))
	default:
		m.open(&page{title: title.With(), content: m.SinceTurn})
	}
}
