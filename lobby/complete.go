package lobby

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
)

// Command describes a command to a person or a program.
type Command struct {
	Name  string     `json:"name"`
	Usage string     `json:"usage"`
	Help  engine.Msg `json:"-"`
}

// Commands lists those that the client can use now.
func (c *Client) Commands() (usable []Command) {
	for _, cmd := range c.usableCommands() {
		usable = append(usable, cmd.describe())
	}
	return usable
}

func (c *command) describe() Command { return Command{Name: c.name, Usage: c.usage(), Help: c.help} }

func (c *Client) usableCommands() (usable []*command) {
	admin := c.isAdmin()
	ofRoom := map[*command]*command{}
	var rare commandTable
	_ = c.inRoom(func(t *room.Table, m *roster.Member) error {
		rare = c.hub.commands.rareActs(t)
		for _, cmd := range c.hub.commands {
			if cmd.permits(t, m) != nil {
				continue
			}
			if !cmd.act {
				ofRoom[cmd] = cmd
			} else if act, found := t.Act(engine.Act(cmd.name)); found {
				ofRoom[cmd] = actCommand(act)
			}
		}
		return nil
	})
	for _, cmd := range c.hub.commands {
		switch {
		case cmd.scope == forAdmin && !admin:
		case ofRoom[cmd] != nil:
			usable = append(usable, ofRoom[cmd])
		case cmd.scope == anywhere, cmd.scope == named, admin && cmd.prints:
			usable = append(usable, cmd)
		}
	}
	return append(usable, rare...)
}

func (c *Client) unknownCommand(word string) error {
	var names []string
	for _, cmd := range c.hub.commands {
		if cmd.scope != forAdmin || c.isAdmin() {
			names = append(names, cmd.name)
		}
	}
	guess := typed.Nearest(word, names)
	if game, err := c.hub.games.Find(word); err == nil {
		guess = "play " + game.Rules.Name
	}
	return engine.Refuse("lobby.refusal.no-such-command", engine.Text("command", word), engine.Text("guess", guess))
}

// Complete returns the lines, without a slash, that finish the last word of a command.
func (c *Client) Complete(line string) (lines []string) {
	start := strings.LastIndexByte(line, ' ') + 1
	for _, word := range c.candidates(strings.Fields(line[:start])) {
		if whole := line[:start] + word; strings.HasPrefix(typed.Fold(word), typed.Fold(line[start:])) && !slices.Contains(lines, whole) {
			lines = append(lines, whole)
		}
	}
	return lines
}

// candidates lists what could follow these words, by the command's usage.
func (c *Client) candidates(before []string) (words []string) {
	usable := commandTable(c.usableCommands())
	if len(before) == 0 || len(before) == 1 && before[0] == "help" {
		for _, cmd := range usable {
			words = append(words, cmd.name)
		}
		return words
	}
	cmd := usable.find(engine.Normalize(before[0]))
	if cmd == nil || cmd.args == "" {
		return nil
	}
	args := strings.Fields(cmd.args)
	switch strings.Trim(args[min(len(before), len(args))-1], "[]…") {
	case "RULES":
		words = c.hub.games.Names()
	case "GAME":
		words = typed.Words(c.hub.games.FamilyChoices())
	case "LANGUAGE":
		words = typed.Words(c.hub.config.Languages)
	case "THING", "ROLE":
		for _, entry := range c.hub.library.Glossary(c.roomInfo().Plan) {
			if cmd.name != "tips" || len(entry.Tips) > 0 {
				words = append(words, entry.Key)
			}
		}
	case "SETUP":
		if memory, named := memoryOf(c); named {
			words = memory.SetupNames()
		}
	case "key=value":
		words = c.optionWords(cmd.name, before[1:])
	case "NAME", "WHO", "SEAT", "WORD", "PLACE":
		_ = c.inRoom(func(t *room.Table, _ *roster.Member) error {
			words = roomCandidates(t, cmd, args[min(len(before), len(args))-1])
			return nil
		})
	}
	return words
}

func (c *Client) optionWords(command string, given []string) (words []string) {
	settings := c.profile.Settings().Form
	if command != "settings" {
		if command == "set" {
			given = nil
		}
		plan, _ := c.planOf(strings.Join(given[:min(1, len(given))], ""))
		if plan == nil {
			return nil
		}
		settings = slices.Concat(plan.Table, plan.Settings)
	}
	for _, setting := range settings {
		for _, choice := range setting.Choices {
			words = append(words, setting.Key+"="+choice.Word)
		}
	}
	return words
}

func roomCandidates(t *room.Table, cmd *command, arg string) (words []string) {
	switch {
	case arg == "[PLACE…]":
		return typed.Words(t.Info().Plan.Set.Wishes)
	case arg == "WORD" && t.Match.Running():
		act, _ := t.Act(engine.Act(cmd.name))
		return typed.Words(act.Words)
	case arg == "SEAT" || arg == "WHO" || arg == "WHO…":
		return t.Info().Names()
	}
	for _, m := range t.People.Members {
		words = append(words, m.Name)
	}
	return append(words, t.People.Knocking()...)
}
