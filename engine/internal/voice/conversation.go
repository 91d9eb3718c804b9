package voice

import (
	"slices"

	"nightfall/engine"
)

// The limits that keep a bot from flooding the table, or from being talked into a loop.
const (
	mostStatements = 20 // by one bot in a day, after which it speaks only in its own turns
	mostAnswers    = 2  // in one speech
	mostReactions  = 3  // bots that speak unasked after one remark
	mostUnasked    = 6  // statements by one bot in a day, after which it only answers
)

// Mind is what a game's bot can be asked. Each method adds to a speech, or adds nothing if it has nothing to tell.
type Mind interface {
	TellRole(*Speech)
	TellSuspect(*Speech)
	TellFindings(*Speech)
	// TellWhy gives its grounds against a seat.
	TellWhy(*Speech, engine.Seat)
	// LastVote returns whom it last voted for in the open, or NoSeat.
	LastVote() engine.Seat
}

// Questions returns the latest few questions that this seat owes an answer to on a channel, each subject once.
func (v *Voice) Questions(channel engine.ChannelName) (questions []Remark) {
	for _, r := range slices.Backward(v.unanswered(channel)) {
		// In a whisper, whatever is said is said to its reader, and gets a reply.
		if channel == engine.ChannelWhisper && r.Typed() && r.Act != engine.ActQuestion {
			r.Act, r.Word = engine.ActQuestion, engine.AskSuspect
		}
		asked := r.Act == engine.ActQuestion && (r.Target == v.me || channel == engine.ChannelWhisper)
		if asked && len(questions) < mostAnswers && !slices.ContainsFunc(questions, func(q Remark) bool {
			return q.Word == r.Word || channel == engine.ChannelWhisper && q.Seat != r.Seat
		}) {
			questions = append(questions, r)
		}
	}
	slices.Reverse(questions)
	return questions
}

// Answer adds the answers that this seat owes on the speech's channel.
func (s *Speech) Answer(mind Mind) {
	for _, q := range s.voice.Questions(s.channel) {
		if s.channel == engine.ChannelWhisper {
			s.to = q.Seat
		}
		s.owed, s.pressed = true, q.Word == engine.AskWhy
		s.answer(mind, q)
	}
	s.owed, s.pressed = false, false
}

func (s *Speech) answer(mind Mind, q Remark) {
	before, otherwise := len(s.Said), NoSuspect
	switch vote, aim := mind.LastVote(), s.voice.Aim(s.voice.me); q.Word {
	case engine.AskRole:
		mind.TellRole(s)
		otherwise = NotSaying
	case engine.AskSuspect:
		mind.TellSuspect(s)
	case engine.AskFound:
		mind.TellFindings(s)
		otherwise = NoFindings
	case engine.AskVote:
		if vote != engine.NoSeat {
			s.Remark(Voted, nil, Of(vote))
		} else {
			mind.TellSuspect(s)
		}
	case engine.AskWhy:
		switch {
		case s.channel == engine.ChannelTeam:
			mind.TellSuspect(s)
		case vote == q.Seat && aim != q.Seat:
			mind.TellWhy(s, vote)
		case aim != engine.NoSeat:
			mind.TellWhy(s, aim)
		case q.Typed() && vote != engine.NoSeat:
			// It accuses nobody now, so a person can only be asking about its vote.
			s.Remark(Voted, nil, Of(vote))
			mind.TellWhy(s, vote)
		default:
			s.Remark(NotYou, nil, Of(q.Seat))
		}
	default:
		otherwise = Puzzled
	}
	if len(s.Said) == before && (before == 0 || q.Word == engine.AskRole && !s.Has(engine.ActClaim, engine.NoSeat)) {
		s.Remark(otherwise, nil)
	}
}

// OverDailyLimit reports whether this seat has said all that it may today, outside its own turns.
func (v *Voice) OverDailyLimit() bool {
	count := 0
	for _, r := range v.remarks {
		if r.Day == v.day && r.Seat == v.me {
			count++
		}
	}
	return count >= mostStatements
}

// Stir is what in the latest talk at the table might move a bot to speak unasked.
type Stir struct {
	// Tellers are those who have just claimed a role or made a report.
	Tellers engine.Seats
	// Accused and Addressed are those who have spoken against this seat, and to it.
	Accused, Addressed engine.Seats
	// Urged says that a person has spoken against somebody.
	Urged bool
	// MayJoinIn says that this bot has spoken little, and few others have answered the latest of all this.
	MayJoinIn bool
}

// Any reports whether there is anything to react to.
func (s Stir) Any() bool { return s.Tellers|s.Accused|s.Addressed != 0 || s.Urged }

// Stirred takes the news. Each remark stirs a bot once.
func (v *Voice) Stirred(people engine.Seats) (stir Stir) {
	latest := 0
	for _, r := range v.news() {
		switch {
		case r.Accuses() && r.Target == v.me:
			stir.Accused = stir.Accused.With(r.Seat)
		case r.Addressed.Has(v.me) && r.Act != engine.ActQuestion:
			stir.Addressed = stir.Addressed.With(r.Seat)
		}
		if r.Act == engine.ActClaim || r.Act == engine.ActReport {
			stir.Tellers, latest = stir.Tellers.With(r.Seat), r.number
		} else if r.Accuses() && people.Has(r.Seat) {
			stir.Urged, latest = true, r.number
		}
	}
	var since engine.Seats
	own := v.today(func(r Remark) bool {
		if r.number > latest && latest > 0 {
			since = since.With(r.Seat)
		}
		return r.Seat == v.me
	})
	stir.MayJoinIn = own < mostUnasked && (since&^people&^stir.Tellers).Len() < mostReactions
	return stir
}

// Requests returns what people have said to the team tonight that this seat has not replied to, questions aside.
func (v *Voice) Requests(people engine.Seats) []Remark {
	return slices.DeleteFunc(v.unanswered(engine.ChannelTeam), func(r Remark) bool { return r.Day != v.day || !people.Has(r.Seat) || r.Act == engine.ActQuestion })
}
