// Package updates declares what the hub and its rooms give a face to show. It holds data, and does nothing.
// Package lobby exports every name here, so each exported field is a promise.
package updates

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
)

// Update is something for a face to show. Updates are shared between clients, so they are read-only.
// It is one of *You, *Hall, *Room, *Event, *Chat, *Notice, *Refused, *Clock, *Prompt, *Chosen,
// *Closed, *Over, *Page, *Replay, *Estimate, *Probe and *Bye.
type Update interface{ update() }

// You says who the client is. It is the first update, and comes again on each change.
type You struct {
	Name  string
	Key   string // the fingerprint of the key that signed in; empty for a guest
	Code  string // a guest's rejoin code
	Admin bool
	// NeedName, when set, says why the client has no name yet. The command "name" gives it one.
	NeedName *engine.Msg
	Settings Settings
	Invite   Invite
}

// Settings are how a player wants things shown. The command "settings" changes them.
type Settings struct {
	Language                 string // "auto", or a language's tag
	Colours                  string // auto, full, 256, 16 or none
	Theme                    string // auto, dark or light
	ColourBlind, ASCII, Bell bool
	// Form is all of the above, to draw a form from.
	Form []engine.Setting
}

// Hall is the lobby. A client gets it whenever it is in no room, so it also says that a room was left.
type Hall struct {
	Online int
	Tables []Listing
}

// Listing is a public table.
type Listing struct {
	Code    string `json:"code"`
	Rules   string `json:"rules"`
	State   State  `json:"state"`
	Players int    `json:"players"`
	Seats   int    `json:"seats"`
	Round   int    `json:"round"`
	Host    string `json:"host"`
}

// State is where a room stands.
type State string

// The states. A room that is over still shows its last game, and can start the next.
const (
	Waiting State = "waiting"
	Playing State = "playing"
	Ended   State = "over"
)

// Room is the client's room. It comes on entering and on each change.
type Room struct {
	*RoomInfo
	// Seat is the client's seat: in a waiting room, its place in the line. It is NoSeat for a watcher.
	Seat   engine.Seat
	Viewer engine.Viewer
	IsHost bool
	// Fresh says to drop the log and the view, because the room, the game or the point of view is new.
	// The events and chat so far follow, marked Past.
	Fresh bool
	// Seated comes with Fresh when the client has just been given a seat in a running game, and has yet to read its role.
	Seated bool
}

// RoomInfo is what everybody in a room knows about it.
type RoomInfo struct {
	Code  string
	Name  string // of a named room
	State State
	Host  string
	Judge string // the human judge, if there is one
	// Plan is the game being played. Between games it is the next one, as it would start now.
	Plan *plans.Plan
	// Family is that of the game on show, which after a change of rules may not be the Plan's.
	Family   *engine.Family
	Game     string     // the id of the game on show
	Seats    []SeatInfo // of the game on show, by seat
	People   int        // how many people want a seat in the next game, and are here to take it
	Members  []Member   // the people, in the order in which they get seats
	StartsAt time.Time  // when a public table starts by itself
	Invite   Invite
	// Fits and Offers are, between games, the rule sets and house rules that suit the people present,
	// and that bots have measured as fair. Warning says that the Plan has measured as lopsided.
	Fits     []string
	Offers   []Suggestion
	Warning  *engine.Msg
	FitsLine *engine.Msg // words Fits, if there are any
}

// Way is the command that brings a friend here.
func (info *RoomInfo) Way() string {
	if info.Name != "" {
		return "room " + info.Name
	}
	return "join " + info.Code
}

// Names lists the players of the game on show, by seat.
func (info *RoomInfo) Names() []string { return seatNames(info.Seats) }

func seatNames(seats []SeatInfo) []string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = seat.Name
	}
	return names
}

// Suggestion is a way to play, and the host's command that chooses it.
type Suggestion struct {
	Label   engine.Msg
	Command string
}

// SeatInfo is who plays a seat.
type SeatInfo struct {
	Name   string
	Bot    bool // no person owns the seat
	Minded bool // a bot is playing it for its owner
	Away   bool
}

// Member is a person in a room.
type Member struct {
	Name    string
	Sitting bool // wants a seat in the next game
	Queued  bool // and would get none if it started now
	Ready   bool
	Away    bool
	Guest   bool
	Wish    string      // one of the rule set's Wishes
	Seat    engine.Seat // in the game on show
	Games   int         // this evening
	Wins    int
}

// Invite is how friends reach the server.
type Invite struct {
	Host        string
	Port        int
	Fingerprint string
	Web         string // the address of the page for browsers; empty if there is none
}

// Link returns the address that starts a browser with a command of two words, such as "join CODE", or with none.
// It is empty if there is no page.
func (i Invite) Link(command string) string {
	if way, word, found := strings.Cut(command, " "); found && i.Web != "" {
		return strings.TrimSuffix(i.Web, "/") + "/" + way + "/" + url.PathEscape(word)
	}
	return i.Web
}

// Line returns what to type at a shell to connect and run a command.
func (i Invite) Line(command string) string {
	line := "ssh -t "
	if i.Port != 0 && i.Port != 22 {
		line += "-p " + strconv.Itoa(i.Port) + " "
	}
	return strings.TrimSpace(line + cmp.Or(i.Host, "localhost") + " " + command)
}

// Event is the next event of the game that this viewer may know. Seq counts them from 1.
type Event struct {
	Seq  int
	Msg  engine.Msg
	Past bool // it happened before this client came
	// Names are the seats' names when it happened, which a substitute does not change.
	Names []string
}

// The channels that the hub keeps itself. A room between games talks on engine.ChannelTable.
const (
	ChannelLobby    engine.ChannelName = "lobby"
	ChannelWatchers engine.ChannelName = "watchers"
	// ChannelNote carries a private note, from the command "note", to its writer alone.
	ChannelNote engine.ChannelName = "note"
)

// Chat is a line that a person typed. Its text has no control characters.
type Chat struct {
	Channel engine.ChannelName `json:"channel"`
	From    string             `json:"from"`
	Seat    engine.Seat        `json:"seat,omitempty"`
	To      string             `json:"to,omitempty"` // of a whisper
	Judge   bool               `json:"judge,omitempty"`
	Text    string             `json:"text"`
	Heard   *Acts              `json:"heard,omitempty"`
	Past    bool               `json:"-"`
}

// Acts are what a line was taken to state.
type Acts []engine.Statement

// Notice is a line from the server that is no part of a game.
type Notice struct{ Msg engine.Msg }

// Refused says why something was not done. A Client's own methods return their refusals instead.
type Refused struct{ Msg engine.Msg }

// Clock is what the table waits for, and where the client may talk. It comes with each new ask,
// and again when any of it changes.
type Clock struct {
	Status   engine.Msg
	Floor    engine.Seats
	Talk     bool          // a speech or a debate; "hurry" cuts a bot's short
	Stretch  bool          // the command "wait" can still stretch this window
	Deadline time.Time     // zero when untimed or stopped
	Total    time.Duration // the whole time allowed; zero when untimed
	Left     time.Duration // while stopped
	Stopped  *engine.Msg   // why the clock is not running
	CanSkip  bool          // no person can still act, so "skip" goes to the story
	InPlay   engine.Seats  // for the judge alone: the seats that can be moved out
	Channels []Channel     // the first is where a line goes by default
	Awaited  engine.Seats  // who has yet to answer, where everybody may know that
	Typing   engine.Seats  // those on the Floor who are writing a line
	// Reader says how a line of the client's would be heard. It is nil if none would be.
	Reader engine.LineReader
}

// Channel is somewhere that a client can talk during a game.
type Channel struct {
	Name engine.ChannelName
	Shut *engine.Msg // why the client may not write there now
}

// Prompt is the client's open question. It replaces any earlier one, and follows the Clock that times it.
type Prompt struct {
	engine.Prompt
	Deadline time.Time
}

// Chosen confirms an answer to a revisable prompt, which stays open.
type Chosen struct {
	ID   engine.PromptID
	Pick []engine.OptionID
}

// Closed says that a prompt is no longer open.
type Closed struct {
	ID       engine.PromptID
	Answered bool
}

// Over ends a game. It follows the last event and the Room that says so.
type Over struct {
	Game   string
	Result engine.Result
	// Stopped is why the game was closed before its end. Then Result has the roles and no winner.
	Stopped *engine.Msg
}

// Page is the answer to a command that asks for something to read.
type Page struct {
	Command  string
	Title    engine.Msg
	Sections []engine.Section
	// Data is the same for programs, where there is any: []Listing, []Command, []RuleSetInfo,
	// *RulesInfo, []PastGame, *Stats, []Standing or []Presence. It marshals as JSON.
	Data any
}

// Replay is a finished game with every secret. Each event's audience says who saw it.
type Replay struct {
	Game   string
	Rules  string
	Title  engine.Msg // words Rules
	Family *engine.Family
	Ended  time.Time
	Seats  []SeatInfo
	Events []engine.Event
	Result engine.Result
	// Talk is what people said, in order. It is empty for a reader who was not in the room.
	Talk []Said
	// Handovers are the seats that changed hands, in order. Seats has the last names.
	Handovers []Handover
}

// Said is a line of a replay's talk.
type Said struct {
	Chat
	Readers engine.Audience // who could read it
	After   int             // how many of the Events came before it
}

// Handover is a substitute's taking of a seat.
type Handover struct {
	Seat  engine.Seat `json:"seat"`
	From  string      `json:"from"`  // the seat's name until then
	After int         `json:"after"` // how many of the Events came before it
}

// NamesAt lists the seats' names as they were at one of the Events, counted from 0.
func (r *Replay) NamesAt(event int) []string {
	names := seatNames(r.Seats)
	for _, handover := range slices.Backward(r.Handovers) {
		if handover.After > event {
			names[handover.Seat-1] = handover.From
		}
	}
	return names
}

// Estimate is how a plan goes in bot play. It answers Client.Estimate.
type Estimate struct {
	For    string // the plan's String
	Games  int
	Wins   map[engine.Side]int
	Draws  int
	Length time.Duration // among people, at normal pace
	Lines  []engine.Msg  // the same in words: the balance, then the length
}

// Probe asks the session to check that the other end still answers, and to call Client.Alive if it does.
type Probe struct{}

// Bye is the last update: the hub has ended the session.
type Bye struct{ Why engine.Msg }

func (*You) update()      {}
func (*Hall) update()     {}
func (*Room) update()     {}
func (*Event) update()    {}
func (*Chat) update()     {}
func (*Notice) update()   {}
func (*Refused) update()  {}
func (*Clock) update()    {}
func (*Prompt) update()   {}
func (*Chosen) update()   {}
func (*Closed) update()   {}
func (*Over) update()     {}
func (*Page) update()     {}
func (*Replay) update()   {}
func (*Estimate) update() {}
func (*Probe) update()    {}
func (*Bye) update()      {}
