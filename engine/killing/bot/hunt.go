package bot

import (
	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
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

// hunt returns each seat's chance of being the table's checker, for the town's enemies: the same weighing of sets, with other clues.
func (t *thought) hunt() (police bySeat) {
	if t.checker == nil {
		return police
	}
	truth, f, team := t.truth(), neutral, t.checker.Team != ""
	for _, c := range t.evidence.clues {
		switch {
		case c.hostile() && truth.bandits.Has(c.target):
			f.weigh(c.actor, c.target, policeFinding)
		case c.hostile() && team:
			f.weigh(c.actor, c.target, policeAtOdds)
		case c.kind == vouched && team:
			f.weigh(c.actor, c.target, policeVouch)
		}
	}
	for _, s := range t.evidence.stories {
		if s.role != t.checker || t.caughtLying(s.teller) {
			f.single[s.teller] *= falseStoryOdds
			continue
		}
		f.single[s.teller] *= trueStoryOdds
		for seat := range s.cleared.All() {
			f.single[seat] *= checkedOdds
		}
	}
	var total float64
	holders, others := truth.holders(t.checker)
	f.sets(t.count(t.checker), holders, t.view.Seats()&^others&^truth.bandits, func(set engine.Seats, weight float64) {
		if set&t.alive != 0 || !t.policeLose {
			police.add(set, weight)
			total += weight
		}
	})
	if total > 0 {
		police.divide(total)
	}
	return police
}

func (t *thought) caughtLying(teller engine.Seat) bool { return t.truth().honest[teller] < 0.05 }

// helpers returns those who pose as police without being bandits. To a bandit, that is an accomplice at work.
func (t *thought) helpers() engine.Seats {
	if !t.role.IsBandit() || t.cast.Count(func(role *roles.Role) bool { return isDecoy(role) && role.Side == roles.Bandits }) == 0 {
		return 0
	}
	return where(t.evidence.claimants(t.checker)&^t.friends(), t.caughtLying)
}

// prizes returns what each living seat's death is worth to the town's enemies, where a policeman's is 1.
func (t *thought) prizes() bySeat {
	truth, police := t.truth(), t.hunt()
	prize := truth.expect(t.alive, func(role *roles.Role) float64 {
		if isLoner(role) {
			return 0.8
		}
		return power(role) * when(role != t.checker)
	})
	for seat := range t.alive.All() {
		prize[seat] += police[seat]
	}
	if t.rules.Win != killing.WinEdge {
		return prize
	}
	// The bandits need only one of the town's two groups dead, so the smaller is worth more.
	for _, group := range []func(*roles.Role) bool{(*roles.Role).IsGod, (*roles.Role).IsPlain} {
		chance, left := truth.chance(t.alive, group), 0.0
		for _, p := range chance {
			left += p
		}
		for seat := range t.alive.All() {
			prize[seat] += 2 * chance[seat] / max(left*left, 1)
		}
	}
	return prize
}

// victims scores the prey of a killer who is not the town's: the likeliest policeman, or else whoever is most trusted and most dangerous.
func (t *thought) victims(a *roles.Ability) bySeat {
	prey := t.alive.Without(t.me) &^ t.friends() &^ t.view.Seat(t.me).Linked &^ t.teamsTarget()
	if t.rules.Kill == killing.KillCompulsory {
		prey = orElse(prey&^t.lonePerson(), prey)
	} else {
		prey &^= t.lonePerson()
	}
	prey = orElse(prey&^t.helpers(), prey)
	if prey&t.evidence.tellers(func(*story) bool { return true }) == 0 && t.odds(t.slips) {
		return t.blind(prey)
	}
	outward, truth, score := t.outward(), t.truth(), t.prizes()
	for _, c := range t.evidence.clues {
		partner := t.friends().Has(c.target)
		switch {
		case !t.alive.Has(c.target):
		case t.cunning && c.kind == votedFor && c.day == t.view.Round()-1 && partner:
			score[c.actor] -= 0.08 // this death would point at a bandit
		case t.cunning && c.kind == votedFor && c.day == t.view.Round()-1:
			score[c.actor] += 0.08 // and this one at a townsman
		case c.hostile() && partner:
			score[c.actor] += 0.02
		}
	}
	for _, deed := range t.deeds() {
		if t.stubborn && (deed.Power == killing.PowerKill || deed.Power == killing.PowerStrike) && deed.Night == t.view.Round()-1 {
			score[deed.Target] -= 1.2 // still alive, so guarded or immune
		}
	}
	if t.stubborn && !t.policeLose {
		// A checker who has come forward is surely guarded, so the guard must go first.
		var guards float64
		for _, p := range truth.chance(t.alive, func(role *roles.Role) bool { return role.IsGod() && role.Does(roles.Protect) }) {
			guards += p
		}
		score.add(t.evidence.claimants(t.checker), -1.1*min(guards, 1))
	}
	if t.style == silencer {
		score.add(t.quietest(prey), 0.15)
	}
	survives := truth.chance(prey, func(role *roles.Role) bool { return !lethal(t.role, a, role) })
	return rate(prey, func(seat engine.Seat) float64 {
		if t.duels && t.rivals(seat)&t.friends()&t.alive != 0 {
			score[seat] -= 1 + outward.bandit[seat] // his death would prove a partner's story false
		}
		if !t.scheming() {
			score[seat] += truth.bandit[seat] * float64(2*t.rules.Bandits) / float64(t.alive.Len()) // they can kill him too
		}
		return 4 + score[seat] - 0.3*survives[seat] - 0.3*outward.bandit[seat] + t.gut[seat]/2
	})
}

// quietest returns the bots that have given the fewest opinions. People say much that a bot does not understand.
func (t *thought) quietest(among engine.Seats) engine.Seats {
	var opinions bySeat
	for _, said := range t.view.Statements() {
		if said.Act != engine.ActPass {
			opinions[said.Seat]++
		}
	}
	among &^= t.people
	least := opinions[t.best(among, func(seat engine.Seat) float64 { return -opinions[seat] })]
	return where(among, func(seat engine.Seat) bool { return opinions[seat] == least })
}
