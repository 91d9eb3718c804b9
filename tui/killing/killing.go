// Package killing draws the Killing Game. It reads one viewer's view of it and nothing else.
package killing

import (
	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Screen draws every rule set of the family.
var Screen board.Screen = func(view engine.View) board.Board {
	return &table{view: view.(*killing.View)}
}

type table struct {
	board.Defaults
	view  *killing.View
	drawn board.Seating[seating, seatState]
	talk  board.Memo[int, talk] // by the count of events
	own   board.Memo[identity, []text.Line]
}

func (t *table) Night() bool { return t.view.Night() }

// Private covers the night, and the shot: only one who can shoot has more than a pass.
func (t *table) Private(*engine.Prompt) bool {
	return t.view.Night() || t.view.Phase() == killing.PhaseShot
}

func (t *table) Heading(s *board.Scene) text.Line {
	return s.Say("tui.killing.heading", engine.Flag("night", t.view.Night()), engine.Num("round", t.view.Round()))
}

func (t *table) Header(s *board.Scene) text.Line {
	return s.Say("tui.killing.alive", engine.Num("count", t.view.Alive().Len()))
}

// plain reports whether a role is the town's, and has no power.
func plain(view *killing.View, role engine.Role) bool {
	declared := view.Cast().Find(role)
	return declared != nil && declared.IsPlain()
}

func roleStyles(view *killing.View, role engine.Role) (word, badge text.Style) {
	switch declared := view.Cast().Find(role); {
	case view.SideOf(role) == killing.Bandits:
		return text.Bad, text.BadBanner
	case plain(view, role):
		return text.Good, text.GoodBanner
	case declared != nil && declared.IsPolice():
		return text.Blue, text.BlueBanner
	}
	return text.Gold, text.GoldBanner
}

// Identity says who the viewer is and which roles are in play, in one row unless the window has rows to spare.
func (t *table) Identity(s *board.Scene) []text.Line {
	v := t.view
	if v.Role() == "" {
		return t.drawIdentity(s)
	}
	now := identity{s.Setting(), v.Role(), v.Me(), v.Allies(), v.Alive().Has(v.Me())}
	return t.own.Get(now, func() []text.Line { return t.drawIdentity(s) })
}

// identity is what a player's own rows are drawn from, besides the deal, which comes before the role.
type identity struct {
	setting board.Setting
	role    engine.Role
	me      engine.Seat
	allies  engine.Seats
	alive   bool
}

func (t *table) drawIdentity(s *board.Scene) []text.Line {
	v := t.view
	you := func(brief bool) text.Line {
		if v.Role() == "" {
			return s.Onlooker()
		}
		_, badge := roleStyles(v, v.Role())
		narrow := engine.Flag("narrow", brief)
		return s.Say("tui.killing.you", engine.Who("me", v.Me()), engine.Flag("narrow", s.Narrow())) +
			s.Say("tui.killing.badge", v.RoleArg("role", v.Role())).In(badge) +
			s.Say("tui.killing.with", engine.Group("allies", v.Allies()), narrow, engine.Flag("out", !v.Alive().Has(v.Me())))
	}
	var shares []engine.Msg
	for _, share := range v.Deal() {
		shares = append(shares, engine.M("tui.killing.share", v.RoleArg("role", share.Role), engine.Num("count", share.Count)))
	}
	full, brief, deal := you(false), you(true), s.Fact(text.Dim, "tui.killing.in-play", engine.List("deal", shares))
	dot := text.Dim.Of(" · ")
	switch {
	case s.Height >= tallWindow && (full+dot+deal.Long).Width() > s.Width:
		return []text.Line{full, deal.Long}
	case s.Narrow():
		return []text.Line{board.Fitting(s.Width, full, brief)}
	case s.Height >= usualWindow && v.Seats().Len() <= smallTable && (brief+dot+deal.Short).Width() > s.Width:
		return []text.Line{full, board.Fitting(s.Width, deal.Long, deal.Short)}
	}
	return []text.Line{board.Fitting(s.Width, full+dot+deal.Long, full+dot+deal.Short, brief+dot+deal.Short)}
}

// A tall window has a row to spare, and so has the usual one at a small table.
const tallWindow, usualWindow, smallTable = 28, 24, 10

func (t *table) Cue(s *board.Scene, m engine.Msg) board.Cue {
	seat := m.Seat("seat")
	switch m.ID {
	case killing.EventNight, killing.EventDawn, killing.EventDay, killing.EventElection:
		return board.Cue{Kind: board.Chapter, Style: text.Strong}
	case killing.EventDeath:
		return board.Cue{Kind: board.Moment, Style: text.BadBanner, Text: "† " + s.Line(m)}
	case killing.EventShot, killing.EventExplode:
		return board.Cue{Kind: board.Moment, Style: text.BadBanner}
	case killing.EventVerdict, killing.EventEnd, killing.EventSheriff, killing.EventSurvived, killing.EventRevealed:
		return board.Cue{Kind: board.Moment, Style: text.GoldBanner}
	case killing.EventStatement:
		return board.Cue{Kind: board.Speech, By: s.Speaker(seat), Text: s.Line(m.Nested("line")), Secret: m.Text("channel") != ""}
	case killing.EventReveal:
		return board.Cue{Kind: board.Silent} // the table of seats shows every role
	case killing.EventNamed:
		if t.view.Repeats(m) {
			return board.Cue{Kind: board.Silent}
		}
		return board.Cue{Kind: board.Speech, By: s.Speaker(seat), Text: s.Say("tui.killing.i-name", m.Args...)}
	case killing.EventVote:
		if seat != s.Seat {
			return board.Cue{Kind: board.Silent} // the table of seats shows it, and the tally tells it
		}
		return board.Cue{By: s.Say("tui.judge"), Secret: true}
	}
	if killing.Announced(m) {
		return board.Cue{By: s.Say("tui.judge")}
	}
	return board.Cue{By: s.Say("tui.secret"), Secret: true}
}

func (t *table) Offers(act engine.Act) bool {
	switch act {
	case killing.ActGuess:
		return !t.view.Alive().Has(t.view.Me())
	case killing.ActExplode, killing.ActReveal, killing.ActUse, killing.ActWill:
		return t.view.Can(act)
	}
	return true
}

func (t *table) Targets(s *board.Scene, act engine.Act) engine.Seats {
	if act == engine.ActSuspect || act == engine.ActTrust || act == engine.ActIntend || act == engine.ActQuestion || act == killing.ActUse {
		return t.view.Alive().Without(s.Seat)
	}
	return t.view.Seats().Without(s.Seat)
}

// Explain recalls what a highlighted seat has claimed and how it has voted.
func (t *table) Explain(_ *board.Scene, item engine.MenuItem) []engine.Section {
	if item.Seat == engine.NoSeat {
		return nil
	}
	var lines []engine.Msg
	if claim := t.view.Seat(item.Seat).Claim; claim != "" {
		lines = append(lines, engine.M("tui.killing.has-claimed", t.view.RoleArg("role", claim)))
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

func (*table) Legend() []engine.Msg {
	return []engine.Msg{engine.M("tui.table.legend"), engine.M("tui.killing.legend"), engine.M("tui.legend.speech")}
}
