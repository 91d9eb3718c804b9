package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// How much likelier than another card it is that one who lies about his role is a decoy, or that one who claims no power has one.
const (
	liarIsDecoy   = 30
	modestHasRole = 0.3
)

// belief is the chance of each seat being a bandit, and of each story's teller having the role that he claims.
type belief struct {
	knowledge      // that it rests on
	bandit, honest bySeat
	last           float64 // the chance that only one bandit is left

	evidence *evidence
	cast     roles.Cast
}

// truth is what the bot really believes.
func (t *thought) truth() *belief {
	if t.known != nil {
		return t.known
	}
	secrets, public := t.secrets(), t.shownCards()
	if t.role.IsPlain() && t.evidence.storyOf(t.me).role == nil && secrets.hints == nil && secrets.bandits == public.bandits && secrets.clear == public.clear.With(t.me) {
		t.known = new(*t.outward()) // it has nothing to hide, so one weighing does for both
		t.known.knowledge = secrets
	} else {
		t.known = t.believe(secrets, public)
	}
	return t.known
}

// outward is what the bot would believe if it were just what it has told the table. Every reason that it
// gives aloud comes from here, so no speech can give a secret away.
func (t *thought) outward() *belief {
	if t.shown != nil {
		return t.shown
	}
	public := t.shownCards()
	innocent := public
	innocent.clear = innocent.clear.With(t.me)
	posing := innocent
	if own := t.evidence.storyOf(t.me); own.role != nil && public.role[t.me] == nil {
		posing.learn(t.me, own.role)
	}
	t.shown = t.believe(posing, innocent, public)
	return t.shown
}

// believe weighs every set of bandits that fits the first knowledge that anything fits.
func (t *thought) believe(choices ...knowledge) *belief {
	for _, k := range choices {
		if b, possible := t.weighSets(k); possible {
			return b
		}
	}
	return &belief{evidence: t.evidence, cast: t.cast}
}

func (t *thought) weighSets(k knowledge) (_ *belief, possible bool) {
	b := &belief{knowledge: k, evidence: t.evidence, cast: t.cast}
	if k.bandits&k.clear != 0 {
		return nil, false
	}
	f := t.evidence.factors
	for _, h := range k.hints {
		f.single[h.seat] *= h.odds
	}
	disputes := t.disputes(&k)
	least, most := t.livingBandits()
	var total float64
	f.sets(t.rules.Bandits, k.bandits, t.view.Seats()&^k.clear, func(bandits engine.Seats, weight float64) {
		living := (bandits & t.alive).Len()
		if living < least || living > most {
			return
		}
		for i := range disputes {
			weight *= disputes[i].weigh(bandits)
			if weight == 0 {
				return
			}
		}
		for i := range disputes {
			disputes[i].credit(weight)
		}
		b.bandit.add(bandits, weight)
		total += weight
		if living == 1 {
			b.last += weight
		}
	})
	if total == 0 {
		return nil, false
	}
	for i := range disputes {
		for _, r := range disputes[i].readings {
			b.honest.add(r.honest, r.credit)
		}
	}
	b.bandit.divide(total)
	b.honest.divide(total)
	b.last /= total
	return b, true
}

// livingBandits returns how few and how many bandits can be alive, since the game goes on.
func (t *thought) livingBandits() (least, most int) {
	voters := t.alive.Len()
	if t.rules.VictimVotes {
		voters++
	}
	switch {
	case t.loners > 0:
		return 0, voters
	case t.levelWins() && t.equalVotes:
		return 1, (voters - 1) / 2
	}
	return 1, voters
}

func (t *thought) levelWins() bool {
	return t.rules.Win == killing.WinLevel || t.rules.Win == killing.WinEither
}

// expect returns the mean of a value over the roles that each seat may hold. What a seat does not hold as a
// bandit or by a true claim, it holds of the cards that nobody is believed to have.
func (b *belief) expect(seats engine.Seats, value func(*roles.Role) float64) (mean bySeat) {
	spare, values := make([]float64, len(b.cast)), make([]float64, len(b.cast))
	for i, part := range b.cast {
		holders, _ := b.holders(part.Role)
		spare[i], values[i] = float64(part.Count-holders.Len()), value(part.Role)
		for _, s := range b.evidence.stories {
			if s.role == part.Role && b.role[s.teller] == nil {
				spare[i] -= b.honest[s.teller]
			}
		}
	}
	for seat := range seats.All() {
		if known := b.role[seat]; known != nil {
			mean[seat] = value(known)
			continue
		}
		claimed := b.evidence.storyOf(seat).role
		among := func(bandits bool) float64 {
			var sum, total float64
			for i, part := range b.cast {
				weight := max(spare[i], ruledOut) * when(part.IsBandit() == bandits && part.Role != claimed)
				if claimed != nil && isDecoy(part.Role) {
					weight *= liarIsDecoy
				} else if b.evidence.modest.Has(seat) && part.IsGod() {
					weight *= modestHasRole
				}
				sum, total = sum+weight*values[i], total+weight
			}
			return sum / max(total, ruledOut)
		}
		mean[seat] = b.bandit[seat]*among(true) + max(1-b.bandit[seat]-b.honest[seat], 0)*among(false)
		if claimed != nil {
			mean[seat] += b.honest[seat] * value(claimed)
		}
	}
	return mean
}

// chance returns how likely each seat's role is to pass a test.
func (b *belief) chance(seats engine.Seats, test func(*roles.Role) bool) bySeat {
	return b.expect(seats, func(role *roles.Role) float64 { return when(test(role)) })
}

// threats returns how likely each living seat is to be one whom the town must put out.
func (t *thought) threats(b *belief) bySeat {
	if t.loners == 0 {
		return b.bandit
	}
	return b.chance(t.alive, isThreat)
}
