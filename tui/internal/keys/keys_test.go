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
	"\x1b[A\x1bOB\x1b[1;5C":          {{Code: Up}, {Code: Down}, {Code: Right}},
	"\x1bOP\x1b[12~\x1b[[C\x1b[5;2~": {{Code: F1}, {Code: F2}, {Code: F3}, {Code: PageUp}},
	"\b\x7f\x1b[3~":                  {{Code: Backspace}, {Code: Backspace}, {Code: Delete}},
	"\x1b\x1b[D\x1b":                 {{Code: Escape}, {Code: Left}, {Code: Escape}},
	"\x1b4":                          {{Code: Escape}, {Rune, "4"}},
	"\x1b[?62;c\xff\u009b\x00x":      {{Rune, "x"}},
	"\x1b[200~4\r\x1b[A闪\x1b[201~\r": {{Paste, "4 [A闪"}, {Code: Enter}},
	"\x1b[200~no end":                {{Paste, "no end"}},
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
