package stage

import (
	"nightfall/engine"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// listBoard shows a game that has no screen of its own, from what its view can say in words.
type listBoard struct {
	board.Defaults
	view engine.View
}

func (b listBoard) lines(s *board.Scene, topic engine.Topic) (lines []text.Line) {
	for _, section := range b.view.Describe(topic) {
		for _, line := range section.Lines {
			lines = append(lines, s.Line(line))
		}
	}
	return lines
}

func (b listBoard) Identity(s *board.Scene) []text.Line {
	lines := b.lines(s, engine.TopicRole)
	return lines[:min(len(lines), 1)]
}

func (b listBoard) Seats(s *board.Scene, rows int) []text.Line {
	if s.Hidden {
		return nil
	}
	lines := b.lines(s, engine.TopicTable)
	return text.Grid(lines, (len(lines)+rows-1)/rows, s.Width)
}
