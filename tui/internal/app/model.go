package app

import (
	"time"

	"nightfall/engine"
	"nightfall/internal/budget"
	"nightfall/internal/feed"
	"nightfall/internal/locale"
	"nightfall/internal/typed"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/paint"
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

	state    feed.State // what the hub has said
	estimate *lobby.Estimate
	stage.Stage

	home   *menu
	layers layers
	pickers
	input inputLine
	turn  turn
	// storyAt is when the closing story opens. Until then the table stays, so that the deciding move can be seen.
	storyAt time.Time

	drawn               drawn
	bell, repaint, done bool
}

// device is what is known of the player's end, for the settings that say auto.
type device struct {
	look     paint.Look
	language *words.Language
	encoding string // if it is not UTF-8
	probe    func()
	taps     *taps // nil on a terminal
}

func newModel(config Config) *model {
	m := &model{
		client: &budget.Client{Client: config.Client}, screens: config.Screens, Size: config.Size, home: homeMenu(),
		device: device{look: config.Look, language: config.Locale, encoding: config.Encoding, probe: config.Probe},
	}
	m.input.Input = typed.New(&m.state, func(line typed.Unsent) {
		m.Log.NotSent(line.Text, line.Channel)
		m.drawn.footerGood = false
	})
	if m.Language = config.Locale; config.Encoding != "" {
		m.input.refusal = m.device.wrongEncoding()
	}
	return m
}

func (d device) wrongEncoding() *engine.Msg { return new(locale.Unreadable(d.encoding)) }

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
	m.Language, m.Width, m.Height = m.device.language, m.Size.Width-2, m.Size.Height
	if language, found := words.Find(settings.Language); found {
		m.Language = language
	}
	if m.device.taps != nil {
		m.Language = m.Language.OnPage()
	}
	m.ASCII = settings.ASCII || m.device.look.ASCII
	for _, setting := range settings.Form {
		if setting.Key == "ascii" && setting.Changed() {
			m.ASCII = settings.ASCII
		}
	}
	m.Log.Redraw()
	m.drawn.invalidate()
}

var (
	depths = map[string]paint.Depth{"full": paint.TrueColour, "256": paint.Colours256, "16": paint.Colours16, "none": paint.NoColour}
	themes = map[string]paint.Theme{"dark": paint.Dark, "light": paint.Light}
)

func (m *model) look() paint.Look {
	look, settings := m.device.look, &m.state.You.Settings
	if depth, chosen := depths[settings.Colours]; chosen {
		look.Depth = depth
	}
	if theme, chosen := themes[settings.Theme]; chosen {
		look.Theme = theme
	}
	if m.night() || m.state.Room == nil && m.replaying() == nil && look.Theme != paint.Light && look.Depth >= paint.Colours256 {
		look.Theme = paint.Night
	}
	look.ColourBlind, look.ASCII = settings.ColourBlind, m.ASCII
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
	next := earliest(m.countdown().changesAt, m.cardClosesAt(), m.storyAt)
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
