package stage

import (
	"slices"
	"strings"

	"nightfall/tui/internal/text"
)

// readOut is how far a screen reader has been given the log.
type readOut struct {
	end  Place
	last []text.Line // the rows of the entry before end, which may still grow
}

// News returns, as plain sentences, what the log has gained since the last call. Of a long backlog it gives only the end.
func (s *Stage) News() (news []string) {
	const most = 8
	l := &s.Log
	for place := max(l.read.end-1, l.End()-most, l.first); place < l.End(); place++ {
		var rows []text.Line
		if from := slices.Index(l.tail.places, place); from > 0 && place < l.wrapped {
			to := from
			for to < len(l.tail.places) && l.tail.places[to] == place {
				to++
			}
			rows = l.tail.lines[from:to]
		} else {
			rows = s.draw(place, true)
		}
		if place < l.read.end && slices.Equal(rows, l.read.last) {
			continue
		}
		said := text.Spoken(rows)
		if place < l.read.end {
			said = unsaid(said, text.Spoken(l.read.last))
		}
		l.read.last = append(l.read.last[:0], rows...)
		if said != "" {
			news = append(news, said)
		}
	}
	l.read.end = l.End()
	return news
}

// unsaid returns what an entry has gained. Spaces do not count, since they follow the wrapping.
func unsaid(now, before string) string {
	rest := now
	for _, r := range before {
		var same bool
		if r == ' ' {
			continue
		}
		rest, same = strings.CutPrefix(strings.TrimLeft(rest, " "), string(r))
		if !same {
			return now
		}
	}
	return strings.TrimSpace(rest)
}
