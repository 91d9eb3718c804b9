// Package simulate plays bots against each other, with no server and no real clock.
package simulate

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"nightfall/engine"
)

// Plan says what to play.
type Plan struct {
	Config *engine.Config
	Maker  engine.BotMaker
	Games  int
	Seed   uint64
	// First is the number of the first game, for a run that goes on from an earlier one.
	First int
	// Level is that of every bot, except on the sides that Levels lists.
	Level  engine.Level
	Levels map[engine.Side]engine.Level
	// Workers is how many games run at once. Zero uses every core. It never changes the result.
	Workers int
}

// Tally is what came of a plan.
type Tally struct {
	Games      int
	Wins       map[engine.Side]int
	Draws      int
	Unfinished int
	Decisions  int
	// Length is the median game among people at normal pace, on a simulated clock.
	Length time.Duration
}

type outcome struct {
	played    bool
	result    *engine.Result
	decisions int
	length    time.Duration
}

// batch is how many games are tallied at a time, which bounds memory for any number of games.
const batch = 4096

// Run plays the plan. If ctx ends first, it returns the games played so far.
func Run(ctx context.Context, plan Plan) Tally {
	tally := Tally{Wins: map[engine.Side]int{}}
	for _, side := range plan.Config.Sides() {
		tally.Wins[side] = 0
	}
	var lengths []time.Duration
	for first := 0; first < plan.Games && ctx.Err() == nil; first += batch {
		for _, game := range playBatch(ctx, plan, first, min(batch, plan.Games-first)) {
			if game.played {
				tally.add(game)
				if first == 0 {
					lengths = append(lengths, game.length)
				}
			}
		}
	}
	if slices.Sort(lengths); len(lengths) > 0 {
		tally.Length = lengths[len(lengths)/2]
	}
	return tally
}

func (t *Tally) add(game outcome) {
	t.Games++
	t.Decisions += game.decisions
	switch {
	case game.result == nil:
		t.Unfinished++
	case game.result.Winner == "":
		t.Draws++
	default:
		t.Wins[game.result.Winner]++
	}
}

func playBatch(ctx context.Context, plan Plan, first, count int) []outcome {
	outcomes := make([]outcome, count)
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			outcomes[i] = play(plan, plan.First+first+i)
		}
	}
	workers := plan.Workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	var others sync.WaitGroup
	for range workers - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return outcomes
}
