package keys

import (
	"strings"
	"unicode/utf8"
)

// longest is the length of the longest escape sequence that is waited for.
const longest = 64

// sequences are named without their introducer and their modifiers. Paste stands for the start of one.
var sequences = map[string]Code{
	"A": Up, "B": Down, "C": Right, "D": Left, "H": Home, "F": End, "Z": Tab, "P": F1, "Q": F2, "R": F3, "S": F4,
	"1~": Home, "7~": Home, "4~": End, "8~": End, "3~": Delete, "5~": PageUp, "6~": PageDown, "200~": Paste,
	"11~": F1, "12~": F2, "13~": F3, "14~": F4, "15~": F5, "[A": F1, "[B": F2, "[C": F3, "[D": F4, "[E": F5,
}

// byWord is what a key does with Alt or Ctrl held.
var byWord = map[Code]Code{Left: WordLeft, Right: WordRight, Delete: KillWordAhead}

// withAlt are the characters that do something after an escape.
var withAlt = map[byte]Code{'b': WordLeft, 'f': WordRight, 'd': KillWordAhead, 0x7f: KillWord, '\b': KillWord, 0x03: Interrupt}

// escaped reads a key that begins with an escape. A size of zero says that it is incomplete.
func escaped(data []byte) (Key, int) {
	if len(data) == 1 {
		return Key{}, 0
	}
	switch second := data[1]; {
	case second == '[' || second == 'O':
		return sequence(data)
	case second == escape:
		return doubleEscaped(data)
	case second == '/' || second >= '0' && second <= '9':
		return Key{AfterEscape, string(rune(second))}, 2
	case second >= utf8.RuneSelf: // no terminal sends Alt with such a character, and it may be a slash
		return Key{}, 1
	}
	return Key{Code: withAlt[data[1]]}, 2
}

// doubleEscaped reads Alt with a key that is itself a sequence, or else the first of two presses of Escape.
func doubleEscaped(data []byte) (Key, int) {
	if len(data) == 2 {
		return Key{}, 0
	}
	if data[2] != '[' && data[2] != 'O' {
		return Key{Code: Escape}, 1
	}
	key, size := sequence(data[1:])
	switch {
	case size == 0:
		return Key{}, 0
	case key.Code == Paste:
		return Key{Code: Escape}, 1
	}
	return Key{Code: byWord[key.Code]}, size + 1
}

func sequence(data []byte) (Key, int) {
	for end := 2; end < len(data); end++ {
		switch c := data[end]; {
		case c < ' ' || c > '~' || end == longest-1:
			return Key{}, end
		case c == '$' && data[2] != '?': // rxvt ends a key with Shift so
			return Key{}, end + 1
		case c < '@' || c == '[' && end == 2: // the Linux console's function keys begin with two brackets
		case data[1] == 'O' && end == 2:
			return keypad(c), end + 1
		case c == 'M' && end == 2:
			if len(data) < 6 { // a mouse report: a button, a column and a row follow
				return Key{}, 0
			}
			return Key{}, 6
		default:
			return Key{Code: named(string(data[2:end]), c)}, end + 1
		}
	}
	return Key{}, 0
}

// keypad reads what a terminal in application mode sends.
func keypad(final byte) Key {
	switch {
	case final >= 'j' && final <= 'y':
		return Key{Rune, string(rune(final - 'j' + '*'))}
	case final == 'M':
		return Key{Code: Enter}
	case final == 'c':
		return Key{Code: WordRight}
	case final == 'd':
		return Key{Code: WordLeft}
	}
	return Key{Code: sequences[string(rune(final))]}
}

func named(parameters string, final byte) Code {
	name, modifier, _ := strings.Cut(parameters, ";")
	switch {
	case name == "<64":
		return WheelUp
	case name == "<65":
		return WheelDown
	case final != '~' && name == "1":
		name = ""
	}
	const shift = "2"
	code := sequences[name+string(rune(final))]
	if word, has := byWord[code]; has && modifier != "" && modifier != shift {
		return word
	}
	return code
}
