package app

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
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
		{"channel", "tui.help.channel", (*model).nextChannel},
		{"up", "tui.help.up", func(m *model) { m.navigate(keys.PageUp) }},
		{"down", "tui.help.down", func(m *model) { m.navigate(keys.PageDown) }},
		{"again", "tui.help.again", (*model).recall},
		{"since", "tui.help.since", (*model).lookBack},
		{"death", "tui.help.death", (*model).nextDeath},
		{"hide", "tui.help.hide", (*model).toggleHidden},
		{"acts", "tui.help.acts", (*model).openActs},
		{"options", "tui.help.options", (*model).openOptions},
		{"language", "tui.help.language", (*model).nextLanguage},
		{"new", "", func(m *model) { m.open(rulesMenu()) }},
		{"game", "", func(m *model) { m.open(rulesMenu()) }},
		{"look", "", func(m *model) { m.open(browser(m)) }},
		{"settings", "", func(m *model) { m.open(settingsMenu()) }},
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

func (m *model) commands() []lobby.Command {
	return append(screenCommands(), m.client.Commands()...)
}

// completions returns the whole commands that finish the last word of the draft.
func (m *model) completions() []string {
	begun, _ := typed.AsCommand(m.input.Text())
	if strings.HasSuffix(m.input.Text(), " ") && begun != "" {
		begun += " "
	}
	lines := slices.Clone(m.client.Complete(begun))
	for _, own := range screenCommands() {
		if strings.HasPrefix(own.Name, begun) {
			lines = append(lines, own.Name)
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

func (m *model) completeCommand() {
	lines := m.completions()
	if len(lines) == 0 {
		return
	}
	line := commonStart(lines)
	if len(lines) == 1 && !strings.HasSuffix(line, "=") {
		line += " "
	}
	if begun, _ := typed.AsCommand(m.input.Text()); len(line) >= len(begun) {
		m.input.Edit(keys.End, m.now)
		m.input.Complete(0, "/"+line)
	}
}

func commonStart(lines []string) string {
	start := []rune(lines[0])
	for _, line := range lines {
		for !strings.HasPrefix(line, string(start)) {
			start = start[:len(start)-1]
		}
	}
	return string(start)
}

// completeName finishes the name before the cursor, and reports whether any begins so.
func (m *model) completeName() bool {
	at := strings.LastIndexAny(m.input.BeforeCursor(), " @") + 1
	begun := strings.ToLower(m.input.BeforeCursor()[at:])
	if begun == "" || m.state.Room == nil {
		return false
	}
	names := slices.Clone(m.Names)
	for _, member := range m.state.Room.Members {
		names = append(names, member.Name)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(strings.ToLower(name), begun) })
	if len(names) == 0 {
		return false
	}
	if name := commonStart(names); len(name) >= len(begun) {
		m.input.Complete(at, name)
	}
	return true
}

// suggestions says how the command being typed is used, or how it could go on.
func (m *model) suggestions() text.Line {
	begun, is := typed.AsCommand(m.input.Text())
	if !is {
		return ""
	}
	name, _, _ := strings.Cut(begun, " ")
	lines, arguing := m.completions(), name != begun || strings.HasSuffix(m.input.Text(), " ")
	if len(lines) == 1 && !arguing {
		name = lines[0]
	}
	var usage text.Line
	for _, command := range m.commands() {
		if command.Name == name {
			usage = text.Key.Of("/"+command.Usage) + "  " + m.Line(command.Help)
		}
	}
	if usage != "" && (len(lines) < 2 || !arguing) {
		return usage
	}
	var endings text.Line
	for _, line := range lines {
		endings = text.Join("  ", endings, text.Accent.Of(line[strings.LastIndexByte(line, ' ')+1:]))
	}
	return endings
}
