package paint

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"nightfall/internal/locale"
	"nightfall/tui/internal/text"
)

// picture describes every cell as a viewer sees it: a space shows only its background.
func picture(e *vt.Emulator) string {
	var b strings.Builder
	for y := range e.Height() {
		for x := 0; x < e.Width(); {
			c := e.CellAt(x, y)
			const reverse = 1 << 5
			if c.Content == " " && c.Style.Attrs&reverse == 0 {
				fmt.Fprint(&b, "_", c.Style.Bg)
			} else {
				fmt.Fprint(&b, c.Content, c.Style.Fg, c.Style.Bg, c.Style.Attrs)
			}
			x += max(c.Width, 1)
		}
		b.WriteByte('\n')
	}
	return fmt.Sprint(b.String(), e.CursorPosition())
}

// naive draws a frame in the simplest way there is, to compare with.
func naive(f *Frame) *vt.Emulator {
	e, styles := vt.NewEmulator(f.Width, len(f.Rows)), recipes(f.Look.ColourBlind)
	pen := func(s text.Style) string { return "\x1b[m" + string(ink{}.change(nil, f.Look.ink(styles[s]))) }
	out := "\x1b[?7l" + pen(text.Plain) + "\x1b[J"
	for y, row := range f.Rows {
		x := 0
		for s := (text.Scanner{Rest: row}); s.Next() && x+s.Width <= f.Width; x += s.Width {
			if f.Look.ASCII && s.Width == 1 {
				s.Text = toASCII(s.Text)
			}
			out += fmt.Sprintf("\x1b[%d;%dH%s%s", y+1, x+1, pen(s.Style), s.Text)
		}
	}
	_, _ = fmt.Fprintf(e, "%s\x1b[%d;%dH", out, f.Cursor.Y+1, f.Cursor.X+1)
	return e
}

func randomLine(random *rand.Rand) (line text.Line) {
	pieces := []string{"a", "b", "vote", " ", "          ", "杀", "闪电", "♥", "──", "e\u0301", "🌙"}
	for range random.IntN(9) {
		style := text.Style(random.IntN(int(text.Styles)) * random.IntN(2))
		line += style.Of(pieces[random.IntN(len(pieces)-2*min(random.IntN(8), 1))])
	}
	return line
}

func mutate(random *rand.Rand, f *Frame, e *vt.Emulator) {
	height, y := len(f.Rows), random.IntN(len(f.Rows))
	switch log := f.Rows[f.Log.Top:f.Log.Bottom]; random.IntN(16) {
	case 0:
		f.Width, height = 4+random.IntN(30), 2+random.IntN(9)
		f.Rows, f.Log = append(f.Rows, make([]text.Line, height)...)[:height], Region{0, height}
		e.Resize(f.Width, height)
	case 1:
		f.Look = Look{Depth(random.IntN(4)), Theme(random.IntN(4)), random.IntN(2) == 0, random.IntN(4) == 0}
	case 2:
		f.Log = Region{y / 2, y + 1}
	case 3, 4, 5, 6:
		copy(log, log[min(1+random.IntN(2), len(log)):])
		log[len(log)-1] = randomLine(random)
	case 7:
		copy(log[1:], log)
	case 8, 9:
		f.Rows[y] = f.Rows[y].Cut(random.IntN(20)) + randomLine(random)
	case 10, 11, 12:
		swap := [][2]string{{"杀", "ab"}, {"a", "b"}, {"b", "a"}, {"闪电", "x杀y"}, {" ", "a"}, {"vote", "    "}}[random.IntN(6)]
		f.Rows[y] = text.Line(strings.Replace(string(f.Rows[y]), swap[0], swap[1], 1))
	default:
		f.Rows[y] = randomLine(random)
	}
	f.Cursor = Point{random.IntN(f.Width), random.IntN(height)}
}

func TestTheTerminalAlwaysShowsTheLastFrame(t *testing.T) {
	for seed := range uint64(6) {
		random, e := rand.New(rand.NewPCG(seed, 0)), vt.NewEmulator(24, 8)
		f, p := &Frame{Width: 24, Rows: make([]text.Line, 8), Log: Region{1, 7}}, New(e)
		for step := range 100 {
			for range 1 + random.IntN(3) {
				before := [2]int{e.Width(), e.Height()}
				if mutate(random, f, e); before != [2]int{e.Width(), e.Height()} {
					p.Forget()
				}
			}
			if err := p.Paint(f); err != nil {
				t.Fatal(err)
			}
			if want := naive(f); picture(e) != picture(want) {
				t.Fatalf("seed %d, step %d: got\n%q\nwant\n%q", seed, step, e.Render(), want.Render())
			}
		}
	}
}

type writes struct{ all []string }

func (w *writes) Write(p []byte) (int, error) {
	w.all = append(w.all, string(p))
	return len(p), nil
}

func chatFrame() *Frame {
	f := &Frame{Width: 80, Log: Region{2, 22}, Cursor: Point{9, 23}, Look: Look{Depth: Colours256}}
	for y := range 24 {
		f.Rows = append(f.Rows, text.Name.Of("ann")+text.Plain.Of(fmt.Sprint(" says line ", y)))
	}
	return f
}

func say(f *Frame, line text.Line) {
	copy(f.Rows[2:22], f.Rows[3:22])
	f.Rows[21] = line
}

func TestOnlyWhatChangedIsWritten(t *testing.T) {
	var out writes
	f, p := chatFrame(), New(&out)
	for _, change := range []func(){
		func() {}, func() {},
		func() { say(f, "one") }, func() { say(f, "two") },
		func() { f.Rows[0] = text.Name.Of("ann") + " says line 9" },
	} {
		if change(); p.Paint(f) != nil {
			t.Fatal("cannot paint")
		}
	}
	want := []string{"\x1b[3;22r\x1b[22H\x1bD\x1b[r\x1b[22Hone\x1b[24;10H", "\x1b[3;22r\x1b[22H\x1bD\x1b[r\x1b[22Htwo\x1b[24;10H", "\x1b[1;15H9\x1b[24;10H"}
	if !slices.Equal(out.all[1:], want) {
		t.Errorf("got %q, want %q", out.all[1:], want)
	}
}

func TestAConnectionThatDropsBetweenFramesLeavesAUsableShell(t *testing.T) {
	e := vt.NewEmulator(80, 24)
	f, p := chatFrame(), New(e)
	_ = p.Paint(f)
	say(f, text.Line("─").Repeat(80))
	_ = p.Paint(f)
	_, _ = fmt.Fprint(e, "\x1b[24H\r\n"+strings.Repeat("x", 85))
	if rows := strings.Split(e.String(), "\n"); rows[22] != strings.Repeat("x", 80) || strings.TrimSpace(rows[23]) != "xxxxx" || !strings.HasSuffix(strings.TrimSpace(rows[0]), "line 3") {
		t.Errorf("the shell's output does not wrap and scroll:\n%s", e)
	}
}

func TestPrintedLinesOutliveTheScreen(t *testing.T) {
	e := vt.NewEmulator(80, 24)
	p := New(e)
	p.Print("on the way in")
	_ = p.Paint(chatFrame())
	if !e.IsAltScreen() || strings.Contains(e.String(), "way in") {
		t.Errorf("the frame is not on the alternate screen:\n%s", e)
	}
	_ = p.Close("on the way out")
	if got := strings.TrimSpace(e.String()); e.IsAltScreen() || got != "on the way in\non the way out" {
		t.Errorf("got %q", got)
	}
}

func TestGuess(t *testing.T) {
	for _, c := range []struct {
		term string
		env  locale.Env
		want Look
	}{
		{"vt100", locale.Env{"LANG=C"}, Look{ASCII: true}},
		{"vt100", locale.Env{"LANG=C.UTF-8"}, Look{}},
		{"xterm", locale.Env{"LANG=zh_CN.GBK"}, Look{Depth: Colours16, ASCII: true}},
		{"xterm", nil, Look{Depth: Colours16}},
		{"xterm-256color", locale.Env{"COLORFGBG=0;15"}, Look{Depth: Colours256, Theme: Light}},
		{"xterm-256color", locale.Env{"COLORTERM=truecolor"}, Look{Depth: TrueColour}},
		{"xterm-kitty", locale.Env{"NO_COLOR=1"}, Look{}},
	} {
		if got := Guess(c.term, c.env); got != c.want {
			t.Errorf("%s %v: got %+v, want %+v", c.term, c.env, got, c.want)
		}
	}
}

func BenchmarkChatLine(b *testing.B) {
	var out bytes.Buffer
	f, p := chatFrame(), New(&out)
	lines := slices.Clone(f.Rows)
	for i := 0; b.Loop(); i++ {
		out.Reset()
		say(f, lines[i%len(lines)])
		_ = p.Paint(f)
	}
	b.ReportMetric(float64(out.Len()), "bytes/frame")
}
