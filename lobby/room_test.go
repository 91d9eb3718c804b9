package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
)

func TestAPrivateRoomNeverStartsByItselfAndOnlyItsHostStartsIt(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(3, "Open_Vote seats=6")
		for _, p := range people {
			p.do("ready")
		}
		for range 20 {
			w.pass(30 * time.Second)
			people[0].client.Touch()
		}
		want(w, "state", people[2].room.State, Waiting)
		want(w, "place in the line", people[2].room.Seat, 3)
		people[1].refuses("start", "host-only")
		people[0].do("start")
		want(w, "seats", len(people[2].room.Seats), 6)
		want(w, "rules", people[2].room.Plan.Name, "open-vote")
		people[0].refuses("start", "game-running")
	})
}

func TestBadCommandsAreRefusedWithTheCause(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "")
		for command, cause := range map[string]string{
			"dance": "no-such-command", "join": "usage", "join ZZZZ": "no-such-room", "leave": "no-room", "who": "admin-only",
			"new chess": "no-such-rules", "new standard seats=3": "seats", "new standard seats=many": "seats", "new inferno seats=9": "seats",
			"new standard pace=slow": "bad-value", "new standard colour=red": "no-such-setting", "new standard fast": "not-an-option",
			"new standard classic": "two-games", "new standard public=on pace=untimed": "public-untimed", "quick seats=8": "quick-options",
			"room a/b": "name-letters", "look unicorn": "no-such-entry", "stats nobody": "no-such-player", "learn chess": "no-such-lesson",
			"settings theme=pink": "bad-value", "settings font=big": "no-such-setting", "say " + strings.Repeat("x", MaxLine): "too-long",
		} {
			ann.refuses(command, cause)
		}
		want(w, "rooms", w.hub.Census().Rooms, 0)
	})
}

func TestAMistypedCommandSuggestsTheRightOne(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "")
		for typed, guess := range map[string]string{"jion": "join", "hlep": "help", "hist": "history", "standard": "play standard", "xyzzy": ""} {
			want(w, typed, engine.Reason(ann.client.Do(typed)).Text("guess"), guess)
		}
	})
}

func TestCompletion(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(2, "standard")
		check := func(line, lines string) {
			t.Helper()
			want(w, line, strings.Join(people[0].client.Complete(line), "|"), lines)
		}
		check("his", "history")
		check("game arb", "game arbiter")
		check("set pace=f", "set pace=fast")
		check("new classic vote=o", "new classic vote=open")
		check("host p", "host p1|host p2")
		check("cla", "")
		people[0].do("start")
		check("cla", "claim")
		check("claim pol", "claim police")
	})
}

func TestEveryPageCanBeWordedAndEveryCommandHasHelp(t *testing.T) {
	inWorld(t, func(w *world) {
		boss := w.join("boss", "")
		show := func(commands ...string) {
			for _, command := range commands {
				boss.page = nil
				boss.do(command)
				want(w, command+" shows something", boss.page != nil && len(boss.page.Sections) > 0, true)
			}
		}
		show("rules", "rules 3.3", "look", "look 警察", "rooms", "stats", "top", "history", "keys", "settings", "who", "ban", "help join")
		boss.do("play standard pace=instant public=on")
		show("help", "invite", "people", "rules", "role", "table", "tips", "rooms")
		w.finish(boss)
		show("story", "score", "stats", "history")
		updates, err := w.hub.Query(Identity{Key: keyOf("boss")}, "help")
		boss.must("help", err)
		boss.apply(updates[1])
		want(w, "commands in the help", len(boss.page.Data.([]Command)), len(w.hub.commands))
	})
}

func TestRulesShowBalanceAndLengthFromBotPlay(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "rules no-kill mistakes=off seats=8")
		info := ann.page.Data.(*RulesInfo)
		if share := float64(info.Wins["bandits"]) / float64(info.Games); info.Games != 400 || share < 0.4 || share > 0.6 {
			t.Errorf("two of eight random bandits win half the time, but got %+v", info)
		}
		plan, err := ann.client.Plan("no-kill", []string{"seats=8", "mistakes=off", "pace=fast"})
		ann.must("plan", err)
		ann.client.Estimate(plan)
		estimate := ann.client.Take()[0].(*Estimate)
		want(w, "the cached estimate", estimate.Wins["bandits"], info.Wins["bandits"])
		want(w, "lines", len(ann.check(estimate.Lines...)), 2)
	})
}

func TestAQuickTableStartsAfterItsCountdownOrWhenAllAreReady(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "quick")
		w.pass(30 * time.Second)
		bob, idle := w.join("bob", "quick standard"), w.join("cy", "")
		want(w, "one table", bob.room.Code, ann.room.Code)
		want(w, "listed", idle.hall.Tables[0].Players, 2)
		twin := w.connect(Identity{Login: "ann2", Key: keyOf("ann"), Address: home}, "")
		twin.refuses("join "+ann.room.Code, "one-key")
		w.pass(14 * time.Second)
		want(w, "state", ann.room.State, Waiting)
		w.pass(time.Second)
		want(w, "state", ann.room.State, Playing)
		ann.refuses("pause", "no-host")

		idle.do("quick")
		want(w, "another table", idle.room.Code != ann.room.Code, true)
		idle.do("ready")
		want(w, "state", idle.room.State, Playing)
	})
}

func TestTheHostKicksAndTheOwnerApproves(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, bob := w.join("ann", "room Friday"), w.join("bob", "room friday")
		bob.refuses("kick ann", "host-only")
		ann.do("kick bob")
		want(w, "bob is in the hall and told", bob.room == nil && bob.noticed("kicked"), true)
		bob.refuses("join friday", "kicked")
		ann.do("allow bob")
		bob.do("join friday")

		ann.do("set approve=on")
		cy := w.join("cy", "room friday")
		want(w, "cy waits", cy.room == nil && ann.noticed("knock"), true)
		ann.do("allow cy")
		want(w, "cy is in", cy.room.Name, "friday")
	})
}

func TestANamedRoomKeepsItsOwnerOptionsAndMemoryForNinetyDays(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "room friday")
		ann.do("game classic seats=6 pace=instant")
		ann.do("start")
		w.finish(ann)
		memory := string(ann.over.Result.Memory)
		ann.do("leave")
		want(w, "open rooms", w.hub.Census().Rooms, 0)
		w.close()
		<-time.After(89 * 24 * time.Hour)
		w.open()

		bob := w.join("bob", "room friday")
		want(w, "options", bob.room.Plan.String(), "classic pace=instant seats=6")
		r := bob.client.room()
		bob.must("memory", r.Call(func(t *room.Table) error {
			if got := string(t.Memory["killing"]); got != memory || got == "" {
				return fmt.Errorf("got %q, want %q", got, memory)
			}
			return nil
		}))
		ann = w.join("ann", "room friday")
		want(w, "host", bob.room.Host, "ann")
		ann.do("leave")
		bob.do("leave")
		w.close()
		<-time.After(91 * 24 * time.Hour)
		w.open()
		w.settle()
		want(w, "a forgotten room", w.join("bob", "room friday").room.Plan.String(), "standard")
	})
}

func TestAnAbandonedRoomIsClosedAndItsGameKept(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play standard")
		ann.drop()
		w.pass(roster.KeepPlace - time.Minute)
		ann = w.join("ann", "")
		want(w, "the game stood still", len(ann.saw("dawn")) == 0 && ann.prompt != nil, true)
		ann.drop()
		w.pass(roster.KeepPlace)
		want(w, "census", w.hub.Census(), Census{Finished: 1})
		want(w, "outcome", w.join("ann", "history").page.Data.([]PastGame)[0].Outcome, "stopped")
	})
}

func TestAnEvening(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(5, "standard seats=8")
		host, resting := people[0], people[4]
		host.say("", "welcome")
		resting.do("stand")
		host.do("start")
		want(w, "sitting out", resting.room.Seat, engine.NoSeat)

		late := w.join("late", "join "+host.room.Code)
		want(w, "the latecomer watches, and the host is asked", late.room.Seat == 0 && host.noticed("latecomer"), true)
		host.do("allow late")
		want(w, "the latecomer has a bot's seat and its role", late.room.Seat > 4 && late.role() != "" && late.prompt != nil, true)
		host.refuses("allow late", "insider")

		w.pass(10 * time.Second)
		people[1].refuses("pause", "host-only")
		host.do("pause")
		w.pass(time.Hour)
		want(w, "time left in the break", late.clock.Left, 20*time.Second)
		w.wantRefusal(late.client.Answer(late.prompt.ID, late.prompt.DefaultPick()), "paused")
		late.say("", "back in five")
		host.do("unpause")
		host.do("extend")
		want(w, "time left", time.Until(late.clock.Deadline), 50*time.Second)

		code := host.room.Code
		host.do("leave")
		want(w, "the host's powers pass to a player", people[1].room.IsHost, true)
		heir := resting
		people[1].do("host p5")
		want(w, "a bot has the seat", heir.room.Seats[0].Bot, true)
		playing := append(slices.Clone(people[1:4]), late)
		w.finish(playing...)

		heir.do("game classic seats=5 pace=instant seating=fixed")
		want(w, "the room and its chat stay", heir.room.Code == code && late.heard("welcome"), true)
		extra := w.join("extra", "join "+code)
		heir.do("start")
		want(w, "who sat out comes first", heir.room.Seat, 1)
		want(w, "the sixth waits, and knows why", extra.room.Seat == engine.NoSeat && extra.noticed("no-seat-left"), true)
		w.finish(append(playing, heir)...)
		games := map[string]int{}
		for _, m := range heir.room.Members {
			games[m.Name] = m.Games
		}
		want(w, "the evening's games", fmt.Sprint(games), "map[extra:0 late:2 p2:2 p3:2 p4:2 p5:1]")
		heir.do("start")
		want(w, "the sixth plays the rematch", extra.room.Seat, 1)
		heir.do("end")
		want(w, "ended", extra.over.Stopped.ID.Name(), "ended")
	})
}

func TestAHumanJudgeSeesEverythingAndTheServerTakesOver(t *testing.T) {
	inWorld(t, func(w *world) {
		all := w.game(8, "standard judge=P3")
		judge, people := all[2], slices.Delete(slices.Clone(all), 2, 3)
		want(w, "everybody is told", people[0].noticed("judge") && people[0].room.Judge == "p3", true)
		want(w, "roles that the judge sees", len(judge.saw("role")), 7)
		withRole(people, "bandit")[0].say(engine.ChannelTeam, "psst")
		want(w, "the judge hears the team", judge.heard("psst"), true)
		judge.say("", "The village sleeps.")
		want(w, "narration", people[1].chat[len(people[1].chat)-1].Judge, true)

		people[0].refuses("next", "next-timed")
		people[0].refuses("remove 2", "judge-only")
		rude := withRole(people, "civilian")[0]
		judge.do("remove " + rude.you.Name)
		want(w, "the removed player's prompt", rude.prompt, nil)
		judge.do("next")
		want(w, "dawns", len(rude.saw("dawn")), 1)

		code := judge.room.Code
		judge.do("leave")
		want(w, "the server judges", people[0].noticed("judge-gone") && people[0].room.Judge == "", true)
		judge.do("join " + code)
		want(w, "roles that the old judge sees", len(judge.saw("role")), 0)
		people[1].do("auto")
		people[0].refuses("give p2 p3", "insider")
		w.finish(people...)
	})
}

func TestAnUntimedGameWaitsForItsHost(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "standard pace=untimed")
		w.pass(time.Hour)
		want(w, "still night", len(people[0].saw("dawn")) == 0 && people[0].prompt.Deadline.IsZero(), true)
		people[0].do("next")
		want(w, "dawns", len(people[1].saw("dawn")), 1)
	})
}

func TestHouseRulesAreHostedUnderTheirOwnName(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "new Tuesday pace=fast")
		want(w, "plan", ann.room.Plan.String(), "tuesday pace=fast seats=9 vote=sealed")
		infos := ann.client.RuleSets()
		want(w, "listed", infos[len(infos)-1].Name, "tuesday")
		for _, bad := range []HouseRule{{Name: "3.3", Rules: "standard"}, {Name: "x", Rules: "chess"}, {Name: "x", Rules: "standard", Options: []string{"seats=2"}}} {
			want(w, "a bad house rule is refused", w.hub.SetPolicy(Policy{HouseRules: []HouseRule{bad}}) != nil, true)
		}
		ann.do("game tuesday")
	}, func(c *Config) {
		c.Policy.HouseRules = []HouseRule{{Name: "Tuesday", Rules: "standard", Options: []string{"seats=9", "vote=sealed"}}}
	})
}
