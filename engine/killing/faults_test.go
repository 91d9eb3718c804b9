package killing_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// Each test here is a fault that another Mafia server has shipped.

// wantSameSight checks that a viewer has had the same events in two games, and has the same prompt and clock.
func wantSameSight(t *testing.T, a, b *table, viewer engine.Viewer) {
	t.Helper()
	if !slices.EqualFunc(a.seen(viewer), b.seen(viewer), engine.Msg.Equal) {
		t.Errorf("viewer %d can tell\n%v\nfrom\n%v", viewer, a.seen(viewer), b.seen(viewer))
	}
	if !reflect.DeepEqual(a.prompt(viewer.Seat()), b.prompt(viewer.Seat())) || !reflect.DeepEqual(a.Wait(), b.Wait()) || a.Asks() != b.Asks() {
		t.Errorf("viewer %d has another prompt or clock: %v and %v", viewer, a.Wait(), b.Wait())
	}
}

func TestTheNightIsTheSameWhetherTheDoctorActsEarlyLateOrIsDead(t *testing.T) {
	night := func(deal string, order ...engine.Seat) *table {
		g := sit(t, "arbiter", deal).night(moves{1: 6}).until("night")
		for _, seat := range order {
			g.do(g.pick(seat, moves{1: 9, 2: 9, 10: 3}[seat]))
		}
		return g
	}
	early, late, dead := night("BBPPHcJccD", 10, 1, 2), night("BBPPHcJccD", 1, 2, 10), night("BBPPHDJccc", 1, 2)
	for range 2 {
		wantSameSight(t, early, late, 8)
		wantSameSight(t, early, dead, 8)
		for _, g := range []*table{early, late, dead} {
			g.do(engine.Timeout())
		}
	}
}

func TestTheNightDoesNotEndWhenEverybodyHasActed(t *testing.T) {
	g := sit(t, "police", eight)
	for seat := range g.Pending().All() {
		g.do(g.pick(seat, "pass"))
	}
	want(t, "the phase", g.asking(), "night")
}

func TestATeamsEventsNeverReachTheTable(t *testing.T) {
	a := sit(t, "standard", "BBPPcccc").night(moves{1: 5, 2: 5, 3: 1}).out(6).until("night")
	b := sit(t, "standard", "PPBBcccc").night(moves{3: 5, 4: 5, 1: 7}).out(6).until("night")
	for _, viewer := range []engine.Viewer{engine.Spectator, 5, 8} {
		wantSameSight(t, a, b, viewer)
	}
}

func TestTheAccompliceHearsNothingOfHisOwnMurder(t *testing.T) {
	helper := sit(t, "doctor", withDoctor)
	want(t, "he reads the bandits' chat", helper.channel(engine.ChannelTeam, 1).Read.Has(5), false)
	helper.do(helper.pick(1, 5))
	wantSameSight(t, helper, sit(t, "doctor", withDoctor), 5)
	wantSameSight(t, helper.night(nil), sit(t, "doctor", "BBPPcDcccH").night(moves{1: 5}), engine.Spectator)
}

func TestNoPageShowsANightChoiceOrASealedBallot(t *testing.T) {
	g := sit(t, "police", eight)
	pages := func() string {
		return g.page(8, engine.TopicTable) + g.page(8, engine.TopicRecord) + g.page(8, engine.TopicHand) + g.page(8, engine.TopicStory)
	}
	before := pages()
	g.do(g.pick(1, 5))
	g.do(g.pick(3, 1))
	want(t, "at night", pages(), before)
	g.until("vote")
	before = pages()
	g.do(g.pick(1, 6))
	want(t, "in the vote", pages(), before)
}

func shuffled(n int) func(*engine.Setup) {
	return func(setup *engine.Setup) { setup.Seed, setup.Deal = engine.SeedFrom(4, n), nil }
}

func TestNoListIsInTheOrderOfTheRoles(t *testing.T) {
	first := sit(t, "arbiter", withArbiter, shuffled(0))
	for n := range 100 {
		g := sit(t, "arbiter", withArbiter, shuffled(n))
		wantSameSight(t, g, first, engine.Spectator)
		for seat := range g.Pending().All() {
			menu := slices.DeleteFunc(slices.Clone(g.prompt(seat).Options), func(o engine.Option) bool { return o.Seat == engine.NoSeat })
			want(t, "a menu in seat order", slices.IsSortedFunc(menu, func(a, b engine.Option) int { return int(a.Seat) - int(b.Seat) }), true)
		}
	}
}

func TestSpectatorsAndTheDeadSeeOnlyWhatIsPublic(t *testing.T) {
	g := sit(t, "standard", eight).night(moves{1: 5}).out(6).night(moves{1: 7, 3: 1}).until("night")
	for _, event := range g.events {
		if event.To != engine.Everyone && (event.To.Has(engine.Spectator) || event.To.Has(5) && event.Msg.Seat("seat") != 5) {
			t.Errorf("%v is not public", event.Msg)
		}
	}
	for _, channel := range g.Channels() {
		want(t, "a spectator reads "+string(channel.Name), channel.Read.Has(engine.Spectator), channel.Name == engine.ChannelTable)
	}
	want(t, "the chat of the dead", g.channel(engine.ChannelDead, 5).Write, seats(5, 6, 7))
}

func TestTheDealIsFair(t *testing.T) {
	rules, deals := configure(t, "standard", 12).Rules, trials(3000)
	var together [13][13]float64
	for n := range deals {
		game := engine.Start(rules, engine.Setup{Seed: engine.SeedFrom(5, n), Players: make([]engine.Player, 12)})
		events := game.Drain()
		bandits := events[slices.IndexFunc(events, func(e engine.Event) bool { return e.Msg.ID.Name() == "team" })].Msg.Seats("seats")
		game.Close()
		for a := range bandits.All() {
			for b := range bandits.All() {
				together[a][b]++
			}
		}
	}
	for a := 1; a <= 12; a++ {
		wantRate(t, fmt.Sprint("seat ", a), together[a][a], deals, 1.0/4)
		for b := 1; b < a; b++ {
			wantRate(t, fmt.Sprint("seats ", a, b), together[a][b], deals, 1.0/22)
		}
	}
}

// wantRate allows four standard errors.
func wantRate(t *testing.T, what string, hits float64, trials int, rate float64) {
	t.Helper()
	if got := hits / float64(trials); math.Abs(got-rate) > 4*math.Sqrt(rate*(1-rate)/float64(trials)) {
		t.Errorf("%s: %.4f of %d, want %.4f", what, got, trials, rate)
	}
}

func TestARingOfVotesHasTwoRunOffsAndThenALotPutsOneOut(t *testing.T) {
	g := sit(t, "no-kill", "Bcccc")
	for range 3 {
		want(t, "the dead before the last count", g.dead(), "")
		g.vote(moves{1: 2, 2: 3, 3: 4, 4: 5, 5: 1})
	}
	want(t, "by lot", g.last(0, "verdict").Flag("lot"), true)
	want(t, "the living", g.alive().Len(), 4)
}

func TestTheVictimsVoteCountsOnOneDayByTurnoutOrByTheClock(t *testing.T) {
	for _, turnout := range []bool{true, false} {
		g := sit(t, "open-vote", "BBcccccccc").night(moves{1: 5})
		for _, target := range []int{6, 7} {
			ballot := moves{5: target}
			for seat := range g.alive().All() {
				if turnout {
					ballot[seat] = "abstain"
				}
			}
			want(t, "the dead", g.vote(ballot).dead(), "5 6")
		}
		wantRefusal(t, g.until("vote").try(engine.Answer(5, 3, "7")), "closed")
	}
}

func TestAProtectionCountsThoughThePoliceCheckedAndLeft(t *testing.T) {
	g := sit(t, "doctor", withDoctor)
	for _, in := range []engine.Input{g.pick(1, 8), g.pick(3, 1), engine.Remove(3), g.pick(6, 8)} {
		g.do(in)
	}
	want(t, "the dead", g.night(nil).dead(), "3")
}

func TestTheLastBanditLeavingInAnyPhaseEndsTheGameOnce(t *testing.T) {
	for phase, reach := range map[string]func(*table){
		"night":      func(*table) {},
		"last words": func(g *table) { g.night(moves{1: 5}) },
		"speech":     func(g *table) { g.until("speech") },
		"defence":    func(g *table) { g.night(moves{1: 5}).until("speech").answer(moves{6: 1}); g.until("defence") },
		"vote":       func(g *table) { g.until("vote") },
		"run-off":    func(g *table) { g.vote(moves{1: 5, 5: 1}) },
		"inspection": func(g *table) { g.out(5).until("inspect") },
	} {
		g := sit(t, "standard bandits=1 cards=voted-out inspection=on", "BcPPcccc")
		reach(g)
		g.do(engine.Remove(1))
		want(t, phase+": the winner", g.winner(), killing.Town)
		want(t, phase+": endings", len(g.told(0, "end")), 1)
		wantRefusal(t, g.try(engine.Remove(2)), "over")
	}
}

func TestALeaverLosesTheFloorAndVotesByAndForHimAreVoid(t *testing.T) {
	g := sit(t, "police", eight).night(moves{1: 5}).until("speech")
	g.do(engine.Remove(6))
	want(t, "the next speaker", g.Pending(), seats(7))
	wantRefusal(t, g.try(engine.Remove(6)), "already out")
	g.until("vote")
	for _, in := range []engine.Input{g.pick(1, 7), g.pick(2, 7), g.pick(7, 3), g.pick(8, 1), engine.Remove(7)} {
		g.do(in)
	}
	want(t, "the dead", g.vote(nil).dead(), "5 6 7 1")
}

func TestATargetWhoLeavesInTheNightDoesNotDieTwice(t *testing.T) {
	g := sit(t, "police", eight)
	g.do(g.pick(1, 5))
	g.do(engine.Remove(5))
	want(t, "the dead", g.night(nil).dead(), "5")
}
