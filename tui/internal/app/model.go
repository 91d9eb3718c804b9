package app

import (
	"time"

	"nightfall/engine"
	"nightfall/internal/budget"
	"nightfall/internal/feed"
	"nightfall/internal/typed"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/header"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/menus"
	"nightfall/tui/internal/paint"
	"nightfall/tui/internal/panel"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// model is what one player sees and has typed. It joins parts that each own their state.
type model struct {
	client  *budget.Client
	screens map[string]board.Screen
	device  device
	Size    Size
	now     time.Time

	state feed.State // what the hub has said
	stage.Stage

	panels panel.Panels
	menus  *menus.Menus
	layers layers
	pickers
	input     inputLine
	completer completer
	turn      turn
	// storyAt is when the closing story opens. Until then the table stays, so that the deciding move can be seen.
	storyAt time.Time

	drawn               drawn
	bell, repaint, done bool
}

func newModel(config Config, taps *menu.Taps) *model {
	m := &model{
		client: &budget.Client{Client: config.Client}, screens: config.Screens, Size: config.Size,
		device: device{guess: config.Look, language: config.Locale, encoding: config.Encoding, probe: config.Probe, taps: taps},
	}
	m.input.state = &m.state
	m.input.Input = typed.New(&m.state, func(line typed.Unsent) {
		m.Log.NotSent(line.Text, line.Channel)
		m.drawn.footerGood = false
	})
	m.completer = completer{input: m.input.Input, client: m.client, scene: &m.Scene, state: &m.state}
	m.panels = panel.Panels{Stage: &m.Stage, State: &m.state, Web: taps != nil}
	m.menus = menus.New(m.panels, m.client, menuActions{m})
	m.drawn.header = header.Header{Stage: &m.Stage, State: &m.state}
	m.Language = config.Locale
	if config.Encoding != "" {
		m.input.refusal = m.device.wrongEncoding()
	}
	return m
}

func (m *model) resize(size Size) {
	m.Size, m.repaint = size, true
	m.restage()
}

// restage makes the scene follow the settings and the window.
func (m *model) restage() {
	if m.state.You == nil {
		return
	}
	settings := &m.state.You.Settings
	m.Language, m.ASCII = m.device.languageFor(settings), m.device.look(settings).ASCII
	m.Width, m.Height = m.Size.Width-2, m.Size.Height
	m.Log.Redraw()
	m.drawn.invalidate()
}

func (m *model) look() paint.Look {
	look := m.device.look(&m.state.You.Settings)
	if m.night() || m.state.Room == nil && m.replaying() == nil && look.Theme != paint.Light && look.Depth >= paint.Colours256 {
		look.Theme = paint.Night
	}
	return look
}

func (m *model) night() bool {
	if r := m.replaying(); r != nil {
		return r.Board.Night()
	}
	return m.state.Playing() && m.Board.Night()
}

// atTable reports whether the game's table is on show: while it runs, and for a moment after.
func (m *model) atTable() bool { return m.state.Playing() || m.ending() }

func (m *model) ending() bool { return !m.storyAt.IsZero() }

// tick does what has come due.
func (m *model) tick() {
	if due(m.cardClosesAt(), m.now) {
		m.closeCard()
	}
	if due(m.storyAt, m.now) {
		m.openStory()
	}
	if r := m.replaying(); r != nil && due(r.stepAt, m.now) {
		r.playOn(m.now)
		m.drawn.invalidate()
	}
	m.tellHub()
}

func due(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }

// nextTick returns the next moment at which the screen changes by itself. An idle session has none.
func (m *model) nextTick() time.Time {
	next := earliest(m.drawn.header.ChangesAt(m.now), m.cardClosesAt(), m.storyAt)
	if r := m.replaying(); r != nil {
		return earliest(next, r.stepAt)
	}
	return next
}

// earliest returns the first of the times that are set.
func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if first.IsZero() || !at.IsZero() && at.Before(first) {
			first = at
		}
	}
	return first
}

// refused shows why a call failed, and reports whether it did.
func (m *model) refused(err error) bool {
	if err != nil {
		m.refuse(engine.Reason(err))
	}
	return err != nil
}

func (m *model) refuse(why engine.Msg) { m.input.refusal = &why }

// wayBack is a guest's line for coming back.
func (m *model) wayBack() []text.Line {
	you := m.state.You
	if you == nil || you.Code == "" {
		return nil
	}
	return []text.Line{m.Say("tui.way-back"), "  " + text.Plain.Of(you.Invite.Line("resume "+you.Code))}
}

// farewell is what stays on the terminal.
func (m *model) farewell(err error) (lines []text.Line) {
	switch {
	case err != nil:
		lines = append(lines, m.Line(engine.Reason(err)))
	case m.state.Bye != nil:
		lines = append(lines, m.Line(m.state.Bye.Why))
	case m.state.Seated():
		lines = append(lines, m.Say("tui.seat-kept"))
	}
	return append(lines, m.wayBack()...)
}
