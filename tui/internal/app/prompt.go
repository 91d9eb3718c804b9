package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/tui/internal/picker"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// quickly is how soon one thing follows another when they are parts of the same gesture.
const quickly = time.Second

// pickers are the three questions that can be open, in the order in which they get the keys.
type pickers struct {
	dialog  *picker.Picker // the screen's own
	prompt  *picker.Picker // the game's
	actions *picker.Picker // what can be done meanwhile
}

// turn is what the player has done in the game on show.
type turn struct {
	answeredAt, hurriedAt time.Time
	endedAt               stage.Place  // where the log stood when the game ended
	hurried               engine.Seats // whose speech was cut short
	stated                bool         // they have made an act during the open prompt
	watched               bool         // they saw the game while it ran
	newlySeated           bool         // they took a seat after it began
	reading               bool         // the hub has been told that their card is up
}

// followPrompt keeps the picker on the game's open question.
func (m *model) followPrompt() {
	q := m.input.Question()
	if m.prompt == nil && q == nil || m.prompt != nil && m.prompt.Question == q {
		return
	}
	if m.dialog != nil && (typed.Numbers(m.input.Text()) != nil || typed.Yes(m.input.Text())) {
		m.input.Clear() // it was for the dialog
	}
	m.prompt, m.Prompt, m.dialog, m.input.pointing = nil, nil, nil, false
	if q == nil {
		return
	}
	m.prompt = picker.New(q, func(pick []engine.OptionID) bool {
		answer := func() bool { return m.moved(m.client.Answer(q.ID, pick)) }
		return q.Speech && !m.turn.stated && slices.Equal(pick, q.DefaultPick()) && m.offerLastAct(answer) || answer()
	})
	m.prompt.Title = m.Narrator.Reword(q.Text)
	m.prompt.Custom = func(item engine.MenuItem) text.Line { return m.Board.Option(&m.Scene, item) }
	if q.CanGoBack {
		m.prompt.Back = func() { m.moved(m.client.Back(q.ID)) }
	}
	m.Prompt, m.input.refusal, m.input.question, m.turn.stated = q.Prompt, nil, nil, false
	// An idle prompt rings like any other: on a voice call, silence would give a role away.
	m.bell = m.bell || m.state.You.Settings.Bell && !m.state.CanStretch() && m.now.Sub(m.turn.answeredAt) > quickly
}

// moved reports whether a move was taken, and waits for what follows it, so that keys typed ahead meet the next step.
func (m *model) moved(err error) bool {
	if m.refused(err) {
		return false
	}
	m.turn.answeredAt = m.now
	m.client.Settle()
	return true
}

// botSpeaks reports whether the floor is a bot's alone.
func (m *model) botSpeaks() bool {
	clock := m.state.Clock
	if clock == nil || !clock.Talk || clock.Floor.Len() != 1 || m.Seat == engine.NoSeat {
		return false
	}
	speaker := m.Player(clock.Floor.First())
	return speaker.Bot || speaker.Minded
}

func (m *model) onVoiceCall() bool { return m.state.Option("talk") == "voice" }

// shownPicker is the picker in the footer. The game's prompt stays in sight whatever else is open.
func (m *model) shownPicker() *picker.Picker {
	switch _, reading := m.layers.top().(*page); {
	case m.dialog != nil:
		return m.dialog
	case m.prompt != nil:
		return m.prompt
	case m.input.question == nil && !m.ending() && (m.layers.top() == nil || reading):
		return m.actions
	}
	return nil
}

// picker is the picker that gets the keys.
func (m *model) picker() *picker.Picker {
	if m.input.question != nil {
		return nil
	}
	return m.shownPicker()
}

// concealed reports whether a picker is kept off a shared screen.
func (m *model) concealed(p *picker.Picker) bool {
	return m.Hidden && p == m.prompt && m.Board.Private(p.Prompt)
}

// lit returns the options that the draft names, or else the highlighted one.
func (m *model) lit(p *picker.Picker) []int {
	if p == m.picker() && !m.input.pointing {
		if picks := m.read().Picks; picks != nil {
			return picks
		}
	}
	if p.Focus >= 0 {
		return []int{p.Focus}
	}
	return nil
}

// pointed returns the option that was typed last or is highlighted, if any.
func (m *model) pointed(p *picker.Picker) *engine.MenuItem {
	if lit := m.lit(p); lit != nil {
		return &p.Items[lit[len(lit)-1]]
	}
	return nil
}

func (m *model) aimedSeats() (seats engine.Seats) {
	if p := m.picker(); p != nil && !m.concealed(p) {
		for _, i := range slices.Concat(m.lit(p), p.Marked) {
			seats = seats.With(p.Items[i].Seat)
		}
	}
	return seats
}
