package chat

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/internal/updates"
)

// Table is a game as chat sees it. The zero Table is a room between games, where everybody hears everybody.
type Table struct {
	Playing          bool
	Paused           bool
	Channels         []engine.Channel
	Active, Unveiled engine.Seats
}

// Speaker is somebody's part in the game.
type Speaker struct {
	Seat  engine.Seat
	Judge bool
	// Greets is set for a latecomer, who has no seat but may say hello to the table.
	Greets bool
}

// Route finds who reads a message, and fills in its channel and its speaker's part. With no channel it goes to
// the table, or where a watcher or the dead talk; never to a team, so that it cannot go to the table because
// dawn came first. A whisper is for the seat whisperTo.
func (t Table) Route(from Speaker, m *updates.Chat, whisperTo engine.Seat) (engine.Audience, error) {
	if !t.Playing || from.Seat == engine.NoSeat {
		return t.routeUnseated(from, m)
	}
	if m.Channel == "" {
		m.Channel = engine.ChannelTable
		if t.ChannelsOf(from)[0].Name == engine.ChannelDead {
			m.Channel = engine.ChannelDead
		}
	}
	m.Seat = from.Seat
	channel, found := t.channel(from.Seat, m.Channel)
	switch {
	case !found:
		return 0, t.noSuchChannel(from, m.Channel)
	case t.opensInBreak(from.Seat, m.Channel):
		return engine.Everyone, nil
	case !channel.Write.Has(from.Seat):
		return 0, &engine.Refusal{Why: channel.Why}
	case m.Channel == engine.ChannelWhisper:
		return t.routeWhisper(m, whisperTo)
	}
	return channel.Read | 1<<from.Seat, nil
}

func (t Table) routeUnseated(from Speaker, m *updates.Chat) (engine.Audience, error) {
	own := t.ChannelsOf(from)
	if m.Channel == "" {
		m.Channel = own[0].Name
	}
	if !slices.Contains(own, updates.Channel{Name: m.Channel}) {
		return 0, t.noSuchChannel(from, m.Channel)
	}
	m.Judge = t.Playing && from.Judge
	if m.Channel == updates.ChannelWatchers {
		return 1 << engine.Spectator, nil
	}
	return engine.Everyone, nil
}

func (t Table) routeWhisper(m *updates.Chat, to engine.Seat) (engine.Audience, error) {
	if to == engine.NoSeat {
		return 0, typed.Usage("whisper WHO TEXT")
	}
	reaches := func(c engine.Channel) bool {
		return c.Name == engine.ChannelWhisper && c.Write.Has(m.Seat) && c.Read.Has(to.Viewer())
	}
	if to == m.Seat || !t.Active.Has(to) || !slices.ContainsFunc(t.Channels, reaches) {
		return 0, engine.Refuse("lobby.refusal.no-whisper", engine.Text("name", m.To))
	}
	return engine.Only(engine.SeatsOf(m.Seat, to) | t.Unveiled), nil
}

// Hearers returns the seats that would hear a bot's statement. At the table, that is any seat.
func (t Table) Hearers(speaker engine.Seat, said engine.Statement) engine.Seats {
	switch said.Channel {
	case "", engine.ChannelTable:
		return engine.FirstSeats(engine.MaxSeats)
	case engine.ChannelWhisper:
		return engine.SeatsOf(speaker, said.To)
	}
	hearers := engine.SeatsOf(speaker)
	for _, channel := range t.Channels {
		if channel.Name == said.Channel && channel.Write.Has(speaker) {
			hearers |= channel.Write
		}
	}
	return hearers
}

// opensInBreak is true of the table's channel during a pause, when nobody has the floor.
func (t Table) opensInBreak(seat engine.Seat, name engine.ChannelName) bool {
	return t.Paused && name == engine.ChannelTable && t.Active.Has(seat)
}

func (t Table) noSuchChannel(from Speaker, name engine.ChannelName) error {
	var own []engine.ChannelName
	for _, channel := range t.ChannelsOf(from) {
		own = append(own, channel.Name)
	}
	return engine.Refuse("lobby.refusal.no-such-channel", engine.Text("channel", string(name)), engine.Literals("choices", own))
}

// channel finds a seat's channel of a name: one that it can write to, if there is one.
func (t Table) channel(seat engine.Seat, name engine.ChannelName) (found engine.Channel, ok bool) {
	for _, c := range t.Channels {
		if c.Name == name && (c.Members | c.Write).Has(seat) && !found.Write.Has(seat) {
			found, ok = c, true
		}
	}
	return found, ok
}

// ChannelsOf lists where somebody can talk. The first open one comes first, and whispers never do.
func (t Table) ChannelsOf(s Speaker) []updates.Channel {
	switch {
	case !t.Playing, s.Judge:
		return []updates.Channel{{Name: engine.ChannelTable}}
	case s.Seat != engine.NoSeat:
		return t.channelsOfSeat(s.Seat)
	case s.Greets:
		return []updates.Channel{{Name: engine.ChannelTable}, {Name: updates.ChannelWatchers}}
	}
	return []updates.Channel{{Name: updates.ChannelWatchers}}
}

func (t Table) channelsOfSeat(seat engine.Seat) []updates.Channel {
	open, inBreak, shut := make([]updates.Channel, 0, 4), make([]updates.Channel, 0, 1), make([]updates.Channel, 0, 4)
	for _, name := range []engine.ChannelName{engine.ChannelTable, engine.ChannelTeam, engine.ChannelDead, engine.ChannelWhisper} {
		switch c, found := t.channel(seat, name); {
		case !found:
		case !c.Write.Has(seat) && !t.opensInBreak(seat, name):
			shut = append(shut, updates.Channel{Name: name, Shut: new(c.Why)})
		case name == engine.ChannelWhisper:
			shut = append(shut, updates.Channel{Name: name})
		case !c.Write.Has(seat):
			inBreak = append(inBreak[:0], updates.Channel{Name: name}) // a pause must not turn a team's next line to the table
		default:
			open = append(open, updates.Channel{Name: name})
		}
	}
	if len(open)+len(inBreak)+len(shut) == 0 {
		return []updates.Channel{{Name: engine.ChannelTable, Shut: new(engine.M("lobby.refusal.silent"))}}
	}
	return slices.Concat(open, inBreak, shut)
}
