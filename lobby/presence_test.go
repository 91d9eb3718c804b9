package lobby

import (
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/lineup"
	"nightfall/lobby/internal/roster"
)

func TestComingBackGivesTheSameSeatEventsAndPromptAndOutlivesTheGracePeriod(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard night-time=5m")
		old := people[3]
		old.answerAtRandom()
		story, prompt, pick := old.story(), old.prompt.ID, old.chosen.Pick[0]
		old.drop()
		want(w, "shown as away", people[0].seatInfo(old).Away, true)
		w.pass(10 * time.Second)
		back := w.join("p4", "")
		want(w, "seat", back.room.Seat, 4)
		want(w, "events", slices.Equal(back.story(), story), true)
		want(w, "prompt", back.prompt.ID, prompt)
		want(w, "choice", back.chosen.Pick[0], pick)
		w.pass(2 * lineup.MindAfter)
		want(w, "the seat", people[0].seatInfo(back), SeatInfo{Name: "p4"})
	})
}

func TestANewConnectionTakesOverFromAStaleOne(t *testing.T) {
	inWorld(t, func(w *world) {
		stale := w.join("ann", "play standard")
		fresh := w.join("ann", "")
		want(w, "the old session", stale.bye.Why.ID.Name(), "taken-over")
		w.wantRefusal(stale.client.Do("leave"), "ended")
		stale.drop()
		want(w, "away", fresh.seatInfo(fresh).Away, false)
		fresh.answerAtRandom()
		fresh.refuses("play classic", "leave-first")
		want(w, "rooms", w.hub.Census().Rooms, 1)
	})
}

func TestABotMindsAnAbsentSeatUntilItsOwnerReturns(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard night-time=5m")
		people[1].drop()
		w.pass(lineup.MindAfter - time.Second)
		want(w, "minded", people[0].seatInfo(people[1]).Minded, false)
		w.pass(time.Second)
		want(w, "minded", people[0].seatInfo(people[1]).Minded, true)
		w.pass(5 * time.Second)
		back := w.join("p2", "")
		want(w, "the bot chose, and the seat is back", back.chosen != nil && !people[0].seatInfo(back).Minded, true)
	})
}

func TestABotMindsAnIdleSeatUntilAKeyIsPressed(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "no-kill")
		idle := people[6]
		w.playUntil(people[:6], func() bool { return idle.asked("vote") })
		want(w, "minded after one missed speech", idle.seatInfo(idle).Minded, false)
		w.playUntil(people[:6], func() bool { return !idle.asked("vote") })
		want(w, "minded after a missed vote too", idle.seatInfo(idle).Minded, idle.over == nil)
		idle.client.Touch()
		w.settle()
		want(w, "minded", idle.seatInfo(idle).Minded, false)
	})
}

func TestAutoLastsUntilTheNextAnswer(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard")
		people[1].do("auto")
		want(w, "minded", people[0].seatInfo(people[1]).Minded, true)
		people[1].answerAtRandom()
		want(w, "minded", people[0].seatInfo(people[1]).Minded, false)
	})
}

func TestTheClockIsHeldOnceARoundForASilentPhone(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard")
		for _, p := range people {
			p.frozen = true
		}
		w.pass(30*time.Second + clock.ProbeWait)
		speaker := people[people[0].clock.Floor.First()-1]
		want(w, "why the clock stands", speaker.clock.Stopped.ID.Name(), "held")
		w.pass(20 * time.Second)
		speaker.client.Alive()
		w.settle()
		want(w, "time left", time.Until(speaker.clock.Deadline), time.Minute-clock.ProbeWait)
		watcher := people[int(speaker.room.Seat)%7]
		speaker.drop()
		want(w, "held twice", watcher.clock.Stopped, nil)

		w.pass(time.Minute)
		want(w, "held for the next speaker", speaker.clock.Stopped == nil && watcher.clock.Stopped != nil, true)
		w.pass(clock.HoldFor)
		want(w, "held past a minute", watcher.clock.Stopped, nil)
	})
}

func TestWhenTheLastBanditLeavesInAnyPhaseTheGameEndsOnceAndCanStartAgain(t *testing.T) {
	for _, phase := range []string{"night", "speech", "vote", "last-words"} {
		t.Run(phase, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(7, "standard bandits=1")
				inPhase := func(p *person) bool { return phase == "night" || p.asked(phase) }
				w.playUntil(people, func() bool { return slices.ContainsFunc(people, inPhase) })
				bandit := withRole(people, "bandit")[0]
				bandit.do("leave")
				rest := slices.DeleteFunc(people, func(p *person) bool { return p == bandit })
				want(w, "the table is told", rest[0].noticed("left"), true)
				w.finish(rest...)
				want(w, "endings", len(rest[0].saw("end")), 1)
				rest[slices.IndexFunc(rest, func(p *person) bool { return p.room.IsHost })].do("start")
				want(w, "state", rest[0].room.State, Playing)
			})
		})
	}
}

func TestALeaverWhoJoinsAgainHasTheirOwnSeat(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard")
		role := people[1].role()
		people[1].do("leave")
		people[1].do("join " + people[0].room.Code)
		want(w, "seat and role", people[1].room.Seat == 2 && people[1].role() == role, true)
	})
}

func TestTheHostGivesAnAbsentSeatToASubstitute(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard")
		host, role := people[0], people[1].role()
		sub := w.join("sub", "watch "+host.room.Code)
		sameKey := w.connect(Identity{Login: "alias", Key: keyOf("p1"), Address: home}, "watch "+host.room.Code)
		host.refuses("give 2 sub", "seat-in-use")
		host.refuses("give 5 sub", "bot-seat-blind")
		people[1].drop()
		host.refuses("give 2 "+sameKey.you.Name, "insider")
		host.do("give 2 sub")
		want(w, "the substitute's role", sub.role(), role)
		owner := w.join("p2", "")
		want(w, "the old owner watches", owner.room.Seat == engine.NoSeat && len(owner.saw("role")) == 0, true)
	})
}

func TestAnAbsentHostsPowersPassOn(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(3, "standard")
		people[0].do("host p3")
		people[2].drop()
		w.pass(roster.HostAway)
		want(w, "host", people[1].room.Host, "p1")
	})
}

func TestAGuestComesBackByCodeOrByTheHostsConsent(t *testing.T) {
	inWorld(t, func(w *world) {
		host := w.join("host", "new standard")
		guest := w.guest("gus", "join "+host.room.Code)
		host.do("start")
		role, code := guest.role(), guest.you.Code
		guest.drop()

		back := w.guest("root", "resume "+code)
		want(w, "by code", back.you.Name == "gus" && back.role() == role && back.you.Code == code, true)
		back.drop()

		stranger := w.guest("gus", "join "+host.room.Code)
		want(w, "only offered", stranger.you.Name == "gus2" && stranger.room.Seat == 0 && stranger.noticed("seat-of-guest"), true)
		stranger.refuses("resume AAAA-AAAA-AAAA", "no-such-rejoin")
		host.do("allow gus2")
		want(w, "by consent", stranger.room.Seat == 2 && stranger.role() == role, true)
	})
}
