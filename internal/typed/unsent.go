package typed

import (
	"slices"
	"strings"
	"unicode/utf8"

	"nightfall/engine"
)

// unsentKept is how many lines can be brought back.
const unsentKept = 8

// Unsent is a line that left the input without being sent.
type Unsent struct {
	Text    string
	Channel engine.ChannelName
}

// keep puts a part of the draft where Recall finds it. The face is told of it unless it is only numbers.
func (in *Input) keep(text string, tell bool) {
	if trim(text) == "" {
		return
	}
	kept := Unsent{text, in.Channel}
	_, command := AsCommand(text)
	if last := len(in.unsent) - 1; (in.continues || in.resumes) && !command && Numbers(text) == nil {
		if first, _ := utf8.DecodeRuneInString(text); !in.continues && spaced(first) && !strings.HasSuffix(in.unsent[last].Text, " ") {
			text = " " + text
		}
		in.unsent[last].Text += text
	} else {
		in.unsent = append(slices.Delete(in.unsent, 0, max(last+2-unsentKept, 0)), kept)
		in.cut = false
	}
	if tell && Numbers(text) == nil {
		in.onUnsent(kept)
	}
}

// Drop empties the input at its writer's wish. Recall undoes that.
func (in *Input) Drop() {
	in.keep(in.Text(), false)
	in.line, in.held, in.cut = line{}, nil, false
}

// Clear empties the input of something that has served its purpose.
func (in *Input) Clear() { in.line, in.held = line{}, nil }

// HasUnsent reports whether Recall would bring anything back.
func (in *Input) HasUnsent() bool { return len(in.unsent) > 0 }

// Recall brings the last unsent line back, for the channel that it was written for. Called again, it goes on to older ones.
func (in *Input) Recall() bool {
	if len(in.unsent) == 0 {
		return false
	}
	last := in.unsent[len(in.unsent)-1]
	in.unsent = in.unsent[:len(in.unsent)-1]
	if !in.Empty() {
		in.unsent = slices.Insert(in.unsent, 0, Unsent{in.Text(), in.Channel})
	}
	in.line = line{Channel: last.Channel, couldSend: in.state.MayWrite(last.Channel), meant: in.open}
	in.insert(last.Text)
	in.held, in.cut, in.stale = nil, false, false
	return true
}
