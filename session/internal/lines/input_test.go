package lines

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
)

func TestTypedLines(t *testing.T) {
	for line, want := range map[string]typed{
		"  ":                     {},
		"4":                      {numbers: []int{4}},
		"１２　３，4、5":               {numbers: []int{12, 3, 4, 5}},
		"4 is lying":             {chat: "4 is lying"},
		"-4":                     {chat: "-4"},
		",":                      {chat: ","},
		"99999999999999999999":   {chat: "99999999999999999999"},
		"？":                      {explain: true},
		"? 3":                    {explain: true, numbers: []int{3}},
		"? really":               {chat: "? really"},
		"/":                      {explain: true},
		" ／whisper 3 你好":         {command: "whisper 3 你好"},
		"、team ＡＢ":               {command: "team ＡＢ"},
		"\u200b\x1b\xff/team hi": {command: "team hi"},
	} {
		if got := parseTyped(line); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

func TestNumbersBecomeAnAnswer(t *testing.T) {
	card := func(id string) engine.Option {
		return engine.Option{ID: engine.OptionID(id), Label: engine.Literal(id)}
	}
	prompt := &engine.Prompt{
		Options: []engine.Option{card("a"), card("c")}, Max: 2,
		Barred: []engine.Barred{{Option: card("b"), Before: 1, Why: engine.Literal("too far")}},
	}
	for _, c := range []struct {
		numbers []int
		want    []engine.OptionID
		refusal string
	}{
		{numbers: []int{3, 1}, want: []engine.OptionID{"c", "a"}},
		{numbers: []int{0}, want: []engine.OptionID{}},
		{numbers: []int{2}, refusal: "too far"},
		{numbers: []int{1, 4}, refusal: "4 is not a choice. Type 1 or 3."},
	} {
		got, err := pick(prompt, c.numbers)
		if !reflect.DeepEqual(got, c.want) || err != nil && (words.Reader{}).Text(engine.Reason(err)) != c.refusal {
			t.Errorf("%v: got %v, %v", c.numbers, got, err)
		}
	}
}

func TestEditingKeys(t *testing.T) {
	for keys, want := range map[string]string{
		"ab\x7fc\bd":                "ad",
		"你好\x7f":                    "你",
		"one two  \x17three":        "one three",
		"gone\x15kept":              "kept",
		"a\x1b[A\x1bOP\x1b[1;5Cb":   "ab",
		"\x1b[200~a\tb\x1b[201~":    "a b",
		"\x1b/team":                 "/team",
		"a\xe4\xbdb\xff\u202e\x00c": "abc",
		strings.Repeat("字", 1000):   strings.Repeat("字", lobby.MaxLine),
	} {
		var e editor
		for _, b := range []byte(keys) {
			e.key(b)
		}
		if e.draft != want {
			t.Errorf("%q: got %q, want %q", keys, e.draft, want)
		}
	}
}

func FuzzRequest(f *testing.F) {
	for _, seed := range []string{
		`{"command":"new standard"}`, `{"say":"hi","channel":"team"}`, `{"prompt":17,"pick":["4"]}`, `{"prompt":1,"back":true}`,
		`{"prompt":1,"pick":[]}`, `{"prompt":-1}`, `{"prompt":1,"pick":[4]}`, `null`, `[]`, `{}{}`, `{"say":"\ud800"}`, "\ufeff{}",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		r, err := parseRequest(line)
		if err != nil {
			if why := engine.Reason(err); !strings.HasPrefix(string(why.ID), "session.") || words.Check(why) != nil {
				t.Fatalf("refused with %v", why)
			}
			return
		}
		if r.Command == nil && r.Say == nil && (r.Prompt == nil || !r.Back && r.Pick == nil) {
			t.Fatalf("accepted %+v, which asks for nothing", r)
		}
	})
}

func FuzzSplitter(f *testing.F) {
	f.Add([]byte("a\r\nb\rc\n\nlonger than the limit\r\nlast"), uint8(2))
	f.Add([]byte("12345678\n123456789\n"), uint8(0))
	endings := regexp.MustCompile("\r\n|\r|\n")
	f.Fuzz(func(t *testing.T, input []byte, size uint8) {
		const limit, dropped = 8, "a line that was too long"
		var got []string
		s := splitter{limit: limit}
		for _, chunk := range append(slices.Collect(slices.Chunk(input, int(size)+1)), nil) {
			s.feed(chunk, func(line []byte) { got = append(got, string(line)) }, func() { got = append(got, dropped) })
		}
		want := endings.Split(string(input), -1)
		if want[len(want)-1] == "" {
			want = want[:len(want)-1]
		}
		for i := range want {
			if len(want[i]) > limit {
				want[i] = dropped
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func FuzzPlainLine(f *testing.F) {
	for _, seed := range []string{"4", "１，２", "/team hi", "、whisper 3 你好", "? 2", "ab\x7f\x1b[A\x17c", "\xe4\xbd\x1b\xa0", "0"} {
		f.Add([]byte(seed), uint8(4))
	}
	prompt := &engine.Prompt{Options: engine.SeatOptions(engine.FirstSeats(4)), Max: 2}
	f.Fuzz(func(t *testing.T, keys []byte, width uint8) {
		var e editor
		for _, b := range keys {
			earlier := e.draft
			e.key(b)
			if echo := e.echo(earlier, int(width)) + e.hide(int(width)); strings.ContainsRune(echo, escape) {
				t.Fatalf("echoed %q", echo)
			}
		}
		if e.draft != words.Clean(e.draft) || !utf8.ValidString(e.draft) || utf8.RuneCountInString(e.draft) > lobby.MaxLine {
			t.Fatalf("the draft is %q", e.draft)
		}
		for _, line := range []string{e.draft, string(keys)} {
			typed := parseTyped(line)
			if _, slashed := lobby.AsCommand(typed.chat); slashed {
				t.Fatalf("the command %q would be said aloud", line)
			}
			if ids, err := pick(prompt, typed.numbers); err == nil && slices.ContainsFunc(ids, func(id engine.OptionID) bool { return id < "1" || id > "4" }) {
				t.Fatalf("%q picked %v", line, ids)
			}
		}
	})
}
