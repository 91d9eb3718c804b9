package lobby

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
)

const (
	chatKept = 300 // lines that a room shows to somebody who comes back
	// compactAt is how many lines a room's journal may gather before it is written anew.
	compactAt = 20 * chatKept
)

// chatLine is a line in a room's history. Its JSON is part of the storage format.
type chatLine struct {
	Line  *Chat           `json:"line"`
	To    engine.Audience `json:"to"`
	After int             `json:"after,omitempty"` // how many of the game's events came before it
}

func (line *Chat) past() *Chat {
	old := *line
	old.Past = true
	return &old
}

// cleanLine drops what could steer a terminal, hide text or pass for another speaker's line.
func cleanLine(text string) (string, error) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == utf8.RuneError, unicode.Is(unicode.Cc, r), unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text))
	if utf8.RuneCountInString(text) > MaxLine {
		return "", engine.Refuse("lobby.refusal.too-long", engine.Num("most", MaxLine))
	}
	return text, nil
}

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
	c.lastKey.Store(time.Now().UnixNano())
	p := c.self()
	if p == nil {
		return engine.Refuse("lobby.refusal.name-needed")
	}
	if c.room() != nil {
		return c.inRoom(func(r *room, m *member) error { return r.say(m, p, &Chat{Channel: channel, To: to, Text: text}) })
	}
	if channel != "" && channel != ChannelLobby {
		return errNoRoom
	}
	if err := c.hub.mayTalk(p); err != nil {
		return err
	}
	c.hub.sayInHall(&Chat{Channel: ChannelLobby, From: c.name().Shown, Text: text})
	return nil
}

// mayTalk counts one line against a player's limit.
func (h *Hub) mayTalk(p *player) error {
	h.mu.Lock()
	muted := time.Until(h.mutes[p.id])
	h.mu.Unlock()
	if muted > 0 {
		return engine.Refuse("lobby.refusal.muted", engine.Num("minutes", int(muted.Minutes())+1))
	}
	if limits := h.limits(); !p.chat.allow(limits.ChatBurst, limits.ChatPerMinute) {
		return engine.Refuse("lobby.refusal.chat-rate")
	}
	h.chatLines.Add(1)
	return nil
}

func (r *room) say(m *member, p *player, line *Chat) error {
	line.From = m.Name
	to, err := r.route(m, line)
	if err == nil {
		err = r.checkBacklog()
	}
	if err == nil {
		err = r.hub.mayTalk(p)
	}
	if err != nil {
		return err
	}
	kept := &chatLine{Line: line, To: to}
	if r.Match != nil {
		kept.After = len(r.Match.events)
	}
	r.keepChat(kept)
	if r.write(record{Chat: kept}); r.outbox.chatStored > compactAt {
		r.rewrite()
	}
	for _, reader := range r.Members {
		if reader.client != nil && to.Has(r.viewer(reader)) && !reader.client.ignores(line) {
			r.send(reader, line)
		}
	}
	return nil
}

func (r *room) keepChat(line *chatLine) {
	r.chat = append(r.chat[max(0, len(r.chat)-chatKept+1):], line)
}

// keepPublicChat drops what only some could read, because the next game seats people anew.
func (r *room) keepPublicChat() {
	var public []*chatLine
	for _, old := range r.chat {
		if old.To == engine.Everyone {
			line := *old.Line
			line.Seat = engine.NoSeat
			public = append(public, &chatLine{Line: &line, To: engine.Everyone})
		}
	}
	r.chat = public
}

// route finds who reads a line, and fills in its channel and seats.
func (r *room) route(m *member, line *Chat) (engine.Audience, error) {
	if !r.live() || m.seat == engine.NoSeat {
		only := r.channelsOf(m)[0].Name
		if line.Channel != "" && line.Channel != only {
			return 0, r.noSuchChannel(m, line.Channel)
		}
		line.Channel, line.Judge = only, r.live() && m.ID == r.Match.Judge
		if only == ChannelWatchers {
			return 1 << engine.Spectator, nil
		}
		return engine.Everyone, nil
	}
	if line.Channel == "" {
		if line.Channel = engine.ChannelTable; r.channelsOf(m)[0].Name == engine.ChannelDead {
			line.Channel = engine.ChannelDead
		}
	}
	line.Seat = m.seat
	channel, found := r.Match.channel(m.seat, line.Channel)
	switch {
	case !found:
		return 0, r.noSuchChannel(m, line.Channel)
	case line.Channel == engine.ChannelTable && r.Match.Paused && r.Match.game.Active().Has(m.seat):
		return engine.Everyone, nil // in a break, nobody has the floor
	case !channel.Write.Has(m.seat):
		return 0, &engine.Refusal{Why: channel.Why}
	case line.Channel == engine.ChannelWhisper:
		return r.routeWhisper(line)
	}
	return channel.Read | 1<<m.seat, nil
}

func (r *room) routeWhisper(line *Chat) (engine.Audience, error) {
	if line.To == "" {
		return 0, engine.Refuse("lobby.refusal.usage", engine.Text("usage", "whisper WHO TEXT"))
	}
	g := r.Match
	to, err := r.seatNamed(line.To)
	if err != nil {
		return 0, err
	}
	line.To = g.seat(to).Name
	reaches := func(c engine.Channel) bool {
		return c.Name == engine.ChannelWhisper && c.Write.Has(line.Seat) && c.Read.Has(to.Viewer())
	}
	if to == line.Seat || !g.game.Active().Has(to) || !slices.ContainsFunc(g.channelList(), reaches) {
		return 0, engine.Refuse("lobby.refusal.no-whisper", engine.Text("name", line.To))
	}
	return engine.Only(engine.SeatsOf(line.Seat, to) | g.game.Unveiled()), nil
}

func (r *room) noSuchChannel(m *member, name engine.ChannelName) error {
	var own []engine.ChannelName
	for _, channel := range r.channelsOf(m) {
		own = append(own, channel.Name)
	}
	return engine.Refuse("lobby.refusal.no-such-channel", engine.Text("channel", string(name)), engine.Literals("choices", own))
}

func (g *match) channelList() []engine.Channel {
	if g.channels == nil {
		g.channels = g.game.Channels()
	}
	return g.channels
}

// channel finds a seat's channel of a name: one that it can write to, if there is one.
func (g *match) channel(number engine.Seat, name engine.ChannelName) (found engine.Channel, ok bool) {
	for _, c := range g.channelList() {
		if c.Name == name && (c.Members | c.Write).Has(number) && !found.Write.Has(number) {
			found, ok = c, true
		}
	}
	return found, ok
}

// channelsOf lists where a member can talk. The first open one comes first, and whispers never do.
func (r *room) channelsOf(m *member) []Channel {
	g := r.Match
	if !r.live() || m.ID == g.Judge {
		return []Channel{{Name: engine.ChannelTable}}
	}
	if m.seat == engine.NoSeat {
		return []Channel{{Name: ChannelWatchers}}
	}
	var open, inBreak, shut []Channel
	for _, name := range []engine.ChannelName{engine.ChannelTable, engine.ChannelTeam, engine.ChannelDead, engine.ChannelWhisper} {
		switch c, found := g.channel(m.seat, name); {
		case !found:
		case !c.Write.Has(m.seat) && (name != engine.ChannelTable || !g.Paused || !g.game.Active().Has(m.seat)):
			shut = append(shut, Channel{Name: name, Shut: &c.Why})
		case name == engine.ChannelWhisper:
			shut = append(shut, Channel{Name: name})
		case !c.Write.Has(m.seat):
			inBreak = []Channel{{Name: name}} // a pause must not turn a team's next line to the table
		default:
			open = append(open, Channel{Name: name})
		}
	}
	if open = append(open, inBreak...); len(open)+len(shut) == 0 {
		silent := engine.M("lobby.refusal.silent")
		shut = []Channel{{Name: engine.ChannelTable, Shut: &silent}}
	}
	return append(open, shut...)
}

func (c *Client) cmdWhisper(line string) error {
	to, text, _ := strings.Cut(line, " ")
	return c.say(engine.ChannelWhisper, to, text)
}

func sayOn(channel engine.ChannelName) func(*Client, string) error {
	return func(c *Client, text string) error { return c.Say(channel, text) }
}
