package store

import (
	"io/fs"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"nightfall/engine"
)

func inFriday(g *Game) Batch {
	return Batch{Room: 7, Name: "friday", State: []byte("s"), Finished: g}
}

func guestSeat(s *Store, name, code string) Seat {
	return Seat{Name: name, Player: must(s.AddGuest(name, name, []byte(code))).ID}
}

func TestANamedRoomCountsWinsBySideWithAndWithoutBots(t *testing.T) {
	dir := t.TempDir()
	s := mustOpen(t, dir)
	ann, gus, gusAgain := addPlayers(s, "ann")[0], guestSeat(s, "gus", "1"), guestSeat(s, "Gus", "2")
	stopped := finished("D", []Seat{ann, gus})
	stopped.Stopped = true
	for _, g := range []*Game{
		finished("A", []Seat{ann, gus}), finished("A", []Seat{ann, gus}), finished("B", []Seat{ann, gusAgain}),
		finished("C", []Seat{gusAgain, ann, {Name: "oak", Bot: true}}), stopped,
	} {
		check(t, commit(s, inFriday(g)))
	}
	check(t, commit(s, Batch{Room: 8, State: []byte("s"), Finished: finished("elsewhere", []Seat{ann, gus})}))
	check(t, s.Rename(ann.Player, "Anna", "anna"))
	check(t, s.Close())

	s = mustOpen(t, dir)
	games := must(s.RoomGames(7, 3))
	equal(t, "the latest games", []string{games[0].Game, games[1].Game, games[2].Game}, []string{"D", "C", "B"})
	equal(t, "the winners", []string{string(games[1].Winner), games[1].Winners}, []string{"bandits", "Gus"})
	equal(t, "the room of a game", must(s.RoomOfGame("B")), 7)
	fails(t, errorOf(s.RoomOfGame("elsewhere")), ErrNotFound)

	check(t, s.Prune(time.Now().Add(100*365*24*time.Hour), time.Time{}, time.Now()))
	annas := []RoomTally{
		{Player: ann.Player, Name: "Anna", Family: "killing", Side: "bandits", Games: 2, Wins: 2},
		{Player: ann.Player, Name: "Anna", Family: "killing", Side: "town", WithBots: true, Games: 1},
	}
	equal(t, "after games and guests are pruned", must(s.RoomTallies(7, 1)), append(annas[:2:2],
		RoomTally{Player: gusAgain.Player, Name: "Gus", Guest: true, Family: "killing", Side: "bandits", WithBots: true, Games: 1, Wins: 1},
		RoomTally{Player: gusAgain.Player, Name: "Gus", Guest: true, Family: "killing", Side: "town", Games: 2}))
	check(t, s.Erase(gusAgain.Player))
	equal(t, "after a guest's erasure", must(s.RoomTallies(7, 1)), annas)

	check(t, s.BeginSeason(7, 2))
	check(t, commit(s, inFriday(finished("E", []Seat{ann, {Bot: true}}))))
	equal(t, "the season", must(s.Season(7)), 2)
	equal(t, "the old season", must(s.RoomTallies(7, 1)), annas)
	equal(t, "the new one", len(must(s.RoomTallies(7, 2))), 1)
}

func TestARoomsMemoryGoesWithIt(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	check(t, commit(s, inFriday(finished("A", addPlayers(s, "ann", "bob")))))
	check(t, s.SaveSetup(7, RoomSetup{"big", []byte("1")}))
	check(t, s.SaveSetup(7, RoomSetup{"big", []byte("2")}))
	equal(t, "set-ups", must(s.Setups(7)), []RoomSetup{{"big", []byte("2")}})
	fails(t, s.RemoveSetup(7, "small"), ErrNotFound)
	fails(t, s.RemoveDormantRoom("friday"), ErrNotFound)

	check(t, commit(s, Batch{Room: 7, Name: "friday", State: []byte("s"), Dormant: true}))
	equal(t, "dormant", must(s.DormantRooms())[0].Name, "friday")
	check(t, s.RemoveDormantRoom("friday"))
	equal(t, "what is left", len(must(s.Setups(7)))+len(must(s.RoomTallies(7, 1)))+len(must(s.RoomGames(7, 9))), 0)
	equal(t, "the game", must(s.Game("A")).ID, "A")
}

func TestARoomThatIsSetAsideIsOutOfUseButKept(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	check(t, commit(s, Batch{Room: 7, Name: "friday", State: []byte("{damaged"), Records: records("a")}))
	check(t, s.SetAside(7))
	equal(t, "rooms to reopen", must(s.Rooms()), nil)
	fails(t, errorOf(s.NamedRoom("friday")), ErrNotFound)
	check(t, commit(s, Batch{Room: 8, Name: "friday", State: []byte("s")}))
	check(t, s.Prune(time.Time{}, time.Now().Add(time.Hour), time.Time{}))
	equal(t, "its records", must(s.Records(7)), records("a"))
}

func TestTheWordsOfAHostsRoleAreKept(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	g, term := finished("A", addPlayers(s, "ann", "bob")), engine.Worded("imp", map[string]string{"": "Imp"})
	g.Result.Roles[0], g.Result.Sides[0], g.Result.Winner = "imp", "imp", "imp"
	g.Result.RoleIDs, g.Result.SideIDs = map[engine.Role]engine.ID{"imp": term}, map[engine.Side]engine.ID{"imp": term}
	check(t, commit(s, inFriday(g)))
	ann := g.Seats[0].Player
	equal(t, "terms", []engine.ID{
		must(s.History(ann, 1))[0].RoleTerm, must(s.Tallies(ann))[0].RoleTerm, must(s.Tallies(ann))[0].SideTerm,
		must(s.RoomTallies(7, 1))[0].SideTerm, must(s.RoomGames(7, 1))[0].WinnerTerm,
	}, []engine.ID{term, term, term, term, term})
}

func TestNamesFromTheFirstFormatAreFoundByTheirLook(t *testing.T) {
	const first = "0001_first_format.sql"
	dir := t.TempDir()
	path := filepath.Join(dir, FileName)
	check(t, create(path, fstest.MapFS{first: {Data: must(fs.ReadFile(migrations(), first))}}))
	db := connect(path, forWriting)
	must(db.Exec("INSERT INTO players (name, folded, guest, seen) VALUES ('Joel', 'joel', 0, 1)"))
	check(t, db.Close())

	s := mustOpen(t, dir)
	joel := must(s.PlayersLike("joeI"))[0]
	check(t, s.Rename(joel.ID, "ann", "ann"))
	equal(t, "like the old name", must(s.PlayersLike("joeI")), nil)
	equal(t, "like the new", must(s.PlayersLike("aոո"))[0].ID, joel.ID)
}
