package balance

import (
	"maps"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
	"nightfall/lobby/internal/plans"
)

func TestOnlyTablesThatMeasureFairAreRecommendedAndALopsidedOneIsWarnedOf(t *testing.T) {
	set := *killing.RuleSets()[0]
	set.Offers = []engine.Offer{
		{Min: 7, Max: 7, Options: engine.Options{"bandits": "3"}}, {Min: 7, Max: 7, Options: engine.Options{"bandits": "1"}},
	}
	games := plans.NewCatalogue([]plans.Game{{Rules: &set}}, nil)
	house := []plans.HouseRule{
		{Name: "even", Rules: set.Name, Options: []string{"bandits=1"}},
		{Name: "uneven", Rules: set.Name, Options: []string{"bandits=3"}},
		{Name: "large", Rules: set.Name, Options: []string{"bandits=1", "seats=9"}},
	}
	if _, err := games.SetHouse(house, nil); err != nil {
		t.Fatal(err)
	}
	planOf := func(name string) *plans.Plan {
		spec, _ := games.Choose(name, nil)
		plan, _ := games.Plan(spec, 7)
		return plan
	}
	running(t, nil, func(m *Meter) {
		news := 0
		if early := m.Advise("room", games, planOf("uneven"), 7, func() { news++ }); early.Fits != nil || early.Offers != nil || early.Warning != nil {
			t.Errorf("before any game: %+v", early)
		}
		<-time.After(time.Minute)
		advice := m.Advise("room", games, planOf("uneven"), 7, func() {})
		if news == 0 || !slices.Contains(advice.Fits, "even") || slices.Contains(advice.Fits, "uneven") || slices.Contains(advice.Fits, "large") {
			t.Errorf("after %d calls it recommends %v", news, advice.Fits)
		}
		for _, name := range advice.Fits {
			wins := simulate.Run(t.Context(), simulate.Plan{Config: planOf(name).Config, Games: Games, Level: engine.LevelNormal}).Wins
			if best := slices.Max(slices.Collect(maps.Values(wins))); best > Games*7/10 {
				t.Errorf("%s is recommended, but its wins are %v", name, wins)
			}
		}
		if len(advice.Offers) != 1 || advice.Offers[0].Command != "game standard bandits=1" {
			t.Errorf("offers: %+v", advice.Offers)
		}
		if advice.Warning == nil || words.Check(*advice.Warning) != nil {
			t.Errorf("the warning: %v", advice.Warning)
		}
		if warning := m.Advise("room", games, planOf("even"), 7, func() {}).Warning; warning != nil {
			t.Errorf("a fair table is warned of: %v", warning)
		}
	})
}
