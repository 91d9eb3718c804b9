package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

var (
	hallChannels = []lobby.Channel{{Name: lobby.ChannelLobby}}
	roomChannels = []lobby.Channel{{Name: engine.ChannelTable}}
)

func firstChannel(clock *lobby.Clock) engine.ChannelName {
	if len(clock.Channels) == 0 {
		return ""
	}
	return clock.Channels[0].Name
}

// channels lists where the player can talk, the default first.
func (m *model) channels() []lobby.Channel {
	switch {
	case m.room == nil:
		return hallChannels
	case m.clock == nil || len(m.clock.Channels) == 0:
		return roomChannels
	}
	return m.clock.Channels
}

func (m *model) channelIndex(name engine.ChannelName) int {
	return slices.IndexFunc(m.channels(), func(c lobby.Channel) bool { return c.Name == name })
}

func (m *model) findChannel(name engine.ChannelName) (lobby.Channel, bool) {
	if i := m.channelIndex(name); i >= 0 {
		return m.channels()[i], true
	}
	return lobby.Channel{}, false
}

// draftChannel is where the input line would go. Half-typed text keeps the channel that it was begun in,
// even one that has closed since: a line for the team must never reach the table because dawn came first.
func (m *model) draftChannel() engine.ChannelName {
	if !m.input.empty() {
		return m.input.channel
	}
	return m.channels()[max(m.channelIndex(m.channel), 0)].Name
}

func (m *model) mayWrite() bool {
	channel, exists := m.findChannel(m.draftChannel())
	return exists && channel.Shut == nil
}

func (m *model) anotherChannel() bool {
	return slices.ContainsFunc(m.channels(), func(c lobby.Channel) bool { return c.Shut == nil && c.Name != m.draftChannel() })
}

func (m *model) nextChannel() {
	channels := m.channels()
	m.channel = channels[(m.channelIndex(m.draftChannel())+1)%len(channels)].Name
	m.input.channel = m.channel
}

var channelLooks = map[engine.ChannelName]struct {
	name, readers engine.ID
	style         text.Style
}{
	engine.ChannelTable:   {"tui.channel.table", "tui.readers.table", text.Name},
	engine.ChannelTeam:    {"tui.channel.team", "tui.readers.team", text.Gold},
	engine.ChannelDead:    {"tui.channel.dead", "tui.readers.dead", text.Dim},
	engine.ChannelWhisper: {"tui.channel.whisper", "tui.readers.whisper", text.Accent},
	lobby.ChannelLobby:    {"tui.channel.lobby", "tui.readers.lobby", text.Name},
	lobby.ChannelWatchers: {"tui.channel.watchers", "tui.readers.watchers", text.Dim},
}

func channelStyle(name engine.ChannelName) text.Style { return channelLooks[name].style }

func (s *stage) channelName(name engine.ChannelName) text.Line {
	if look, known := channelLooks[name]; known {
		return s.Say(look.name)
	}
	return text.Plain.Of(string(name))
}

// sayIntent sends a line to the draft's channel, or says why it cannot go yet.
func (m *model) sayIntent(line string) intent {
	name := m.draftChannel()
	channel, exists := m.findChannel(name)
	it := intent{chat: true, do: func() bool {
		m.log.back = 0
		if name == engine.ChannelWhisper {
			return !m.refused(m.Client.Do("whisper " + line))
		}
		return !m.refused(m.Client.Say(name, line))
	}}
	switch look, known := channelLooks[name]; {
	case !exists:
		it = m.barred(engine.M("tui.channel-gone", engine.Text("channel", m.channelName(name).String())))
	case channel.Shut != nil:
		it = m.barred(*channel.Shut)
	case known:
		it.hint = m.Say(look.readers)
	}
	if m.channelHidden() {
		it.hint = ""
	}
	return it
}

// channelHidden reports whether naming the draft's channel would give a secret away on a shared screen.
// At night even having no channel would.
func (m *model) channelHidden() bool {
	return m.Hidden && m.playing() && (m.night() || m.draftChannel() != engine.ChannelTable)
}
