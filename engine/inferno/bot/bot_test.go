package bot

import (
	"math"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/inferno"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestBeliefStartsFromWhatTheRoleIsShown(t *testing.T) {
	s := stage(t)
	member, chief := s.belief(policeA), s.belief(policeChief)
	if !near(member.mole[policeB], 0.25) || !near(member.chief[banditA], 0.2) {
		t.Errorf("a member believes %+v", member)
	}
	if !near(chief.mole[policeB], 1.0/3) || !near(chief.chief[banditA], 0.25) || !near(chief.mole[policeUndercover], 1) {
		t.Errorf("the chief believes %+v", chief)
	}
}

func TestAnHeirKnowsThatHisUndercoverLivesBecauseTheGameGoesOn(t *testing.T) {
	s := stage(t)
	s.day(banditB, banditA)
	if p := s.belief(policeConfidant).mole[banditA]; p < 0.1 {
		t.Errorf("while the chief lives, the purged seat was our undercover with chance %v", p)
	}
	s.next(banditChief, policeChief)
	s.day()
	if p := s.belief(policeConfidant).mole[banditA]; p != 0 {
		t.Errorf("with the chief dead and the game going on, that chance is %v", p)
	}
}

func TestUnderStrictSuccessionAKillProvesThatTheChiefLived(t *testing.T) {
	s := stage(t, "virtual=off", "succession=strict")
	s.next(policeChief, banditA)
	s.day()
	s.next(banditChief, policeB)
	if p := s.belief(policeChief).chief[banditA]; p != 0 {
		t.Errorf("the first victim was the chief with chance %v", p)
	}
}

func TestTheKnifeGoesToTheSparedAndThenToWhoeverNeverVotedForHim(t *testing.T) {
	s := stage(t)
	s.day(banditA, banditConfidant, banditB, banditConfidant)
	if got := s.picks(policeChief, engine.LevelHard, banditConfidant) + s.picks(policeChief, engine.LevelHard, banditChief); got != tries {
		t.Errorf("the pair drew %d knives of %d", got, tries)
	}
	s.next(policeChief, banditConfidant)
	s.day()
	if got := s.picks(policeChief, engine.LevelHard, banditChief); got != tries {
		t.Errorf("the partner drew %d knives of %d", got, tries)
	}
}

func TestBotsNeverKillALonePersonOnTheFirstRealNightOrPurgeHimOnTheFirstDay(t *testing.T) {
	s := stage(t)
	s.people = engine.SeatsOf(banditChief)
	s.say(banditChief, engine.ActClaim, 0, inferno.Undercover)
	s.next()
	for _, level := range levels {
		if got := s.picks(banditA, level, banditChief) + s.picks(policeUndercover, level, banditChief); got > 0 {
			t.Errorf("%s bots voted for the person %d times", level, got)
		}
	}
	s.next(banditA, banditChief, banditB, banditChief)
	for _, level := range levels {
		if got := s.picks(policeChief, level, banditChief); got > 0 {
			t.Errorf("%s bots struck the person %d times", level, got)
		}
	}
	s.next()
	s.day()
	if s.picks(policeChief, engine.LevelHard, banditChief) == 0 {
		t.Error("the person is still safe on the second real night")
	}

	s = stage(t, "virtual=off")
	s.people = engine.SeatsOf(banditA)
	if got := s.picks(policeChief, engine.LevelEasy, banditA); got > 0 {
		t.Errorf("without the virtual round, bots struck the person %d times", got)
	}
	if s.people = s.people.With(policeA); s.picks(policeChief, engine.LevelEasy, banditA) == 0 {
		t.Error("a person with company is safe too")
	}
}

func TestBotsHeedAPersonsActsOnceEach(t *testing.T) {
	s := stage(t)
	s.people = engine.SeatsOf(policeB)
	before := s.belief(policeA).mole[banditUndercover]
	s.say(policeB, engine.ActSuspect, banditUndercover, "")
	once := s.belief(policeA).mole[banditUndercover]
	s.say(policeB, engine.ActIntend, banditUndercover, "")
	twice := s.belief(policeA).mole[banditUndercover]
	intents := s.says(policeA, engine.ActIntend)
	if once <= before || !near(once, twice) || len(intents) < tries*9/10 || intents[0].Reason.Seat("other") != policeB {
		t.Errorf("the chance went %v, %v, %v, and the bots said %v", before, once, twice, intents)
	}
	s.say(policeB, engine.ActTrust, banditUndercover, "")
	if after := s.belief(policeA).mole[banditUndercover]; after >= before {
		t.Errorf("after the person's change of heart the chance is %v", after)
	}
}

func TestSilenceAndAbstentionAreNeverEvidence(t *testing.T) {
	s := stage(t)
	s.people = engine.SeatsOf(policeB)
	for _, seat := range []engine.Seat{policeChief, policeConfidant, banditUndercover} {
		s.say(seat, engine.ActPass, 0, "")
	}
	s.day()
	if b := s.belief(policeA); !near(b.mole[policeB], 0.25) || !near(b.chief[policeB], 0.25) {
		t.Errorf("a silent person is weighed %+v", b)
	}
}

func TestTheChiefAndTheConfidantBackTheStrongestRivalOfAThreatenedPartner(t *testing.T) {
	s := stage(t)
	s.say(banditUndercover, engine.ActIntend, policeChief, "")
	s.say(policeA, engine.ActIntend, policeB, "")
	s.next()
	for _, seat := range []engine.Seat{policeChief, policeConfidant} {
		if got := s.picks(seat, engine.LevelHard, policeB); got != tries {
			t.Errorf("seat %d joined the rival %d times of %d", seat, got, tries)
		}
	}
}

func TestASparedConfidantPosesAsTheChiefAndTheChiefNeverClaimsUnprovoked(t *testing.T) {
	s := stage(t)
	if claims := s.says(policeChief, engine.ActClaim); len(claims) > 0 {
		t.Errorf("the chief said %v", claims)
	}
	s.day(policeA, policeConfidant)
	s.next()
	claims := s.says(policeConfidant, engine.ActClaim)
	if len(claims) != tries || slices.ContainsFunc(claims, func(c engine.Statement) bool { return c.Word != string(inferno.Chief) }) {
		t.Errorf("the confidant said %v", claims)
	}
}

func TestAClaimBuysADayAndCountsAgainstOneWhomTheEnemyThenPassesOver(t *testing.T) {
	s := stage(t)
	s.say(banditUndercover, engine.ActClaim, 0, inferno.Chief)
	if p := s.belief(policeA).mole[banditUndercover]; p >= 0.25 {
		t.Errorf("the claim raised suspicion to %v", p)
	}
	s.day()
	s.next(banditChief, policeB)
	suspicions := s.says(policeA, engine.ActSuspect)
	if len(suspicions) < tries*9/10 || suspicions[0].Target != banditUndercover || suspicions[0].Reason.ID != "inferno.reason.outlived-claim" {
		t.Errorf("a member said %v", suspicions)
	}
}

func TestTheUndercoverVotesForTheSparedOnlyInCompany(t *testing.T) {
	s := stage(t)
	s.day(policeA, policeConfidant)
	s.next()
	s.next()
	if got := s.picks(banditUndercover, engine.LevelEasy, policeConfidant); got > 0 {
		t.Errorf("alone, he did so %d times", got)
	}
	s.say(policeA, engine.ActIntend, policeConfidant, "")
	if got := s.picks(banditUndercover, engine.LevelHard, policeConfidant); got != tries {
		t.Errorf("in company, he did so %d times of %d", got, tries)
	}
}

func TestAnAccusedBotAnswersWithASuspectOfItsOwn(t *testing.T) {
	s := stage(t)
	s.say(policeB, engine.ActSuspect, policeA, "")
	if passes := s.says(policeA, engine.ActPass); len(passes) > 0 {
		t.Errorf("it passed %d times", len(passes))
	}
}

func TestABotThatVotesAgainstItsWordSaysSo(t *testing.T) {
	s := stage(t)
	s.people = engine.SeatsOf(policeB, banditB)
	s.say(policeA, engine.ActSuspect, policeChief, "")
	s.say(policeB, engine.ActClaim, 0, inferno.Undercover)
	s.next()
	if intents := s.says(policeA, engine.ActIntend); len(intents) != tries || intents[0].Target != policeB || intents[0].Reason.ID != "inferno.reason.confessed" {
		t.Errorf("it said %v", intents)
	}
}

func TestABotDoesNotVoteForASeatThatItHasJustDefended(t *testing.T) {
	s := stage(t)
	s.say(policeA, engine.ActTrust, policeB, "")
	s.next()
	if got := s.picks(policeA, engine.LevelNormal, policeB); got > 0 {
		t.Errorf("it did so %d times", got)
	}
}

func TestAskedAgainWithNothingNewABotKeepsItsVote(t *testing.T) {
	s := stage(t)
	s.next()
	prompt, _ := s.game.Prompt(policeA)
	for seed := range tries {
		b := s.bot(policeA, engine.LevelEasy, seed)
		if first, again := b.Decide(prompt, 0).Pick, b.Decide(prompt, 0).Pick; !slices.Equal(first, again) {
			t.Fatalf("it voted %v and then %v", first, again)
		}
	}
}
