package room

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/internal/crew"
	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/roster/rostertest"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// lenientHub lets a room do anything, and notes when it has closed.
type lenientHub struct{ closed atomic.Bool }

func (*lenientHub) Invite() updates.Invite                 { return updates.Invite{} }
func (*lenientHub) IsFull(int) bool                        { return false }
func (*lenientHub) CheckStart() error                      { return nil }
func (*lenientHub) PlayerNamed(string) store.PlayerID      { return 0 }
func (*lenientHub) Belongs(store.PlayerID, *Room) bool     { return true }
func (*lenientHub) Left(store.PlayerID, *Room, engine.Msg) {}
func (*lenientHub) List(*Room, updates.Listing)            {}
func (*lenientHub) SetPlaying(*Room, bool)                 {}
func (h *lenientHub) Closed(*Room)                         { h.closed.Store(true) }

// session writes down the events and the chat that it is sent.
type session struct {
	rostertest.Link
	log []string
}

func (s *session) Push(_ *Room, u updates.Update) {
	switch u := u.(type) {
	case *updates.Event:
		s.log = append(s.log, u.Msg.String())
	case *updates.Chat:
		s.log = append(s.log, u.Text)
	}
}

func (*session) Ignores(Author) bool            { return false }
func (*session) MayTalk() error                 { return nil }
func (*session) MayStart() error                { return nil }
func (*session) MoveIn(*Room) bool              { return true }
func (*session) Admitted(*Room, *roster.Member) {}
func (*session) ResetIdle()                     {}

// bench is a room on a real store, in which ann has said hello and started a game.
type bench struct {
	*Room
	t   *testing.T
	hub lenientHub
	ann session
}

func onBench(t *testing.T, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		b, db := &bench{t: t}, lobbytest.Store(t)
		server := &Server{
			Hub: &b.hub, Games: plans.NewCatalogue([]plans.Game{{Rules: killing.RuleSets()[0]}}, nil), Store: db, Journal: db,
			Log: slog.New(slog.DiscardHandler), NewSeed: func() engine.Seed { return engine.SeedFrom(1, 1) }, Running: &sync.WaitGroup{}, Crew: &crew.Crew{},
		}
		defer server.Crew.Close()
		b.Room = New(server, 0, Saved{Code: "ABCD", Saved: roster.Saved{Owner: 1}, Next: Next{Spec: lobbytest.Must(server.Games.Read(""))}})
		defer server.Running.Wait()
		defer b.ShutDown()
		b.run(func(t *Table) error { return t.Enter(&b.ann, &roster.Member{ID: 1, Name: "ann", Intent: roster.Sit}) })
		b.run(func(t *Table) error { return t.Say(t.People.Find(1), updates.Chat{Text: "hello"}) })
		b.run(func(t *Table) error { return t.StartGame(t.People.Find(1)) })
		test(b)
	})
}

func (b *bench) run(task func(*Table) error) {
	b.t.Helper()
	lobbytest.Check(b.t, b.Call(task))
	synctest.Wait()
}

func (b *bench) walkAway() {
	b.run(func(t *Table) error { t.Disconnect(t.People.Find(1)); return nil })
}

func (b *bench) comeBack() *session {
	back := &session{}
	b.run(func(t *Table) error { t.Reconnect(back, &roster.Member{ID: 1}); return nil })
	return back
}

func TestADesertedRoomLeavesMemoryAndComesBackTheSame(t *testing.T) {
	onBench(t, func(b *bench) {
		lobbytest.Equal(t, "in use", b.table != nil && !b.Deserted(), true)
		b.walkAway()
		lobbytest.Equal(t, "on disk", b.table == nil && b.Deserted(), true)
		b.server.Running.Wait() // it has no goroutine either
		lobbytest.Equal(t, "the talk and the game", b.comeBack().log, b.ann.log[1:])
		lobbytest.Equal(t, "in use again", b.Deserted(), false)
	})
}

func TestALookAtADesertedRoomDoesNotPutOffItsEnd(t *testing.T) {
	onBench(t, func(b *bench) {
		b.walkAway()
		<-time.After(roster.KeepPlace - time.Second)
		b.run(func(*Table) error { return nil })
		lobbytest.Equal(t, "closed early", b.hub.closed.Load(), false)
		<-time.After(time.Second)
		synctest.Wait()
		lobbytest.Equal(t, "closed", b.hub.closed.Load(), true)
		lobbytest.Equal(t, "a task now", b.Call(func(*Table) error { return nil }), ErrGone)
		lobbytest.Equal(t, "rooms stored", len(lobbytest.Must(b.server.Store.Rooms())), 0)
	})
}

func TestOnlyAMembersNewestSessionActsOrHears(t *testing.T) {
	onBench(t, func(b *bench) {
		newer, heard := b.comeBack(), len(b.ann.log)
		note := func(t *Table, m *roster.Member) error { return Note(t, m, "a note") }
		lobbytest.Equal[error](t, "the older", b.Do(&b.ann, note), ErrEnded)
		lobbytest.Check(t, b.Do(newer, note))
		lobbytest.Equal(t, "the newer's last line", newer.log[len(newer.log)-1], "a note")
		lobbytest.Equal(t, "the older's lines", len(b.ann.log), heard)
	})
}
