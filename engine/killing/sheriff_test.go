package killing_test

import (
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// running has seat 9 killed on the first night, and some seats stand for sheriff.
func running(t *testing.T, candidates ...engine.Seat) *table {
	stand := moves{}
	for _, seat := range candidates {
		stand[seat] = "stand"
	}
	return deal(t, "werewolf", twelveSeats).nights(moves{1: 9}, nil).at("stand", stand)
}

func (g *table) sheriff() engine.Seat { return g.view(engine.Spectator).Sheriff() }

func TestTheElectionComesBeforeTheNightsDeathsAreTold(t *testing.T) {
	g := deal(t, "werewolf", twelveSeats).nights(moves{1: 9}, nil)
	want(t, "who is asked at once to stand", g.Pending(), engine.FirstSeats(12))
	g.answer(moves{9: "stand", 5: "stand", 2: "stand"})
	g.at("stay", moves{2: "withdraw"}).until("vote")
	want(t, "the campaign", g.turns(killing.PhaseCampaign), "2 5 9")
	want(t, "the voters", g.Pending(), seats(1, 3, 4, 6, 7, 8, 10, 11, 12))
	want(t, "their options", g.options(1), "5 9 abstain")
	want(t, "the dead so far", g.dead(), "")
	want(t, "the sheriff", g.vote(moves{1: 5}).sheriff(), 5)
	want(t, "the dead then", g.dead(), "9")
	want(t, "elections by day 2", len(g.out(1).out(2).told(1, "election")), 1)
}

func TestASoleCandidateWins(t *testing.T) {
	want(t, "alone from the start", running(t, 5).sheriff(), 5)
	want(t, "left alone", running(t, 1, 5).at("stay", moves{1: "withdraw"}).sheriff(), 5)
}

func TestATiedElectionIsHeldOnceMoreByTheSameVoters(t *testing.T) {
	g := running(t, 1, 5, 6).vote(moves{2: 1, 7: 5}).until("vote")
	want(t, "who speaks again", g.turns(killing.PhaseRunOff), "1 5")
	want(t, "the voters", g.Pending(), seats(2, 3, 4, 7, 8, 9, 10, 11, 12))
	want(t, "their options", g.options(2), "1 5 abstain")
	want(t, "the sheriff", g.vote(moves{2: 1}).sheriff(), 1)
}

func TestWhenThereIsNoSheriff(t *testing.T) {
	for why, g := range map[string]*table{
		"a second tie":       running(t, 1, 5).vote(moves{2: 1, 7: 5}).vote(moves{2: 1, 7: 5}),
		"no candidate":       running(t),
		"all withdraw":       running(t, 1, 5).at("stay", moves{1: "withdraw", 5: "withdraw"}),
		"no vote":            running(t, 1, 5).vote(nil),
		"no voter":           running(t, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12).at("stay", nil),
		"a self-destruction": running(t, 1, 5).acts(2, killing.ActExplode, 0),
	} {
		want(t, "the sheriff after "+why, g.last(1, "sheriff").Seat("seat"), engine.NoSeat)
	}
}

func TestASelfDestructionInTheElectionStillLetsTheNightsDeadBeTold(t *testing.T) {
	g := running(t, 1, 5).acts(2, killing.ActExplode, 0).until("night")
	want(t, "the dead", g.dead(), "9 2")
	want(t, "ties", len(g.told(engine.Spectator, "tie")), 0)
	want(t, "last words", g.turns(killing.PhaseLastWords), "9 2")
	want(t, "the speeches", g.turns(killing.PhaseSpeeches), "")
}

func TestTheSheriffHasOneAndAHalfVotes(t *testing.T) {
	want(t, "against one", running(t, 5).vote(moves{5: 1, 1: 6}).dead(), "9 1")
	want(t, "against two", running(t, 5).vote(moves{5: 1, 1: 6, 2: 6}).dead(), "9 6")
}

func TestTheSheriffChoosesTheWayRoundAndSpeaksLast(t *testing.T) {
	for way, order := range map[string]string{"up": "10 11 12 1 2 3 4 6 7 8 5", "down": "8 7 6 4 3 2 1 12 11 10 5"} {
		want(t, way, running(t, 5).at("order", moves{5: way}).until("vote").turns(killing.PhaseSpeeches), order)
	}
}

func TestADyingSheriffPassesTheBadgeOrTearsItUp(t *testing.T) {
	want(t, "passed", running(t, 9).at("badge", moves{9: 3}).sheriff(), 3)
	want(t, "torn up", running(t, 9).at("badge", moves{9: "tear"}).sheriff(), engine.NoSeat)
	g := running(t, 5)
	g.do(engine.Remove(5))
	want(t, "when he is moved out", g.sheriff(), engine.NoSeat)
}
