package app

import (
	"time"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/paint"
	"nightfall/tui/internal/text"
)

// model is what one player sees and has typed.
type model struct {
	Config
	now time.Time

	// What the hub has said. Hall and room are never both set.
	you      *lobby.You
	hall     *lobby.Hall
	room     *lobby.Room
	clock    *lobby.Clock
	over     *lobby.Over
	estimate *lobby.Estimate
	bye      *lobby.Bye
	stage

	home   *menu
	layers []layer // over the table and the log; the last is on top

	// The three pickers, in the order in which they get the keys.
	dialog  *picker // a question of the screen's own
	prompt  *picker // the game's
	actions *picker // what can be done meanwhile

	input    editor
	question *question
	channel  engine.ChannelName // chosen by the player; empty for the default
	refusal  *engine.Msg        // shown until the next key

	cardUntil  time.Time // when the role card closes by itself
	askedAt    time.Time
	answeredAt time.Time
	lapsed     *picker // the last prompt whose time ran out
	lapsedAt   time.Time
	hurriedAt  time.Time
	hurried    *lobby.Clock // the speech that was cut short
	watched    bool         // the game was seen while it ran
	stated     bool         // the player has made an act during the open prompt

	drawn               drawn
	bell, repaint, done bool
}

func newModel(config Config) *model {
	m := &model{Config: config, home: homeMenu()}
	m.Language = config.Locale
	return m
}

// take applies the hub's updates.
func (m *model) take() {
	var notices []lobby.Update // they may say why the room is about to change, so they outlive its log
	for _, update := range m.Client.Take() {
		switch u := update.(type) {
		case *lobby.Chat:
			m.log.add(u)
		case *lobby.Notice:
			m.log.add(u)
			notices = append(notices, u)
		case *lobby.Probe:
			if m.Probe != nil {
				m.Probe()
			}
		default:
			m.apply(update, notices)
			m.drawn.spoil()
		}
	}
}

func (m *model) apply(update lobby.Update, notices []lobby.Update) {
	switch u := update.(type) {
	case *lobby.You:
		m.you = u
		m.restage()
	case *lobby.Hall:
		if m.room != nil {
			m.reset(notices)
		}
		m.hall, m.room = u, nil
	case *lobby.Room:
		m.enter(u, notices)
	case *lobby.Event:
		m.witness(u)
	case *lobby.Clock:
		if m.clock != nil && firstChannel(m.clock) != firstChannel(u) {
			m.channel = ""
		}
		m.clock, m.Floor = u, u.Floor
		m.offerActions()
	case *lobby.Prompt:
		m.ask(u)
	case *lobby.Chosen:
		if m.prompt != nil && m.prompt.ID == u.ID {
			m.prompt.chosen = u.Pick
		}
	case *lobby.Closed:
		if m.prompt != nil && m.prompt.ID == u.ID {
			if !u.Answered && m.now.Sub(m.askedAt) >= quickly {
				m.lapsed, m.lapsedAt = m.prompt, m.now
			}
			m.closePrompt()
		}
	case *lobby.Over:
		if m.over = u; m.watched || m.Seat != engine.NoSeat {
			m.layers, m.cardUntil = []layer{storyPage()}, time.Time{}
		}
	case *lobby.Refused:
		m.refusal = &u.Msg
	case *lobby.Page:
		m.show(u)
	case *lobby.Replay:
		m.open(newReplay(m, u))
	case *lobby.Estimate:
		m.estimate = u
	case *lobby.Bye:
		m.bye, m.done = u, true
	}
}

// reset drops everything that belongs to a room or a game. The draft stays, with its channel.
func (m *model) reset(notices []lobby.Update) {
	m.strike()
	m.clock, m.over, m.layers, m.channel, m.question = nil, nil, nil, "", nil
	m.dialog, m.prompt, m.actions, m.cardUntil = nil, nil, nil, time.Time{}
	for _, notice := range notices {
		m.log.add(notice)
	}
}

func (m *model) enter(room *lobby.Room, notices []lobby.Update) {
	if room.Fresh || m.room == nil {
		m.reset(notices)
	}
	m.hall, m.room = nil, room
	if m.board == nil && room.State != lobby.Waiting && room.Family != nil {
		m.begin(room.Family, room.Viewer, m.Screens)
	}
	if m.watched = m.watched && !room.Fresh || m.playing(); !m.playing() {
		m.clock, m.Floor = nil, 0
		m.closePrompt()
	}
	m.seat(room.Seats)
	m.offerActions()
}

func (m *model) witness(event *lobby.Event) {
	if m.board == nil {
		return
	}
	wasNight := m.board.Night()
	m.game.Apply(event.Msg)
	m.log.add(event)
	switch {
	case event.Msg.ID.Name() == "role" && m.Seat != engine.NoSeat && event.Msg.Seat("seat") == m.Seat:
		if !event.Past && !m.Hidden && !m.room.Plan.Set.Lesson {
			m.showCard()
		}
	case wasNight && !m.board.Night():
		m.closeCard()
	}
}

// restage makes the scene follow the settings and the window.
func (m *model) restage() {
	if m.you == nil {
		return
	}
	m.Language, m.ASCII, m.Width, m.Height = m.Locale, m.you.Settings.ASCII, m.Size.Width-2, m.Size.Height
	if language, found := words.Find(m.you.Settings.Language); found {
		m.Language = language
	}
	m.log.forget()
	m.drawn.spoil()
}

var (
	depths = map[string]paint.Depth{"full": paint.TrueColour, "256": paint.Colours256, "16": paint.Colours16, "none": paint.NoColour}
	themes = map[string]paint.Theme{"dark": paint.Dark, "light": paint.Light}
)

func (m *model) look() paint.Look {
	look, settings := m.Look, &m.you.Settings
	if depth, chosen := depths[settings.Colours]; chosen {
		look.Depth = depth
	}
	if theme, chosen := themes[settings.Theme]; chosen {
		look.Theme = theme
	}
	if m.night() || m.room == nil && m.replaying() == nil && look.Theme != paint.Light && look.Depth >= paint.Colours256 {
		look.Theme = paint.Night
	}
	look.ColourBlind, look.ASCII = settings.ColourBlind, settings.ASCII
	return look
}

func (m *model) night() bool {
	if r := m.replaying(); r != nil {
		return r.board.Night()
	}
	return m.playing() && m.board.Night()
}

func (m *model) playing() bool {
	return m.room != nil && m.room.State == lobby.Playing && m.board != nil
}

func (m *model) judging() bool { return m.playing() && m.room.Judge == m.you.Name }

// refused shows why a call failed, and reports whether it did.
func (m *model) refused(err error) bool {
	if err != nil {
		m.refuse(engine.Reason(err))
	}
	return err != nil
}

func (m *model) refuse(why engine.Msg) { m.refusal = &why }

// wayBack is a guest's line for coming back.
func (m *model) wayBack() []text.Line {
	if m.you == nil || m.you.Code == "" {
		return nil
	}
	return []text.Line{m.Say("tui.way-back"), "  " + text.Plain.Of(m.you.Invite.Line("resume "+m.you.Code))}
}

// farewell is what stays on the terminal.
func (m *model) farewell(err error) (lines []text.Line) {
	switch {
	case err != nil:
		lines = append(lines, m.Line(engine.Reason(err)))
	case m.bye != nil:
		lines = append(lines, m.Line(m.bye.Why))
	case m.playing() && m.Seat != engine.NoSeat:
		lines = append(lines, m.Say("tui.seat-kept"))
	}
	return append(lines, m.wayBack()...)
}
