package plans

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

// Read reads "RULES key=value…". Without a name it is the catalogue's first game.
func (c *Catalogue) Read(line string) (Spec, error) {
	words := typed.OptionWords(line)
	named := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, "=") })
	if named < 0 {
		named = len(words)
	}
	if named == 0 {
		return c.Choose(c.games[0].Rules.Name, words)
	}
	if title := strings.Join(words[:named], " "); named > 1 && c.isGame(title) {
		return c.Choose(title, words[named:])
	}
	return c.Choose(words[0], words[1:])
}

func (c *Catalogue) isGame(word string) bool {
	_, err := c.Find(word)
	return err == nil
}

// Choose reads a rule set or a house rule, and key=value words.
func (c *Catalogue) Choose(name string, words []string) (Spec, error) {
	rule, found := c.HouseRule(name)
	if !found {
		rule.Rules = name
	}
	spec, err := c.resolve(rule)
	if err != nil {
		return Spec{}, c.offerHouseRules(err)
	}
	return c.amend(spec, words)
}

// offerHouseRules adds them to the choices that come with the refusal of an unknown name.
func (c *Catalogue) offerHouseRules(err error) error {
	why := engine.Reason(err)
	if why.ID != NoSuchRules {
		return err
	}
	choices := slices.Clone(why.List("choices"))
	for _, rule := range c.house.Load().rules {
		choices = append(choices, engine.Literal(engine.Normalize(rule.Name)))
	}
	return engine.Refuse(why.ID, engine.Text("rules", why.Text("rules")), engine.List("choices", choices))
}

// HouseRule returns the server's own of that name.
func (c *Catalogue) HouseRule(name string) (HouseRule, bool) {
	for _, rule := range c.house.Load().rules {
		if engine.Normalize(rule.Name) == engine.Normalize(name) {
			return rule, true
		}
	}
	return HouseRule{}, false
}

// resolve writes a house rule out. One with no name is the rule set itself.
func (c *Catalogue) resolve(rule HouseRule) (Spec, error) {
	game, err := c.Find(rule.Rules)
	if err != nil {
		return Spec{}, err
	}
	spec := Spec{Name: engine.Normalize(rule.Name), Rules: game.Rules.Name}
	if spec.Name == "" {
		spec.Name = spec.Rules
	}
	return c.amend(spec, typed.OptionWords(strings.Join(rule.Options, " ")))
}

// Amend changes a choice by a line of options.
func (c *Catalogue) Amend(spec Spec, line string) (Spec, error) {
	return c.amend(spec, typed.OptionWords(line))
}

func (c *Catalogue) amend(spec Spec, words []string) (Spec, error) {
	game, err := c.Find(spec.Rules)
	if err != nil || len(words) == 0 {
		spec.Options = typed.Merged(spec.Options, nil)
		return spec, err
	}
	for i, word := range words {
		if strings.Contains(word, "=") {
			continue
		}
		if second, err := c.Find(word); err == nil {
			return Spec{}, engine.Refuse("lobby.refusal.two-games", titleArg("first", game.Rules), titleArg("second", second.Rules))
		}
		if i > 0 && strings.HasPrefix(engine.Normalize(words[i-1]), engine.DealKey+"=") {
			return Spec{}, engine.Refuse("lobby.refusal.space-in-deal", engine.Text("word", word))
		}
	}
	changes, err := c.speller.Options(words, c.settings(game.Rules), EntryChoices(c.Glossary(game.Rules.Family)))
	spec.Options = typed.Merged(spec.Options, changes)
	// A deal and a number of seats both give the table's size, so the newer stands.
	if size, _ := typed.Number(changes["seats"]); changes.DealSize() > 0 && changes["seats"] == "" {
		delete(spec.Options, "seats")
	} else if size > 0 && changes[engine.DealKey] == "" && size != spec.Options.DealSize() {
		delete(spec.Options, engine.DealKey)
	}
	return spec, err
}

// Switch reads another game for a room. How the room itself is run stays as it was, unless the line says otherwise.
func (c *Catalogue) Switch(old Spec, line string) (Spec, error) {
	next, err := c.Read(line)
	if err != nil {
		return next, err
	}
	plan, err := c.Plan(next, 0)
	if err != nil {
		return next, err
	}
	for _, setting := range plan.Lasting() {
		if key := setting.Key; old.Options[key] != "" && next.Options[key] == "" {
			if _, err := c.Plan(next.With(key, old.Options[key]), 0); err == nil {
				next = next.With(key, old.Options[key])
			}
		}
	}
	return next, nil
}

// roomSettings lists the options of every room, the seats first.
func roomSettings(set *engine.RuleSet) []engine.Setting {
	var p Plan
	_, _ = p.readRoom(set.Sizes) // it has no option to refuse
	return p.Table
}

// settings lists every option that a room which plays the rule set has.
func (c *Catalogue) settings(set *engine.RuleSet) []engine.Setting {
	h := c.house.Load()
	if known, found := h.settings.Load(set); found {
		return known.([]engine.Setting)
	}
	settings := roomSettings(set)
	if config, err := set.ConfigureAs(engine.Resolved{Revision: set.Family.Current(), Definitions: h.definitions}); err == nil {
		settings = append(settings, config.Settings...)
	}
	h.settings.Store(set, settings)
	return settings
}

// Glossary is what players can look up in a family's games, with every role that a deal may name.
func (c *Catalogue) Glossary(family *engine.Family) []engine.Entry {
	entries := slices.Clone(family.Glossary)
	for _, set := range c.sets() {
		if set.Family != family {
			continue
		}
		for _, setting := range c.settings(set) {
			for _, role := range setting.Roles {
				if !slices.ContainsFunc(entries, func(e engine.Entry) bool { return e.Key == role.Key }) {
					entries = append(entries, role)
				}
			}
		}
	}
	return entries
}

// EntryChoices returns a glossary's entries as they can be typed.
func EntryChoices(entries []engine.Entry) (choices []engine.Choice) {
	for _, entry := range entries {
		choices = append(choices, engine.Choice{Word: entry.Key, Label: entry.Name.With()})
	}
	return choices
}

func titleArg(name string, set *engine.RuleSet) engine.Arg {
	return engine.Nested(name, typed.Word(set.Name, set.Title))
}

// reword puts the engine's refusal of a size or an option into the words that its reader sees and can type.
func (c *Catalogue) reword(err error, set *engine.RuleSet) error {
	switch why := engine.Reason(err); why.ID {
	case "engine.refusal.seats":
		return engine.Refuse(why.ID, titleArg("rules", set), engine.Nested("sizes", set.Sizes.Label()), engine.Num("seats", why.Num("seats")))
	case "engine.refusal.no-such-role":
		var roles []engine.Choice
		for _, setting := range c.settings(set) {
			roles = append(roles, EntryChoices(setting.Roles)...)
		}
		return engine.Refuse(why.ID, engine.Text("role", why.Text("role")), typed.Offer("choices", roles))
	case "engine.refusal.no-such-setting":
		return engine.Refuse(why.ID, titleArg("rules", set), engine.Text("key", why.Text("key")), typed.Offer("choices", typed.Keys(c.settings(set))))
	}
	return typed.Reword(err, c.settings(set))
}
