// Package bots decides when a room's bots think, speak and answer. A bot gets its seat's prompts and what that
// seat has seen, and nothing else. The package changes no game: it hands out inputs for its room to apply.
package bots

import (
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/story"
)

// Table is what the bots need of their room.
type Table struct {
	Seats  int
	Alarm  *clock.Alarm
	NewBot func(engine.Seat) engine.Bot
	Prompt func(engine.Seat) (engine.Prompt, bool)
	Seen   func(engine.Viewer) *story.Reader
	// Writable lists where a seat may speak now, and Readers who would hear it there.
	Writable func(engine.Seat) []engine.ChannelName
	Readers  func(engine.Seat, engine.Statement) engine.Seats
	// Work runs a job off the room's goroutine, and then done on it.
	Work func(job, done func())
	// Panicked hears what a bot panicked with, on the job's goroutine.
	Panicked func(cause any)
}

// Driver runs one game's bots, on one worker at a time.
type Driver struct {
	table    Table
	seats    [engine.MaxSeats + 1]seat
	thinking bool
	decided  []*thought // back from the worker, and not yet looked at
	hurried  int        // the ask whose speeches are not to be waited for
	talk     conversation
}

// seat is a bot, and where it stands in one ask.
type seat struct {
	bot      engine.Bot
	seen     *story.Reader
	informed bool // it has observed more since it last decided
	turn
}

type turn struct {
	ask      int
	prompt   engine.PromptID // the last that it thought about
	thinkAt  time.Time       // zero when it has nothing to think about
	spoke    bool
	says     []engine.Statement
	answer   *engine.Input // decided, and not yet given
	answerAt time.Time     // zero for an answer that waits for the people
}

// thought is a question for a bot, and then its decision. While the worker has it, the room leaves the bot alone.
type thought struct {
	seat     engine.Seat
	bot      engine.Bot
	events   []engine.Msg
	prompt   engine.Prompt
	decision engine.Decision
	putOff   bool // another bot spoke first, and this one is to hear that before it decides
}

// New returns a driver. It makes each bot when that first has to think.
func New(table Table) *Driver { return &Driver{table: table} }

func (d *Driver) botSeats(now Moment) engine.Seats {
	return engine.FirstSeats(d.table.Seats) &^ now.People
}

// Next returns a statement or an answer that is due. If there is none, it sets the bots thinking whose time has come.
func (d *Driver) Next(now Moment) (engine.Input, bool) {
	d.takeDecisions(now)
	if said, due := d.nextSaid(now); due {
		return said, true
	}
	alarm, ready := d.table.Alarm, engine.Seats(0)
	for number := range engine.FirstSeats(d.table.Seats).All() {
		s := &d.seats[number]
		if now.People.Has(number) {
			s.turn = turn{} // whatever a bot decided before the person took the seat is dropped
			continue
		}
		prompt, open := d.table.Prompt(number)
		switch {
		case !open:
			s.turn = turn{}
		case s.ask != now.Ask:
			s.turn = turn{ask: now.Ask, prompt: prompt.ID, thinkAt: alarm.Now().Add(now.thinkingTime())}
		case s.prompt != prompt.ID:
			// The steps of a compound move follow at once, so that its length shows nothing.
			s.prompt, s.thinkAt = prompt.ID, alarm.Now()
		}
		if len(s.says) > 0 {
			said := s.says[0]
			s.says = s.says[1:]
			return engine.State(number, said), true
		}
		if now.Wait.Talk && (d.talk.waiting() | d.talk.asked).Has(number) {
			continue // it hears out the speech that is coming, which may be its own
		}
		if s.answer != nil && !now.PeopleFirst && (alarm.Due(s.answerAt) || s.answerAt.IsZero() && now.PeopleHaveLed) {
			return d.Held(number)
		}
		if !d.thinking && alarm.Due(s.thinkAt) {
			ready = ready.With(number)
		}
	}
	if ready != 0 {
		d.setThinking(ready, now.People)
	} else if !d.thinking {
		d.invite(now)
	}
	return engine.Input{}, false
}

// Held returns the answer that a bot has decided and not yet given, if there is one.
func (d *Driver) Held(number engine.Seat) (engine.Input, bool) {
	s := &d.seats[number]
	if s.answer == nil {
		return engine.Input{}, false
	}
	answer := *s.answer
	s.answer = nil
	return answer, true
}

// woken returns a seat, with its bot made.
func (d *Driver) woken(number engine.Seat) *seat {
	s := &d.seats[number]
	if s.bot == nil {
		s.bot, s.seen = d.table.NewBot(number), d.table.Seen(number.Viewer())
	}
	return s
}

func (d *Driver) setThinking(seats, people engine.Seats) {
	var thoughts []*thought
	for number := range seats.All() {
		s := d.woken(number)
		s.informed = false
		prompt, _ := d.table.Prompt(number)
		thoughts, s.thinkAt = append(thoughts, &thought{seat: number, bot: s.bot, events: s.seen.Rest(), prompt: prompt}), time.Time{}
	}
	d.thinking = true
	d.table.Work(func() {
		spoken := false
		for _, t := range thoughts {
			t.putOff = spoken
			t.think(people, d.table.Panicked)
			spoken = spoken || len(t.decision.Say) > 0
		}
	}, func() { d.thinking, d.decided = false, thoughts })
}

// think runs on the worker. A bot that panics gives the default.
func (t *thought) think(people engine.Seats, panicked func(any)) {
	defer func() {
		if cause := recover(); cause != nil {
			panicked(cause)
			t.decision = engine.Decision{Pick: t.prompt.DefaultPick()}
		}
	}()
	for _, event := range t.events {
		t.bot.Observe(event)
	}
	if !t.putOff {
		t.decision = t.bot.Decide(t.prompt, people)
	}
}

// takeDecisions drops a decision for a prompt that has closed meanwhile.
func (d *Driver) takeDecisions(now Moment) {
	for _, t := range d.decided {
		if prompt, open := d.table.Prompt(t.seat); !open || prompt.ID != t.prompt.ID {
			continue
		}
		s := &d.seats[t.seat]
		if t.putOff {
			s.thinkAt = d.table.Alarm.Now()
			if now.Wait.Talk && d.hurried != now.Ask {
				s.thinkAt = s.thinkAt.Add(now.typingTime(1))
			}
			continue
		}
		s.answer, s.answerAt = new(engine.Answer(t.seat, t.prompt.ID, t.decision.Pick...)), d.table.Alarm.Now()
		switch {
		case t.decision.Follow:
			s.answerAt = time.Time{}
		case d.hurried != now.Ask:
			s.answerAt = s.answerAt.Add(now.readingTime())
		}
		if !s.spoke {
			s.says, s.spoke = t.decision.Say, len(t.decision.Say) > 0
		}
	}
	d.decided = nil
}

// Busy reports whether a bot may still change an answer to the open ask.
func (d *Driver) Busy(now Moment) bool {
	for number := range d.botSeats(now).All() {
		if s := &d.seats[number]; s.ask == now.Ask && !s.thinkAt.IsZero() {
			return true
		}
	}
	return d.thinking
}

// Reconsider puts the open prompt again to each bot that has seen something new since it thought about it.
func (d *Driver) Reconsider(now Moment) {
	for number := range d.botSeats(now).All() {
		if s := &d.seats[number]; s.ask == now.Ask && s.thinkAt.IsZero() && s.seen != nil && (s.informed || s.seen.HasNews()) {
			s.thinkAt = d.table.Alarm.Now().Add(now.thinkingTime())
		}
	}
}

// Hurry cuts short every bot's wait in an ask.
func (d *Driver) Hurry(ask int) {
	d.hurried = ask
	for _, coming := range d.talk.coming {
		coming.at = d.table.Alarm.Now()
	}
	for i := range d.seats {
		s := &d.seats[i]
		if !s.thinkAt.IsZero() {
			s.thinkAt = d.table.Alarm.Now()
		}
		if !s.answerAt.IsZero() {
			s.answerAt = d.table.Alarm.Now()
		}
	}
}
