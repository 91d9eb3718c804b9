// Package feed folds a client's updates into where it stands now. Every face keeps one State, and draws or says the rest itself.
package feed

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
)

// State is the latest of each update that still holds. Hall and Room are never both set.
type State struct {
	You    *lobby.You
	Hall   *lobby.Hall
	Room   *lobby.Room
	Clock  *lobby.Clock
	Prompt *lobby.Prompt
	Over   *lobby.Over
	Bye    *lobby.Bye
}

// Apply folds one update in.
func (s *State) Apply(update lobby.Update) {
	switch u := update.(type) {
	case *lobby.You:
		s.You = u
	case *lobby.Hall:
		s.Hall, s.Room, s.Clock, s.Prompt, s.Over = u, nil, nil, nil, nil
	case *lobby.Room:
		s.Hall, s.Room = nil, u
		if u.Fresh {
			s.Over = nil
		}
		if u.Fresh || !s.Playing() {
			s.Clock, s.Prompt = nil, nil
		}
	case *lobby.Clock:
		s.Clock = u
	case *lobby.Prompt:
		s.Prompt = u
	case *lobby.Closed:
		if s.Prompt != nil && s.Prompt.ID == u.ID {
			s.Prompt = nil
		}
	case *lobby.Over:
		s.Over = u
	case *lobby.Bye:
		s.Bye = u
	}
}

// Nameless reports whether the client must give a name before anything else.
func (s *State) Nameless() bool { return s.You != nil && s.You.NeedName != nil }

// Playing reports whether a game is running in the client's room.
func (s *State) Playing() bool { return s.Room != nil && s.Room.State == lobby.Playing }

// Seated reports whether the client has a seat in a running game.
func (s *State) Seated() bool { return s.Playing() && s.Room.Seat != engine.NoSeat }

// Judging reports whether the client is the judge of a running game.
func (s *State) Judging() bool { return s.Playing() && s.Room.Judge == s.You.Name }

// CanStretch reports whether the command "wait" would give the open prompt more time.
func (s *State) CanStretch() bool { return s.Prompt != nil && s.Clock != nil && s.Clock.Stretch }

// Option returns the word that one of the room's or the game's options is set to.
func (s *State) Option(key string) string {
	if s.Room == nil {
		return ""
	}
	for _, settings := range [...][]engine.Setting{s.Room.Plan.Table, s.Room.Plan.Settings} {
		if at := slices.IndexFunc(settings, func(setting engine.Setting) bool { return setting.Key == key }); at >= 0 {
			return settings[at].Value.Word
		}
	}
	return ""
}

var (
	hallChannels = []lobby.Channel{{Name: lobby.ChannelLobby}}
	roomChannels = []lobby.Channel{{Name: engine.ChannelTable}}
)

// Channels lists where the client can talk, the default first.
func (s *State) Channels() []lobby.Channel {
	switch {
	case s.Room == nil:
		return hallChannels
	case s.Clock == nil || len(s.Clock.Channels) == 0:
		return roomChannels
	}
	return s.Clock.Channels
}

// Channel finds one of the client's channels.
func (s *State) Channel(name engine.ChannelName) (lobby.Channel, bool) {
	for _, channel := range s.Channels() {
		if channel.Name == name {
			return channel, true
		}
	}
	return lobby.Channel{}, false
}

// MayWrite reports whether a line to a channel would be taken now.
func (s *State) MayWrite(name engine.ChannelName) bool {
	channel, exists := s.Channel(name)
	return exists && channel.Shut == nil
}
