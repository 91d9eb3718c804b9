package store

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"nightfall/engine"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func mustOpen(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// must panics on an error, so that it can wrap a call of two results.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func fails(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func commit(s *Store, b Batch) error {
	done := make(chan error, 1)
	s.Append(b, func(err error) { done <- err })
	return <-done
}

func records(texts ...string) (list [][]byte) {
	for _, text := range texts {
		list = append(list, []byte(text))
	}
	return list
}

func addPlayers(s *Store, names ...string) (seats []Seat) {
	for _, name := range names {
		seats = append(seats, Seat{Name: name, Player: must(s.AddPlayer(name, name, "key of "+name)).ID})
	}
	return seats
}

var evening = time.Date(2026, 3, 1, 20, 0, 0, 7, time.UTC)

// finished is a rated game that the bandit in the first seat has won.
func finished(id string, seats []Seat) *Game {
	g := &Game{
		ID: id, Rules: "classic", Family: "killing", Ended: evening, Rated: true, Seats: seats,
		Result: engine.Result{Winner: "bandits", Winners: engine.SeatsOf(1), Roles: []engine.Role{"bandit"}, Sides: []engine.Side{"bandits"}},
		Setup:  engine.Setup{Seed: engine.SeedFrom(1, 2), Players: make([]engine.Player, len(seats))},
		Inputs: []engine.Input{engine.Answer(1, 1, "2"), engine.Timeout()},
		Events: []engine.Event{{To: engine.Everyone, Msg: engine.Literal("天亮了")}},
	}
	for range seats[1:] {
		g.Result.Roles, g.Result.Sides = append(g.Result.Roles, "civilian"), append(g.Result.Sides, "town")
	}
	return g
}

func TestRoomsOutliveTheStore(t *testing.T) {
	dir := t.TempDir() + "/a b?c#d%41/数据"
	s := mustOpen(t, dir)
	check(t, commit(s, Batch{Room: 1, State: []byte("one"), Records: records("a", "b")}))
	check(t, commit(s, Batch{Room: 2, State: []byte("two"), Records: records("x")}))
	check(t, commit(s, Batch{Room: 3, State: []byte{}, Records: records("gone")}))
	check(t, commit(s, Batch{Room: 1, Records: records("c")}))
	check(t, commit(s, Batch{Room: 2, State: []byte("anew"), Reset: true, Records: records("y")}))
	check(t, commit(s, Batch{Room: 3, Delete: true}))
	check(t, s.Close())
	fails(t, commit(s, Batch{Room: 1, Records: records("late")}), errClosed)
	fails(t, s.AddBan(Ban{Target: "late"}), errClosed)

	s = mustOpen(t, dir)
	equal(t, "rooms", must(s.Rooms()), []Room{{2, []byte("anew")}, {1, []byte("one")}})
	equal(t, "appended", must(s.Records(1)), records("a", "b", "c"))
	equal(t, "reset", must(s.Records(2)), records("y"))
	equal(t, "deleted", must(s.Records(3)), nil)
}

func TestTheNewestRoomKeepsAName(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	check(t, commit(s, Batch{Room: 1, State: []byte("old"), Name: "friday", Dormant: true, Records: records("a")}))
	equal(t, "awake", must(s.Rooms()), nil)
	equal(t, "dormant", must(s.NamedRoom("friday")), Room{1, []byte("old")})
	check(t, commit(s, Batch{Room: 2, State: []byte("new"), Name: "friday"}))
	equal(t, "replaced", must(s.NamedRoom("friday")), Room{2, []byte("new")})
	equal(t, "the old records", must(s.Records(1)), nil)
	fails(t, errorOf(s.NamedRoom("")), ErrNotFound)
}

func TestPlayers(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	const awkward = `Ann'; DROP TABLE players; --`
	ann, bob := must(s.AddPlayer(awkward, "ann", "laptop")), must(s.AddPlayer("Bob", "bob", "laptop"))
	fails(t, errorOf(s.AddPlayer("ANN", "ann", "other")), ErrNameTaken)
	equal(t, "the refused key", must(s.PlayersOfKey("other")), nil)
	fails(t, s.Rename(bob.ID, "Ann", "ann"), ErrNameTaken)
	equal(t, "by key", must(s.PlayersOfKey("laptop")), []Player{bob, ann})

	s.Seen(ann.ID)
	ann.Settings = []byte(`{"bell":true}`)
	check(t, s.SaveSettings(ann.ID, ann.Settings))
	equal(t, "after a visit", must(s.PlayersOfKey("laptop")), []Player{ann, bob})

	guest := must(s.AddGuest("Ann", "ann", []byte("hash")))
	equal(t, "by code", must(s.GuestByCode([]byte("hash"))), guest)
	equal(t, "by name", must(s.PlayerNamed("ann")), ann)
	fails(t, errorOf(s.GuestByCode(nil)), ErrNotFound)

	for _, key := range []string{"phone", "desk", "phone"} {
		check(t, s.AddKey(ann.ID, key))
	}
	check(t, s.RemoveKey(ann.ID, "laptop"))
	equal(t, "keys", must(s.Keys(ann.ID)), []string{"phone", "desk"})
	equal(t, "the shared key", must(s.PlayersOfKey("laptop")), []Player{bob})

	check(t, s.Erase(guest.ID))
	fails(t, s.Rename(guest.ID, "x", "x"), ErrNotFound)
	fails(t, s.AddKey(guest.ID, "x"), ErrNotFound)
	if next := must(s.AddPlayer("Cy", "cy", "k")); next.ID <= guest.ID {
		t.Errorf("id %d follows the erased %d", next.ID, guest.ID)
	}
}

func TestAFinishedGameIsKeptAndCountedOnce(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	seats := addPlayers(s, "ann", "bob", "watcher")
	guest := must(s.AddGuest("cy", "cy", []byte("hash")))
	game := finished("G1", []Seat{seats[0], seats[1], {Name: "cy", Player: guest.ID}, {Name: "Robo", Bot: true}})
	game.Witnesses = []PlayerID{seats[2].Player}
	for range 2 {
		check(t, commit(s, Batch{Room: 1, State: []byte("s"), Finished: game}))
	}
	equal(t, "game", must(s.Game("G1")), game)
	fails(t, errorOf(s.Game("G2")), ErrNotFound)
	equal(t, "winner", must(s.Tallies(seats[0].Player)), []Tally{{"classic", "killing", "bandits", "bandit", 1, 1, "", ""}})
	equal(t, "guest", must(s.Tallies(guest.ID)), []Tally{{"classic", "killing", "town", "civilian", 1, 0, "", ""}})
	equal(t, "a guest's rating", must(s.Ratings(guest.ID)), nil)
	// By hand: the spread is sqrt(200² + 200²/3 + 2·150²) = 313.6, and the lone winner gains 200²/313.6/2.
	equal(t, "leaders", must(s.Leaders("killing", 5)), []Rating{{"ann", "killing", 1064, 1}, {"bob", "killing", 979, 1}})
	equal(t, "a watcher's history", must(s.History(seats[2].Player, 5)), nil)
}

func TestHistoryAndWhatCounts(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	seats := addPlayers(s, "ann", "bob")
	unrated, draw, stopped := finished("U", seats), finished("D", seats), finished("S", seats)
	unrated.Rated, unrated.Ended = false, evening.Add(time.Hour)
	draw.Result.Winner, draw.Result.Winners = "", 0
	stopped.Stopped, stopped.Result = true, engine.Result{}
	for _, game := range []*Game{unrated, draw, stopped} {
		check(t, commit(s, Batch{Room: 1, Finished: game, Delete: true}))
	}
	ann := seats[0].Player
	want := []Played{
		{Game: "U", Rules: "classic", Family: "killing", Ended: unrated.Ended, Seats: 2, Role: "bandit", Won: true},
		{Game: "S", Rules: "classic", Family: "killing", Ended: evening, Seats: 2, Stopped: true},
		{Game: "D", Rules: "classic", Family: "killing", Ended: evening, Seats: 2, Role: "bandit", Draw: true, Rated: true},
	}
	equal(t, "history", must(s.History(ann, 9)), want)
	equal(t, "limited", must(s.History(ann, 1)), want[:1])
	equal(t, "tallies", must(s.Tallies(ann)), []Tally{{"classic", "killing", "bandits", "bandit", 2, 1, "", ""}})
	equal(t, "ratings", must(s.Ratings(ann)), []Rating{{"ann", "killing", 1000, 1}})
}

func TestEraseLeavesNoName(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	seats := addPlayers(s, "ann", "bob")
	ann := seats[0].Player
	check(t, commit(s, Batch{Room: 1, Finished: finished("BEFORE", seats), Delete: true}))
	check(t, s.Erase(ann))
	during := finished("DURING", seats)
	during.Witnesses = []PlayerID{ann}
	check(t, commit(s, Batch{Room: 1, Finished: during, Delete: true}))
	for _, id := range []string{"BEFORE", "DURING"} {
		equal(t, id, must(s.Game(id)).Seats, []Seat{{}, seats[1]})
	}
	equal(t, "keys", must(s.PlayersOfKey("key of ann")), nil)
	equal(t, "history", must(s.History(ann, 9)), nil)
	equal(t, "tallies", must(s.Tallies(ann)), nil)
	equal(t, "leaders", len(must(s.Leaders("killing", 9))), 1)
	check(t, errorOf(s.AddPlayer("ann", "ann", "a stranger's key")))
}

func TestPruneAndBans(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := mustOpen(t, t.TempDir())
		start := time.Now().UTC()
		seats := addPlayers(s, "ann", "bob")
		fill := func(age string, rooms RoomID, games int) {
			must(s.AddGuest(age, age, []byte(age)))
			check(t, commit(s, Batch{Room: rooms, State: []byte("s"), Name: age, Dormant: true}))
			check(t, commit(s, Batch{Room: rooms + 1, State: []byte("s")}))
			for i := range games {
				game := finished(fmt.Sprint(age, i), seats)
				game.Ended = time.Now()
				check(t, commit(s, Batch{Room: rooms + 1, Finished: game}))
			}
		}
		fill("old", 1, pruneStep+1)
		bans := []Ban{{"always", time.Time{}}, {"long", start.AddDate(1, 0, 0)}, {"short", start.Add(time.Hour)}}
		for _, ban := range append([]Ban{{"long", start}, {"lifted", time.Time{}}}, bans...) {
			check(t, s.AddBan(ban))
		}
		check(t, s.RemoveBan("lifted"))
		equal(t, "bans", must(s.Bans()), bans)

		time.Sleep(48 * time.Hour)
		fill("new", 3, 1)
		equal(t, "bans in force", must(s.Bans()), bans[:2])
		check(t, s.Prune(time.Time{}, time.Time{}, time.Time{}))
		equal(t, "all kept", len(must(s.History(seats[0].Player, 99))), pruneStep+2)

		yesterday := time.Now().Add(-24 * time.Hour)
		check(t, s.Prune(yesterday, yesterday, yesterday))
		equal(t, "history", len(must(s.History(seats[0].Player, 99))), 1)
		equal(t, "stories", must(one(s.read, value[int], "SELECT count(*) FROM stories")), 1)
		equal(t, "stored bans", must(one(s.read, value[int], "SELECT count(*) FROM bans")), 2)
		equal(t, "totals", must(s.Tallies(seats[0].Player))[0].Games, pruneStep+2)
		equal(t, "rooms in use", len(must(s.Rooms())), 2)
		fails(t, errorOf(s.NamedRoom("old")), ErrNotFound)
		fails(t, errorOf(s.GuestByCode([]byte("old"))), ErrNotFound)
		check(t, errors.Join(errorOf(s.NamedRoom("new")), errorOf(s.GuestByCode([]byte("new")))))

		check(t, s.AddBan(Ban{"ages", start.AddDate(900, 0, 0)}))
		equal(t, "a ban beyond the last storable time", must(s.Bans())[0].Target, "ages")
	})
}
