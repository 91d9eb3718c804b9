package text

import "strings"

// Chinese has no spaces, so a row may break beside any wide character, but not so as to strand these.
const (
	neverFirst = "，。、；：？！）】》」』”’,.;:?!)"
	neverLast  = "（【《「『“‘("
)

// Wrap breaks the line into rows of at most width cells. An empty line gives none.
func (l Line) Wrap(width int) []Line { return l.Hang(width, "", "") }

// Hang wraps the line with a prefix before its first row and another before each later one, all within width.
func (l Line) Hang(width int, first, later Line) (rows []Line) {
	for prefix := first; l != ""; prefix = later {
		var row Line
		row, l = l.split(max(width-prefix.Width(), 2))
		rows = append(rows, Cat(prefix, row))
	}
	return rows
}

// split takes one row off the line, at the last good break that fits.
func (l Line) split(width int) (row, rest Line) {
	if len(l) <= width || l.Width() <= width {
		return l, ""
	}
	var (
		s              = Scanner{Rest: l}
		previous       Glyph
		used, at, best int
		bestStyle      Style
	)
	for s.Next() {
		if breaksBetween(previous, s.Glyph) {
			best, bestStyle = at, previous.Style
		}
		used += s.Width
		if used > width && at > 0 {
			if best == 0 {
				best, bestStyle = at, previous.Style
			}
			return l.splitAt(best, bestStyle)
		}
		previous, at = s.Glyph, len(l)-len(s.Rest)
	}
	return l, ""
}

func breaksBetween(before, after Glyph) bool {
	switch {
	case before.Text == " ":
		return false // the break is before the space
	case after.Text == " ":
		return true
	}
	return (before.Width == 2 || after.Width == 2) && !strings.Contains(neverFirst, after.Text) && !strings.Contains(neverLast, before.Text)
}

// splitAt cuts at a byte where the style is known, and drops the spaces that follow.
func (l Line) splitAt(at int, style Style) (row, rest Line) {
	row, rest = l[:at], l[at:]
	if style != Plain {
		row = Cat(row, Plain.mark())
	}
	for ; rest != "" && rest[0] <= ' '; rest = rest[1:] {
		if rest[0] < ' ' {
			style = Style(rest[0])
		}
	}
	if style != Plain && rest != "" {
		rest = Cat(style.mark(), rest)
	}
	return row, rest
}
