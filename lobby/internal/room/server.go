package room

import (
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"nightfall/engine"
	"nightfall/internal/crew"
	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// Server is what all of a hub's rooms share.
type Server struct {
	Hub     Hub
	Games   *plans.Catalogue
	Meter   *balance.Meter // nil if waiting rooms get no advice
	Speller typed.Speller
	Store   *store.Store
	Journal journal.Store // commits to the Store
	Log     *slog.Logger
	NewSeed func() engine.Seed
	// NewReader may be nil.
	NewReader func(engine.Company) engine.LineReader
	// Running counts every goroutine that a room starts.
	Running *sync.WaitGroup
	// Crew lends the goroutines on which rooms and their bots work.
	Crew *crew.Crew

	Finished atomic.Uint64 // games
	Failing  atomic.Int64  // rooms that cannot save

	stalls clock.Stalls
}

// Hub is the rest of the server, as a room sees it. No method may wait for a room.
type Hub interface {
	Invite() updates.Invite
	// IsFull reports whether a room with so many people may take no more.
	IsFull(members int) bool
	// CheckStart refuses while no game may start.
	CheckStart() error
	// PlayerNamed returns 0 for a name that nobody has.
	PlayerNamed(name string) store.PlayerID
	// Belongs reports whether a player's place is in this room.
	Belongs(store.PlayerID, *Room) bool
	// Left says that a player is no longer in a room, and why if it was not their wish.
	Left(id store.PlayerID, from *Room, why engine.Msg)
	// List shows a room in the hall. The zero Listing takes it off.
	List(*Room, updates.Listing)
	SetPlaying(*Room, bool)
	Closed(*Room)
}

// Author is who said or did something.
type Author struct {
	ID   store.PlayerID // 0 on a line that the first release stored
	Name string
	Key  string // empty for a guest
}

// Client is a person's session, as a room sees it. Two values for one session are equal. No method may wait for a room.
type Client interface {
	roster.Link
	// Push delivers an update, unless the session has moved on from that room. With a nil room it always does.
	Push(from *Room, u updates.Update)
	Ignores(Author) bool
	// MayTalk counts a line against the person's limit, and MayStart a game against their address's.
	MayTalk() error
	MayStart() error
	// MoveIn records that the person is now in a room. It reports false if the session has ended.
	MoveIn(*Room) bool
	// Admitted says that the host has answered the person's knock, so that they may try again.
	Admitted(r *Room, as *roster.Member)
	// ResetIdle counts as a key press.
	ResetIdle()
}

// LogPanic logs where a panic came from. A value of our own making could name a role, so only the runtime's is shown.
func (s *Server) LogPanic(where string, cause any) {
	if cause == nil {
		return
	}
	what := fmt.Sprintf("%T", cause)
	if err, ok := cause.(runtime.Error); ok {
		what = err.Error()
	}
	s.Log.Error("recovered from a panic", "in", where, "cause", what, "stack", string(debug.Stack()))
}
