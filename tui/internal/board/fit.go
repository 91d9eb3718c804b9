package board

import (
	"slices"

	"nightfall/engine"
)

// seatRank is the rank of the seats' own column, which is shortened first but never dropped.
const seatRank = -1

// widths are those of a Fact's two forms.
type widths struct{ long, short uint16 }

func (f Fact) widths() widths {
	long := uint16(f.Long.Width())
	if f.Short == "" || f.Short == f.Long {
		return widths{long, long}
	}
	return widths{long, uint16(f.Short.Width())}
}

// sizes is all that decides a column's place in a row.
type sizes struct {
	rank, usual int
	head        widths
	cells       [engine.MaxSeats + 1]widths
}

// measure returns the width of a column's cells and head, or 0 if it has no cell.
func (c *sizes) measure(short bool) int {
	var most widths
	for _, cell := range c.cells {
		most = widths{max(most.long, cell.long), max(most.short, cell.short)}
	}
	width, head := most.long, c.head.long
	if short {
		width, head = most.short, c.head.short
	}
	if width == 0 {
		return 0
	}
	return int(max(width, head))
}

// fitted is a column with its place in a row.
type fitted struct {
	index, width, gap int
	short             bool
}

func span(columns []fitted) (width int) {
	for _, column := range columns {
		width += column.width + 1
	}
	return width - 1
}

// fit shows every column at its usual width if it can. If not, it leaves out the empty ones, and then
// shortens and drops the others by rank. It appends them to an empty slice.
func fit(shown []fitted, columns []sizes, width int) []fitted {
	shown = slices.Grow(shown, len(columns))
	for i := range columns {
		column := &columns[i]
		shown = append(shown, fitted{index: i, width: max(column.measure(false), int(column.head.long), column.usual)})
	}
	lowest := func(among []fitted) int {
		return slices.Index(shown, slices.MinFunc(among, func(a, b fitted) int { return columns[a.index].rank - columns[b.index].rank }))
	}
	for span(shown) > width {
		empty := slices.DeleteFunc(append(make([]fitted, 0, usualColumns), shown[1:]...), func(c fitted) bool { return columns[c.index].measure(false) > 0 })
		switch {
		case len(empty) > 0:
			at := lowest(empty)
			shown = slices.Delete(shown, at, at+1)
		case len(shown) == 1:
			shorten(shown, columns, width)
			shown[0].width = min(shown[0].width, width)
		case !shorten(shown, columns, width):
			at := lowest(shown[1:])
			shown = slices.Delete(shown, at, at+1)
			shorten(shown, columns, width)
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
func shorten(shown []fitted, columns []sizes, width int) bool {
	order := make([]int, 0, usualColumns)
	for i := range shown {
		shown[i].short, shown[i].width, order = false, columns[shown[i].index].measure(false), append(order, i)
	}
	slices.SortFunc(order, func(a, b int) int { return columns[shown[a].index].rank - columns[shown[b].index].rank })
	for _, i := range order {
		if span(shown) > width {
			shown[i].short, shown[i].width = true, columns[shown[i].index].measure(true)
		}
	}
	return span(shown) <= width
}
