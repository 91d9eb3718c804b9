package stage

import (
	"slices"

	"nightfall/tui/internal/text"
)

// naming is the seats' names from one place in the log on. A substitute does not change what happened before them.
type naming struct {
	from  Place
	names []string
}

// name says what the seats are called in the next entries.
func (l *Log) name(names []string) {
	if slices.Equal(names, l.namesAt(l.End())) {
		return
	}
	for len(l.namings) > 1 && l.namings[1].from <= l.first {
		l.namings = l.namings[1:]
	}
	l.namings = append(l.namings, naming{l.End(), names})
}

func (l *Log) namesAt(place Place) []string {
	for _, n := range slices.Backward(l.namings) {
		if n.from <= place {
			return n.names
		}
	}
	return nil
}

// drawNamed draws an entry with the seats named as they were. A notice is no part of the game, and may be about the change.
func (s *Stage) drawNamed(entry Entry, names []string, goesOn bool) []text.Line {
	if _, notice := entry.(*noticeEntry); !notice && len(names) == len(s.Players) && !slices.Equal(names, s.Names) {
		players, now := s.Players, s.Names
		defer func() { s.Players, s.Names = players, now }()
		s.Players, s.Names = slices.Clone(players), names
		for i, name := range names {
			s.Players[i].Name = name
		}
	}
	return entry.draw(s, goesOn)
}
