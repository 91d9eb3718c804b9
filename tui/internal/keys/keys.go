// Package keys turns a terminal's bytes into key presses, however the network splits them. It knows nothing of what they do.
package keys

import (
	"bytes"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Code names a key.
type Code uint8

// The keys. Control keys go by what they do in a shell.
const (
	None Code = iota
	Rune      // a typed character
	Paste
	Enter
	Tab
	Escape
	Backspace
	Delete
	Up
	Down
	Left
	Right
	Home
	End
	PageUp
	PageDown
	F1
	F2
	F3
	F4
	Interrupt // Ctrl+C
	EndOfFile // Ctrl+D
	KillLine  // Ctrl+U
	KillWord  // Ctrl+W
	KillRest  // Ctrl+K
	Redraw    // Ctrl+L
)

// Key is one press, or one paste.
type Key struct {
	Code Code
	Text string // of a Rune or a Paste; it has no control characters
}

// maxPaste is how many bytes of a paste are kept.
const maxPaste = 2048

const (
	escape     = 0x1b
	pasteStart = "[200~"
	pasteEnd   = "\x1b[201~"
	longest    = 64 // of the escape sequences that are waited for
)

var controls = [...]Code{
	'\r': Enter, '\n': Enter, '\t': Tab, '\b': Backspace, 0x7f: Backspace, 0x01: Home, 0x02: Left, 0x03: Interrupt,
	0x04: EndOfFile, 0x05: End, 0x06: Right, 0x0b: KillRest, 0x0c: Redraw, 0x0e: Down, 0x10: Up, 0x15: KillLine, 0x17: KillWord,
}

// sequences are named without their introducer and their modifiers.
var sequences = map[string]Code{
	"A": Up, "B": Down, "C": Right, "D": Left, "H": Home, "F": End, "M": Enter, "Z": Tab, "P": F1, "Q": F2, "R": F3, "S": F4,
	"1~": Home, "7~": Home, "4~": End, "8~": End, "3~": Delete, "5~": PageUp, "6~": PageDown,
	"11~": F1, "12~": F2, "13~": F3, "14~": F4, "[A": F1, "[B": F2, "[C": F3, "[D": F4,
}

// Parser holds what has come of a key that is not complete yet. Its memory is bounded.
type Parser struct {
	held    []byte
	pasting bool
	paste   []byte
	afterCR bool
}

// Feed returns the keys that these bytes complete.
func (p *Parser) Feed(data []byte) (keys []Key) {
	if len(p.held) > 0 {
		data = append(p.held, data...)
	}
	for len(data) > 0 {
		key, size := p.next(data)
		if size == 0 {
			break
		}
		if data = data[size:]; key.Code != None {
			keys = append(keys, key)
		}
	}
	p.held = bytes.Clone(data)
	return keys
}

// Patience returns how long to wait for more bytes before calling Flush, or zero if nothing is incomplete.
// Only a lone escape is likely to be complete already.
func (p *Parser) Patience() time.Duration {
	switch {
	case p.pasting || len(p.held) > 1 || len(p.held) == 1 && p.held[0] != escape:
		return time.Second
	case len(p.held) == 1:
		return 50 * time.Millisecond
	}
	return 0
}

// Flush gives up waiting: a lone escape is the Escape key, and a paste with no end marker has ended.
func (p *Parser) Flush() (keys []Key) {
	if p.pasting {
		keys = append(keys, p.endPaste())
	} else if len(p.held) == 1 && p.held[0] == escape {
		keys = append(keys, Key{Code: Escape})
	}
	p.held = nil
	return keys
}

// next reads one key. A size of zero says that it is incomplete.
func (p *Parser) next(data []byte) (key Key, size int) {
	first, afterCR := data[0], p.afterCR
	p.afterCR = first == '\r' && !p.pasting
	switch {
	case p.pasting:
		return p.pasted(data)
	case first == escape:
		return p.escaped(data)
	case first == '\n' && afterCR:
		return Key{}, 1
	case first < ' ' || first == 0x7f:
		return Key{Code: controls[first]}, 1
	case !utf8.FullRune(data):
		return Key{}, 0
	}
	r, size := utf8.DecodeRune(data)
	if r == utf8.RuneError || unicode.IsControl(r) {
		return Key{}, size
	}
	return Key{Rune, string(r)}, size
}

func (p *Parser) escaped(data []byte) (Key, int) {
	if len(data) == 1 {
		return Key{}, 0
	}
	if data[1] != '[' && data[1] != 'O' {
		return Key{Code: Escape}, 1
	}
	for end := 2; end < len(data); end++ {
		switch c := data[end]; {
		case c < ' ' || c > '~' || end == longest:
			return Key{}, end
		case c < '@' || c == '[' && end == 2: // the Linux console's function keys begin with two brackets
		case string(data[1:end+1]) == pasteStart:
			p.pasting = true
			return Key{}, end + 1
		default:
			name, _, _ := strings.Cut(string(data[2:end]), ";")
			if c != '~' && name == "1" {
				name = ""
			}
			return Key{Code: sequences[name+string(c)]}, end + 1
		}
	}
	return Key{}, 0
}

func (p *Parser) pasted(data []byte) (Key, int) {
	if bytes.HasPrefix(data, []byte(pasteEnd)) {
		return p.endPaste(), len(pasteEnd)
	}
	if bytes.HasPrefix([]byte(pasteEnd), data) {
		return Key{}, 0
	}
	size := bytes.IndexByte(data[1:], escape) + 1
	if size == 0 {
		size = len(data)
	}
	p.paste = append(p.paste, data[:min(size, maxPaste-len(p.paste))]...)
	return Key{}, size
}

// endPaste makes the paste one line, so that it can never press Enter.
func (p *Parser) endPaste() Key {
	pasted := strings.Map(func(r rune) rune {
		switch {
		case r == '\r' || r == '\n' || r == '\t':
			return ' '
		case r == utf8.RuneError || unicode.IsControl(r):
			return -1
		}
		return r
	}, string(p.paste))
	p.pasting, p.paste = false, nil
	return Key{Paste, pasted}
}
