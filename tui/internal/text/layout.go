package text

import "slices"

// Spread puts one line at each end of exactly width cells. The left one is cut if they would touch.
func Spread(left, right Line, width int) Line {
	if right == "" {
		return left.Fit(width)
	}
	right = right.Cut(width)
	room := width - right.Width()
	left = left.Cut(room - 1)
	return Cat(left, Spaces(room-left.Width()), right)
}

// Rule returns a horizontal rule, with a title if there is one.
func Rule(title Line, width int) Line {
	if title == "" {
		return Line("─").Repeat(width).Tint(Faint)
	}
	title = title.Cut(width - 5)
	return Cat(Faint.Of("──"), " ", title, " ", Rule("", width-4-title.Width()))
}

// Grid lays cells out row by row, in equal columns that fill width, with at least a space between them.
func Grid(cells []Line, columns, width int) (rows []Line) {
	each := (width + 1) / max(columns, 1)
	for group := range slices.Chunk(cells, max(columns, 1)) {
		row, used := Line(""), 0
		for i, cell := range group {
			cell = cell.Cut(each - 1)
			row, used = Cat(row, Spaces(i*each-used), cell), i*each+cell.Width()
		}
		rows = append(rows, row)
	}
	return rows
}

// Flow fills rows of at most width cells with as many whole items as fit. It also returns the row of each item.
func Flow(items []Line, between Line, width int) (rows []Line, rowOf []int) {
	row, used, gap, rowOf := make([]byte, 0, rowBytes), 0, between.Width(), make([]int, 0, len(items))
	for i, item := range items {
		item = item.Cut(width)
		switch size := item.Width(); {
		case i == 0:
			used = size
		case used+gap+size > width:
			rows, row, used = append(rows, shared(row)), row[:0], size
		default:
			row, used = append(row, between...), used+gap+size
		}
		row, rowOf = append(row, item...), append(rowOf, len(rows))
	}
	if len(items) > 0 {
		rows = append(rows, shared(row))
	}
	return rows, rowOf
}

// Beside puts two blocks side by side, giving the left one leftWidth cells.
func Beside(left []Line, leftWidth int, between Line, right []Line) []Line {
	rows := make([]Line, max(len(left), len(right)))
	copy(rows, left)
	for i := range rows {
		row, beside := rows[i].Cut(leftWidth), Line("")
		if i < len(right) {
			beside = right[i]
		}
		rows[i] = Cat(row, Spaces(leftWidth-row.Width()), between, beside)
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
		boxed = append(boxed, Cat(frame.Of("│"), " ", row.Fit(width-4), " ", frame.Of("│")))
	}
	return append(boxed, ("╰" + Line("─").Repeat(width-2) + "╯").Tint(frame))
}

// Indent puts a prefix before each row, in place.
func Indent(prefix Line, rows []Line) []Line {
	for i := range rows {
		rows[i] = Cat(prefix, rows[i])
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
		rows[n-1] = Cat(rows[n-1], "…").Cut(width)
	}
	return rows
}
