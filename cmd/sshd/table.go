package main

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"nightfall/cmd/sshd/internal/config"
	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
)

// hostFile is the flag by which a command that needs no server learns a host's roles and house rules.
type hostFile struct {
	Config string `placeholder:"FILE" help:"A config file, for its roles and house rules."`
}

func (f hostFile) house(p *process) (lobby.Policy, error) {
	file := cmp.Or(f.Config, p.getenv("NIGHTFALL_CONFIG"))
	if file == "" {
		return lobby.Policy{}, nil
	}
	return config.LoadRules(config.Sources{File: file, Games: games(), DeclareRole: declareRole})
}

// paces are accepted, so that a room's options can be pasted in. Bots play the same at any pace.
var paces = []string{"relaxed", "normal", "fast", "untimed", "instant"}

// configure builds a rule set, or one of the host's house rules, with key=value words.
func configure(house lobby.Policy, name string, typed []string) (*engine.Config, error) {
	if slices.ContainsFunc(house.HouseRules, func(rule lobby.HouseRule) bool { return rule.Name == engine.Normalize(name) }) {
		return house.Table(games(), name, typed)
	}
	game, err := findGame(name)
	if err != nil {
		return nil, err
	}
	set := game.Rules
	options, err := engine.ParseOptions(typed)
	if err != nil {
		return nil, err
	}
	seats := 0 // as many as the deal has, or the usual number
	if text, given := options["seats"]; given {
		if seats, err = strconv.Atoi(text); err != nil || seats < 1 || seats > math.MaxInt16 {
			return nil, engine.Refuse("engine.refusal.bad-value", engine.Text("key", "seats"), engine.Text("value", text), engine.Nested("valid", set.Sizes.Label()))
		}
	}
	if text, given := options["pace"]; given {
		if _, err := choose("pace", text, paces); err != nil {
			return nil, err
		}
	}
	delete(options, "seats")
	delete(options, "pace")
	return set.ConfigureAs(engine.Resolved{Revision: set.Family.Current(), Seats: seats, Options: options, Definitions: house.Definitions}, "seats", "pace")
}

// inEnglish words a game's refusal, which has only a message id. Any other error stays as it is.
func inEnglish(err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return errors.New(words.Reader{}.Text(refusal.Why))
	}
	return err
}
