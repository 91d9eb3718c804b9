package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"nightfall/internal/keys"
	"nightfall/internal/words"
	"nightfall/lobby"
)

// draft is a line being written, split at the cursor.
type draft struct{ before, after string }

// Text returns the draft.
func (d *draft) Text() string { return d.before + d.after }

// BeforeCursor returns the draft as far as the cursor.
func (d *draft) BeforeCursor() string { return d.before }

// Empty reports whether nothing is typed.
func (d *draft) Empty() bool { return d.before == "" && d.after == "" }

// insert types as much as a line can hold, and reports whether that was all of it.
func (d *draft) insert(text string) bool {
	room := lobby.MaxLine - utf8.RuneCountInString(d.before) - utf8.RuneCountInString(d.after)
	runes := []rune(words.Clean(text))
	d.before += string(runes[:min(len(runes), max(room, 0))])
	return len(runes) <= room
}

// edit applies a key that moves the cursor or deletes, and reports whether it was one.
func (d *draft) edit(key keys.Code) bool {
	switch key {
	case keys.Left, keys.WordLeft, keys.Home:
		at := d.behind(key)
		d.before, d.after = d.before[:at], d.before[at:]+d.after
	case keys.Right, keys.WordRight, keys.End:
		at := d.ahead(key)
		d.before, d.after = d.before+d.after[:at], d.after[at:]
	case keys.Backspace, keys.KillWord, keys.KillField, keys.KillLine:
		d.before = d.before[:d.behind(key)]
	case keys.Delete, keys.EndOfFile, keys.KillWordAhead, keys.KillRest:
		d.after = d.after[d.ahead(key):]
	default:
		return false
	}
	return true
}

func inWord(r rune) bool    { return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }
func notInWord(r rune) bool { return !inWord(r) }

// behind returns how far back a key reaches.
func (d *draft) behind(key keys.Code) (start int) {
	switch key {
	case keys.WordLeft, keys.KillWord:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(d.before, notInWord), inWord))
	case keys.KillField:
		return strings.LastIndexByte(strings.TrimRight(d.before, " "), ' ') + 1
	case keys.Left, keys.Backspace:
		for at := 0; at < len(d.before); {
			start, at = at, at+firstCharacter(d.before[at:])
		}
	}
	return start
}

// ahead returns how far forward a key reaches.
func (d *draft) ahead(key keys.Code) int {
	switch key {
	case keys.WordRight, keys.KillWordAhead:
		return len(d.after) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(d.after, notInWord), inWord))
	case keys.End, keys.KillRest:
		return len(d.after)
	}
	return firstCharacter(d.after)
}

// firstCharacter returns the length of the first character, with its marks.
func firstCharacter(text string) int {
	if len(text) < 2 || text[0] < utf8.RuneSelf && text[1] < utf8.RuneSelf {
		return min(len(text), 1)
	}
	character, _ := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	return len(character)
}
