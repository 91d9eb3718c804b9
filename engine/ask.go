package engine

import "time"

// Wait is what everybody may know about an open ask. The host of the game turns it into a deadline.
type Wait struct {
	Status Msg           // what the table is waiting for, in a few words
	Floor  Seats         // who is publicly known to be on turn; empty when that is a secret, or is everybody
	Length time.Duration // the time allowed at normal pace
	Exact  bool          // the host chose the length, so the pace leaves it alone
	// Held keeps the ask open until its deadline, however fast the answers come.
	Held bool
	// Brief marks a short window. It runs at every pace, and anyone who is asked can stretch it once.
	Brief bool
	// Turn marks a seat's own turn, speech or vote: letting it time out is a sign of absence.
	Turn bool
	// Talk marks a speech or a debate, which people need time to read.
	Talk bool
	// Turnout says that everybody may know who has yet to answer, though not what anybody has answered.
	Turnout bool
	// Decisive says that enough answers close the ask before the rest have come, so bots should let people go first.
	Decisive bool
	Round    int
}

// Question is one seat's part of an ask.
type Question struct {
	Seat Seat
	Prompt
	// Then makes a compound move: it gets the picks and returns the next prompt, or nil when the move
	// is complete. It runs again after a step back or a timeout, so it must not change the game.
	Then func(Picks) *Question
	// Last says that Then will ask nothing more, so that a face can refuse picks that are left over.
	Last bool
}

// Ask puts questions to one or more seats at once, under one deadline.
type Ask struct {
	Wait
	Questions []Question
	// Revisable lets each seat answer again until the ask closes. Its questions are single picks.
	Revisable bool
	// Race closes the ask on the first complete answer that is not a pass.
	Race bool
	// Linger may shorten an ask that is held.
	Linger Linger
	// OnAnswer, if set, hears each complete answer as it comes, to show it live.
	OnAnswer func(Reply)
}

// Reply is how a seat's question ended.
type Reply struct {
	Seat    Seat
	Picks   Picks    // of the last step
	Options []Option // of the last step
	// Answered is false when the picks are the default: time ran out, another seat won the race, or the seat was removed.
	Answered bool
}

// Option returns the first option picked, or the zero Option if none was.
func (r Reply) Option() Option {
	if len(r.Picks) == 0 {
		return Option{}
	}
	return r.Options[r.Picks[0]]
}

// Passed reports whether nothing was picked, or a pass.
func (r Reply) Passed() bool { return len(r.Picks) == 0 || r.Options[r.Picks[0]].Marks&MarkPass != 0 }

// slot is where one seat stands in the open ask.
type slot struct {
	index   int         // of its question and its reply
	step    *Question   // the open step; nil once there is nothing to answer
	earlier []*Question // the steps that it can go back to
	lastID  PromptID
	heardBy Audience // of its latest line that was understood, until that is taken back
}

// Ask opens the questions and waits until they close. It returns one reply for each, in their order;
// the slice is good until the next ask. Statements and removals that come meanwhile go to the Flow.
func (t *Table) Ask(ask Ask) []Reply {
	if t.coach != nil && !t.coaching {
		ask = t.coached(ask)
	}
	t.begin(ask)
	for t.pending != 0 || t.ask.Held {
		if !t.yield(struct{}{}) {
			panic(unwind{})
		}
		if t.input.Kind == InputTimeout {
			break
		}
		var decided bool
		if decided, t.refusal = t.take(t.input); decided {
			break
		}
	}
	return t.finish()
}

// coached is apart from Ask so that only a lesson's asks move to the heap.
func (t *Table) coached(ask Ask) Ask {
	t.coaching = true
	t.coach(&ask)
	t.coaching = false
	return ask
}

// AskOne asks a single question.
func (t *Table) AskOne(wait Wait, q Question) Reply {
	return t.Ask(Ask{Wait: wait, Questions: []Question{q}})[0]
}

func (t *Table) begin(ask Ask) {
	t.ask, t.pending, t.replies = ask, 0, t.replies[:0]
	t.asks++
	for i := range ask.Questions {
		q := &ask.Questions[i]
		t.replies = append(t.replies, Reply{Seat: q.Seat})
		t.pending = t.pending.With(q.Seat)
		s := &t.slots[q.Seat]
		s.index, s.earlier = i, s.earlier[:0]
		t.show(s, q)
	}
}

func (t *Table) show(s *slot, q *Question) {
	s.lastID++
	s.step = q
	q.ID, q.Revisable, q.CanGoBack, q.Compound = s.lastID, t.ask.Revisable, len(s.earlier) > 0, q.Then != nil && !q.Last
}

// finish gives the default to every seat that has not answered, following a compound move to its end.
func (t *Table) finish() []Reply {
	for i := range t.ask.Questions {
		q := &t.ask.Questions[i]
		t.slots[q.Seat].step = nil
		for reply := &t.replies[i]; !reply.Answered && q != nil; {
			reply.Picks, reply.Options = q.fallback(), q.Options
			q = q.next(reply.Picks)
		}
	}
	t.pending = 0
	return t.replies
}

func (q *Question) next(picks Picks) *Question {
	if q.Then == nil {
		return nil
	}
	return q.Then(picks)
}

// take is the one gate for every input but a timeout. It reports whether the input decided a race.
func (t *Table) take(in Input) (decided bool, err error) {
	if in.Seat == NoSeat || int(in.Seat) > len(t.setup.Players) {
		return false, Refuse("engine.refusal.no-such-seat", Num("seats", len(t.setup.Players)))
	}
	s := &t.slots[in.Seat]
	switch {
	case in.Kind == InputStatement && in.Statement != nil:
		if int(in.Statement.Target) > len(t.setup.Players) {
			return false, Refuse("engine.refusal.no-such-seat", Num("seats", len(t.setup.Players)))
		}
		return false, t.flow.State(in.Seat, *in.Statement)
	case in.Kind == InputHeard && in.Heard != nil:
		return false, t.hear(in.Seat, in.Heard)
	case in.Kind == InputUnsay:
		return false, t.unsay(in.Seat)
	case in.Kind == InputRemoval:
		if err = t.flow.Remove(in.Seat); err == nil {
			t.Withdraw(in.Seat)
		}
		return false, err
	case in.Kind != InputAnswer && in.Kind != InputBack:
		return false, Refuse("engine.refusal.bad-input")
	case in.Prompt == 0 || in.Prompt > s.lastID:
		return false, Refuse("engine.refusal.no-such-prompt", Num("prompt", int(in.Prompt)))
	case s.step == nil || in.Prompt != s.lastID:
		return false, Refuse("engine.refusal.closed", Num("prompt", int(in.Prompt)))
	case in.Kind == InputBack:
		return false, t.stepBack(s)
	}
	return t.answer(in.Seat, in.Pick)
}

func (t *Table) stepBack(s *slot) error {
	if len(s.earlier) == 0 {
		return Refuse("engine.refusal.no-way-back")
	}
	previous := s.earlier[len(s.earlier)-1]
	s.earlier = s.earlier[:len(s.earlier)-1]
	t.show(s, previous)
	return nil
}

func (t *Table) answer(seat Seat, pick []OptionID) (decided bool, err error) {
	s := &t.slots[seat]
	picks, err := s.step.check(pick)
	if err != nil {
		return false, err
	}
	if next := s.step.next(picks); next != nil {
		s.earlier = append(s.earlier, s.step)
		t.show(s, next)
		return false, nil
	}
	reply := Reply{Seat: seat, Picks: picks, Options: s.step.Options, Answered: true}
	t.replies[s.index], t.pending = reply, t.pending.Without(seat)
	if !t.ask.Revisable {
		s.step = nil
	}
	if t.ask.OnAnswer != nil {
		t.ask.OnAnswer(reply)
	}
	return t.ask.Race && !reply.Passed(), nil
}

// Withdraw closes a seat's part of the open ask, if it has one, as if it had never answered.
// A removal does that by itself; Flow.State may call it for a statement such as a concession.
func (t *Table) Withdraw(seat Seat) {
	s := &t.slots[seat]
	if s.index < len(t.replies) && t.replies[s.index].Seat == seat {
		s.step, t.pending, t.replies[s.index] = nil, t.pending.Without(seat), Reply{Seat: seat}
	}
}

// Conclude closes the open ask once the present input has been taken, as a timeout would.
// Flow.State and Ask.OnAnswer may call it.
func (t *Table) Conclude() { t.pending, t.ask.Held = 0, false }
