package voice

import (
	"slices"

	"nightfall/engine"
)

// How many questions a day may have had, and how many words for one seat, before the bots add no more.
const mostQuestions, mostBackers = 4, 2

// Speech is the statements that a bot makes in one breath.
type Speech struct {
	Said []engine.Statement

	voice   *Voice
	channel engine.ChannelName
	to      engine.Seat // of a whisper
	owed    bool        // it answers a question, so it may repeat the speaker
	pressed bool        // it must give its grounds
}

// Begin starts a speech on a channel.
func (v *Voice) Begin(channel engine.ChannelName) *Speech { return &Speech{voice: v, channel: channel} }

// End returns the speech's statements. If there are any, all that was said before it counts as replied to.
func (s *Speech) End() []engine.Statement {
	if len(s.Said) > 0 {
		s.voice.considered[s.channel] = s.voice.heard
	}
	return s.Said
}

// Public reports whether the whole table hears the speech.
func (s *Speech) Public() bool { return s.channel == engine.ChannelTable }

// Has reports whether the speech has made such a statement already.
func (s *Speech) Has(act engine.Act, target engine.Seat) bool {
	return slices.ContainsFunc(s.Said, func(said engine.Statement) bool { return said.Act == act && said.Target == target })
}

// stale reports whether a statement would only repeat this speech or, unasked, an earlier one of today.
func (s *Speech) stale(act engine.Act, target engine.Seat) bool {
	return s.Has(act, target) || !s.owed && s.voice.today(func(r Remark) bool { return r.Seat == s.voice.me && r.Act == act && r.Target == target }) > 0
}

// say words a statement as the first kind that has a wording left today. With none left it stays unsaid, unless it is a fact or an answer.
func (s *Speech) say(statement engine.Statement, kinds []Kind, args ...engine.Arg) {
	if statement.Target != engine.NoSeat {
		args = append(args, Of(statement.Target))
	}
	if !s.Public() {
		statement.Channel, statement.To = s.channel, s.to
	}
	fresh := false
	for i := 0; i < len(kinds) && !fresh; i++ {
		statement.Line, fresh = s.voice.word(kinds[i], args)
	}
	if !fresh && !s.owed && statement.Act != engine.ActClaim && statement.Act != engine.ActReport {
		return
	}
	if reason := statement.Reason; reason != nil {
		statement.Reason = nil
		if s.pressed || !s.Public() || s.voice.Sometimes(s.voice.Explains) {
			statement.Reason = s.voice.phrase(*reason)
		}
		if statement.Reason == nil && s.pressed {
			statement.Reason = s.voice.phrase(engine.M("voice.part.as-said"))
		}
	}
	s.Said = append(s.Said, statement)
}

// Remark says something that states no act, such as a denial.
func (s *Speech) Remark(kind Kind, why *engine.Msg, args ...engine.Arg) {
	s.say(engine.Statement{Act: engine.ActPass, Reason: why}, []Kind{kind}, args...)
}

// Claim claims a role, as one of the kinds Claim, Counter and WillClaim. Only says that the table has no other card of it.
func (s *Speech) Claim(kind Kind, role engine.ID, only bool) {
	card := engine.ID("voice.part.card")
	if only {
		card = "voice.part.only-card"
	}
	if !s.Has(engine.ActClaim, engine.NoSeat) {
		s.say(engine.Statement{Act: engine.ActClaim, Word: role.Name()}, []Kind{kind}, engine.Term("role", role), engine.Nested("card", card.With(engine.Term("role", role))))
	}
}

// Report tells what a night found. Found is the term for one of the act's words.
func (s *Speech) Report(target engine.Seat, word string, found engine.ID, night int, why *engine.Msg) {
	if !s.Has(engine.ActReport, target) {
		s.say(engine.Statement{Act: engine.ActReport, Target: target, Word: word, Night: night, Reason: why}, []Kind{Report},
			engine.Term("found", found), engine.Num("night", night))
	}
}

// Accuse speaks against a seat, with ActSuspect or ActIntend.
func (s *Speech) Accuse(act engine.Act, target engine.Seat, why *engine.Msg) {
	aim := s.voice.Aim(s.voice.me)
	kinds := []Kind{Suspect}
	switch {
	case s.Has(engine.ActSuspect, target) || s.Has(engine.ActIntend, target):
		return
	case aim == target && (s.stale(act, target) || s.stale(engine.ActIntend, target)):
		return
	case act == engine.ActIntend && aim != engine.NoSeat && aim != target:
		kinds = []Kind{Switch, Intend}
	case act == engine.ActIntend:
		kinds = []Kind{Intend}
	}
	s.say(engine.Statement{Act: act, Target: target, Reason: why}, kinds)
}

// Trust speaks for a seat, unless enough others have today.
func (s *Speech) Trust(target engine.Seat, why *engine.Msg) {
	if !s.stale(engine.ActTrust, target) && s.voice.today(func(r Remark) bool { return r.Act == engine.ActTrust && r.Target == target }) < mostBackers {
		s.say(engine.Statement{Act: engine.ActTrust, Target: target, Reason: why}, []Kind{Trust})
	}
}

// Name puts a seat to the team, as one of the kinds Propose and Agree.
func (s *Speech) Name(kind Kind, target engine.Seat, why *engine.Msg) {
	s.say(engine.Statement{Act: engine.ActIntend, Target: target, Reason: why}, []Kind{kind})
}

// Ask asks a seat for its role, its suspect or its grounds, if this bot is in the mood and the day has had few questions.
func (s *Speech) Ask(target engine.Seat, subject string) {
	v := s.voice
	asked := func(r Remark) bool { return r.Act == engine.ActQuestion }
	if target == engine.NoSeat || !v.Sometimes(v.Asks) || v.today(asked) >= mostQuestions ||
		v.today(func(r Remark) bool { return asked(r) && (r.Target == target || r.Seat == v.me) }) > 0 {
		return
	}
	kind := map[string]Kind{engine.AskRole: AskRole, engine.AskSuspect: AskSuspect, engine.AskWhy: AskWhy}[subject]
	s.say(engine.Statement{Act: engine.ActQuestion, Target: target, Word: subject}, []Kind{kind})
}

// Deny answers an accusation, unless this bot has twice today said something that states no act.
func (s *Speech) Deny() {
	if !s.Has(engine.ActPass, engine.NoSeat) && s.voice.today(func(r Remark) bool { return r.Seat == s.voice.me && r.Act == engine.ActPass }) < 2 {
		s.Remark(Deny, nil)
	}
}
