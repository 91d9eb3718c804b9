package lobby

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	killingbot "nightfall/engine/killing/bot"
	sanguoshabot "nightfall/engine/sanguosha/bot"
	"nightfall/lobby/internal/names"
)

// earlierRelease returns a rule set as an earlier release had it: with other defaults, and other content.
func earlierRelease(set *engine.RuleSet, defaults engine.Options, content engine.Definitions) *engine.RuleSet {
	earlier := *set
	earlier.Build = func(seats int, form *engine.Form) (engine.Rules, error) {
		if form.Unread() != nil && form.Offered() != nil { // as they are for a room's game
			maps.Copy(form.Unread(), defaults)
			maps.Copy(form.Offered(), content)
		}
		return set.Build(seats, form)
	}
	return &earlier
}

func TestARunningGameFinishesUnderItsOwnRulesAfterAnUpgrade(t *testing.T) {
	withoutLast := func(list string) string { return list[:strings.LastIndex(list, " ")] }
	for name, c := range map[string]struct {
		rules    string
		bots     engine.BotMaker
		defaults engine.Options
		content  func(today engine.Definitions) engine.Definitions
	}{
		"a changed default": {rules: "classic", bots: killingbot.New, defaults: engine.Options{"bandits": "1"}},
		"a changed default, an added card and an added character": {
			rules: "sanguosha", bots: sanguoshabot.New, defaults: engine.Options{"roles": "other", "waits": "strict"},
			content: func(today engine.Definitions) engine.Definitions {
				return engine.Definitions{"cards": "1-107", "characters": withoutLast(today["characters"])}
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				game := &w.config.Games[slices.IndexFunc(w.config.Games, func(g Game) bool { return g.Rules.Name == c.rules })]
				today := game.Rules
				config, err := today.Configure(0, nil)
				want(w, "today's rules", err, nil)
				var content engine.Definitions
				if c.content != nil {
					content = c.content(config.Resolved.Definitions)
				}
				w.close()
				game.Rules, game.Bots = earlierRelease(today, c.defaults, content), c.bots
				w.config.Policy.Definitions = engine.Definitions{}
				w.open()
				ann := w.join("ann", "play "+c.rules+" pace=instant")
				began := ann.room.Plan.Resolved
				w.playUntil([]*person{ann}, func() bool { return ann.prompt != nil && ann.prompt.ID > 2 })
				story, prompt := ann.story(), ann.prompt.ID

				w.close()
				game.Rules, w.config.Policy.Definitions = today, nil
				w.open()
				ann = w.join("ann", "")
				want(w, "state", ann.room.State, Playing)
				want(w, "the game is where it was", slices.Equal(ann.story(), story) && ann.prompt.ID == prompt, true)
				w.finish(ann)
				want(w, "stopped", ann.over.Stopped, nil)
				stored, err := w.config.Store.Game(names.ReadCode(ann.over.Game))
				want(w, "reading the game", err, nil)
				want(w, "its stored rules", maps.Equal(stored.Resolved.Options, began.Options) && maps.Equal(stored.Resolved.Definitions, began.Definitions), true)

				ann.do("start")
				next := ann.room.Plan.Resolved
				for key, old := range c.defaults {
					want(w, key+" was the old default, and now is not", began.Options[key] == old && next.Options[key] != old, true)
				}
				for key, old := range content {
					want(w, "the "+key+" were the old ones, and now are not", began.Definitions[key] == old && next.Definitions[key] != old, true)
				}
			})
		})
	}
}
