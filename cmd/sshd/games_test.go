package main

import (
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

func TestEveryRoleThatIsDealtTwiceHasAnEnglishPlural(t *testing.T) {
	for _, game := range games() {
		config, err := game.Rules.Configure(game.Rules.Sizes.Max, nil)
		must(t, err)
		for _, share := range config.Rules.Deal() {
			worded := func(count int) string {
				role := engine.Term("role", game.Rules.Family.RoleID(share.Role))
				return words.Reader{}.Text(engine.M("lobby.plan.share", engine.Num("count", count), role))[1:]
			}
			if share.Count > 1 && worded(2) == worded(1) && share.Role != "police" {
				t.Errorf("%s deals \"2%s\"", game.Rules.Name, worded(2))
			}
		}
	}
}
