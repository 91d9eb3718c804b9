package main

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// A cell is one byte: ASCII, or one of these.
const (
	cellRule  = 0x80 + iota // ─
	cellTick                // ✓
	cellShut                // ×
	cellOther               // any other character
)

// screen is the least of a terminal that follows the server's painter in English. A whole emulator for each of
// thousands of players would cost more than the server does.
type screen struct {
	rows        [][]byte
	dirty       []bool
	x, y        int
	top, bottom int // the scroll region, bottom included
	parser      ansi.Parser
}

func newScreen(width, height int) *screen {
	s := &screen{rows: slices.Collect(slices.Chunk(bytes.Repeat([]byte{' '}, width*height), width)), dirty: make([]bool, height), bottom: height - 1}
	s.parser.SetParamsSize(16)
	s.parser.SetDataSize(16)
	s.parser.SetHandler(ansi.Handler{Print: s.print, Execute: s.execute, HandleEsc: s.escape, HandleCsi: s.control})
	return s
}

// take applies some output, and passes on each row that was written to.
func (s *screen) take(output []byte, written func(y int, row []byte)) {
	for _, b := range output {
		s.parser.Advance(b)
	}
	for y, dirty := range s.dirty {
		if dirty {
			s.dirty[y] = false
			written(y, s.rows[y])
		}
	}
}

func (s *screen) print(r rune) {
	cell := byte(r)
	switch {
	case r == '─':
		cell = cellRule
	case r == '✓':
		cell = cellTick
	case r == '×':
		cell = cellShut
	case r >= utf8.RuneSelf:
		cell = cellOther
	}
	if row := s.rows[s.y]; s.x < len(row) {
		row[s.x], s.dirty[s.y] = cell, true
		s.x++
	}
}

func (s *screen) execute(b byte) {
	switch b {
	case '\r':
		s.x = 0
	case '\b':
		s.x = max(s.x-1, 0)
	case '\n':
		s.escape('D')
	}
}

func (s *screen) escape(command ansi.Cmd) {
	rows, dirty := s.rows[s.top:s.bottom+1], s.dirty[s.top:s.bottom+1]
	switch last := len(rows) - 1; {
	case command == 'D' && s.y == s.bottom:
		gone := rows[0]
		copy(rows, rows[1:])
		copy(dirty, dirty[1:])
		rows[last] = blank(gone)
	case command == 'D':
		s.y = min(s.y+1, len(s.rows)-1)
	case command == 'M' && s.y == s.top:
		gone := rows[last]
		copy(rows[1:], rows)
		copy(dirty[1:], dirty)
		rows[0] = blank(gone)
	}
}

func (s *screen) control(command ansi.Cmd, params ansi.Params) {
	place := func(i, otherwise, limit int) int {
		n, _, _ := params.Param(i, otherwise)
		return min(max(n, 1), limit) - 1
	}
	switch height := len(s.rows); command {
	case 'H':
		s.y, s.x = place(0, 1, height), place(1, 1, len(s.rows[0]))
	case 'r':
		s.top, s.x, s.y = place(0, 1, height), 0, 0
		s.bottom = max(place(1, height, height), s.top)
	case 'J':
		for _, row := range s.rows[s.y+1:] {
			blank(row)
		}
		fallthrough
	case 'K':
		blank(s.rows[s.y][s.x:])
	}
}

func blank(cells []byte) []byte {
	for i := range cells {
		cells[i] = ' '
	}
	return cells
}

func (s *screen) String() string {
	var b strings.Builder
	for _, row := range s.rows {
		for _, cell := range bytes.TrimRight(row, " ") {
			if cell < cellRule {
				b.WriteByte(cell)
			} else {
				b.WriteRune([]rune("─✓×·")[cell-cellRule])
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}
