package bot

import (
	"math"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// withTeam follows a person on the team, or else a fellow bot that has chosen, or else chooses.
func (t *thought) withTeam(choose func() engine.Seat) engine.Decision {
	team := t.view.Allies() & t.alive
	chosen := where(team, func(seat engine.Seat) bool { return t.view.Seat(seat).Chose })
	if leader := (chosen & t.people).First(); leader != engine.NoSeat {
		return t.pick(t.view.Seat(leader).Choice)
	}
	target := t.view.Seat(chosen.First()).Choice
	if !t.offered.Has(target) || team.With(t.me).Has(target) || t.role == killing.Bandit && t.lonePerson().Has(target) {
		target = choose()
	}
	decision := t.pick(target)
	decision.Follow = team&t.people != 0
	return decision
}

// victim is the likeliest policeman, or else whoever is most trusted and most dangerous.
func (t *thought) victim() engine.Seat {
	prey := t.offered &^ t.view.Known(killing.Bandit)
	if t.rules.Kill == killing.KillCompulsory {
		prey = orElse(prey&^t.lonePerson(), prey)
	} else {
		prey &^= t.lonePerson()
	}
	prey = orElse(prey&^t.helpers(), prey)
	if prey&t.evidence.tellers() == 0 && t.odds(t.slips) {
		return t.anyOf(prey)
	}
	police, face := t.hunt(), t.face()
	var score bySeat
	for _, c := range t.evidence.clues {
		partner := t.view.Seat(c.target).Role == killing.Bandit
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
	for _, deed := range t.view.Deeds() {
		if deed.Power == killing.PowerKill && deed.Night == t.view.Round()-1 {
			score[deed.Target] -= 1.2 // still alive, so guarded or immune
		}
	}
	if t.style == silencer {
		score.add(t.quietest(prey), 0.15)
	}
	return t.best(prey, func(seat engine.Seat) float64 {
		if t.view.Seat(seat).Claim == killing.Doctor {
			score[seat] += 0.6
		}
		return score[seat] + police[seat] - 0.3*face.bandit[seat] + t.gut[seat]/2
	})
}

// quietest returns the bots that have given the fewest opinions. People talk in ways that a bot cannot hear.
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

// toCheck is the seat about which there is most to learn, if anything is left to learn.
func (t *thought) toCheck() engine.Seat {
	k := t.secrets()
	unknown := t.offered &^ k.bandits &^ k.clear
	if t.odds(t.slips) {
		return t.anyOf(unknown)
	}
	return t.best(unknown, func(seat engine.Seat) float64 { return -math.Abs(t.truth().bandit[seat]-0.6) + t.gut[seat] })
}

// protect guards the likeliest policeman, or else the doctor himself or somebody trusted.
func (t *thought) protect() engine.Decision {
	wards := t.offered
	if t.rules.DoctorCheck && t.view.Round() == 1 {
		return t.askPolice(t.anyOf(wards.Without(t.me))) // a first save would be a blind guess
	}
	if t.odds(t.slips) {
		return t.pick(t.anyOf(wards &^ t.view.Known(killing.Bandit)))
	}
	truth := t.truth()
	return t.pick(t.best(wards, func(seat engine.Seat) float64 {
		return truth.police[seat] - 0.4*truth.bandit[seat] + t.gut[seat]
	}))
}

// ask looks for the bandits, and once they are all known, for the police.
func (t *thought) ask() engine.Decision {
	if t.view.Known(killing.Bandit).Len() < t.rules.Bandits {
		return t.pick(t.toCheck())
	}
	police := t.hunt()
	unknown := where(t.offered, func(seat engine.Seat) bool { return t.view.Seat(seat).Role == "" })
	return t.askPolice(t.best(unknown, func(seat engine.Seat) float64 { return police[seat] + t.gut[seat] }))
}

func (t *thought) askPolice(seat engine.Seat) engine.Decision {
	return engine.Decision{Pick: []engine.OptionID{killing.AskPolice(orElse(engine.SeatsOf(seat), t.offered.Without(t.me)).First())}}
}

// toJudge spends the one judgement when the Arbiter is nearly sure, and asks less as the table shrinks.
func (t *thought) toJudge() engine.Seat {
	truth := t.truth()
	suspect := t.best(t.offered, func(seat engine.Seat) float64 { return truth.bandit[seat] + t.gut[seat] })
	if sure := 0.9 - 0.15*float64(t.view.Round()); t.view.Round() > 1 && truth.bandit[suspect] > max(sure, 0.2) {
		return suspect
	}
	return engine.NoSeat
}
