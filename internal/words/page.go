package words

import "maps"

// pageForm is how a message reads in a browser, where it must name buttons in place of keys.
const pageForm = "page"

// OnPage returns the language as a browser shows it: a message that has the form "id@page" takes it.
func (l *Language) OnPage() *Language {
	if l.onPage == nil {
		return l
	}
	return l.onPage()
}

func (l *Language) rewordForPage() *Language {
	page := &Language{tag: l.tag, entries: maps.Clone(l.entries)}
	for id, e := range l.entries {
		if form, has := e.forms[pageForm]; has {
			page.entries[id] = &entry{base: form, forms: e.forms}
		}
	}
	return page
}
