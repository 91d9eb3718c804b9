package paint

import "nightfall/tui/internal/text"

// written is the last row that was painted, and what came of it. A table's screens show the same line one after another.
type written struct {
	rowFacts
	bytes []byte
	then  cursor
}

// rowFacts is all that the bytes of a row depend on.
type rowFacts struct {
	was, is  text.Line
	y, width int
	whole    bool
	look     Look
	cursor
}

func (p *Painter) paintRowOnce(y int, row text.Line, whole bool) {
	facts := rowFacts{p.shown.Rows[y], row, y, p.shown.Width, whole, p.shown.Look, p.cursor}
	if last := &p.last; last.rowFacts == facts {
		p.bytes, p.cursor = append(p.bytes, last.bytes...), last.then
		return
	}
	start := len(p.bytes)
	p.paintRow(y, row, whole)
	p.last = written{facts, append(p.last.bytes[:0], p.bytes[start:]...), p.cursor}
}
