package inferno

import (
	"math/rand/v2"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

func configure(t testing.TB, seats int, options ...string) *engine.Config {
	t.Helper()
	return enginetest.Configure(t, RuleSets()[0], seats, options...)
}

func randomDeal(n seating, chance *rand.Rand) (deal cards) {
	for _, camp := range sides {
		for i, card := range chance.Perm(n.camp(camp).Len()) {
			deal[n.camp(camp).At(i)] = roles[min(card, specialsPerCamp)]
		}
	}
	return deal
}

// twins deals again every card that the viewer has not been shown.
func twins(config *engine.Config) enginetest.TwinMaker {
	r := config.Rules.(*rules)
	firstNight := 1
	if r.virtual {
		firstNight = 2
	}
	return func(base engine.Setup, chance *rand.Rand) enginetest.Twins {
		viewer := engine.Seat(chance.IntN(config.Seats + 1))
		a := randomDeal(r.seating, chance)
		shown := engine.SeatsOf(viewer)
		for _, role := range knows[a[viewer]] {
			shown = shown.With(a.find(r.seating, loyalty(a[viewer], r.campOf(viewer)), role))
		}
		b := a
		for _, camp := range sides {
			hidden := r.camp(camp) &^ shown
			for i, j := range chance.Perm(hidden.Len()) {
				b[hidden.At(i)] = a[hidden.At(j)]
			}
		}
		pair := enginetest.Twins{A: base, B: base, Viewer: viewer.Viewer()}
		pair.A.Deal, pair.B.Deal = a[1:config.Seats+1], b[1:config.Seats+1]
		pair.Reveals = func(x, y engine.Msg) bool {
			either := func(id engine.ID) bool { return x.ID == id || y.ID == id }
			switch {
			case x.ID == EventVerdict && y.ID == EventVerdict:
				return x.Seat("seat") == y.Seat("seat") && x.Flag("spared") != y.Flag("spared")
			case x.ID == EventDawn && y.ID == EventDawn:
				// Once a chief can be dead, a side may have no killer, or one who cannot name himself.
				return x.Num("round") > firstNight
			case either(eventInherit):
				return a[viewer] == Undercover
			}
			return either(eventRecap) || either(eventCards)
		}
		return pair
	}
}

func conform(t *testing.T, config *engine.Config, games int, seed uint64) {
	t.Helper()
	enginetest.Suite{Config: config, Games: games, Seed: seed, Twins: twins(config), CheckMsg: words.Check}.Run(t)
}

func TestEverySizeConforms(t *testing.T) {
	for seats := 8; seats <= engine.MaxSeats; seats += 2 {
		conform(t, configure(t, seats), 5, uint64(seats))
	}
}

func TestMixesOfOptionsConform(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for mix := range 14 {
		var options []string
		for _, setting := range configure(t, 0).Settings {
			options = append(options, setting.Key+"="+setting.Choices[chance.IntN(len(setting.Choices))].Word)
		}
		conform(t, configure(t, 8+2*chance.IntN(3), options...), 3, uint64(mix))
	}
}

func BenchmarkRandomGame(b *testing.B) {
	plan := simulate.Plan{Config: configure(b, 0), Level: engine.LevelRandom}
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		simulate.NewMatch(plan, n).Play()
	}
}
