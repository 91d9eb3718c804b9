package bot

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// bluff returns the false checks that a bandit or an accomplice reports now, if it poses as police.
// It tries a story of its own and one that leans on each other teller's, and tells the one that the table would believe best.
func (t *thought) bluff(m *mood, cornered bool) (lie []killing.Deed) {
	if !t.tempted(cornered) {
		return nil
	}
	posing := t.evidence.tellers().Has(t.me)
	lie = t.falseChecks(m, story{})
	if t.odds(t.slips) {
		return lie
	}
	risk := t.suspicionAfter(t.withStory(lie))
	for _, s := range t.evidence.stories {
		if s.teller == t.me || s.accused.Has(t.me) || s.accused&t.alive != 0 || t.alive.Has(s.teller) {
			continue // the living could disown it, and a live accusation would have to be acted on
		}
		echo := t.falseChecks(m, s)
		if r := t.suspicionAfter(t.withStory(echo)); r < risk {
			lie, risk = echo, r
		}
	}
	if t.role == killing.Bandit && !posing && risk > t.suspicionAfter(t.evidence)+0.15 {
		return nil
	}
	return lie
}

// suspicionAfter is how likely a bandit this seat would look to an onlooker who had the evidence.
func (t *thought) suspicionAfter(e *evidence) float64 {
	onlooker := *t
	onlooker.evidence = e
	return onlooker.believe(t.shownCards()).bandit[t.me]
}

func (t *thought) tempted(cornered bool) bool {
	me, tellers := t.view.Seat(t.me), t.evidence.tellers()
	switch {
	case t.rules.Police == 0 || me.Shown || me.Cause == killing.Killed && t.role == killing.Bandit:
		return false
	case tellers.Has(t.me):
		return true
	case slices.Contains(t.view.Statements(), killing.Said{Day: t.view.Round(), Seat: t.me, Act: engine.ActClaim, Word: string(killing.Civilian)}):
		return false // it has only just said otherwise
	case tellers&t.view.Known(killing.Bandit)&t.alive != 0 || tellers.Len() > t.rules.Police:
		return false // one liar at a time
	case t.role == killing.Accomplice:
		return t.odds(0.5) // he is there to draw fire
	case cornered:
		return t.odds(0.8 - t.slips)
	}
	return t.style == bluffer && t.view.Round() > 1 && t.odds(0.5)
}

// falseChecks makes up a check for each night that the bot's story does not yet cover. Each is of a seat that
// lived that night, and none goes against a shown card, a night's kill or the story so far. Where the model has a check, it repeats that.
func (t *thought) falseChecks(m *mood, model story) (checks []killing.Deed) {
	own, friends := t.evidence.storyOf(t.me), t.view.Known(killing.Bandit)
	used := (own.accused | own.cleared).With(t.me) | t.shownCards().bandits
	// The latest night comes first, and has the accusation if there is one.
	for night := min(t.view.Round(), nightsKept); night >= 1; night-- {
		if own.checked[night] != engine.NoSeat {
			continue
		}
		check := killing.Deed{Night: night}
		if echo := model.checked[night]; echo != engine.NoSeat && !used.Has(echo) {
			check.Target, check.Yes = echo, model.accused.Has(echo)
		} else if len(checks) == 0 && own.accused&t.alive == 0 && own.accused.Len()+t.shownCards().bandits.Len() < t.rules.Bandits {
			marks := t.alive &^ used &^ model.cleared &^ friends &^ t.shownCards().clear
			check.Target = t.target(orElse(marks&t.accusers(), marks), m)
			check.Yes = check.Target != engine.NoSeat
		}
		if check.Target == engine.NoSeat {
			lived := where(t.view.Seats()&^used&^model.accused&^model.cleared&^t.evidence.tellers(), func(seat engine.Seat) bool { s := t.view.Seat(seat); return s.Alive || s.Died >= night })
			check.Target = t.anyOf(lived)
		}
		if check.Target != engine.NoSeat {
			used, checks = used.With(check.Target), append([]killing.Deed{check}, checks...)
		}
	}
	return checks
}
