// Package stage shows one viewer's side of a room or a replay: the game's board, and the log of its events and talk.
// It knows no key, no prompt and no clock.
package stage

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/packed"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Stage is a log, and the game that it tells if there is one.
type Stage struct {
	board.Scene
	Game     engine.View
	Board    board.Board
	Narrator engine.Narrator
	Log      Log

	family *engine.Family
	gutter int // the width of the log's margin, where it says who speaks

	identity           identity
	heads, seats, tray inset
	table              []text.Line
}

// identity is the viewer's own rows, and what they were drawn from.
type identity struct {
	setting      board.Setting
	events, rows int
	lines, drawn []text.Line
}

const lobbyGutter = 9

// Clear empties the stage. The language and the window stay.
func (s *Stage) Clear() {
	*s = Stage{Scene: board.Scene{Reader: words.Reader{Language: s.Language}, Width: s.Width, Height: s.Height, Hidden: s.Hidden, ASCII: s.ASCII}}
}

// Begin starts a game's view and board.
func (s *Stage) Begin(family *engine.Family, viewer engine.Viewer, screens map[string]board.Screen) {
	s.family, s.Game, s.Viewer, s.Seat = family, family.NewView(viewer), viewer, viewer.Seat()
	s.identity = identity{}
	s.Narrator, s.Board = engine.NarratorOf(s.Game), listBoard{view: s.Game}
	if screen := screens[family.Name]; screen != nil {
		s.Board = screen(s.Game)
	}
}

// SetPlayers says who plays each seat now.
func (s *Stage) SetPlayers(players []lobby.SeatInfo) {
	if slices.Equal(players, s.Players) {
		return
	}
	s.Players = players
	if slices.EqualFunc(players, s.Names, func(player lobby.SeatInfo, name string) bool { return player.Name == name }) {
		return
	}
	s.Names = make([]string, len(players))
	for i, player := range players {
		s.Names[i] = player.Name
	}
	s.gutter = s.NameWidth(12) + 3
	s.Log.Redraw()
}

// Witness applies the game's next event, and logs it. It returns the entry that shows it, or nil.
func (s *Stage) Witness(event *lobby.Event) Entry {
	s.Game.Apply(event.Msg)
	s.Events++
	s.Log.name(event.Names)
	if s.family.Trait(event.Msg).Has(engine.TraitTurn) {
		s.Log.turnBegins(event.Msg.Seat("seat") == s.Seat)
	}
	if event.Msg.ID == engine.EventHeard || event.Msg.ID == engine.EventUnsaid {
		if s.Line(event.Msg) == "" {
			return nil
		}
		entry := heardEntry{packed.Pack(event.Msg)}
		s.Log.add(entry)
		return entry
	}
	told := s.Narrator.Narrate(event.Msg)
	if told.Line.ID == "" {
		return nil
	}
	kind := s.Board.Cue(&s.Scene, told.Line).Kind
	if kind == board.Silent {
		return nil
	}
	entry := eventEntry{packed.Pack(told.Line)}
	switch {
	case kind == board.Speech:
		return s.Log.addStatement(told.Line.Seat("seat"), entry.Event)
	case told.Replaces && s.Log.replace(s.Log.lastEvent, entry):
	default:
		s.Log.lastEvent = s.Log.End()
		s.Log.add(entry)
	}
	return entry
}

// Identity draws who the viewer is, in at most so many rows.
func (s *Stage) Identity(rows int) []text.Line {
	own := &s.identity
	fits := own.setting == s.Setting() && own.rows == rows
	if fits && own.events == s.Events {
		return own.drawn
	}
	var lines, drawn []text.Line
	if s.Hidden {
		lines = []text.Line{s.Say("tui.hidden")}
	} else {
		lines = s.Board.Identity(&s.Scene)
	}
	if own.events = s.Events; !fits || !slices.Equal(lines, own.lines) {
		for _, line := range lines[:min(len(lines), rows)] {
			drawn = append(drawn, line.Wrap(s.Width)...)
		}
		*own = identity{s.Setting(), s.Events, rows, lines, slices.Clip(text.Indent(" ", text.Head(drawn, rows, s.Width)))}
	}
	return own.drawn
}

// Table draws who the viewer is, and the seats, in at most so many rows. They are good until the next call.
func (s *Stage) Table(rows int, ruled bool) []text.Line {
	s.table = s.appendTable(s.table[:0], rows, ruled)
	return s.table
}

func (s *Stage) appendTable(drawn []text.Line, rows int, ruled bool) []text.Line {
	drawn = append(drawn, s.Identity(min(max(rows/3, 1), 3))...)
	if columns := s.Board.Columns(&s.Scene, max(rows-len(drawn)-1, 1)); columns != "" {
		if rows-len(drawn) < 2 { // heads with no seat beneath them say nothing
			return drawn
		}
		drawn = append(drawn, s.heads.of([]text.Line{columns}, 1, s.Width)...)
	} else if ruled && len(drawn) > 0 {
		drawn = append(drawn, text.Rule("", s.Width+2))
	}
	rows -= len(drawn)
	if rows > 0 {
		drawn = append(drawn, s.Seats(rows)...)
	}
	return drawn
}

// Seats draws the seats in at most so many rows. They are good until the next call.
func (s *Stage) Seats(rows int) []text.Line {
	return s.seats.of(s.Board.Seats(&s.Scene, rows), rows, s.Width)
}

// Tray draws what the board puts beneath the log. It is good until the next call.
func (s *Stage) Tray() []text.Line {
	rows := s.Height / 8
	return s.tray.of(s.Board.Tray(&s.Scene, rows), rows, s.Width)
}

// inset holds a board's rows to the room that it was given, inside the margins. It works only on those that have changed.
type inset struct {
	width      int
	drawn, set []text.Line
}

func (in *inset) of(drawn []text.Line, rows, width int) []text.Line {
	drawn = text.Head(drawn, rows, width)
	if in.width != width {
		*in = inset{width: width}
	}
	for i, row := range drawn {
		if i == len(in.drawn) {
			in.drawn, in.set = append(in.drawn, ""), append(in.set, " ")
		}
		if row != in.drawn[i] {
			in.drawn[i], in.set[i] = row, text.Cat(" ", row.Cut(width))
		}
	}
	return slices.Clip(in.set[:len(drawn)])
}
