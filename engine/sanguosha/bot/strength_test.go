package bot

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	sgs "nightfall/engine/sanguosha"
	"nightfall/engine/simulate"
)

var (
	tableGames = flag.Int("games", 0, "measure the whole win table, with so many games for each figure")
	tablePacks = flag.String("packs", "standard", "the packs of the tables, and of the games to read")
	tableSeed  = flag.Uint64("seed", 271828, "the seed of the win table; the default was never used for tuning")

	levels = []engine.Level{engine.LevelEasy, engine.LevelNormal, engine.LevelHard}
	modes  = []sgs.Mode{sgs.ModeIdentity, sgs.ModeReincarnation, sgs.ModeTeams}
)

func configure(t testing.TB, mode sgs.Mode, seats int, words ...string) *engine.Config {
	t.Helper()
	set, err := engine.FindRuleSet(sgs.RuleSets(), string(mode))
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Configure(t, set, seats, words...)
}

// contest plays one side at a level against the rest at another.
func contest(t *testing.T, mode sgs.Mode, packs string, games int, side engine.Side, level, rest engine.Level) simulate.Tally {
	plan := simulate.Plan{Config: configure(t, mode, 0, "packs="+packs), Maker: New, Games: games, Seed: *tableSeed, Level: rest}
	if level != rest {
		plan.Levels = map[engine.Side]engine.Level{side: level}
	}
	tally := simulate.Run(t.Context(), plan)
	if tally.Unfinished > 0 {
		t.Errorf("%d games of %s did not finish", tally.Unfinished, mode)
	}
	return tally
}

func share(tally simulate.Tally, side engine.Side) float64 {
	return 100 * float64(tally.Wins[side]) / float64(tally.Games)
}

func TestReasoningAtLeastHalvesTheLossesOfRandomPlay(t *testing.T) {
	for _, packs := range []string{"standard", "all"} {
		t.Run(packs, func(t *testing.T) { beatRandomPlay(t, packs) })
	}
}

func beatRandomPlay(t *testing.T, packs string) {
	for mode, sides := range map[sgs.Mode][]engine.Side{
		sgs.ModeIdentity: {sgs.SideRuler, sgs.SideRebels}, sgs.ModeTeams: {sgs.SideGood, sgs.SideBad},
	} {
		random := contest(t, mode, packs, 60, "", engine.LevelRandom, engine.LevelRandom)
		for _, side := range sides {
			before, after := 100-share(random, side), 100-share(contest(t, mode, packs, 12, side, engine.LevelNormal, engine.LevelRandom), side)
			if after > before/2 {
				t.Errorf("%s loses %.0f%% of %s when it reasons, and %.0f%% at random", side, after, mode, before)
			}
		}
	}
}

func TestEightReasoningBotsPlayAFairGameInAnEvening(t *testing.T) {
	for _, packs := range []string{"standard", "all"} {
		tally := contest(t, sgs.ModeIdentity, packs, 40, "", engine.LevelNormal, engine.LevelNormal)
		if share(tally, sgs.SideRuler) < 25 || share(tally, sgs.SideRebels) < 25 || tally.Length >= 45*time.Minute {
			t.Errorf("packs=%s: each side must win a quarter, in under 45 minutes: %+v", packs, tally)
		}
	}
}

func TestEachSideHasAChanceWhereTheSidesAreLevel(t *testing.T) {
	for _, seats := range []int{4, 5, 7} {
		tally := simulate.Run(t.Context(), simulate.Plan{Config: configure(t, sgs.ModeIdentity, seats), Maker: New, Games: 60, Seed: *tableSeed, Level: engine.LevelNormal})
		if share(tally, sgs.SideRuler) < 15 || share(tally, sgs.SideRebels) < 15 {
			t.Errorf("%d seats: %v", seats, tally.Wins)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const games = 40
	for i, level := range levels[1:] {
		wins := 0
		for _, side := range []engine.Side{sgs.SideGood, sgs.SideBad} {
			wins += contest(t, sgs.ModeTeams, "standard", games, side, level, levels[i]).Wins[side]
		}
		if wins <= games {
			t.Errorf("%s wins only %d of %d against %s", level, wins, 2*games, levels[i])
		}
	}
}

// TestWinTable prints the figures of the manual.
func TestWinTable(t *testing.T) {
	if *tableGames == 0 {
		t.Skip("give -games to measure the table")
	}
	const random, easy, normal, hard = engine.LevelRandom, engine.LevelEasy, engine.LevelNormal, engine.LevelHard
	for _, mode := range modes {
		t.Run(string(mode), func(t *testing.T) {
			even := map[engine.Level]simulate.Tally{}
			for _, level := range []engine.Level{random, normal} {
				even[level] = contest(t, mode, *tablePacks, *tableGames, "", level, level)
				t.Logf("all %s: %d draws, median %v", level, even[level].Draws, even[level].Length.Round(time.Minute))
			}
			for _, side := range configure(t, mode, 0).Set.Sides {
				row := ""
				for _, pair := range [][2]engine.Level{{random, random}, {normal, random}, {normal, easy}, {normal, normal}, {hard, normal}} {
					tally := even[pair[0]]
					if pair[0] != pair[1] {
						tally = contest(t, mode, *tablePacks, *tableGames, side, pair[0], pair[1])
					}
					row += fmt.Sprintf("  %s/%s %.1f", pair[0], pair[1], share(tally, side))
				}
				t.Log(side, row)
			}
		})
	}
}

// TestSizeTable prints the manual's figures for each size of table.
func TestSizeTable(t *testing.T) {
	if *tableGames == 0 {
		t.Skip("give -games to measure the table")
	}
	for _, mode := range modes[:2] {
		for seats := 2; seats <= 10; seats++ {
			if mode == sgs.ModeReincarnation && seats < 5 {
				continue
			}
			t.Run(fmt.Sprint(mode, "-", seats), func(t *testing.T) {
				config := configure(t, mode, seats, "packs="+*tablePacks)
				tally := simulate.Run(t.Context(), simulate.Plan{Config: config, Maker: New, Games: *tableGames, Seed: *tableSeed, Level: engine.LevelNormal})
				t.Logf("%s %2d: ruler %4.1f rebels %4.1f defector %4.1f, %v", mode, seats,
					share(tally, sgs.SideRuler), share(tally, sgs.SideRebels), share(tally, sgs.SideDefector), tally.Length.Round(time.Minute))
			})
		}
	}
}

// TestCharacterTable prints how much more often than the average for its role each character wins, at eight seats,
// when characters are picked at random, and how often its skills act. The ratings that guide the bots' own picks come from it.
func TestCharacterTable(t *testing.T) {
	if *tableGames == 0 {
		t.Skip("give -games to measure the table")
	}
	type record struct{ games, wins float64 }
	played, byRole := map[*sgs.Character]map[engine.Role]record{}, map[engine.Role]record{}
	uses := map[*sgs.Character]float64{}
	plan := simulate.Plan{Config: configure(t, sgs.ModeIdentity, 8, "packs="+*tablePacks), Maker: whimsical, Seed: *tableSeed, Level: engine.LevelNormal}
	for n := range *tableGames {
		match, truth := simulate.NewMatch(plan, n), sgs.NewView(engine.Spectator)
		match.OnEvent = func(event engine.Event) {
			if !event.To.Has(engine.Spectator) {
				return
			}
			if truth.Apply(event.Msg); event.Msg.ID == sgs.EventSkill || event.Msg.ID == sgs.EventUsed {
				p, skill := truth.Player(event.Msg.Seat("seat")), sgs.SkillIn(event.Msg)
				uses[p.Character] += when(slices.Contains(p.Character.Skills, skill), 1)
			}
		}
		match.Play()
		for seat := range truth.Seats().All() {
			p, win := truth.Player(seat), when(truth.Outcome().Winners.Has(seat), 1)
			if played[p.Character] == nil {
				played[p.Character] = map[engine.Role]record{}
			}
			for _, records := range []map[engine.Role]record{played[p.Character], byRole} {
				records[p.Role] = record{records[p.Role].games + 1, records[p.Role].wins + win}
			}
		}
	}
	edge := func(c *sgs.Character, roles ...engine.Role) (points, games float64) {
		for _, role := range roles {
			r := played[c][role]
			points, games = points+r.wins-r.games*byRole[role].wins/byRole[role].games, games+r.games
		}
		return 100 * points / max(games, 1), games
	}
	t.Logf("Ruler %v, Rebels %v, Defector %v", byRole[sgs.Ruler], byRole[sgs.Rebel], byRole[sgs.Defector])
	for _, c := range sgs.Characters() {
		follower, followed := edge(c, sgs.Loyalist, sgs.Rebel)
		leader, led := edge(c, sgs.Ruler)
		_, games := edge(c, sgs.Ruler, sgs.Loyalist, sgs.Rebel, sgs.Defector)
		t.Logf("%-22s %+5.1f in %4.0f games, as the Ruler %+5.1f in %4.0f; %4.1f uses a game", c.Name, follower, followed, leader, led, uses[c]/max(games, 1))
	}
}

// BenchmarkGame plays hard bots, and reports the 99th percentile of the decisions that leave a choice.
func BenchmarkGame(b *testing.B) {
	for _, seats := range []int{8, 10} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			var watch enginetest.Stopwatch
			plan := simulate.Plan{Config: configure(b, sgs.ModeIdentity, seats), Maker: watch.Time(New), Level: engine.LevelHard}
			for n := 0; b.Loop(); n++ {
				simulate.NewMatch(plan, n).Play()
			}
			b.ReportMetric(float64(watch.P99().Microseconds()), "p99-µs/decision")
		})
	}
}
