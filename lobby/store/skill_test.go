package store

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
)

func table(winner engine.Side, sides ...engine.Side) (entrants []entrant) {
	for _, side := range sides {
		entrants = append(entrants, entrant{newcomer, side, side == winner})
	}
	return entrants
}

func gains(entrants []entrant, sideWins map[engine.Side]int) (points []int) {
	for i, next := range updateSkills(entrants, sideWins) {
		points = append(points, int(math.Round(next.mean-entrants[i].mean)))
	}
	return points
}

// The expected gains are worked by hand from variance / (size · spread) · (score − chance).
func TestGains(t *testing.T) {
	equal(t, "a duel", gains(table("a", "a", "b"), nil), []int{57, -57})
	equal(t, "a draw", gains(table("", "a", "b"), nil), []int{0, 0})
	equal(t, "being many is no advantage", gains(table("a", "a", "a", "a", "b"), nil), []int{21, 21, 21, -64})
	favourite := map[engine.Side]int{"a": 85, "b": 5}
	equal(t, "the usual winner wins", gains(table("a", "a", "b"), favourite), []int{11, -11})
	equal(t, "an upset", gains(table("b", "a", "b"), favourite), []int{-102, 102})
	equal(t, "three sides", gains(table("c", "a", "b", "c"), nil), []int{-31, -31, 62})

	twoDefectors := table("defector", "ruler", "defector", "defector")
	twoDefectors[2].won = false
	equal(t, "one of two defectors", gains(twoDefectors, nil), []int{-46, 69, -23})
}

// Nine against three, where the three win most games: ratings must find the players, whatever side they drew.
func TestRatingsFindTheBetterPlayersOnUnevenSides(t *testing.T) {
	const players, bandits = 24, 3
	chance := rand.New(rand.NewPCG(1, 2))
	strength := func(player int) float64 { return float64(player%2) - 0.5 }
	skills := slices.Repeat([]skill{newcomer}, players)
	sideWins := map[engine.Side]int{}
	for range 1500 {
		seated := chance.Perm(players)[:12]
		sides := slices.Repeat([]engine.Side{"town"}, len(seated))
		edge := 1.0
		for i, player := range seated {
			if i < bandits {
				sides[i], edge = "bandits", edge+2*strength(player)/bandits
			} else {
				edge -= 2 * strength(player) / float64(len(seated)-bandits)
			}
		}
		winner := engine.Side("town")
		if chance.Float64() < 1/(1+math.Exp(-edge)) {
			winner = "bandits"
		}
		entrants := table(winner, sides...)
		for i, player := range seated {
			entrants[i].skill = skills[player]
		}
		for i, next := range updateSkills(entrants, sideWins) {
			skills[seated[i]] = next
		}
		sideWins[winner]++
	}
	for weak := 0; weak < players; weak += 2 {
		if skills[weak].mean > newcomer.mean || skills[weak+1].mean < newcomer.mean {
			t.Errorf("a weak player has %.0f, and a strong one %.0f", skills[weak].mean, skills[weak+1].mean)
		}
	}
}
