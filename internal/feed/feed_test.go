package feed

import (
	"testing"

	"nightfall/engine"
	"nightfall/lobby"
)

func TestWhatOutlivesEachUpdate(t *testing.T) {
	room := func(state lobby.State, fresh bool) *lobby.Room {
		return &lobby.Room{RoomInfo: &lobby.RoomInfo{State: state}, Fresh: fresh}
	}
	for name, c := range map[string]struct {
		update        lobby.Update
		clock, prompt bool
	}{
		"somebody joins":        {room(lobby.Playing, false), true, true},
		"another prompt closes": {&lobby.Closed{ID: 6}, true, true},
		"the prompt closes":     {&lobby.Closed{ID: 7}, true, false},
		"the game ends":         {room(lobby.Ended, false), false, false},
		"another game begins":   {room(lobby.Playing, true), false, false},
		"the room is left":      {&lobby.Hall{}, false, false},
	} {
		var s State
		team := &lobby.Clock{Channels: []lobby.Channel{{Name: engine.ChannelTeam}}}
		for _, update := range []lobby.Update{room(lobby.Playing, true), team, &lobby.Prompt{Prompt: engine.Prompt{ID: 7}}, c.update} {
			s.Apply(update)
		}
		if s.MayWrite(engine.ChannelTeam) != c.clock || (s.Prompt != nil) != c.prompt {
			t.Errorf("%s: got %+v", name, s)
		}
	}
}
