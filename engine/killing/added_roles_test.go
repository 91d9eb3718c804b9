package killing_test

import (
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// The rulings on the accomplice (seat 5), the doctor (seat 6) and the Arbiter (seat 7).

func TestAccompliceReadsAsNoBandit(t *testing.T) {
	wantText(t, sit(t, "accomplice police=2", withHelper).night(moves{3: 5}).page(3, engine.TopicHand), "5 is not a bandit")
}

func TestAccompliceIsUnknownToTheBanditsWhoCanKillHim(t *testing.T) {
	g := sit(t, "accomplice police=2", withHelper)
	wantSameSight(t, g, sit(t, "accomplice police=2", "BBPPcccccH"), 1)
	want(t, "his team channel", g.channel(engine.ChannelTeam, 5).Name, "")
	want(t, "the dead", g.night(moves{1: 5}).dead(), "5")
}

func TestAccompliceNeitherKillsNorInheritsTheKill(t *testing.T) {
	g := sit(t, "accomplice police=2", withHelper).night(moves{5: 6}).out(1).night(moves{5: 6})
	want(t, "the dead", g.dead(), "1")
}

func TestAccompliceLosesWhenTheLastBanditIsOut(t *testing.T) {
	g := sit(t, "accomplice police=2", withHelper).out(1).night(nil).out(2)
	want(t, "the winners", g.Result().Winners, seats(3, 4, 6, 7, 8, 9, 10))
}

func TestAccompliceWinsWithTheBandits(t *testing.T) {
	want(t, "the winners", sit(t, "accomplice police=2", withHelper).night(moves{1: 3}).out(4).Result().Winners, seats(1, 2, 5))
}

func TestAccompliceCountsAmongTheOthersIfTheHostTurnsOnTheLevelCount(t *testing.T) {
	play := func(rules string) *table {
		return sit(t, rules, "BBPPHccc").night(moves{1: 6}).out(7).night(moves{1: 8})
	}
	want(t, "three against two", play("accomplice police=2 win=either").winner(), "")
	want(t, "level, with the option", play("accomplice police=2 win=either").out(3).winner(), killing.Bandits)
	want(t, "level, by default", play("accomplice police=2").out(3).winner(), "")
}

func TestAccompliceDoesNotRaiseTheQuotaOfLastWords(t *testing.T) {
	want(t, "the quota", rulesOf(t, "accomplice", 10).Quota, 2)
}

func TestAccompliceKnowsTheBanditsUnlessHeIsBlind(t *testing.T) {
	want(t, "3.1", sit(t, "3.1 police=2", withHelper).view(5).Allies(), seats(1, 2))
	want(t, "blind", sit(t, "3.1 police=2 accomplice=blind", withHelper).view(5).Known(killing.Bandit), 0)
	want(t, "3.2", sit(t, "3.2", withDoctor).view(5).Known(killing.Bandit), 0)
	want(t, "3.3", sit(t, "3.3", withArbiter).view(5).Allies(), seats(1, 2))
}

func TestDoctorVersionAccompliceAsksFromTheSecondNight(t *testing.T) {
	g := sit(t, "doctor", withDoctor)
	want(t, "night 1", g.prompt(5).Text.ID, killing.PromptHunch)
	want(t, "night 2", g.night(nil).until("night").prompt(5).Text.ID, killing.PromptAsk)
}

func TestDoctorVersionAccompliceAsksEveryNight(t *testing.T) {
	g := sit(t, "doctor", withDoctor).night(moves{1: 10}).night(moves{5: 1}).night(moves{5: 8})
	wantText(t, g.page(5, engine.TopicHand), "Night 2: 1 is a bandit.", "Night 3: 8 is not a bandit.")
}

func TestDoctorVersionBanditsDoNotLearnThatTheyWereFound(t *testing.T) {
	wantSameSight(t, sit(t, "doctor", withDoctor).night(nil).night(moves{5: 1}), sit(t, "doctor", withDoctor).night(nil).night(nil), 1)
}

func TestDoctorVersionQuestionAboutPoliceIsTheAccomplicesAndTheDoctorsOnlyByOption(t *testing.T) {
	g := sit(t, "doctor", withDoctor)
	want(t, "the doctor may ask", g.offers(6, killing.AskPolice(3)), false)
	want(t, "what the accomplice finds", g.night(nil).night(moves{5: killing.AskPolice(3)}).view(5).Seat(3).Role, killing.Police)
	g = sit(t, "doctor doctor-check=on", withDoctor).night(moves{1: 3, 6: killing.AskPolice(3)})
	want(t, "what the doctor finds", g.view(6).Seat(3).Role, killing.Police)
	want(t, "the save that he gave up", g.dead(), "3")
}

func TestArbiterWhoNamesANonBanditLosesPowerAndImmunityAndOnlyHeIsTold(t *testing.T) {
	for _, target := range []int{5, 8} {
		g := sit(t, "arbiter", withArbiter).night(moves{1: 10, 7: target})
		wantSameSight(t, g, sit(t, "arbiter", withArbiter).night(moves{1: 10}), engine.Viewer(target))
		wantText(t, g.page(7, engine.TopicHand), "not a bandit. Your power is spent.")
		want(t, "his next night", g.until("night").prompt(7).Text.ID, killing.PromptHunch)
		want(t, "the dead", g.night(moves{1: 7}).dead(), "10 7")
	}
}

func TestArbiterAttackedOnTheNightHeJudgesLives(t *testing.T) {
	want(t, "the dead", sit(t, "arbiter", withArbiter).night(moves{1: 7, 7: 8}).dead(), "")
}

func TestArbiterAttackedWhileImmuneLooksLikeADoctorsSave(t *testing.T) {
	immune := sit(t, "arbiter", "BBPPHDJccc").night(moves{1: 7})
	saved := sit(t, "arbiter", "BBPPHDcccJ").night(moves{1: 7, 6: 7})
	wantSameSight(t, immune, saved, 1)
	want(t, "he can still be voted out", immune.out(7).dead(), "7")
}

func TestArbiterJudgingTonightsKillerDoesNotStopTheKill(t *testing.T) {
	want(t, "the dead", sit(t, "arbiter", withArbiter).night(moves{1: 8, 7: 1}).dead(), "8 1")
}

func TestArbiterJudgementCannotBeUndoneByTheDoctor(t *testing.T) {
	want(t, "the dead", sit(t, "arbiter", withArbiter).night(moves{1: 7, 6: 2, 7: 2}).dead(), "2")
}

func TestArbiterLastPoliceAndLastBanditInOneNightIsTheBanditsWin(t *testing.T) {
	g := sit(t, "arbiter", withArbiter).night(moves{1: 3}).out(1).night(moves{2: 4, 7: 2})
	want(t, "the dead", g.dead(), "3 1 4 2")
	want(t, "the winner", g.winner(), killing.Bandits)
}

func TestArbiterHitIsAnnouncedWithoutHimAndTheVictimComesFirst(t *testing.T) {
	g := sit(t, "arbiter", withArbiter).night(moves{1: 8, 7: 2}).until("speech")
	want(t, "the card", g.view(0).Seat(2).Role, killing.Bandit)
	want(t, "last words", g.turns(killing.PhaseLastWords), "8 2")
	want(t, "the first speaker", g.Pending(), seats(9))
	wantSameSight(t, g, sit(t, "arbiter", "BBPPHDcccJ").night(moves{1: 8, 10: 2}).until("speech"), engine.Spectator)
}

func TestArbiterVersionMustKillAndNoSelfSaveHoldEveryNight(t *testing.T) {
	g := sit(t, "arbiter", withArbiter)
	for range 2 {
		want(t, "a pass is offered", g.until("night").offers(1, "pass"), false)
		want(t, "a self-save is offered", g.offers(6, 6), false)
		g.night(moves{1: 7})
	}
}

func TestArbiterVersionDrawsALivingNonBanditIfTheBanditsMissTheDeadline(t *testing.T) {
	var targets engine.Seats
	for n := range 60 {
		targets = targets.With(sit(t, "arbiter", withArbiter, seed(n)).night(nil).last(1, "attack").Seat("target"))
	}
	want(t, "the targets", targets, engine.FirstSeats(10)&^seats(1, 2))
}
