// Package enginetest is the conformance suite that every game passes.
package enginetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"nightfall/engine"
)

// Suite is one configured game to test.
type Suite struct {
	Config *engine.Config
	Games  int
	Seed   uint64
	// Twins feeds the leak test.
	Twins TwinMaker
	// CheckMsg, if set, is given every message that the game makes, to see that it can be worded.
	CheckMsg func(engine.Msg) error
}

// Configure returns a rule set with key=value options, or stops the test.
func Configure(t testing.TB, set *engine.RuleSet, seats int, words ...string) *engine.Config {
	t.Helper()
	options, err := engine.ParseOptions(words)
	if err != nil {
		t.Fatal(err)
	}
	config, err := set.Configure(seats, options)
	if err != nil {
		t.Fatal(err)
	}
	return config
}

// Run checks that random games finish, that they replay from their stored inputs, that illegal inputs
// change nothing, that no secret leaks and that no goroutine is left. It must not run in parallel.
func (s Suite) Run(t *testing.T) {
	t.Helper()
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	if err := s.checkRules(); err != nil {
		t.Fatalf("%s: %v", s.name(), err)
	}
	for n := range s.Games {
		if err := s.checkGame(n); err != nil {
			t.Fatalf("%s, game %d: %v", s.name(), n, err)
		}
	}
	if err := s.FindLeak(); err != nil {
		t.Fatalf("%s: %v", s.name(), err)
	}
}

func (s Suite) name() string {
	name := []string{fmt.Sprintf("%s seats=%d", s.Config.Set.Name, s.Config.Seats)}
	for _, setting := range s.Config.Settings {
		if setting.Changed() {
			name = append(name, setting.Key+"="+setting.Value.Word)
		}
	}
	return strings.Join(name, " ")
}

func (s Suite) checkGame(n int) error {
	chance := rand.New(rand.NewPCG(s.Seed, uint64(n)))
	setup := engine.Setup{Seed: engine.SeedFrom(s.Seed, n), Players: make([]engine.Player, s.Config.Seats)}
	for i := range setup.Players {
		setup.Players[i] = engine.Player{Key: fmt.Sprint("p", i), Person: chance.IntN(2) == 0}
	}
	played, err := s.playRandomly(setup, chance)
	if err != nil {
		return err
	}
	return errors.Join(s.checkOutcome(played), s.checkViews(played), s.checkReplay(setup, played))
}

func (s Suite) checkOutcome(played *record) error {
	result := played.result
	if len(result.Roles) != s.Config.Seats || len(result.Sides) != s.Config.Seats {
		return fmt.Errorf("the result lacks a role or a side for some seat: %+v", result)
	}
	if (result.Winner == "") != (result.Winners == 0) || result.Winner != "" && !slices.Contains(s.Config.Sides(), result.Winner) {
		return fmt.Errorf("the winning side and seats disagree: %+v", result)
	}
	for _, share := range s.Config.Rules.Deal() {
		if others := slices.DeleteFunc(slices.Clone(result.Roles), func(r engine.Role) bool { return r == share.Role }); len(result.Roles)-len(others) != share.Count {
			return fmt.Errorf("the deal promises %d of %s, but the roles were %v", share.Count, share.Role, result.Roles)
		}
	}
	for seat := range engine.FirstSeats(s.Config.Seats).All() {
		var told []engine.Dealt
		for _, event := range played.events {
			if dealt, is := engine.DealtIn(event.Msg); is && event.To.Has(seat.Viewer()) {
				told = append(told, dealt)
			}
		}
		if len(told) != 1 || told[0] != (engine.Dealt{Seat: seat, Role: result.Roles[seat-1], Side: result.Sides[seat-1]}) {
			return fmt.Errorf("seat %d must get one role event, its own, but got %v", seat, told)
		}
	}
	return nil
}

// checkReplay stores the rules and the inputs as JSON and plays them again, without the illegal ones that the first game got.
func (s Suite) checkReplay(setup engine.Setup, played *record) error {
	type journal struct {
		Rules  engine.Resolved
		Setup  engine.Setup
		Inputs []engine.Input
	}
	stored, err := json.Marshal(journal{s.Config.Resolved, setup, played.inputs})
	if err != nil {
		return err
	}
	var loaded journal
	if err := json.Unmarshal(stored, &loaded); err != nil {
		return err
	}
	rules := s.Config.Rules
	if loaded.Rules.Seats != 0 { // a Config made by hand has nothing resolved
		restored, err := s.Config.Set.ConfigureAs(loaded.Rules)
		if err != nil {
			return fmt.Errorf("the resolved rules are refused: %w", err)
		}
		rules = restored.Rules
	}
	game := engine.Start(rules, loaded.Setup)
	defer game.Close()
	events := slices.Clone(game.Drain())
	for i, in := range loaded.Inputs {
		if err := game.Apply(in); err != nil {
			return fmt.Errorf("replay: input %d was refused: %w", i, err)
		}
		events = append(events, game.Drain()...)
	}
	same := slices.EqualFunc(events, played.events, func(a, b engine.Event) bool { return a.To == b.To && a.Msg.Equal(b.Msg) })
	if !same || !reflect.DeepEqual(game.Result(), played.result) {
		return errors.New("the same seed and inputs gave another game")
	}
	// A game that is abandoned half way must let its goroutine go too.
	engine.Start(s.Config.Rules, setup).Close()
	return nil
}
