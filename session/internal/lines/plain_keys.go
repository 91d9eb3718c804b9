package lines

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/internal/locale"
	"nightfall/lobby"
)

// keyboard does for a raw terminal what its driver would: it reads keys, and echoes the draft.
type keyboard struct {
	parser  keys.Parser
	flushAt time.Time // when a key that is not complete yet is given up
	echo    echo
	echoed  int // how much of the pending output is echo, which ends on the draft's row
}

// press takes a terminal's bytes, and reports whether the session goes on.
func (f *plainFace) press(data []byte, now time.Time) bool {
	var pressed []keys.Key
	if !f.flushAt.IsZero() && now.After(f.flushAt) {
		pressed = f.parser.Flush()
	}
	pressed, f.flushAt = append(pressed, f.parser.Feed(data)...), time.Time{}
	if patience := f.parser.Patience(); patience > 0 {
		f.flushAt = now.Add(patience)
	}
	warned := false
	for _, key := range pressed {
		switch in := f.input; key.Code {
		case keys.Enter:
			f.showDraft()
			if !f.Quiet {
				f.endLine()
			}
			f.echo, f.echoed = echo{}, len(f.pending)
			f.enter()
		case keys.Interrupt, keys.EndOfFile:
			if in.Empty() {
				return false
			}
			if !in.Edit(key.Code, now) {
				in.Drop()
			}
		case keys.Recall:
			f.recall()
		case keys.Garbled:
			if !warned {
				f.say(locale.Env(f.Env).Unreadable())
			}
			warned = true
		case keys.Tab:
			in.Type(" ", f.channel(), now)
		case keys.Rune, keys.Paste, keys.AfterEscape:
			if (key.Code != keys.AfterEscape || in.Empty()) && !in.Type(key.Text, f.channel(), now) && !warned {
				f.say(engine.M("typed.line-full", engine.Num("count", lobby.MaxLine)))
				warned = true
			}
		default:
			in.Edit(key.Code, now)
		}
	}
	if f.state.Seated() {
		f.client.Typing(f.input.Talking())
	}
	return true
}

// showDraft keeps the draft below whatever has come since it was last echoed.
func (f *plainFace) showDraft() {
	if !f.Terminal || f.Quiet {
		return
	}
	if len(f.pending) > f.echoed {
		f.pending = slices.Insert(f.pending, f.echoed, []byte(f.echo.hide(f.Width()))...)
	}
	f.pending = append(f.pending, f.echo.change(f.input.BeforeCursor(), f.input.Text(), f.Width())...)
	f.echoed = len(f.pending)
}

func (f *plainFace) flush() error {
	f.showDraft()
	f.echoed = 0
	return f.printer.flush()
}
