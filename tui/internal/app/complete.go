package app

import (
	"slices"
	"strings"
	"time"

	"nightfall/internal/budget"
	"nightfall/internal/feed"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// completer finishes the command or the name that is being typed.
type completer struct {
	input  *typed.Input
	client *budget.Client
	scene  *board.Scene
	state  *feed.State
}

func (c completer) commands() []lobby.Command {
	return append(screenCommands(), c.client.Commands()...)
}

// completions returns the whole commands that finish the last word of the draft.
func (c completer) completions() []string {
	begun, _ := typed.AsCommand(c.input.Text())
	if strings.HasSuffix(c.input.Text(), " ") && begun != "" {
		begun += " "
	}
	lines := slices.Clone(c.client.Complete(begun))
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

func (c completer) completeCommand(now time.Time) {
	lines := c.completions()
	if len(lines) == 0 {
		return
	}
	line := commonStart(lines)
	if len(lines) == 1 && !strings.HasSuffix(line, "=") {
		line += " "
	}
	if begun, _ := typed.AsCommand(c.input.Text()); len(line) >= len(begun) {
		c.input.Edit(keys.End, now)
		c.input.Complete(0, "/"+line)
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
func (c completer) completeName() bool {
	at := strings.LastIndexAny(c.input.BeforeCursor(), " @") + 1
	begun := strings.ToLower(c.input.BeforeCursor()[at:])
	if begun == "" || c.state.Room == nil {
		return false
	}
	names := slices.Clone(c.scene.Names)
	for _, member := range c.state.Room.Members {
		names = append(names, member.Name)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(strings.ToLower(name), begun) })
	if len(names) == 0 {
		return false
	}
	if name := commonStart(names); len(name) >= len(begun) {
		c.input.Complete(at, name)
	}
	return true
}

// suggestions says how the command being typed is used, or how it could go on.
func (c completer) suggestions() text.Line {
	begun, is := typed.AsCommand(c.input.Text())
	if !is {
		return ""
	}
	name, _, _ := strings.Cut(begun, " ")
	lines, arguing := c.completions(), name != begun || strings.HasSuffix(c.input.Text(), " ")
	if len(lines) == 1 && !arguing {
		name = lines[0]
	}
	var usage text.Line
	for _, command := range c.commands() {
		if command.Name == name {
			usage = text.Key.Of("/"+command.Usage) + "  " + c.scene.Line(command.Help)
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
