// Package inferno draws Inferno's two camps side by side. It reads one viewer's view of the game and nothing else.
package inferno

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Screen draws the game.
var Screen board.Screen = func(view engine.View) board.Board {
	return camps{view: view.(*inferno.View), seating: new(board.Seating[seatState])}
}

type camps struct {
	board.Defaults
	view    *inferno.View
	seating *board.Seating[seatState]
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

func roleArgs(role engine.Role) []engine.Arg {
	return []engine.Arg{engine.Term("role", engine.ID("inferno.role."+role)), engine.Term("sign", engine.ID("tui.inferno.sign."+role))}
}

func (c camps) Identity(s *board.Scene) []text.Line {
	v, me := c.view, c.view.Me()
	if v.Role(me) == "" {
		return []text.Line{s.Onlooker()}
	}
	_, badge := sideStyles(v.Side(me))
	return []text.Line{s.Say("tui.inferno.you", engine.Who("me", me), engine.Flag("narrow", s.Narrow())) +
		s.Say("tui.inferno.badge", sideArg("side", v.Side(me)), roleArgs(v.Role(me))[0]).In(badge) +
		s.Say("tui.inferno.state", engine.Flag("out", !v.Living().Has(me)), engine.Flag("kill", v.HasKill()))}
}

func (c camps) Seats(s *board.Scene, rows int) []text.Line {
	half := (s.Width - 1) / 2
	return text.Beside(c.camp(s, inferno.Police, half, rows), half, text.Faint.Of("│"), c.camp(s, inferno.Bandits, half, rows))
}

func (c camps) camp(s *board.Scene, camp engine.Side, width, rows int) []text.Line {
	seats := c.view.Camp(camp)
	if rows == seats.Len() { // every seat's own row is worth more than a title
		return c.seating.Draw(s, c, seats, width, rows)
	}
	_, badge := sideStyles(camp)
	title := s.Say("tui.inferno.camp", sideArg("camp", camp), engine.Num("living", (seats&c.view.Living()).Len()), engine.Num("seats", seats.Len()))
	if speakers := c.view.Speakers(); speakers != 0 && speakers&^seats == 0 {
		title = "▸ " + title
	}
	return append([]text.Line{title.Centre(width).In(badge)}, c.seating.Draw(s, c, seats, width, rows-1)...)
}

// seatState is all that is shown of a seat.
type seatState struct {
	seat               engine.Seat
	side               engine.Side
	role, claim, note  engine.Role
	death              inferno.Death
	dead, spared, over bool
	voted              bool
	vote               engine.Seat
	tally              int
}

func (c camps) State(seat engine.Seat) seatState {
	v := c.view
	state := seatState{
		seat: seat, side: v.Side(seat), role: v.Role(seat), claim: v.Claim(seat), note: cmp.Or(v.Guess(seat), v.Mark(seat)),
		spared: v.Spared().Has(seat), over: v.Phase() == inferno.PhaseOver,
	}
	state.death, state.dead = v.Death(seat)
	if ballot, held := v.Ballot(v.CampOf(seat)); held && v.Phase() == inferno.PhaseVote {
		state.voted, state.vote, state.tally = ballot.Cast.Has(seat), ballot.Votes[seat], ballot.For(seat).Len()
	}
	return state
}

func (camps) Place(s *board.Scene, seat seatState) board.Place {
	place := board.Place{Seat: seat.seat, Out: seat.dead}
	if s.Hidden && !seat.over {
		seat.role, seat.note = "", ""
	}
	style, _ := sideStyles(seat.side)
	if seat.role != "" {
		place.Who = append(place.Who, s.Fact(style, "tui.seat.is", roleArgs(seat.role)...))
	}
	if seat.spared && !seat.over {
		place.Who = append(place.Who, s.Fact(text.Gold, "tui.inferno.spared"))
	}
	if seat.claim != "" && seat.claim != seat.role && !seat.over {
		place.Who = append(place.Who, s.Fact(text.Plain, "tui.seat.claims", roleArgs(seat.claim)...))
	}
	if seat.role == "" && seat.note != "" {
		place.Who = append(place.Who, s.Fact(text.Accent, "tui.seat.noted", roleArgs(seat.note)...))
	}
	if seat.dead {
		place.Now = append(place.Now, s.Fact(text.Dim, "tui.seat.died", engine.Flag("night", seat.death.Cause == inferno.Assassinated), engine.Num("round", seat.death.Round)))
	}
	place.Now = append(place.Now, board.Tally(seat.tally))
	if seat.voted {
		place.Now = append(place.Now, s.Fact(text.Strong, "tui.seat.points", engine.Num("target", int(seat.vote))))
	}
	return place
}

// told are the events that everybody hears. Any other is a secret.
var told = []string{"camps", "debate", "alone", "ballot", "vote", "tally", "cards"}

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
		return board.Cue{Kind: board.Speech, By: s.Speaker(m.Seat("seat")).In(style), Text: s.Say("tui.inferno.said", m.Args...)}
	}
	if slices.Contains(told, m.ID.Name()) {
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
	return []engine.Msg{engine.M("tui.legend.seats"), engine.M("tui.inferno.legend"), engine.M("tui.legend.speech")}
}
