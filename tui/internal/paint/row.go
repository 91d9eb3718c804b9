package paint

import (
	"unicode/utf8"

	"nightfall/tui/internal/text"
)

// cell is one column of a row. The second column of a wide glyph has no text.
type cell struct {
	text  string
	style text.Style
}

var space = cell{text: " "}

// jump is about what moving the cursor costs: fewer unchanged cells than this are written again instead.
const jump = 8

// cells lays a row out, without its trailing blanks. It also reports whether terminals agree on the row's widths.
func (p *Painter) cells(into []cell, row text.Line) (cells []cell, certain bool) {
	cells, certain = into[:0], true
	for s := (text.Scanner{Rest: row}); s.Next() && len(cells)+s.Width <= p.shown.Width; {
		c := cell{s.Text, s.Style}
		switch {
		case s.Width == 0:
			continue
		case c.text == " " && p.blank(p.palette[c.style]):
			c = space
		case p.shown.Look.ASCII && s.Width == 1:
			c.text = toASCII(c.text)
		}
		certain = certain && len(c.text) < utf8.UTFMax // not an emoji, and nothing combined with it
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
			if whole || doubtful || !same(next) || next == end && p.after[next].text == "" {
				end = next + 1
			}
		}
		if p.at.Y == y && p.at.X < x && x-p.at.X < jump && p.after[p.at.X].text != "" {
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
		p.bytes = append(p.bytes, c.text...)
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
		x += len(c.text)
	}
	if x >= p.shown.Width && !p.unwrapped {
		p.bytes, p.unwrapped = append(p.bytes, noWrap...), true
	}
}
