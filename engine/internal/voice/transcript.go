package voice

import (
	"slices"

	"nightfall/engine"
)

// Remark is one act of talk that a bot has heard or made.
type Remark struct {
	engine.Statement
	Day  int
	Seat engine.Seat
	// Addressed are those whom its typed line spoke to.
	Addressed engine.Seats

	number int // its place in the conversation, from 1
	line   int // numbers the typed line that it was read from, if any
}

// Typed reports whether the remark was read from a person's line of chat.
func (r Remark) Typed() bool { return r.line != 0 }

// Accuses reports whether the remark speaks against its target.
func (r Remark) Accuses() bool {
	return r.Act == engine.ActSuspect || r.Act == engine.ActIntend || r.Act == engine.ActReport && r.Word == "bandit"
}

// sentence tells one worded sentence from another.
type sentence struct {
	id, role, found      engine.ID
	target, other        engine.Seat
	phrase, night, count int
}

// Transcript is the conversation as one seat has heard it.
type Transcript struct {
	me      engine.Seat
	remarks []Remark
	day     int
	spoken  map[sentence]bool // today

	heard, lines int                      // how many remarks and typed lines there have been
	latest       [engine.MaxSeats + 1]int // each seat's latest typed line
	// considered is how many remarks there were when a speech was last begun on each channel.
	// What came later is news, even if that speech was only delivered after it.
	considered map[engine.ChannelName]int
	newsTaken  int // how many remarks there were when news was last taken
}

// use marks a sentence as said today, and reports whether it was new.
func (t *Transcript) use(m engine.Msg) bool {
	said := sentence{m.ID, m.Term("role"), m.Term("found"), m.Seat("target"), m.Seat("other"), m.Num("phrase"), m.Num("night"), m.Num("count")}
	fresh := !t.spoken[said]
	t.spoken[said] = true
	return fresh
}

// Observe takes the seat's next event, on a day. Statement is the id of the game's event for a statement.
func (t *Transcript) Observe(m engine.Msg, day int, statement engine.ID) {
	if day != t.day {
		t.day = day
		clear(t.spoken)
	}
	switch m.ID {
	case statement:
		t.hearStatement(m)
	case engine.EventHeard:
		seat, heard, _ := engine.HeardIn(m)
		t.hearLine(seat, heard)
	case engine.EventUnsaid:
		t.remarks = slices.DeleteFunc(t.remarks, func(r Remark) bool { return r.Typed() && r.line == t.latest[m.Seat("seat")] })
	}
}

func (t *Transcript) add(r Remark) {
	t.heard++
	r.Day, r.number = t.day, t.heard
	t.remarks = append(t.remarks, r)
}

func (t *Transcript) hearStatement(m engine.Msg) {
	s := engine.Statement{
		Act: engine.Act(m.Term("act").Name()), Target: m.Seat("target"), Word: m.Term("word").Name(),
		Channel: engine.ChannelName(m.Text("channel")), To: m.Seat("to"),
	}
	if s.Word == "" {
		s.Word = m.Term("role").Name()
	}
	if s.Channel == "" {
		s.Channel = engine.ChannelTable
	}
	t.add(Remark{Statement: s, Seat: m.Seat("seat")})
	// The sentences lie inside whatever joins them or marks them as private.
	for part := m; part.ID != ""; part = part.Nested("line") {
		if reason := part.Nested("reason"); reason.ID != "" {
			t.use(reason)
		}
		if part.Nested("line").ID == "" {
			t.use(part)
		}
	}
}

// hearLine keeps a typed line's acts. A line that speaks to a seat, and was not understood, is a question with no word.
func (t *Transcript) hearLine(seat engine.Seat, heard engine.Heard) {
	t.lines++
	t.latest[seat] = t.lines
	if heard.Channel == engine.ChannelWhisper {
		heard.Addressed = engine.SeatsOf(t.me)
	}
	acts := heard.Acts
	if len(acts) == 0 {
		for target := range heard.Addressed.Without(seat).All() {
			acts = append(acts, engine.Statement{Act: engine.ActQuestion, Target: target})
		}
	}
	for _, s := range acts {
		s.Channel = heard.Channel
		t.add(Remark{Statement: s, Seat: seat, Addressed: heard.Addressed, line: t.lines})
	}
}

// unanswered returns what others have said on a channel, today or yesterday, that this seat has not yet replied to.
func (t *Transcript) unanswered(channel engine.ChannelName) (remarks []Remark) {
	considered, known := t.considered[channel]
	replied := false
	for _, r := range slices.Backward(t.remarks) {
		if r.Day < t.day-1 || replied && (!known || r.number <= considered) {
			break
		}
		if r.Channel == channel && r.Seat == t.me {
			replied = true
		} else if r.Channel == channel {
			remarks = append(remarks, r)
		}
	}
	slices.Reverse(remarks)
	return remarks
}

// news returns what others have said to the table today, since this seat last spoke or last took the news.
func (t *Transcript) news() []Remark {
	news := slices.DeleteFunc(t.unanswered(engine.ChannelTable), func(r Remark) bool { return r.Day != t.day || r.number <= t.newsTaken })
	t.newsTaken = t.heard
	return news
}

// Last returns the latest remark on a channel that passes a test, if there is one.
func (t *Transcript) Last(channel engine.ChannelName, test func(Remark) bool) (Remark, bool) {
	for _, r := range slices.Backward(t.remarks) {
		if r.Channel == channel && test(r) {
			return r, true
		}
	}
	return Remark{}, false
}

// today counts the remarks to the table today that pass a test.
func (t *Transcript) today(test func(Remark) bool) (count int) {
	for _, r := range slices.Backward(t.remarks) {
		if r.Day != t.day {
			break
		}
		if r.Channel == engine.ChannelTable && test(r) {
			count++
		}
	}
	return count
}

// HasSpoken reports whether this seat has said anything to the table today.
func (t *Transcript) HasSpoken() bool { return t.Spoke(t.me) }

// Spoke reports whether a seat has said anything to the table today.
func (t *Transcript) Spoke(seat engine.Seat) bool {
	return t.today(func(r Remark) bool { return r.Seat == seat }) > 0
}

// Aim returns the seat that a speaker last spoke against today, if any.
func (t *Transcript) Aim(speaker engine.Seat) engine.Seat {
	r, _ := t.Last(engine.ChannelTable, func(r Remark) bool { return r.Day == t.day && r.Seat == speaker && r.Accuses() })
	return r.Target
}

// Accusers returns those who have spoken against this seat today, and have had no reply.
func (t *Transcript) Accusers() (seats engine.Seats) {
	for _, r := range t.unanswered(engine.ChannelTable) {
		if r.Day == t.day && r.Accuses() && r.Target == t.me {
			seats = seats.With(r.Seat)
		}
	}
	return seats
}

// Whispers returns what others have whispered to this seat.
func (t *Transcript) Whispers() (whispers []Remark) {
	for _, r := range t.remarks {
		if r.Channel == engine.ChannelWhisper && r.Seat != t.me {
			whispers = append(whispers, r)
		}
	}
	return whispers
}

// Dodgers returns those who were asked their role or their suspect, today or yesterday, and have talked only of other things.
// Silence is no dodge: a person may have answered in words that were not understood.
func (t *Transcript) Dodgers() (dodgers engine.Seats) {
	var asked [engine.MaxSeats + 1]string
	for _, r := range t.remarks {
		if r.Day < t.day-1 || r.Channel != engine.ChannelTable {
			continue
		}
		switch subject := asked[r.Seat]; {
		case subject == engine.AskRole && r.Act == engine.ActClaim, subject == engine.AskSuspect && r.Accuses():
			asked[r.Seat], dodgers = "", dodgers.Without(r.Seat)
		case subject != "":
			dodgers = dodgers.With(r.Seat)
		}
		if r.Act == engine.ActQuestion && (r.Word == engine.AskRole || r.Word == engine.AskSuspect) {
			asked[r.Target] = r.Word
		}
	}
	return dodgers
}
