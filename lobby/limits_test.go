package lobby

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/match"
)

func limited(change func(*Limits)) func(*Config) {
	return func(c *Config) { change(&c.Policy.Limits) }
}

func TestAFullServerStillLetsSeatedPlayersBack(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, gus := w.join("ann", "play standard"), w.guest("gus", "play standard")
		ann.drop()
		gus.drop()
		w.join("bob", "")
		w.join("cy", "")
		_, err := w.hub.Connect(Identity{Login: "dan", Key: keyOf("dan")}, "")
		w.wantRefusal(err, "full")
		want(w, "by key", w.join("ann", "").room.State, Playing)
		want(w, "by code", w.guest("gus", "resume "+gus.you.Code).room.State, Playing)
	}, limited(func(l *Limits) { l.Sessions = 2 }))
}

func TestRoomLimits(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, bob := w.join("ann", "room one"), w.join("bob", "room one")
		cy := w.join("cy", "")
		cy.refuses("room one", "room-full")
		ann.do("room two")
		cy.do("room two")
		ann.refuses("new", "rooms-per-player")
		want(w, "a refusal moves nobody", ann.room.Name, "two")
		cy.do("new")
		bob.refuses("new", "rooms-full")
	}, limited(func(l *Limits) { l.Rooms, l.RoomsPerPlayer, l.RoomMembers = 3, 2, 2 }))
}

func TestNewNamesAreLimitedByKeyAndByAddress(t *testing.T) {
	inWorld(t, func(w *world) {
		from := func(login, key, address string) *You {
			return w.connect(Identity{Login: login, Key: key, Address: netip.MustParseAddr(address)}, "").you
		}
		from("a1", keyOf("a"), "2001:db8::1")
		want(w, "the second name", from("a2", keyOf("a"), "2001:db8::2").Name, "a2")
		want(w, "the third", from("a3", keyOf("a"), "2001:db8::3").NeedName.ID.Name(), "names-per-key")
		want(w, "the third in the /64", from("b1", "", "2001:db8::4").Name, "b1")
		want(w, "the fourth", from("b2", "", "2001:db8::5").NeedName.ID.Name(), "names-per-address")
		want(w, "another /64", from("b2", "", "2001:db8:0:1::5").Name, "b2")
		want(w, "an old name", from("a1", keyOf("a"), "2001:db8::6").Name, "a1")
	}, limited(func(l *Limits) { l.NamesPerKey, l.NamesPerAddressHour = 2, 3 }))
}

func TestGuessesAtCodesAreLimited(t *testing.T) {
	inWorld(t, func(w *world) {
		code, bob := w.join("ann", "new").room.Code, w.join("bob", "")
		bob.refuses("join AAAA", "no-such-room")
		bob.do("watch " + strings.ToLower(code))
		bob.do("leave")
		bob.refuses("resume AAAA", "no-such-rejoin")
		bob.refuses("join "+code, "guesses")
		w.pass(30 * time.Minute)
		bob.do("join " + code)
	}, limited(func(l *Limits) { l.GuessesPerAddressHour = 2 }))
}

func TestGamesFromOneAddressAreLimited(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, bob := w.join("ann", "play"), w.join("bob", "")
		ann.do("end")
		ann.do("start")
		ann.do("end")
		ann.refuses("start", "games-per-address")
		bob.refuses("play", "games-per-address")
		want(w, "rooms", w.hub.Census().Rooms, 1)
		w.pass(30 * time.Minute)
		bob.do("play")
	}, limited(func(l *Limits) { l.GamesPerAddressHour = 2 }))
}

func TestCommandsAreLimitedButAnswersNever(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard")
		for range 3 {
			people[1].do("time")
		}
		people[1].refuses("time", "command-rate")
		for range 100 {
			people[1].answerAtRandom()
		}
	}, limited(func(l *Limits) { l.CommandBurst = 3 }))
}

func TestEndlessChangesOfMindAreBoundedButTheGameGoesOn(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard")
		p := people[1]
		pick := func(i int) error { return p.client.Answer(p.prompt.ID, p.prompt.IDs(engine.Picks{i % 2})) }
		for i := range match.MostExtraMoves + 1 {
			if err := pick(i); err != nil {
				t.Fatal(err)
			}
		}
		w.wantRefusal(pick(match.MostExtraMoves+1), "extra-moves")
		w.finish(people...)
	})
}

func TestOnlySessionsOutsideAGameIdleOut(t *testing.T) {
	inWorld(t, func(w *world) {
		idle, busy, playing := w.join("ann", "room r"), w.join("bob", ""), w.join("cy", "play standard pace=untimed")
		w.pass(time.Hour - time.Second)
		busy.client.Touch()
		want(w, "before the limit", idle.bye, nil)
		w.pass(time.Second)
		want(w, "at it", idle.bye.Why.ID.Name(), "idle")
		want(w, "the others", busy.bye == nil && playing.bye == nil, true)
	}, limited(func(l *Limits) { l.Idle = time.Hour }))
}

func TestAnAdminKicksMutesAnnouncesAndCloses(t *testing.T) {
	inWorld(t, func(w *world) {
		people, boss := w.game(3, "standard"), w.join("boss", "who")
		want(w, "connected", len(boss.page.Data.([]Presence)), 4)
		boss.do("watch " + people[0].room.Code)
		want(w, "secrets that an admin sees", len(boss.saw("role")), 0)
		boss.do("kick p3")
		want(w, "kicked", people[2].bye.Why.ID.Name() == "kicked" && people[0].room.Seats[2].Bot, true)
		boss.do("announce back in five")
		want(w, "announced", people[1].noticed("announcement"), true)
		boss.do("close " + people[0].room.Code)
		want(w, "closed", people[0].room == nil && people[0].noticed("closed") && w.hub.Census().Games == 0, true)
		boss.refuses("mute p1 soon", "duration")
		boss.do("mute p1 10m")
		w.wantRefusal(people[0].client.Say("", "hello"), "muted")
		w.pass(10 * time.Minute)
		people[0].say("", "hello")
		for _, act := range []string{"who", "kick", "announce", "close", "mute"} {
			want(w, act+" is logged", strings.Contains(w.logged.String(), "act="+act), true)
		}
	})
}

func TestBansEndSessionsPersistAndRunOut(t *testing.T) {
	inWorld(t, func(w *world) {
		far := Identity{Login: "gus", Address: netip.MustParseAddr("192.0.2.7")}
		boss, ann, gus := w.join("boss", ""), w.join("ann", "room r"), w.connect(far, "")
		boss.do("ban ann")
		boss.do("ban gus 1d")
		want(w, "sessions end", ann.bye.Why.ID.Name()+gus.bye.Why.ID.Name(), "bannedbanned")
		w.restart()
		for _, id := range []Identity{{Login: "new", Key: keyOf("ann")}, far} {
			_, err := w.hub.Connect(id, "")
			w.wantRefusal(err, "banned")
		}
		_, err := w.hub.Query(Identity{Key: keyOf("boss")}, "unban ann")
		want(w, "unban", err, nil)
		want(w, "after the unban", w.join("ann", "").you.Name, "ann")
		w.pass(24 * time.Hour)
		want(w, "after a day", w.connect(far, "").you.Name, "gus")
	})
}

func TestAnAllowListShutsOthersOutAtOnce(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, bob, boss := w.join("ann", ""), w.join("bob", ""), w.join("boss", "")
		policy := w.config.Policy
		policy.Allowed = []string{keyOf("ann")}
		ann.must("reload", w.hub.SetPolicy(policy))
		want(w, "who is dropped", fmt.Sprint(ann.bye != nil, bob.bye != nil, boss.bye != nil), "false true false")
		_, err := w.hub.Query(Identity{Login: "guest"}, "rooms")
		w.wantRefusal(err, "private-server")
	})
}

func TestDrainAllowsNoNewGameAndSaysWhenTheLastHasEnded(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, boss := w.join("ann", "play classic pace=instant"), w.join("boss", "drain")
		boss.refuses("play", "draining")
		want(w, "told early", boss.noticed("drained"), false)
		w.finish(ann)
		want(w, "told", boss.noticed("drained"), true)
		ann.refuses("start", "draining")
		boss.do("drain off")
		ann.do("start")
	})
}
