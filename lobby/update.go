package lobby

import "nightfall/lobby/internal/updates"

// Update is something for a face to show. Updates are shared between clients, so they are read-only.
// It is one of *You, *Hall, *Room, *Event, *Chat, *Notice, *Refused, *Clock, *Prompt, *Chosen,
// *Closed, *Over, *Page, *Replay, *Estimate, *Probe and *Bye.
type Update = updates.Update

type (
	// You says who the client is.
	You = updates.You
	// Settings are how a player wants things shown.
	Settings = updates.Settings
	// Hall is the lobby.
	Hall = updates.Hall
	// Listing is a public table.
	Listing = updates.Listing
	// State is where a room stands.
	State = updates.State
	// Room is the client's room.
	Room = updates.Room
	// RoomInfo is what everybody in a room knows about it.
	RoomInfo = updates.RoomInfo
	// Suggestion is a way to play, and the host's command that chooses it.
	Suggestion = updates.Suggestion
	// SeatInfo is who plays a seat.
	SeatInfo = updates.SeatInfo
	// Member is a person in a room.
	Member = updates.Member
	// Invite is how friends reach the server.
	Invite = updates.Invite
	// Event is the next event of the game that this viewer may know.
	Event = updates.Event
	// Chat is a line that a person typed.
	Chat = updates.Chat
	// Acts are what a line was taken to state.
	Acts = updates.Acts
	// Notice is a line from the server that is no part of a game.
	Notice = updates.Notice
	// Refused says why something was not done.
	Refused = updates.Refused
	// Clock is what the table waits for, and where the client may talk.
	Clock = updates.Clock
	// Channel is somewhere that a client can talk during a game.
	Channel = updates.Channel
	// Prompt is the client's open question.
	Prompt = updates.Prompt
	// Chosen confirms an answer to a revisable prompt, which stays open.
	Chosen = updates.Chosen
	// Closed says that a prompt is no longer open.
	Closed = updates.Closed
	// Over ends a game.
	Over = updates.Over
	// Page is the answer to a command that asks for something to read.
	Page = updates.Page
	// Replay is a finished game with every secret.
	Replay = updates.Replay
	// Said is a line of a replay's talk.
	Said = updates.Said
	// Handover is a substitute's taking of a seat.
	Handover = updates.Handover
	// Estimate is how a plan goes in bot play.
	Estimate = updates.Estimate
	// Probe asks the session to check that the other end still answers, and to call Client.Alive if it does.
	Probe = updates.Probe
	// Bye is the last update: the hub has ended the session.
	Bye = updates.Bye
)

// The states. A room that is over still shows its last game, and can start the next.
const (
	Waiting = updates.Waiting
	Playing = updates.Playing
	Ended   = updates.Ended
)

// The channels that the hub keeps itself. A room between games talks on engine.ChannelTable.
const (
	ChannelLobby    = updates.ChannelLobby
	ChannelWatchers = updates.ChannelWatchers
	// ChannelNote carries a private note, from the command "note", to its writer alone.
	ChannelNote = updates.ChannelNote
)
