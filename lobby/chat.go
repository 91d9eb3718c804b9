package lobby

import (
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
)

func cleanLine(text string) (string, error) { return chat.Clean(text, MaxLine) }

// Say sends a line of chat. With no channel it goes to the table, or where a watcher or the dead talk;
// never to a team, so that a line cannot go to the table because dawn came first.
func (c *Client) Say(channel engine.ChannelName, text string) error { return c.say(channel, "", text) }

func (c *Client) say(channel engine.ChannelName, to, typed string) error {
	text, err := cleanLine(typed)
	if err != nil {
		return err
	}
	if text == "" {
		return engine.Refuse("lobby.refusal.empty-line")
	}
	if channel != engine.ChannelWhisper && names.LooksLikeSecret(text) && names.CouldBeSecret(text) {
		return names.ErrSecret
	}
	c.keys.Press()
	c.keys.Type(false) // the line itself wakes the room
	p := c.self()
	if p == nil {
		return engine.Refuse("lobby.refusal.name-needed")
	}
	if c.room() != nil {
		return c.inRoom(func(t *room.Table, m *roster.Member) error {
			return t.Say(m, Chat{Channel: channel, To: to, Text: text})
		})
	}
	if channel != "" && channel != ChannelLobby {
		return errNoRoom
	}
	if err := c.mayTalk(); err != nil {
		return err
	}
	c.hub.hall.Say(c.speaker(), text)
	return nil
}

// mayTalk counts one line against the player's limit.
func (c *Client) mayTalk() error {
	h, p := c.hub, c.self()
	if p == nil {
		return errEnded
	}
	if err := h.mutes.Check(moderation.Speaker{ID: p.ID, Name: p.Name().Shown, Key: c.id.Key}); err != nil {
		return err
	}
	if limits := h.limits(); !p.chat.Allow(limits.ChatBurst, limits.ChatPerMinute) {
		return engine.Refuse("lobby.refusal.chat-rate")
	}
	h.chatLines.Add(1)
	return nil
}

func cmdWhisper(c *Client, line string) error {
	to, text, _ := strings.Cut(line, " ")
	return c.say(engine.ChannelWhisper, to, text)
}

func sayOn(channel engine.ChannelName) handler {
	return func(c *Client, text string) error { return c.Say(channel, text) }
}
