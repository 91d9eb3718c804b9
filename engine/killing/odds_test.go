package killing_test

import (
	"flag"
	"fmt"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/simulate"
)

var games = flag.Int("games", 0, "how many games to play for each figure of the odds, such as 100000")

func trials(usual int) int {
	if *games > 0 {
		return *games
	}
	return usual
}

// The exact chance that the bandits win when everybody plays at random, by seats and for 1 to 4 bandits.
// A 1 is a deal that is won before anybody can vote.
var classicOdds = map[int][4]float64{
	5:  {3. / 4, 1, 1, 1},
	6:  {8. / 15, 13. / 15, 1, 1},
	7:  {5. / 8, 11. / 12, 1, 1},
	8:  {16. / 35, 27. / 35, 33. / 35, 1},
	9:  {35. / 64, 27. / 32, 31. / 32, 1},
	10: {128. / 315, 221. / 315, 31. / 35, 307. / 315},
	11: {63. / 128, 251. / 320, 149. / 160, 79. / 80},
	12: {256. / 693, 449. / 693, 193. / 231, 653. / 693},
	13: {231. / 512, 565. / 768, 229. / 256, 31. / 32},
	14: {1024. / 3003, 1817. / 3003, 61. / 77, 2731. / 3003},
	15: {429. / 1024, 2491. / 3584, 771. / 896, 849. / 896},
	16: {2048. / 6435, 3667. / 6435, 1619. / 2145, 5651. / 6435},
}

// From the recurrence in P. Migdał, "A mathematical model of the Mafia game" (arXiv 1009.1031).
var openVoteOdds = map[int][4]float64{
	5:  {3. / 8, 3. / 4, 1, 1},
	6:  {8. / 15, 13. / 15, 1, 1},
	7:  {5. / 16, 5. / 8, 7. / 8, 1},
	8:  {16. / 35, 27. / 35, 33. / 35, 1},
	9:  {35. / 128, 35. / 64, 25. / 32, 15. / 16},
	10: {128. / 315, 221. / 315, 31. / 35, 307. / 315},
	11: {63. / 256, 63. / 128, 91. / 128, 7. / 8},
	12: {256. / 693, 449. / 693, 193. / 231, 653. / 693},
	13: {231. / 1024, 231. / 512, 21. / 32, 105. / 128},
	14: {1024. / 3003, 1817. / 3003, 61. / 77, 2731. / 3003},
	15: {429. / 2048, 429. / 1024, 627. / 1024, 99. / 128},
	16: {2048. / 6435, 3667. / 6435, 1619. / 2145, 5651. / 6435},
}

// With as many police as bandits, under the usual win rule and with the level count added.
var policeOdds = []struct {
	seats, each   int
	usual, either float64
}{
	{8, 2, 443. / 525, 443. / 525},
	{9, 2, 50. / 63, 253. / 288},
	{10, 2, 86. / 105, 86. / 105},
	{11, 2, 9031. / 11520, 9779. / 11520},
	{12, 2, 1193. / 1485, 1193. / 1485},
	{11, 3, 30783. / 35840, 2109. / 2240},
	{12, 3, 4316. / 4851, 4316. / 4851},
	{13, 3, 130073. / 153600, 141053. / 153600},
	{14, 3, 39313. / 45045, 39313. / 45045},
	{15, 4, 990491. / 1108800, 1060691. / 1108800},
	{16, 4, 20504291. / 22297275, 20504291. / 22297275},
}

// pool plays the cells of one table. Each is held to four standard errors, and so are the sums over odd
// and over even sizes, which show a wrong rule in far fewer games than one cell does.
type pool struct {
	*testing.T
	each             int
	excess, variance [2]float64
}

func (p *pool) play(odds float64, name string, seats int, options ...string) {
	p.Helper()
	if odds >= 1 {
		_, err := try(p, name, seats, options...)
		wantRefusal(p, err, "half the votes")
		return
	}
	plan := simulate.Plan{Config: configure(p, name, seats, options...), Games: trials(p.each), Level: engine.LevelRandom}
	plan.Seed = uint64(odds*1e9) + uint64(seats) // so that no two cells share their luck
	tally := simulate.Run(p.Context(), plan)
	wins := float64(tally.Wins[killing.Bandits])
	want(p, "draws and unfinished games", tally.Draws+tally.Unfinished, 0)
	wantRate(p.T, fmt.Sprint(name, " ", seats, options), wins, tally.Games, odds)
	p.excess[seats%2] += wins - odds*float64(tally.Games)
	p.variance[seats%2] += odds * (1 - odds) * float64(tally.Games)
}

func newPool(t *testing.T, each int) *pool {
	p := &pool{T: t, each: each}
	t.Cleanup(func() {
		for parity, excess := range p.excess {
			if excess*excess > 16*p.variance[parity] {
				t.Errorf("at sizes of parity %d the bandits won %+.0f games more than they should", parity, excess)
			}
		}
	})
	return p
}

func TestRandomPlayMatchesTheOddsWithoutPolice(t *testing.T) {
	for name, odds := range map[string]func(seats, bandits int) float64{
		"classic":   func(n, m int) float64 { return classicOdds[n][m-1] },
		"open-vote": func(n, m int) float64 { return openVoteOdds[n][m-1] },
		"no-kill":   func(n, m int) float64 { return 2 * float64(m) / float64(n) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPool(t, 40)
			for seats := 5; seats <= 16; seats++ {
				for bandits := 1; bandits <= 4; bandits++ {
					p.play(odds(seats, bandits), name, seats, fmt.Sprint("bandits=", bandits), "mistakes=off")
				}
			}
		})
	}
}

func TestRandomPlayMatchesTheOddsWithPolice(t *testing.T) {
	for _, name := range []string{"standard", "police"} {
		t.Run(name, func(t *testing.T) {
			usual, either := newPool(t, 60), newPool(t, 60)
			for _, row := range policeOdds {
				deal := []string{fmt.Sprint("bandits=", row.each), fmt.Sprint("police=", row.each)}
				usual.play(row.usual, name, row.seats, deal...)
				either.play(row.either, name, row.seats, append(deal, "win=either")...)
			}
		})
	}
}

// The smallest odd table is where the two win rules differ most, and its games are the shortest.
func TestRandomPlayTellsTheTwoWinRulesApart(t *testing.T) {
	newPool(t, 800).play(policeOdds[1].usual, "police", 9)
	newPool(t, 800).play(policeOdds[1].either, "police", 9, "win=either")
}

func TestAGameThatNobodyHearsPlaysTheSame(t *testing.T) {
	plan := simulate.Plan{Config: configure(t, "arbiter", 0), Games: 40, Level: engine.LevelRandom}
	unheard := simulate.Run(t.Context(), plan)
	plan.Levels = map[engine.Side]engine.Level{killing.Town: engine.LevelRandom} // a level by side needs the role events
	want(t, "the tally", fmt.Sprint(simulate.Run(t.Context(), plan)), fmt.Sprint(unheard))
}
