package text

import "strings"

// Spoken joins rows into the text that a screen reader should say: without styles, rules, frames or padding.
func Spoken(rows []Line) string {
	var b strings.Builder
	if len(rows) > 0 {
		b.Grow(len(rows) * len(rows[0]))
	}
	gap := false
	for _, row := range rows {
		for _, r := range string(row) {
			switch {
			case r < ' ':
			case r == ' ', r >= '─' && r <= '▟', r == '◆':
				gap = true
			default:
				if gap && b.Len() > 0 {
					b.WriteByte(' ')
				}
				gap = false
				b.WriteRune(r)
			}
		}
		gap = true
	}
	return b.String()
}
