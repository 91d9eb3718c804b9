package app

import (
	"strings"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/keys"
	"nightfall/tui/internal/text"
)

// editor is the draft on the input line, split at the cursor.
type editor struct {
	before, after string
	channel       engine.ChannelName // that it was begun in
	prompt        *picker            // that was open when it was last edited
}

func (e *editor) text() string { return e.before + e.after }

func (e *editor) empty() bool { return e.before == "" && e.after == "" }

func (e *editor) command() (string, bool) { return lobby.AsCommand(e.text()) }

// insert types as much as a line can hold, and reports whether that was all of it.
func (e *editor) insert(typed string) bool {
	room := lobby.MaxLine - utf8.RuneCountInString(e.before) - utf8.RuneCountInString(e.after)
	runes := []rune(words.Clean(typed))
	e.before += string(runes[:min(len(runes), max(room, 0))])
	return len(runes) <= room
}

// lastCharacter returns where the last character before the cursor starts, with its marks.
func (e *editor) lastCharacter() (start int) {
	for at := 0; at < len(e.before); {
		character, _ := text.First(e.before[at:])
		start, at = at, at+len(character)
	}
	return start
}

// edit applies a key that moves the cursor or deletes, and reports whether it was one.
func (e *editor) edit(key keys.Code) bool {
	var next string
	if e.after != "" {
		next, _ = text.First(e.after)
	}
	switch key {
	case keys.Backspace:
		e.before = e.before[:e.lastCharacter()]
	case keys.Delete, keys.EndOfFile:
		e.after = e.after[len(next):]
	case keys.Left:
		at := e.lastCharacter()
		e.before, e.after = e.before[:at], e.before[at:]+e.after
	case keys.Right:
		e.before, e.after = e.before+next, e.after[len(next):]
	case keys.Home:
		e.before, e.after = "", e.text()
	case keys.End:
		e.before, e.after = e.text(), ""
	case keys.KillLine:
		e.before = ""
	case keys.KillRest:
		e.after = ""
	case keys.KillWord:
		e.before = e.before[:strings.LastIndexByte(strings.TrimRight(e.before, " "), ' ')+1]
	default:
		return false
	}
	return true
}

// draw returns the part of the draft round the cursor, and the cursor's column in it.
// A long draft moves by half the width at a time, so that most keys still write one character.
func (e *editor) draw(width int) (line text.Line, cursor int) {
	line, cursor = text.Plain.Of(e.text()), text.Plain.Of(e.before).Width()
	if cursor >= width {
		half := max(width/2, 1)
		s := text.Scanner{Rest: line}
		for skip := (cursor-width)/half*half + half + 1; skip > 0 && s.Next(); skip -= s.Width {
			cursor -= s.Width
		}
		line, cursor = text.Dim.Of("…")+s.Rest, cursor+1
	}
	return line.Cut(width), cursor
}
