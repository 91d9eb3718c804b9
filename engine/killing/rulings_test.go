package killing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// Each test here is one ruling on a point that the source leaves unclear.

func rulesOf(t *testing.T, name string, seats int, options ...string) *killing.Rules {
	return configure(t, name, seats, options...).Rules.(*killing.Rules)
}

func TestFiveRoleDealsAnAccompliceWhomTheHostMayLeaveOut(t *testing.T) {
	want(t, "the deal", fmt.Sprint(rulesOf(t, "five-role", 10).Deal()), "[{bandit 2} {accomplice 1} {police 2} {doctor 1} {civilian 4}]")
	want(t, "without him", len(rulesOf(t, "five-role", 10, "accomplices=0").Deal()), 4)
}

func TestFiveRoleBanditsDoNotKnowTheAccomplice(t *testing.T) {
	wantSameSight(t, sit(t, "five-role", "BBPPDHcccc"), sit(t, "five-role", "BBPPDccccH"), 1)
}

func TestFiveRoleAccompliceIsOneOfTheOthersInTheLevelCount(t *testing.T) {
	g := sit(t, "five-role", "BBPPDHcc").night(moves{1: 7}).out(8).night(moves{1: 5})
	want(t, "two bandits and the accomplice against two", g.winner(), "")
	want(t, "two bandits against the accomplice and one", g.out(3).winner(), killing.Bandits)
}

func TestFiveRoleEndsWhenBothPoliceAreDeadByAnyCause(t *testing.T) {
	want(t, "the winner", sit(t, "five-role", fiveRoles).night(moves{1: 3}).out(4).winner(), killing.Bandits)
}

func TestFiveRoleHasTheDayOfVersionTwo(t *testing.T) {
	day := func(name string) string { return page(0, rulesOf(t, name, 10).Explain()[3:5]) }
	want(t, "the day", day("five-role"), day("police"))
	wantText(t, day("five-role"), "speaks once", "All vote at once", "The first 2 deaths")
}

func TestFiveRoleDoctorSavesHimselfAgainAndAgain(t *testing.T) {
	want(t, "the dead", sit(t, "five-role", fiveRoles).night(moves{1: 5, 5: 5}).night(moves{1: 5, 5: 5}).dead(), "")
}

func TestFiveRoleDoctorKilledTonightStillProtectsTonight(t *testing.T) {
	g := sit(t, "five-role doctors=2", "BBPPDDHccc").night(moves{1: 5, 5: 8})
	want(t, "his protection", g.last(5, "protection").Seat("target"), 8)
	want(t, "he is asked the next night", g.until("night").Pending().Has(5), false)
}

func TestStandardHeadCountsLeaveOutTheJudge(t *testing.T) {
	for seats, deal := range map[int]string{7: "2 2 2", 9: "2 2 2", 10: "2 2 3", 11: "2 2 3", 12: "3 3 3", 14: "3 3 3", 15: "4 4 4", 16: "4 4 4"} {
		r := rulesOf(t, "standard", seats)
		want(t, fmt.Sprint("bandits, police and last words at ", seats), fmt.Sprint(r.Bandits, r.Police, r.Quota), deal)
	}
}

func TestStandardPoliceCheckFromTheFirstNight(t *testing.T) {
	wantText(t, sit(t, "standard", twelve).night(moves{4: 1}).page(5, engine.TopicHand), "Night 1 check: 1 is a bandit.")
}

func TestStandardIsNotWonByALevelCountOrTheDeathOfAllCivilians(t *testing.T) {
	g := sit(t, "standard", "BBPPccc").night(moves{1: 5}).out(6).night(moves{1: 7}).out(3)
	want(t, "two bandits against one policeman", g.winner(), "")
	want(t, "once he is dead", g.night(moves{1: 4}).winner(), killing.Bandits)
}

func TestStandardNightAndVoteDeathsUseTheQuotaInOrder(t *testing.T) {
	g := sit(t, "standard", twelve).night(moves{1: 7}).out(1).night(moves{2: 8}).out(9).night(moves{2: 10}).until("speech")
	want(t, "last words", g.turns(killing.PhaseLastWords), "7 1 8")
}

func TestStandardLeaversUseNoneOfTheQuota(t *testing.T) {
	g := sit(t, "standard", eight)
	g.do(engine.Remove(8))
	want(t, "last words", g.night(moves{1: 5}).out(6).turns(killing.PhaseLastWords), "5 6")
}

func TestStandardGivesADefenceToTheThreeMostNamed(t *testing.T) {
	g := sit(t, "standard", twelve).night(moves{1: 12}).until("speech")
	for g.asking() == "speech" {
		g.answer(moves{1: 9, 2: 9, 3: 9, 4: 2, 5: 2, 6: 7, 8: 7, 9: 1})
	}
	g.until("vote")
	want(t, "speeches", g.turns(killing.PhaseSpeeches), "1 2 3 4 5 6 7 8 9 10 11")
	want(t, "defences", g.turns(killing.PhaseDefence), "2 7 9")
}

func TestStandardVotesAloudInSpeakingOrder(t *testing.T) {
	g := sit(t, "standard", eight).night(moves{1: 5}).vote(nil)
	want(t, "speeches", g.turns(killing.PhaseSpeeches), "6 7 8 1 2 3 4")
	want(t, "votes", g.turns(killing.PhaseVote), "6 7 8 1 2 3 4")
}

func TestStandardWithNoVictimTheSeatAfterYesterdaysOpenerSpeaksFirst(t *testing.T) {
	g := sit(t, "standard", eight).night(moves{1: 5}).night(nil)
	want(t, "the opener", g.last(0, "speeches").Seat("first"), 7)
	var openers engine.Seats
	for n := range 60 {
		openers = openers.With(sit(t, "standard", eight, seed(n)).night(nil).last(0, "speeches").Seat("first"))
	}
	want(t, "the first day's openers, by lot", openers, engine.FirstSeats(8))
}

func TestStandardBanditsKillTheirOwnOnlyByMoreThanHalf(t *testing.T) {
	want(t, "two of three", sit(t, "standard", twelve).night(moves{1: 3, 2: 3, 3: 7}).dead(), "3")
	want(t, "one of three", sit(t, "standard", twelve).night(moves{1: 3}).dead(), "")
	want(t, "one of two", sit(t, "standard", eight).night(moves{1: 2, 2: 5}).dead(), "5")
	want(t, "the last one, himself", sit(t, "standard", eight).night(nil).out(2).night(moves{1: 1}).winner(), killing.Town)
}

// after plays a game for each first victim, and returns the start of the next game at that table.
func after(t *testing.T, victims ...any) func(*engine.Setup) {
	var memory []byte
	remember := func(setup *engine.Setup) { setup.Memory = memory }
	for _, victim := range victims {
		memory = sit(t, "police first-kill=off", eight, remember).night(moves{1: victim}).until("over").Result().Memory
	}
	return remember
}

func TestStandardSparesWhoeverWasTheFirstVictimTwice(t *testing.T) {
	for _, c := range []struct {
		option  string
		victims []any
		spared  bool
	}{
		{"consecutive", []any{5}, false}, {"consecutive", []any{5, 5}, true}, {"consecutive", []any{5, 6, 5}, false},
		{"consecutive", []any{5, 5, "pass"}, false}, {"evening", []any{5, 6, 5, 7}, true}, {"evening", []any{5, 6}, false}, {"off", []any{5, 5}, false},
	} {
		g := sit(t, "standard first-kill="+c.option, eight, after(t, c.victims...))
		want(t, fmt.Sprint(c.option, c.victims), !g.offers(1, 5), c.spared)
	}
}

func TestTheFirstKillRuleFollowsThePlayerInEveryPresetForOneNight(t *testing.T) {
	g := sit(t, "classic", noPolice, after(t, 5, 5), func(setup *engine.Setup) { slices.Reverse(setup.Players) })
	wantRefusal(t, g.try(g.pick(1, 4)), "4 has been the first victim twice")
	want(t, "the dead", g.night(moves{1: 5}).night(moves{1: 4}).dead(), "5 4")
}

func TestFamilyOneDealsByTableSizeAndNeverKillsABandit(t *testing.T) {
	for seats, bandits := range map[int]int{5: 1, 7: 1, 8: 2, 12: 2, 13: 3, 16: 3} {
		want(t, fmt.Sprint("bandits at ", seats), rulesOf(t, "classic", seats).Bandits, bandits)
	}
	want(t, "a bandit is offered", sit(t, "classic", noPolice).offers(1, 2), false)
}

func TestFamilyOneBanditsWinWithHalfTheVotes(t *testing.T) {
	g := sit(t, "classic", "Bcccc").night(moves{1: 2}).out(3)
	want(t, "one against two", g.winner(), "")
	want(t, "one against one", g.night(moves{1: 4}).winner(), killing.Bandits)
}

func TestClassicVictimHasLastWordsThenNeitherVoiceNorVote(t *testing.T) {
	g := sit(t, "classic", noPolice).night(moves{1: 5})
	want(t, "who writes first", g.writers(), seats(5))
	want(t, "who debates", g.until("debate").writers(), g.alive())
	want(t, "who votes", g.until("vote").Pending(), g.alive())
	want(t, "the victim's card", g.view(0).Seat(5).Role, "")
}

func TestClassicShowsTheCardAndGivesOnlyACivilianLastWords(t *testing.T) {
	g := sit(t, "classic", noPolice).night(nil).out(1).night(nil).out(5)
	want(t, "the card", g.view(0).Seat(1).Role, killing.Bandit)
	want(t, "last words", g.turns(killing.PhaseLastWords), "5")
}

func TestOpenVoteAllDeadCiviliansTalkAndDeadBanditsDoNot(t *testing.T) {
	g := sit(t, "open-vote", "BBcccccccc").night(moves{1: 5}).out(6).night(nil).out(1).night(nil)
	want(t, "who debates", g.writers(), engine.FirstSeats(10).Without(1))
	want(t, "last words", g.turns(killing.PhaseLastWords), "")
}

func TestOpenVoteFreshVictimIsAVoterButNotACandidate(t *testing.T) {
	g := sit(t, "open-vote", noPolice).night(moves{1: 5}).until("vote")
	want(t, "he votes", g.offers(5, 1), true)
	want(t, "he can be voted for", g.offers(1, 5), false)
}

func TestOpenVoteLevelCountAtDawnDoesNotEndTheGame(t *testing.T) {
	g := sit(t, "open-vote", "Bcccc").night(moves{1: 2}).out(3).night(moves{1: 4})
	want(t, "one against one and the victim", g.winner(), "")
	want(t, "two votes to one", g.vote(moves{1: 5, 4: 1, 5: 1}).winner(), killing.Town)
	g = sit(t, "open-vote", "Bcccc").night(moves{1: 2}).out(3).night(moves{1: 4}).vote(nil)
	want(t, "level at dusk", g.winner(), killing.Bandits)
}

func TestOpenVoteDeadCiviliansAreStillPlayers(t *testing.T) {
	g := sit(t, "open-vote", noPolice).night(moves{1: 5}).out(1).night(moves{2: 6})
	want(t, "a chat for the dead", g.channel(engine.ChannelDead, 5).Name, "")
	want(t, "the bandits he knows", g.view(5).Known(killing.Bandit), seats(1))
	want(t, "he is active", g.Active().Has(5), true)
}

func TestNoKillHasOneNightAndOneSealedVoteAfterAllSpeeches(t *testing.T) {
	g := sit(t, "no-kill", noPolice)
	want(t, "the bandits meet", g.channel(engine.ChannelTeam, 1).Write, seats(1, 2))
	g.night(moves{1: 5}).until("vote")
	want(t, "speeches before the vote", len(strings.Fields(g.turns(killing.PhaseSpeeches))), 8)
	want(t, "who votes at once", g.Pending(), engine.FirstSeats(8))
	want(t, "nights", len(g.until("over").told(0, "night")), 1)
}

func TestNoKillCivilianVotedOutChoosesAPublicInspection(t *testing.T) {
	g := sit(t, "no-kill", noPolice).out(5)
	want(t, "who chooses", g.Pending(), seats(5))
	g.answer(moves{5: 1})
	want(t, "what a spectator knows", g.view(0).Seat(1).Role, killing.Bandit)
	want(t, "he takes further part", g.Active().Has(5), false)
}

func TestNoKillExposedBanditMustStillBeVotedOut(t *testing.T) {
	g := sit(t, "no-kill", noPolice).out(5)
	g.answer(moves{5: 1})
	want(t, "the dead", g.dead(), "5")
	want(t, "after a bandit is voted out", g.out(1).asking(), "speech")
}

func TestVersionTwoWinsAndHidesCardsAsTheStandardDoes(t *testing.T) {
	g := sit(t, "police", eight).night(moves{1: 3}).out(1)
	want(t, "cards shown", g.view(0).Known(killing.Bandit)|g.view(0).Known(killing.Police), 0)
	want(t, "the winner", g.night(moves{2: 4}).winner(), killing.Bandits)
}

func TestVersionTwoGivesLastWordsToOneDeathForEachBanditWhateverItsRole(t *testing.T) {
	g := sit(t, "police", "BBPPcccccc").night(moves{1: 5}).out(1).night(moves{2: 6}).until("vote")
	want(t, "last words", g.turns(killing.PhaseLastWords), "5 1")
	want(t, "defences", g.turns(killing.PhaseDefence), "")
}

func TestBanditsMayKillABanditInEveryVersionWithPolice(t *testing.T) {
	for name, deal := range map[string]string{"police": eight, "five-role": fiveRoles, "accomplice police=2": withHelper, "doctor": withDoctor, "arbiter": withArbiter} {
		want(t, name, sit(t, name, deal).night(moves{1: 2, 2: 2}).dead(), "2")
	}
}

func TestNoKillIsLostAfterTooManyMistakes(t *testing.T) {
	for seats, mistakes := range map[int]int{5: 2, 7: 2, 8: 3, 10: 3, 11: 4, 16: 4} {
		want(t, fmt.Sprint("mistakes at ", seats), rulesOf(t, "no-kill", seats).Mistakes, mistakes)
	}
	g := sit(t, "no-kill", "BBcccccccc").out(3).out(1).out(4)
	want(t, "the mistakes left", fmt.Sprint(g.view(0).MistakesLeft()), "1 true")
	want(t, "after the third", g.out(5).winner(), killing.Bandits)
	want(t, "with no limit", sit(t, "no-kill mistakes=off", "BBcccccccc").out(3).out(4).out(5).winner(), "")
}

func TestHiddenCardsHideTheCountOfMistakes(t *testing.T) {
	_, shown := sit(t, "police mistakes=2", eight).out(5).view(0).MistakesLeft()
	want(t, "the count is shown", shown, false)
}

func TestTheAccompliceVersionHasOneMorePolicemanThanBandits(t *testing.T) {
	for seats := 8; seats <= engine.MaxSeats; seats++ {
		r := rulesOf(t, "accomplice", seats)
		want(t, fmt.Sprint("police at ", seats), r.Police, r.Bandits+1)
	}
}

func TestGamesOfTheFirstRevisionKeepTheirRules(t *testing.T) {
	first := func(name string) *killing.Rules {
		config, err := ruleSet(t, name).ConfigureAs(engine.Resolved{Revision: engine.FirstRevision, Seats: 8})
		want(t, name, err, nil)
		return config.Rules.(*killing.Rules)
	}
	want(t, "the police", first("accomplice").Police, 2)
	want(t, "the mistakes", first("no-kill").Mistakes, 0)
	want(t, "the waits", first("standard").Waits, engine.WaitsStrict)
}
