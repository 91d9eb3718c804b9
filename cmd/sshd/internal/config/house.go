package config

import (
	"errors"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
)

const houseRulesKey = "house-rules"

var houseRuleKeys = []string{"rules", "options", "summary"}

func (c *Config) readHouseRules(section entry, games []lobby.Game) error {
	entries, isTable := section.children()
	if !isTable {
		return section.origin().errorf("give each house rule a heading of its own, as in [%s.friday]", houseRulesKey)
	}
	var faults []error
	for _, e := range entries {
		rule, err := c.readHouseRule(e)
		if err == nil && !c.dealsRefusedRole(rule.Options) {
			// It is checked with those before it, so that a name cannot be used twice.
			rules := append(slices.Clone(c.Policy.HouseRules), rule)
			if err = c.checkRules(games, rules); err == nil {
				c.Policy.HouseRules = rules
			} else {
				err = e.origin().errorf("house rule %q: %w", e.key(), err)
			}
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

func (c *Config) readHouseRule(e entry) (lobby.HouseRule, error) {
	rule := lobby.HouseRule{Name: engine.Normalize(e.key())}
	fields, isTable := e.children()
	if !isTable {
		return rule, e.origin().errorf("put %s under a heading with the house rule's name, as in [%s.friday]", e.key(), houseRulesKey)
	}
	var command, options []string
	for _, field := range fields {
		items, err := field.items()
		if err != nil {
			return rule, err
		}
		typed := strings.Fields(strings.Join(items, " "))
		switch engine.Normalize(field.key()) {
		case "rules":
			command = typed
		case "options":
			options = typed
		case "summary":
			rule.Summary = words.Clean(strings.Join(typed, " "))
		default:
			if _, misplaced := c.find(field.key()); misplaced {
				return rule, field.origin().errorf("%s is a setting of the server: move it above the first heading", field.key())
			}
			return rule, field.origin().errorf(`%w (a game's options go in options = "key=value …")`, unknownKey(field.key(), houseRuleKeys))
		}
	}
	if len(command) == 0 {
		return rule, e.origin().errorf(`house rule %q names no rule set: add rules = "NAME"`, e.key())
	}
	rule.Rules, rule.Options = command[0], slices.Concat(command[1:], options)
	return rule, nil
}

// checkPlayNow tries a given play-now as if it were a house rule.
func (c *Config) checkPlayNow(games []lobby.Game) error {
	at, given := c.origins["play-now"]
	if !given || c.dealsRefusedRole([]string{c.PlayNow}) {
		return nil
	}
	typed := append(strings.Fields(c.PlayNow), "")
	rule := lobby.HouseRule{Name: "play-now", Rules: typed[0], Options: typed[min(1, len(typed)-1) : len(typed)-1]}
	if err := c.checkRules(games, []lobby.HouseRule{rule}); err != nil {
		return at.errorf("play-now: %w", err)
	}
	return nil
}

// checkRules words the lobby's refusal of a house rule.
func (c *Config) checkRules(games []lobby.Game, rules []lobby.HouseRule) error {
	err := lobby.CheckPolicy(games, lobby.Policy{HouseRules: rules, Definitions: c.Policy.Definitions})
	if fault, ok := errors.AsType[*lobby.HouseRuleError](err); ok {
		err = fault.Err
	}
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return errors.New(words.Reader{}.Text(refusal.Why))
	}
	return err
}
