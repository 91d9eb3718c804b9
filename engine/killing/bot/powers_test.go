package bot

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

const village = "wolf wolf wolf seer witch hunter villager villager villager"

// seerHasSpoken is a day on which the seer in seat 4 has truly caught seat 1, and nobody has disputed it. Seat 9 is dead.
func seerHasSpoken(t *testing.T) *scene {
	s := stageDeal(t, "werewolf speeches=free", village).pick(1, 9).pick(4, 1).until(1, killing.PromptDebate)
	return s.say(4, engine.ActClaim, 0, "seer").say(4, engine.ActReport, 1, "bandit").until(1, killing.PromptVote)
}

// options returns the options that the seat's bots pick, as "pass poison-1".
func (s *scene) options(seat engine.Seat, level engine.Level) string {
	var picked []string
	for _, decision := range s.decisions(seat, level) {
		picked = append(picked, string(decision.Pick[0]))
	}
	slices.Sort(picked)
	return strings.Join(slices.Compact(picked), " ")
}

func TestAWitchCuresTheSeerAndPoisonsOnlyAWolfWhoWasCaught(t *testing.T) {
	for _, level := range levels {
		s := stageDeal(t, "werewolf", village).do(engine.Timeout())
		want(t, "with no victim and no clue", s.options(5, level), "pass")
		s = seerHasSpoken(t).until(2, killing.PromptKill).pick(2, "pass").do(engine.Timeout())
		want(t, "with a wolf caught", s.options(5, level), "poison-1")
		s = seerHasSpoken(t).until(2, killing.PromptKill).pick(2, 4).do(engine.Timeout())
		want(t, "with the seer attacked", s.options(5, level), "4")
	}
}

func TestAHunterShootsTheCaughtWolfAndAWolfKingTheSeer(t *testing.T) {
	want(t, "the hunter", seerHasSpoken(t).pick(1, 6).until(6, killing.PromptShoot).picks(6, engine.LevelEasy), "1")
	s := stageDeal(t, "werewolf speeches=free", "wolf-king wolf seer witch hunter villager villager").until(1, killing.PromptDebate)
	s.say(3, engine.ActReport, 1, "bandit").until(1, killing.PromptVote).pick(3, 1).until(1, killing.PromptShoot)
	want(t, "the wolf king", s.picks(1, hard), "3")
}

func TestAClaimIsBelievedOnceEverybodyHasLetATurnGoBy(t *testing.T) {
	s := stageDeal(t, "werewolf", village).pick(1, 3).pick(2, 3).pick(4, 1).until(4, killing.PromptSpeech).say(4, engine.ActReport, 1, "bandit")
	before := s.thought(6).truth().honest[4]
	want(t, "at first there is doubt", before < 0.8, true)
	want(t, "after the speeches", s.until(6, killing.PromptVote).thought(6).truth().honest[4] > 0.8, true)
	want(t, "the hunter's shot", s.pick(1, 6).until(6, killing.PromptShoot).picks(6, engine.LevelEasy), "1")
}

func TestAGuardLeavesTheFirstNightToTheWitchAndThenCoversTheSeer(t *testing.T) {
	s := stageDeal(t, "werewolf speeches=free", "wolf wolf seer witch guard villager villager villager")
	want(t, "the first night", s.picks(5, hard), "0")
	s.until(1, killing.PromptDebate).say(3, engine.ActReport, 6, "clear").until(5, killing.PromptProtect)
	want(t, "the second", s.picks(5, hard), "3")
}

func TestTheSeerRunsForSheriffAndWinsTheVillagesVotes(t *testing.T) {
	s := stageDeal(t, "werewolf sheriff=on", village).pick(4, 7).until(4, killing.PromptStand)
	want(t, "he stands", s.options(4, hard), "stand")
	s.pick(4, "stand").pick(8, "stand").until(4, killing.PromptCampaign)
	want(t, "he campaigns on his check", s.count(4, "report 7 clear"), moods)
	s.say(4, engine.ActClaim, 0, "seer").say(4, engine.ActReport, 7, "clear").until(8, killing.PromptStay)
	want(t, "a villager makes way", s.options(8, hard), "withdraw")
	want(t, "the votes", s.until(9, killing.PromptElect).picks(9, engine.LevelNormal), "4")
	s.pick(9, 4).until(1, killing.PromptVote).pick(1, 4).until(4, killing.PromptBadge)
	want(t, "his heir", s.picks(4, hard), "7")
}

func TestWolvesFakeTheSeerAndTheTrueOneObjects(t *testing.T) {
	s := stageDeal(t, "werewolf speeches=free", village).pick(4, 7).until(1, killing.PromptDebate).say(4, engine.ActReport, 7, "clear")
	want(t, "some wolves counterclaim", s.count(1, "claim 0 seer") > moods/4, true)
	want(t, "a second wolf", s.say(1, engine.ActClaim, 0, "seer").count(2, "claim 0 seer"), 0)
	s = stageDeal(t, "werewolf speeches=free", village).until(1, killing.PromptDebate).say(1, engine.ActClaim, 0, "witch")
	want(t, "the true witch", s.count(5, "claim 0 witch"), moods)
}

func TestALostWhiteWolfKingTakesTheSeerAlong(t *testing.T) {
	s := stageDeal(t, "werewolf speeches=free", "white-wolf-king wolf seer witch hunter villager villager").until(1, killing.PromptDebate)
	want(t, "unthreatened", s.count(1, "explode 0"), 0)
	s.say(3, engine.ActReport, 1, "bandit").say(4, engine.ActIntend, 1, "").say(5, engine.ActIntend, 1, "")
	want(t, "lost", s.count(1, "explode 0"), moods)
	want(t, "his shot", s.say(1, killing.ActExplode, 0, "").until(1, killing.PromptShoot).picks(1, hard), "3")
}

func TestARoleblockerStopsTheClaimedDoctorAndARoleCopLooksAtAStranger(t *testing.T) {
	s := stageDeal(t, "mafia", "roleblocker role-cop police doctor civilian civilian civilian civilian").until(1, killing.PromptDebate)
	s.say(3, engine.ActReport, 5, "clear").say(4, engine.ActClaim, 0, "doctor").until(1, killing.PromptKill).pick(1, 3).pick(2, 3).do(engine.Timeout())
	want(t, "the block", s.picks(1, hard), "4")
	want(t, "the role cop looks at a partner, or at the victim", strings.ContainsAny(s.picks(2, hard), "0123"), false)
}

func TestInTheEndgameThePoliceComeForwardAndTheDoctorDoesNot(t *testing.T) {
	s := stageDeal(t, "mafia", "bandit bandit police doctor civilian civilian civilian").pick(1, 7).pick(3, 5).until(1, killing.PromptDebate)
	want(t, "the police", s.count(3, "report 5 clear"), moods)
	want(t, "the doctor", s.count(4, "claim 0 doctor"), 0)
}

func TestATrackerReportsWhoVisitedTheVictim(t *testing.T) {
	s := stageDeal(t, "mafia", "bandit tracker civilian civilian civilian civilian").pick(1, 6).pick(2, 1).until(2, killing.PromptDebate)
	want(t, "his report", s.count(2, "report 1 bandit"), moods)
}

func TestACheckIsNoProofWhereACardCanFoolIt(t *testing.T) {
	belief := func(deal string, checked engine.Seat) float64 {
		return stageDeal(t, "mafia", "police "+deal+" civilian civilian civilian").pick(1, checked).do(engine.Timeout()).thought(1).truth().bandit[checked]
	}
	want(t, "clear, with no godfather", belief("bandit bandit civilian", 4), 0)
	want(t, "clear, with one", belief("bandit godfather civilian", 4) > 0.1, true)
	want(t, "caught, with no miller", belief("bandit bandit civilian", 2), 1)
	want(t, "caught, with one", belief("bandit bandit miller", 2) < 0.9, true)
}

func TestRolesWithAGoalOfTheirOwnPlayForIt(t *testing.T) {
	s := stageDeal(t, "mafia", "bandit jester serial-killer police civilian civilian civilian")
	want(t, "the serial killer passes", strings.Contains(s.picks(3, hard), "0"), false)
	s.until(1, killing.PromptDebate).say(4, engine.ActReport, 5, "clear")
	want(t, "the jester picks a fight with the policeman", s.count(2, "report 4 bandit"), moods)
	s = stageDeal(t, "mafia", "bandit jester police civilian civilian civilian").pick(3, 2).until(1, killing.PromptDebate)
	s.say(2, engine.ActReport, 3, "bandit").until(3, killing.PromptVote)
	want(t, "a policeman who has checked the liar votes for him", strings.Contains(s.picks(3, hard), "2"), false)
}

func TestABanditStandsByHisPartnerWhenOneMoreMistakeWins(t *testing.T) {
	sells := func(mistakes string) bool {
		s := stage(t, "no-kill speeches=free mistakes="+mistakes, "BBcccccccccc").until(1, killing.PromptDebate)
		for seat := range engine.Seat(7) {
			s.say(seat+3, engine.ActIntend, 2, "")
		}
		return target(s.until(1, killing.PromptVote).inStyle(seller)) == 2
	}
	want(t, "with three left", sells("3"), true)
	want(t, "with one left", sells("1"), false)
}
