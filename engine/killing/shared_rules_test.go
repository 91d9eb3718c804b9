package killing_test

import (
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// The usual deals.
const (
	twelve      = "BBBPPPcccccc"
	eight       = "BBPPcccc"
	noPolice    = "BBcccccc"
	fiveRoles   = "BBPPDHcccc"
	withHelper  = "BBPPHccccc"
	withDoctor  = "BBPPHDcccc"
	withArbiter = "BBPPHDJccc"
)

func seats(list ...engine.Seat) engine.Seats { return engine.SeatsOf(list...) }

func TestPlayStartsAtNightWithOneHeldAskForEverybody(t *testing.T) {
	g := sit(t, "arbiter", withArbiter)
	want(t, "the phase", g.asking(), "night")
	want(t, "who is asked", g.Pending(), engine.FirstSeats(10))
	want(t, "held", g.Wait().Held, true)
	want(t, "revisable", g.prompt(8).Revisable, true)
}

func TestATeamActsOnWhatMostOfItChose(t *testing.T) {
	g := sit(t, "standard", twelve).night(moves{1: 7, 2: 8, 3: 8, 4: 1, 5: 1, 6: 9})
	want(t, "the dead", g.dead(), "8")
	want(t, "checks", len(g.told(6, "check")), 1)
	want(t, "the seat checked", g.last(6, "check").Seat("target"), 1)
}

func TestASplitTeamDrawsALotAmongItsLeadingChoices(t *testing.T) {
	dead := map[string]bool{}
	for n := range 30 {
		dead[sit(t, "police", eight, seed(n)).night(moves{1: 5, 2: 6}).dead()] = true
	}
	want(t, "each choice falls, and no other", len(dead) == 2 && dead["5"] && dead["6"], true)
}

func TestANightChoiceCanBeChangedUntilDawn(t *testing.T) {
	g := sit(t, "police", eight)
	g.do(g.pick(1, 5))
	want(t, "what the partner sees", g.view(2).Seat(1).Choice, 5)
	g.do(g.pick(1, 6))
	want(t, "the dead", g.night(nil).dead(), "6")
}

func TestAMissedDeadlineWaivesTheAction(t *testing.T) {
	g := sit(t, "five-role", fiveRoles).night(nil)
	want(t, "the dead", g.dead(), "")
	want(t, "checks", len(g.told(3, "check")), 0)
}

func TestACheckReachesAPolicemanWhoDiesThatNight(t *testing.T) {
	g := sit(t, "police", eight).night(moves{1: 3, 4: 2})
	want(t, "what the victim knows", g.view(3).Seat(2).Role, killing.Bandit)
	g.night(moves{4: 1})
	want(t, "checks told to the dead", len(g.told(3, "check")), 1)
}

func TestDawnNeverSaysWhyNobodyDied(t *testing.T) {
	passed := sit(t, "doctor", withDoctor).night(moves{1: "pass"})
	saved := sit(t, "doctor", withDoctor).night(moves{1: 8, 6: 8})
	wantSameSight(t, passed, saved, 8)
}

func TestThePluralityPutsAPlayerOut(t *testing.T) {
	g := sit(t, "police", eight).night(nil).until("vote")
	want(t, "a vote for oneself is offered", g.offers(5, 5), false)
	want(t, "the dead", g.vote(moves{1: 5, 2: 5, 3: 1, 4: 6, 5: 7, 6: "abstain"}).dead(), "5")
}

func TestWithNoVotesNobodyGoesOut(t *testing.T) {
	g := sit(t, "police", eight).night(nil).vote(nil)
	want(t, "the verdict", g.last(0, "verdict").Seat("seat"), engine.NoSeat)
}

func TestEverybodyVotesInARunOffAmongTheTied(t *testing.T) {
	g := sit(t, "police", eight).night(nil).vote(moves{1: 5, 2: 6, 3: 7, 4: 5, 8: 6})
	want(t, "the voters", g.Pending(), engine.FirstSeats(8))
	want(t, "the candidates", g.view(0).Ballot().Candidates, seats(5, 6))
	want(t, "the dead", g.vote(moves{5: 6}).dead(), "6")
}

func TestThreeRoundsWithoutADeathAreADraw(t *testing.T) {
	g := sit(t, "police", eight).night(nil).night(moves{1: 5}).until("over")
	want(t, "the result", g.winner(), "draw")
	want(t, "the last round", g.view(0).Round(), 5)
}

func TestAllCardsAreShownAtTheEndAndTheDeadWinWithTheirSide(t *testing.T) {
	g := sit(t, "police", eight).night(moves{1: 5}).out(1).night(nil).out(2)
	want(t, "the winners", g.Result().Winners, seats(3, 4, 5, 6, 7, 8))
	want(t, "the police, to a spectator", g.view(0).Known(killing.Police), seats(3, 4))
	want(t, "who may write", g.writers(), engine.FirstSeats(8))
}

func TestOnlyTheSpeakerWritesUnlessInterruptingIsOn(t *testing.T) {
	g := sit(t, "standard", eight).night(moves{1: 5}).until("speech")
	want(t, "who may write", g.writers(), seats(6))
	wantRefusal(t, g.try(engine.State(7, engine.Statement{Act: engine.ActPass})), "6 has the floor")
	g = sit(t, "standard interrupt=on", eight).night(moves{1: 5}).until("speech")
	want(t, "who may interrupt", g.writers(), g.alive())
}

func TestTheTableIsSilentAtNightAndATeamByDay(t *testing.T) {
	g := sit(t, "standard interrupt=on", eight)
	want(t, "the table at night", g.writers(), 0)
	want(t, "the police at night", g.channel(engine.ChannelTeam, 3).Write, seats(3, 4))
	g.night(moves{1: 3})
	want(t, "the bandits by day", g.channel(engine.ChannelTeam, 1).Write, 0)
	g.until("night")
	want(t, "a dead policeman's channel", g.channel(engine.ChannelTeam, 3).Name, "")
}

func TestVoteStyles(t *testing.T) {
	for style, rule := range map[string]struct {
		asked             int
		shown, changeable bool
	}{"sealed": {7, false, false}, "open": {7, true, true}, "in-turn": {1, true, false}} {
		g := sit(t, "police vote="+style, eight).night(moves{1: 5}).until("vote")
		want(t, style+": seats asked at once", g.Pending().Len(), rule.asked)
		g.do(g.pick(6, 1))
		want(t, style+": shown live", g.view(0).Seat(1).Tally == 1, rule.shown)
		want(t, style+": changeable", g.try(g.pick(6, 2)) == nil, rule.changeable)
		g.vote(nil)
		want(t, style+": named in the count", g.view(0).Ballots()[0].Votes[g.last(0, "verdict").Seat("seat")], seats(6))
	}
}

func TestANumberMeansTheSameWheneverAQuestionIsAsked(t *testing.T) {
	numberOf := func(g *table) int {
		prompt := g.until("night").prompt(5)
		menu := prompt.Menu()
		return menu[slices.IndexFunc(menu, func(item engine.MenuItem) bool { return item.ID == killing.AskPolice(8) })].Number
	}
	g := sit(t, "doctor", withDoctor).night(nil)
	want(t, "on night 2", numberOf(g), 28)
	want(t, "with two more dead", numberOf(g.night(moves{1: 10}).out(7)), 28)
}

func TestAVoteIsDeclaredAsOneAndOnlyTheDayHasAPublicTurnout(t *testing.T) {
	g := sit(t, "police", eight)
	want(t, "the kill's verb", g.prompt(1).Verbs[0], engine.VerbKill)
	want(t, "the turnout at night", g.Wait().Turnout, false)
	want(t, "the turnout of a vote", g.until("vote").Wait().Turnout, true)
	want(t, "the vote's purpose", g.prompt(1).Purpose, engine.PromptBallot)
}
