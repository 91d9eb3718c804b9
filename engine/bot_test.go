package engine_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"nightfall/engine"
)

func TestTheRandomBotGivesEveryLegalAnswerAndTakesAnAvoidedOptionOnlyWhenItMust(t *testing.T) {
	config := &engine.Config{Set: &engine.RuleSet{Family: &engine.Family{RandomAvoids: engine.MarkPass}}}
	bot := config.NewBot(nil, 1, engine.LevelHard, engine.SeedFrom(1, 0).BotStream(1))
	for _, c := range []struct {
		prompt engine.Prompt
		want   string
	}{
		{engine.Prompt{Options: options("a", "pass", "b"), Max: 3}, "[[] [a b] [a] [b a] [b]]"},
		{engine.Prompt{Options: options("pass", "a"), Min: 1, Max: 1}, "[[a]]"},
		{engine.Prompt{Options: options("pass"), Min: 1, Max: 1}, "[[pass]]"},
	} {
		answers := map[string]bool{}
		for range 200 {
			answers[fmt.Sprint(bot.Decide(c.prompt, 0).Pick)] = true
		}
		if got := fmt.Sprint(slices.Sorted(maps.Keys(answers))); got != c.want {
			t.Errorf("got the answers %s, want %s", got, c.want)
		}
	}
}
