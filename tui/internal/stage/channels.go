package stage

import (
	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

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
	lobby.ChannelNote:     {"tui.channel.note", "", text.Accent},
}

func public(channel engine.ChannelName) bool {
	return channel == engine.ChannelTable || channel == lobby.ChannelLobby
}

// ChannelStyle returns the style of a channel's lines.
func ChannelStyle(name engine.ChannelName) text.Style { return channelLooks[name].style }

// ChannelName words a channel.
func (s *Stage) ChannelName(name engine.ChannelName) text.Line {
	if look, known := channelLooks[name]; known {
		return s.Say(look.name)
	}
	return text.Plain.Of(string(name))
}

// Readers says whom Enter sends a line to on a channel.
func (s *Stage) Readers(name engine.ChannelName) text.Line {
	if readers := channelLooks[name].readers; readers != "" {
		return s.Say(readers)
	}
	return ""
}
