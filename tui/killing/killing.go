// Package killing draws the Killing Game. It reads one viewer's view of it and nothing else.
package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Screen draws every rule set of the family.
var Screen board.Screen = func(view engine.View) board.Board {
	return table{view: view.(*killing.View), seating: new(board.Seating[seatState])}
}

type table struct {
	board.Defaults
	view    *killing.View
	seating *board.Seating[seatState]
}

func (t table) Night() bool { return t.view.Night() }

func (t table) Private(*engine.Prompt) bool { return t.view.Night() }

func (t table) Heading(s *board.Scene) text.Line {
	return s.Say("tui.killing.heading", engine.Flag("night", t.view.Night()), engine.Num("round", t.view.Round()))
}

func (t table) Header(s *board.Scene) text.Line {
	return s.Say("tui.killing.alive", engine.Num("count", t.view.Alive().Len()))
}

func roleStyles(role engine.Role) (word, badge text.Style) {
	switch {
	case killing.SideOf(role) == killing.Bandits:
		return text.Bad, text.BadBanner
	case role == killing.Civilian:
		return text.Good, text.GoodBanner
	case role == killing.Police:
		return text.Blue, text.BlueBanner
	}
	return text.Gold, text.GoldBanner
}

func (t table) Identity(s *board.Scene) []text.Line {
	v := t.view
	if v.Role() == "" {
		return []text.Line{s.Onlooker()}
	}
	_, badge := roleStyles(v.Role())
	narrow := engine.Flag("narrow", s.Narrow())
	lines := []text.Line{s.Say("tui.killing.you", engine.Who("me", v.Me()), narrow) +
		s.Say("tui.killing.badge", killing.RoleArg("role", v.Role())).In(badge) +
		s.Say("tui.killing.with", engine.Group("allies", v.Allies()), narrow, engine.Flag("out", !v.Alive().Has(v.Me())))}
	var checks []engine.Msg
	for _, check := range slices.Backward(v.Checks()) {
		if check.Target != engine.NoSeat {
			checks = append(checks, engine.M("tui.killing.check", engine.Who("target", check.Target),
				engine.Flag("yes", check.Yes), engine.Flag("police", check.Power == killing.PowerAskPolice)))
		}
	}
	if checks != nil {
		lines = append(lines, s.Say("tui.killing.checked", engine.List("checks", checks)))
	}
	return lines
}

func (t table) Seats(s *board.Scene, rows int) []text.Line {
	if call := t.call(s); call != "" && rows > 1 {
		return append(t.seating.Draw(s, t, t.view.Seats(), s.Width, rows-1), call)
	}
	return t.seating.Draw(s, t, t.view.Seats(), s.Width, rows)
}

// call tells a table on a voice call who may talk.
func (t table) call(s *board.Scene) text.Line {
	switch now, next := t.view.Speaker(); {
	case !t.view.Voice():
	case t.view.Night():
		return s.Say("tui.killing.quiet").Centre(s.Width).In(text.BlueBanner)
	case now != engine.NoSeat:
		return s.Say("tui.killing.turn", engine.Who("seat", now), engine.Who("next", next)).Centre(s.Width).In(text.GoldBanner)
	}
	return ""
}

// seatState is all that is shown of a seat.
type seatState struct {
	killing.SeatView
	next, over bool
}

func (t table) State(seat engine.Seat) seatState {
	_, next := t.view.Speaker()
	_, over := t.view.Over()
	state := seatState{SeatView: t.view.Seat(seat), next: seat == next, over: over}
	if state.Named > 0 && t.view.Ballot().Day != 0 {
		state.Named = 0 // the votes take its place
	}
	return state
}

func (table) Place(s *board.Scene, state seatState) board.Place {
	seat, over := state.SeatView, state.over
	place := board.Place{Seat: seat.Seat, Out: !seat.Alive}
	if s.Hidden && !over {
		seat = public(seat)
	}
	style, _ := roleStyles(seat.Role)
	if seat.Role != "" {
		place.Who = append(place.Who, s.Fact(style, "tui.seat.is", roleArgs(seat.Role)...))
	}
	if seat.Role == "" && seat.Cleared {
		place.Who = append(place.Who, s.Fact(text.Good, "tui.killing.clear"))
	}
	if seat.Claim != "" && seat.Claim != seat.Role && !over {
		place.Who = append(place.Who, s.Fact(text.Plain, "tui.seat.claims", roleArgs(seat.Claim)...))
	}
	if seat.Role == "" && seat.Mark != "" {
		place.Who = append(place.Who, s.Fact(text.Accent, "tui.seat.noted", roleArgs(seat.Mark)...))
	}
	if seat.Role == "" && seat.Guess != "" {
		place.Who = append(place.Who, s.Fact(text.Accent, "tui.seat.noted", roleArgs(seat.Guess)...))
	}

	byNight := seat.Cause == killing.Killed || seat.Cause == killing.Judged
	if !seat.Alive {
		place.Now = append(place.Now, s.Fact(text.Dim, "tui.seat.died", engine.Flag("night", byNight), engine.Num("round", seat.Died)))
	}
	if over {
		return place
	}
	place.Now = append(place.Now, board.Tally(seat.Tally))
	if seat.Voted {
		place.Now = append(place.Now, s.Fact(text.Strong, "tui.seat.points", engine.Num("target", int(seat.Vote))))
	}
	if seat.Chose {
		place.Now = append(place.Now, s.Fact(text.Gold, "tui.seat.points", engine.Num("target", int(seat.Choice))))
	}
	if seat.Named > 0 {
		place.Now = append(place.Now, s.Fact(text.Warn, "tui.killing.named", engine.Num("count", seat.Named)))
	}
	if state.next && !seat.Voted {
		place.Now = append(place.Now, s.Fact(text.Dim, "tui.killing.next"))
	}
	return place
}

// public leaves of a seat what a spectator knows.
func public(seat killing.SeatView) killing.SeatView {
	if !seat.Shown {
		seat.Role = ""
	}
	seat.Cleared, seat.Mark, seat.Guess, seat.Chose = false, "", "", false
	return seat
}

func roleArgs(role engine.Role) []engine.Arg {
	return []engine.Arg{killing.RoleArg("role", role), engine.Term("sign", engine.ID("tui.killing.sign."+role))}
}

// told are the events that everybody hears. Any other is a secret.
var told = []string{"setup", "speeches", "debate", "floor", "named", "ballot", "vote", "tally", "inspected", "reveal"}

func (t table) Cue(s *board.Scene, m engine.Msg) board.Cue {
	switch name := m.ID.Name(); {
	case m.ID == killing.EventNight, m.ID == killing.EventDawn, name == "day":
		return board.Cue{Kind: board.Chapter, Style: text.Strong}
	case m.ID == killing.EventDeath:
		return board.Cue{Kind: board.Moment, Style: text.BadBanner, Text: "† " + s.Line(m)}
	case m.ID == killing.EventVerdict, m.ID == killing.EventEnd:
		return board.Cue{Kind: board.Moment, Style: text.GoldBanner}
	case m.ID == killing.EventStatement:
		return board.Cue{Kind: board.Speech, By: s.Speaker(m.Seat("seat")), Text: s.Line(m.Nested("line"))}
	case slices.Contains(told, name):
		return board.Cue{By: s.Say("tui.judge")}
	}
	return board.Cue{By: s.Say("tui.secret"), Secret: true}
}

func (t table) Offers(act engine.Act) bool {
	return act != killing.ActGuess || !t.view.Alive().Has(t.view.Me())
}

func (t table) Targets(s *board.Scene, act engine.Act) engine.Seats {
	if act == engine.ActSuspect || act == engine.ActTrust || act == engine.ActIntend {
		return t.view.Alive().Without(s.Seat)
	}
	return t.view.Seats().Without(s.Seat)
}

// Explain recalls what a highlighted seat has claimed and how it has voted.
func (t table) Explain(_ *board.Scene, item engine.MenuItem) []engine.Section {
	if item.Seat == engine.NoSeat {
		return nil
	}
	var lines []engine.Msg
	if claim := t.view.Seat(item.Seat).Claim; claim != "" {
		lines = append(lines, engine.M("tui.killing.has-claimed", killing.RoleArg("role", claim)))
	}
	for _, ballot := range t.view.Ballots() {
		if ballot.Voters.Has(item.Seat) {
			lines = append(lines, engine.M("tui.killing.has-voted", engine.Num("day", ballot.Day),
				engine.Who("target", ballot.Votes.Of(item.Seat)), engine.Group("against", ballot.Votes[item.Seat])))
		}
	}
	if lines == nil {
		lines = []engine.Msg{engine.M("tui.killing.no-record")}
	}
	return []engine.Section{{Title: item.Seat.Label(), Lines: lines}}
}

func (table) Legend() []engine.Msg {
	return []engine.Msg{engine.M("tui.legend.seats"), engine.M("tui.killing.legend"), engine.M("tui.legend.speech")}
}
