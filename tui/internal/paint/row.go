package paint

import (
	"slices"
	"unicode/utf8"

	"nightfall/tui/internal/text"
)

// cell is one column of a row. It holds no pointer, so that laying out a row is no work for the collector.
type cell struct {
	bytes [3]byte // of a short glyph
	size  uint8   // 0 in the second column of a wide glyph, and longGlyph for one that does not fit
	long  uint16  // its index among the scratch's long glyphs
	style text.Style
}

const longGlyph = utf8.UTFMax

var space = cell{bytes: [3]byte{' '}, size: 1}

func (s *scratch) cellOf(glyph string, style text.Style) cell {
	c := cell{style: style}
	if len(glyph) < longGlyph {
		c.size = uint8(copy(c.bytes[:], glyph))
		return c
	}
	at := slices.Index(s.long, glyph)
	if at < 0 {
		at, s.long = len(s.long), append(s.long, glyph)
	}
	c.size, c.long = longGlyph, uint16(at)
	return c
}

func (s *scratch) appendGlyph(c cell) {
	if c.size == longGlyph {
		s.bytes = append(s.bytes, s.long[c.long]...)
	} else {
		s.bytes = append(s.bytes, c.bytes[:c.size]...)
	}
}

// jump is about what moving the cursor costs: fewer unchanged cells than this are written again instead.
const jump = 8

// cells lays a row out, without its trailing blanks. It also reports whether terminals agree on the row's widths.
func (p *Painter) cells(into []cell, row text.Line) (cells []cell, certain bool) {
	cells, certain = into[:0], true
	for s := (text.Scanner{Rest: row}); s.Next() && len(cells)+s.Width <= p.shown.Width; {
		c := space
		switch {
		case s.Width == 0:
			continue
		case s.Text == " " && p.blank(p.palette[s.Style]):
		case p.shown.Look.ASCII && s.Width == 1:
			c = p.cellOf(toASCII(s.Text), s.Style)
		default:
			c = p.cellOf(s.Text, s.Style)
		}
		certain = certain && c.size < longGlyph // not an emoji, and nothing combined with it
		cells = append(cells, c)
		for range s.Width - 1 {
			cells = append(cells, cell{style: c.style})
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == space {
		cells = cells[:len(cells)-1]
	}
	return cells, certain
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
			if whole || doubtful || !same(next) || next == end && p.after[next].size == 0 {
				end = next + 1
			}
		}
		if p.at.Y == y && p.at.X < x && x-p.at.X < jump && p.after[p.at.X].size != 0 {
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
	style := text.Styles
	for _, c := range cells {
		if c.style != style && (c != space || !p.blank(p.pen)) {
			style = c.style
			p.use(p.palette[style])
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
		if c.size == longGlyph {
			x += len(p.long[c.long])
		} else {
			x += int(c.size)
		}
	}
	if x >= p.shown.Width && !p.unwrapped {
		p.bytes, p.unwrapped = append(p.bytes, noWrap...), true
	}
}
