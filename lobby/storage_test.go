package lobby

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/room"
)

func TestNothingIsShownBeforeASlowJournalConfirmsAndTheDeadlineStartsThen(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "classic")
		bandits := withRole(people, "bandit")
		w.journal.set(5*time.Second, nil)
		seen := len(bandits[1].all)
		bandits[0].answerAtRandom()
		bandits[0].say(engine.ChannelTeam, "after my choice")
		w.pass(5*time.Second - time.Millisecond)
		want(w, "updates before the commit", len(bandits[1].all), seen)
		w.pass(time.Millisecond)
		_, eventFirst := bandits[1].all[seen].(*Event)
		want(w, "the choice, then the line", eventFirst && bandits[1].heard("after my choice"), true)

		bandits[0].say(engine.ChannelTeam, "at once")
		want(w, "chat skips an empty outbox", bandits[1].heard("at once"), true)

		w.pass(29 * time.Second)
		want(w, "dawns before the commit", len(bandits[1].saw("dawn")), 0)
		w.pass(time.Second)
		want(w, "the whole time is left", time.Until(bandits[1].clock.Deadline), bandits[1].clock.Total)
	})
}

func TestBotsRunAheadOfTheJournalOnlyUpToABound(t *testing.T) {
	inWorld(t, func(w *world) {
		judge := w.join("ann", "play standard seats=16 judge=host")
		w.journal.set(time.Minute, nil)
		judge.do("skip")
		r, ahead := judge.client.room(), 0
		judge.must("count", r.Call(func(t *room.Table) error { ahead = t.Unsaved(); return nil }))
		if ahead < 2 || ahead > journal.RunAhead || judge.over != nil {
			t.Errorf("%d inputs ahead, over: %v", ahead, judge.over)
		}
		w.until("the end", func() bool { return judge.over != nil })
	})
}

func TestARoomPausesWhileItsJournalFailsAndThenGoesOn(t *testing.T) {
	inWorld(t, func(w *world) {
		w.faulty = true
		people := w.game(8, "classic")
		bandits := withRole(people, "bandit")
		w.pass(10 * time.Second)
		w.journal.set(0, errors.New("disk full"))
		seen := len(bandits[1].events)
		bandits[0].answerAtRandom()
		w.pass(10 * time.Minute)
		want(w, "the room says so", people[0].noticed("storage-failing") && people[0].clock.Stopped.ID.Name() == "storage", true)
		want(w, "events", len(bandits[1].events), seen)
		want(w, "the census says so", w.hub.Census().StorageFailing, true)
		w.wantRefusal(bandits[1].client.Answer(bandits[1].prompt.ID, bandits[1].prompt.DefaultPick()), "storage")

		w.journal.set(0, nil)
		w.pass(time.Second)
		want(w, "the held choice is shown", len(bandits[1].events), seen+1)
		want(w, "no time was lost", time.Until(people[0].clock.Deadline), 20*time.Second)
		w.finish(people...)
		people[0].do("replay " + people[0].over.Game)
		want(w, "the game is stored", people[0].replay.Result.Winner, people[0].over.Result.Winner)
	})
}

func TestEveryRuleSetCarriesOnAfterARestart(t *testing.T) {
	for _, game := range testGames() {
		t.Run(game.Rules.Name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				ann := w.join("ann", "new "+game.Rules.Name)
				gus := w.guest("gus", "join "+ann.room.Code)
				gus.say("", "good luck")
				ann.do("start")
				w.playUntil([]*person{ann, gus}, func() bool { return ann.prompt != nil && ann.prompt.ID > 1 || gus.prompt != nil && gus.prompt.ID > 1 })
				before := []person{*ann, *gus}
				w.restart()
				want(w, "players are told", ann.bye.Why.ID.Name(), "restart")

				ann = w.join("ann", "")
				w.pass(time.Second)
				gus = w.guest("", "resume "+before[1].you.Code)
				for i, p := range []*person{ann, gus} {
					want(w, "seat", p.room.Seat, before[i].room.Seat)
					want(w, "events", slices.Equal(p.story()[:len(before[i].events)], before[i].story()), true)
					want(w, "prompt", before[i].prompt == nil || p.prompt.ID == before[i].prompt.ID, true)
					want(w, "chat", p.heard("good luck"), true)
					want(w, "the clock runs", p.clock.Stopped, nil)
				}
				w.finish(ann, gus)
				want(w, "stopped", ann.over.Stopped, nil)
			})
		})
	}
}

func TestARestoredGameWaitsForItsPeopleUntilTheGracePeriodEnds(t *testing.T) {
	inWorld(t, func(w *world) {
		w.game(2, "standard")
		w.restart()
		ann := w.join("p1", "")
		w.pass(room.RestoreGrace - time.Second)
		want(w, "why the clock stands", ann.clock.Stopped.ID.Name(), "restored")
		w.pass(time.Second)
		want(w, "time left", time.Until(ann.clock.Deadline), 30*time.Second)
	})
}

func TestWaitingRoomsPausesAndFinishedGamesComeBack(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, bob := w.join("ann", "new doctor seats=11"), w.join("bob", "play classic pace=instant")
		cy := w.join("cy", "play standard")
		cy.do("pause")
		w.finish(bob)
		w.restart()
		want(w, "the waiting room", w.join("dan", "join "+ann.room.Code).room.Plan.String(), "doctor seats=11")
		want(w, "the pause", w.join("cy", "").clock.Stopped.ID.Name(), "paused")
		again := w.join("bob", "")
		want(w, "the story", slices.Equal(again.story(), bob.story()) && again.over.Game == bob.over.Game, true)
	})
}

func TestALongChatIsCompactedAndItsLatestLinesKept(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play standard keep-talk=off")
		ann.answerAtRandom()
		ann.do("pause")
		story := ann.story()
		for i := range room.CompactAt {
			if i%chat.Recent == 0 {
				w.pass(journal.ChatBeat)
			}
			if err := ann.client.Say("", "again"); err != nil {
				t.Fatal(err)
			}
		}
		ann.say("", "the last")
		id := ann.client.room().ID
		w.restart()
		records, err := w.config.Store.Records(id)
		want(w, "the journal is short", err == nil && len(records) < 2*chat.Recent, true)
		ann = w.join("ann", "")
		want(w, "chat", len(ann.chat) == chat.Recent && ann.heard("the last"), true)
		want(w, "the game goes on", slices.Equal(ann.story(), story) && ann.room.State == Playing, true)
	}, func(c *Config) { c.Policy.Limits.ChatBurst = 0 })
}

func TestAGameThatANewerReleasePlaysDifferentlyIsClosedWholeAndUnrated(t *testing.T) {
	// With no input yet, only the comparison of events can tell.
	for name, dawns := range map[string]int{"before any input": 0, "after a night": 1} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(7, "standard")
				w.playUntil(people, func() bool { return len(people[0].saw("dawn")) == dawns })
				story := people[0].story()
				w.close()
				released := w.config.Games[0].Rules
				other, err := released.Configure(7, engine.Options{"bandits": "1"})
				want(w, "other rules", err, nil)
				changed := *released
				changed.Build = func(seats int, form *engine.Form) (engine.Rules, error) {
					_, err := released.Build(seats, form)
					return other.Rules, err
				}
				w.config.Games[0].Rules = &changed
				w.open()

				ann := w.join("p1", "history")
				want(w, "closed", ann.over != nil, true)
				want(w, "why it stopped", ann.over.Stopped.ID.Name(), "interrupted")
				want(w, "whole", slices.Equal(ann.story(), story) && string(ann.over.Result.Roles[0]) == ann.role(), true)
				past := ann.page.Data.([]PastGame)[0]
				want(w, "unrated", past.Outcome == "stopped" && !past.Rated, true)
			})
		})
	}
}

type panicking struct{}

func (panicking) Observe(engine.Msg)                                 { panic("a bandit's secret") }
func (panicking) Decide(engine.Prompt, engine.Seats) engine.Decision { panic("a bandit's secret") }

func TestAPanicCostsOneGameAndLogsNoSecret(t *testing.T) {
	inWorld(t, func(w *world) {
		w.faulty = true
		ann, bob := w.join("ann", "play standard"), w.join("bob", "play classic pace=instant")
		err := ann.client.room().Call(func(*room.Table) error { panic("a bandit's secret") })
		w.settle()
		want(w, "the caller is refused", engine.Reason(err).ID.Name(), "internal")
		want(w, "the game is closed", ann.over.Stopped.ID.Name(), "fault")
		ann.do("start")
		w.finish(bob)
		want(w, "the log", strings.Contains(w.logged.String(), "recovered") && !strings.Contains(w.logged.String(), "bandit's secret"), true)
	}, withBots(func() engine.Bot { return panicking{} }))
}

func TestRejoinCodesAreStoredHashedAndLogsHoldNoRoleChatOrCode(t *testing.T) {
	inWorld(t, func(w *world) {
		gus := w.guest("gus", "new classic pace=instant")
		gus.say("", "a private word")
		gus.do("start")
		w.finish(gus)
		w.restart()
		files, _ := filepath.Glob(filepath.Join(w.dir, "*"))
		for _, name := range files {
			data, _ := os.ReadFile(name)
			want(w, "the code is in "+name, bytes.Contains(data, []byte(gus.you.Code)) || bytes.Contains(data, []byte(names.ReadCode(gus.you.Code))), false)
		}
		want(w, "something was written and logged", len(files) > 0 && w.logged.String() != "", true)
		for _, secret := range []string{gus.you.Code, gus.room.Code, "private word", "bandit", "civilian"} {
			want(w, secret+" is in the log", strings.Contains(w.logged.String(), secret), false)
		}
	})
}
