package standing

import (
	"strconv"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/internal/words"
	lt "nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/store"
)

func friday(t *testing.T) Memory {
	var games []plans.Game
	for _, set := range killing.RuleSets() {
		games = append(games, plans.Game{Rules: set})
	}
	m := Memory{Library: pages.Library{Games: plans.NewCatalogue(games, nil), Store: lt.Store(t)}, Room: 7, Name: "friday"}
	commit(t, m, nil)
	return m
}

func commit(t *testing.T, m Memory, game *store.Game) {
	done := make(chan error, 1)
	m.Library.Store.Append(store.Batch{Room: m.Room, Name: m.Name, State: []byte("{}"), Finished: game}, func(err error) { done <- err })
	lt.Check(t, <-done)
}

// play archives a game that the bandit, in the first seat, wins against the others.
func play(t *testing.T, m Memory, id string, seats ...store.Seat) {
	result := engine.Result{Winner: "bandits", Winners: engine.SeatsOf(1), Sides: []engine.Side{"bandits", "town", "town", "town"}}
	commit(t, m, &store.Game{ID: id, Rules: "classic", Family: "killing", Seats: seats, Result: result})
}

func english(t *testing.T, page pages.Page) (lines []string) {
	for _, line := range page.Sections[0].Lines {
		lt.Check(t, words.Check(line))
		lines = append(lines, words.Reader{}.Text(line))
	}
	return lines
}

func TestTheTableOfWinsAndItsSeasons(t *testing.T) {
	m := friday(t)
	seat := func(name string) store.Seat {
		return store.Seat{Name: name, Player: lt.Must(m.Library.Store.AddPlayer(name, name, name)).ID}
	}
	ann, bob, cai := seat("ann"), seat("bob"), seat("cai")
	lt.Equal(t, "a new season before any game", lt.CauseOf(m.NewSeason()), "season-empty")
	play(t, m, "A", cai, ann, bob)
	play(t, m, "B", cai, bob, ann, store.Seat{Name: "oak", Bot: true})
	first := []string{
		"1. cai  2 of 2 won  (1/1 without bots, 1/1 with bots)", "   bandits 2/2",
		"2. ann  0 of 2 won  (0/1 without bots, 0/1 with bots)", "   town 0/2",
		"2. bob  0 of 2 won  (0/1 without bots, 0/1 with bots)", "   town 0/2",
	}
	lt.Equal(t, "the table", english(t, lt.Must(m.Wins(""))), first)

	lt.Equal(t, "the next season", lt.Must(m.NewSeason()), 2)
	play(t, m, "C", ann, bob)
	lt.Equal(t, "its leader", lt.Must(m.Wins("")).Data.(*Table).People[0].Record, Record{Count: Count{1, 1}, WithoutBots: Count{1, 1}})
	lt.Equal(t, "the first again", english(t, lt.Must(m.Wins("1"))), first)
	lt.Equal(t, "one to come", lt.CauseOf(m.Wins("3")), "no-such-season")
	lt.Equal(t, "the games", english(t, lt.Must(m.Games()))[0], "C  1970-01-01  classic  won by bandits: ann")
	lt.Equal(t, "whose games", []bool{lt.Must(m.Holds("A")), lt.Must(m.Holds("Z")), lt.Must(Memory{Library: m.Library, Room: 8}.Holds("A"))}, []bool{true, false, false})
}

func TestSetupsAreKeptByNameUpToALimit(t *testing.T) {
	m := friday(t)
	big := lt.Must(m.Library.Games.Read("classic seats=12"))
	lt.Must(m.Save("Big", big))
	lt.Must(m.Save("old", plans.Spec{Name: "gone", Rules: "gone"}))
	lt.Equal(t, "loaded", lt.Must(m.Load("BIG")), big)
	lt.Equal(t, "listed", english(t, lt.Must(m.Setups())), []string{"big  classic seats=12", "old  gone  cannot be dealt on this server now"})
	lt.Equal(t, "a bad name", lt.CauseOf(m.Save("a\x1b[2J", big)), "name-letters")
	lt.Must(m.Unsave("old"))
	lt.Equal(t, "removed", lt.CauseOf(m.Load("old")), "no-such-setup")
	for i := 1; i < mostSetups; i++ {
		lt.Must(m.Save(strconv.Itoa(i), big))
	}
	lt.Equal(t, "one too many", lt.CauseOf(m.Save("more", big)), "setups-full")
	lt.Equal(t, "in place of another", lt.CauseOf(m.Save("big", big)), "")
}
