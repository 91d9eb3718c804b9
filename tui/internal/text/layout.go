package text

import (
	"slices"
	"sync/atomic"
)

// Spread puts one line at each end of exactly width cells. The left one is cut if they would touch.
func Spread(left, right Line, width int) Line {
	if right == "" {
		return left.Fit(width)
	}
	right = right.Cut(width)
	room := width - right.Width()
	return left.Cut(room-1).Pad(room) + right
}

// Rule returns a horizontal rule, with a title if there is one.
func Rule(title Line, width int) Line {
	if title == "" {
		return bareRule(width)
	}
	title = " " + title.Cut(width-5) + " "
	return Faint.Of("──") + title + Line("─").Repeat(width-2-title.Width()).Tint(Faint)
}

// bareRules are shared by all screens, each of which has two or three.
var bareRules [256]atomic.Pointer[Line]

func bareRule(width int) Line {
	if width < 0 || width >= len(bareRules) {
		return Line("─").Repeat(width).Tint(Faint)
	}
	if bareRules[width].Load() == nil {
		bareRules[width].Store(new(Line("─").Repeat(width).Tint(Faint)))
	}
	return *bareRules[width].Load()
}

// Grid lays cells out row by row, in equal columns that fill width, with at least a space between them.
func Grid(cells []Line, columns, width int) (rows []Line) {
	each := (width + 1) / max(columns, 1)
	for group := range slices.Chunk(cells, max(columns, 1)) {
		row, used := Line(""), 0
		for i, cell := range group {
			cell = cell.Cut(each - 1)
			row, used = row+Spaces(i*each-used)+cell, i*each+cell.Width()
		}
		rows = append(rows, row)
	}
	return rows
}

// Flow fills rows of at most width cells with as many whole items as fit. It also returns the row of each item.
func Flow(items []Line, between Line, width int) (rows []Line, rowOf []int) {
	used, gap := 0, between.Width()
	for _, item := range items {
		item = item.Cut(width)
		if size := item.Width(); rows == nil || used+gap+size > width {
			rows, used = append(rows, item), size
		} else {
			rows[len(rows)-1] += between + item
			used += gap + size
		}
		rowOf = append(rowOf, len(rows)-1)
	}
	return rows, rowOf
}

// Beside puts two blocks side by side, giving the left one leftWidth cells.
func Beside(left []Line, leftWidth int, between Line, right []Line) []Line {
	rows := make([]Line, max(len(left), len(right)))
	copy(rows, left)
	for i := range rows {
		if rows[i] = rows[i].Fit(leftWidth) + between; i < len(right) {
			rows[i] += right[i]
		}
	}
	return rows
}

// Box draws a frame of exactly width cells round rows that are at most width-4 wide.
func Box(title Line, rows []Line, width int, frame Style) []Line {
	if title != "" {
		title = " " + title.Cut(width-6) + " "
	}
	boxed := []Line{frame.Of("╭─") + title + (Line("─").Repeat(width-3-title.Width()) + "╮").Tint(frame)}
	for _, row := range rows {
		boxed = append(boxed, frame.Of("│")+" "+row.Fit(width-4)+" "+frame.Of("│"))
	}
	return append(boxed, ("╰" + Line("─").Repeat(width-2) + "╯").Tint(frame))
}

// Indent puts a prefix before each row, in place.
func Indent(prefix Line, rows []Line) []Line {
	for i := range rows {
		rows[i] = prefix + rows[i]
	}
	return rows
}

// Head returns at most the first n rows, the last of them marked with an ellipsis if more followed.
func Head(rows []Line, n, width int) []Line {
	if n = max(n, 0); len(rows) <= n {
		return rows
	}
	rows = slices.Clone(rows[:n])
	if n > 0 {
		rows[n-1] = (rows[n-1] + "…").Cut(width)
	}
	return rows
}
