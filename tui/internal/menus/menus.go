// Package menus says what is on each menu: the lobby's, a room's, the hosting form and the settings.
// It reads the player's state, and acts only through Actions.
package menus

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/budget"
	"nightfall/internal/feed"
	"nightfall/lobby"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/panel"
	"nightfall/tui/internal/text"
)

// Actions is all that choosing an item can do.
type Actions interface {
	// Run carries a command out, and reports whether it was accepted.
	Run(command string) bool
	// Choose runs a command, asking first where a slip would cost something.
	Choose(command string)
	// Usable lists the commands that make sense now.
	Usable() []lobby.Command
	Open(*menu.Menu)
	Read(title engine.Msg, sections []engine.Section)
	CloseAll()
	Ask(*Question)
	// Confirm asks before something that cannot be undone.
	Confirm(question, action engine.Msg, do func())
	Refuse(why engine.Msg)
}

// Question asks for a line of text on the input line.
type Question struct {
	Text    engine.Msg
	Label   engine.ID
	Command string // that the answer completes
}

// AskName is the question of the player's name.
var AskName = &Question{engine.M("tui.ask.name"), "tui.label.name", "name"}

// Menus makes one player's menus.
type Menus struct {
	Home     *menu.Menu      // the lobby's, which keeps its highlight
	Estimate *lobby.Estimate // the last that the hub has sent

	panels panel.Panels
	state  *feed.State
	client *budget.Client // to ask what can be played
	do     Actions
}

// New returns the menus of a screen.
func New(panels panel.Panels, client *budget.Client, do Actions) *Menus {
	m := &Menus{panels: panels, state: panels.State, client: client, do: do}
	m.Home = m.homeMenu()
	return m
}

// OpenRoom lists the commands that a player may want in a room, as far as they can be used now.
func (m *Menus) OpenRoom() {
	m.do.Open(&menu.Menu{Title: engine.M("tui.menu"), HelpRows: 2, Items: func() (items []menu.Item) {
		names := []string{"rules", "invite", "people", "score", "wins", "games", "setup", "look", "settings", "help", "leave"}
		if m.state.Playing() {
			names = slices.Insert(names, 0, "role", "record", "since", "acts", "note", "tips", "hand", "table", "hide", "auto", "pause", "unpause", "extend", "next")
			names = append(names, "end")
		}
		commands := m.do.Usable()
		for _, name := range names {
			if at := slices.IndexFunc(commands, func(c lobby.Command) bool { return c.Name == name }); at >= 0 {
				help := commands[at].Help
				items = append(items, menu.Item{Label: text.Plain.Of("/" + name), Detail: m.panels.Line(help), Help: []engine.Msg{help}, Choose: func() {
					m.do.CloseAll()
					m.do.Choose(name)
				}})
			}
		}
		return items
	}})
}

// entry is an item that runs a command.
func (m *Menus) entry(label, detail engine.ID, command string) menu.Item {
	return menu.Item{Label: m.panels.Say(label), Detail: m.panels.Say(detail), Help: []engine.Msg{detail.With()}, Choose: func() { m.do.Run(command) }}
}

// settingItem steps through a setting's choices.
func (m *Menus) settingItem(s engine.Setting, set func(word string)) menu.Item {
	value := m.panels.Line(s.Value.Label)
	if s.Changed() {
		value = value.Tint(text.Gold) + text.Gold.Of(" *")
	}
	return menu.Item{Label: m.panels.Line(s.Label), Detail: value, Help: []engine.Msg{s.Help}, Step: func(by int) {
		at := 0
		for i, choice := range s.Choices {
			if choice.Word == s.Value.Word {
				at = i
			}
		}
		if n := len(s.Choices); n > 0 {
			set(s.Choices[(at+by+n)%n].Word)
		}
	}}
}
