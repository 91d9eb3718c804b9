package roster_test

import (
	"testing"
	"testing/synctest"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/roster/rostertest"
)

func wantHost(t *testing.T, r *rostertest.Room, when, name string) {
	t.Helper()
	r.CheckHost()
	lobbytest.Equal(t, "the host "+when, r.Find(r.Host).Name, name)
}

func TestThePowersPassToAPlayerBeforeOneWhoWaitsAndToAWatcherLast(t *testing.T) {
	r := rostertest.New("ann", "watcher", "waiter", "player")
	r.Members[1].Intent, r.Seats[r.Members[3].ID] = roster.Watch, 1
	for _, heir := range []string{"player", "waiter", "watcher"} {
		r.Remove(r.Find(r.Host), engine.NoSeat)
		wantHost(t, r, "after the last has left", heir)
	}
}

func TestAHostWhoIsPressingKeysKeepsThePowers(t *testing.T) {
	r := rostertest.New("ann", "bob", "cy", "dan")
	ann := r.Members[0]
	r.SetReady(r.Members[1])
	r.CheckHost()
	r.Pass(time.Hour)
	wantHost(t, r, "with one of three ready", "ann")
	r.SetReady(r.Members[2])
	r.CheckHost()
	r.Pass(roster.HostIdle / 2)
	r.Press(ann)
	r.Pass(roster.HostIdle / 2)
	wantHost(t, r, "soon after a key", "ann")
	r.Pass(roster.HostIdle / 2)
	wantHost(t, r, "a minute after it", "bob")
	r.Press(ann)
	wantHost(t, r, "once the owner is awake", "ann")
}

func TestTheDoor(t *testing.T) {
	r := rostertest.New("ann", "bob")
	ann, bob := r.Members[0], r.Members[1]
	knock := func(m *roster.Member, door roster.Door) string {
		admitted, err := r.Admit(roster.Knock{Newcomer: m, Notify: func(engine.Msg) {}}, door)
		if !admitted && err == nil {
			return "waits"
		}
		return lobbytest.Cause(err)
	}
	twin := r.Newcomer("twin")
	twin.Key = bob.Key
	lobbytest.Equal(t, "a second name on a key, among friends", knock(twin, roster.Door{}), "")
	lobbytest.Equal(t, "and in public", knock(twin, roster.Door{Public: true}), "one-key")
	lobbytest.Equal(t, "a full room", knock(twin, roster.Door{Full: true}), "room-full")
	lobbytest.Equal(t, "a stranger, with approval on", knock(twin, roster.Door{Approve: true}), "waits")
	lobbytest.Equal(t, "who knocks", r.Knocking(), []string{"twin"})
	lobbytest.Equal(t, "somebody known", knock(bob, roster.Door{Approve: true}), "")

	r.Bar(ann, bob.ID, []string{bob.Key})
	lobbytest.Equal(t, "the barred key", knock(twin, roster.Door{}), "kicked")
	r.Bar(bob, ann.ID, []string{ann.Key})
	lobbytest.Equal(t, "the owner", knock(ann, roster.Door{}), "")
	r.Allow(bob.ID, []string{bob.Key})
	lobbytest.Equal(t, "allowed again", knock(twin, roster.Door{}), "")
}

func TestThoseWhoDidNotPlayComeFirstNextTime(t *testing.T) {
	r := rostertest.New("ann", "bob", "cy", "dan", "eve")
	r.Members[1].Intent = roster.Stand
	plan := &plans.Plan{Config: &engine.Config{Seats: 2}, Room: plans.RoomOptions{Judge: plans.JudgeHost}}
	lobbytest.Equal(t, "queued, with ann judging", rostertest.Names(r.Queued(plan)), []string{"eve"})
	r.Seated(r.Players(r.Judge(plans.JudgeHost))[:2])
	lobbytest.Equal(t, "the next line", rostertest.Names(r.Sitters()), []string{"ann", "bob", "eve", "cy", "dan"})
}

func TestHowLongAPlaceIsKept(t *testing.T) {
	r := rostertest.New("ann", "player", "waiter")
	r.Seats[r.Members[1].ID] = 1
	r.Detach(r.Members[1])
	r.Detach(r.Members[2])
	r.Pass(roster.KeepAtPublic)
	lobbytest.Equal(t, "overdue in public", rostertest.Names(r.Overdue(true, true)), []string{"waiter"})
	lobbytest.Equal(t, "overdue among friends", rostertest.Names(r.Overdue(false, true)), nil)
	r.Pass(roster.KeepPlace)
	lobbytest.Equal(t, "overdue while the game goes on", rostertest.Names(r.Overdue(false, true)), []string{"waiter"})
	lobbytest.Equal(t, "overdue after it", rostertest.Names(r.Overdue(false, false)), []string{"player", "waiter"})
}

func TestAGuestWhoComesAgainUnderTheirNameCanBeGivenTheirScore(t *testing.T) {
	r := rostertest.New("gus", "gus2")
	old, again := r.Members[0], r.Members[1]
	old.Guest, again.Guest, again.Asked = true, true, "gus"
	r.AddScore(old.ID, roster.Score{Games: 3, Wins: 2})
	lobbytest.Equal(t, "while the first is connected", r.FormerSelves(again), nil)
	r.Detach(old)
	r.Reunite(r.PresentSelf(old), r.FormerSelves(again))
	lobbytest.Equal(t, "score", r.Scores[again.ID], roster.Score{Games: 3, Wins: 2})
	lobbytest.Equal(t, "owner", r.Owner, again.ID)
}

func TestTypingWakesARoomOnlyWhenItIsWatchedAndChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var keys roster.Keyboard
		lobbytest.Equal(t, "unwatched", keys.Type(true), false)
		lobbytest.Equal(t, "until", time.Until(keys.WatchTyping()), roster.TypingLasts)
		lobbytest.Equal(t, "one more key", keys.Type(true), false)
		lobbytest.Equal(t, "the line is cleared", keys.Type(false), true)
	})
}
