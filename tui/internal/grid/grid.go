// Package grid keeps a web page showing the latest frame, by sending only the rows that changed. It measures every
// character itself, so that the page needs no table of widths. It knows nothing of what the frames mean.
package grid

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"nightfall/tui/internal/text"
)

// Grid is the rows that one page shows.
type Grid struct{ shown []text.Line }

// Forget makes the next change hold every row.
func (g *Grid) Forget() { g.shown = g.shown[:0] }

// AppendChange appends the JSON that turns what is shown into these rows, or nothing if they are the same.
// That is an array with an element for each row: 0 if it stays, n if it is the old row n-1, or else its runs.
func (g *Grid) AppendChange(out []byte, rows []text.Line, width int) []byte {
	if slices.Equal(rows, g.shown) {
		return out
	}
	out = append(out, '[')
	shift := 1 // a log's rows move together, most often by one
	for y, row := range rows {
		from := y + shift
		switch {
		case g.has(y, row):
			from = -1
		case !g.has(from, row):
			if from = slices.Index(g.shown, row); from < 0 {
				out = append(appendRuns(out, row, width), ',')
				continue
			}
			shift = from - y
		}
		out = append(strconv.AppendInt(out, int64(from+1), 10), ',')
	}
	g.shown = append(g.shown[:0], rows...)
	return closeArray(out)
}

func (g *Grid) has(y int, row text.Line) bool { return y >= 0 && y < len(g.shown) && g.shown[y] == row }

func closeArray(out []byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, ']')
}

// appendRuns appends a row as runs of [style, cells, text]. Cells is 0 for ASCII, or else the width of each code point.
// If it is negative, the text is one character of several code points, and that is its width.
func appendRuns(out []byte, row text.Line, width int) []byte {
	out = append(out, '[')
	open, style, cells := false, text.Plain, 0
	for s := (text.Scanner{Rest: row}); s.Next() && s.Width <= width; width -= s.Width {
		next := s.Width
		if _, size := utf8.DecodeRuneInString(s.Text); size < len(s.Text) {
			next = -s.Width
		} else if s.Text[0] < utf8.RuneSelf {
			next = 0
		}
		if s.Width == 0 {
			continue
		}
		if !open || s.Style != style || next != cells || next < 0 {
			if open {
				out = append(out, `"],`...)
			}
			open, style, cells = true, s.Style, next
			out = append(strconv.AppendInt(append(out, '['), int64(style), 10), ',')
			out = append(strconv.AppendInt(out, int64(cells), 10), `,"`...)
		}
		for i := range len(s.Text) {
			switch b := s.Text[i]; {
			case b == '"' || b == '\\':
				out = append(out, '\\', b)
			case b >= ' ':
				out = append(out, b)
			}
		}
	}
	if open {
		out = append(out, `"]`...)
	}
	return append(out, ']')
}
