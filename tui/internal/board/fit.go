package board

import (
	"slices"

	"nightfall/engine"
)

// seatRank is the rank of the seats' own column, which is shortened first but never dropped.
const seatRank = -1

// fitted is a column with its place in a row.
type fitted struct {
	*Column
	width, gap int
	short      bool
}

// measure returns the width of a column's cells and head, or 0 if it has no cell.
func (c *Column) measure(seats engine.Seats, short bool) (width int) {
	for seat := range seats.All() {
		width = max(width, c.Cells[seat].form(short).Width())
	}
	if width == 0 {
		return 0
	}
	return max(width, c.Head.form(short).Width())
}

func span(columns []fitted) (width int) {
	for _, column := range columns {
		width += column.width + 1
	}
	return width - 1
}

// fit shows every column at its usual width if it can. If not, it leaves out the empty ones, and then
// shortens and drops the others by rank.
func fit(columns []Column, seats engine.Seats, width int) []fitted {
	shown := make([]fitted, len(columns))
	for i := range columns {
		column := &columns[i]
		shown[i] = fitted{Column: column, width: max(column.measure(seats, false), column.Head.Long.Width(), column.Usual)}
	}
	drop := func(among []fitted) {
		lowest := slices.MinFunc(among, func(a, b fitted) int { return a.Rank - b.Rank })
		shown = slices.DeleteFunc(shown, func(c fitted) bool { return c.Column == lowest.Column })
	}
	for span(shown) > width {
		empty := slices.DeleteFunc(append(make([]fitted, 0, 8), shown[1:]...), func(c fitted) bool { return c.measure(seats, false) > 0 })
		switch {
		case len(empty) > 0:
			drop(empty)
		case len(shown) == 1:
			shorten(shown, seats, width)
			shown[0].width = min(shown[0].width, width)
		case !shorten(shown, seats, width):
			drop(shown[1:])
			shorten(shown, seats, width)
		}
	}
	const widestGap = 3
	gap := min(1+max(width-span(shown), 0)/max(len(shown)-1, 1), widestGap)
	for i := range len(shown) - 1 {
		shown[i].gap = gap
	}
	return shown
}

// shorten gives short forms to as few columns as it must, and reports whether they then fit.
func shorten(columns []fitted, seats engine.Seats, width int) bool {
	order := make([]*fitted, len(columns))
	for i := range columns {
		order[i] = &columns[i]
		order[i].short, order[i].width = false, order[i].measure(seats, false)
	}
	slices.SortFunc(order, func(a, b *fitted) int { return a.Rank - b.Rank })
	for _, column := range order {
		if span(columns) > width {
			column.short, column.width = true, column.measure(seats, true)
		}
	}
	return span(columns) <= width
}
