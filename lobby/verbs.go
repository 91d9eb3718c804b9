package lobby

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// verbCommand makes a command, such as "vote 2", that answers the open prompt.
func verbCommand(verb engine.Verb) *command {
	help, args := engine.M("lobby.command.verb", engine.Term("verb", verb.ID())), "WHO…"
	if verb == engine.VerbPick {
		help, args = engine.M("lobby.command.pick"), "OPTION…"
	}
	return &command{name: string(verb), args: args, help: help, scope: inGame, verb: true, run: func(c *Client, line string) error {
		prompt := c.box.OpenPrompt()
		if prompt == nil || verb != engine.VerbPick && !slices.Contains(prompt.Verbs, verb) {
			return engine.Refuse("lobby.refusal.not-asked", engine.Term("verb", verb.ID()))
		}
		var pick []engine.OptionID
		names := c.roomInfo().Names()
		for _, word := range strings.Fields(strings.ReplaceAll(line, ", ", " ")) {
			id, err := c.hub.speller.Option(word, prompt.Options, names)
			if err != nil {
				return err
			}
			pick = append(pick, id)
		}
		return c.Answer(prompt.ID, pick)
	}}
}
