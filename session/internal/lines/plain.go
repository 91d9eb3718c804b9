package lines

import (
	"bytes"
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/lobby"
)

// Plain serves a person with lines alone: numbers answer, a slash starts a command, and anything else is chat.
func Plain(ctx context.Context, client *lobby.Client, console Console) error {
	f := &plainFace{player: player{printer: newPrinter(console), client: client}, splitter: splitter{limit: lobby.MaxLine * utf8.UTFMax}}
	return f.run(ctx, f)
}

// onItsWay is how long after a prompt runs out a line may still be meant for it.
const onItsWay = 1500 * time.Millisecond

type plainFace struct {
	player
	splitter          splitter        // without a terminal
	editor            editor          // with one
	begun             engine.PromptID // what was open when the draft was begun
	echoed            int             // how much of the pending output is echo, which ends on the draft's row
	askedAt, lapsedAt time.Time       // when the last prompt came, and when one last ran out
	told              told
	cardComing        bool
}

// open returns the id of the open prompt, or zero.
func (f *plainFace) open() engine.PromptID {
	if f.prompt == nil {
		return 0
	}
	return f.prompt.ID
}

func (f *plainFace) feed(input []byte) bool {
	if len(bytes.TrimLeft(input, "\n")) > 0 { // the tail of a CRLF is no key press, and must not undo "auto"
		f.client.Touch()
	}
	if !f.Terminal {
		f.splitter.feed(input, func(line []byte) { f.handle(string(line), f.open()) }, func() {
			f.say(engine.M("session.refusal.too-long", engine.Num("max", lobby.MaxLine)))
		})
		return true
	}
	for _, b := range input {
		earlier := f.editor.draft
		if earlier == "" {
			f.begun = f.open()
		}
		switch f.editor.key(b) {
		case keyEnded:
			return false
		case keyEntered:
			f.echo("\r\n")
			f.editor.draft = ""
			f.handle(earlier, f.begun)
		case keyEdited:
			f.echo(f.editor.echo(earlier, f.Width()))
		}
	}
	return true
}

func (f *plainFace) echo(text string) {
	if !f.Quiet && text != "" {
		f.pending = append(f.pending, text...)
		f.echoed = len(f.pending)
	}
}

// flush keeps the draft below whatever has come since it was last echoed.
func (f *plainFace) flush() error {
	if f.editor.draft != "" && !f.Quiet && len(f.pending) > f.echoed {
		f.pending = append(slices.Insert(f.pending, f.echoed, []byte(f.editor.hide(f.Width()))...), f.editor.draft...)
	}
	f.echoed = 0
	return f.printer.flush()
}

func (f *plainFace) handle(line string, begun engine.PromptID) {
	err := f.do(parseTyped(line), line, begun)
	f.take(f)
	if err != nil {
		f.say(engine.Reason(err))
	}
}

func (f *plainFace) do(t typed, line string, begun engine.PromptID) error {
	switch {
	case t.command != "":
		return f.command(t.command)
	case t.explain:
		return f.explain(t.numbers)
	case t.chat == "" && t.numbers == nil:
		if f.prompt != nil {
			f.sayPrompt()
		}
		return nil
	case f.you != nil && f.you.NeedName != nil:
		return f.client.Do("name " + line)
	case t.numbers != nil && f.room != nil && f.room.State == lobby.Playing:
		return f.choose(t.numbers, begun)
	}
	// The default channel is never the team's. Without a terminal we see a line only when it is whole,
	// so one begun for the team at night could not be told from one begun for the table after dawn.
	err := f.client.Say("", line)
	if err != nil && f.teamOpen() {
		return engine.Refuse("session.refusal.try-team", engine.Nested("why", engine.Reason(err)))
	}
	return err
}

func (f *plainFace) command(command string) error {
	switch engine.Normalize(command) {
	case "prompt":
		if f.prompt == nil {
			return engine.Refuse("session.refusal.no-prompt")
		}
		f.sayPrompt()
		return nil
	case "back":
		if f.prompt == nil {
			return engine.Refuse("session.refusal.no-prompt")
		}
		return f.client.Back(f.prompt.ID)
	case "help":
		f.sayHelp()
	}
	return f.client.Do(command)
}

// choose never lets numbers fall through to the chat: a night's choice that came too late would be said aloud.
func (f *plainFace) choose(numbers []int, meantFor engine.PromptID) error {
	switch {
	case f.prompt == nil:
		return engine.Refuse("session.refusal.numbers-unasked")
	case meantFor != 0 && meantFor != f.prompt.ID, time.Since(f.lapsedAt) < onItsWay:
		f.lapsedAt = time.Time{}
		return engine.Refuse("session.refusal.prompt-changed")
	}
	ids, err := pick(&f.prompt.Prompt, numbers)
	if err != nil {
		return err
	}
	return f.answer(f.prompt.ID, ids)
}

func (f *plainFace) explain(numbers []int) error {
	switch {
	case numbers == nil:
		f.sayHelp()
	case f.prompt == nil:
		return engine.Refuse("session.refusal.no-prompt")
	}
	for _, number := range numbers {
		choice, err := item(f.prompt.Menu(), number)
		if err != nil {
			return err
		}
		f.sayItem(choice)
		for _, note := range []*engine.Msg{choice.Hint, choice.Why} {
			if note != nil {
				f.say(*note)
			}
		}
	}
	return nil
}

func (f *plainFace) teamOpen() bool {
	return f.clock != nil && slices.Contains(f.clock.Channels, lobby.Channel{Name: engine.ChannelTeam})
}

func (f *plainFace) leave(why engine.Msg) {
	if f.editor.draft != "" {
		f.editor.draft = ""
		f.endLine()
	}
	f.say(why)
	f.sayResume()
}
