package main

import (
	"context"
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/lobby"
)

func simulated(t *testing.T, line string) (o outcome) {
	t.Helper()
	must(t, json.Unmarshal([]byte(nightfall(t, strings.Fields("simulate --json "+line)...).succeeded(t).out), &o))
	o.Seconds = 0
	return o
}

func TestSimulateReportsEveryRuleSet(t *testing.T) {
	for name := range strings.SplitSeq(ruleSetNames(), ", ") {
		game, err := findGame(name)
		must(t, err)
		o := simulated(t, name+" --games 3 --bots random")
		ended := o.Draws
		for _, side := range game.Rules.Sides {
			ended += o.Wins[side]
		}
		if o.Rules != name || o.Games != 3 || ended != 3 || len(o.Wins) != len(game.Rules.Sides) || o.Decisions == 0 || o.Seats != game.Rules.Sizes.Default {
			t.Errorf("%s gave %+v", name, o)
		}
	}
	nightfall(t, "simulate", "1.1", "--games", "1", "--json").succeeded(t, `{"rules":"classic","games":1,"wins":{`, `"draws":0,"unfinished":0,"decisions":`, `"seconds":`)
	nightfall(t, "simulate", "Classic", "seats=6", "pace=fast", "--games=5", "--smart", "Town", "--level", "easy").
		succeeded(t, "classic, 6 seats, seed 1", "town     easy", "bandits  random", "Games: 5.")
}

func TestSimulateGoesBySeedAlone(t *testing.T) {
	const line = "classic --games 200 --bots random --seed "
	want := simulated(t, line+"-7")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if got := simulated(t, line+"-7"); !reflect.DeepEqual(got, want) {
		t.Errorf("on one core %+v, on all %+v", got, want)
	}
	if other := simulated(t, line+"8"); reflect.DeepEqual(other, want) {
		t.Errorf("another seed also gave %+v", want)
	}
}

func TestSimulateLevels(t *testing.T) {
	random := "random"
	for _, test := range []struct {
		command simulateCommand
		others  engine.Level
		sides   map[engine.Side]engine.Level
	}{
		{simulateCommand{Level: "hard"}, "hard", nil},
		{simulateCommand{Level: "hard", Bots: &random}, "random", nil},
		{simulateCommand{Level: "hard", Smart: []string{"town"}}, "random", map[engine.Side]engine.Level{"town": "hard"}},
		{simulateCommand{Level: "normal", SideLevel: []string{"bandits=easy"}}, "normal", map[engine.Side]engine.Level{"bandits": "easy"}},
	} {
		test.command.Rules, test.command.Games = "classic", 1
		plan, err := test.command.plan(lobby.Policy{})
		if must(t, err); plan.Level != test.others || !maps.Equal(plan.Levels, test.sides) {
			t.Errorf("%+v gave %s and %v", test.command, plan.Level, plan.Levels)
		}
	}
}

func TestSimulateNamesTheValidChoices(t *testing.T) {
	for line, says := range map[string][]string{
		"":                                {"<rules>"},
		"chess":                           {"chess", "standard", "inferno"},
		"standard seats=3":                {"7 to 16"},
		"standard seats=0":                {"7 to 16"},
		"standard seats=many":             {"many", "7 to 16"},
		"standard colour=red":             {"colour", "seats", "bandits"},
		"standard 12":                     {"key=value"},
		"standard pace=brisk":             {"brisk", "relaxed"},
		"standard --smart rebels":         {"rebels", "town or bandits"},
		"standard --side-level town":      {"easy", "hard"},
		"standard --side-level mob=easy":  {"mob", "town or bandits"},
		"standard --bots clever":          {"clever", "random", "smart"},
		"standard --level top":            {"top", "easy"},
		"standard --games 0":              {"at least 1"},
		"standard --games -5":             {"at least 1"},
		"standard seats=8 seats=9 --json": {"twice"},
	} {
		nightfall(t, strings.Fields("simulate "+line)...).failed(t, says...)
	}
}

func TestAnInterruptedSimulationSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	out := newOutput()
	if status := run(&process{ctx: ctx, args: []string{"simulate", "classic"}, out: out, errs: out}); status != exitFailed || strings.Contains(out.String(), "NaN") {
		t.Errorf("exit status %d:\n%s", status, out)
	}
	contains(t, out.String(), "interrupted after 0 of 1000 games")
}

func TestWilsonInterval(t *testing.T) {
	for _, test := range []struct {
		count, total int
		low, high    float64
	}{{50, 100, 0.4038, 0.5962}, {0, 20, 0, 0.1611}} {
		if low, high := wilson(test.count, test.total); math.Abs(low-test.low) > 1e-4 || math.Abs(high-test.high) > 1e-4 {
			t.Errorf("%+v gave %.4f to %.4f", test, low, high)
		}
	}
}
