package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestBlockadeMakesSupplyShortagesThatReachTwo(t *testing.T) {
	s := table{size: 6}.packed(t, seat{is: xuHuang, hand: "♠ attack, ♠ duel, ♥ peach, supply-shortage"})
	s.do(A, blockade)
	s.barred(A, "duel", "unfit")
	s.barred(A, "peach", "unfit")
	s.do(A, "attack")
	s.barred(A, D, "not-near")
	s.do(A, C, "supply-shortage", E)
	s.equal("waiting", []bool{s.g.players[C].Awaits(SupplyShortage), s.g.players[E].Awaits(SupplyShortage)}, "[true true]")
}

func TestMourningTakesTheHandAndEquipmentOfTheDead(t *testing.T) {
	s := packed(t, seat{hand: "attack"}, seat{health: 1, hand: "duel", wears: "silver-lion", pending: "acedia"}, seat{is: caoPi})
	s.do(A, "attack", B)
	s.accept(C, mourning)
	s.holds(C, "duel, silver-lion")
	s.discarded("attack, acedia")
	s.health(4, 0)
}

func TestExileDrawsWhatHeLacksOnceForDamageOfAnySize(t *testing.T) {
	s := packed(t, seat{hand: "wine, attack"}, seat{is: caoPi})
	s.do(A, "wine", "attack", B)
	s.accept(B, exile)
	s.barred(B, B, "self")
	s.do(B, A)
	s.hands(2)
	s.faceDown(A)
	s.asked(A, PromptAction)
}

func TestAcclaimFollowsABlackJudgementOfAnotherWei(t *testing.T) {
	s := table{turn: B, whole: true, deck: "♠, ♣, ♥"}.packed(t, seat{is: caoPi}, seat{is: ZhenJi})
	s.accept(B, RiverGoddess)
	s.accept(B, acclaim)
	s.accept(B, RiverGoddess)
	s.asked(B, PromptAction)
	s.hands(1, 3)

	s = table{turn: B, whole: true, deck: "♠"}.packed(t, seat{is: caoPi}, seat{is: GuanYu, pending: "acedia"})
	s.questioned(PromptSkill)
}

func TestRingleaderIsSparedAndBecomesTheSourceOfBarbarians(t *testing.T) {
	s := packed(t, seat{hand: "barbarians"}, seat{is: mengHuo}, seat{health: 1})
	s.do(A, "barbarians")
	s.hurt("B>C 1", "B>D 1")
	s.windows(C, D)
	s.told(eventReward, B)
}

func TestResurgenceHealsByHeartsAndKeepsTheRest(t *testing.T) {
	s := table{whole: true, deck: "♥ peach, ♠ duel, ♥ dodge"}.packed(t, seat{is: mengHuo, health: 1})
	s.accept(A, resurgence)
	s.health(3)
	s.holds(A, "duel")
	s.discarded("peach, dodge")

	s = table{whole: true}.packed(t, seat{is: mengHuo})
	s.questioned(PromptSkill)
}

func TestElephantIsSparedAndTakesTheBarbariansOfOthers(t *testing.T) {
	s := packed(t, seat{hand: "barbarians"}, seat{is: zhuRong})
	s.do(A, "barbarians")
	s.health(4, 4, 3, 3)
	s.holds(B, "barbarians")
	s.turns(A)
	s.do(B, "barbarians")
	s.discarded("barbarians")
}

func TestFlyingBladeWinsACardAfterHerAttackHurts(t *testing.T) {
	for rival, want := range map[string]string{"♣2": "crossbow", "♣K": ""} {
		s := packed(t, seat{is: zhuRong, hand: "attack, ♠K"}, seat{hand: rival, wears: "crossbow"})
		s.do(A, "attack", B)
		s.accept(A, flyingBlade)
		s.holds(A, want)
	}
}

func TestFlyingBladeDoesNotFollowSpreadDamage(t *testing.T) {
	s := packed(t, seat{is: zhuRong, hand: "fire-attack, ♠K"}, seat{chained: true}, seat{chained: true, hand: "duel"})
	s.do(A, "fire-attack", B)
	s.hurt("A>B 1 fire", "A>C 1 fire")
	s.questioned(PromptSkill)
}

func TestBraveSoulDrawsManyOrDiscardsMany(t *testing.T) {
	target := seat{hand: "dodge, peach", wears: "crossbow"}
	s := table{whole: true}.packed(t, seat{is: sunJian, health: 1}, target)
	s.accept(A, braveSoul, B, OptionDrawMore)
	s.do(B, "crossbow")
	s.hands(2, 5)

	s = table{whole: true}.packed(t, seat{is: sunJian, health: 1}, target)
	s.accept(A, braveSoul, B, OptionDiscardMore)
	s.do(B, "crossbow, dodge, attack")
	s.holds(B, "peach")

	s = table{whole: true}.packed(t, seat{is: sunJian}, target)
	s.questioned(PromptSkill)
}

func TestCharityGivesHalfOfALargeHandToThePoorest(t *testing.T) {
	s := table{whole: true}.packed(t, seat{is: luSu, hand: three}, seat{hand: "peach"})
	s.accept(A, charity, three)
	s.barred(A, B, "not-poorest")
	s.do(A, D)
	s.hands(4, 1, 0, 3)

	s = table{whole: true}.packed(t, seat{is: luSu, hand: "dodge"})
	s.accept(A, charity)
	s.asked(A, PromptAction)
	s.hands(5)

	s = table{whole: true}.packed(t, seat{is: luSu, hand: three + ", peach"})
	s.pass(A, PromptSkill)
	s.asked(A, PromptAction)
	s.hands(6)
}

func TestAllianceExchangesHandsForTheirDifference(t *testing.T) {
	s := table{size: 5}.packed(t, seat{is: luSu, hand: "duel", wears: "crossbow"}, seat{hand: "peach"}, seat{}, seat{}, seat{hand: three})
	s.do(A, alliance, C)
	s.barred(A, D, "empty-handed")
	s.barred(A, E, "no-cards")
	s.barred(A, A, "self")
	s.do(A, B, "crossbow")
	s.holds(C, "peach")
	s.hands(1, 0)
	s.barred(A, alliance, "once")
}

func TestWinePoolMakesWineOfASpadeInHisTurnAndWhenDying(t *testing.T) {
	s := packed(t, seat{is: dongZhuo, hand: "♠ duel, ♥ attack"})
	s.do(A, winePool)
	s.barred(A, "♥", "unfit")
	s.do(A, "♠", "attack", B)
	s.hurt("A>B 2")

	s = packed(t, seat{hand: "attack"}, seat{is: dongZhuo, health: 1, hand: "♠ duel"})
	s.do(A, "attack", B)
	s.do(B, winePool, "♠")
	s.health(4, 1)
}

func TestDebaucheryDoublesTheDodgesBetweenHimAndAWoman(t *testing.T) {
	for _, c := range []struct {
		attacker, target *Character
		dodges           int
	}{{dongZhuo, woman, 2}, {woman, dongZhuo, 2}, {dongZhuo, man, 1}, {man, dongZhuo, 1}} {
		s := packed(t, seat{is: c.attacker, hand: "attack"}, seat{is: c.target, hand: "dodge"})
		s.do(A, "attack", B)
		s.equal("Dodges", s.asked(B, PromptRespond).Text.Num("count"), c.dodges)
	}
}

func TestCollapseSparesHimOnlyWhileNobodyHasLessHealth(t *testing.T) {
	s := packed(t, seat{is: dongZhuo, health: 5})
	s.do(A, OptionEnd, OptionHealth)
	s.turns(B, C, D, A)
	s.health(4)
	s.maximum(8)
	s.questioned(PromptEither, A)
}

func TestAMaximumOfNothingKillsOutright(t *testing.T) {
	s := table{whole: true, prepare: func(g *game) { g.players[A].MaxHealth = 1 }}.
		packed(t, seat{is: sunCe, health: 1, hand: "peach"}, seat{role: Ruler})
	s.told(EventDied, A)
	s.told(eventDying)
	s.told(eventReward)
	s.told(eventLearned)
}

func TestTyrannyHealsTheRulerOnAQunsSpade(t *testing.T) {
	s := table{turn: B, deck: "♠, ♣"}.packed(t, seat{is: dongZhuo, health: 4}, seat{hand: "duel, duel"})
	for range 2 {
		s.do(B, "duel", C)
		s.accept(B, tyranny)
	}
	s.health(5)

	s = table{turn: B}.packed(t, seat{is: dongZhuo, health: 4}, seat{is: GuanYu, hand: "duel"})
	s.do(B, "duel", C)
	s.questioned(PromptSkill)
}

func TestNoMercyHoldsOnlyInHisTurn(t *testing.T) {
	s := packed(t, seat{hand: "attack"}, seat{health: 1}, seat{is: jiaXu}, seat{hand: "peach"})
	s.do(A, "attack", B)
	s.do(D, "peach")
	s.health(4, 1)
}

func TestChaosMakesEachAttackANearestPlayerOrLoseHealthOnceAGame(t *testing.T) {
	s := packed(t, seat{is: jiaXu}, seat{hand: "attack", wears: "kirin-bow"}, seat{hand: "attack"})
	s.do(A, chaos)
	s.do(B, "attack")
	s.barred(B, D, "not-nearest")
	s.do(B, C)
	s.pass(C, PromptChaos)
	s.health(3, 4, 2, 3)
	s.turns(A, B, C, D)
	s.barred(A, chaos, "spent")
}

func TestCurtainKeepsOffBlackTricksButNotRedOnes(t *testing.T) {
	s := packed(t, seat{hand: "♠ duel, ♦ duel, ♠ acedia, barbarians"}, seat{is: jiaXu})
	for _, black := range []string{"♠ duel", "acedia"} {
		s.do(A, black)
		s.barred(A, B, "curtain")
		s.back(A)
	}
	s.do(A, "barbarians", "♦ duel", B)
	s.hurt("A>C 1", "A>D 1", "A>B 1")
}

func TestBlackLightningPassesOverCurtainAndHeCannotUseIt(t *testing.T) {
	for lightning, next := range map[string]engine.Seat{"♠ lightning": C, "♥ lightning": B} {
		s := table{whole: true, deck: "♦"}.packed(t, seat{pending: lightning}, seat{is: jiaXu})
		s.pending(next, "lightning")
	}
	s := packed(t, seat{is: jiaXu, hand: "♠ lightning"})
	s.barred(A, "lightning", "curtain")
}
