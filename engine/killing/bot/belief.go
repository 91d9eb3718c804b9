package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
)

// belief is the chance of each seat being a bandit, and of each story's teller being police.
type belief struct {
	bandit, police bySeat
	last           float64 // the chance that only one bandit is left
}

// knowledge is what is taken for certain.
type knowledge struct {
	bandits, clear    engine.Seats
	police, notPolice engine.Seats
}

func (k *knowledge) learn(seat engine.Seat, role engine.Role) {
	switch role {
	case killing.Bandit:
		k.bandits, k.notPolice = k.bandits.With(seat), k.notPolice.With(seat)
	case killing.Police:
		k.clear, k.police = k.clear.With(seat), k.police.With(seat)
	default:
		k.clear, k.notPolice = k.clear.With(seat), k.notPolice.With(seat)
	}
}

// shownCards is what everybody knows.
func (t *thought) shownCards() (k knowledge) {
	for seat := range t.view.Seats().All() {
		if s := t.view.Seat(seat); s.Shown {
			k.learn(seat, s.Role)
		}
	}
	return k
}

// secrets is what this seat knows.
func (t *thought) secrets() (k knowledge) {
	for seat := range t.view.Seats().All() {
		if s := t.view.Seat(seat); s.Role != "" {
			k.learn(seat, s.Role)
		} else if s.Cleared {
			k.clear = k.clear.With(seat)
		}
	}
	if k.police.Len() == t.rules.Police {
		k.notPolice = t.view.Seats() &^ k.police
	}
	if t.rules.Arbiters == 0 {
		k.clear |= t.saved() &^ k.bandits
	}
	return k
}

// saved returns those whom this doctor protected on a night when nobody died.
func (t *thought) saved() (seats engine.Seats) {
	for _, deed := range t.view.Deeds() {
		if deed.Power == killing.PowerProtect && t.rules.Doctors == 1 && t.victimOf(deed.Night) == engine.NoSeat {
			seats = seats.With(deed.Target)
		}
	}
	return seats
}

func (t *thought) victimOf(night int) engine.Seat {
	for _, death := range t.view.Deaths() {
		if death.Cause == killing.Killed && death.Round == night {
			return death.Seat
		}
	}
	return engine.NoSeat
}

// truth is what the bot really believes.
func (t *thought) truth() *belief {
	if t.known == nil {
		t.known = t.believe(t.secrets(), t.shownCards())
	}
	return t.known
}

// face is what the bot would believe if it were just what it has told the table. Every reason that it
// gives aloud comes from here, so no speech can give a secret away.
func (t *thought) face() *belief {
	if t.shown != nil {
		return t.shown
	}
	public := t.shownCards()
	civilian, posing := public, public
	civilian.clear = civilian.clear.With(t.me)
	if own := t.evidence.storyOf(t.me); own.teller == t.me {
		posing.learn(t.me, killing.Police)
		posing.bandits, posing.clear = posing.bandits|own.accused, posing.clear|own.cleared
	} else {
		posing = civilian
	}
	t.shown = t.believe(posing, civilian, public)
	return t.shown
}

// believe weighs every set of bandits that fits the first knowledge that anything fits.
func (t *thought) believe(choices ...knowledge) *belief {
	for _, k := range choices {
		if b, possible := t.weighSets(k); possible {
			return b
		}
	}
	return &belief{}
}

func (t *thought) weighSets(k knowledge) (_ *belief, possible bool) {
	e := t.evidence
	stories := e.stories[:min(len(e.stories), mostStories)]
	var tellers engine.Seats
	for _, s := range stories {
		tellers = tellers.With(s.teller)
	}
	var readings []reading
	for _, r := range e.readings {
		if r.police&k.notPolice == 0 && k.police&tellers&^r.police == 0 {
			readings = append(readings, r)
		}
	}
	if len(readings) == 0 {
		readings = e.readings[:1] // a known policeman has told a story that cannot be true
	}
	b, liars := &belief{}, otherLiars(t.rules)
	var total float64
	e.sets(t.rules.Bandits, k.bandits, t.view.Seats()&^k.clear, func(bandits engine.Seats, prior float64) {
		living := (bandits & t.alive).Len()
		if bandits&k.clear != 0 || !t.wouldGoOn(living) {
			return
		}
		var lies [mostStories]float64
		for i := range stories {
			lies[i] = stories[i].asLie(bandits)
		}
		var sum float64
		for i := range readings {
			r := &readings[i]
			if !r.fits(bandits) {
				continue
			}
			weight := prior * r.weight * liars[(tellers&^r.police&^bandits).Len()]
			for j := range stories {
				if !r.police.Has(stories[j].teller) {
					weight *= lies[j]
				}
			}
			b.police.add(r.police, weight)
			sum += weight
		}
		b.bandit.add(bandits, sum)
		if total += sum; living == 1 {
			b.last += sum
		}
	})
	if total == 0 {
		return nil, false
	}
	b.bandit.divide(total)
	b.police.divide(total)
	b.last /= total
	for seat := range k.police.All() {
		b.police[seat] = 1
	}
	return b, true
}

// wouldGoOn reports whether the game could still be running with so many bandits alive.
func (t *thought) wouldGoOn(bandits int) bool {
	voters := t.alive.Len()
	if t.rules.VictimVotes {
		voters++
	}
	return bandits > 0 && (t.rules.Win == killing.WinPolice || 2*bandits < voters)
}
