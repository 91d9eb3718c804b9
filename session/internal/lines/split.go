package lines

import "bytes"

// Control keys that a terminal sends as they are.
const ctrlC, ctrlD = 0x03, 0x04

// splitter cuts input into lines, at LF, CR or both. It never holds more than its limit.
type splitter struct {
	limit    int
	partial  []byte
	skipping bool // the rest of a line that was too long
	afterCR  bool
}

// feed calls line for each whole line, and tooLong as soon as one passes the limit. Nil input ends the last line.
func (s *splitter) feed(input []byte, line func([]byte), tooLong func()) {
	if input == nil && len(s.partial) > 0 {
		input = []byte{'\n'}
	}
	for len(input) > 0 {
		if s.afterCR && input[0] == '\n' {
			input = input[1:]
		}
		s.afterCR = false
		end := bytes.IndexAny(input, "\r\n")
		piece := input
		if end >= 0 {
			piece = input[:end]
		}
		switch {
		case s.skipping:
		case len(s.partial)+len(piece) > s.limit:
			s.partial, s.skipping = nil, true
			tooLong()
		default:
			s.partial = append(s.partial, piece...)
		}
		if end < 0 {
			return
		}
		if !s.skipping {
			line(s.partial)
		}
		s.partial, s.skipping, s.afterCR, input = nil, false, input[end] == '\r', input[end+1:]
	}
}
