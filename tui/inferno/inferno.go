// Package inferno draws Inferno's two camps side by side. It reads one viewer's view of the game and nothing else.
package inferno

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Screen draws the game.
var Screen board.Screen = func(view engine.View) board.Board {
	return camps{view: view.(*inferno.View), drawn: new(board.Seating[seating, seatState])}
}

type camps struct {
	board.Defaults
	view  *inferno.View
	drawn *board.Seating[seating, seatState]
}

func (c camps) Night() bool { return c.view.Phase() == inferno.PhaseNight }

func (c camps) Private(*engine.Prompt) bool { return c.Night() }

func (c camps) Heading(s *board.Scene) text.Line {
	return s.Say("tui.inferno.heading", engine.Num("round", c.view.Round()))
}

func sideStyles(side engine.Side) (word, badge text.Style) {
	if side == inferno.Police {
		return text.Blue, text.BlueBanner
	}
	return text.Bad, text.BadBanner
}

func sideArg(name string, side engine.Side) engine.Arg {
	return engine.Term(name, engine.ID("inferno.side."+side))
}

func roleArg(role engine.Role) engine.Arg {
	return engine.Term("role", engine.ID("inferno.role."+role))
}

func (c camps) Identity(s *board.Scene) []text.Line {
	v, me := c.view, c.view.Me()
	if v.Role(me) == "" {
		return []text.Line{s.Onlooker()}
	}
	_, badge := sideStyles(v.Side(me))
	you := s.Say("tui.inferno.you", engine.Who("me", me), engine.Flag("narrow", s.Narrow())) +
		s.Say("tui.inferno.badge", sideArg("side", v.Side(me)), roleArg(v.Role(me))).In(badge) +
		s.Say("tui.inferno.state", engine.Flag("out", !v.Living().Has(me)), engine.Flag("kill", v.HasKill()))
	deal := s.Fact(text.Dim, "tui.inferno.in-play")
	return []text.Line{board.Fitting(s.Width, you+deal.Long, you+deal.Short, you)}
}

func (c camps) Cue(s *board.Scene, m engine.Msg) board.Cue {
	switch m.ID {
	case inferno.EventNight, inferno.EventDawn:
		return board.Cue{Kind: board.Chapter}
	case inferno.EventDeath:
		return board.Cue{Kind: board.Moment, Style: text.BadBanner, Text: "† " + s.Line(m)}
	case inferno.EventVerdict, inferno.EventEnd:
		return board.Cue{Kind: board.Moment, Style: text.GoldBanner}
	case inferno.EventStatement:
		style, _ := sideStyles(c.view.CampOf(m.Seat("seat")))
		return board.Cue{Kind: board.Speech, By: s.Speaker(m.Seat("seat")).In(style), Text: s.Say("tui.inferno.said", m.Args...), Secret: m.Text("channel") != ""}
	case inferno.EventVote:
		if m.Seat("seat") != s.Seat {
			return board.Cue{Kind: board.Silent} // the table of seats shows it, and the tally tells it
		}
		return board.Cue{By: s.Say("tui.judge"), Secret: true}
	}
	if inferno.Announced(m) {
		return board.Cue{By: s.Say("tui.judge")}
	}
	return board.Cue{By: s.Say("tui.secret"), Secret: true}
}

// Offers leaves the dead their notes and guesses, and the living everything else.
func (c camps) Offers(act engine.Act) bool {
	return act == inferno.ActMark || c.view.Living().Has(c.view.Me()) != (act == inferno.ActGuess)
}

// Targets keeps table talk within the speaker's own camp.
func (c camps) Targets(s *board.Scene, act engine.Act) engine.Seats {
	if slices.Contains([]engine.Act{engine.ActReport, engine.ActSuspect, engine.ActTrust, engine.ActIntend}, act) {
		return (c.view.Camp(c.view.CampOf(s.Seat)) & c.view.Living()).Without(s.Seat)
	}
	return c.view.Seats().Without(s.Seat)
}

func (camps) Legend() []engine.Msg {
	return []engine.Msg{engine.M("tui.table.legend"), engine.M("tui.inferno.legend"), engine.M("tui.legend.speech")}
}
