package killing

import (
	"slices"
	"strings"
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
		{"mafia", "bandit-12", Bandit, true},
		{"mafia deal=bandit,seer,civilian:3", "bandit-12", Bandit, false},
		{"mafia deal=godfather,seer,civilian:3", "seems", "godfather", true},
		{"mafia deal=godfather,civilian:4", "seems", "godfather", false},
		{"mafia deal=bandit,bodyguard,civilian:3", "protect", "bodyguard", true},
		{"mafia deal=bandit,bodyguard,civilian:3 kill=never", "protect", "bodyguard", false},
		{"werewolf deal=wolf,seer,doctor,villager:3", "doctor-2", Doctor, false},
	} {
		typed := strings.Fields(c.rules)
		set, err := engine.FindRuleSet(append(RuleSets(), Descendants()...), typed[0])
		if err != nil {
			t.Fatal(err)
		}
		options, err := engine.ParseOptions(typed[1:])
		if err != nil {
			t.Fatal(err)
		}
		config, err := set.Configure(0, options)
		if err != nil {
			t.Fatal(err)
		}
		view := NewView(1)
		view.Apply(config.Rules.(*Rules).setup)
		view.Apply(eventRole.With(engine.Who("seat", 1), RoleArg("role", c.role)))
		if shown := hasTip(view.Describe(engine.TopicTips), c.tip); shown != c.shown {
			t.Errorf("%s in %s: shown is %v", c.tip, c.rules, shown)
		}
		listed := func(glossary []engine.Entry) bool {
			return hasTip(glossary[slices.IndexFunc(glossary, func(e engine.Entry) bool { return e.Key == string(c.role) })].Tips, c.tip)
		}
		if listed(config.Glossary()) != c.shown {
			t.Errorf("%s in %s: looking the role up at the table gives other tips", c.tip, c.rules)
		}
		if !listed(set.Family.Glossary) {
			t.Errorf("the glossary lacks %s", c.tip)
		}
	}
}

func hasTip(page []engine.Section, name string) bool {
	return slices.ContainsFunc(page, func(s engine.Section) bool {
		return slices.ContainsFunc(s.Lines, func(m engine.Msg) bool { return m.ID.Name() == name })
	})
}
