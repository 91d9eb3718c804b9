package store

import (
	"math"
	"slices"

	"nightfall/engine"
)

// skill is a Gaussian belief about how well someone plays, in rating points.
type skill struct{ mean, variance float64 }

var newcomer = skill{mean: 1000, variance: 200 * 200}

const (
	// luck is the variance of a team's performance about its skill.
	luck = 150 * 150
	// drift is added to a variance after each game, so that a rating can follow a player who improves.
	drift = 5 * 5
	// priorWins are credited to every side, so that a few games do not make it seem the favourite.
	priorWins = 5
)

// entrant is a seat, as the ratings see it.
type entrant struct {
	skill
	side engine.Side
	won  bool
}

// team is the seats of a side that share a fate. Of two defectors, only one can win.
type team struct {
	side    engine.Side
	won     bool
	members []int
	skill   // of the members' average
	odds    float64
}

// updateSkills is the Plackett-Luce update of Weng and Lin (JMLR 12, 2011, algorithm 4), for a game that ranks only
// its winner. Two things allow for uneven sides: a team's skill is the average of its members rather than their sum,
// and its odds are weighted by how often its side has won. A draw moves nobody.
func updateSkills(entrants []entrant, sideWins map[engine.Side]int) []skill {
	next := make([]skill, len(entrants))
	for i, e := range entrants {
		next[i] = e.skill
	}
	teams := formTeams(entrants)
	var spread, winners, allOdds float64
	sideSize := map[engine.Side]float64{}
	for _, t := range teams {
		spread += t.variance + luck
		sideSize[t.side] += float64(len(t.members))
		if t.won {
			winners++
		}
	}
	if winners == 0 {
		return next
	}
	spread = math.Sqrt(spread)
	for _, t := range teams {
		share := float64(len(t.members)) / sideSize[t.side]
		t.odds = share * float64(sideWins[t.side]+priorWins) * math.Exp((t.mean-newcomer.mean)/spread)
		allOdds += t.odds
	}
	for _, t := range teams {
		chance := t.odds / allOdds
		surprise := -chance
		if t.won {
			surprise += 1 / winners
		}
		scale := 1 / (float64(len(t.members)) * spread)
		for _, i := range t.members {
			s := &next[i]
			s.mean += s.variance * scale * surprise
			s.variance = min(s.variance*(1-s.variance*scale*scale*chance*(1-chance))+drift, newcomer.variance)
		}
	}
	return next
}

func formTeams(entrants []entrant) []*team {
	var teams []*team
	for i, e := range entrants {
		at := slices.IndexFunc(teams, func(t *team) bool { return t.side == e.side && t.won == e.won })
		if at < 0 {
			at, teams = len(teams), append(teams, &team{side: e.side, won: e.won})
		}
		teams[at].members = append(teams[at].members, i)
	}
	for _, t := range teams {
		size := float64(len(t.members))
		for _, i := range t.members {
			t.mean += entrants[i].mean / size
			t.variance += entrants[i].variance / (size * size)
		}
	}
	return teams
}
