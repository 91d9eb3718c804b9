package bot

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/voice"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// declare claims a role and reports the nights, truly or not, if it is time to.
func (t *thought) declare(s *voice.Speech, m *mood) {
	me, cornered := t.view.Seat(t.me), t.cornered(m)
	switch {
	case t.loyal() && !t.role.IsPlain():
		// A role with a power never calls itself a civilian, so that its claim can still save it.
		if cornered || me.Shown || t.promised() != nil || t.shouldDeclare() {
			t.tell(s, t.role, t.findings())
		}
		return
	case !t.loyal():
		if role, reports := t.bluff(m, cornered); role != nil {
			t.tell(s, role, reports)
			return
		}
	}
	pressed := cornered || t.asked(killing.PromptDefence) || t.promised() != nil
	if pressed && t.plain != nil && me.Claim == "" && !me.Shown && me.Cause != killing.Killed {
		t.claim(s, voice.Claim, t.plain)
	}
}

// cornered reports whether this may be the bot's last chance to say who it is.
func (t *thought) cornered(m *mood) bool {
	most := m.support[t.best(t.alive, func(seat engine.Seat) float64 { return m.support[seat] })]
	switch {
	case !t.alive.Has(t.me), t.accusers() != 0, t.asked(killing.PromptRunOff) && !t.electing():
		return true
	case t.asked(killing.PromptDefence):
		return m.support[t.me] > most-1
	}
	return t.threatened(m, engine.SeatsOf(t.me))
}

// accusers returns those who have reported this seat as a bandit.
func (t *thought) accusers() engine.Seats {
	return t.evidence.tellers(func(s *story) bool { return s.accused.Has(t.me) })
}

// endgame reports whether a wrong vote or two would give the bandits the count.
func (t *thought) endgame() bool {
	var bandits float64
	for seat := range t.alive.All() {
		bandits += t.truth().bandit[seat]
	}
	return t.rules.Win == killing.WinLevel && float64(t.alive.Len()) <= 2*bandits+2.01
}

// shouldDeclare reports whether a role with a power has news that is worth its life.
func (t *thought) shouldDeclare() bool {
	claimants, team := t.evidence.claimants(t.role), t.view.Allies()&t.view.Known(t.role.Name)
	switch {
	case claimants.Has(t.me):
		return true
	case claimants&team&t.alive != 0:
		return !checks(t.role) && t.outward().honest[(claimants&team).First()] < 0.9 // one speaks for a team, unless it has only its word to give
	case t.role == t.checker && !t.policeLose && (t.asked(killing.PromptCampaign) || t.duels && t.view.Round() > 1):
		return true
	}
	var found engine.Seats
	for _, r := range t.findings() {
		if r.word == killing.FoundBandit && t.alive.Has(r.target) {
			found = found.With(r.target)
		}
	}
	if t.policeLose && t.role.IsPolice() && t.rules.Police-(team&^t.alive).Len() == 1 && t.rules.Kill != killing.KillNever {
		// The last policeman loses the game by dying, so he speaks only to end it.
		return found != 0 && t.truth().last > 0.5
	}
	for teller := range (claimants & team).All() {
		found &^= t.evidence.storyOf(teller).accused
	}
	if t.role.Team != "" || claimants.Len() >= t.count(t.role) {
		found |= claimants &^ team & t.alive
	}
	return where(found, func(seat engine.Seat) bool { return t.outward().bandit[seat] < 0.7 }) != 0 || t.endgame() && !t.role.Does(roles.Protect)
}

// tell claims a role, and makes the reports that this seat has not yet made.
func (t *thought) tell(s *voice.Speech, role *roles.Role, reports []report) {
	own, me := t.evidence.storyOf(t.me), t.view.Seat(t.me)
	if me.Claim != role.Name && !me.Shown {
		kind := voice.Claim
		if t.count(role) == 1 && t.evidence.claimants(role).Without(t.me) != 0 {
			kind = voice.Counter
		}
		t.claim(s, kind, role)
	}
	if role.IsPlain() {
		return
	}
	told := own.accused | own.cleared | own.saved
	reports = slices.DeleteFunc(slices.Clone(reports), func(r report) bool {
		stale := told.Has(r.target)
		told = told.With(r.target)
		return stale
	})
	for _, r := range reports {
		t.report(s, r)
	}
	// The rest of the speech must agree with what has just been said.
	t.evidence, t.shown = t.withStory(role, reports), nil
}

func (t *thought) claim(s *voice.Speech, kind voice.Kind, role *roles.Role) {
	s.Claim(kind, role.Term, t.count(role) == 1 && !role.IsPlain())
}

func (t *thought) report(s *voice.Speech, r report) {
	var why *engine.Msg
	if r.scene != engine.NoSeat {
		why = because("killing.reason.seen", r.scene, 0)
	}
	for _, act := range t.rules.Acts() {
		if i := slices.IndexFunc(act.Words, func(c engine.Choice) bool { return c.Word == r.word }); act.Act == engine.ActReport && i >= 0 {
			s.Report(r.target, r.word, act.Words[i].Label.ID, r.night, why)
		}
	}
}
