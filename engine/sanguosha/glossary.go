package sanguosha

import (
	"slices"

	"nightfall/engine"
)

func glossary() (entries []engine.Entry) {
	for _, role := range allRoles {
		entries = append(entries, engine.Entry{Key: string(role), Name: roleID(role), Group: "sanguosha.title.roles", Lines: []engine.Msg{
			hint(roleID(role), termID("sanguosha.goal.", role)),
		}})
	}
	for _, kind := range Kinds() {
		facts := engine.M("sanguosha.gloss.card", engine.Term("class", kind.Class().ID()), engine.Num("range", kind.Range()), kind.Cards().arg())
		entries = append(entries, engine.Entry{Key: kind.Name(), Name: kind.ID(), Group: "sanguosha.title.cards", Lines: []engine.Msg{kind.Hint(), facts}})
	}
	for _, c := range Characters() {
		entry := engine.Entry{Key: c.Name, Name: c.id, Group: "sanguosha.title.characters", Lines: []engine.Msg{c.facts()}}
		for _, s := range c.allSkills() {
			entry.Lines = append(entry.Lines, s.Hint())
		}
		entries = append(entries, entry)
	}
	var listed []*Skill
	for _, c := range Characters() {
		for _, s := range c.allSkills() {
			if !slices.Contains(listed, s) {
				listed, entries = append(listed, s), append(entries, skillEntry(s, holdersOf(s)...))
			}
		}
	}
	return append(entries, skillEntry(Offering, engine.M("sanguosha.gloss.offering")))
}

func holdersOf(s *Skill) (facts []engine.Msg) {
	for _, c := range Characters() {
		if slices.Contains(c.allSkills(), s) {
			facts = append(facts, c.facts())
		}
	}
	return facts
}

func skillEntry(s *Skill, whose ...engine.Msg) engine.Entry {
	entry := engine.Entry{Key: s.Name, Name: s.id, Group: "sanguosha.title.skills", Lines: append([]engine.Msg{s.Hint()}, whose...)}
	if s.Optional {
		entry.Lines = append(entry.Lines, engine.M("sanguosha.gloss.optional", engine.Text("name", s.Name)))
	}
	return entry
}

func (c *Character) facts() engine.Msg {
	return engine.M("sanguosha.gloss.character", c.arg(), engine.Term("kingdom", c.Kingdom.ID()), engine.Flag("female", c.Female), engine.Num("health", c.Health))
}
