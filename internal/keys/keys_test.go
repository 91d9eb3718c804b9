package keys

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func parse(input string, chunk int) (keys []Key) {
	var p Parser
	for part := range slices.Chunk([]byte(input), chunk) {
		keys = append(keys, p.Feed(part)...)
	}
	return append(keys, p.Flush()...)
}

var examples = map[string][]Key{
	"jj":                             {{Rune, "j"}, {Rune, "j"}},
	"杀\r\n\n":                        {{Rune, "杀"}, {Code: Enter}, {Code: Enter}},
	"\x1b[A\x1bOB\x1b[1;2C":          {{Code: Up}, {Code: Down}, {Code: Right}},
	"\x1bOP\x1b[12~\x1b[[C\x1b[5;2~": {{Code: F1}, {Code: F2}, {Code: F3}, {Code: PageUp}},
	"\b\x7f\x1b[3~":                  {{Code: Backspace}, {Code: Backspace}, {Code: Delete}},
	"\x1b\x1b[D\x1b":                 {{Code: WordLeft}, {Code: Escape}},
	"\x1b\x1b\x1b":                   {{Code: Escape}, {Code: Escape}, {Code: Escape}},
	"\x1bb\x1bf\x1b\x7f\x1bd":        {{Code: WordLeft}, {Code: WordRight}, {Code: KillWord}, {Code: KillWordAhead}},
	"\x1b[1;5C\x1b[1;3D\x1b[3;5~":    {{Code: WordRight}, {Code: WordLeft}, {Code: KillWordAhead}},
	"\x1b\t\x1bx\x1b\r\x1b\x1b[Az":   {{Rune, "z"}},
	"\x1b4":                          {{AfterEscape, "4"}},
	"\x1b[M !!a\x1b[3$b":             {{Rune, "a"}, {Rune, "b"}},
	"\x1b[<64;3;4M\x1b[<0;3;4M":      {{Code: WheelUp}},
	"\x1bOp\x1bOy\x1bOo\x1bOM":       {{Rune, "0"}, {Rune, "9"}, {Rune, "/"}, {Code: Enter}},
	"\x1b[?62;c\xff\u009b\x00x":      {{Code: Garbled}, {Rune, "x"}},
	"\x1b[200~4\r\x1b[A闪\x1b[201~\r": {{Paste, "4 [A闪"}, {Code: Enter}},
	"\x1b[200~no end":                {{Paste, "no end"}},
}

func TestHalfACharacterIsWaitedForWithoutEnd(t *testing.T) {
	var p Parser
	if p.Feed([]byte("杀")[:2]); p.Patience() != 0 {
		t.Errorf("it would be given up after %v", p.Patience())
	}
}

func TestOnlyARunOfOneArrowIsTheWheel(t *testing.T) {
	for input, want := range map[string]Code{"\x1b[A\x1b[A\x1b[A": WheelUp, "\x1b[B\x1b[B\x1b[B": WheelDown, "\x1b[A\x1b[A": Up, "\x1b[B\x1b[B\x1b[B\r": Down} {
		pressed := parse(input, len(input))
		if FindWheel(pressed); pressed[0].Code != want {
			t.Errorf("%q: got %v", input, pressed)
		}
	}
}

func TestKeysAreTheSameHoweverTheyAreSplit(t *testing.T) {
	for input, want := range examples {
		for chunk := 1; chunk <= len(input); chunk++ {
			if got := parse(input, chunk); !slices.Equal(got, want) {
				t.Errorf("%q in pieces of %d: got %v, want %v", input, chunk, got, want)
			}
		}
	}
}

func TestAnEndlessPasteIsCut(t *testing.T) {
	got := parse("\x1b[200~"+strings.Repeat("x", 100_000), 512)
	if len(got) != 1 || len(got[0].Text) != maxPaste {
		t.Errorf("got %d keys", len(got))
	}
}

func FuzzParser(f *testing.F) {
	for input := range examples {
		f.Add(input, uint8(1))
	}
	f.Fuzz(func(t *testing.T, input string, chunk uint8) {
		whole := parse(input, len(input)+1)
		if split := parse(input, int(chunk)+1); !slices.Equal(split, whole) {
			t.Errorf("split it is %v, and whole %v", split, whole)
		}
		for _, key := range whole {
			if !utf8.ValidString(key.Text) || len(key.Text) > maxPaste || strings.ContainsFunc(key.Text, unicode.IsControl) {
				t.Errorf("%q is not plain text", key.Text)
			}
		}
		var p Parser
		if p.Feed([]byte(input)); len(p.held) > longest {
			t.Errorf("%d bytes are held", len(p.held))
		}
	})
}
