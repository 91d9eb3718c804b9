package killing

import (
	"slices"
	"testing"

	"nightfall/engine"
)

func TestATipShowsOnlyWhereItApplies(t *testing.T) {
	for _, c := range []struct {
		rules, tip string
		role       engine.Role
		shown      bool
	}{
		{"standard", "bandit-3", Bandit, true},
		{"no-kill", "bandit-3", Bandit, false},
		{"standard", "civilian-3", Civilian, true},
		{"classic", "civilian-3", Civilian, false},
		{"classic", "maxim-12", Civilian, false},
		{"classic", "maxim-17", Civilian, true},
		{"doctor", "accomplice-4", Accomplice, true},
		{"accomplice", "accomplice-4", Accomplice, false},
	} {
		set, err := engine.FindRuleSet(RuleSets(), c.rules)
		if err != nil {
			t.Fatal(err)
		}
		config, err := set.Configure(0, nil)
		if err != nil {
			t.Fatal(err)
		}
		view := NewView(1)
		view.Apply(config.Rules.(*Rules).setup)
		view.Apply(eventRole.With(engine.Who("seat", 1), RoleArg("role", c.role)))
		if shown := hasTip(view.Describe(engine.TopicTips), c.tip); shown != c.shown {
			t.Errorf("%s in %s: shown is %v", c.tip, c.rules, shown)
		}
		entry := slices.IndexFunc(set.Family.Glossary, func(e engine.Entry) bool { return e.Key == string(c.role) })
		if !hasTip(set.Family.Glossary[entry].Tips, c.tip) {
			t.Errorf("the glossary lacks %s", c.tip)
		}
	}
}

func hasTip(page []engine.Section, name string) bool {
	return slices.ContainsFunc(page, func(s engine.Section) bool {
		return slices.ContainsFunc(s.Lines, func(m engine.Msg) bool { return m.ID.Name() == name })
	})
}
