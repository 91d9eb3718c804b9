// Package text measures, cuts and wraps styled lines, wide characters included. It knows no colour and no escape code.
package text

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Line is one row of styled text: UTF-8 in which a control byte switches to the Style of that number.
// Every line begins and ends plain, so lines are joined with + and compared with ==, and nothing in
// one can steer a terminal. A constant converts by itself; anything else comes in through Style.Of.
type Line string

// Glyph is what a terminal draws as one character.
type Glyph struct {
	Text  string
	Width int
	Style Style
}

// Scanner reads a line glyph by glyph.
type Scanner struct {
	Glyph
	Rest Line
}

// Next moves to the next glyph, and reports whether there is one.
func (s *Scanner) Next() bool {
	for s.Rest != "" && s.Rest[0] < ' ' {
		s.Style, s.Rest = Style(s.Rest[0])%Styles, s.Rest[1:]
	}
	if s.Rest == "" {
		return false
	}
	s.Text, s.Width = First(string(s.Rest))
	s.Rest = s.Rest[len(s.Text):]
	return true
}

// First returns the first character of text that is not empty, with its marks, and how many cells it takes.
func First(text string) (string, int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	// Two characters that never combine need no segmenter, and they are most of any screen.
	r, size := utf8.DecodeRuneInString(text)
	if width := loneWidth(r); width > 0 {
		if next, n := utf8.DecodeRuneInString(text[size:]); n == 0 || loneWidth(next) > 0 {
			return text[:size], width
		}
	}
	return ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
}

// loneWidth is the width of a character that combines with no other of its sort, and 0 for any other.
func loneWidth(r rune) int {
	switch {
	case r < utf8.RuneSelf, r >= '─' && r <= '◯', r >= '®' && r <= 'ÿ', r >= '‐' && r <= '‧', r >= '‰' && r <= '›',
		r >= '←' && r <= '↔', r >= '♠' && r <= '♧', r >= '✓' && r <= '✧':
		return 1
	case r >= '一' && r <= '鿿', r >= '、' && r <= '】', r >= '！' && r <= '～':
		return 2
	}
	return 0
}

// Width returns how many cells the line takes.
func (l Line) Width() (width int) {
	for i := 0; i < len(l); i++ {
		switch {
		case l[i] < ' ':
		case l[i] < utf8.RuneSelf && (i+1 == len(l) || l[i+1] < utf8.RuneSelf):
			width++
		default:
			glyph, cells := First(string(l[i:]))
			width, i = width+cells, i+len(glyph)-1
		}
	}
	return width
}

// Cut shortens the line to at most width cells, and ends it with an ellipsis if it lost anything.
func (l Line) Cut(width int) Line {
	if len(l) <= width || l.Width() <= width {
		return l
	}
	if width <= 0 {
		return ""
	}
	s, used, end := Scanner{Rest: l}, 0, 0
	for s.Next() && used+s.Width < width {
		used, end = used+s.Width, len(l)-len(s.Rest)
	}
	return Cat(l[:end], "…", Plain.mark())
}

// Pad adds spaces on the right up to width.
func (l Line) Pad(width int) Line { return Cat(l, Spaces(width-l.Width())) }

// PadLeft adds spaces on the left up to width.
func (l Line) PadLeft(width int) Line { return Cat(Spaces(width-l.Width()), l) }

// Fit cuts or pads the line to exactly width.
func (l Line) Fit(width int) Line { return l.Cut(width).Pad(width) }

// Centre puts the line in the middle of exactly width cells.
func (l Line) Centre(width int) Line { return Cat(Spaces((width-l.Width())/2), l).Fit(width) }

// Repeat returns n copies of the line, and none if n is negative.
func (l Line) Repeat(n int) Line {
	if n <= 0 {
		return ""
	}
	row := append(make([]byte, 0, rowBytes), l...)
	for size := n * len(l); len(row) < size; {
		row = append(row, row[:min(len(row), size-len(row))]...)
	}
	return shared(row)
}

// Spaces returns n spaces, and none if n is negative.
func Spaces(n int) Line { return Line(strings.Repeat(" ", max(n, 0))) }

// Widest returns the width of the widest line.
func Widest(lines []Line) (width int) {
	for _, line := range lines {
		width = max(width, line.Width())
	}
	return width
}
