package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestAssaultCostsHealthOrAWeaponWhoseRangeIsThenGone(t *testing.T) {
	s := packed(t, seat{is: dianWei, wears: "kirin-bow"})
	s.do(A, assault, "", C)
	s.health(3, 4, 3)
	s.barred(A, assault, "once")

	s = packed(t, seat{is: dianWei, wears: "kirin-bow"})
	s.do(A, assault, "kirin-bow")
	s.barred(A, C, "out-of-range")
	s.do(A, B)
	s.health(4, 3)
	s.wears(A, "")
}

func TestDriveTheTigerTurnsAHealthierPlayerOnSomebodyInTheirRange(t *testing.T) {
	s := packed(t, seat{is: xunYu, hand: "♠K, ♠A"}, seat{hand: "♣2, ♣Q"}, seat{health: 3, hand: "dodge"})
	s.do(A, driveTheTiger)
	s.barred(A, C, "not-healthier")
	s.barred(A, D, "empty-handed")
	s.do(A, B, "♠K")
	s.do(B, "♣Q")
	s.equal("in range", len(s.asked(A, PromptPrey).Options), 2)
	s.do(A, C)
	s.hurt("B>C 1")
	s.discarded("♠K, ♣Q")
	s.barred(A, driveTheTiger, "once")
}

func TestAnAceLosesAPointFightAndATimeoutPlaysTheHighestCard(t *testing.T) {
	s := packed(t, seat{is: xunYu, hand: "♠A"}, seat{hand: "♣A, ♣2"})
	s.do(A, driveTheTiger, B)
	s.asked(B, PromptFight)
	s.timeout()
	s.hurt("B>A 1")
	s.holds(B, "♣A")
}

func TestDevotionFillsAHandForEachPointUpToFive(t *testing.T) {
	s := packed(t, seat{hand: "wine, attack"}, seat{is: xunYu}, seat{is: dongZhuo}, seat{hand: "dodge"})
	s.do(A, "wine", "attack", B)
	s.accept(B, devotion, C)
	s.accept(B, devotion, D)
	s.hands(0, 0, 5, 4)
}

func TestShackleUsesOrRecastsAClub(t *testing.T) {
	s := packed(t, seat{is: pangTong, hand: "♣ attack, ♣ duel, ♠ duel"})
	s.do(A, shackle)
	s.barred(A, "♠", "unfit")
	s.do(A, "♣ attack", B)
	s.chained(B)
	s.do(A, shackle, "♣ duel", "")
	s.holds(A, "♠ duel, attack")
}

func TestNirvanaStartsAfreshOnce(t *testing.T) {
	s := packed(t, seat{is: ZhangFei, hand: "attack, wine, attack", wears: "ancient-blade"},
		seat{is: pangTong, health: 1, hand: "duel", wears: "crossbow", pending: "acedia", chained: true, faceDown: true})
	s.do(A, "attack", B)
	s.accept(B, nirvana)
	s.health(4, 3)
	s.holds(B, "attack, attack, attack")
	s.discarded("attack, duel, crossbow, acedia")
	s.chained()
	s.faceDown()
	s.g.players[B].Health = 1
	s.do(A, "attack", B)
	s.told(EventDied, B)
}

func TestFormationIsEightTrigramsUntilHeWearsArmour(t *testing.T) {
	s := table{deck: "♥, ♠"}.packed(t, seat{is: ZhangFei, hand: "attack, attack"}, seat{is: wolong})
	for range 2 {
		s.do(A, "attack", B)
		s.do(B, formation)
	}
	s.hurt("A>B 1")

	s = packed(t, seat{hand: "attack"}, seat{is: wolong, hand: "dodge", wears: "silver-lion"})
	s.do(A, "attack", B)
	s.barred(B, formation, "armoured")
}

func TestFirePlanMakesArsonOfARedCard(t *testing.T) {
	s := packed(t, seat{is: wolong, hand: "♥ peach, ♠ duel"}, seat{hand: "♠ attack"})
	s.do(A, firePlan)
	s.barred(A, "♠", "unfit")
	s.do(A, "♥", B, "♠")
	s.hurt("A>B 1 fire")
}

func TestSeeThroughMakesANegateOfABlackCard(t *testing.T) {
	for _, waits := range []string{"waits=brisk", "waits=strict"} {
		s := table{options: []string{waits}}.packed(t, seat{hand: "draw-two, attack"}, seat{is: wolong, hand: "♥ peach, ♠ duel"})
		s.do(A, "draw-two")
		s.do(B, seeThrough)
		s.barred(B, "♥", "unfit")
		s.do(B, "♠")
		s.hands(1, 1)
	}
}

func TestRighteousnessWonGivesMoreAttacksTargetsAndReach(t *testing.T) {
	s := packed(t, seat{is: taishiCi, hand: "♠K, attack, attack, attack"}, seat{hand: "♣2"})
	s.do(A, righteousness, B, "♠K")
	s.do(A, "attack", engine.SeatsOf(B, C), "attack", C)
	s.hurt("A>B 1", "A>C 1", "A>C 1")
	s.barred(A, "attack", "attack-limit")
}

func TestRighteousnessNotWonForbidsAttacksEvenWithACrossbow(t *testing.T) {
	s := packed(t, seat{is: taishiCi, hand: "♠K, attack", wears: "crossbow"}, seat{hand: "♣K"})
	s.do(A, righteousness, B, "♠K")
	s.barred(A, "attack", "no-attacks")
	s.turns(A, B, C, D)
	s.do(A, "attack", B)
	s.hurt("A>B 1")
}

func TestOnslaughtDiscardsACardOfOneWhoDodges(t *testing.T) {
	s := packed(t, seat{is: pangDe, hand: "attack"}, seat{}, seat{hand: "dodge, peach", wears: "crossbow"})
	s.do(A, "attack", C)
	s.do(C, "dodge")
	s.accept(A, onslaught, "crossbow")
	s.wears(C, "")
	s.holds(C, "peach")
}

func TestTwinHeroesKeepTheJudgementAndDuelWithTheOtherColour(t *testing.T) {
	s := table{whole: true, deck: "♥ peach"}.packed(t, seat{is: yanLiangWenChou, hand: "♠ attack, ♣ attack"})
	s.accept(A, twinHeroes)
	s.holds(A, "attack, attack, peach")
	s.do(A, twinHeroes)
	s.barred(A, "♥", "unfit")
	s.do(A, "♠", C)
	s.hurt("A>C 1")
	s.turns(A, B, C, D)
	s.pass(A, PromptSkill)
	s.lacks(A, twinHeroes)
}

func TestVolleyTakesTwoCardsOfOneSuit(t *testing.T) {
	s := packed(t, seat{is: yuanShao, hand: "♠ attack, ♠ duel, ♣ duel"})
	s.do(A, volley)
	s.barred(A, "♣", "unfit")
	s.do(A, "♠ attack", "♠ duel")
	s.health(4, 3, 3, 3)
	s.barred(A, volley, "no-cards")
}

func TestBloodlineRaisesTheRulersHandLimitForEachLivingQun(t *testing.T) {
	s := packed(t, seat{is: yuanShao, health: 1, hand: three + ", peach"}, seat{is: LuBu}, seat{is: GuanYu}, seat{is: HuaTuo, dead: true})
	s.do(A, OptionEnd)
	s.equal("cards to discard", s.asked(A, PromptDiscard).Min, 1)

	s = packed(t, seat{is: yuanShao}, seat{role: Ruler})
	s.equal("the limit of one who does not rule", handLimit(s.g, A), 4)
}
