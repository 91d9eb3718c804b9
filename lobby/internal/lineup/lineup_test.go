package lineup

import (
	"math/rand/v2"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/roster/rostertest"
)

// table is ann and bob in the first two of four seats.
type table struct {
	*Lineup
	room   *rostertest.Room
	active engine.Seats
	events int
}

func newTable(shuffle *rand.Rand, public bool) *table {
	tb := &table{room: rostertest.New("ann", "bob"), active: engine.FirstSeats(4)}
	tb.Lineup = New(&Places{}, Game{
		Public: public, Rated: func() bool { return false }, Active: func() engine.Seats { return tb.active }, Events: func() int { return tb.events },
	}, tb.room.Roster, &tb.room.News)
	tb.SitDown(tb.Enter(tb.room.Members, nil, 4, BotNames(nil), shuffle), func(seat engine.Seat) int { return int(seat) - 1 })
	return tb
}

func TestAShuffleReachesEverySeatAndLosesNobody(t *testing.T) {
	var seats engine.Seats
	for seed := range uint64(20) {
		tb := newTable(rand.New(rand.NewPCG(seed, 0)), false)
		seats = seats.With(tb.SeatOf(tb.room.Members[0].ID))
		lobbytest.Equal(t, "people seated", tb.Owned().Len(), 2)
	}
	lobbytest.Equal(t, "ann's seats", seats, engine.FirstSeats(4))
}

func TestOnlyAnOutsiderGetsASeatAndOnlyALivingBots(t *testing.T) {
	tb := newTable(nil, false)
	twin, late, later := tb.room.Newcomer("twin"), tb.room.Newcomer("late"), tb.room.Newcomer("later")
	twin.Key, tb.active = tb.room.Members[0].Key, tb.active.Without(3)
	lobbytest.Equal(t, "a player's key", lobbytest.Cause(tb.SeatBlind(tb.room.Enter(twin))), "insider")
	lobbytest.Check(t, tb.SeatBlind(tb.room.Enter(late)))
	lobbytest.Equal(t, "the seat", tb.SeatOf(late.ID), 4)
	lobbytest.Equal(t, "one more", lobbytest.Cause(tb.SeatBlind(tb.room.Enter(later))), "no-bot-seat")
	tb.Vacate(late)
	lobbytest.Equal(t, "a second seat", lobbytest.Cause(tb.Substitute(late, 2)), "insider")
}

func TestEachEventKeepsTheNamesOfItsTime(t *testing.T) {
	tb := newTable(nil, false)
	first := tb.NamesAt(0)
	for _, name := range []string{"cy", "dan"} {
		tb.events += 10
		lobbytest.Check(t, tb.Substitute(tb.room.Enter(tb.room.Newcomer(name)), 2))
	}
	for events, name := range map[int]string{9: "bob", 10: "cy", 19: "cy", 20: "dan"} {
		lobbytest.Equal(t, "seat 2", tb.NamesAt(events)[1], name)
	}
	lobbytest.Equal(t, "a list that was handed out", first[1], "bob")
}

func TestAmongStrangersALatecomerCannotGreetTheTable(t *testing.T) {
	for _, public := range []bool{false, true} {
		tb := newTable(nil, public)
		late := tb.room.Enter(tb.room.Newcomer("late"))
		tb.Arrive(late)
		lobbytest.Equal(t, "may greet", tb.MayGreet(late.ID), !public)
		for range GreetingLines {
			tb.Greeted(late.ID)
		}
		tb.Arrive(late)
		lobbytest.Equal(t, "may greet after coming again", tb.MayGreet(late.ID), false)
	}
}

func TestABotMindsASeatAfterTwoMissedTurnsWithNoKeyBetween(t *testing.T) {
	tb := newTable(nil, false)
	both := engine.SeatsOf(1, 2)
	tb.Missed(both)
	tb.room.Pass(time.Second)
	tb.room.Press(tb.Owner(1))
	tb.Missed(both)
	lobbytest.Equal(t, "played by hand", tb.ByHand(), engine.SeatsOf(1))
	tb.TakeBack(tb.Owner(2))
	lobbytest.Equal(t, "after a sign", tb.ByHand(), both)
}

func TestASeatIsFoundAsPeopleWriteIt(t *testing.T) {
	tb := newTable(nil, false)
	for word, seat := range map[string]engine.Seat{"2": 2, "２": 2, "2号": 2, "BOB": 2, "0": engine.NoSeat, "5": engine.NoSeat, "eve": engine.NoSeat} {
		got, err := tb.Named(word)
		if got != seat || (err == nil) != (seat != engine.NoSeat) {
			t.Errorf("%q: got %d, %v", word, got, err)
		}
	}
}
