package store

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// holdWriter keeps the writer inside a transaction until the returned function is called.
func holdWriter(s *Store) (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	s.writer.admit()
	s.writer.enqueue(write{func(*statements) error { close(held); <-released; return nil }, func(error) {}})
	<-held
	return func() { close(released) }
}

func TestWaitingRoomsShareOneCommit(t *testing.T) {
	const rooms, neverSaved = 200, 77
	s := mustOpen(t, t.TempDir())
	release := holdWriter(s)
	failed := make(chan RoomID, rooms)
	for id := RoomID(1); id <= rooms; id++ {
		b := Batch{Room: id, State: []byte("s"), Records: records("a")}
		if id == neverSaved {
			b.State = nil
		}
		s.Append(b, func(err error) {
			if err != nil {
				failed <- id
			}
		})
	}
	equal(t, "reading does not wait for the writer", must(s.Rooms()), nil)
	release()
	check(t, s.writer.exec("SELECT 1")) // comes after them all
	if commits := s.Commits(); commits > 3 {
		t.Errorf("%d commits, want the held one, one for the rooms and at most one more", commits)
	}
	equal(t, "failures", len(failed), 1)
	equal(t, "the one that failed", <-failed, neverSaved)
	equal(t, "rooms", len(must(s.Rooms())), rooms-1)
	equal(t, "records of a room that was applied twice", must(s.Records(1)), records("a"))
}

func TestAFullDiskFailsABatchWholeAndThenRecovers(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	seats := addPlayers(s, "ann", "bob")
	check(t, commit(s, Batch{Room: 1, State: []byte("before"), Records: records("a")}))
	limitPages := func(n int) { check(t, s.writer.exec(fmt.Sprint("PRAGMA max_page_count = ", n))) }

	limitPages(1) // which means no more than it has
	large := bytes.Repeat([]byte("x"), 1<<16)
	batch := Batch{Room: 1, State: []byte("after"), Records: [][]byte{[]byte("b"), large}, Finished: finished("G", seats)}
	if err := commit(s, batch); err == nil || !strings.Contains(err.Error(), "full") {
		t.Fatalf("got %v, want a full disk", err)
	}
	equal(t, "state", must(s.Rooms()), []Room{{1, []byte("before")}})
	equal(t, "records", must(s.Records(1)), records("a"))
	equal(t, "tallies", must(s.Tallies(seats[0].Player)), nil)

	limitPages(1 << 20)
	check(t, commit(s, batch))
	equal(t, "records", must(s.Records(1)), append(records("a", "b"), large))
	equal(t, "games", must(s.Tallies(seats[0].Player))[0].Games, 1)
}

func TestCloseWaitsForAGameThatIsBeingEncoded(t *testing.T) {
	dir := t.TempDir()
	s := mustOpen(t, dir)
	game := finished("G", addPlayers(s, "ann", "bob"))
	game.Events = slices.Repeat(game.Events, 2000)
	s.Append(Batch{Room: 1, Finished: game, Delete: true}, func(error) {})
	check(t, s.Close())
	equal(t, "game", must(mustOpen(t, dir).Game("G")), game)
}

func TestCommitsAreDurable(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	check(t, s.writer.do(func(tx *statements) error {
		equal(t, "journal", must(one(tx, value[string], "PRAGMA journal_mode")), "wal")
		equal(t, "synchronous, where 2 is FULL", must(one(tx, value[int], "PRAGMA synchronous")), 2)
		return nil
	}))
}

func TestListsNeitherScanNorSort(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	for _, query := range []string{selectHistory, selectTallies, selectLeaders} {
		args := slices.Repeat([]any{1}, strings.Count(query, "?"))
		plan := must(all(s.read, func(step *string) []any { return []any{new(int), new(int), new(int), step} }, "EXPLAIN QUERY PLAN "+query, args...))
		if len(plan) == 0 || slices.ContainsFunc(plan, func(step string) bool { return !strings.HasPrefix(step, "SEARCH") }) {
			t.Errorf("%s\nis run as %q", query, plan)
		}
	}
}
