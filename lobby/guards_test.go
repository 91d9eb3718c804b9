package lobby

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/room"
)

// informer is a bot that plays at random, and writes down all that it is shown.
type informer struct {
	engine.Bot
	shown []engine.Msg
}

func (b *informer) Observe(m engine.Msg) { b.shown = append(b.shown, m) }

func TestABotIsShownExactlyWhatItsSeatMayKnow(t *testing.T) {
	for _, rules := range []string{"doctor", "inferno", "sanguosha seats=4"} {
		t.Run(rules, func(t *testing.T) {
			var mu sync.Mutex
			informers := map[*informer]engine.Seat{}
			inWorld(t, func(w *world) {
				people := w.game(2, rules+" pace=instant")
				people[0].answerAtRandomIfAsked()
				w.restart() // the bots of a restored game, and one that takes a seat over, catch up on the past
				w.join("p2", "leave")
				ann := w.join("p1", "")
				w.finish(ann)
				ann.do("replay " + ann.over.Game)
				tookOver := false
				for bot, seat := range informers {
					var allowed []engine.Msg
					for _, event := range ann.replay.Events {
						if event.To.Has(seat.Viewer()) {
							allowed = append(allowed, event.Msg)
						}
					}
					if len(bot.shown) == 0 || len(bot.shown) > len(allowed) || !slices.EqualFunc(bot.shown, allowed[:len(bot.shown)], engine.Msg.Equal) {
						t.Errorf("the bot in seat %d was shown %d events that are not the first of its own %d", seat, len(bot.shown), len(allowed))
					}
					tookOver = tookOver || seat == people[1].room.Seat
				}
				want(w, "a bot played the leaver's seat", tookOver, true)
			}, func(c *Config) {
				for i := range c.Games {
					c.Games[i].Bots = func(_ engine.Rules, seat engine.Seat, _ engine.Level, chance *rand.Rand) engine.Bot {
						mu.Lock()
						defer mu.Unlock()
						bot := &informer{Bot: (&engine.Config{Set: c.Games[i].Rules}).NewBot(nil, seat, engine.LevelRandom, chance)}
						informers[bot] = seat
						return bot
					}
				}
			})
		})
	}
}

func (p *person) answerAtRandomIfAsked() {
	if p.prompt != nil {
		p.answerAtRandom()
	}
}

// ditherer is a bot that decides only when it is let go.
type ditherer struct{ letGo <-chan struct{} }

func (ditherer) Observe(engine.Msg) {}

func (b ditherer) Decide(p engine.Prompt, _ engine.Seats) engine.Decision {
	<-b.letGo
	return engine.Decision{Pick: []engine.OptionID{p.Options[0].ID}}
}

func TestABotsLateDecisionCountsOnlyWhileTheSeatsOwnerIsAway(t *testing.T) {
	for _, back := range []bool{false, true} {
		var letGo chan struct{}
		inWorld(t, func(w *world) {
			letGo = make(chan struct{})
			owner := w.game(7, "standard")[0]
			owner.do("auto")
			w.pass(15 * time.Second)
			if back {
				owner.client.Touch()
			}
			close(letGo)
			w.pass(time.Second)
			want(w, "the bot's choice stands", owner.chosen != nil, !back)
		}, withBots(func() engine.Bot { return ditherer{letGo} }))
	}
}

func TestAWatcherSitsDownForTheNextGame(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "new standard")
		bob := w.join("bob", "watch "+ann.room.Code)
		ann.do("start")
		want(w, "a watcher's seat", bob.room.Seat, engine.NoSeat)
		bob.do("sit")
		want(w, "queued, and no more", bob.noticed("queued") && ann.noticed("intent") && bob.room.Seat == engine.NoSeat, true)
		ann.do("end")
		ann.do("start")
		want(w, "seated", bob.room.Seat != engine.NoSeat, true)
	})
}

func TestAWishIsGrantedAndForgottenWithTheRules(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(2, "3v3 pace=instant")
		wishes := people[0].room.Plan.Set.Wishes
		people[1].refuses("wish wizard", "no-such-word")
		sides := map[engine.Side]bool{}
		for _, wish := range wishes {
			people[1].do("wish " + wish.Word)
			want(w, "shown", slices.ContainsFunc(people[0].room.Members, func(m Member) bool { return m.Wish == wish.Word }), true)
			people[0].do("start")
			w.playUntil(people, func() bool { return len(people[1].saw("role")) > 0 })
			people[0].do("end")
			result, seat := people[1].over.Result, people[1].room.Seat
			want(w, "granted "+wish.Word, wish.Word == string(result.Sides[seat-1]) || wish.Word == string(result.Roles[seat-1]), true)
			sides[result.Sides[seat-1]] = true
		}
		want(w, "sides played", len(sides), 2)
		people[0].do("game standard")
		want(w, "wishes left", slices.ContainsFunc(people[0].room.Members, func(m Member) bool { return m.Wish != "" }), false)
		people[1].refuses("wish "+wishes[0].Word, "no-wishes")
	})
}

func TestAMutedPlayerTalksAgainOnceUnmuted(t *testing.T) {
	inWorld(t, func(w *world) {
		people, boss := w.table(2, "standard"), w.join("boss", "")
		boss.do("mute p2")
		w.wantRefusal(people[1].client.Say("", "hello?"), "muted")
		people[0].refuses("unmute p2", "admin-only")
		boss.do("unmute p2")
		people[1].say("", "hello")
		want(w, "heard", people[0].heard("hello"), true)
	})
}

func TestARoomThatCannotEvenStopItsGameIsAbandonedAndNoOtherSuffers(t *testing.T) {
	inWorld(t, func(w *world) {
		w.faulty = true
		people, other := w.game(2, "standard"), w.join("bob", "play classic pace=instant")
		code := people[0].room.Code
		_ = people[0].client.room().Call(func(t *room.Table) error {
			t.Match.Lineup = nil
			panic("the first of two")
		})
		w.settle()
		for _, p := range people {
			want(w, "in the hall, and told why", p.room == nil && p.noticed("fault"), true)
		}
		want(w, "rooms and games", [2]int{w.hub.Census().Rooms, w.hub.Census().Games}, [2]int{1, 1})
		w.finish(other)
		w.restart()
		ann := w.join("p1", "")
		ann.refuses("join "+code, "no-such-room")
		ann.do("play standard")
	})
}
