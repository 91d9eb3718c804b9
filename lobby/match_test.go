package lobby

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
)

func TestOnePersonPlaysEveryRuleSetAgainstBots(t *testing.T) {
	for _, game := range testGames() {
		t.Run(game.Rules.Name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				ann := w.join("ann", "play "+game.Rules.Name+" pace=instant")
				want(w, "seats", len(ann.room.Seats), game.Rules.Sizes.Default)
				began := time.Now()
				w.finish(ann)
				want(w, "time waited", time.Since(began), 0)
				want(w, "role events", len(ann.saw("role")), 1)
				want(w, "role at the end", string(ann.over.Result.Roles[ann.room.Seat-1]), ann.role())
				want(w, "state", ann.room.State, Ended)
			})
		})
	}
}

func TestEveryPaceFinishesAmongSeveralPeople(t *testing.T) {
	for _, p := range []clock.Pace{clock.Relaxed, clock.Normal, clock.Fast, clock.Untimed, clock.Instant} {
		t.Run(string(p), func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(3, "standard pace="+string(p))
				want(w, "as many bots as the rules need", len(people[0].room.Seats), 7)
				want(w, "the night's length", people[0].clock.Total, map[clock.Pace]time.Duration{
					clock.Relaxed: time.Minute, clock.Normal: 30 * time.Second, clock.Fast: 18 * time.Second, clock.Instant: 30 * time.Second,
				}[p])
				w.finish(people...)
				want(w, "stopped", people[1].over.Stopped, nil)
			})
		})
	}
}

func TestBadAnswersChangeNothing(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard")
		ann, watcher := people[0], w.join("wat", "watch "+people[0].room.Code)
		id, seen := ann.prompt.ID, len(ann.all)
		w.wantRefusal(ann.client.Answer(id, []engine.OptionID{"99"}), "no-such-option")
		w.wantRefusal(ann.client.Answer(id+1, []engine.OptionID{"2"}), "no-such-prompt")
		w.wantRefusal(ann.client.Answer(id, nil), "pick-exactly")
		w.wantRefusal(ann.client.Back(id), "no-way-back")
		w.wantRefusal(watcher.client.Answer(id, []engine.OptionID{"2"}), "no-seat")
		want(w, "updates", len(ann.all), seen)
		w.pass(31 * time.Second)
		w.wantRefusal(ann.client.Answer(id, []engine.OptionID{"2"}), "closed")
	})
}

// A civilian must not learn from the night's length who acted, when, or who is gone.
func TestDawnComesAtTheSameTimeWhateverHappensAtNight(t *testing.T) {
	for name, act := range map[string]func(*world, []*person){
		"everybody acts at once": func(_ *world, people []*person) {
			for _, p := range people {
				p.answerAtRandom()
			}
		},
		"the doctor acts late": func(w *world, people []*person) {
			w.pass(29 * time.Second)
			withRole(people, "doctor")[0].answerAtRandom()
		},
		"nobody acts": func(*world, []*person) {},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(10, "arbiter")
				watcher := w.join("wat", "watch "+people[0].room.Code)
				dusk, seen := time.Now(), len(watcher.all)
				want(w, "deadline", watcher.clock.Deadline, dusk.Add(30*time.Second))
				act(w, people)
				w.pass(30*time.Second - time.Since(dusk) - time.Millisecond)
				want(w, "updates before dawn", len(watcher.all), seen)
				w.pass(time.Millisecond)
				want(w, "dawns", len(watcher.saw("dawn")), 1)
			})
		})
	}
}

func TestAProtectionCountsAfterThePoliceHaveCheckedAndQuit(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(9, "doctor")
		victim := withRole(people, "civilian")[0]
		for _, bandit := range withRole(people, "bandit") {
			bandit.answer(seatOption(victim))
		}
		for _, police := range withRole(people, "police") {
			police.answer(seatOption(victim))
			police.drop()
		}
		w.pass(29 * time.Second)
		withRole(people, "doctor")[0].answer(seatOption(victim))
		w.pass(time.Second)
		want(w, "dawns", len(victim.saw("dawn")), 1)
		want(w, "deaths", len(victim.saw("death")), 0)
	})
}

func TestQuestionsAboutTheGameShowNoNightChoiceAndNoSealedBallot(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "police")
		watcher := w.join("wat", "watch "+people[0].room.Code)
		ask := func() (pages string) {
			for _, command := range []string{"table", "record", "people"} {
				watcher.page = nil
				if watcher.client.Do(command) == nil {
					w.settle()
					pages += fmt.Sprint(watcher.page)
				}
			}
			return pages
		}
		for _, phase := range []string{"night", "vote"} {
			var voters []*person
			if phase == "vote" {
				w.playUntil(people, func() bool { return people[0].asked("vote") || people[1].asked("vote") })
			}
			for _, p := range people {
				if p.prompt != nil {
					voters = append(voters, p)
				}
			}
			before := ask()
			for _, p := range voters[1:] {
				p.answerAtRandom()
			}
			want(w, "what a watcher can ask during the "+phase, ask(), before)
		}
	})
}

func TestALoneGameWaitsForNothingAndCanBeSkipped(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play standard")
		ann.refuses("skip", "no-skip")
		ann.answerAtRandom()
		w.pass(3 * time.Second)
		want(w, "dawns", len(ann.saw("dawn")), 1)
	})
	inWorld(t, func(w *world) {
		judge := w.join("ann", "play standard judge=host")
		want(w, "can skip", judge.clock.CanSkip, true)
		judge.do("skip")
		want(w, "over at once", judge.over != nil, true)
	})
}

func TestHurryEndsABotsSpeech(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play standard")
		ann.refuses("hurry", "no-hurry")
		w.playUntil([]*person{ann}, func() bool { return ann.clock.Talk && ann.prompt == nil })
		speaking := ann.clock
		ann.do("hurry")
		want(w, "the speech is over", ann.clock != speaking, true)
	})
}

// follower is a bot that copies the last night choice that it saw, and waits for one.
type follower struct{ last engine.OptionID }

func (f *follower) Observe(m engine.Msg) {
	if target := m.Seat("target"); target != engine.NoSeat {
		f.last = engine.SeatOption(target).ID
	}
}

func (f *follower) Decide(p engine.Prompt, _ engine.Seats) engine.Decision {
	if slices.ContainsFunc(p.Options, func(o engine.Option) bool { return o.ID == f.last }) {
		return engine.Decision{Pick: []engine.OptionID{f.last}}
	}
	return engine.Decision{Pick: p.DefaultPick(), Follow: p.Revisable}
}

func TestABotFollowsAPersonsNightChoiceAndRevisesWithThem(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "classic")
		bandits, civilians := withRole(people, "bandit"), withRole(people, "civilian")
		bandits[1].do("auto")
		choices := func() (targets []engine.Seat) {
			for _, e := range bandits[0].events {
				if e.Msg.Seat("seat") == bandits[1].room.Seat && e.Msg.Seat("target") != engine.NoSeat {
					targets = append(targets, e.Msg.Seat("target"))
				}
			}
			return targets
		}
		w.pass(5 * time.Second)
		want(w, "choices before the person's", len(choices()), 0)
		for _, victim := range civilians[:2] {
			bandits[0].answer(seatOption(victim))
			w.pass(3 * time.Second)
		}
		want(w, "the bot chose the same twice", slices.Equal(choices(), []engine.Seat{civilians[0].room.Seat, civilians[1].room.Seat}), true)
	}, withBots(func() engine.Bot { return &follower{} }))
}

// Both leaders cast their teams at once, in several steps each.
func TestTwoBotsMakeCompoundMovesInOneAsk(t *testing.T) {
	inWorld(t, func(w *world) {
		judge := w.join("ann", "play 3v3 judge=host pace=instant")
		want(w, "over with no clock run out", judge.over != nil, true)
	})
}

func TestANegateWindowIsHeldAmongPeopleAndStretchesOnce(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "sanguosha seats=8 waits=strict")
		people[0].refuses("wait", "no-window")
		for !people[0].asked("negate") || !people[1].asked("negate") {
			if people[0].over != nil {
				people[0].do("start")
			}
			w.playUntil(people, func() bool { return people[0].asked("negate") && people[1].asked("negate") || people[0].over != nil })
		}
		want(w, "the window", people[1].clock.Total == 3*time.Second && people[1].clock.Stretch, true)
		deadline := people[1].clock.Deadline
		people[0].do("wait")
		want(w, "stretched", people[1].clock.Deadline, deadline.Add(clock.ExtraTime))
		people[1].refuses("wait", "no-window")
	})
}
