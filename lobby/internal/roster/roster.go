// Package roster is who is in a room: the people and what they want of the next game, the host, who may come in,
// and who has been away too long. It knows no game, and no connection but through a Link.
package roster

import (
	"net/netip"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// How long an absent person's place is kept, unless others are playing a game in which they have a seat.
const (
	KeepPlace    = 3 * time.Hour
	KeepAtPublic = 2 * time.Minute
)

// Link is the connection of a member who is present.
type Link interface {
	// LastKey is when the person last pressed a key or sent a line.
	LastKey() time.Time
	// WatchKeys asks for the room to be told of the next key press.
	WatchKeys()
	// WatchTyping returns until when the person counts as typing, and asks for the room to be woken when that changes.
	WatchTyping() time.Time
	// Probe asks for a sign of life.
	Probe()
}

// News is how the parts of a room reach its people.
type News interface {
	Announce(engine.Msg)
	// AnnounceOf is for what a person can bring about at will. It is limited, and hidden from those who ignore them.
	AnnounceOf(*Member, engine.Msg)
	// Tell does nothing for a member who is nil or away.
	Tell(*Member, engine.Msg)
	// Changed has the room saved and then shown again. Refresh only has it shown.
	Changed()
	Refresh()
}

// Member is a person in a room. Its JSON is part of the storage format.
type Member struct {
	ID     store.PlayerID `json:"id"`
	Name   string         `json:"name"`
	Key    string         `json:"key,omitempty"` // empty for a guest
	Guest  bool           `json:"guest,omitempty"`
	Intent Intent         `json:"intent"`
	Wish   string         `json:"wish,omitempty"`
	Asked  string         `json:"asked,omitempty"` // the folded name that a guest came with, if they were given another

	Link       Link         `json:"-"` // nil while away
	Address    netip.Prefix `json:"-"`
	Ready      bool         `json:"-"`
	AwaySince  time.Time    `json:"-"`
	ToldOfTalk bool         `json:"-"` // that replays keep it
}

// Present reports whether there is such a member, and they are connected.
func (m *Member) Present() bool { return m != nil && m.Link != nil }

// NameArg is the member's name, for a message.
func (m *Member) NameArg() engine.Arg { return engine.Text("name", m.Name) }

// Score is a person's evening.
type Score struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

// Saved is what a room's snapshot holds of its people. Its JSON is part of the storage format.
type Saved struct {
	Owner      store.PlayerID           `json:"owner,omitempty"` // who opened the room
	Host       store.PlayerID           `json:"host,omitempty"`
	HandedOver bool                     `json:"handed_over,omitempty"` // the owner chose another host
	Members    []*Member                `json:"members,omitempty"`     // in the order in which they get seats
	Scores     map[store.PlayerID]Score `json:"scores,omitempty"`
	Known      []store.PlayerID         `json:"known,omitempty"`  // they need no approval
	Barred     []store.PlayerID         `json:"barred,omitempty"` // they were kicked
	BarredKeys []string                 `json:"barred_keys,omitempty"`
}

// IDs lists the members.
func (s *Saved) IDs() []store.PlayerID {
	ids := make([]store.PlayerID, len(s.Members))
	for i, m := range s.Members {
		ids[i] = m.ID
	}
	return ids
}

// Room is what a roster needs of its room.
type Room struct {
	Hostless bool // a public table that starts by itself
	Standing bool // a named room, which outlasts its people
	Alarm    *clock.Alarm
	News     News
	// SeatOf returns a person's seat in the game on show.
	SeatOf func(store.PlayerID) engine.Seat
}

// Roster is a room's people.
type Roster struct {
	Saved
	room    Room
	knocks  []Knock
	waiting waitForHost
}

// New returns the roster of people who have all been away since a time.
func New(saved Saved, room Room, awaySince time.Time) *Roster {
	for _, m := range saved.Members {
		m.AwaySince = awaySince
	}
	return &Roster{Saved: saved, room: room}
}

func (r *Roster) first(test func(*Member) bool) *Member {
	if i := slices.IndexFunc(r.Members, test); i >= 0 {
		return r.Members[i]
	}
	return nil
}

// Find returns a member, or nil.
func (r *Roster) Find(id store.PlayerID) *Member {
	return r.first(func(m *Member) bool { return m.ID == id })
}

// Named finds a member by name, or by their seat in the game on show.
func (r *Roster) Named(word string) (*Member, error) {
	number, _ := typed.Number(word)
	m := r.first(func(m *Member) bool {
		return typed.Fold(m.Name) == typed.Fold(word) || number != 0 && int(r.room.SeatOf(m.ID)) == number
	})
	if m == nil {
		return nil, engine.Refuse("lobby.refusal.not-here", engine.Text("name", word))
	}
	return m, nil
}

// AnyonePresent reports whether anybody is connected.
func (r *Roster) AnyonePresent() bool { return slices.ContainsFunc(r.Members, (*Member).Present) }

// LastHere returns when the last of those who are away went.
func (r *Roster) LastHere() (last time.Time) {
	for _, m := range r.Members {
		if m.AwaySince.After(last) {
			last = m.AwaySince
		}
	}
	return last
}

// Add takes in a newcomer, who is then to be attached.
func (r *Roster) Add(m *Member) {
	r.room.News.AnnounceOf(m, engine.M("lobby.notice.joined", m.NameArg(), engine.Flag("watching", m.Intent == Watch)))
	r.Members, r.Known = append(r.Members, m), Remember(r.Known, m.ID)
	if !r.room.Hostless && r.Host == 0 {
		r.Host = m.ID
	}
	r.room.News.Changed()
}

// Attach makes a member present.
func (r *Roster) Attach(m *Member, link Link) {
	if !r.AnyonePresent() {
		// The game stood still while the room was empty, so nobody has been missing from it.
		for _, other := range r.Members {
			other.AwaySince = r.room.Alarm.Now()
		}
	}
	m.Link, m.AwaySince = link, time.Time{}
	if r.room.Standing && m.ID == r.Owner {
		r.HandedOver = false
	}
	r.room.News.Refresh()
}

// Detach makes a member away.
func (r *Roster) Detach(m *Member) {
	m.Link, m.AwaySince, m.Ready = nil, r.room.Alarm.Now(), false
	r.room.News.Refresh()
}

// Remove takes a member out. Seat is the one that a bot takes from them, if any.
func (r *Roster) Remove(m *Member, seat engine.Seat) {
	r.Members, m.Link = slices.DeleteFunc(r.Members, func(other *Member) bool { return other == m }), nil
	r.room.News.Changed()
	r.room.News.AnnounceOf(m, engine.M("lobby.notice.left", m.NameArg(), engine.Num("number", int(seat))))
	if r.Host == m.ID {
		r.Host = 0
		r.passHost()
	}
	if len(r.Members) == 0 {
		r.Scores, r.knocks = nil, nil
	}
}

// Rename gives a member their new name.
func (r *Roster) Rename(m *Member, name string) {
	r.room.News.AnnounceOf(m, engine.M("lobby.notice.renamed", engine.Text("old", m.Name), engine.Text("name", name)))
	m.Name = name
	r.room.News.Changed()
}

// Overdue lists those who have been away for so long that they lose their place.
func (r *Roster) Overdue(public, playing bool) (overdue []*Member) {
	for _, m := range r.Members {
		if m.Present() {
			continue
		}
		keep, seated := KeepPlace, playing && r.room.SeatOf(m.ID) != engine.NoSeat
		if public && !seated {
			keep = KeepAtPublic
		}
		if (!seated || !r.AnyonePresent()) && r.room.Alarm.Due(m.AwaySince.Add(keep)) {
			overdue = append(overdue, m)
		}
	}
	return overdue
}

// AddScore adds to a person's evening.
func (r *Roster) AddScore(id store.PlayerID, more Score) {
	if r.Scores == nil {
		r.Scores = map[store.PlayerID]Score{}
	}
	r.Scores[id] = Score{Games: r.Scores[id].Games + more.Games, Wins: r.Scores[id].Wins + more.Wins}
}

// mostRemembered bounds each list of people that a room keeps.
const mostRemembered = 256

// Remember adds to a list of people. When that is full, the oldest makes way.
func Remember[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list[max(0, len(list)-mostRemembered+1):], item)
}
