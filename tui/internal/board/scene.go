package board

import (
	"strconv"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// Scene is what the frame knows and the view does not.
type Scene struct {
	words.Reader     // the viewer's language and seat, and the players' names
	Width        int // of a board's rows; the frame adds a margin of one cell on each side
	Height       int // of the window, for a choice of layout that must not change with each prompt
	Viewer       engine.Viewer
	Players      []lobby.SeatInfo // by seat
	Events       int              // how many the view has taken
	Floor        engine.Seats     // who is publicly on turn
	Waiting      engine.Seats     // who has yet to answer, where that is public
	Prompt       *engine.Prompt   // the viewer's open prompt, if any; never in a replay
	Aimed        engine.Seats     // the seats of the options that are highlighted, marked or typed
	Hidden       bool             // others can see the screen: draw nothing that a spectator does not know
	ASCII        bool             // the painter will replace each symbol by an ASCII character, such as H for ♥
}

// Narrow reports whether the screen is a phone's.
func (s *Scene) Narrow() bool { return s.Width < 58 }

// Player returns who plays a seat.
func (s *Scene) Player(seat engine.Seat) lobby.SeatInfo {
	if seat == engine.NoSeat || int(seat) > len(s.Players) {
		return lobby.SeatInfo{}
	}
	return s.Players[seat-1]
}

// Speaker names a seat for the margin of the log.
func (s *Scene) Speaker(seat engine.Seat) text.Line {
	style := text.Name
	if seat == s.Seat {
		style = text.Key
	}
	return text.Cat(Number(int(seat)), " ", text.Plain.Of(s.Player(seat).Name)).In(style)
}

// NameWidth returns the width of the longest name, up to most.
func (s *Scene) NameWidth(most int) (width int) {
	for _, player := range s.Players {
		width = max(width, text.Plain.Of(player.Name).Width())
	}
	return min(width, most)
}

// Presence says that a bot plays a seat or that its owner is away. It is empty otherwise.
func (s *Scene) Presence(seat engine.Seat) Fact {
	switch player := s.Player(seat); {
	case player.Bot:
		return s.Fact(text.Dim, "tui.seat.bot")
	case player.Minded:
		return s.Fact(text.Dim, "tui.seat.minded")
	case player.Away:
		return s.Fact(text.Dim, "tui.seat.away")
	}
	return Fact{}
}

// Onlooker is the identity of a viewer who has no seat.
func (s *Scene) Onlooker() text.Line {
	return s.Say("tui.onlooker", engine.Flag("all", s.Viewer == engine.AllSeeing))
}

// Number returns a number as a line.
func Number(n int) text.Line { return text.Line(strconv.Itoa(n)) }
