// Package rostertest is a room with people in it and a clock that a test moves, for testing the parts that use a roster.
package rostertest

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

// Room is a roster, and all that it needs.
type Room struct {
	*roster.Roster
	Alarm clock.Alarm
	News  News
	// Seats is who sits where in the game on show.
	Seats map[store.PlayerID]engine.Seat

	entered store.PlayerID
}

// New returns a private room that the first of these people has opened. Each has a key of their own.
func New(names ...string) *Room {
	r := &Room{Seats: map[store.PlayerID]engine.Seat{}}
	r.Alarm.Reset(time.Now())
	r.Roster = roster.New(roster.Saved{Owner: 1}, roster.Room{
		Alarm: &r.Alarm, News: &r.News, SeatOf: func(id store.PlayerID) engine.Seat { return r.Seats[id] },
	}, r.Alarm.Now())
	for _, name := range names {
		r.Enter(r.Newcomer(name))
	}
	return r
}

// Newcomer returns somebody who is not yet in the room.
func (r *Room) Newcomer(name string) *roster.Member {
	r.entered++
	return &roster.Member{ID: r.entered, Name: name, Key: "key of " + name, Intent: roster.Sit}
}

// Enter adds and connects somebody.
func (r *Room) Enter(m *roster.Member) *roster.Member {
	r.Add(m)
	r.Connect(m)
	return m
}

// Connect makes a member present.
func (r *Room) Connect(m *roster.Member) { r.Attach(m, &Link{Pressed: r.Alarm.Now()}) }

// Press has a member who is present press a key.
func (r *Room) Press(m *roster.Member) { m.Link.(*Link).Pressed = r.Alarm.Now() }

// Pass begins a task this much later.
func (r *Room) Pass(d time.Duration) { r.Alarm.Reset(r.Alarm.Now().Add(d)) }

// Link is a connection that does nothing.
type Link struct{ Pressed time.Time }

// LastKey returns Pressed.
func (l *Link) LastKey() time.Time { return l.Pressed }

// WatchKeys does nothing.
func (*Link) WatchKeys() {}

// WatchTyping says that the person is not typing.
func (*Link) WatchTyping() time.Time { return time.Time{} }

// Probe does nothing.
func (*Link) Probe() {}

// News writes down the kind of each notice, and whom it was for if that is one person: "left", "ann: knock".
type News struct{ notices []string }

// Has reports whether a notice has been given.
func (n *News) Has(notice string) bool { return slices.Contains(n.notices, notice) }

// Announce writes a notice down.
func (n *News) Announce(m engine.Msg) { n.notices = append(n.notices, m.ID.Name()) }

// AnnounceOf writes a notice down.
func (n *News) AnnounceOf(_ *roster.Member, m engine.Msg) { n.Announce(m) }

// Tell writes a notice down, if it would reach the member.
func (n *News) Tell(to *roster.Member, m engine.Msg) {
	if to.Present() {
		n.notices = append(n.notices, to.Name+": "+m.ID.Name())
	}
}

// Changed does nothing.
func (*News) Changed() {}

// Refresh does nothing.
func (*News) Refresh() {}

// Names lists the names of some members.
func Names(members []*roster.Member) (names []string) {
	for _, m := range members {
		names = append(names, m.Name)
	}
	return names
}
