package bot

import (
	"math"

	"nightfall/engine"
	"nightfall/engine/inferno"
)

const (
	// chiefKillsOwn and chiefHoldsFire are how likely a living chief is to do either.
	chiefKillsOwn  = 0.02
	chiefHoldsFire = 0.15
	alive          = math.MaxInt
)

// belief is the chance that each seat, living or dead, is its camp's chief or the undercover in it.
type belief struct{ chief, mole bySeat }

// placement is one way for a camp to hold its chief and its undercover, summed over every confidant.
type placement struct {
	chief, mole engine.Seat
	weight      float64
}

// weigh goes through every pair of the two camps' placements. They are tied together by what the
// nights and the fact that the game goes on say of each side's chief and undercover.
func weigh(view *inferno.View, e *evidence) (b belief) {
	var diedIn [engine.MaxSeats + 1]int
	for seat := range view.Seats().All() {
		diedIn[seat] = alive
		if death, dead := view.Death(seat); dead {
			diedIn[seat] = death.Round
		}
	}
	var fits [engine.MaxSeats + 1]bySeat
	for chief := range view.Seats().All() {
		for mole := range (view.Seats() &^ view.Camp(view.CampOf(chief))).All() {
			fits[chief][mole] = sideFits(view, chief, mole, &diedIn)
		}
	}
	total, bandits := 0.0, placements(view, e, inferno.Bandits)
	for _, p := range placements(view, e, inferno.Police) {
		for _, q := range bandits {
			policeBeaten := diedIn[p.chief] != alive && diedIn[q.mole] != alive
			banditsBeaten := diedIn[q.chief] != alive && diedIn[p.mole] != alive
			if policeBeaten && (banditsBeaten || diedIn[q.chief] == alive) || banditsBeaten && diedIn[p.chief] == alive {
				continue // the game would have been called
			}
			weight := p.weight * q.weight * fits[p.chief][q.mole] * fits[q.chief][p.mole]
			total += weight
			b.chief[p.chief] += weight
			b.chief[q.chief] += weight
			b.mole[p.mole] += weight
			b.mole[q.mole] += weight
		}
	}
	for seat := range view.Seats().All() {
		b.chief[seat] /= total
		b.mole[seat] /= total
	}
	return b
}

// sideFits weighs two seats being one side's chief and its undercover.
func sideFits(view *inferno.View, chief, mole engine.Seat, diedIn *[engine.MaxSeats + 1]int) float64 {
	if max(diedIn[chief], diedIn[mole]) < view.Round() {
		return 0 // the side would have lost in an earlier round
	}
	weight, targets := 1.0, view.Camp(view.CampOf(mole))
	for _, round := range view.Rounds() {
		if round.Virtual || round.Number == view.Round() && view.Phase() == inferno.PhaseNight {
			continue
		}
		switch led, struck := diedIn[chief] >= round.Number, round.Killed&targets != 0; {
		case led && round.Killed.Has(mole):
			weight *= chiefKillsOwn
		case view.Strict() && led && !struck:
			weight *= chiefHoldsFire
		case view.Strict() && !led && struck:
			return 0
		}
	}
	return weight
}

func placements(view *inferno.View, e *evidence, camp engine.Side) []placement {
	seats := view.Camp(camp)
	chiefs, confidants, moles := able(view, camp, inferno.Chief), able(view, camp, inferno.Confidant), able(view, camp, inferno.Undercover)
	all := make([]placement, 0, chiefs.Len()*moles.Len())
	for chief := range chiefs.All() {
		for mole := range moles.Without(chief).All() {
			weight := 0.0
			for confidant := range confidants.Without(chief).Without(mole).All() {
				if view.Spared()&seats&^engine.SeatsOf(chief, confidant) == 0 {
					weight += e.pair[chief][confidant] * e.high[confidant]
				}
			}
			if weight > 0 {
				all = append(all, placement{chief, mole, weight * e.high[chief] * e.mole[mole]})
			}
		}
	}
	return all
}

// able returns the seats of a camp that can hold a role, by the cards that the viewer has been shown
// and because whoever died in a purge was neither chief nor confidant.
func able(view *inferno.View, camp engine.Side, role engine.Role) (seats engine.Seats) {
	for seat := range view.Camp(camp).All() {
		death, _ := view.Death(seat)
		switch known := view.Role(seat); {
		case known == role:
			return engine.SeatsOf(seat)
		case known == "" && (death.Cause != inferno.Purged || !isHigh(role)):
			seats = seats.With(seat)
		}
	}
	return seats
}
