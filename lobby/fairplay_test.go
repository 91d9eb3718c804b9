package lobby

import (
	"net/netip"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/roster"
)

func TestAnIdleHostDoesNotHoldUpARoom(t *testing.T) {
	for name, ask := range map[string]func(guest *person){
		"the others are ready": func(guest *person) { guest.do("ready") },
		"one tries to start":   func(guest *person) { guest.refuses("start", "host-only") },
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.table(2, "standard")
				w.pass(10 * time.Minute)
				want(w, "host, while nobody waits", people[1].room.Host, "p1")
				ask(people[1])
				w.pass(roster.HostIdle - time.Second)
				want(w, "host", people[1].room.Host, "p1")
				w.pass(time.Second)
				people[1].do("start")
				people[0].client.Touch()
				w.settle()
				want(w, "host, once awake", people[1].room.Host, "p1")
			})
		})
	}
}

func TestAnIdleHostDoesNotHoldUpAPausedOrUntimedGame(t *testing.T) {
	for _, command := range []string{"unpause", "next"} {
		inWorld(t, func(w *world) {
			people := w.game(2, "standard pace=untimed")
			if command == "unpause" {
				people[0].do("pause")
			}
			people[1].refuses(command, "host-only")
			w.pass(roster.HostIdle)
			people[1].do(command)
		})
	}
}

func TestWhoeverOpenedTheRoomHasItBackUnlessTheyGaveItAway(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(2, "standard")
		people[0].drop()
		w.pass(50 * time.Second)
		want(w, "host meanwhile", people[1].room.Host, "p2")
		owner := w.join("p1", "")
		want(w, "host", people[1].room.Host, "p1")
		owner.do("host p2")
		w.restart()
		want(w, "host, after handing over", w.join("p1", "").room.Host, "p2")
	})
}

func TestAKickFollowsTheAccountAndTheKey(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(2, "standard")
		join := "join " + people[0].room.Code
		people[0].do("kick p2")
		people[1].do("name angel")
		people[1].refuses(join, "kicked")
		w.restart()
		host, alias := w.join("p1", ""), w.connect(Identity{Login: "alias", Key: keyOf("p2"), Address: home}, "")
		alias.refuses(join, "kicked")
		alias.refuses("watch "+host.room.Code, "kicked")
		host.do("allow angel")
		alias.do(join)
	})
}

func TestNoticesCannotBeUsedToTalk(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(3, "standard")
		bystander, ignorer, troll := people[0], people[1], people[2]
		ignorer.do("ignore p3")
		bystander.notices, ignorer.notices = nil, nil
		for _, name := range []string{"yall", "are", "very", "bad", "at-it"} {
			for _, command := range []string{"name " + name, "stand", "sit", "ready", "leave", "join " + bystander.room.Code} {
				troll.do(command)
			}
		}
		if got := len(bystander.notices); got == 0 || got > chat.NoticeBurst {
			t.Errorf("a bystander got %d notices", got)
		}
		want(w, "notices for somebody who ignores them", len(ignorer.notices), 0)
	})
}

func TestEndingARatedGameTakesAMajority(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(6, "classic night-time=5m")
		w.join("wat", "watch "+people[0].room.Code).refuses("end", "host-only")
		for _, p := range []*person{people[0], people[0], people[1], people[2]} {
			p.do("end")
		}
		want(w, "three of six", people[5].over == nil && people[5].noticed("end-vote"), true)
		w.pass(match.EndVoteLasts)
		people[3].do("end")
		want(w, "a fourth, too late", people[5].over, nil)

		people[0].do("kick p5")
		people[0].do("kick p6")
		people[0].do("end")
		people[1].do("end")
		want(w, "three of six, with two put out", people[0].over, nil)
		people[2].do("end")
		want(w, "why it stopped", people[0].over.Stopped.ID.Name(), "agreed")
	})
}

func TestTheTableIsToldWhenASubstituteCostsTheGameItsRating(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(6, "classic")
		host := people[0]
		w.guest("window", "watch "+host.room.Code)
		host.do("auto")
		host.do("give 1 window")
		want(w, "told", people[1].noticed("unrated"), true)
	})
}

func TestTheTableIsToldWhenASubstituteSharesAPlayersAddress(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard")
		join := "join " + people[0].room.Code
		w.connect(Identity{Login: "friend", Address: netip.MustParseAddr("127.0.0.2")}, join)
		people[0].do("allow friend")
		want(w, "told of a friend from elsewhere", people[1].noticed("same-address"), false)
		w.guest("window", join)
		people[0].do("allow window")
		want(w, "told of a second window", people[1].noticed("same-address"), true)
	})
}

func TestSeatsAreShuffledBetweenGamesUnlessTheHostFixesThem(t *testing.T) {
	for seating, moves := range map[string]bool{"shuffled": true, "fixed": false} {
		inWorld(t, func(w *world) {
			people := w.table(3, "standard seats=8 seating="+seating)
			var seats engine.Seats
			for range 8 {
				people[0].do("start")
				seats = seats.With(people[0].room.Seat)
				want(w, "the name on the seat", people[1].seatInfo(people[0]).Name, "p1")
				people[0].do("end")
			}
			want(w, "more seats than there are people, when "+seating, seats.Len() > len(people), moves)
			want(w, "one seat, when "+seating, seats == engine.SeatsOf(1), !moves)
		})
	}
}

func TestAFirstNightsVictimIsSparedInWhateverSeat(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(7, "standard first-kill=evening")
		victim, deaths := people[3], 0
		var diedIn engine.Seats
		for range 20 {
			people[0].do("start")
			if victim.role() != "bandit" {
				bandits := withRole(people, "bandit")
				spared := slices.ContainsFunc(bandits[0].prompt.Barred, func(b engine.Barred) bool { return b.Seat == victim.room.Seat })
				want(w, "spared", spared, deaths == 2)
				if spared && !diedIn.Has(victim.room.Seat) {
					return
				}
				if !spared {
					for _, bandit := range bandits {
						bandit.answer(seatOption(victim))
					}
					deaths, diedIn = deaths+1, diedIn.With(victim.room.Seat)
				}
			}
			w.finish(people...)
		}
		t.Error("the victim never sat in a new seat")
	})
}
