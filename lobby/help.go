package lobby

import (
	"cmp"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

func cmdHelp(c *Client, word string) error {
	commands := c.usableCommands()
	page := &Page{Command: "help", Title: engine.M("lobby.title.help")}
	if name, _ := typed.Split(word); name != "" {
		cmd := cmp.Or(commandTable(commands).find(name), c.hub.commands.find(name))
		if cmd == nil {
			return c.unknownCommand(name)
		}
		commands = []*command{cmd}
	} else if c.query {
		commands = slices.DeleteFunc(slices.Clone(c.hub.commands), func(cmd *command) bool { return cmd.scope == forAdmin && !c.isAdmin() })
	}
	// What can be done right here comes first.
	order := []scope{inGame, betweenGames, inRoom, inNamedRoom, named, anywhere, forAdmin}
	if c.room() == nil {
		order = []scope{named, anywhere, inRoom, inNamedRoom, betweenGames, inGame, forAdmin}
	}
	var described []Command
	for _, where := range order {
		section := engine.Section{Title: engine.M(engine.ID("lobby.scope." + string(where)))}
		for _, cmd := range commands {
			if cmd.scope == where {
				described = append(described, cmd.describe())
			}
			// One line serves for all the verbs.
			if cmd.scope == where && (!cmd.verb || cmd.name == string(engine.VerbPick) || len(commands) == 1) {
				section.Lines = append(section.Lines, engine.M("lobby.page.command", engine.Text("usage", cmd.usage()), engine.Nested("help", cmd.help)))
			}
		}
		if where == forAdmin && word == "" && c.isAdmin() { // two commands that do more for an admin
			section.Lines = append(section.Lines, engine.M("lobby.page.all-rooms"), engine.M("lobby.page.kick-anywhere"))
		}
		if len(section.Lines) > 0 {
			page.Sections = append(page.Sections, section)
		}
	}
	if word == "" {
		page.Sections = append(page.Sections, c.connectingHelp())
	}
	page.Data = described
	c.box.Push(page)
	return nil
}

func (c *Client) connectingHelp() engine.Section {
	invite := c.hub.policy.Load().Invite
	line := engine.Text("line", invite.Line(""))
	return engine.Section{Title: engine.M("lobby.title.connecting"), Lines: []engine.Msg{
		engine.M("lobby.page.connect", line),
		engine.M("lobby.page.connect-faces", engine.Text("line", strings.Replace(line.Text, " -t", "", 1))),
		engine.M("lobby.page.your-key", engine.Text("key", c.id.Key)),
		engine.M("lobby.page.which-key"),
	}}
}
