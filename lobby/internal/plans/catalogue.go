package plans

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
)

const plansKept = 256

// NoSuchRules refuses a word that names nothing to play.
const NoSuchRules engine.ID = "engine.refusal.no-such-rules"

// Game is a rule set and its bots. Without a maker its bots are random.
type Game struct {
	Rules *engine.RuleSet
	Bots  engine.BotMaker
}

// HouseRule is a rule set with options, under a name of its own.
type HouseRule struct {
	Name, Summary, Rules string
	Options              []string
}

// Catalogue is what can be played on a server. It is safe for concurrent use.
type Catalogue struct {
	games    []Game
	families []*engine.Family
	speller  typed.Speller
	house    atomic.Pointer[house]
}

// house is what a server's owner has added to the games. A reload replaces it whole, with the plans made from it.
type house struct {
	rules       []HouseRule
	definitions engine.Definitions
	settings    sync.Map // from a *engine.RuleSet to its []engine.Setting, as they are by default

	mu    sync.Mutex
	plans map[string]*Plan // rooms that play the same game share one, which is large and never changes
}

// NewCatalogue returns a catalogue of the games. The first is what a new room plays.
func NewCatalogue(games []Game, speller typed.Speller) *Catalogue {
	c := &Catalogue{games: games, speller: speller}
	for _, game := range games {
		if !slices.Contains(c.families, game.Rules.Family) {
			c.families = append(c.families, game.Rules.Family)
		}
	}
	c.house.Store(&house{})
	return c
}

// SetHouse puts a server's house rules and definitions in force. If a rule is wrong, it changes nothing and says which.
func (c *Catalogue) SetHouse(rules []HouseRule, definitions engine.Definitions) (wrong int, err error) {
	trial := NewCatalogue(c.games, c.speller)
	for i, rule := range rules {
		trial.house.Store(&house{rules: rules[:i], definitions: definitions})
		if err := trial.checkHouseRule(rule); err != nil {
			return i, err
		}
	}
	c.house.Store(&house{rules: rules, definitions: definitions})
	return 0, nil
}

func (c *Catalogue) checkHouseRule(rule HouseRule) error {
	if _, err := names.ReadRoom(rule.Name); err != nil {
		return err
	}
	_, taken := c.HouseRule(rule.Name)
	if _, err := engine.FindRuleSet(c.sets(), rule.Name); taken || err == nil {
		return engine.Refuse("lobby.refusal.rules-name-taken", engine.Text("rules", rule.Name))
	}
	spec, err := c.resolve(rule)
	if err == nil {
		_, err = c.Plan(spec, 0)
	}
	return err
}

// Games lists the rule sets, lessons included.
func (c *Catalogue) Games() []Game { return c.games }

// Names lists what can be played, lessons aside: each family together, and then the house rules.
func (c *Catalogue) Names() (list []string) {
	for _, family := range c.families {
		for _, set := range c.sets() {
			if set.Family == family && !set.Lesson {
				list = append(list, set.Name)
			}
		}
	}
	for _, rule := range c.house.Load().rules {
		list = append(list, engine.Normalize(rule.Name))
	}
	return list
}

// Families lists each family of games once.
func (c *Catalogue) Families() []*engine.Family { return c.families }

// Family returns the family of that name, or nil.
func (c *Catalogue) Family(name string) *engine.Family {
	if i := slices.IndexFunc(c.families, func(f *engine.Family) bool { return f.Name == name }); i >= 0 {
		return c.families[i]
	}
	return nil
}

// FamilyTitle names a family of games.
func FamilyTitle(f *engine.Family) engine.Msg { return engine.M(engine.ID("lobby.family." + f.Name)) }

// FamilyChoices returns the families as they can be typed.
func (c *Catalogue) FamilyChoices() (choices []engine.Choice) {
	for _, family := range c.families {
		choices = append(choices, engine.Choice{Word: family.Name, Label: FamilyTitle(family)})
	}
	return choices
}

func (c *Catalogue) sets() (sets []*engine.RuleSet) {
	for _, game := range c.games {
		sets = append(sets, game.Rules)
	}
	return sets
}

// Find looks a rule set up by its name, an alias, or its title in any language. A family's name stands for its first.
func (c *Catalogue) Find(word string) (Game, error) {
	sets := c.sets()
	if set, err := engine.FindRuleSet(sets, word); err == nil {
		return c.games[slices.Index(sets, set)], nil
	}
	var choices []engine.Choice
	for _, game := range c.games {
		if set := game.Rules; c.speller.Spells(word, set.Name, set.Title) {
			return game, nil
		} else if !set.Lesson {
			choices = append(choices, engine.Choice{Word: set.Name, Label: set.Title})
		}
	}
	for _, game := range c.games {
		if family := game.Rules.Family; !game.Rules.Lesson && c.speller.Spells(word, family.Name, FamilyTitle(family)) {
			return game, nil
		}
	}
	return Game{}, engine.Refuse(NoSuchRules, engine.Text("rules", word), typed.Offer("choices", choices))
}

// Lesson returns the guided game of a family, or with no word the first that there is.
func (c *Catalogue) Lesson(word string) (*engine.RuleSet, error) {
	var taught []engine.Choice
	for _, set := range c.sets() {
		if !set.Lesson {
			continue
		}
		topic := engine.Choice{Word: strings.TrimPrefix(set.Name, "learn-"), Label: FamilyTitle(set.Family)}
		if game, err := c.Find(topic.Word); err == nil && topic.Word != set.Family.Name {
			topic.Label = game.Rules.Title
		}
		if word == "" || c.speller.Spells(word, topic.Word, topic.Label) {
			return set, nil
		}
		taught = append(taught, topic)
	}
	return nil, engine.Refuse("lobby.refusal.no-such-lesson", typed.Offer("choices", taught))
}

// Plan sizes a new game for the people who want a seat.
func (c *Catalogue) Plan(spec Spec, people int) (*Plan, error) {
	h, people := c.house.Load(), min(people, engine.MaxSeats)
	return h.shared(spec, people, func() (*Plan, error) {
		return c.build(spec, func(p *Plan, set *engine.RuleSet, own engine.Options) (config *engine.Config, firstErr error) {
			for _, size := range p.Room.sizesFor(set.Sizes, people) {
				config, err := set.ConfigureAs(engine.Resolved{Revision: set.Family.Current(), Seats: size, Options: own, Definitions: h.definitions})
				if err == nil {
					return config, nil
				}
				firstErr = cmp.Or(firstErr, err)
			}
			return nil, firstErr
		})
	})
}

// Restore builds the plan that a stored game began with. One that was stored without a revision gives only its seats.
func (c *Catalogue) Restore(spec Spec, rules engine.Resolved) (*Plan, error) {
	return c.house.Load().shared(spec, rules, func() (*Plan, error) {
		return c.build(spec, func(_ *Plan, set *engine.RuleSet, own engine.Options) (*engine.Config, error) {
			if rules.Revision == 0 {
				rules.Options = own
			}
			return set.ConfigureAs(rules)
		})
	})
}

func (c *Catalogue) build(spec Spec, configure func(*Plan, *engine.RuleSet, engine.Options) (*engine.Config, error)) (*Plan, error) {
	game, err := c.Find(spec.Rules)
	if err != nil {
		return nil, err
	}
	p := &Plan{Name: spec.Name, Options: spec.Options, bots: game.Bots}
	own, err := p.readRoom(game.Rules.Sizes)
	if err == nil {
		p.Config, err = configure(p, game.Rules, own)
	}
	if err != nil {
		return nil, c.reword(err, game.Rules)
	}
	return p, nil
}

// shared returns the plan of a spec and a variant, building it only once.
func (h *house) shared(spec Spec, variant any, build func() (*Plan, error)) (*Plan, error) {
	key := fmt.Sprintf("%q %q %q %#v", spec.Name, spec.Rules, spec.Options.Words(), variant)
	h.mu.Lock()
	defer h.mu.Unlock()
	if plan := h.plans[key]; plan != nil {
		return plan, nil
	}
	plan, err := build()
	if err != nil {
		return nil, err
	}
	if h.plans == nil || len(h.plans) == plansKept {
		h.plans = map[string]*Plan{}
	}
	h.plans[key] = plan
	return plan, nil
}

// Title names a stored rule set in a sentence, even one that is no longer hosted.
func (c *Catalogue) Title(rules string) engine.Msg {
	if set, err := engine.FindRuleSet(c.sets(), rules); err == nil {
		return typed.Word(set.Name, set.Title)
	}
	return engine.Literal(rules)
}
