package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
)

// speech is a turn's statements.
type speech struct {
	*thought
	said []engine.Statement
}

func (s *speech) say(statement engine.Statement) {
	statement.Phrase = s.chance.IntN(killing.Phrases)
	s.said = append(s.said, statement)
}

// speak gives the bot's findings, if it is time to, and then its opinion.
func (t *thought) speak() engine.Decision {
	s, m := &speech{thought: t}, t.readMood()
	if t.view.Seat(t.me).Shown && t.scheming() {
		s.say(engine.Statement{Act: engine.ActPass}) // nobody would believe a word
		return engine.Decision{Pick: t.prompt.DefaultPick(), Say: s.said}
	}
	s.declare(m)
	suspect := s.opine(m)
	if len(s.said) == 0 {
		s.say(engine.Statement{Act: engine.ActPass})
	}
	decision := t.pick(suspect)
	decision.Say = s.said
	return decision
}

func (s *speech) claim(role engine.Role) {
	if s.view.Seat(s.me).Claim != role && s.rules.Count(role) > 0 {
		s.say(engine.Statement{Act: engine.ActClaim, Word: string(role)})
	}
}

// declare claims a role and reports the nights, truly or not.
func (s *speech) declare(m *mood) {
	me := s.view.Seat(s.me)
	cornered := !me.Alive || s.threatened(m, engine.SeatsOf(s.me)) || s.accusers() != 0
	var lie []killing.Deed
	if s.scheming() {
		lie = s.bluff(m, cornered)
	}
	switch {
	case s.role == killing.Police && (cornered || s.shouldDeclare()):
		s.tellStory(s.view.Checks())
	case len(lie) > 0:
		s.tellStory(lie)
	case cornered && (s.role == killing.Doctor || s.role == killing.Arbiter):
		s.claim(s.role)
		for _, deed := range s.view.Deeds() {
			if deed.Power == killing.PowerProtect && s.victimOf(deed.Night) == engine.NoSeat && len(s.said) > 0 {
				s.say(engine.Statement{Act: engine.ActReport, Target: deed.Target, Word: killing.FoundProtected, Night: deed.Night})
			}
		}
	case (cornered || s.prompt.Text.ID == killing.PromptDefence) && me.Claim == "" && !me.Shown && me.Cause != killing.Killed:
		s.claim(killing.Civilian)
	}
}

// accusers returns those who have reported this seat as a bandit.
func (t *thought) accusers() (seats engine.Seats) {
	for _, s := range t.evidence.stories {
		if s.accused.Has(t.me) {
			seats = seats.With(s.teller)
		}
	}
	return seats
}

// shouldDeclare reports whether a policeman has news that is worth his life.
func (t *thought) shouldDeclare() bool {
	tellers, team := t.evidence.tellers(), t.view.Known(killing.Police)
	if tellers.Has(t.me) {
		return true
	}
	if tellers&team&t.alive != 0 {
		return false // one speaks for the team
	}
	var told engine.Seats
	for teller := range (tellers & team).All() {
		told |= t.evidence.storyOf(teller).accused
	}
	found := t.view.Known(killing.Bandit) & t.alive
	news := where(found&^told|tellers&^team&t.alive, func(seat engine.Seat) bool { return t.face().bandit[seat] < 0.7 })
	if t.rules.Win != killing.WinLevel && (team&t.alive).Len() == 1 && t.rules.Kill != killing.KillNever {
		// The last policeman loses the game by dying, so he speaks only to end it.
		return found != 0 && t.truth().last > 0.5
	}
	return news != 0 || t.rules.Win == killing.WinLevel && t.alive.Len() <= 2*t.rules.Bandits+2
}

// tellStory claims police, and reports the checks that this seat has not yet reported.
func (s *speech) tellStory(checks []killing.Deed) {
	s.claim(killing.Police)
	own := s.evidence.storyOf(s.me)
	told := own.accused | own.cleared
	for _, check := range checks {
		if !told.Has(check.Target) {
			told = told.With(check.Target)
			s.say(engine.Statement{Act: engine.ActReport, Target: check.Target, Word: finding(check), Night: check.Night})
		}
	}
	// The rest of the speech must agree with what has just been said.
	s.evidence, s.shown = s.withStory(checks), nil
}

// opine says whom the bot suspects or trusts and why, and returns the suspect.
func (s *speech) opine(m *mood) engine.Seat {
	face, reporting := s.face(), len(s.said) > 1
	suspect := s.target(s.alive, m)
	var why *engine.Msg
	if suspect != engine.NoSeat {
		why = s.reason(suspect, true)
	}
	free := s.prompt.Text.ID == killing.PromptSpeech || s.prompt.Text.ID == killing.PromptDebate
	if why == nil && free && m.support[suspect] < 1.5 && s.view.Seat(suspect).Role == "" && s.odds(0.35) {
		suspect = engine.NoSeat // with nothing to go on, some keep quiet
	}
	if suspect != engine.NoSeat {
		act := engine.ActSuspect
		firm := face.bandit[suspect] > 0.5 || why == nil && m.support[suspect] > 1
		if firm && s.alive.Has(s.me) && (s.role != killing.Bandit || s.style != pointer) {
			act = engine.ActIntend
		}
		if leader := m.raised[suspect]; why == nil {
			why = s.weakReason(suspect, m)
		} else if leader != s.me && m.support[suspect] > 1.5 && face.bandit[leader] < guilty && !s.evidence.tellers().Has(s.me) && s.odds(0.5) {
			why = because("killing.reason.agreed", leader, 0) // rather than say the same thing a third time
		}
		if reporting && s.evidence.storyOf(s.me).accused.Has(suspect) {
			why = nil // it has just been given
		}
		if s.prompt.Text.ID != killing.PromptDefence || m.aim[s.me] != suspect || len(s.said) != 1 {
			s.say(engine.Statement{Act: act, Target: suspect, Reason: why})
		}
	}
	others := s.alive.Without(s.me).Without(suspect)
	if !s.scheming() {
		others = where(others, func(seat engine.Seat) bool { return s.truth().bandit[seat] < 0.3 })
	}
	friend := s.best(others, func(seat engine.Seat) float64 { return face.police[seat] - face.bandit[seat] })
	if friend != engine.NoSeat && !reporting && face.bandit[friend] < 0.15 && s.odds(0.35) {
		if why := s.reason(friend, false); why != nil {
			s.say(engine.Statement{Act: engine.ActTrust, Target: friend, Reason: why})
		}
	}
	return suspect
}
