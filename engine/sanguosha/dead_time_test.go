package sanguosha_test

import (
	"flag"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/sanguosha"
	"nightfall/engine/sanguosha/bot"
)

var clockGames = flag.Int("clock-games", 12, "games for each figure of the simulated clock")

const personTakes = 4 * time.Second

// evening adds up games on a simulated clock, for as long as a person is in play. Normal bots decide for everybody.
type evening struct {
	total, dead    time.Duration // dead time is that in which nobody has a choice
	prompts, empty int           // of the people
}

func (e *evening) play(t *testing.T, config *engine.Config, n int) {
	setup := engine.Setup{Seed: engine.SeedFrom(16, n), Players: make([]engine.Player, config.Seats)}
	setup.Players[0].Person, setup.Players[1].Person = true, true
	game := engine.Start(config.Rules, setup)
	defer game.Close()
	bots, people := map[engine.Seat]engine.Bot{}, engine.Seats(0)
	for seat := range engine.FirstSeats(config.Seats).All() {
		bots[seat] = config.NewBot(bot.New, seat, engine.LevelNormal, setup.Seed.BotStream(seat))
		if setup.Players[game.Entrant(seat)].Person {
			people = people.With(seat)
		}
	}
	for game.Result() == nil && game.Playing()&people != 0 {
		e.playAsk(t, game, bots, people)
	}
}

// playAsk lets the bots answer, and then the people. A move of several steps is one decision.
func (e *evening) playAsk(t *testing.T, game *engine.Game, bots map[engine.Seat]engine.Bot, people engine.Seats) {
	ask, wait, asked := game.Asks(), game.Wait(), game.Pending()
	open := func() bool { return game.Result() == nil && game.Asks() == ask }
	apply := func(in engine.Input) {
		if err := game.Apply(in); err != nil {
			t.Fatal(err)
		}
	}
	for _, event := range game.Drain() {
		for seat, b := range bots {
			if event.To.Has(seat.Viewer()) {
				b.Observe(event.Msg)
			}
		}
	}
	var choosers engine.Seats
	for seat := range asked.All() {
		if p, _ := game.Prompt(seat); !p.Idle {
			choosers = choosers.With(seat)
		}
	}
	e.prompts, e.empty = e.prompts+(asked&people).Len(), e.empty+(asked&people&^choosers).Len()
	var now, choosing time.Duration
	for _, group := range []struct {
		seats engine.Seats
		takes time.Duration
	}{{asked &^ people, wait.BotDelay()}, {asked & people, min(personTakes, wait.Length)}} {
		if open() && group.seats != 0 {
			if now = group.takes; group.seats&choosers != 0 {
				choosing = now
			}
		}
		for seat := range group.seats.All() {
			for open() && game.Pending().Has(seat) {
				p, _ := game.Prompt(seat)
				apply(engine.Answer(seat, p.ID, bots[seat].Decide(p, 0).Pick...))
			}
		}
	}
	if open() {
		if linger, settled := game.Settled(); settled {
			now += linger.For
		} else {
			now = wait.Length
		}
		apply(engine.Timeout())
	}
	e.total, e.dead = e.total+now, e.dead+now-choosing
}

func TestLittleOfABriskGameIsDeadTime(t *testing.T) {
	for _, options := range [][]string{{"waits=brisk"}, {"waits=strict"}, {"waits=brisk", "packs=all"}, {"waits=strict", "packs=all"}} {
		var e evening
		for n := range *clockGames {
			e.play(t, enginetest.Configure(t, sanguosha.RuleSets()[0], 8, options...), n)
		}
		dead, empty := 100*float64(e.dead)/float64(e.total), 100*float64(e.empty)/float64(e.prompts)
		t.Logf("%s: %v a game, %.1f%% dead time, %.1f%% of %d prompts empty", options, (e.total / time.Duration(*clockGames)).Round(time.Second), dead, empty, e.prompts)
		if quick := dead < 10 && empty < 5; quick != (options[0] == "waits=brisk") {
			t.Errorf("%s: %.1f%% dead time, %.1f%% empty prompts", options, dead, empty)
		}
	}
}
