package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
)

// How the police give themselves away, for sets of police.
var (
	policeAtOdds  = likelihood{both: 0.1, actor: 1, target: 1}
	policeVouch   = likelihood{both: 1.5, actor: 1, target: 1}
	policeFinding = likelihood{both: 1.5, actor: 1.5, target: 1} // going after a real bandit
)

const (
	trueStoryOdds  = 50
	falseStoryOdds = 0.02
	checkedOdds    = 0.05 // the police do not check each other
)

// hunt returns each seat's chance of being police, for a bandit or an accomplice: the same weighing of sets, with other clues.
func (t *thought) hunt() (police bySeat) {
	k, f := t.secrets(), neutral
	for _, c := range t.evidence.clues {
		switch {
		case c.hostile() && k.bandits.Has(c.target):
			f.weigh(c.actor, c.target, policeFinding)
		case c.hostile():
			f.weigh(c.actor, c.target, policeAtOdds)
		case c.kind == vouched:
			f.weigh(c.actor, c.target, policeVouch)
		}
	}
	for _, s := range t.evidence.stories {
		if t.caughtLying(s, k) {
			f.single[s.teller] *= falseStoryOdds
			continue
		}
		f.single[s.teller] *= trueStoryOdds
		for seat := range s.cleared.All() {
			f.single[seat] *= checkedOdds
		}
	}
	var total float64
	f.sets(t.rules.Police, k.police, t.view.Seats()&^k.notPolice, func(set engine.Seats, weight float64) {
		if set&t.alive != 0 || t.rules.Win == killing.WinLevel {
			police.add(set, weight)
			total += weight
		}
	})
	if total > 0 {
		police.divide(total)
	}
	return police
}

func (t *thought) caughtLying(s story, k knowledge) bool {
	if k.bandits.Len() == t.rules.Bandits {
		k.clear = t.view.Seats() &^ k.bandits
	}
	return k.notPolice.Has(s.teller) || s.accused&k.clear != 0 || s.cleared&k.bandits != 0
}

// helpers returns those who pose as police without being bandits. To a bandit, that is an accomplice at work.
func (t *thought) helpers() (seats engine.Seats) {
	k := t.secrets()
	for _, s := range t.evidence.stories {
		if t.rules.Accomplices > 0 && t.role == killing.Bandit && !k.bandits.Has(s.teller) && t.caughtLying(s, k) {
			seats = seats.With(s.teller)
		}
	}
	return seats
}
