package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
)

// quickly is how soon one thing follows another when they are parts of the same gesture.
const quickly = time.Second

// ask opens the game's prompt. The draft stays as it is.
func (m *model) ask(prompt *lobby.Prompt) {
	if m.board == nil {
		return
	}
	if m.prompt != nil && m.prompt.ID == prompt.ID {
		return // only its deadline is new
	}
	m.prompt = newPicker(&prompt.Prompt, func(pick []engine.OptionID) bool {
		answer := func() bool { return m.moved(m.Client.Answer(prompt.ID, pick)) }
		if m.talking() && !m.stated && slices.Equal(pick, prompt.DefaultPick()) && m.offerLastAct(answer) {
			return true
		}
		return answer()
	})
	if prompt.CanGoBack {
		m.prompt.back = func() { m.moved(m.Client.Back(prompt.ID)) }
	}
	m.Prompt, m.dialog, m.refusal, m.stated, m.askedAt = &prompt.Prompt, nil, nil, false, m.now
	// An idle prompt rings like any other: on a voice call, silence would give a role away.
	m.bell = m.bell || m.you.Settings.Bell && !m.canStretch() && m.now.Sub(m.answeredAt) > quickly
}

// moved reports whether a move was taken, and waits for what follows it, so that keys typed ahead meet the next step.
func (m *model) moved(err error) bool {
	if m.refused(err) {
		return false
	}
	m.answeredAt = m.now
	m.Client.Settle()
	return true
}

func (m *model) closePrompt() {
	if m.prompt != nil {
		m.prompt, m.Prompt, m.dialog = nil, nil, nil
	}
}

// talking reports whether the open prompt is the player's speech or debate.
func (m *model) talking() bool {
	return m.prompt != nil && m.clock != nil && m.clock.Talk && m.prompt.numbered(0) >= 0 && m.prompt.Text.ID.Name() != "continue"
}

func (m *model) canStretch() bool { return m.clock != nil && m.clock.Stretch && m.prompt != nil }

// botSpeaks reports whether the floor is a bot's alone.
func (m *model) botSpeaks() bool {
	if m.clock == nil || !m.clock.Talk || m.clock.Floor.Len() != 1 || m.Seat == engine.NoSeat {
		return false
	}
	speaker := m.Player(m.clock.Floor.First())
	return speaker.Bot || speaker.Minded
}

func (m *model) onVoiceCall() bool {
	return slices.ContainsFunc(m.room.Plan.Settings, func(s engine.Setting) bool { return s.Key == "talk" && s.Value.Word == "voice" })
}

// shownPicker is the picker in the footer. The game's prompt stays in sight whatever else is open.
func (m *model) shownPicker() *picker {
	switch _, reading := m.top().(*page); {
	case m.dialog != nil:
		return m.dialog
	case m.prompt != nil:
		return m.prompt
	case m.question == nil && (m.top() == nil || reading):
		return m.actions
	}
	return nil
}

// picker is the picker that gets the keys.
func (m *model) picker() *picker {
	if m.question != nil {
		return nil
	}
	return m.shownPicker()
}

// veiled reports whether a picker is kept off a shared screen.
func (m *model) veiled(p *picker) bool { return m.Hidden && p == m.prompt && m.board.Private(p.Prompt) }

// lit returns the options that the draft names, or else the highlighted one.
func (m *model) lit(p *picker) []int {
	picks, _ := m.typedPicks(p)
	if picks == nil && p.focus >= 0 {
		return []int{p.focus}
	}
	return picks
}

// pointed returns the option that was typed last or is highlighted, if any.
func (m *model) pointed(p *picker) *engine.MenuItem {
	if lit := m.lit(p); lit != nil {
		return &p.items[lit[len(lit)-1]]
	}
	return nil
}

func (m *model) aimedSeats() (seats engine.Seats) {
	if p := m.picker(); p != nil && !m.veiled(p) {
		for _, i := range slices.Concat(m.lit(p), p.marked) {
			seats = seats.With(p.items[i].Seat)
		}
	}
	return seats
}
