// Package pages writes the pages that players ask to read: rules, the glossary and records. It reads the catalogue
// of games and the store, changes nothing, and knows no session and no room.
package pages

import (
	"nightfall/engine"
	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// Page is something to read, with the same for programs in Data.
type Page struct {
	Command  string
	Title    engine.Msg
	Sections []engine.Section
	Data     any
}

// Library is what pages are written from. An error that is no refusal is the store's.
type Library struct {
	Games   *plans.Catalogue
	Meter   *balance.Meter
	Store   *store.Store
	Speller typed.Speller
}

// List returns a page of one section, with a line that says so when it is empty.
func List(command string, title engine.Msg, lines []engine.Msg, empty engine.ID, data any) Page {
	if len(lines) == 0 {
		lines = []engine.Msg{empty.With()}
	}
	return Page{Command: command, Title: title, Sections: []engine.Section{{Lines: lines}}, Data: data}
}

// Note returns the page with a last section that says what to do next.
func (p Page) Note(lines ...engine.Msg) Page {
	p.Sections = append(p.Sections, engine.Section{Lines: lines})
	return p
}

// addUnder adds a line to the section of that title, which it begins if need be.
func (p *Page) addUnder(title, line engine.Msg) {
	for i := range p.Sections {
		if section := &p.Sections[i]; section.Title.Equal(title) {
			section.Lines = append(section.Lines, line)
			return
		}
	}
	p.Sections = append(p.Sections, engine.Section{Title: title, Lines: []engine.Msg{line}})
}

// Tables lists the public ones.
func (l Library) Tables(tables []updates.Listing) Page {
	var lines []engine.Msg
	for _, table := range tables {
		lines = append(lines, engine.M("lobby.page.table", engine.Text("code", table.Code), engine.Nested("rules", l.Games.Title(table.Rules)),
			engine.Num("players", table.Players), engine.Num("seats", table.Seats), engine.Flag("playing", table.State == updates.Playing),
			engine.Num("round", table.Round), engine.Text("host", table.Host)))
	}
	return List("rooms", engine.M("lobby.title.rooms"), lines, "lobby.page.no-tables", tables)
}
