package killing

import (
	"slices"
	"time"

	"nightfall/engine"
)

const learner engine.Seat = 1

// unhurried is the length of every wait in a lesson: long enough for a slow reader.
var unhurried = engine.Wait{Length: 10 * time.Minute, Exact: true}

// script is a guided game: a real one, in which every seat but the learner's plays a part.
type script struct {
	name     string
	rules    Rules
	deal     []engine.Role
	victims  []engine.Seat // by night
	coaching map[cue][]engine.ID
	// answer returns a seat's option. One that is not on offer stands for the last, which is the pass.
	answer func(l *lesson, seat engine.Seat, prompt engine.ID) engine.OptionID
	line   func(l *lesson, seat engine.Seat, prompt engine.ID) engine.Statement
}

// cue is when the coach speaks: before the learner's prompt of a kind, in a round.
type cue struct {
	round  int
	prompt engine.ID
}

// killingScript has the learner as police. The victims sit just before seat 1, so the learner speaks first each day
// and the table can answer.
var killingScript = &script{
	name: "learn-killing",
	rules: withPolice.but(func(r *Rules) {
		r.Bandits, r.Police, r.Quota, r.Defence, r.Vote, r.FirstKill = 2, 2, 2, true, VoteInTurn, FirstKillOff
	}),
	deal:    []engine.Role{Police, Civilian, Bandit, Civilian, Bandit, Police, Civilian},
	victims: []engine.Seat{7, 6},
	coaching: map[cue][]engine.ID{
		{1, PromptCheck}:  {"killing.coach.welcome", "killing.coach.role", "killing.coach.night"},
		{1, PromptSpeech}: {"killing.coach.dawn", "killing.coach.speech"},
		{1, PromptVote}:   {"killing.coach.vote"},
		{2, PromptCheck}:  {"killing.coach.verdict", "killing.coach.second-night"},
		{2, PromptSpeech}: {"killing.coach.last-police", "killing.coach.record"},
		{2, PromptVote}:   {"killing.coach.last-vote"},
	},
	answer: (*lesson).usualAnswer,
	line:   (*lesson).usualLine,
}

// Lesson returns the guided first game. Its one person is the first entrant, and any bots can fill the other seats.
func Lesson() *engine.RuleSet { return killingScript.ruleSet() }

func (s *script) ruleSet() *engine.RuleSet {
	seats := len(s.deal)
	set := ruleSet(s.name, "", engine.Sizes{Min: seats, Max: seats, Default: seats})
	set.Lesson = true
	set.Build = func(int, *engine.Form) (engine.Rules, error) {
		r := s.rules
		r.Seats, r.guided = seats, s
		r.lengths = lengths{unhurried, unhurried, unhurried, unhurried, unhurried, unhurried}
		r.cast = r.Cast()
		return r.finish()
	}
	return set
}

// lesson is a game in which the coach explains, and speaks and chooses for every other seat.
type lesson struct {
	*game
	script  *script
	checked Deed // the learner's latest check
	heard   int  // the round in which the learner last reported a bandit
}

func (g *game) guide(s *script) *lesson {
	l := &lesson{game: g, script: s}
	g.table.Setup().Deal = s.deal
	g.table.Coach(l.witness, l.before)
	return l
}

// State drops what the bots say, since their lines are scripted.
func (l *lesson) State(seat engine.Seat, s engine.Statement) error {
	if seat == learner {
		return l.game.State(seat, s)
	}
	_, err := grammar.Check(l.rules.Acts(), seat, s, l.round)
	return err
}

func (l *lesson) witness(event engine.Event) {
	m := event.Msg
	if deed, ok := readDeed(m); ok && deed.Power == PowerCheck {
		l.checked = deed
	}
	if m.ID == EventStatement && m.Seat("seat") == learner && word[string](m, "word") == FoundBandit && m.Seat("target") == l.quarry() {
		l.heard = l.round
	}
	_, heard, _ := engine.HeardIn(m)
	if slices.ContainsFunc(heard.Acts, func(s engine.Statement) bool { return s.Word == FoundBandit && s.Target == l.quarry() }) {
		l.heard = l.round
	}
}

// quarry is the bandit who goes out today: the one whom the learner found, or else the first.
func (l *lesson) quarry() engine.Seat {
	if l.checked.Yes && l.alive.Has(l.checked.Target) {
		return l.checked.Target
	}
	return (l.bandits & l.alive).First()
}

func (l *lesson) before(ask *engine.Ask) {
	ask.Held = false
	// The partner leaves the check to the learner: a second opinion would be settled by lot.
	ask.Questions = slices.DeleteFunc(ask.Questions, func(q engine.Question) bool { return q.Text.ID == PromptCheck && q.Seat != learner })
	for i := range ask.Questions {
		if q := &ask.Questions[i]; q.Seat != learner {
			l.play(q)
			continue
		}
		lines := l.script.coaching[cue{l.round, ask.Questions[i].Text.ID}]
		for n, line := range lines {
			l.explain(line, n < len(lines)-1)
		}
	}
}

// explain tells a line. The last before a prompt says how to answer it, and so needs no wait of its own.
func (l *lesson) explain(line engine.ID, wait bool) {
	if !l.alive.Has(learner) {
		return
	}
	found := engine.NoSeat
	if l.checked.Yes && l.checked.Night == l.round {
		found = l.checked.Target
	}
	l.confide(learner, eventCoach, engine.Nested("line", line.With(engine.Who("quarry", l.quarry()), engine.Who("found", found))))
	if !wait {
		return
	}
	next := engine.Option{ID: "continue", Label: engine.M("killing.choice.continue"), Marks: engine.MarkPass}
	prompt := engine.PickOne(engine.M("killing.prompt.continue"), []engine.Option{next})
	prompt.Purpose = engine.PromptContinue
	l.table.AskOne(l.wait(unhurried, engine.M("killing.status.coach")), engine.Question{Seat: learner, Prompt: prompt})
}

// play says a bot's lines and leaves it one option.
func (l *lesson) play(q *engine.Question) {
	if l.speaker == q.Seat {
		_ = l.game.State(q.Seat, l.script.line(l, q.Seat, q.Text.ID)) // a line that a removal has made pointless is left unsaid
	}
	answer := l.script.answer(l, q.Seat, q.Text.ID)
	chosen := slices.IndexFunc(q.Options, func(o engine.Option) bool { return o.ID == answer })
	if chosen < 0 {
		chosen = len(q.Options) - 1
	}
	q.Options = q.Options[chosen : chosen+1]
}

func (l *lesson) usualAnswer(seat engine.Seat, prompt engine.ID) engine.OptionID {
	target, quarry := engine.NoSeat, l.quarry()
	switch {
	case prompt == PromptKill && l.round <= len(l.script.victims):
		target = l.script.victims[l.round-1]
	case prompt == PromptVote && seat == quarry:
		target = learner
	case prompt == PromptVote, prompt == PromptSpeech && !l.bandits.Has(seat):
		target = quarry
	}
	return engine.SeatOption(target).ID
}

func (l *lesson) usualLine(seat engine.Seat, prompt engine.ID) engine.Statement {
	s := engine.Statement{Act: engine.ActSuspect, Target: l.quarry(), Phrase: int(seat)/2 + l.round}
	switch {
	case prompt == PromptDefence:
		s.Act, s.Word = engine.ActClaim, string(Civilian)
	case seat == l.quarry() || l.bandits.Has(seat) && !l.alive.Has(seat):
		s.Target = learner
	case l.bandits.Has(seat):
		s.Act = engine.ActPass
	case l.heard == l.round:
		reason := l.themed("killing.reason.reported", engine.Who("other", learner))
		s.Act, s.Reason = engine.ActIntend, &reason
	}
	return s
}
