package bot

import (
	"flag"
	"strconv"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/killing"
	"nightfall/engine/simulate"
)

var (
	games = flag.Int("games", 0, "how many games to play for each figure; also prints the tables of wins")
	seed  = flag.Uint64("seed", 2027, "the seed of the games")
)

func trials(usual int) int {
	if *games > 0 {
		return *games
	}
	return usual
}

// townWins returns the town's share of wins, in per cent, with bots of these levels on each side.
func townWins(t *testing.T, config *engine.Config, town, bandits engine.Level, games int) float64 {
	tally := simulate.Run(t.Context(), simulate.Plan{
		Config: config, Maker: New, Games: trials(games), Seed: *seed, Level: town, Levels: map[engine.Side]engine.Level{killing.Bandits: bandits},
	})
	want(t, "unfinished games", tally.Unfinished, 0)
	want(t, "draws are rare", tally.Draws <= tally.Games/50, true)
	return 100 * float64(tally.Wins[killing.Town]) / float64(tally.Games)
}

func TestReasoningBotsMeetTheirTargetsInTheStandardGame(t *testing.T) {
	const randomTown = 100 * (1 - 4316.0/4851)
	config := configure(t, "standard", 0)
	if wins := townWins(t, config, engine.LevelNormal, engine.LevelRandom, 30); 100-wins > (100-randomTown)/2 {
		t.Errorf("a reasoning town wins only %.1f%% against random bandits", wins)
	}
	if wins := townWins(t, config, engine.LevelRandom, engine.LevelNormal, 60); wins > randomTown/2 {
		t.Errorf("a random town wins %.1f%% against reasoning bandits", wins)
	}
	if wins := townWins(t, config, engine.LevelNormal, engine.LevelNormal, 60); wins < 35 || wins > 65 {
		t.Errorf("the town wins %.1f%% among reasoning bots", wins)
	}
}

// A level beats another if the town does better with it against the other than the other way round.
func TestHardBeatsNormalAndNormalBeatsEasy(t *testing.T) {
	config := configure(t, "police", 8)
	for i, lower := range levels[:2] {
		higher := levels[i+1]
		if up, down := townWins(t, config, higher, lower, 120), townWins(t, config, lower, higher, 120); up <= down {
			t.Errorf("a %s town wins %.1f%% against %s bandits, but %.1f%% the other way round", higher, up, lower, down)
		}
	}
}

func TestReasoningHalvesEachSidesLossesInWerewolf(t *testing.T) {
	config := configure(t, "werewolf", 12)
	random := townWins(t, config, engine.LevelRandom, engine.LevelRandom, 2000)
	if wins := townWins(t, config, engine.LevelNormal, engine.LevelRandom, 20); 100-wins > (100-random)/2 {
		t.Errorf("a reasoning village wins %.1f%% against random wolves, and a random one %.1f%%", wins, random)
	}
	if wins := townWins(t, config, engine.LevelRandom, engine.LevelNormal, 60); wins > random/2 {
		t.Errorf("a random village wins %.1f%% against reasoning wolves, and %.1f%% against random ones", wins, random)
	}
}

// TestEverySizeIsAContest prints the docs' table by size. Pick a rule set with -run, as in Contest/mafia.
func TestEverySizeIsAContest(t *testing.T) {
	if *games == 0 {
		t.Skip("a measurement: run it with -games 400 -v")
	}
	least := map[string]float64{"no-kill": 20, "accomplice": 20, "werewolf": 30, "mafia": 30}
	for _, set := range ruleSets()[:len(ruleSets())-1] {
		t.Run(set.Name, func(t *testing.T) {
			for seats := set.Sizes.Min; seats <= set.Sizes.Max; seats++ {
				t.Run(strconv.Itoa(seats), func(t *testing.T) {
					wins := townWins(t, configure(t, set.Name, seats), engine.LevelNormal, engine.LevelNormal, 0)
					if t.Logf("%s %d: %.0f", set.Name, seats, wins); min(wins, 100-wins) < least[set.Name] {
						t.Errorf("each side must win %v%%", least[set.Name])
					}
				})
			}
		})
	}
}

// TestWinTable prints the table in the docs.
func TestWinTable(t *testing.T) {
	if *games == 0 {
		t.Skip("a measurement: run it with -games 2000 -v")
	}
	const random, easy, normal = engine.LevelRandom, engine.LevelEasy, engine.LevelNormal
	for _, set := range ruleSets()[:len(ruleSets())-1] {
		t.Run(set.Name, func(t *testing.T) {
			logWins(t, configure(t, set.Name, 0), [][2]engine.Level{{random, random}, {normal, random}, {random, normal}, {normal, normal}})
		})
	}
	t.Run("twelve", func(t *testing.T) {
		logWins(t, configure(t, "werewolf", 12), [][2]engine.Level{{random, random}, {normal, random}, {random, normal}})
	})
	t.Run("levels", func(t *testing.T) {
		logWins(t, configure(t, "standard", 0), [][2]engine.Level{{normal, easy}, {easy, normal}, {hard, normal}, {normal, hard}})
	})
}

// logWins prints the town's wins for each pair of levels, the town's first.
func logWins(t *testing.T, config *engine.Config, pairs [][2]engine.Level) {
	var row []float64
	for _, pair := range pairs {
		row = append(row, townWins(t, config, pair[0], pair[1], 0))
	}
	t.Logf("%s, %d seats: %5.1f", config.Set.Name, config.Seats, row)
}

// BenchmarkLargestTable plays whole games of sixteen hard bots on one core.
func BenchmarkLargestTable(b *testing.B) {
	for _, rules := range []string{"standard", "arbiter", "werewolf", "mafia"} {
		b.Run(rules, func(b *testing.B) {
			var watch enginetest.Stopwatch
			simulate.Run(b.Context(), simulate.Plan{Config: configure(b, rules, engine.MaxSeats), Maker: watch.Time(New), Games: b.N, Level: hard, Workers: 1})
			b.ReportMetric(watch.P99().Seconds()*1000, "p99-ms/decision")
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
