package paint

import "nightfall/tui/internal/text"

// written is what was last painted on a row of any screen, and what came of it. A table's screens make the same changes one after another.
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
	last := &p.last[y%len(p.last)]
	if last.rowFacts == facts {
		p.bytes, p.cursor = append(p.bytes, last.bytes...), last.then
		return
	}
	start := len(p.bytes)
	p.paintRow(y, row, whole)
	*last = written{facts, append(last.bytes[:0], p.bytes[start:]...), p.cursor}
}
