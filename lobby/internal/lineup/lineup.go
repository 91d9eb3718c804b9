// Package lineup is who plays which seat of one game: its people and bots, the judge, the bots that mind absent
// people's seats, and substitutes. It knows no rule, no event and no secret.
package lineup

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Seat is who plays one seat. Its JSON is part of the storage format.
type Seat struct {
	Name   string         `json:"name"`
	Player store.PlayerID `json:"player,omitempty"` // 0 for a bot
	Left   bool           `json:"left,omitempty"`
	Minded bool           `json:"minded,omitempty"`

	missed  int       // turns that timed out with no key press
	lastKey time.Time // the owner's, when the first of them did
}

// HasOwner reports whether the seat belongs to a person.
func (s *Seat) HasOwner() bool { return s.Player != 0 && !s.Left }

// Handover is a change of a seat's name. Its JSON is part of the storage format.
type Handover struct {
	Seat   engine.Seat    `json:"seat"`
	From   string         `json:"from,omitempty"`
	Player store.PlayerID `json:"player,omitempty"` // whose name that was; 0 for a bot
	After  int            `json:"after"`            // how many of the game's events came before it
}

// Places is what a room's snapshot holds of a lineup. Its JSON is part of the storage format.
type Places struct {
	Seats []*Seat        `json:"seats"`
	Judge store.PlayerID `json:"judge,omitempty"`
	// Insiders have held a seat or seen a secret, and so may not take another seat. Witnesses were in the room.
	Insiders    []store.PlayerID `json:"insiders,omitempty"`
	InsiderKeys []string         `json:"insider_keys,omitempty"`
	Witnesses   []store.PlayerID `json:"witnesses,omitempty"`
	Handovers   []Handover       `json:"handovers,omitempty"`
	Substituted bool             `json:"substituted,omitempty"`
}

// Game is the little that a lineup needs of its game. All of it is public but the count of events.
type Game struct {
	Public bool
	Rated  func() bool
	Active func() engine.Seats
	Events func() int
}

// Lineup looks after a game's Places.
type Lineup struct {
	*Places
	game      Game
	people    *roster.Roster
	news      roster.News
	names     []string                // shared with readers, so replaced and never changed
	addresses map[netip.Prefix]string // an insider's name, by an address that they came from
	greetings map[store.PlayerID]int  // lines that a latecomer may still say to the table
}

// New returns the lineup of these places.
func New(places *Places, game Game, people *roster.Roster, news roster.News) *Lineup {
	return &Lineup{
		Places: places, game: game, people: people, news: news,
		addresses: map[netip.Prefix]string{}, greetings: map[store.PlayerID]int{},
	}
}

// Entrant is a person or a bot before the seating.
type Entrant struct {
	engine.Player
	seat *Seat
}

// Enter lists the people and enough bots for a new game. With a shuffle they are in its order.
func (l *Lineup) Enter(players []*roster.Member, judge *roster.Member, seats int, botNames []string, shuffle *rand.Rand) (entrants []Entrant) {
	if judge != nil {
		l.Judge = judge.ID
		l.addInsider(judge)
	}
	for _, m := range players {
		l.addInsider(m)
		entrants = append(entrants, Entrant{engine.Player{Key: strconv.FormatInt(int64(m.ID), 10), Wish: m.Wish, Person: true}, &Seat{Name: m.Name, Player: m.ID}})
	}
	for _, name := range botNames {
		if taken, _ := l.people.Named(name); taken == nil && len(entrants) < seats {
			entrants = append(entrants, Entrant{engine.Player{Key: "bot " + name}, &Seat{Name: name}})
		}
	}
	for len(entrants) < seats {
		entrants = append(entrants, Entrant{seat: &Seat{Name: names.MadeUp().Shown}})
	}
	for _, m := range l.people.Members {
		l.Witnesses = roster.Remember(l.Witnesses, m.ID)
	}
	if shuffle != nil {
		shuffle.Shuffle(len(entrants), func(i, j int) { entrants[i], entrants[j] = entrants[j], entrants[i] })
	}
	return entrants
}

// SitDown gives each seat the entrant that the game chose for it.
func (l *Lineup) SitDown(entrants []Entrant, entrantIn func(engine.Seat) int) {
	for number := range engine.FirstSeats(len(entrants)).All() {
		l.Seats = append(l.Seats, entrants[entrantIn(number)].seat)
	}
}

// Fair reports whether people had every seat from start to end, each under a key of their own, with no judge.
func (l *Lineup) Fair() bool {
	keys := slices.Compact(slices.Sorted(slices.Values(l.InsiderKeys)))
	return len(l.Insiders) == len(l.Seats) && l.Judge == 0 && !l.Substituted && len(keys) == len(l.InsiderKeys)
}

// Seat returns who plays a seat.
func (l *Lineup) Seat(number engine.Seat) *Seat { return l.Seats[number-1] }

func (l *Lineup) where(test func(*Seat) bool) (seats engine.Seats) {
	for i, s := range l.Seats {
		if test(s) {
			seats = seats.With(engine.Seat(i + 1))
		}
	}
	return seats
}

// Owned returns the seats that belong to people.
func (l *Lineup) Owned() engine.Seats { return l.where((*Seat).HasOwner) }

// ByHand returns the seats that people are playing now.
func (l *Lineup) ByHand() engine.Seats {
	return l.where(func(s *Seat) bool { return s.HasOwner() && !s.Minded })
}

// KeptFor returns the seat that a person has, or would have back if they joined again.
func (l *Lineup) KeptFor(id store.PlayerID) engine.Seat {
	return l.where(func(s *Seat) bool { return s.Player == id }).First()
}

// SeatOf returns the seat that a person has.
func (l *Lineup) SeatOf(id store.PlayerID) engine.Seat {
	return l.where(func(s *Seat) bool { return s.Player == id && s.HasOwner() }).First()
}

// Viewer returns a person's point of view.
func (l *Lineup) Viewer(id store.PlayerID) engine.Viewer {
	if id == l.Judge {
		return engine.AllSeeing
	}
	return l.SeatOf(id).Viewer()
}

// Owner returns the member whose seat it is, or nil.
func (l *Lineup) Owner(number engine.Seat) *roster.Member {
	if s := l.Seat(number); s.HasOwner() {
		return l.people.Find(s.Player)
	}
	return nil
}

// Named finds a seat by its number or its player's name.
func (l *Lineup) Named(word string) (engine.Seat, error) {
	if number, ok := typed.Number(strings.TrimSuffix(word, "号")); ok && number >= 1 && number <= len(l.Seats) {
		return engine.Seat(number), nil
	}
	if number := l.where(func(s *Seat) bool { return typed.Fold(s.Name) == typed.Fold(word) }).First(); number != engine.NoSeat {
		return number, nil
	}
	return engine.NoSeat, engine.Refuse("lobby.refusal.no-such-seat", engine.Text("name", word), engine.Num("seats", len(l.Seats)))
}

// NamesAt lists the seats' names as they were after so many events. The list is read-only.
func (l *Lineup) NamesAt(events int) []string {
	if l.names == nil {
		for _, s := range l.Seats {
			l.names = append(l.names, s.Name)
		}
	}
	then := l.names
	for _, handover := range slices.Backward(l.Handovers) {
		if handover.After > events {
			then = slices.Clone(then)
			then[handover.Seat-1] = handover.From
		}
	}
	return then
}
