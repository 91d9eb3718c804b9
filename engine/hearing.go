package engine

import "slices"

// ActQuestion asks a seat something. Its word is one of the Ask constants, or empty if the subject is not known.
const ActQuestion Act = "question"

// ActPlead asks the table for help, as a dying player does.
const ActPlead Act = "plead"

// What a question can be about.
const (
	AskRole    = "role"
	AskSuspect = "suspect"
	AskWhy     = "why"
	AskFound   = "found"
	AskVote    = "vote"
)

// Reading is what was understood of a line of chat. It is stored as JSON.
type Reading struct {
	// Acts are in the order of the line. A report's word is "bandit", "clear" or "protected" in every game.
	Acts []Statement `json:"acts,omitempty"`
	// Addressed are the seats that the line speaks to, whether or not anything else was understood.
	Addressed Seats `json:"addressed,omitempty"`
}

// Empty reports whether nothing was understood.
func (r Reading) Empty() bool { return len(r.Acts) == 0 && r.Addressed == 0 }

// Stated lists the acts as programs get them. A question's subject is only a guess for the bots, and is left out.
// The list is never nil.
func (r Reading) Stated() []Statement {
	acts := append([]Statement{}, r.Acts...)
	for i := range acts {
		if acts[i].Act == ActQuestion {
			acts[i].Word = ""
		}
	}
	return acts
}

// Worded says each act in a few words, for its speaker. The specs give the names of the roles.
func (r Reading) Worded(specs []ActSpec) []Msg {
	acts := make([]Msg, len(r.Acts))
	for i, s := range r.Acts {
		what := Literal(s.Word)
		if s.Act == ActReport {
			what = M(ID("engine.heard-found." + s.Word))
		}
		for _, spec := range specs {
			if at := slices.IndexFunc(spec.Words, func(c Choice) bool { return c.Word == s.Word }); at >= 0 && spec.Act == s.Act && s.Act == ActClaim {
				what = spec.Words[at].Label
			}
		}
		acts[i] = M(ID("engine.heard."+s.Act), Who("target", s.Target), Text("word", s.Word), Nested("what", what), Num("night", s.Night))
	}
	return acts
}

// Company is all that a LineReader needs to know of a table. All of it is public.
type Company struct {
	Names   []string // by seat
	Aliases []Alias
	Alive   Seats
	Acts    []ActSpec
}

// LineReader says what a seat's line states. It never changes, so goroutines may share it.
type LineReader interface {
	Read(speaker Seat, channel ChannelName, line string) Reading
}

// Heard is a reading of a seat's line, and who could read that line.
type Heard struct {
	Reading
	Channel ChannelName `json:"channel"`
	To      Audience    `json:"to"`
}

// The events of hearing. The Table tells them in every game, and no Flow learns of them: they are for views and bots.
const (
	EventHeard  ID = "engine.event.heard"  // read it with HeardIn
	EventUnsaid ID = "engine.event.unsaid" // seat: its latest EventHeard is taken back
)

// Hear returns the input that records what a seat's line was taken to mean.
func Hear(seat Seat, heard Heard) Input { return Input{Kind: InputHeard, Seat: seat, Heard: &heard} }

// Unsay returns the input by which a seat takes back the reading of its latest line.
func Unsay(seat Seat) Input { return Input{Kind: InputUnsay, Seat: seat} }

func (t *Table) hear(seat Seat, heard *Heard) error {
	table := FirstSeats(len(t.setup.Players))
	for _, s := range heard.Acts {
		if s.Target != NoSeat && !table.Has(s.Target) {
			return Refuse("engine.refusal.no-such-seat", Num("seats", table.Len()))
		}
	}
	t.slots[seat].heardBy = heard.To
	t.Tell(heard.To, EventHeard.With(Who("seat", seat), Text("channel", string(heard.Channel)), List("acts", heard.Worded(t.rules.Acts())), Group("addressed", heard.Addressed&table)))
	return nil
}

func (t *Table) unsay(seat Seat) error {
	s := &t.slots[seat]
	if s.heardBy == 0 {
		return Refuse("engine.refusal.nothing-heard")
	}
	t.Tell(s.heardBy, EventUnsaid.With(Who("seat", seat)))
	s.heardBy = 0
	return nil
}

// HeardIn reads an EventHeard, and reports false for any other event. The audience is left out.
func HeardIn(m Msg) (speaker Seat, heard Heard, ok bool) {
	if m.ID != EventHeard {
		return NoSeat, heard, false
	}
	heard.Channel, heard.Addressed = ChannelName(m.Text("channel")), m.Seats("addressed")
	for _, act := range m.List("acts") {
		heard.Acts = append(heard.Acts, Statement{Act: Act(act.ID.Name()), Target: act.Seat("target"), Word: act.Text("word"), Night: act.Num("night")})
	}
	return m.Seat("seat"), heard, true
}

// Alias is a name that a seat goes by besides its player's, such as its character's. It is public.
type Alias struct {
	Seat Seat
	Name Msg
}

// Aliases lists the other names that seats go by now. A Flow that has any gives them by a method of this name.
func (g *Game) Aliases() []Alias {
	if flow, has := g.table.flow.(interface{ Aliases() []Alias }); has {
		return flow.Aliases()
	}
	return nil
}
