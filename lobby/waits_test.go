package lobby

import (
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
)

// agree has everybody choose for the night, each team the same.
func agree(people []*person, victim *person) {
	for _, p := range people {
		if slices.ContainsFunc(p.prompt.Options, func(o engine.Option) bool { return o.ID == seatOption(victim) }) {
			p.answer(seatOption(victim))
		} else {
			p.answerAtRandom()
		}
	}
}

// untilDawn returns how long it takes to come.
func (w *world) untilDawn(p *person) time.Duration {
	began := time.Now()
	for len(p.saw("dawn")) == 0 && time.Since(began) < time.Hour {
		w.pass(max(250*time.Millisecond, time.Since(began)/100))
	}
	return time.Since(began)
}

func TestHowLongANightLasts(t *testing.T) {
	const s = time.Second
	split := func(people []*person) {
		civilians := withRole(people, "civilian")
		agree(people, civilians[0])
		withRole(people, "bandit")[0].answer(seatOption(civilians[1]))
	}
	allChoose := func(people []*person) { agree(people, withRole(people, "civilian")[0]) }
	for name, c := range map[string]struct {
		options     string
		after       time.Duration
		act         func([]*person)
		least, most time.Duration // from the act to dawn
	}{
		"all choose at once":        {"", 0, allChoose, 8 * s, 8 * s},
		"all choose late":           {"", 15 * s, allChoose, 3 * s, 6 * s},
		"the clock still ends it":   {"", 29 * s, allChoose, s, s},
		"one does not choose":       {"", 0, func(people []*person) { allChoose(people[1:]) }, 30 * s, 30 * s},
		"a team is split":           {"", 0, split, 30 * s, 30 * s},
		"strict":                    {"waits=strict", 0, allChoose, 30 * s, 30 * s},
		"untimed":                   {"pace=untimed", time.Hour, allChoose, 3 * s, 6 * s},
		"untimed, a team is split":  {"pace=untimed", time.Hour, split, 30 * s, 31 * s},
		"relaxed adds no dead time": {"pace=relaxed", 15 * s, allChoose, 3 * s, 6 * s},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(8, "classic "+c.options)
				w.pass(c.after)
				c.act(people)
				if got := w.untilDawn(people[0]); got < c.least || got > c.most+s/2 {
					t.Errorf("dawn came after %v, want %v to %v", got, c.least, c.most)
				}
			})
		})
	}
}

func TestAChangeOfMindStartsTheWaitForDawnAgainAndNobodyElseCanTell(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard bandits=1")
		watcher, civilians := w.join("wat", "watch "+people[0].room.Code), withRole(people, "civilian")
		seen := len(watcher.all)
		agree(people, civilians[0])
		for i := range 10 {
			w.pass(2 * time.Second)
			withRole(people, "bandit")[0].answer(seatOption(civilians[(i+1)%2]))
		}
		want(w, "updates in twenty seconds", len(watcher.all), seen)
		want(w, "dawn follows the last change", w.untilDawn(watcher) <= 7*time.Second, true)
	})
}

func TestUntimedNoRealChoiceHasAClock(t *testing.T) {
	for _, rules := range []string{"doctor", "inferno", "sanguosha seats=4", "sanguosha seats=4 waits=strict", "reincarnation seats=5", "3v3"} {
		t.Run(rules, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people, waitedAt := w.game(2, rules+" pace=untimed"), map[engine.ID]bool{}
				w.playUntil(people, func() bool {
					for _, p := range people {
						asked := p.prompt
						if asked == nil || asked.Idle || p.chosen != nil || waitedAt[asked.Text.ID] {
							continue
						}
						want(w, "the deadline of "+string(asked.Text.ID), asked.Deadline.IsZero() && p.clock.Deadline.IsZero(), true)
						waitedAt[asked.Text.ID] = true
						ask := p.clock.Status
						<-time.After(10 * time.Minute)
						w.settle()
						// A bot may win a race for a Negate, but no clock may end one.
						if p.prompt != asked && asked.Text.ID.Name() != "negate" {
							t.Errorf("%s closed by itself, during %v", asked.Text.ID, ask)
						}
					}
					return people[0].over != nil || len(people[0].events) > 400
				})
				want(w, "several kinds of prompt were tried", len(waitedAt) > 1, true)
			})
		})
	}
}

// brawl attacks whenever it can, never defends, and keeps its Peaches.
func (p *person) brawl() {
	reluctance := func(o engine.Option) int {
		switch card := sanguosha.CardOf(o.ID); {
		case card != sanguosha.NoCard && card.Kind() == sanguosha.Attack, o.Seat != engine.NoSeat:
			return 0
		case o.Marks&engine.MarkPass != 0:
			return 1
		case card != sanguosha.NoCard && card.Kind() == sanguosha.Peach:
			return 3
		}
		return 2
	}
	var pick []engine.OptionID
	options := slices.SortedStableFunc(slices.Values(p.prompt.Options), func(a, b engine.Option) int { return reluctance(a) - reluctance(b) })
	for _, o := range options[:p.prompt.Min] {
		pick = append(pick, o.ID)
	}
	p.answer(pick...)
}

func TestADyingPlayerWithAPeachLivesAtAnyPace(t *testing.T) {
	for _, options := range []string{"pace=untimed", "pace=untimed waits=strict", "pace=fast", "pace=fast waits=strict"} {
		t.Run(options, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(2, "sanguosha seats=2 "+options)
				dying := func(p *person) bool {
					return p.asked("peach") && !p.prompt.Idle && p.prompt.Text.Seat("seat") == p.room.Seat
				}
				w.until("somebody is dying, and holds a Peach", func() bool {
					if people[0].over != nil {
						people[0].do("start")
					}
					for _, p := range people {
						for p.prompt != nil && p.chosen == nil && !dying(p) {
							p.brawl()
						}
					}
					return slices.ContainsFunc(people, dying)
				})
				p := people[slices.IndexFunc(people, dying)]
				asked, recovered := p.prompt, len(p.saw("recovered"))
				if asked.Deadline.IsZero() {
					w.pass(time.Hour)
					want(w, "still asked", p.prompt, asked)
					return
				}
				w.pass(time.Until(asked.Deadline))
				want(w, "recoveries", len(p.saw("recovered")), recovered+1)
			})
		})
	}
}

func TestTheDeadInReincarnationCanSkipWhenOnlyBotsAreLeft(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play reincarnation")
		watcher := w.join("wat", "watch "+ann.room.Code)
		ann.refuses("skip", "no-skip")
		for !ann.clock.CanSkip || ann.over != nil {
			if ann.over != nil {
				ann.do("start")
			}
			w.playUntil([]*person{ann}, func() bool { return ann.clock.CanSkip || ann.over != nil })
		}
		want(w, "offered to a watcher, though a player may yet be reborn", watcher.clock.CanSkip, false)
		watcher.refuses("skip", "no-skip")
		ann.do("skip")
		want(w, "played to its end at once", ann.over != nil && ann.over.Stopped == nil, true)
	})
}
