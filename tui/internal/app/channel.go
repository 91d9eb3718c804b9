package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
)

// draftChannel is where the input line would go.
func (m *model) draftChannel() engine.ChannelName {
	if !m.input.Empty() {
		return m.input.Channel
	}
	if chosen, exists := m.state.Channel(m.input.chosen); exists {
		return chosen.Name
	}
	return m.state.Channels()[0].Name
}

func (m *model) mayWrite() bool { return m.state.MayWrite(m.draftChannel()) }

func (m *model) anotherChannel() bool {
	return slices.ContainsFunc(m.state.Channels(), func(c lobby.Channel) bool { return c.Shut == nil && c.Name != m.draftChannel() })
}

func (m *model) nextChannel() {
	channels := m.state.Channels()
	at := slices.IndexFunc(channels, func(c lobby.Channel) bool { return c.Name == m.draftChannel() })
	m.input.chosen = channels[(at+1)%len(channels)].Name
	m.input.MoveTo(m.input.chosen)
}

// channelHidden reports whether naming the draft's channel would give a secret away on a shared screen.
// At night even having no channel would.
func (m *model) channelHidden() bool {
	return m.Hidden && m.state.Playing() && (m.night() || m.draftChannel() != engine.ChannelTable)
}

func (m *model) say(channel engine.ChannelName, line string) bool {
	if m.Log.Latest(); channel == engine.ChannelWhisper {
		return !m.refused(m.client.Do("whisper " + line))
	}
	return !m.refused(m.client.Say(channel, line))
}
