package app

import (
	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/tui/internal/text"
)

// preview says how the draft would be heard, before it is sent.
func (m *model) preview() text.Line {
	clock := m.state.Clock
	if clock == nil || clock.Reader == nil || m.Hidden || m.input.Empty() {
		return ""
	}
	draft := m.read()
	if draft.Kind != typed.Talk || draft.Channel == engine.ChannelDead {
		return ""
	}
	reading := clock.Reader.Read(m.Seat, draft.Channel, draft.Text)
	if len(reading.Acts) == 0 {
		return ""
	}
	return m.Say("tui.will-be-heard", engine.List("acts", reading.Worded(m.state.Room.Plan.Rules.Acts()))).Tint(text.Accent)
}
