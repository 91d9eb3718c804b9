package bot

import (
	"math"

	"nightfall/engine"
	"nightfall/engine/inferno"
)

// The pulls on a vote, in log odds.
const (
	followsVote = 0.2  // each vote or accusation that a seat already has: a scattered camp is easy to steer
	keepsWord   = 0.7  // the seat that the bot has accused today
	breaksWord  = -3.0 // the seat that it has defended today
	seeksChief  = 0.5  // how far an undercover aims at the likely chief
)

// unlikely keeps the logarithm of a chance finite.
const unlikely = 1e-3

// victim returns whom to assassinate: the likeliest enemy chief, but never a seat that is
// likelier to be one's own undercover.
func (t *thought) victim(offered engine.Seats) engine.Seat {
	if first := t.view.Round() == 1 || t.view.Round() == 2 && t.view.Rounds()[0].Virtual; first {
		offered &^= t.guest
	}
	for seat := range offered.All() {
		if t.belief.mole[seat] > t.belief.chief[seat] {
			offered = offered.Without(seat)
		}
	}
	return best(offered, func(seat engine.Seat) float64 {
		return math.Log(t.belief.chief[seat]*(1-t.belief.mole[seat])+unlikely) + t.aim*t.leaning[seat]
	})
}

// pressure counts, for each seat of the camp, the others who vote for it or have said that they will.
func (t *thought) pressure() (count bySeat) {
	var stance [engine.MaxSeats + 1]engine.Seat
	for _, said := range t.today.Said {
		if accuses(said) {
			stance[said.Seat] = said.Target
		}
	}
	for _, ballot := range t.today.Ballots {
		for voter := range ballot.Cast.All() {
			stance[voter] = ballot.Votes[voter]
		}
	}
	for seat := range t.campmates().All() {
		count[stance[seat]]++
	}
	count[engine.NoSeat] = 0
	return count
}

func (t *thought) campmates() engine.Seats {
	return (t.view.Camp(t.camp) & t.view.Living()).Without(t.me)
}

// partner returns the other of the camp's chief and confidant, for a bot that is one of them.
func (t *thought) partner() engine.Seat {
	switch t.role {
	case inferno.Chief:
		return t.view.Holder(t.camp, inferno.Confidant)
	case inferno.Confidant:
		return t.view.Holder(t.camp, inferno.Chief)
	}
	return engine.NoSeat
}

// threatened reports whether a seat leads the camp's vote, or shares the lead.
func (t *thought) threatened(seat engine.Seat, pressure *bySeat) bool {
	for other := range t.campmates().With(t.me).All() {
		if pressure[other] > pressure[seat] {
			return false
		}
	}
	return pressure[seat] > 0
}

// vote returns whom to purge, or NoSeat to abstain.
func (t *thought) vote(offered engine.Seats) engine.Seat {
	offered &= t.view.Living()
	if t.view.Round() == 1 {
		offered &^= t.guest
	}
	pressure, follows := t.pressure(), followsVote
	if t.role != inferno.Member {
		follows += t.steers
	}
	merit := func(seat engine.Seat) float64 { return math.Log(t.belief.mole[seat] + unlikely) }
	if t.role == inferno.Undercover {
		// A vote for the spared wastes the purge but gives him away, so he casts one only in company, or if he must.
		plausible := offered
		for seat := range (offered & t.view.Spared()).All() {
			if pressure[seat] == 0 {
				plausible = plausible.Without(seat)
			}
		}
		if plausible != 0 {
			offered = plausible
		}
		merit = func(seat engine.Seat) float64 { return seeksChief * math.Log(t.belief.chief[seat]+unlikely) }
	} else {
		for seat := range offered.All() {
			if t.belief.mole[seat] == 0 {
				offered = offered.Without(seat)
			}
		}
	}
	accused, defended := t.stand()
	return best(offered, func(seat engine.Seat) float64 {
		score := merit(seat) + follows*pressure[seat] + t.whim*t.leaning[seat]
		switch seat {
		case accused:
			score += keepsWord
		case defended:
			score += breaksWord
		}
		return score
	})
}

// stand returns whom the bot last accused today, and whom it last defended. Either may be NoSeat.
func (t *thought) stand() (accused, defended engine.Seat) {
	for _, said := range t.today.Said {
		switch {
		case said.Seat != t.me:
		case accuses(said):
			accused = said.Target
		case said.Act == engine.ActTrust:
			defended = said.Target
		}
	}
	return accused, defended
}

func accuses(said inferno.Said) bool {
	return said.Act == engine.ActSuspect || said.Act == engine.ActIntend
}
