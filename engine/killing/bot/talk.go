package bot

import (
	"nightfall/engine"
	"nightfall/engine/internal/voice"
	"nightfall/engine/killing"
)

// speak is a turn to talk: the bot's findings if it is time to, its answers, its opinion, and perhaps a question.
func (t *thought) speak() engine.Decision {
	s, m := t.voice.Begin(engine.ChannelTable), t.readMood()
	suspect := engine.NoSeat
	if !t.exposed() {
		accusers := t.voice.Accusers()
		t.declare(s, m)
		reporting := len(s.Said) > 1
		s.Answer(t)
		if t.alive.Has(t.me) && len(s.Said) == 0 && (accusers&t.people != 0 || accusers.Len() > 1) {
			s.Deny()
		}
		suspect = t.opine(s, m)
		if !reporting {
			t.vouch(s, suspect, m)
			t.ask(s, suspect, accusers)
		}
	}
	switch {
	case len(s.Said) > 0:
	case t.asked(killing.PromptLastWords):
		s.Remark(voice.Farewell, nil)
	case t.asked(killing.PromptDefence) || t.asked(killing.PromptRunOff) && !t.electing():
		s.Remark(voice.Deny, nil)
	case !t.asked(killing.PromptDebate) || !t.voice.HasSpoken():
		s.Remark(voice.Pass, nil)
	}
	decision := t.pick(suspect)
	decision.Say = append(s.End(), t.act(m)...)
	return decision
}

// exposed reports whether the bot's card has shown that it is not the town's, so that nobody would believe a word.
func (t *thought) exposed() bool { return t.view.Seat(t.me).Shown && !t.loyal() }

// contested returns the living whom the table must choose between: rivals for a role, and both ends of a fresh report.
func (t *thought) contested() (seats engine.Seats) {
	for _, s := range t.evidence.stories {
		if t.alive.Has(s.teller) && (t.rivals(s.teller)&t.alive != 0 || s.accused&t.alive != 0) {
			seats |= s.accused.With(s.teller)
		}
	}
	return seats & t.alive
}

// opine says whom the bot suspects and why, and returns the suspect.
func (t *thought) opine(s *voice.Speech, m *mood) engine.Seat {
	suspect := t.target(t.alive, m)
	if suspect == engine.NoSeat {
		return suspect
	}
	// While two stories clash, a bystander is named only for a reason that comes from them.
	if contested := t.contested(); contested != 0 && !contested.Has(suspect) && t.storyReason(suspect, true) == nil && t.outward().bandit[suspect] < guilty {
		if suspect = t.target(contested, m); suspect == engine.NoSeat || t.outward().bandit[suspect] < credible {
			return engine.NoSeat
		}
	}
	free := t.asked(killing.PromptSpeech) || t.asked(killing.PromptDebate) || t.asked(killing.PromptCampaign)
	if free && m.support[suspect] < 1.5 && (!t.loyal() || !t.truth().bandits.Has(suspect)) && t.reason(suspect, true) == nil && t.odds(0.35) {
		return engine.NoSeat // with nothing to go on, some keep quiet
	}
	t.accuse(s, suspect, m)
	return suspect
}

func (t *thought) accuse(s *voice.Speech, suspect engine.Seat, m *mood) {
	outward, why := t.outward(), t.reason(suspect, true)
	act := engine.ActSuspect
	firm := (outward.bandit[suspect] > 0.5 || why == nil && m.support[suspect] > 1) && (!t.role.IsBandit() || t.style != pointer)
	if (firm || t.evidence.storyOf(t.me).accused.Has(suspect)) && t.alive.Has(t.me) && !t.electing() {
		act = engine.ActIntend
	}
	switch leader := m.raised[suspect]; {
	case s.Has(engine.ActReport, suspect):
		why = nil // it has just been given
	case why == nil:
		why = t.weakReason(suspect, m)
	case leader != t.me && leader != engine.NoSeat && m.support[suspect] > 1.5 && outward.bandit[leader] < guilty && t.evidence.storyOf(t.me).role == nil && t.odds(0.3):
		why = because("killing.reason.agreed", leader, 0) // rather than say the same thing a third time
	}
	s.Accuse(act, suspect, why)
}

// vouch now and then speaks for a seat that is under fire, or has told its story today.
func (t *thought) vouch(s *voice.Speech, suspect engine.Seat, m *mood) {
	outward := t.outward()
	topical := where(t.alive, func(seat engine.Seat) bool {
		return m.support[seat] > 0 || t.evidence.storyOf(seat).day == t.view.Round()
	})
	friend := t.best(topical.Without(t.me).Without(suspect), func(seat engine.Seat) float64 { return outward.honest[seat] - outward.bandit[seat] })
	if t.odds(t.voice.Chats) || len(s.Said) == 0 {
		t.trust(s, friend)
	}
}

// trust speaks for a seat, if the bot does trust it and can say why.
func (t *thought) trust(s *voice.Speech, friend engine.Seat) {
	doubted := t.accusers().Has(friend) || t.outward().bandit[friend] > 0.2 || t.loyal() && t.truth().bandit[friend] > 0.3
	if friend == engine.NoSeat || doubted || t.voice.Aim(t.me) == friend || s.Has(engine.ActSuspect, friend) || s.Has(engine.ActIntend, friend) {
		return
	}
	if why := t.reason(friend, false); why != nil {
		s.Trust(friend, why)
	}
}

// ask wants an accuser's grounds, or the role of a suspect who is in trouble, or else a name from a person who has given none.
func (t *thought) ask(s *voice.Speech, suspect engine.Seat, accusers engine.Seats) {
	if !t.alive.Has(t.me) || !t.asked(killing.PromptSpeech) && !t.asked(killing.PromptDebate) {
		return
	}
	able := t.alive.Without(t.me) &^ t.accusers()
	if t.asked(killing.PromptSpeech) && !t.rules.Interrupt {
		able = where(able, func(seat engine.Seat) bool { return !t.voice.Spoke(seat) }) // the others could not answer until tomorrow
	}
	quiet := where(able, func(seat engine.Seat) bool { return t.voice.Aim(seat) == engine.NoSeat })
	switch {
	case accusers&able != 0:
		s.Ask(orElse(accusers&able&t.people, accusers&able).First(), engine.AskWhy)
	case able.Has(suspect) && t.view.Seat(suspect).Claim == "" && !t.view.Seat(suspect).Shown && t.readMood().support[suspect] > 1:
		s.Ask(suspect, engine.AskRole)
	case t.contested() == 0:
		s.Ask(t.anyOf(orElse(quiet&t.people, quiet)), engine.AskSuspect)
	}
}
