package lines

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/internal/keys"
	"nightfall/internal/typed"
	"nightfall/internal/words"
)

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

// Whatever is typed and edited, a terminal that follows the echo shows the draft, with the cursor in its place.
func FuzzEcho(f *testing.F) {
	for _, seed := range []string{"hel\x1b[Dlo 世界x\x7f\x7f", "one two\x1bbX\x1b\x7f\x05\x17", "你好\x01啊\x0b\x15\x19", "\xe4\xbd\x1b\xa0"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var parser keys.Parser
		var e echo
		in, terminal := typed.New(&feed.State{}, func(typed.Unsent) {}), vt.NewEmulator(1000, 1)
		for _, key := range parser.Feed(data) {
			if key.Code != keys.Rune {
				in.Edit(key.Code, time.Time{})
			} else if r := []rune(key.Text)[0]; r < utf8.RuneSelf || r >= '一' && r <= '龥' { // terminals differ on the rest
				in.Type(key.Text, "", time.Time{})
			}
			out := e.change(in.BeforeCursor(), in.Text(), 1000)
			_, _ = terminal.WriteString(out)
			if strings.Contains(out, "\x1b") || strings.TrimRight(terminal.String(), " ") != strings.TrimRight(in.Text(), " ") ||
				terminal.CursorPosition().X != ansi.StringWidth(in.BeforeCursor()) {
				t.Fatalf("after %q, the draft %q shows as %q", out, in.Text(), terminal.String())
			}
		}
	})
}
