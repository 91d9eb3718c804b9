package directory

import (
	"strings"
	"testing"

	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

func ownedBy(owner store.PlayerID, name string) room.Saved {
	return room.Saved{Name: name, Saved: roster.Saved{Owner: owner}}
}

func TestRoomsAreFoundAndCapped(t *testing.T) {
	d := New(&room.Server{}, nil)
	d.SetCaps(2, 1)
	friday := lobbytest.Must(d.Open(ownedBy(1, "friday")))
	if d.Named("friday") != friday || d.WithCode(strings.ToLower(friday.Code)+".") != friday || lobbytest.Must(d.Open(ownedBy(2, "friday"))) != friday {
		t.Error("the room is not found again")
	}
	lobbytest.Equal(t, "a second of one player's", lobbytest.CauseOf(d.Open(ownedBy(1, ""))), "rooms-per-player")
	lobbytest.Must(d.Open(ownedBy(2, "")))
	lobbytest.Equal(t, "a third in all", lobbytest.CauseOf(d.Open(ownedBy(3, ""))), "rooms-full")
	d.Remove(friday)
	lobbytest.Equal(t, "after one has closed", lobbytest.CauseOf(d.Open(ownedBy(1, ""))), "")
}

func TestADrainEndsOnceWithItsLastGame(t *testing.T) {
	told := 0
	d, first, second := New(&room.Server{}, func() { told++ }), &room.Room{}, &room.Room{}
	d.SetPlaying(first, true)
	d.SetPlaying(second, true)
	d.Drain(true)
	lobbytest.Equal(t, "a start", lobbytest.Cause(d.CheckStart()), "draining")
	d.SetPlaying(first, false)
	lobbytest.Equal(t, "with a game left", told, 0)
	d.SetPlaying(second, false)
	d.SetPlaying(second, false)
	lobbytest.Equal(t, "with none", told, 1)
	d.Drain(false)
	lobbytest.Check(t, d.CheckStart())
}
