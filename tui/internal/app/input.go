package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/internal/typed"
	"nightfall/lobby"
	"nightfall/tui/internal/menus"
)

// inputLine is the shared input line, and what only a screen adds to it.
type inputLine struct {
	*typed.Input
	state    *feed.State
	question *menus.Question
	chosen   engine.ChannelName // by the player; empty for the default
	refusal  *engine.Msg        // shown until the next key
	pointing bool               // the highlight has moved since the draft last changed, so Enter is for the highlight
	queryAt  time.Time          // when "?" opened the help, if that was the last key
	movedAt  time.Time          // when the cursor last moved
}

func (in *inputLine) asked() *menus.Question {
	if in.state.Nameless() {
		return menus.AskName
	}
	return in.question
}

// sought is the draft, unless that is a command or an answer to a prompt.
func (in *inputLine) sought() string {
	if _, command := typed.AsCommand(in.Text()); command || typed.Numbers(in.Text()) != nil {
		return ""
	}
	return engine.Normalize(in.Text())
}

// draftChannel is where the input line would go.
func (in *inputLine) draftChannel() engine.ChannelName {
	if !in.Empty() {
		return in.Channel
	}
	if chosen, exists := in.state.Channel(in.chosen); exists {
		return chosen.Name
	}
	return in.state.Channels()[0].Name
}

func (in *inputLine) mayWrite() bool { return in.state.MayWrite(in.draftChannel()) }

func (in *inputLine) anotherChannel() bool {
	return slices.ContainsFunc(in.state.Channels(), func(c lobby.Channel) bool { return c.Shut == nil && c.Name != in.draftChannel() })
}

func (in *inputLine) nextChannel() {
	channels := in.state.Channels()
	at := slices.IndexFunc(channels, func(c lobby.Channel) bool { return c.Name == in.draftChannel() })
	in.chosen = channels[(at+1)%len(channels)].Name
	in.MoveTo(in.chosen)
}

// channelHidden reports whether naming the draft's channel would give a secret away on a shared screen.
// At night even having no channel would.
func (m *model) channelHidden() bool {
	return m.Hidden && m.state.Playing() && (m.night() || m.input.draftChannel() != engine.ChannelTable)
}

func (m *model) say(channel engine.ChannelName, line string) bool {
	m.Log.Latest()
	if channel == engine.ChannelWhisper {
		return !m.refused(m.client.Do("whisper " + line))
	}
	return !m.refused(m.client.Say(channel, line))
}
