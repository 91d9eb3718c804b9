package room

import (
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/story"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// Table is a room's state while it is in memory. A task changes it. Then settle lets clocks and bots act,
// works out what each person has not yet been shown, and hands that to the journal.
type Table struct {
	Room   *Room
	People *roster.Roster
	Match  *match.Match // the game on show, or nil
	Next

	alarm    clock.Alarm
	journal  *journal.Journal[delivery]
	talk     chat.Log
	audience *audience
	adviser  adviser

	plan     *plans.Plan // of the next game
	heads    int         // whom the plan was sized for
	startsAt time.Time   // of a quick table
	info     *updates.RoomInfo
	listing  updates.Listing
}

func newTable(r *Room, saved Saved) *Table {
	t := &Table{Room: r, Next: saved.Next}
	t.alarm.Reset(time.Now())
	t.journal = journal.New(journal.Room[delivery]{
		ID: r.ID, Store: r.server.Journal, Alarm: &t.alarm, Post: r.loop.Post, Snapshot: t.snapshot, Failing: t.storageChanged,
		Deliver: func(d delivery) { t.audience.deliver(d, t.Match) },
	})
	t.audience = &audience{room: r, journal: t.journal, alarm: &t.alarm, talk: &t.talk, stale: true}
	t.People = roster.New(saved.Saved, roster.Room{
		Hostless: r.Quick, Standing: r.Name != "", Alarm: &t.alarm, News: t.audience, SeatOf: t.seatOf,
	}, r.onDisk.since)
	if saved.Match != nil {
		t.Match = match.Load(*saved.Match, t.forMatch())
	}
	return t
}

func (t *Table) forMatch() match.Room {
	server := t.Room.server
	return match.Room{
		Alarm: &t.alarm, Stalls: &server.stalls, People: t.People, News: t.audience, Journal: t.journal, Log: server.Log,
		Record:   func(p story.Passage) { t.journal.WriteInput(record{Passage: p}.encode()) },
		Finished: t.finished, NewReader: server.NewReader,
		Panicked: func(cause any) { server.LogPanic("a bot", cause) },
		Work: func(job, done func()) {
			server.Running.Go(func() {
				server.Crew.Do(job)
				t.Room.loop.Post(done)
			})
		},
	}
}

func (t *Table) settle() {
	if !t.Room.stopping {
		t.People.CheckHost()
		for _, m := range t.overdue() {
			t.Remove(m, engine.Msg{})
		}
		checkCountdown(t)
		if t.Match.Running() {
			t.Match.Advance()
		}
		t.show()
	}
	t.journal.Flush(t.Room.stopping || !t.People.AnyonePresent())
	if t.Match.Running() {
		t.Match.Arm()
	}
}

func (t *Table) overdue() []*roster.Member {
	return t.People.Overdue(t.plan != nil && t.plan.Public, t.Match.Running())
}

// close releases what the table holds.
func (t *Table) close() {
	t.Match.Close()
	t.adviser.stop(t.Room)
	if t.journal.Failing() {
		t.Room.server.Failing.Add(-1)
	}
}

// storageChanged tells the room when storage stops or starts working. That news cannot wait for a commit.
func (t *Table) storageChanged(err error) {
	server := t.Room.server
	if err == nil {
		server.Failing.Add(-1)
		server.Log.Info("storage works again")
		t.audience.Announce(engine.M("lobby.notice.storage-back"))
		return
	}
	server.Failing.Add(1)
	server.Log.Error("a room cannot save, and is paused", "err", err)
	if t.Match.Running() {
		t.Match.CheckClock()
	}
	for _, v := range t.audience.viewers {
		t.audience.warnOfStorage(v, t.Match)
	}
}

func (t *Table) seatOf(id store.PlayerID) engine.Seat {
	if t.Match == nil {
		return engine.NoSeat
	}
	return t.Match.Lineup.SeatOf(id)
}

// InPlay reports whether a member would give up a seat by leaving.
func (t *Table) InPlay(m *roster.Member) bool { return t.Match.Active().Has(t.seatOf(m.ID)) }

// Info returns what the room last showed.
func (t *Table) Info() *updates.RoomInfo {
	if saved := t.audience.saved.info; saved != nil && t.journal.Failing() {
		return saved
	}
	return t.info
}

// HeadCount is how many seats people would take in a game: a judge takes none.
func (t *Table) HeadCount(chosen plans.Spec) int {
	return len(t.People.Players(t.People.Judge(chosen.Options["judge"])))
}

// replan sizes the next game for the people present.
func (t *Table) replan() {
	games, heads := t.Room.server.Games, t.HeadCount(t.Spec)
	if t.plan != nil && heads == t.heads {
		return
	}
	plan, err := games.Plan(t.Spec, heads)
	if err != nil {
		// The rules, an option or a role that this room chose are gone from the server.
		t.audience.Announce(engine.M("lobby.notice.rules-gone", engine.Nested("why", engine.Reason(err))))
		t.journal.Changed()
		t.Spec, _ = games.Read("")
		plan, _ = games.Plan(t.Spec, heads)
	}
	t.plan, t.heads = plan, heads
}

// Unsaved counts the inputs that are not yet on disk.
func (t *Table) Unsaved() int { return t.journal.Ahead() }

// CheckBacklog refuses more work from people while too much is unsaved.
func (t *Table) CheckBacklog() error { return t.journal.CheckBacklog() }
