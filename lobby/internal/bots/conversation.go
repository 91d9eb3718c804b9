package bots

import (
	"slices"
	"time"

	"nightfall/engine"
)

// conversation is the bots' talk between their prompts. One speaks at a time among those who hear each other,
// so that each has observed what the last one said.
type conversation struct {
	stirred engine.Seats // they have observed talk since they last had the chance to speak
	owing   engine.Seats // a person waits for their answer
	asked   engine.Seats // the worker has them
	last    engine.Seat
	ask     int
	spent   [engine.MaxSeats + 1]int // speeches in this ask, less one for each line that a person said to the seat
	invited []*speech                // back from the worker, and not yet looked at
	coming  []*speech
}

// speech is a bot's chance to talk, and then what it has to say.
type speech struct {
	seat    engine.Seat
	bot     engine.Talker
	events  []engine.Msg
	open    []engine.ChannelName
	says    []engine.Statement
	readers engine.Seats
	at      time.Time
}

// Stir gives seats a chance to speak, as soon as they may.
func (d *Driver) Stir(seats engine.Seats) { d.talk.stirred |= seats }

// Owe allows one more speech in an ask to each of the seats that a person has spoken to, and lets them speak first.
func (d *Driver) Owe(ask int, seats engine.Seats) {
	d.talk.enter(ask)
	for seat := range (seats &^ d.talk.owing).All() {
		d.talk.spent[seat]--
	}
	d.talk.owing |= seats
}

func (c *conversation) enter(ask int) {
	if c.ask != ask {
		c.ask, c.owing = ask, 0
		clear(c.spent[:])
	}
}

// waiting returns the seats that will hear a speech that is coming.
func (c *conversation) waiting() (seats engine.Seats) {
	for _, coming := range c.coming {
		seats |= coming.readers
	}
	return seats
}

// nextSaid returns a statement whose time has come. A speech outlasts its ask, and the game refuses it if it is too late.
func (d *Driver) nextSaid(now Moment) (engine.Input, bool) {
	d.takeSpeeches(now)
	c := &d.talk
	c.coming = slices.DeleteFunc(c.coming, func(s *speech) bool { return len(s.says) == 0 || now.People.Has(s.seat) })
	for _, s := range c.coming {
		if d.table.Alarm.Due(s.at) {
			said := s.says[0]
			s.says = s.says[1:]
			return engine.State(s.seat, said), true
		}
	}
	return engine.Input{}, false
}

// invite asks the stirred bots in turn whether they have something to say, until one of them has.
func (d *Driver) invite(now Moment) {
	c := &d.talk
	c.stirred &= d.botSeats(now)
	if now.Rushing && now.People == 0 {
		c.stirred = 0
	}
	c.enter(now.Ask)
	var chances []*speech
	for left := c.stirred &^ c.waiting(); left != 0; {
		number := left.After(c.last)
		if first := left & c.owing; first != 0 {
			number = first.After(c.last)
		}
		left = left.Without(number)
		if chance := d.chance(number, now); chance != nil {
			chances, c.asked = append(chances, chance), c.asked.With(number)
		}
	}
	if chances == nil {
		return
	}
	d.thinking = true
	d.table.Work(func() {
		spoken := false
		for _, chance := range chances {
			chance.observe(d.table.Panicked)
			if spoken {
				chance.open = nil
			} else {
				spoken = chance.talk(now.People, d.table.Panicked)
			}
		}
	}, func() { d.thinking, c.invited, c.asked = false, chances, 0 })
}

// chance returns nil for a bot that may not speak now.
func (d *Driver) chance(number engine.Seat, now Moment) *speech {
	s := d.woken(number)
	talker, talks := s.bot.(engine.Talker)
	ownSpeechComes := now.Wait.Talk && now.Wait.Floor.Len() == 1 && !s.thinkAt.IsZero()
	if !talks || ownSpeechComes || d.talk.spent[number] >= engine.SpeechesPerAsk {
		return nil
	}
	open := d.table.Writable(number)
	if len(open) == 0 {
		return nil
	}
	d.talk.stirred = d.talk.stirred.Without(number)
	events := s.seen.Rest()
	s.informed = s.informed || len(events) > 0
	return &speech{seat: number, bot: talker, events: events, open: open}
}

// observe and talk run on the worker. A bot that panics says nothing.
func (s *speech) observe(panicked func(any)) {
	defer tellOfPanic(panicked)
	for _, event := range s.events {
		s.bot.Observe(event)
	}
}

func (s *speech) talk(people engine.Seats, panicked func(any)) bool {
	defer tellOfPanic(panicked)
	s.says = s.bot.Talk(s.open, people)
	return len(s.says) > 0
}

func tellOfPanic(panicked func(any)) {
	if cause := recover(); cause != nil {
		panicked(cause)
	}
}

func (d *Driver) takeSpeeches(now Moment) {
	c := &d.talk
	for _, s := range c.invited {
		if s.open == nil {
			c.stirred = c.stirred.With(s.seat) // another spoke first, so its chance is still to come
			continue
		}
		c.owing = c.owing.Without(s.seat)
		if len(s.says) == 0 {
			continue
		}
		s.events, s.at = nil, d.table.Alarm.Now()
		if d.hurried != now.Ask {
			s.at = s.at.Add(now.typingTime(len(s.says)))
		}
		for _, said := range s.says {
			s.readers |= d.table.Readers(s.seat, said)
		}
		c.spent[s.seat]++
		c.last, c.coming = s.seat, append(c.coming, s)
	}
	c.invited = nil
}
