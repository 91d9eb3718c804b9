package balance

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/lobby/internal/plans"
)

// A table is fair when each of its two strongest sides wins this many games in a hundred.
const leastFair, mostFair = 30, 70

// Figures are how a plan went in bot play.
type Figures struct {
	Plan *plans.Plan
	simulate.Tally
}

// Fair reports whether a full measurement shows a contest.
func (f Figures) Fair() bool {
	wins := slices.Sorted(maps.Values(f.Wins))
	slices.Reverse(wins)
	return f.Games >= Games && len(wins) >= 2 && 100*wins[0] <= mostFair*f.Games && 100*wins[1] >= leastFair*f.Games
}

// Lopsided reports whether a full measurement shows no contest.
func (f Figures) Lopsided() bool { return f.Games >= Games && !f.Fair() }

// Lines words the balance, and then the length. With no games there are none.
func (f Figures) Lines() []engine.Msg {
	if f.Games == 0 {
		return nil
	}
	return []engine.Msg{
		engine.M("lobby.plan.balance", f.shares(), engine.Num("games", f.Games), engine.Flag("lopsided", f.Lopsided())),
		engine.M("lobby.plan.length", engine.Num("minutes", Minutes(f.Length))),
	}
}

// Minutes rounds a game's length for people to read.
func Minutes(length time.Duration) int { return max(1, int(math.Round(length.Minutes()))) }

func (f Figures) shares() engine.Arg {
	var labels []engine.Msg
	var counts []int
	undecided := f.Games
	for _, side := range f.Plan.Sides() {
		labels, counts = append(labels, f.Plan.SideID(side).With()), append(counts, f.Wins[side])
		undecided -= f.Wins[side]
	}
	labels, counts = append(labels, engine.M("lobby.outcome.draw")), append(counts, undecided)
	var shares []engine.Msg
	for i, percent := range percentages(counts) {
		if isDraw := i == len(counts)-1; !isDraw || percent > 0 {
			shares = append(shares, engine.M("lobby.plan.win-share", engine.Nested("side", labels[i]), engine.Num("percent", percent)))
		}
	}
	return engine.List("shares", shares)
}

// percentages rounds shares so that they sum to 100: those with the largest remainders go up.
func percentages(counts []int) []int {
	total, spare := 0, 100
	for _, count := range counts {
		total += count
	}
	percents, order := make([]int, len(counts)), make([]int, len(counts))
	for i, count := range counts {
		percents[i], order[i] = 100*count/total, i
		spare -= percents[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(100*counts[b]%total, 100*counts[a]%total) })
	for _, i := range order[:spare] {
		percents[i]++
	}
	return percents
}
