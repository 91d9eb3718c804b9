package talk

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// Subjects returns what a question can be about.
func Subjects() (choices []engine.Choice) {
	for _, word := range []string{engine.AskRole, engine.AskSuspect, engine.AskWhy, engine.AskFound, engine.AskVote} {
		choices = append(choices, engine.Choice{Word: word, Label: engine.M(engine.ID("engine.subject." + word))})
	}
	return choices
}

// Worded returns a statement's line: a bot's own wording, the wording of a question, or else the game's.
// A private line says so itself, so that no face can show it as if the table had heard.
func (c Checked) Worded(usual engine.Msg) engine.Msg {
	line := usual
	switch {
	case c.Line != nil && strings.HasPrefix(string(c.Line.ID), "voice."):
		line = *c.Line
	case c.Act == engine.ActQuestion:
		line = engine.M("engine.talk.question", engine.Who("target", c.Target), engine.Term("word", c.WordID))
	}
	if c.Private() {
		return engine.M("engine.talk.private", engine.Who("to", c.To), engine.Nested("line", line))
	}
	return line
}

// Private reports whether the statement is for a team, or is a whisper.
func (c Checked) Private() bool { return c.Channel != "" && c.Channel != engine.ChannelTable }

// Confide returns who hears a private statement, and the arguments that mark its event as one.
func (c Checked) Confide(speaker engine.Seat, channels []engine.Channel) (engine.Audience, []engine.Arg, error) {
	i := slices.IndexFunc(channels, func(channel engine.Channel) bool { return channel.Name == c.Channel && channel.Write.Has(speaker) })
	whisper := c.Channel == engine.ChannelWhisper
	if i < 0 || whisper && !channels[i].Members.Without(speaker).Has(c.To) {
		return 0, nil, engine.Refuse("engine.refusal.bad-input")
	}
	marks := []engine.Arg{engine.Text("channel", string(c.Channel))}
	if whisper {
		return engine.Only(engine.SeatsOf(speaker, c.To)), append(marks, engine.Who("to", c.To)), nil
	}
	return channels[i].Read, marks, nil
}
