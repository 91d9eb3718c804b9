package bot

import (
	"math"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
)

// never is the merit of a target that makes no sense. No other effect of the same ability can outweigh it.
const never = -100

// rate gives some seats a merit, and rules out the rest.
func rate(seats engine.Seats, merit func(engine.Seat) float64) (merits bySeat) {
	for seat := range merits {
		merits[seat] = never
		if seats.Has(engine.Seat(seat)) {
			merits[seat] = merit(engine.Seat(seat))
		}
	}
	return merits
}

// blind makes any of the seats as good as another.
func (t *thought) blind(seats engine.Seats) bySeat {
	return rate(seats, func(engine.Seat) float64 { return 1 + t.chance.Float64()/2 })
}

// choose returns the seat with the most merit, or NoSeat if doing nothing is better. Doing nothing has a merit of 0.
func (t *thought) choose(among engine.Seats, merits bySeat) engine.Seat {
	if seat := t.best(among, func(seat engine.Seat) float64 { return merits[seat] }); merits[seat] > 0 {
		return seat
	}
	return engine.NoSeat
}

// merits rates each seat as an ability's target, as the sum of one policy for each of its effects.
func (t *thought) merits(a *roles.Ability) (sum bySeat) {
	const deadly = roles.Kill | roles.Poison | roles.Judge
	do := a.Do
	if do&deadly != 0 {
		do = (do & deadly).First() // nothing else that it does matters to the dead
	}
	for effect := range do.All() {
		for seat, merit := range t.policy(effect, a) {
			sum[seat] += merit
		}
	}
	return sum
}

func (t *thought) policy(effect roles.Effect, a *roles.Ability) bySeat {
	switch effect {
	case roles.Kill, roles.Poison, roles.Judge:
		if t.loyal() || effect == roles.Judge && !t.scheming() {
			return t.toStrike(a)
		}
		return t.victims(a)
	case roles.Protect, roles.Watch:
		return t.toGuard(a)
	case roles.Cure:
		return t.toCure()
	case roles.Block:
		return t.toBlock(a)
	case roles.AskPolice:
		return t.toUnmask()
	case roles.Identify, roles.Track:
		if t.role.IsBandit() {
			return t.toUnmask()
		}
	}
	return t.toCheck()
}

// toStrike spends a kill for the town when it is sure enough. It asks less when it may not get another chance.
func (t *thought) toStrike(a *roles.Ability) bySeat {
	truth, round := t.truth(), float64(t.view.Round())
	hits := truth.chance(t.alive, func(role *roles.Role) bool { return isThreat(role) && lethal(t.role, a, role) })
	sure := max(0.7-0.06*round, 0.45)
	switch harmless := a.Do == roles.Judge; {
	case harmless && round == 1:
		sure = 1
	case harmless:
		sure = max(0.9-0.15*round, 0.2)
	case a.When == roles.Death:
		sure = 0.3
	case t.evidence.storyOf(t.me).role != nil:
		sure = 0.4
	}
	others := t.alive.Without(t.me) &^ t.view.Seat(t.me).Linked
	sure = max(sure, 0.8*hits[t.best(others, func(seat engine.Seat) float64 { return hits[seat] })])
	marks := where(others, func(seat engine.Seat) bool {
		unopposed := t.evidence.storyOf(seat).role != nil && t.rivals(seat) == 0
		return hits[seat] > max(sure, 0.9*when(unopposed), truth.honest[seat]) && !t.vouchedFor(seat) && (hits[seat] > 0.9 || !t.lonePerson().Has(seat))
	})
	return rate(marks, func(seat engine.Seat) float64 { return 0.3 + hits[seat] + t.gut[seat]/2 })
}

// vouchedFor reports whether a story that the bot believes has cleared a seat.
func (t *thought) vouchedFor(seat engine.Seat) bool {
	return t.truth().bandit[seat] < 0.9 && t.evidence.tellers(func(s *story) bool { return s.cleared.Has(seat) && t.truth().honest[s.teller] > guilty }) != 0
}

// toCheck looks for the seat about which there is most to learn, if anything is left to learn.
func (t *thought) toCheck() bySeat {
	truth := t.truth()
	unknown := where(t.alive&^truth.bandits&^truth.clear, func(seat engine.Seat) bool { s := t.view.Seat(seat); return !s.Cleared && !s.Caught })
	if truth.bandits.Len() == t.rules.Bandits && t.loners == 0 {
		unknown = 0
	}
	if t.odds(t.slips) {
		return t.blind(unknown)
	}
	return rate(unknown, func(seat engine.Seat) float64 { return 2 - math.Abs(truth.bandit[seat]-0.6) + t.gut[seat] })
}

// toUnmask looks for the town's powers. It is worth less than a look for bandits, and to the town more than a first night's blind guess.
func (t *thought) toUnmask() bySeat {
	truth, prize := t.truth(), t.prizes()
	unknown := where(t.alive&^truth.bandits&^t.teamsTarget(), func(seat engine.Seat) bool { return truth.role[seat] == nil })
	if t.loyal() && t.view.Round() == 1 {
		return rate(unknown, func(seat engine.Seat) float64 { return 3 + t.gut[seat] })
	}
	return rate(unknown, func(seat engine.Seat) float64 { return 0.4 + (prize[seat]+t.gut[seat])/4 })
}

// toGuard covers the likeliest policeman, or else somebody trusted. Whoever is not the town's looks after his own.
func (t *thought) toGuard(a *roles.Ability) bySeat {
	truth := t.truth()
	if !t.loyal() {
		own := t.friends().With(t.me)
		return rate(t.alive, func(seat engine.Seat) float64 { return when(own.Has(seat)) + t.gut[seat]/2 })
	}
	wards := where(t.alive, func(seat engine.Seat) bool { return truth.bandit[seat] < 0.8 })
	if t.view.Round() == 1 && a.Do == roles.Protect && (t.cast.Does(roles.Cure) || a.Uses > 0) {
		wards = 0 // a blind guess would waste a use, or undo a cure
	}
	if a.Do&roles.Block == 0 && t.odds(t.slips) {
		return t.blind(wards)
	}
	// The bandits go by what the table knows, and a bot's own card is not among that.
	worth := t.outward().expect(wards, power)
	return rate(wards, func(seat engine.Seat) float64 {
		return 1 + worth[seat]*when(truth.honest[seat] > 0.05 || t.evidence.storyOf(seat).role == nil) - 0.4*truth.bandit[seat] + t.gut[seat]
	})
}

// toCure saves the victim, unless he is likelier to be an enemy.
func (t *thought) toCure() bySeat {
	truth := t.truth()
	worth := truth.expect(t.alive, power)
	return rate(t.alive, func(seat engine.Seat) float64 {
		if !t.loyal() {
			return 2*when(seat == t.me || t.friends().Has(seat)) - 1
		}
		return 1.5*(0.9-truth.bandit[seat]) + worth[seat] // being attacked speaks for him
	})
}

// toBlock stops the likeliest enemy, and keeps off its own side's powers.
func (t *thought) toBlock(a *roles.Ability) bySeat {
	truth := t.truth()
	if !t.loyal() {
		prize := t.prizes()
		return rate(t.alive.Without(t.me)&^t.friends(), func(seat engine.Seat) float64 {
			return 1 + prize[seat] - 0.6*when(t.teamsTarget().Has(seat)) + t.gut[seat]/2
		})
	}
	threat, powers := t.threats(truth), truth.expect(t.alive, power)
	marks := t.alive.Without(t.me)
	if a.Do == roles.Block {
		marks = where(marks, func(seat engine.Seat) bool { return threat[seat] > 0 })
	}
	return rate(marks, func(seat engine.Seat) float64 { return 0.5 + threat[seat] - 1.2*powers[seat] + t.gut[seat]/2 })
}

// link ties the two seats that the bot would least mind losing.
func (t *thought) link() engine.Decision {
	truth, pick := t.truth(), []engine.OptionID(nil)
	for among := t.offered; len(pick) < t.prompt.Min; {
		seat := t.best(among, func(seat engine.Seat) float64 {
			spared := seat == t.me || t.view.Allies().Has(seat) || t.lonePerson().Has(seat)
			return truth.bandit[seat] + t.gut[seat] - 3*when(spared)
		})
		among, pick = among.Without(seat), append(pick, t.pick(seat).Pick...)
	}
	return engine.Decision{Pick: pick}
}

// shoot uses the ability that a death sets off, if there is one.
func (t *thought) shoot() engine.Decision {
	if t.offered == 0 {
		return t.pick(engine.NoSeat)
	}
	return t.pick(t.choose(t.offered, t.merits(t.role.At(roles.Death))))
}

// act returns the power that the bot uses at the end of a speech, if any.
func (t *thought) act(m *mood) []engine.Statement {
	cornered := t.threatened(m, engine.SeatsOf(t.me))
	if t.view.Can(killing.ActUse) {
		a, targets := t.role.At(roles.Day), t.alive.Without(t.me)
		if !a.Allies {
			targets &^= t.view.Allies()
		}
		// All see who kills by day, so whoever is not the town's waits until he has nothing to lose.
		if target := t.choose(targets, t.merits(a)); target != engine.NoSeat && (t.loyal() || cornered || a.Do&(roles.Kill|roles.Poison) == 0) {
			return []engine.Statement{{Act: killing.ActUse, Target: target}}
		}
	}
	switch {
	case t.view.Can(killing.ActReveal) && t.loyal() && (cornered || t.endgame()):
		return []engine.Statement{{Act: killing.ActReveal}}
	case t.view.Can(killing.ActExplode) && t.scheming() && cornered && t.explodes(m):
		return []engine.Statement{{Act: killing.ActExplode}}
	}
	return nil
}

// explodes reports whether a bandit is lost anyway, and gains by ending the day: he takes a seat along, or spares his partners the vote.
func (t *thought) explodes(m *mood) bool {
	shot := t.role.At(roles.Death)
	switch lost := m.support[t.me] > 0.3*float64(t.alive.Len()); {
	case !lost || (t.friends()&t.alive).Len() < 2:
		return false
	case shot != nil:
		return shot.After&roles.ByExplosion != 0
	}
	return t.believe(t.shownCards()).bandit[t.me] > 0.85 && t.odds(0.5)
}
