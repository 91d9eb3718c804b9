package lobby

import (
	"fmt"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
)

// Policy is the part of a hub's settings that its owner can change while it runs.
type Policy struct {
	Invite  Invite
	Welcome string
	Limits  Limits
	// Admins and Allowed are key fingerprints. If Allowed is not nil, only those keys and the admins get in.
	Admins, Allowed []string
	HouseRules      []HouseRule
	// Definitions are the host's own roles, which any new game may deal.
	Definitions engine.Definitions
	// Language is the tag of the language for players who have chosen none, and whose terminal names none.
	Language string
	// KeepGames is how long finished games are kept. Zero is for ever.
	KeepGames time.Duration
}

// HouseRule is a rule set with options, under a name of its own.
type HouseRule = plans.HouseRule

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
	return setHouse(plans.NewCatalogue(games, nil), policy)
}

// Table returns the rules that a new room would have under the policy, from a rule set or a house rule and key=value words.
func (p Policy) Table(games []Game, name string, options []string) (*engine.Config, error) {
	catalogue := plans.NewCatalogue(games, nil)
	if err := setHouse(catalogue, p); err != nil {
		return nil, err
	}
	spec, err := catalogue.Choose(name, options)
	if err != nil {
		return nil, err
	}
	plan, err := catalogue.Plan(spec, 0)
	if err != nil {
		return nil, err
	}
	return plan.Config, nil
}

func setHouse(games *plans.Catalogue, policy Policy) error {
	if i, err := games.SetHouse(policy.HouseRules, policy.Definitions); err != nil {
		return &HouseRuleError{Index: i, Name: policy.HouseRules[i].Name, Err: err}
	}
	return nil
}

// SetPolicy puts a policy in force, or keeps the old one and says why.
func (h *Hub) SetPolicy(policy Policy) error {
	if err := setHouse(h.games, policy); err != nil {
		return err
	}
	h.policy.Store(&policy)
	limits := policy.Limits
	h.allowances.SetPerHour(limits.NamesPerAddressHour, limits.GamesPerAddressHour, limits.GuessesPerAddressHour)
	h.rooms.SetCaps(limits.Rooms, limits.RoomsPerPlayer)
	h.door.SetKeys(policy.Admins, policy.Allowed)
	h.desk.DropUnwelcome()
	for _, r := range h.rooms.All() {
		if !r.Deserted() {
			r.Replan()
		}
	}
	return nil
}

func (h *Hub) limits() *Limits { return &h.policy.Load().Limits }

// Language returns the policy's.
func (h *Hub) Language() string { return h.policy.Load().Language }
