package lobby

import (
	"fmt"
	"slices"
	"time"

	"nightfall/engine"
)

// Policy is the part of a hub's settings that its owner can change while it runs.
type Policy struct {
	Invite  Invite
	Welcome string
	Limits  Limits
	// Admins and Allowed are key fingerprints. If Allowed is not nil, only those keys and the admins get in.
	Admins, Allowed []string
	HouseRules      []HouseRule
	// KeepGames is how long finished games are kept. Zero is for ever.
	KeepGames time.Duration
}

// HouseRule is a rule set with options, under a name of its own.
type HouseRule struct {
	Name, Summary, Rules string
	Options              []string
}

// HouseRuleError says which house rule is wrong. Err is an engine.Refusal.
type HouseRuleError struct {
	Index int
	Name  string
	Err   error
}

func (e *HouseRuleError) Error() string { return fmt.Sprintf("house rule %q: %v", e.Name, e.Err) }

func (e *HouseRuleError) Unwrap() error { return e.Err }

// CheckPolicy reports whether a hub with these games would take the policy.
func CheckPolicy(games []Game, policy Policy) error {
	for i, rule := range policy.HouseRules {
		if err := shelf(games).checkHouseRule(rule, policy.HouseRules[:i]); err != nil {
			return &HouseRuleError{Index: i, Name: rule.Name, Err: err}
		}
	}
	return nil
}

func (s shelf) checkHouseRule(rule HouseRule, earlier []HouseRule) error {
	if _, err := readRoomName(rule.Name); err != nil {
		return err
	}
	if _, err := s.specFor(rule.Name, nil, earlier); err == nil {
		return engine.Refuse("lobby.refusal.rules-name-taken", engine.Text("rules", rule.Name))
	}
	spec, err := s.specFor(rule.Rules, rule.Options, nil)
	if err == nil {
		_, err = s.plan(spec, 0)
	}
	return err
}

// SetPolicy puts a policy in force, or keeps the old one and says why.
func (h *Hub) SetPolicy(policy Policy) error {
	if err := CheckPolicy(h.shelf, policy); err != nil {
		return err
	}
	h.policy.Store(&policy)
	h.dropUnwelcome()
	return nil
}

func (h *Hub) limits() *Limits { return &h.policy.Load().Limits }

func (h *Hub) isAdmin(id Identity) bool {
	return id.Key != "" && slices.Contains(h.policy.Load().Admins, id.Key)
}
