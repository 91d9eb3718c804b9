// Package panel draws the parts of a screen that only show something: the logo, the waiting room, the role card and the closing story.
// It keeps nothing and changes nothing.
package panel

import (
	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// Panels draws from one player's stage and state.
type Panels struct {
	*stage.Stage
	State *feed.State
	Web   bool // the screen is a browser's page
}

// Readable is the most that a paragraph is allowed to spread.
const Readable = 100

// Sections draws paragraphs under their titles.
func Sections(s *board.Scene, sections []engine.Section, width int) (rows []text.Line) {
	for i, section := range sections {
		if i > 0 {
			rows = append(rows, "")
		}
		if section.Title.ID != "" {
			rows = append(rows, s.Line(section.Title).Tint(text.Key).Hang(width+1, " ", " ")...)
		}
		for _, line := range section.Lines {
			rows = append(rows, s.Line(line).Hang(width+1, " ", "   ")...)
		}
	}
	return rows
}

// Fill cuts or pads rows to exactly n.
func Fill(rows []text.Line, n int) []text.Line {
	for len(rows) < n {
		rows = append(rows, "")
	}
	return rows[:max(n, 0)]
}

// block is a part of a screen that gives way when rows are short.
type block struct {
	rows  []text.Line
	least int // rows that it keeps until every block is down to its least
	rank  int // the lowest gives way first
}

// stack joins blocks in at most so many rows.
func stack(rows, width int, blocks ...block) (stacked []text.Line) {
	excess, ranks := -rows, 0
	for _, b := range blocks {
		excess, ranks = excess+len(b.rows), max(ranks, b.rank+1)
	}
	for pass := range 2 * ranks {
		for i := range blocks {
			if b := &blocks[i]; b.rank == pass%ranks && excess > 0 {
				keep := max(len(b.rows)-excess, min(b.least, len(b.rows))*(1-pass/ranks))
				excess -= len(b.rows) - keep
				b.rows = text.Head(b.rows, keep, width)
			}
		}
	}
	for _, b := range blocks {
		stacked = append(stacked, b.rows...)
	}
	return stacked
}
