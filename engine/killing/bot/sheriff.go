package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
)

// How often a bot stands for sheriff with nothing to tell, as a bandit and otherwise.
const banditStands, othersStand = 0.3, 0.15

// electing reports whether the election is under way, so that last night's dead are not yet known.
func (t *thought) electing() bool {
	return t.view.Candidates() != 0 || t.view.Phase() == killing.PhaseElection
}

// stands reports whether the bot runs for sheriff. The checker always does, since the badge is how he is heard first.
func (t *thought) stands() bool {
	switch {
	case t.role == t.checker && !t.policeLose, isJester(t.role), t.promised() != nil:
		return true
	case t.scheming():
		return t.style == bluffer || t.odds(banditStands)
	}
	return t.odds(othersStand)
}

// withdraws leaves the race to those who have a story.
func (t *thought) withdraws() bool {
	tellers := t.evidence.claimants(t.checker) & t.view.Candidates()
	return tellers != 0 && !tellers.Has(t.me)
}

// favourite returns whom the bot would give the badge: the seat that it trusts most, or a partner who is still believable.
func (t *thought) favourite() engine.Seat {
	b, among := t.outward(), t.offered
	if t.loyal() {
		b = t.truth()
		among = where(among, func(seat engine.Seat) bool { return b.bandit[seat] < 0.7 })
	}
	return t.best(among, func(seat engine.Seat) float64 {
		return b.honest[seat] - b.bandit[seat] + t.gut[seat] + 0.6*when(t.friends().Has(seat) && t.style != seller)
	})
}
