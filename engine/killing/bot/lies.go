package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
)

// shouldBluff reports whether a bandit or an accomplice poses as police now.
func (t *thought) shouldBluff(cornered bool) bool {
	me, tellers := t.view.Seat(t.me), t.evidence.tellers()
	switch {
	case t.rules.Police == 0 || me.Shown || me.Claim != "" && me.Claim != killing.Police || me.Cause == killing.Killed && t.role == killing.Bandit:
		return false
	case tellers.Has(t.me):
		return true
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
// lived that night, and none goes against a shown card, a night's kill or the story so far.
func (t *thought) falseChecks(m *mood) (checks []killing.Deed) {
	own, friends := t.evidence.storyOf(t.me), t.view.Known(killing.Bandit)
	used := (own.accused | own.cleared).With(t.me) | t.shownCards().bandits
	nights := t.view.Round()
	if me := t.view.Seat(t.me); !me.Alive {
		nights = me.Died
	}
	// The latest night comes first, and has the accusation if there is one.
	for night := nights; night >= 1; night-- {
		if _, told := own.checked[night]; told {
			continue
		}
		check := killing.Deed{Night: night}
		if len(checks) == 0 && own.accused&t.alive == 0 && own.accused.Len()+t.shownCards().bandits.Len() < t.rules.Bandits {
			marks := t.alive &^ used &^ friends &^ t.shownCards().clear
			check.Target = t.target(orElse(marks&t.accusers(), marks), m)
			check.Yes = check.Target != engine.NoSeat
		}
		if !check.Yes {
			lived := where(t.view.Seats()&^used&^t.evidence.tellers(), func(seat engine.Seat) bool { s := t.view.Seat(seat); return s.Alive || s.Died >= night })
			check.Target = t.anyOf(lived)
		}
		if check.Target != engine.NoSeat {
			used, checks = used.With(check.Target), append([]killing.Deed{check}, checks...)
		}
	}
	return checks
}
