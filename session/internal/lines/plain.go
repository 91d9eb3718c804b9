package lines

import (
	"bytes"
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/width"

	"nightfall/engine"
	"nightfall/internal/locale"
	"nightfall/internal/typed"
	"nightfall/lobby"
)

// Plain serves a person with lines alone: a number or a name answers, a slash starts a command, and anything else is chat.
func Plain(ctx context.Context, client *lobby.Client, console Console) error {
	f := &plainFace{player: newPlayer(client, console), splitter: splitter{limit: lobby.MaxLine * utf8.UTFMax}}
	f.input = typed.New(&f.state, func(line typed.Unsent) {
		f.say(engine.M("session.not-sent", engine.Text("line", line.Text), engine.Flag("terminal", f.Terminal)))
	})
	if env := locale.Env(console.Env); env.OtherEncoding() != "" {
		f.say(env.Unreadable())
	}
	return f.run(ctx, f)
}

type plainFace struct {
	player
	input    *typed.Input
	splitter splitter // without a terminal
	keyboard          // with one
	asking   string   // the command that waits for a yes

	told       told
	telling    telling
	cardComing bool
	reading    bool // the hub has been told that the role card is being read
}

func (f *plainFace) feed(data []byte) bool {
	if len(bytes.TrimLeft(data, "\n")) > 0 { // the tail of a CRLF is no key press, and must not undo "auto"
		f.client.Touch()
	}
	f.setReading(false)
	if f.Terminal {
		return f.press(data, time.Now())
	}
	f.splitter.feed(data, f.enterWhole, func() {
		f.say(engine.M("session.refusal.too-long", engine.Num("max", lobby.MaxLine)))
	})
	return true
}

// enterWhole takes a line from a client that does its own editing. An empty one enters a line that was brought back.
func (f *plainFace) enterWhole(line []byte) {
	if !utf8.Valid(line) {
		f.say(locale.Env(f.Env).Unreadable())
		return
	}
	if len(bytes.TrimSpace(line)) > 0 {
		f.input.Drop()
		f.input.SetLine(string(line), f.channel(), time.Now())
	}
	f.enter()
}

// channel is where a line of talk goes. It is never the team's: without a terminal a line is seen only when it is
// whole, so one begun for the team at night could not be told from one begun for the table after dawn.
func (f *plainFace) channel() engine.ChannelName {
	for _, channel := range f.state.Channels() {
		if channel.Name != engine.ChannelTeam && channel.Name != engine.ChannelWhisper {
			return channel.Name
		}
	}
	return engine.ChannelTable
}

func (f *plainFace) enter() {
	if !f.client.Pace() {
		return
	}
	f.release()
	line, asking := strings.TrimSpace(f.input.Text()), f.asking
	r := f.input.Read(nil)
	_, command := typed.AsCommand(line)
	rest, explain := strings.CutPrefix(width.Fold.String(line), "?")
	switch f.asking = ""; {
	case asking != "" && (typed.Yes(line) || r.Kind == typed.Command && r.Text == asking):
		f.input.Clear()
		f.did(f.client.Do(asking))
	case asking != "" && typed.No(line):
		f.input.Clear()
		f.sayAll("session.ask.no")
	case explain && (rest == "" || typed.Numbers(rest) != nil), r.Kind == typed.Command && r.Text == "":
		f.input.Clear()
		f.explain(typed.Numbers(rest))
	case r.Kind == typed.Empty:
		f.input.Clear()
		if f.input.Question() != nil {
			f.sayPrompt()
		}
	case f.state.Nameless() && !command:
		f.input.Clear()
		f.did(f.client.Do("name " + line))
	default:
		f.act(r)
	}
	f.catchUp(f)
}

// act does with the line what it was read as.
func (f *plainFace) act(r typed.Reading) {
	switch {
	case r.Kind == typed.Held && r.Then.Kind == typed.Talk:
		f.say(engine.M("session.held.talk", engine.Nested("why", *r.Why), engine.Text("line", r.Text)))
	case r.Kind == typed.Held:
		f.say(engine.M("session.held.answer", engine.Nested("why", *r.Why)))
	case r.Kind == typed.Refused && r.Channel != "" && f.state.MayWrite(engine.ChannelTeam):
		f.say(engine.M("session.refusal.try-team", engine.Nested("why", *r.Why)))
	case r.Kind == typed.Refused:
		f.say(*r.Why)
	}
	f.input.Enter(r, func() bool {
		switch r.Kind {
		case typed.Command:
			return f.command(r.Text)
		case typed.Answer:
			return f.choose(r.IDs)
		}
		return f.did(f.client.Say(r.Channel, r.Text))
	})
}

// did says why a call failed, and reports whether it went well.
func (f *plainFace) did(err error) bool {
	if err != nil {
		f.say(engine.Reason(err))
	}
	return err == nil
}

// choose waits for what follows an answer, so that a line typed ahead meets the next step.
func (f *plainFace) choose(pick []engine.OptionID) bool {
	defer f.client.Settle()
	return f.did(f.answer(f.input.Question().ID, pick))
}

// settle follows a batch of updates. It goes on with a move that was typed on one line, or else puts a new question.
func (f *plainFace) settle() {
	f.input.Settle()
	step, typedAhead := f.input.NextStep()
	if typedAhead && step.Kind == typed.Answer && f.choose(step.IDs) {
		f.take(f)
		return
	}
	if typedAhead && step.Why != nil {
		f.say(*step.Why)
	}
	f.ask()
}

func (f *plainFace) command(command string) bool {
	name, q := engine.Normalize(command), f.input.Question()
	switch warning := typed.Warn(&f.state, f.telling.view, command); {
	case warning != nil:
		f.asking = command
		f.say(engine.M("session.ask.how", engine.Nested("question", warning.Question)))
	case (name == "prompt" || name == "back") && q == nil:
		f.sayAll("session.refusal.no-prompt")
	case name == "prompt":
		f.sayPrompt()
	case name == "back":
		f.did(f.client.Back(q.ID))
	case name == "again":
		f.recall()
	case name == "since" && f.state.Seated():
		f.saySinceTurn()
	default:
		if name == "help" {
			f.sayHelp()
		}
		return f.did(f.client.Do(command))
	}
	return true
}

func (f *plainFace) recall() {
	if !f.input.Recall() {
		f.sayAll("typed.nothing-unsent")
		return
	}
	f.input.MoveTo(f.channel())
	if !f.Terminal {
		f.say(engine.M("session.recalled", engine.Text("line", f.input.Text())))
	}
}

func (f *plainFace) explain(numbers []int) {
	q := f.input.Question()
	switch {
	case numbers == nil:
		f.sayHelp()
		return
	case q == nil:
		f.sayAll("session.refusal.no-prompt")
		return
	}
	for _, number := range numbers {
		at := q.Numbered(number)
		if at < 0 {
			f.say(q.NotOffered(number))
			return
		}
		item := q.Items[at]
		f.sayItem(item, item.Label)
		for _, note := range []*engine.Msg{item.Hint, item.Why} {
			if note != nil {
				f.say(*note)
			}
		}
	}
}

// setReading tells the hub whether the role card is being read, so that a game among bots can wait.
func (f *plainFace) setReading(reading bool) {
	if reading != f.reading {
		f.reading = reading
		f.client.Reading(reading)
	}
}

func (f *plainFace) leave(why engine.Msg) {
	if f.echo.text != "" && len(f.pending) == f.echoed {
		f.endLine()
		f.echo = echo{}
	}
	f.input.Clear()
	f.release()
	f.say(why)
	f.sayResume()
}
