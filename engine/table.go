package engine

import "math/rand/v2"

// Setup is everything besides the rules that a game starts from. It is stored as JSON.
type Setup struct {
	Seed    Seed     `json:"seed"`
	Players []Player `json:"players"`
	// Memory is what the last game of this family left at this table. Only the game can read it.
	Memory []byte `json:"memory,omitempty"`

	// Tests and lessons may fix what chance would decide.
	Deal []Role   `json:"deal,omitempty"` // by seat
	Cast []string `json:"cast,omitempty"` // characters, by seat
	Deck []int    `json:"deck,omitempty"` // card numbers from the top; the rest follow, shuffled
}

// Player is an entrant, before the seating.
type Player struct {
	Key    string `json:"key,omitempty"`  // the same for the same player in every game at this table
	Wish   string `json:"wish,omitempty"` // one of the rule set's Wishes
	Person bool   `json:"person,omitempty"`
}

// Flow is one game in progress. Only its Table calls it.
type Flow interface {
	// Run plays the game, and leaves through Table.End. Before its first ask it sends each seat exactly
	// one event of the kind "role", with the arguments seat, role and side.
	Run()
	// State takes a statement, or refuses it and changes nothing. It may tell and end, but not ask.
	State(Seat, Statement) error
	// Remove moves a seat out of the game, on the same terms.
	Remove(Seat) error
	// Channels lists the chat channels as they stand now.
	Channels() []Channel
	// Active returns the seats that can still take part. That is public.
	Active() Seats
}

// ChannelName names a chat channel.
type ChannelName string

// The channels that games use.
const (
	ChannelTable   ChannelName = "table"
	ChannelTeam    ChannelName = "team"
	ChannelDead    ChannelName = "dead"
	ChannelWhisper ChannelName = "whisper" // a line goes to its writer and to one reader whom the writer names
)

// Channel says who may read and write some chat now. Channels may share a name if they share no member.
type Channel struct {
	Name    ChannelName
	Members Seats // who is shown the channel, whether or not they may write now
	Write   Seats
	Read    Audience
	Why     Msg // why a member may not write now
}

// Result is how a game ended. It is stored as JSON.
type Result struct {
	Winner  Side   `json:"winner,omitempty"` // empty for a draw
	Winners Seats  `json:"winners"`
	Roles   []Role `json:"roles"` // by seat
	Sides   []Side `json:"sides"` // by seat
	Memory  []byte `json:"memory,omitempty"`
	// The terms for the roles and sides that the game did not word as its family does.
	RoleIDs map[Role]ID `json:"role_ids,omitempty"`
	SideIDs map[Side]ID `json:"side_ids,omitempty"`
}

// Table is a Flow's only way to the outside.
type Table struct {
	setup    Setup
	seating  []int
	rules    Rules
	flow     Flow
	streams  [purposes]*rand.Rand
	events   []Event
	unheard  bool
	unveiled Seats
	result   *Result

	ask     Ask
	asks    int
	slots   [MaxSeats + 1]slot
	pending Seats
	replies []Reply

	yield   func(struct{}) bool
	input   Input
	refusal error

	coach    func(*Ask)
	coaching bool
	witness  func(Event)
}

// unwind is the private panic that leaves a flow from any depth.
type unwind struct{}

// Setup returns what the game starts from. Rules.Begin may fill in the fixed parts, as a lesson does.
func (t *Table) Setup() *Setup { return &t.setup }

// Reseat puts the entrant order[i] in seat i+1. Without it, entrants sit as they are listed.
func (t *Table) Reseat(order []int) { t.seating = order }

// Player returns who sits in a seat.
func (t *Table) Player(seat Seat) Player { return t.setup.Players[t.entrant(seat)] }

func (t *Table) entrant(seat Seat) int {
	if t.seating == nil {
		return int(seat) - 1
	}
	return t.seating[seat-1]
}

// People returns the seats in which people, not bots, began the game.
func (t *Table) People() (people Seats) {
	for seat := range FirstSeats(len(t.setup.Players)).All() {
		if t.Player(seat).Person {
			people = people.With(seat)
		}
	}
	return people
}

// Rand returns the game's stream of chance for a purpose.
func (t *Table) Rand(purpose Purpose) *rand.Rand {
	if t.streams[purpose] == nil {
		t.streams[purpose] = t.setup.Seed.stream(byte(purpose))
	}
	return t.streams[purpose]
}

// Lot draws one of the seats.
func (t *Table) Lot(purpose Purpose, among Seats) Seat {
	return among.At(t.Rand(purpose).IntN(among.Len()))
}

// Tell sends an event to an audience.
func (t *Table) Tell(to Audience, m Msg) {
	if !t.Heard() {
		return
	}
	event := Event{To: t.widen(to), Msg: m}
	t.events = append(t.events, event)
	if t.witness != nil {
		t.witness(event)
	}
}

// Heard reports whether anybody will get the events. If not, a flow may save itself the making of them.
func (t *Table) Heard() bool { return !t.unheard || t.witness != nil }

// Unveil gives a seat the all-seeing view of events and chat from now on.
func (t *Table) Unveil(seat Seat) { t.unveiled = t.unveiled.With(seat) }

func (t *Table) widen(to Audience) Audience {
	if to.Has(AllSeeing) {
		return to | Audience(t.unveiled)
	}
	return to &^ Audience(t.unveiled)
}

// End finishes the game from any depth of its flow. It does not return.
func (t *Table) End(result Result) {
	t.result = &result
	panic(unwind{})
}

// Coach lets a lesson follow a game. Witness hears every event. Before runs ahead of each of the
// game's asks: it may tell, ask questions of its own, and change the ask that is about to open.
func (t *Table) Coach(witness func(Event), before func(*Ask)) { t.witness, t.coach = witness, before }
