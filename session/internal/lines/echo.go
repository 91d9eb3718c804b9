package lines

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// echo is the draft as a raw terminal shows it. It moves the cursor with CR and BS alone, which even a dumb terminal has.
type echo struct {
	text   string
	cursor int // in bytes
}

// change returns what makes the terminal show a draft, with the cursor after its first part.
func (e *echo) change(before, text string, width int) string {
	was := *e
	*e = echo{text, len(before)}
	same := 0
	for same < min(len(text), len(was.text), was.cursor, e.cursor) && text[same] == was.text[same] {
		same++
	}
	for same > 0 && same < len(text) && !utf8.RuneStart(text[same]) {
		same--
	}
	if was == *e || same == len(was.text) && e.cursor == len(text) {
		return text[max(same, len(was.text)):]
	}
	kept, old, now := ansi.StringWidth(text[:same]), ansi.StringWidth(was.text), ansi.StringWidth(text)
	if widest := max(old, now); width > 0 && widest >= width && max(kept-1, 0)/width != widest/width { // BS does not go up a row
		e.cursor = len(text)
		if text == was.text {
			return text[was.cursor:]
		}
		return "\r\n" + text
	}
	back := func(cells int) string { return strings.Repeat("\b", max(cells, 0)) }
	out := back(ansi.StringWidth(was.text[:was.cursor]) - kept)
	if text == was.text {
		return out + before[same:]
	}
	return out + text[same:] + strings.Repeat(" ", max(old-now, 0)) + back(max(old, now)-ansi.StringWidth(before))
}

// hide returns what clears the way for output. A draft of several rows cannot be rubbed out, so it is left above.
func (e *echo) hide(width int) string {
	was := *e
	*e = echo{}
	switch cells := ansi.StringWidth(was.text); {
	case cells == 0:
		return ""
	case cells < width:
		return "\r" + strings.Repeat(" ", cells) + "\r"
	}
	return "\r\n"
}
