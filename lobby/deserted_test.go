package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/directory"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

func TestDesertedRoomsTakeNoPlaceUnderTheCapAndWaitForTheirPeople(t *testing.T) {
	inWorld(t, func(w *world) {
		var walkers []*person
		for i := range 10 {
			walker := w.guest(fmt.Sprint("w", i), "play standard")
			walker.answerAtRandom()
			walker.drop()
			walkers = append(walkers, walker)
		}
		w.join("ann", "play standard").answerAtRandom()
		w.join("bob", "play standard").answerAtRandom()
		w.join("cy", "").refuses("play standard", "rooms-full")
		w.pass(time.Second)

		w.pass(roster.KeepPlace - time.Minute)
		gone := walkers[3]
		back := w.guest("", "resume "+gone.you.Code)
		want(w, "the game, though the server is full", back.room.Game == gone.room.Game && slices.Equal(back.story()[:len(gone.events)], gone.story()), true)
		w.finish(back)
		want(w, "stopped", back.over.Stopped, nil)
		w.pass(time.Minute)
		want(w, "a walker who comes too late", w.guest("", "resume "+walkers[4].you.Code).room, nil)
	}, func(c *Config) { c.Policy.Limits.Rooms, c.Policy.Limits.Idle = 2, 0 })
}

func TestAQuickTableStartsThoughTheServerRestartedDuringItsCountdown(t *testing.T) {
	inWorld(t, func(w *world) {
		w.join("ann", "quick")
		w.pass(30 * time.Second)
		w.restart()
		ann := w.join("ann", "")
		want(w, "the countdown", time.Until(ann.room.StartsAt), room.QuickWait)
		w.pass(room.QuickWait)
		want(w, "state", ann.room.State, Playing)
	})
}

func TestADamagedRoomIsSetAsideAndTheOthersComeBack(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"cut short":        func(state string) string { return state[:len(state)/2] },
		"empty":            func(string) string { return "{}" },
		"a member is null": func(state string) string { return strings.Replace(state, `"members":[`, `"members":[null,`, 1) },
		"a seat too many":  func(state string) string { return strings.Replace(state, `"seats":[`, `"seats":[{"name":"x"},`, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				w.faulty = true
				ann, bob := w.join("ann", "play standard"), w.join("bob", "play classic")
				id := ann.client.room().ID
				w.close()
				db, err := store.Open(w.dir)
				want(w, "opening", err, nil)
				saved, err := db.Room(id)
				written := make(chan error, 1)
				db.Append(store.Batch{Room: id, State: []byte(damage(string(saved.State)))}, func(err error) { written <- err })
				want(w, "damaging", errors.Join(err, <-written, db.Close()), nil)

				w.open()
				want(w, "logged", strings.Count(w.logged.String(), "set aside"), 1)
				want(w, "the other game", w.join("bob", "").room.Game, bob.room.Game)
				w.join("ann", "").do("play standard")
				w.restart()
				want(w, "logged after another start", strings.Count(w.logged.String(), "set aside"), 1)
			})
		})
	}
}

func TestOnAFullDiskAPlayerStillGetsTheirSeatAndAnswersButNothingUnsaved(t *testing.T) {
	inWorld(t, func(w *world) {
		w.faulty = true
		people := w.game(8, "classic")
		bandits := withRole(people, "bandit")
		story := bandits[1].story()
		w.journal.set(0, errors.New("the disk is full"))
		bandits[0].answerAtRandom()
		bandits[1].drop()

		back := w.join(bandits[1].you.Name, "")
		want(w, "the seat, as it was saved", back.room.Seat == bandits[1].room.Seat && slices.Equal(back.story(), story), true)
		want(w, "told why nothing moves", back.noticed("storage-failing") && back.clock.Stopped != nil, true)
		back.do("role")
		want(w, "the answer", back.page.Command, string(engine.TopicRole))

		w.journal.set(0, nil)
		w.pass(time.Second)
		want(w, "the partner's choice, and the prompt", len(back.events) == len(story)+1 && back.prompt != nil, true)
	})
}

func TestADesertedGameIsClosedWhenItsPlayersLoseTheirPlaces(t *testing.T) {
	for _, command := range []string{"play standard", "play standard public=on"} {
		t.Run(command, func(t *testing.T) {
			inWorld(t, func(w *world) {
				w.join("ann", command).drop()
				w.pass(roster.KeepPlace - time.Minute)
				want(w, "games, while the place is kept", w.hub.Census().Games, 1)
				w.pass(2 * time.Minute)
				want(w, "rooms", w.hub.Census().Rooms, 0)
			})
		})
	}
}

func TestADrainWaitsOnlyBrieflyForADesertedGameAndLeavesItToItsPlayers(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play standard pace=untimed")
		boss := w.join("boss", "drain")
		ann.drop()
		w.pass(directory.DrainGrace - time.Second)
		ann = w.join("ann", "")
		w.pass(2 * directory.DrainGrace)
		want(w, "drained, though she came back", boss.noticed("drained"), false)

		ann.drop()
		w.pass(directory.DrainGrace + time.Minute)
		want(w, "drained", boss.noticed("drained"), true)
		back := w.join("ann", "")
		want(w, "her game goes on", back.room.Game == ann.room.Game && back.room.State == Playing, true)
	})
}
