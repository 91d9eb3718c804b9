package killing_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/bot"
	"nightfall/engine/killing/internal/roles"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

func oneOf[T any](chance *rand.Rand, choices ...T) T { return choices[chance.IntN(len(choices))] }

// someOf gives each key one of its values, one time in so many.
func someOf(chance *rand.Rand, odds int, values map[string][]any) roles.Fields {
	fields := roles.Fields{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if chance.IntN(odds) == 0 {
			fields[key] = oneOf(chance, values[key]...)
		}
	}
	return fields
}

var effects = []any{
	"block", "protect", "cure", "link", "kill", "poison", "judge", "check", "identify", "track", "watch", "ask-bandit", "ask-police", "reveal", "explode",
}

func madeUpAbility(chance *rand.Rand) roles.Fields {
	ability := someOf(chance, 6, map[string][]any{
		"uses": {1.0, 2.0}, "from": {2.0}, "self": {true, "first-night"}, "repeat": {false}, "allies": {false},
		"shared": {true}, "instead": {true}, "shields": {true},
	})
	if ability["do"] = oneOf(chance, effects...); chance.IntN(4) == 0 {
		ability["do"] = []any{ability["do"], oneOf(chance, effects...)}
	}
	if chance.IntN(2) == 0 {
		ability["when"] = oneOf(chance, "first-night", "day", "death")
	}
	if ability["when"] == "death" {
		maps.Copy(ability, someOf(chance, 2, map[string][]any{"shows": {false}, "after": {"poison", []any{"link", "explode", "judge", "vote"}}}))
	}
	return ability
}

// madeUpRole declares a role from random parts. It keeps each ability that goes with the rest.
func madeUpRole(chance *rand.Rand, definitions engine.Definitions, name string) {
	valid := func(role roles.Fields) bool { return killing.DeclareRole(engine.Definitions{}, name, role) == nil }
	var role roles.Fields
	for !valid(role) {
		role = someOf(chance, 5, map[string][]any{
			"seems": {"town", "bandits"}, "team": {true, false, "circle"}, "knows": {"bandits", "circle"}, "votes": {0.0, 2.0},
			"survives": {roles.Fields{"kill": 1.0}, roles.Fields{"vote": 1.0}}, "loses-vote": {true},
		})
		if role["side"] = oneOf(chance, "town", "town", "town", "bandits", "own"); role["side"] == "own" {
			role["goal"] = oneOf(chance, "voted-out", "last-alive", "survive")
		}
	}
	var abilities []any
	for range chance.IntN(10) {
		if role["abilities"] = append(abilities, madeUpAbility(chance)); valid(role) {
			abilities = role["abilities"].([]any)
		}
	}
	role["abilities"] = abilities
	_ = killing.DeclareRole(definitions, name, role) // each part has been tried
}

// madeUpTable deals made-up and built-in roles under random options. A deal that is refused is drawn again.
func madeUpTable(t *testing.T, n int) *engine.Config {
	chance := rand.New(rand.NewPCG(17, uint64(n)))
	definitions, names := engine.Definitions{}, []string{"a", "b", "c", "d"}
	for _, name := range names {
		madeUpRole(chance, definitions, name)
	}
	for {
		rules := oneOf(chance, "werewolf", "mafia", "custom") + " deal=civilian"
		for range 3 + chance.IntN(9) {
			rules += "," + oneOf(chance, oneOf(chance, names...), string(oneOf(chance, roles.Builtin()...).Name))
		}
		config, err := hosted(t, rules, definitions)
		if err != nil {
			wantRefusal(t, err)
			continue
		}
		settings := config.Settings
		for _, i := range chance.Perm(len(settings))[:8] {
			option := fmt.Sprintf(" %s=%s", settings[i].Key, oneOf(chance, settings[i].Choices...).Word)
			if settings[i].Key == engine.DealKey {
				continue
			}
			if mixed, err := hosted(t, rules+option, definitions); err == nil {
				config, rules = mixed, rules+option
			}
		}
		return config
	}
}

func forMadeUpTables(t *testing.T, count int, test func(*testing.T, *engine.Config, int)) {
	for n := range trials(count) {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			config := madeUpTable(t, n)
			t.Log(config.Resolved)
			test(t, config, n)
		})
	}
}

func TestMadeUpTablesEndReplayAndKeepTheirSecrets(t *testing.T) {
	forMadeUpTables(t, 30, func(t *testing.T, config *engine.Config, n int) {
		s := suite(config, 4)
		if s.Seed = uint64(n); n%10 != 0 {
			s.CheckMsg = nil // checking the wording is most of the cost
		}
		if *games > 0 && strings.Contains(fmt.Sprint(s.FindLeak()), "part too early") {
			t.Skip("at this table every first night tells the twins apart")
		}
		s.Run(t)
	})
}

// A match panics on any move or statement that the game refuses.
func TestBotsPlayMadeUpTablesLegallyToTheEnd(t *testing.T) {
	levels := []engine.Level{engine.LevelEasy, engine.LevelNormal, engine.LevelHard}
	forMadeUpTables(t, 30, func(t *testing.T, config *engine.Config, n int) {
		match := simulate.NewMatch(simulate.Plan{Config: config, Maker: bot.New, Level: levels[n%len(levels)]}, n)
		match.OnEvent = func(event engine.Event) {
			if err := words.Check(event.Msg); event.Msg.ID == killing.EventStatement && err != nil {
				t.Error(err)
			}
		}
		if match.Play() == nil {
			t.Error("the game did not end")
		}
	})
}

// Two games get the same moves, with powers used by day too. In one of them each night is answered in another order.
func TestTheOrderOfAnswersNeverChangesANight(t *testing.T) {
	forMadeUpTables(t, 40, func(t *testing.T, config *engine.Config, n int) {
		chance := rand.New(rand.NewPCG(18, uint64(n)))
		setup := engine.Setup{Seed: engine.SeedFrom(18, n), Players: make([]engine.Player, config.Seats)}
		a, b := start(t, config, setup), start(t, config, setup)
		bot, anySeat := config.NewBot(nil, engine.NoSeat, engine.LevelRandom, chance), func() engine.Seat { return engine.Seat(1 + chance.IntN(config.Seats)) }
		for a.Result() == nil {
			inputs := []engine.Input{engine.Timeout()}
			switch seat := a.Pending().First(); {
			case a.Wait().Status.ID.Name() == "night":
				for seat := range a.Pending().All() {
					inputs = slices.Insert(inputs, 0, engine.Answer(seat, a.prompt(seat).ID, bot.Decide(a.prompt(seat), 0).Pick...))
				}
			case chance.IntN(2) == 0:
				act := oneOf(chance, killing.ActUse, killing.ActUse, killing.ActReveal, killing.ActExplode)
				inputs[0] = engine.State(anySeat(), engine.Statement{Act: act, Target: anySeat()})
			case seat != engine.NoSeat:
				inputs[0] = engine.Answer(seat, a.prompt(seat).ID, bot.Decide(a.prompt(seat), 0).Pick...)
			}
			for _, g := range []*table{a, b} {
				for _, in := range inputs {
					if err := g.try(in); err != nil && in.Kind != engine.InputStatement {
						t.Fatalf("%+v: %v", in, err)
					}
				}
				chance.Shuffle(len(inputs)-1, func(i, j int) { inputs[i], inputs[j] = inputs[j], inputs[i] })
			}
		}
		isChoice := func(e engine.Event) bool { return e.Msg.ID.Name() == "choice" }
		same := slices.EqualFunc(slices.DeleteFunc(a.events, isChoice), slices.DeleteFunc(b.events, isChoice), engine.Event.Replays)
		want(t, "the same events", same, true)
	})
}
