package paint

import (
	"slices"
	"unicode/utf8"

	"nightfall/tui/internal/text"
)

// cell is one column of a row: a glyph's bytes, how many they are, and its style. It is one word with no pointer,
// so that laying out a row is quick, and no work for the collector. The second column of a wide glyph has no bytes.
type cell uint32

const (
	sizeShift, styleShift = 24, 27
	// longGlyph is the size of a glyph that does not fit. Its cell has its index among the scratch's long glyphs.
	longGlyph = utf8.UTFMax

	space cell = ' ' | 1<<sizeShift
)

func (c cell) size() int         { return int(c >> sizeShift & 7) }
func (c cell) style() text.Style { return text.Style(c >> styleShift) }

func (s *scratch) cellOf(glyph string, style text.Style) cell {
	c := cell(style)<<styleShift | cell(min(len(glyph), longGlyph))<<sizeShift
	if len(glyph) < longGlyph {
		for i := range len(glyph) {
			c |= cell(glyph[i]) << (8 * i)
		}
		return c
	}
	at := slices.Index(s.long, glyph)
	if at < 0 {
		at, s.long = len(s.long), append(s.long, glyph)
	}
	return c | cell(at)
}

func (s *scratch) appendGlyph(c cell) {
	if c.size() == longGlyph {
		s.bytes = append(s.bytes, s.long[uint16(c)]...)
	} else {
		s.bytes = append(s.bytes, byte(c), byte(c>>8), byte(c>>16))[:len(s.bytes)+c.size()]
	}
}

// jump is about what moving the cursor costs: fewer unchanged cells than this are written again instead.
const jump = 8

// cells lays a row out, without its trailing blanks. It also reports whether terminals agree on the row's widths.
func (p *Painter) cells(into []cell, row text.Line) (cells []cell, certain bool) {
	cells, certain = into[:0], true
	style, blank := text.Plain, p.palette.blank(text.Plain)
	for i, most := 0, p.shown.Width; i < len(row) && len(cells) < most; i++ {
		switch b := row[i]; {
		case b < ' ':
			style = text.Style(b) % text.Styles
			blank = p.palette.blank(style)
		case b >= utf8.RuneSelf || i+1 < len(row) && row[i+1] >= utf8.RuneSelf:
			glyph, width := text.First(string(row[i:]))
			if i += len(glyph) - 1; len(cells)+width > most {
				i = len(row)
			} else if width > 0 {
				c := p.glyphCell(glyph, width, style)
				cells, certain = append(cells, c), certain && c.size() < longGlyph // not an emoji, and nothing combined with it
				for range width - 1 {
					cells = append(cells, cell(style)<<styleShift)
				}
			}
		case b == ' ' && blank:
			cells = append(cells, space)
		default:
			cells = append(cells, cell(b)|1<<sizeShift|cell(style)<<styleShift)
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == space {
		cells = cells[:len(cells)-1]
	}
	return cells, certain
}

func (p *Painter) glyphCell(glyph string, width int, style text.Style) cell {
	switch {
	case glyph == " " && p.palette.blank(style):
		return space
	case p.shown.Look.ASCII && width == 1:
		glyph = toASCII(glyph)
	}
	return p.cellOf(glyph, style)
}

// paintRow writes the runs of cells that changed. A row of the log is written whole: it is new text, not an edit.
func (p *Painter) paintRow(y int, row text.Line, whole bool) {
	var wasCertain, isCertain bool
	p.long = p.long[:0]
	p.before, wasCertain = p.cells(p.before, p.shown.Rows[y])
	p.after, isCertain = p.cells(p.after, row)
	doubtful := !wasCertain || !isCertain
	if doubtful {
		p.move(Point{0, y})
		p.erase("\x1b[K")
		p.before = p.before[:0]
	}
	same := func(x int) bool {
		if x < len(p.before) {
			return p.before[x] == p.after[x]
		}
		return p.after[x] == space
	}
	for x := 0; x < len(p.after); x++ {
		if same(x) && !whole && !doubtful {
			continue
		}
		end := x + 1
		for next := end; next < len(p.after) && next < end+jump; next++ {
			if whole || doubtful || !same(next) || next == end && p.after[next].size() == 0 {
				end = next + 1
			}
		}
		if p.at.Y == y && p.at.X < x && x-p.at.X < jump && p.after[p.at.X].size() != 0 {
			x = p.at.X
		}
		p.put(Point{x, y}, p.after[x:end])
		x = end - 1
	}
	if len(p.after) < len(p.before) {
		p.move(Point{len(p.after), y})
		p.erase("\x1b[K")
	}
	if doubtful {
		p.at = nowhere
	}
}

func (p *Painter) put(at Point, cells []cell) {
	p.move(at)
	p.keepOnRow(at.X, cells)
	for _, c := range cells {
		if c.style() != p.pen && (c != space || !p.palette.blank(p.pen)) {
			p.use(c.style())
		}
		p.appendGlyph(c)
	}
	p.at.X += len(cells)
	if p.at.X >= p.shown.Width {
		p.at = nowhere // terminals differ on where the last column leaves the cursor
	}
}

// keepOnRow turns wrapping off if cells could reach the edge, so that a character wider than we think cannot push rows down.
// No terminal gives a character more cells than it has bytes.
func (p *Painter) keepOnRow(x int, cells []cell) {
	for _, c := range cells {
		if c.size() == longGlyph {
			x += len(p.long[uint16(c)])
		} else {
			x += c.size()
		}
	}
	if x >= p.shown.Width && !p.unwrapped {
		p.bytes, p.unwrapped = append(p.bytes, noWrap...), true
	}
}
