package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

const hard = engine.LevelHard

var levels = []engine.Level{engine.LevelEasy, engine.LevelNormal, engine.LevelHard}

// debate reaches the first day's free debate, with seat 8 killed and the police having checked a seat.
func debate(t *testing.T, checked int) *scene {
	return stage(t, "police speeches=free", "BBPPcccc").pick(1, 8).pick(3, checked).until(1, killing.PromptDebate)
}

func TestHardFactsSettleTheBelief(t *testing.T) {
	s := stage(t, "police own-kill=off", "BBPPcccc").pick(1, 8).pick(3, 1).do(engine.Timeout())
	want(t, "a civilian's", fmt.Sprintf("%.2f", s.thought(5).truth().bandit[1:9]), "[0.33 0.33 0.33 0.33 0.00 0.33 0.33 0.00]")
	want(t, "a policeman's", fmt.Sprintf("%.2f", s.thought(3).truth().bandit[1:9]), "[1.00 0.25 0.00 0.00 0.25 0.25 0.25 0.00]")
}

func TestTheGameGoingOnShowsThatABanditLives(t *testing.T) {
	s := stage(t, "classic cards=hidden", "Bccccc").until(1, killing.PromptVote).pick(1, 2).do(engine.Timeout())
	want(t, "the seat voted out", s.thought(3).truth().bandit[2], 0)
}

func TestWhatABotSaysRestsOnNoSecret(t *testing.T) {
	var faces [][2]bySeat
	for _, deal := range []string{"BBPPcccc", "PcBBPccc", "ccBcPPBc"} {
		s := stage(t, "police speeches=free", deal)
		s.pick(engine.Seat(strings.Index(deal, "B")+1), 8).pick(engine.Seat(strings.Index(deal, "P")+1), 7).until(1, killing.PromptDebate)
		outward := s.say(2, engine.ActSuspect, 3, "").say(4, engine.ActReport, 6, "bandit").thought(1).outward()
		faces = append(faces, [2]bySeat{outward.bandit, outward.honest})
	}
	want(t, "a bandit and a civilian", faces[0], faces[2])
	want(t, "a policeman and a civilian", faces[1], faces[2])
}

func TestBotsWeighAPersonsReport(t *testing.T) {
	s := debate(t, 1).say(3, engine.ActClaim, 0, "police").say(3, engine.ActReport, 1, "bandit").until(5, killing.PromptVote)
	want(t, "a civilian's vote", s.picks(5, hard, 3), "1")
}

func TestBotsWeighAPersonsSuspicionAndTrust(t *testing.T) {
	before := debate(t, 1).thought(5, 6).truth()
	after := debate(t, 1).say(6, engine.ActSuspect, 2, "").say(6, engine.ActTrust, 7, "").thought(5, 6).truth()
	want(t, "the suspect looks worse", after.bandit[2] > before.bandit[2], true)
	want(t, "the friend looks better", after.bandit[7] < before.bandit[7], true)
}

func TestRepeatingAnActAddsNothing(t *testing.T) {
	s := debate(t, 1).say(6, engine.ActSuspect, 2, "")
	once := s.thought(5, 6).truth().bandit
	want(t, "the belief", s.say(6, engine.ActSuspect, 2, "").say(6, engine.ActIntend, 2, "").thought(5, 6).truth().bandit, once)
}

func TestAPersonsLackOfActsIsNoEvidence(t *testing.T) {
	s := debate(t, 1)
	for _, seat := range []engine.Seat{1, 2, 3, 4, 7} {
		s.say(seat, engine.ActPass, 0, "")
	}
	thought := s.until(1, killing.PromptKill).thought(5, 6)
	want(t, "the silent person against a bot", fmt.Sprintf("%.6f", thought.truth().bandit[6]), fmt.Sprintf("%.6f", thought.truth().bandit[7]))
	want(t, "he counts among the quiet", s.thought(1, 6).quietest(s.thought(1).alive).Has(6), false)
}

func TestAWholeTableClaimingPoliceStillGetsAnAnswer(t *testing.T) {
	s := stage(t, "standard speeches=free", "BBBBPPPPcccccccc").until(1, killing.PromptDebate)
	for seat := range engine.FirstSeats(16).All() {
		s.say(seat, engine.ActReport, seat%16+1, "bandit").say(seat, engine.ActReport, seat%16+1, "clear")
	}
	for _, seat := range []engine.Seat{1, 5, 9} {
		var sum float64
		for _, p := range s.thought(seat).truth().bandit {
			sum += p
		}
		want(t, "bandits believed in", fmt.Sprintf("%.3f", sum), "4.000")
	}
}

func TestABotFollowsAPersonOnItsTeam(t *testing.T) {
	for _, level := range levels {
		s := stage(t, "standard", "BBPPcccc")
		want(t, "it waits for the person", s.decisions(2, level, 1)[0].Follow, true)
		want(t, "it waits for a person on another team", s.decisions(4, level, 1)[0].Follow, false)
		want(t, "it follows", s.pick(1, 5).picks(2, level, 1), "5")
		want(t, "it still waits", s.decisions(2, level, 1)[0].Follow, false)
		want(t, "it revises", s.pick(2, 5).pick(1, 6).picks(2, level, 1), "6")
		want(t, "it passes too", s.pick(1, "pass").picks(2, level, 1), "0")
		want(t, "the police follow as well", s.pick(3, 7).picks(4, level, 3), "7")
	}
}

func TestBotsNeverKillALonePersonOnTheFirstNight(t *testing.T) {
	for _, level := range levels {
		s := stage(t, "classic kill=compulsory", "Bcccc")
		want(t, "the victims", s.picks(1, level, 3), "2 4 5")
		want(t, "with two people", s.picks(1, level, 3, 4), "2 3 4 5")
	}
}

func acts(d engine.Decision) (said []string) {
	for _, s := range d.Say {
		said = append(said, strings.TrimSpace(fmt.Sprint(s.Act, " ", s.Target, " ", s.Word)))
	}
	return said
}

// count returns how many of the seat's bots make a statement, such as "report 1 bandit".
func (s *scene) count(seat engine.Seat, statement string) (n int) {
	for _, decision := range s.decisions(seat, hard) {
		if slices.Contains(acts(decision), statement) {
			n++
		}
	}
	return n
}

func TestOnePolicemanDeclaresOnAHit(t *testing.T) {
	want(t, "with no hit", debate(t, 5).count(3, "claim 0 police"), 0)
	s := debate(t, 1)
	want(t, "with a hit", s.count(3, "report 1 bandit"), 30)
	s.say(3, engine.ActClaim, 0, "police").say(3, engine.ActReport, 1, "bandit")
	want(t, "his partner", s.count(4, "claim 0 police"), 0)
}

func TestTheLastPolicemanHidesAndADeadOneTellsAll(t *testing.T) {
	s := stage(t, "police", "BBPPcccc").pick(1, 3).pick(4, 1).do(engine.Timeout())
	want(t, "in last words", s.count(3, "report 1 bandit"), 30)
	want(t, "the last one", s.until(4, killing.PromptSpeech).count(4, "claim 0 police"), 0)
	want(t, "his vote", s.until(4, killing.PromptVote).picks(4, engine.LevelEasy), "1")
}

func TestPoliceDoNotCheckASeatTwice(t *testing.T) {
	for _, level := range levels {
		want(t, "a second check", strings.Contains(debate(t, 5).until(3, killing.PromptCheck).picks(3, level), "5"), false)
	}
}

// declared is the first debate of 3.3, after seat 3 has truly reported seat 1.
func declared(t *testing.T) *scene {
	return stage(t, "arbiter speeches=free", "BBPPHDJccc").pick(1, 10).pick(3, 1).until(1, killing.PromptDebate).say(3, engine.ActReport, 1, "bandit")
}

func TestEachPowerAnswersADeclaration(t *testing.T) {
	s := declared(t)
	for seat := range s.Pending().Without(3).All() {
		s.say(seat, engine.ActPass, 0, "") // nobody contests it
	}
	s.until(1, killing.PromptKill)
	want(t, "the bandits kill", s.picks(2, hard), "3")
	want(t, "the doctor protects", s.picks(6, hard), "3")
	s.pick(1, 3).pick(6, 3).do(engine.Timeout()).until(1, killing.PromptKill)
	want(t, "the Arbiter judges", s.picks(7, hard), "1")
	want(t, "the bandits try the guarded seat again", strings.Contains(s.picks(2, hard), "3"), false)
}

func TestTheAccompliceDrawsFireAndTheBanditsSpareHim(t *testing.T) {
	s := declared(t)
	want(t, "he poses as police", s.count(5, "claim 0 police") > 5, true)
	s.say(5, engine.ActReport, 3, "bandit").until(1, killing.PromptKill)
	want(t, "the bandits' victims", s.picks(2, engine.LevelNormal), "3")
}

func TestABotThatTakesOverKeepsTheSeatsStory(t *testing.T) {
	s := debate(t, 5).say(1, engine.ActClaim, 0, "police").say(1, engine.ActReport, 6, "bandit").until(1, killing.PromptVote)
	want(t, "its vote", s.picks(1, hard), "6")
	for _, decision := range s.until(1, killing.PromptDebate).decisions(1, hard) {
		if report := decision.Say[0]; report.Act != engine.ActReport || report.Night != 2 || report.Target == 6 {
			t.Errorf("it goes on with %v", acts(decision))
		}
	}
}

// inStyle is what a hard bandit in seat 1 decides in a style, with no gut feeling.
func (s *scene) inStyle(trick style) engine.Decision {
	b := s.join(1, hard, 0)
	b.style, b.noise = trick, 0
	prompt, _ := s.Prompt(1)
	return b.Decide(prompt, 0)
}

func crowd(t *testing.T, against engine.Seat, speakers ...engine.Seat) *scene {
	s := stage(t, "classic", "BBcccccccccc").until(1, killing.PromptDebate)
	for _, seat := range speakers {
		s.say(seat, engine.ActIntend, against, "")
	}
	return s
}

func TestASellerSellsOutAPartnerWhomOthersWouldStandBy(t *testing.T) {
	s := crowd(t, 2, 3, 4, 5, 6, 7, 8, 9).until(1, killing.PromptVote)
	want(t, "the seller's vote", target(s.inStyle(seller)), 2)
	want(t, "another style sells", target(s.inStyle(silencer)) == 2, false)
}

func TestAPointerAccusesWithoutVoting(t *testing.T) {
	s := crowd(t, 12, 3, 4, 5, 6, 7, 8, 9)
	want(t, "its speech", acts(s.inStyle(pointer))[0], "suspect 12")
	s.say(1, engine.ActSuspect, 12, "").until(1, killing.PromptVote)
	want(t, "it votes for the accused", target(s.inStyle(pointer)) == 12, false)
	want(t, "another style's vote", target(s.inStyle(silencer)), 12)
}

func TestAStirrerFeedsAQuarrel(t *testing.T) {
	s := crowd(t, 12, 3, 4).say(5, engine.ActSuspect, 6, "").say(6, engine.ActSuspect, 5, "").until(1, killing.PromptVote)
	want(t, "the stirrer's vote", target(s.inStyle(stirrer)), 5)
	want(t, "another style's vote", target(s.inStyle(silencer)), 12)
}

func TestASilencerKillsTheQuiet(t *testing.T) {
	s := crowd(t, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12).until(1, killing.PromptKill)
	want(t, "the silencer's victim", target(s.inStyle(silencer)), 9)
	want(t, "another style kills him", target(s.inStyle(seller)) == 9, false)
}

func TestOneAccompliceCannotExplainTwoFalseStories(t *testing.T) {
	// Seats 3 and 5 report seat 1, who tells another story; then both are murdered.
	accusedIsBelieved := func(rules, deal string) bool {
		s := stage(t, rules+" speeches=free", deal).until(1, killing.PromptDebate)
		s.say(3, engine.ActReport, 1, "bandit").say(5, engine.ActReport, 1, "bandit").say(1, engine.ActReport, 6, "bandit")
		for _, victim := range []int{3, 5} {
			s.until(1, killing.PromptKill).pick(1, victim).do(engine.Timeout())
		}
		return s.thought(7).truth().bandit[1] < guilty
	}
	want(t, "with one accomplice", accusedIsBelieved("accomplice police=2", "BBPPHccccc"), false)
	want(t, "with two", accusedIsBelieved("accomplice police=2 accomplices=2", "BBPPHccccH"), true)
}
