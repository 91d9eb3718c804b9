package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// Kingdom is a character's allegiance.
type Kingdom string

// The kingdoms.
const (
	Wei     Kingdom = "wei"
	Shu     Kingdom = "shu"
	Wu      Kingdom = "wu"
	Neutral Kingdom = "neutral"
)

// ID returns the message that names the kingdom.
func (k Kingdom) ID() engine.ID { return engine.ID("sanguosha.kingdom." + k) }

// Character is one character card. Characters are compared by pointer, and are read-only.
type Character struct {
	Name    string // its key, which is also its option id
	Kingdom Kingdom
	Female  bool
	Health  int
	Skills  []*Skill

	id          engine.ID
	option      engine.Option
	subjectHint *engine.Msg // without the ruler skills
}

var charactersByName = map[string]*Character{}

func newCharacter(c Character) *Character {
	c.id = engine.ID("sanguosha.character." + c.Name)
	label := engine.M("sanguosha.label.character", c.arg(), engine.Term("kingdom", c.Kingdom.ID()), engine.Num("health", c.Health))
	c.option = engine.Option{ID: engine.OptionID(c.Name), Label: label, Hint: skillsHint(c.Skills)}
	c.subjectHint = skillsHint(c.working(false))
	charactersByName[c.Name] = &c
	return &c
}

func skillsHint(skills []*Skill) *engine.Msg {
	hints := make([]engine.Msg, len(skills))
	for i, s := range skills {
		hints[i] = s.Hint()
	}
	return new(engine.M("sanguosha.label.skills", engine.List("skills", hints)))
}

// Characters lists every character, pack by pack.
func Characters() (all []*Character) {
	for _, p := range packs {
		all = append(all, p.characters...)
	}
	return all
}

// CharacterNamed returns the character with that name or option id, or nil.
func CharacterNamed(name string) *Character { return charactersByName[name] }

// characterIn reads the argument "character" of an event. It returns nil when there is none.
func characterIn(m engine.Msg) *Character { return CharacterNamed(m.Term("character").Name()) }

// ID returns the message that names the character.
func (c *Character) ID() engine.ID { return c.id }

// Label shows the character's name, kingdom and health.
func (c *Character) Label() engine.Msg { return c.option.Label }

// Hint says what each of the character's skills does.
func (c *Character) Hint() engine.Msg { return *c.option.Hint }

func (c *Character) arg() engine.Arg {
	if c == nil {
		return engine.Term("character", "")
	}
	return engine.Term("character", c.id)
}

// working returns the skills that work for a player, given whether ruler skills do.
func (c *Character) working(reigns bool) []*Skill {
	return slices.DeleteFunc(slices.Clone(c.Skills), func(s *Skill) bool { return s.Ruler && !reigns })
}

// allSkills returns the printed skills, and those that they can grant.
func (c *Character) allSkills() []*Skill {
	all := slices.Clone(c.Skills)
	for _, s := range c.Skills {
		all = append(all, s.grants...)
	}
	return all
}

func (c *Character) royal() bool {
	return slices.ContainsFunc(c.Skills, func(s *Skill) bool { return s.Ruler })
}

// optionFor offers the character, with only the skills that would work.
func (c *Character) optionFor(reigns bool) engine.Option {
	option := c.option
	if !reigns {
		option.Hint = c.subjectHint
	}
	return option
}

func characterOptions(characters []*Character, reigns bool) []engine.Option {
	options := make([]engine.Option, len(characters))
	for i, c := range characters {
		options[i] = c.optionFor(reigns)
	}
	return options
}

func charactersArg(characters []*Character) engine.Arg {
	names := make([]engine.Msg, len(characters))
	for i, c := range characters {
		names[i] = c.id.With()
	}
	return engine.List("characters", names)
}

// charactersIn reads the argument "characters" of an event.
func charactersIn(m engine.Msg) (characters []*Character) {
	for _, name := range m.List("characters") {
		if c := CharacterNamed(name.ID.Name()); c != nil {
			characters = append(characters, c)
		}
	}
	return characters
}
