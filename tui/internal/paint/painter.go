// Package paint keeps a terminal showing the latest frame, by writing only what changed.
// It never asks the terminal anything, and knows nothing of what the frames mean.
package paint

import (
	"io"
	"slices"
	"strconv"
	"sync"
	"unsafe"

	"nightfall/tui/internal/text"
)

// Point is a cell, counted from 0.
type Point struct{ X, Y int }

// Region is the rows from Top up to, and not including, Bottom.
type Region struct{ Top, Bottom int }

// Frame is a whole screen. What does not fit its width is cut off.
type Frame struct {
	Width  int
	Rows   []text.Line
	Log    Region // rows that tend to move up or down together
	Cursor Point
	Look   Look
	Bell   bool
}

const (
	// The alternate screen and bracketed paste. No other mode outlasts a frame: a dropped connection would leave it on the shell.
	enter = "\x1b[?1049h\x1b[?2004h"
	leave = "\x1b[m\x1b[?2004l\x1b[H\x1b[J\x1b[?1049l\x1b[?25h"

	noWrap, wrap = "\x1b[?7l", "\x1b[?7h"
	wholeScreen  = "\x1b[r" // as the scroll region
)

var nowhere = Point{-1, -1}

// Painter draws frames on one terminal.
type Painter struct {
	out     io.Writer
	entered bool
	printed []byte // waits for the next write
	shown   Frame
	palette *palette
	cursor
	*scratch
}

// cursor is the terminal's state between two bytes of a frame.
type cursor struct {
	pen       text.Style
	at        Point
	unwrapped bool // wrapping is off until the end of this frame
}

// scratch is needed only while a frame is painted, so all painters share a few.
type scratch struct {
	bytes         []byte
	before, after []cell
	long          []string // glyphs of these rows
	last          [32]written
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// New returns a painter that has written nothing yet.
func New(out io.Writer) *Painter { return &Painter{out: out} }

// Forget makes the next frame be painted in full, for a terminal whose content is in doubt.
func (p *Painter) Forget() { p.shown.Width = 0 }

// Print leaves the alternate screen and prints lines where they will stay. The next frame, or Close, writes them.
func (p *Painter) Print(lines ...text.Line) {
	if p.entered {
		p.printed, p.entered = append(p.printed, leave...), false
	}
	for _, line := range lines {
		p.printed = append(append(p.printed, line.String()...), "\r\n"...)
	}
}

// Close undoes every mode that the painter set, and prints some last lines.
func (p *Painter) Close(lines ...text.Line) error {
	p.Print(lines...)
	return p.write(p.printed)
}

func (p *Painter) write(bytes []byte) (err error) {
	p.printed = nil
	if len(bytes) > 0 {
		_, err = p.out.Write(bytes)
	}
	return err
}

// Paint brings the terminal up to date in one write, or in none if it already is. The caller may reuse the frame's rows.
func (p *Painter) Paint(f *Frame) error {
	p.scratch = scratches.Get().(*scratch)
	defer func() {
		scratches.Put(p.scratch)
		p.scratch = nil
	}()
	p.bytes = append(p.bytes[:0], p.printed...)
	if !p.entered || f.Width != p.shown.Width || len(f.Rows) != len(p.shown.Rows) || f.Look != p.shown.Look {
		p.clear(f)
	}
	p.scroll(f)
	for y, row := range f.Rows {
		if identical(row, p.shown.Rows[y]) {
			continue
		}
		if row != p.shown.Rows[y] {
			p.paintRowOnce(y, row, y >= f.Log.Top && y < f.Log.Bottom)
		}
		p.shown.Rows[y] = row // an equal row too, so that it is identical next time
	}
	p.shown.Log = f.Log
	if p.unwrapped {
		p.bytes, p.unwrapped = append(p.bytes, wrap...), false
	}
	p.move(f.Cursor)
	if f.Bell {
		p.bytes = append(p.bytes, '\a')
	}
	return p.write(p.bytes)
}

// identical reports whether two rows are the same bytes in memory, as most of a frame's are from one to the next.
func identical(a, b text.Line) bool {
	return len(a) == len(b) && unsafe.StringData(string(a)) == unsafe.StringData(string(b))
}

func (p *Painter) clear(f *Frame) {
	if !p.entered {
		p.bytes, p.entered = append(p.bytes, enter...), true
	}
	p.shown = Frame{Width: f.Width, Rows: make([]text.Line, len(f.Rows)), Look: f.Look}
	p.palette, p.pen, p.at = f.Look.palette(), unstyled, nowhere
	p.bytes = append(p.bytes, "\x1b[m"+wholeScreen...)
	p.erase("\x1b[H\x1b[J")
}

// erase writes a sequence that blanks cells, which take the pen's background.
func (p *Painter) erase(sequence string) {
	if !p.palette.blank(p.pen) {
		p.use(text.Plain)
	}
	p.bytes = append(p.bytes, sequence...)
}

func (p *Painter) use(style text.Style) {
	p.bytes, p.pen = append(p.bytes, p.palette.changes[p.pen][style]...), style
}

func (p *Painter) move(to Point) {
	switch {
	case to == p.at:
	case to.Y == p.at.Y && to.X == 0:
		p.bytes = append(p.bytes, '\r')
	case to.Y == p.at.Y && to.X == p.at.X-1:
		p.bytes = append(p.bytes, '\b')
	case to.X == 0:
		p.control('H', to.Y+1)
	default:
		p.control('H', to.Y+1, to.X+1)
	}
	p.at = to
}

func (p *Painter) control(final byte, numbers ...int) {
	p.bytes = append(p.bytes, "\x1b["...)
	for _, n := range numbers {
		p.bytes = append(strconv.AppendInt(p.bytes, int64(n), 10), ';')
	}
	p.bytes[len(p.bytes)-1] = final
}

// scroll has the terminal move the log's rows, where that saves writing them again.
func (p *Painter) scroll(f *Frame) {
	region := Region{f.Log.Top, max(f.Log.Bottom, p.shown.Log.Bottom)}
	if region.Bottom-region.Top < 2 {
		return
	}
	rows := p.shown.Rows[region.Top:region.Bottom]
	up := bestShift(rows, f.Rows[region.Top:region.Bottom])
	if up == 0 {
		return
	}
	p.control('r', region.Top+1, region.Bottom)
	p.at = nowhere
	edge, index, n := region.Bottom-1, "\x1bD", max(up, -up)
	if up > 0 {
		clear(rows[copy(rows, rows[n:]):])
	} else {
		edge, index = region.Top, "\x1bM"
		copy(rows[n:], rows)
		clear(rows[:n])
	}
	if p.palette.backed {
		index += "\x1b[K" // not every terminal gives a new row the pen's background
	}
	p.move(Point{0, edge})
	for range n {
		p.erase(index)
	}
	p.bytes, p.at = append(p.bytes, wholeScreen...), nowhere
}

// bestShift returns how far up to move the old rows so that the most of them are right.
func bestShift(old, wanted []text.Line) (best int) {
	// Most frames change nothing, fill an empty row or add one, and those need no search.
	first := 0
	for first < len(old) && old[first] == wanted[first] {
		first++
	}
	if first == len(old) || old[first] == "" && first > 0 {
		return 0
	}
	if slices.Equal(old[1:], wanted[:len(old)-1]) {
		return 1
	}
	most := -1
	for distance := 0; distance < len(old) && len(old)-distance > most; distance++ {
		for _, up := range [...]int{distance, -distance} {
			right := 0
			for y := max(0, -up); y < min(len(old), len(old)-up); y++ {
				if wanted[y] != "" && wanted[y] == old[y+up] {
					right++
				}
			}
			if right > most {
				best, most = up, right
			}
		}
	}
	return best
}
