package keys

import (
	"bytes"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// maxPaste is how many bytes of a paste are kept.
const maxPaste = 2048

const (
	escape   = 0x1b
	pasteEnd = "\x1b[201~"
)

var controls = [...]Code{
	'\r': Enter, '\n': Enter, '\t': Tab, '\b': Backspace, 0x7f: Backspace, 0x01: Home, 0x02: Left, 0x03: Interrupt,
	0x04: EndOfFile, 0x05: End, 0x06: Right, 0x0b: KillRest, 0x0c: Redraw, 0x10: Recall, 0x15: KillLine, 0x17: KillField, 0x19: Recall,
}

// Parser holds what has come of a key that is not complete yet. Its memory is bounded.
type Parser struct {
	held    []byte
	pasting bool
	paste   []byte
	afterCR bool
}

// Feed returns the keys that these bytes complete.
func (p *Parser) Feed(data []byte) []Key {
	return p.appendKeys(make([]Key, 0, 64), data) // this is inlined, so the room is on the caller's stack
}

func (p *Parser) appendKeys(keys []Key, data []byte) []Key {
	if len(p.held) > 0 {
		data = append(p.held, data...)
	}
	for len(data) > 0 {
		key, size := p.next(data)
		if size == 0 {
			break
		}
		data = data[size:]
		if key.Code != None {
			keys = append(keys, key)
		}
	}
	p.held = bytes.Clone(data)
	return keys
}

// Patience returns how long to wait for more bytes before calling Flush, or zero if there is no need to.
// Only an escape is likely to be complete already, and the rest of a character is waited for however long it takes.
func (p *Parser) Patience() time.Duration {
	switch {
	case p.pasting:
		return time.Second
	case len(p.held) == 0 || p.held[0] != escape:
		return 0
	case p.onlyEscapes():
		return 50 * time.Millisecond
	}
	return time.Second
}

func (p *Parser) onlyEscapes() bool { return bytes.Count(p.held, []byte{escape}) == len(p.held) }

// Flush gives up waiting: a lone escape is the Escape key, and a paste with no end marker has ended.
func (p *Parser) Flush() (keys []Key) {
	if p.pasting {
		keys = append(keys, p.endPaste())
	} else if p.onlyEscapes() {
		for range p.held {
			keys = append(keys, Key{Code: Escape})
		}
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
		if key, size = escaped(data); key.Code == Paste {
			p.pasting, key = true, Key{}
		}
		return key, size
	case first == '\n' && afterCR:
		return Key{}, 1
	case first < ' ' || first == 0x7f:
		return Key{Code: controls[first]}, 1
	case !utf8.FullRune(data):
		return Key{}, 0
	}
	r, size := utf8.DecodeRune(data)
	switch {
	case r == utf8.RuneError:
		return Key{Code: Garbled}, size
	case unicode.IsControl(r):
		return Key{}, size
	}
	return Key{Rune, string(data[:size])}, size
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
