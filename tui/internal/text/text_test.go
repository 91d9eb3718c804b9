package text

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func plain(rows []Line) (texts []string) {
	for _, row := range rows {
		texts = append(texts, row.String())
	}
	return texts
}

func TestWrapBreaksWhereAReaderWould(t *testing.T) {
	for _, c := range []struct {
		line  Line
		width int
		want  []string
	}{
		{"", 10, nil},
		{"seat four is lying", 9, []string{"seat four", "is lying"}},
		{"a " + Bad.Of("very bad") + " seat", 7, []string{"a very", "bad", "seat"}},
		{"abcdefghij", 4, []string{"abcd", "efgh", "ij"}},
		{"天黑请闭眼，杀手请睁眼", 10, []string{"天黑请闭", "眼，杀手请", "睁眼"}},
		{"是否打出【闪】", 10, []string{"是否打出", "【闪】"}},
		{"打出【闪】吗", 8, []string{"打出", "【闪】吗"}},
		{"我是ann警察", 6, []string{"我是", "ann警", "察"}},
	} {
		if got := plain(c.line.Wrap(c.width)); !slices.Equal(got, c.want) {
			t.Errorf("%q in %d: got %q, want %q", c.line, c.width, got, c.want)
		}
	}
}

func glyphs(lines ...Line) (all []Glyph) {
	for _, line := range lines {
		for s := (Scanner{Rest: line}); s.Next(); {
			if s.Text != " " {
				all = append(all, s.Glyph)
			}
		}
	}
	return all
}

func TestWrappingAndCuttingKeepTheWidthTheTextAndTheStyles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "word", " ", "  ", "杀", "无懈可击", "，", "（", "e\u0301", "♥", "─", "👩‍👩‍👧", "Ａ"}
	for range 2000 {
		var line Line
		for range random.IntN(20) {
			line += Style(random.IntN(4)).Of(pieces[random.IntN(len(pieces))])
		}
		width := 2 + random.IntN(20)
		if got, want := line.Width(), ansi.StringWidth(line.String()); got != want {
			t.Fatalf("%q is %d wide, not %d", line, want, got)
		}
		rows := line.Wrap(width)
		if Widest(rows) > width || !slices.Equal(glyphs(rows...), glyphs(line)) {
			t.Fatalf("%q in %d gave %q", line, width, rows)
		}
		for _, row := range append(rows, line.Cut(width)) {
			if after := glyphs(row + "x"); after[len(after)-1].Style != Plain {
				t.Fatalf("%q does not end plain", row)
			}
		}
		if got := line.Fit(width).Width(); got != width {
			t.Fatalf("%q fitted to %d is %d wide", line, width, got)
		}
	}
}

func TestTypedTextCannotChooseAStyle(t *testing.T) {
	line := Plain.Of("a\x07\x1b[31m\r\u009bb")
	if strings.ContainsFunc(string(line), func(r rune) bool { return r < ' ' || r == 0x9b }) {
		t.Errorf("got %q", line)
	}
}

func TestLayouts(t *testing.T) {
	flowed, rowOf := Flow([]Line{"aa", "bb", "cc"}, " ", 5)
	for _, c := range []struct{ got, want []string }{
		{plain([]Line{Spread("a long title", "0:18", 12)}), []string{"a long… 0:18"}},
		{plain([]Line{Rule("天", 9)}), []string{"── 天 ───"}},
		{plain(Grid([]Line{"a", "bbbbbb", "c"}, 2, 9)), []string{"a    bbb…", "c"}},
		{plain(flowed), []string{"aa bb", "cc"}},
		{plain(Beside([]Line{"a"}, 2, "|", []Line{"b", "c"})), []string{"a |b", "  |c"}},
		{plain(Box("t", []Line{"x"}, 8, Dim)), []string{"╭─ t ──╮", "│ x    │", "╰──────╯"}},
		{plain(Head([]Line{"a", "b"}, 1, 5)), []string{"a…"}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
	if !slices.Equal(rowOf, []int{0, 0, 1}) {
		t.Errorf("the items are in rows %v", rowOf)
	}
}

func TestTheShortCutMeasuresAsTheSegmenterDoes(t *testing.T) {
	for r := ' '; r <= 0xffff; r++ {
		if loneWidth(r) == 0 || r == 0x7f {
			continue
		}
		for _, text := range []string{string(r) + "a", "a" + string(r), string(r) + string(r), string(r) + "\ufe0f"} {
			got, gotWidth := First(text)
			if want, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth); got != want || gotWidth != width {
				t.Fatalf("%+q begins with %+q of width %d, want %+q of width %d", text, got, gotWidth, want, width)
			}
		}
	}
}
