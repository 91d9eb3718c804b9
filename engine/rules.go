package engine

import "slices"

// Role is a secret or public identity, such as "bandit".
type Role string

// Side is a party that can win, such as "town".
type Side string

// Family is what the rule sets of one game share. Its name is the first part of its message ids.
type Family struct {
	Name string
	// NewView returns an empty view. It learns everything from events, so it can also read old games.
	NewView func(Viewer) View
	// Glossary is what players can look up: roles, cards, skills, characters.
	Glossary []Entry
	// RandomAvoids marks the options that the random bot takes only when it must.
	RandomAvoids Mark
	// Revision is that of a new game. Zero is the first.
	Revision Revision
	// Traits describes events, by their id.
	Traits map[ID]Trait
}

// RoleID returns the message that names a role.
func (f *Family) RoleID(role Role) ID { return ID(f.Name + ".role." + string(role)) }

// SideID returns the message that names a side.
func (f *Family) SideID(side Side) ID { return ID(f.Name + ".side." + string(side)) }

// Entry is one thing in a glossary.
type Entry struct {
	Key   string // how to type it
	Name  ID
	Group ID // the heading that it is listed under
	Lines []Msg
	Tips  []Section // for a role: how to play it, in any version of the game
}

// Topic is a part of a view.
type Topic string

// The topics. Each is also a command of the same name.
const (
	TopicRole   Topic = "role"   // who you are, what you know, how you win, what to do
	TopicTable  Topic = "table"  // every seat
	TopicHand   Topic = "hand"   // your own cards, or what your night actions found
	TopicRecord Topic = "record" // votes, claims and notes, or the discard pile
	TopicTips   Topic = "tips"   // advice for your role
	TopicStory  Topic = "story"  // the closing story, once the game is over
)

// View is what one viewer knows: a fold of the events that they received, and of nothing else.
type View interface {
	Apply(Msg)
	// Describe renders a topic as plain lines. It returns nil when there is nothing to say.
	Describe(Topic) []Section
}

// Sizes is the number of seats that a rule set takes.
type Sizes struct {
	Min, Max, Default int
	Even              bool
}

// Allows reports whether the rule set can be played with n seats.
func (s Sizes) Allows(n int) bool { return n >= s.Min && n <= s.Max && (!s.Even || n%2 == 0) }

// RuleSet is a game that can be hosted, before its size and options are chosen.
type RuleSet struct {
	Name    string
	Aliases []string
	Family  *Family
	Title   Msg // its name in the reader's language
	Summary Msg // one line
	Sizes   Sizes
	Sides   []Side
	// Wishes are the places that a player may ask for before the game, such as a team.
	Wishes []Choice
	// Offers are house rules to suggest to a group of a size that the presets serve badly.
	Offers []Offer
	// Lesson marks a guided game for one person. It is not listed among the rule sets.
	Lesson bool
	// Build reads every option that the rule set has from the form, and checks that they go together.
	Build func(seats int, form *Form) (Rules, error)
}

// Offer is a suggested way to play a rule set.
type Offer struct {
	Min, Max int // people
	Label    Msg
	Options  Options
}

// Rules are a rule set with its size and options fixed. They are public, and never change.
type Rules interface {
	// Deal lists the roles that will be dealt, in a fixed order.
	Deal() []Share
	// Explain gives the rules in full. The first section is a few lines for the waiting room.
	Explain() []Section
	// Acts lists the statements that players can make.
	Acts() []ActSpec
	// Begin prepares one game.
	Begin(*Table) Flow
}

// Share is how many of a role are dealt.
type Share struct {
	Role  Role
	Count int
}

// Config is a rule set as a host has set it.
type Config struct {
	Set      *RuleSet
	Seats    int
	Settings []Setting
	Rules    Rules
	Resolved Resolved
}

// Configure fixes the size and the options, or refuses with the cause and the valid choices.
// Zero seats means the default. Others names options that the caller has taken out, to list them in a refusal.
func (s *RuleSet) Configure(seats int, options Options, others ...string) (*Config, error) {
	return s.ConfigureAs(Resolved{Revision: s.Family.Current(), Seats: seats, Options: options}, others...)
}

// Label words the sizes, such as "7 to 16".
func (s Sizes) Label() Msg {
	if s.Min == s.Max {
		return M("engine.sizes.exact", Num("min", s.Min))
	}
	return M("engine.sizes.range", Num("min", s.Min), Num("max", s.Max), Flag("even", s.Even))
}

// FindRuleSet looks a rule set up by its name or an alias, as people type them.
func FindRuleSet(sets []*RuleSet, typed string) (*RuleSet, error) {
	name := Normalize(typed)
	var names []string
	for _, set := range sets {
		if name == set.Name || slices.Contains(set.Aliases, name) {
			return set, nil
		}
		if !set.Lesson {
			names = append(names, set.Name)
		}
	}
	return nil, Refuse("engine.refusal.no-such-rules", Text("rules", typed), Literals("choices", names))
}
