package lines

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"nightfall/internal/words"
	"nightfall/lobby"
)

// editor does for a raw terminal what its driver would: echo, Backspace, Ctrl+U, Ctrl+W, Ctrl+C and Ctrl+D.
// It moves the cursor with CR and BS alone, which even a dumb terminal has.
type editor struct {
	draft    string
	partial  []byte // of a character
	sequence sequence
	afterCR  bool
}

// sequence is how far an escape sequence has come. Arrows and function keys send them, and do nothing here.
type sequence uint8

const (
	noSequence sequence = iota
	afterEscape
	inSequence
)

// keyResult is what a key did besides change the draft.
type keyResult uint8

const (
	keyEdited keyResult = iota
	keyEntered
	keyEnded
)

// key takes one byte. It changes the draft and nothing on the screen.
func (e *editor) key(b byte) keyResult {
	afterCR, state := e.afterCR, e.sequence
	e.afterCR, e.sequence = b == '\r', noSequence
	switch {
	case b == '\r', b == '\n' && !afterCR:
		return keyEntered
	case e.draft == "" && (b == ctrlC || b == ctrlD):
		return keyEnded
	case b == ctrlC, b == ctrlU:
		e.draft = ""
	case b == ctrlW:
		e.draft = strings.TrimRightFunc(strings.TrimRight(e.draft, " "), func(r rune) bool { return !unicode.IsSpace(r) })
	case b == '\b', b == del:
		_, size := utf8.DecodeLastRuneInString(e.draft)
		e.draft = e.draft[:len(e.draft)-size]
	case b == escape:
		e.sequence = afterEscape
	case state == afterEscape && (b == '[' || b == 'O'), state == inSequence && b >= ' ' && b < '@':
		e.sequence = inSequence
	case state == inSequence:
	case b == '\t':
		e.insert(' ')
	case b >= ' ':
		e.insert(b)
	}
	return keyEdited
}

func (e *editor) insert(b byte) {
	if utf8.RuneStart(b) {
		e.partial = e.partial[:0]
	}
	if e.partial = append(e.partial, b); !utf8.FullRune(e.partial) {
		return
	}
	if utf8.Valid(e.partial) && utf8.RuneCountInString(e.draft) < lobby.MaxLine {
		e.draft += words.Clean(string(e.partial))
	}
	e.partial = e.partial[:0]
}

// echo returns what changes the screen from an earlier draft to this one, one key later.
func (e *editor) echo(earlier string, width int) string {
	if added, grew := strings.CutPrefix(e.draft, earlier); grew {
		return added
	}
	was, is := ansi.StringWidth(earlier), ansi.StringWidth(e.draft)
	if width > 0 && was >= width && max(is-1, 0)/width != was/width { // BS does not go up a row
		return "\r\n" + e.draft
	}
	return strings.Repeat("\b \b", max(was-is, 0))
}

// hide returns what clears the way for output. A draft of several rows cannot be rubbed out, so it is left above.
func (e *editor) hide(width int) string {
	if cells := ansi.StringWidth(e.draft); cells < width {
		return "\r" + strings.Repeat(" ", cells) + "\r"
	}
	return "\r\n"
}
