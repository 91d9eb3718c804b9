package pages

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/typed"
)

// mostListed bounds the names in the refusal of a word that could mean many things.
const mostListed = 8

// Glossary returns what can be looked up at a table, its own roles first, or with nil in every game.
func (l Library) Glossary(table *plans.Plan) (entries []engine.Entry) {
	if table != nil {
		return table.Glossary()
	}
	for _, family := range l.Games.Families() {
		entries = append(entries, l.Games.Glossary(family)...)
	}
	return entries
}

// Look explains one thing, or with no word lists them. In a room, its own game is searched first.
func (l Library) Look(word string, table *plans.Plan) (Page, error) {
	page := Page{Command: "look", Title: engine.M("lobby.title.look")}
	if word == "" {
		for _, entry := range l.Glossary(table) {
			page.addUnder(entry.Group.With(), engine.M("lobby.page.entry", engine.Text("key", entry.Key), engine.Nested("name", entry.Name.With())))
		}
		return page, nil
	}
	entries, err := l.find(word, l.Glossary(table), l.Glossary(nil))
	for _, entry := range entries {
		page.Sections = append(append(page.Sections, engine.Section{Title: entry.Name.With(), Lines: entry.Lines}), entry.Tips...)
	}
	return page, err
}

// Tips gives the advice for a role.
func (l Library) Tips(word string, table *plans.Plan) (Page, error) {
	advised := func(entries []engine.Entry) []engine.Entry {
		return slices.DeleteFunc(slices.Clone(entries), func(e engine.Entry) bool { return len(e.Tips) == 0 })
	}
	if word == "" {
		return Page{}, engine.Refuse("lobby.refusal.tips-for-whom", typed.Offer("choices", distinct(plans.EntryChoices(advised(l.Glossary(nil))))))
	}
	entries, err := l.find(word, advised(l.Glossary(table)), advised(l.Glossary(nil)))
	if err != nil {
		return l.Look(word, table) // of a thing with no tips, its description is the best that there is
	}
	page := Page{Command: "tips", Title: engine.M("lobby.title.tips")}
	for _, entry := range entries {
		page.Sections = append(page.Sections, entry.Tips...)
	}
	return page, nil
}

// find looks for a whole name among the near entries and then among all, and then for a part of only one name.
func (l Library) find(word string, near, all []engine.Entry) ([]engine.Entry, error) {
	var partly []engine.Entry
	for _, entries := range [][]engine.Entry{near, all} {
		indexes, exact := l.Speller.Search(word, plans.EntryChoices(entries))
		var found []engine.Entry
		for _, i := range indexes {
			found = append(found, entries[i])
		}
		if exact {
			return found, nil
		}
		if partly == nil {
			partly = found
		}
	}
	switch meanings := distinct(plans.EntryChoices(partly)); len(meanings) {
	case 0:
		guess := typed.Nearest(engine.Normalize(word), typed.Words(plans.EntryChoices(near)))
		return nil, engine.Refuse("lobby.refusal.no-such-entry", engine.Text("word", word), engine.Text("guess", guess))
	case 1:
		return partly, nil
	default:
		return nil, engine.Refuse("lobby.refusal.which-entry", engine.Text("word", word),
			typed.Offer("choices", meanings[:min(len(meanings), mostListed)]), engine.Flag("more", len(meanings) > mostListed))
	}
}

// distinct drops a word's later uses, as when two games have a role of one name.
func distinct(choices []engine.Choice) (kept []engine.Choice) {
	for _, choice := range choices {
		if !slices.ContainsFunc(kept, func(c engine.Choice) bool { return c.Word == choice.Word }) {
			kept = append(kept, choice)
		}
	}
	return kept
}
