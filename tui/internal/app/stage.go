package app

import (
	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// stage is a log, and the game that it tells if there is one: the player's own, or a replay.
type stage struct {
	board.Scene
	game   engine.View
	board  board.Board
	log    log
	gutter int // the width of the log's margin, where it says who speaks
}

const lobbyGutter = 9

// strike clears the stage.
func (s *stage) strike() {
	*s = stage{Scene: board.Scene{Reader: words.Reader{Language: s.Language}, Width: s.Width, Height: s.Height, Hidden: s.Hidden, ASCII: s.ASCII}}
}

func (s *stage) begin(family *engine.Family, viewer engine.Viewer, screens map[string]board.Screen) {
	s.game, s.Viewer, s.Seat = family.NewView(viewer), viewer, viewer.Seat()
	if screen := screens[family.Name]; screen != nil {
		s.board = screen(s.game)
	} else {
		s.board = listBoard{view: s.game}
	}
}

func (s *stage) seat(players []lobby.SeatInfo) {
	s.Players, s.Names = players, make([]string, len(players))
	for i, player := range players {
		s.Names[i] = player.Name
	}
	s.gutter = s.NameWidth(12) + 3
	s.log.forget()
}

// identity draws who the viewer is, in at most so many rows.
func (s *stage) identity(rows int) (drawn []text.Line) {
	lines := []text.Line{s.Say("tui.hidden")}
	if !s.Hidden {
		lines = s.board.Identity(&s.Scene)
	}
	for _, line := range lines[:min(len(lines), rows)] {
		drawn = append(drawn, line.Wrap(s.Width)...)
	}
	return text.Indent(" ", text.Head(drawn, rows, s.Width))
}

// table draws who the viewer is, and the seats, in at most so many rows.
func (s *stage) table(rows int, ruled bool) []text.Line {
	drawn := s.identity(min(max(rows/3, 1), 3))
	if columns := s.board.Columns(&s.Scene, max(rows-len(drawn)-1, 1)); columns != "" {
		drawn = append(drawn, " "+columns.Cut(s.Width))
	} else if ruled && len(drawn) > 0 {
		drawn = append(drawn, text.Rule("", s.Width+2))
	}
	if rows -= len(drawn); rows > 0 {
		drawn = append(drawn, s.inset(s.board.Seats(&s.Scene, rows), rows)...)
	}
	return drawn
}

func (s *stage) tray() []text.Line {
	rows := s.Height / 8
	return s.inset(s.board.Tray(&s.Scene, rows), rows)
}

// inset holds a board's rows to the room that it was given, inside the margins.
func (s *stage) inset(drawn []text.Line, rows int) (inset []text.Line) {
	for _, row := range text.Head(drawn, rows, s.Width) {
		inset = append(inset, " "+row.Cut(s.Width))
	}
	return inset
}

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
