package killing_test

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// declared reads roles as a host writes them, each as "key = { … }".
func declared(t testing.TB, text string) engine.Definitions {
	t.Helper()
	var file map[string]map[string]any
	if err := toml.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	definitions := engine.Definitions{}
	for name, fields := range file {
		if err := killing.DeclareRole(definitions, name, fields); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return definitions
}

// hosted configures "RULES key=value…" on a server with roles of its own.
func hosted(t testing.TB, rules string, definitions engine.Definitions) (*engine.Config, error) {
	t.Helper()
	typed := strings.Fields(rules)
	options, err := engine.ParseOptions(typed[1:])
	if err != nil {
		t.Fatal(err)
	}
	set := ruleSet(t, typed[0])
	return set.ConfigureAs(engine.Resolved{Revision: set.Family.Current(), Options: options, Definitions: definitions})
}

// deal starts a game of "RULES key=value…" with these roles, seat by seat. A host's roles may follow.
func deal(t *testing.T, rules, seated string, own ...string) *table {
	t.Helper()
	names := strings.Fields(seated)
	config, err := hosted(t, rules+" deal="+strings.Join(names, ","), declared(t, strings.Join(own, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	setup := engine.Setup{Seed: engine.SeedFrom(1, 1), Players: make([]engine.Player, len(names))}
	for _, name := range names {
		setup.Deal = append(setup.Deal, engine.Role(name))
	}
	return start(t, config, setup)
}

// nights plays both parts of the next night.
func (g *table) nights(first, second moves) *table {
	g.Helper()
	g.night(first)
	if g.asking() != "night" {
		g.Fatal("the night has no second part")
	}
	g.answer(second)
	return g
}

// at answers the next ask of a kind.
func (g *table) at(kind string, m moves) *table {
	g.Helper()
	g.until(kind).answer(m)
	return g
}

// act tries an act that is not talk, such as a self-destruction.
func (g *table) act(seat engine.Seat, act engine.Act, target engine.Seat) error {
	return g.try(engine.State(seat, engine.Statement{Act: act, Target: target}))
}

func (g *table) acts(seat engine.Seat, act engine.Act, target engine.Seat) *table {
	g.Helper()
	g.do(engine.State(seat, engine.Statement{Act: act, Target: target}))
	return g
}

// options lists what a seat may answer, as "3 4 pass".
func (g *table) options(seat engine.Seat) string {
	var ids []string
	for _, option := range g.prompt(seat).Options {
		ids = append(ids, string(option.ID))
	}
	return strings.Join(ids, " ")
}

// log words all that a seat has been told.
func (g *table) log(viewer engine.Viewer) string {
	return page(viewer.Seat(), []engine.Section{{Title: engine.Literal(""), Lines: g.seen(viewer)}})
}

// shown returns the card of a seat, if the whole table has seen it.
func (g *table) shown(seat engine.Seat) engine.Role { return g.view(engine.Spectator).Seat(seat).Role }
