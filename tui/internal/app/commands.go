package app

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/lobby"
)

// ownCommand is a command that only a screen has. Most stand in for a key that phones lack.
// It takes no arguments: the same name with some is the hub's.
type ownCommand struct {
	name string
	help engine.ID
	run  func(*model)
}

func ownCommands() []ownCommand {
	return []ownCommand{
		{"menu", "tui.help.menu", (*model).openMenu},
		{"explain", "tui.help.explain", (*model).explain},
		{"back", "tui.help.back", (*model).goBack},
		{"channel", "tui.help.channel", func(m *model) { m.input.nextChannel() }},
		{"up", "tui.help.up", func(m *model) { m.navigate(keys.PageUp) }},
		{"down", "tui.help.down", func(m *model) { m.navigate(keys.PageDown) }},
		{"again", "tui.help.again", (*model).recall},
		{"since", "tui.help.since", (*model).lookBack},
		{"death", "tui.help.death", (*model).nextDeath},
		{"hide", "tui.help.hide", (*model).toggleHidden},
		{"acts", "tui.help.acts", (*model).openActs},
		{"options", "tui.help.options", func(m *model) { m.menus.OpenOptions() }},
		{"language", "tui.help.language", func(m *model) { m.menus.NextLanguage() }},
		{"new", "", func(m *model) { m.menus.OpenGames() }},
		{"game", "", func(m *model) { m.menus.OpenGames() }},
		{"look", "", func(m *model) { m.menus.OpenBrowser() }},
		{"settings", "", func(m *model) { m.menus.OpenSettings() }},
		{"qr", "", (*model).showQR},
		{"story", "", (*model).openStory},
	}
}

// run carries a command out, and reports whether it was accepted.
func (m *model) run(command string) bool {
	name := engine.Normalize(command)
	if name == "?" || name == "" {
		name = "explain"
	}
	for _, own := range ownCommands() {
		if own.name == name && (!m.state.Nameless() || name == "language") {
			own.run(m)
			return true
		}
	}
	if m.refused(m.client.Do(command)) {
		return false
	}
	first, _, _ := strings.Cut(command, " ")
	m.turn.stated = m.turn.stated || slices.ContainsFunc(m.acts(), func(act engine.ActSpec) bool { return act.Public && string(act.Act) == engine.Normalize(first) })
	return true
}

// screenCommands lists the commands that the hub does not know.
func screenCommands() (commands []lobby.Command) {
	for _, own := range ownCommands() {
		if own.help != "" {
			commands = append(commands, lobby.Command{Name: own.name, Usage: own.name, Help: own.help.With()})
		}
	}
	return commands
}
