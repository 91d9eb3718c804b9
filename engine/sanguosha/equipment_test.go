package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestCrossbowLiftsTheLimit(t *testing.T) {
	s := begin(t, seat{hand: "attack, attack, attack, crossbow"})
	s.do(A, "attack", B, "crossbow", "attack", B, "attack", D)
	s.health(4, 2, 4, 3)
}

func TestTwinSwordsAskTheOtherGenderOnly(t *testing.T) {
	s := begin(t, seat{is: ZhangFei, hand: "attack, attack, attack", wears: "twin-swords"}, seat{is: woman, hand: "peach"}, seat{is: woman})
	s.do(A, "attack", D)
	s.questioned(PromptSkill)
	s.do(A, "attack", B)
	s.accept(A, TwinSwords.Skill())
	s.pass(B, PromptSwords)
	s.hands(2, 1)
	s.do(A, "attack", C)
	s.accept(A, TwinSwords.Skill())
	s.hands(2)
	s.questioned(PromptSwords, B)
}

func TestEmptyCityComesTooLateForTwinSwords(t *testing.T) {
	s := begin(t, seat{is: ZhenJi, hand: "attack", wears: "twin-swords"}, seat{is: ZhugeLiang, hand: "dodge"})
	s.do(A, "attack", B)
	s.accept(A, TwinSwords.Skill())
	s.do(B, OptionYes, "dodge")
	s.health(3, 2)
	s.hands(0, 0)
}

func TestRenwangShieldStopsABlackAttackWithNoWeaponOffer(t *testing.T) {
	for _, weapon := range []string{"stone-axe", "green-dragon-blade"} {
		s := begin(t, seat{hand: "♠ attack, ♥ attack, dodge", wears: weapon}, seat{hand: "dodge", wears: "renwang-shield"})
		s.do(A, "♠ attack", B)
		s.barred(A, "attack", "attack-limit")
		s.health(4, 4)
		s.questioned(PromptRespond)
	}
}

func TestRenwangShieldLetsRedAndColourlessAttacksThrough(t *testing.T) {
	s := begin(t, seat{is: ZhangFei, hand: "♥ attack, ♠ steal, ♠ duel, ♣ negate, ♦ dodge", wears: "serpent-spear"}, seat{wears: "renwang-shield"})
	s.do(A, SerpentSpear.Skill(), "steal, duel", B)
	s.health(4, 4)
	s.do(A, SerpentSpear.Skill(), "negate, dodge", B)
	s.do(A, "attack", B)
	s.health(4, 2)
}

func TestBlueSteelSwordIgnoresArmourForThatAttackOnly(t *testing.T) {
	s := begin(t, seat{hand: "♠ attack, ♠ attack, crossbow", wears: "blue-steel-sword"}, seat{wears: "renwang-shield"})
	s.do(A, "attack", B)
	s.health(4, 3)
	s.do(A, "crossbow", "attack", B)
	s.health(4, 3)

	s = begin(t, seat{hand: "attack", wears: "blue-steel-sword"}, seat{wears: "eight-trigrams"})
	s.do(A, "attack", B)
	s.health(4, 3)
	s.questioned(PromptRespond)
}

func TestIceSwordPreventsAllTheDamage(t *testing.T) {
	s := table{whole: true}.begin(t, seat{is: XuChu, hand: "attack", wears: "ice-sword"}, seat{is: GuoJia, hand: "peach, duel", wears: "red-hare", pending: "acedia"})
	s.accept(A, BareChest)
	s.do(A, "attack", B)
	s.accept(A, IceSword.Skill())
	s.equal("the hand and the horse", len(s.asked(A, PromptPick).Options), 2)
	s.do(A, optionHand, "red-hare")
	s.health(4, 3)
	s.hands(1, 1)
	s.wears(B, "")
	s.questioned(PromptSkill, A, A)
}

func TestIceSwordTakesItsSecondCardAfterTheFirstHasGone(t *testing.T) {
	s := begin(t, seat{hand: "attack", wears: "ice-sword"}, seat{is: LuXun, hand: "peach"})
	s.do(A, "attack", B)
	s.accept(A, IceSword.Skill())
	s.accept(B, LinkedCamps)
	s.accept(B, LinkedCamps)
	s.told(EventDiscarded, B, B)
}

func TestIceSwordNeedsATargetWithACardAndAnAttack(t *testing.T) {
	s := begin(t, seat{hand: "attack, duel", wears: "ice-sword"}, seat{}, seat{hand: "peach"})
	s.do(A, "attack", B, "duel", C)
	s.health(4, 3, 3)
	s.questioned(PromptSkill)
}

func TestGreenDragonBladeAttacksAgainAndAgain(t *testing.T) {
	s := begin(t, seat{hand: "attack, attack, attack", wears: "green-dragon-blade"}, seat{hand: "dodge, dodge, peach"})
	s.do(A, "attack", B)
	for range 2 {
		s.do(B, "dodge")
		s.asked(A, PromptAttack)
		s.do(A, "attack")
	}
	s.health(4, 3)
	s.equal("Attacks counted", s.g.turn.attacks, 1)
}

func TestGreenDragonBladeIgnoresDistanceButNotEmptyCity(t *testing.T) {
	s := table{size: 10}.begin(t, seat{hand: "attack, attack", wears: "green-dragon-blade"}, seat{}, seat{}, seat{is: DaQiao, hand: "peach"}, seat{hand: "dodge"})
	s.do(A, "attack", D)
	s.accept(D, Displace, "peach", E)
	s.do(E, "dodge")
	s.do(A, "attack")
	s.health(4, 4, 4, 3, 3)

	s = begin(t, seat{hand: "attack, attack", wears: "green-dragon-blade"}, seat{is: ZhugeLiang, hand: "dodge"})
	s.do(A, "attack", B)
	s.do(B, "dodge")
	s.questioned(PromptAttack)
}

func TestSerpentSpearUsesOrPlaysExactlyTwoHandCards(t *testing.T) {
	s := begin(t, seat{hand: "barbarians, peach", wears: "serpent-spear, red-hare"}, seat{hand: "dodge, peach"})
	s.do(A, "barbarians")
	s.barred(A, SerpentSpear.Skill(), "no-cards")

	s = begin(t, seat{hand: "barbarians"}, seat{hand: "dodge, peach", wears: "serpent-spear"})
	s.do(A, "barbarians")
	s.do(B, SerpentSpear.Skill(), "dodge, peach")
	s.health(4, 4, 3)
	s.discarded("barbarians, dodge, peach")
}

func TestStoneAxeCostsTwoCardsOtherThanItself(t *testing.T) {
	s := begin(t, seat{hand: "attack, peach", wears: "stone-axe, red-hare"}, seat{hand: "dodge"})
	s.do(A, "attack", B)
	s.do(B, "dodge")
	s.accept(A, StoneAxe.Skill(), "peach, red-hare")
	s.health(4, 3)
	s.wears(A, "stone-axe")

	s = begin(t, seat{hand: "attack, peach", wears: "stone-axe"}, seat{hand: "dodge"})
	s.do(A, "attack", B)
	s.do(B, "dodge")
	s.health(4, 4)
	s.questioned(PromptSkill)
}

func TestSkyHalberdNeedsTheLastHandCard(t *testing.T) {
	s := table{size: 6}.begin(t, seat{is: GuanYu, hand: "attack, red-hare", wears: "sky-halberd"})
	s.do(A, "attack")
	s.equal("with two cards", s.asked(A, PromptTarget).Max, 1)
	s.back(A)
	s.do(A, "red-hare", WarriorSaint, "red-hare")
	s.equal("with an equipped card", s.asked(A, PromptTarget).Max, 1)
	s.back(A)
	s.do(A, "attack")
	s.equal("with the last", s.asked(A, PromptTarget).Max, 3)
	s.do(A, "6, 2, 4")
	s.told(EventDamaged, B, D, F)
	s.equal("Attacks counted", s.g.turn.attacks, 1)
}

func TestSkyHalberdGoesOnAfterItIsTaken(t *testing.T) {
	s := begin(t, seat{hand: "attack", wears: "sky-halberd"}, seat{is: SimaYi})
	s.do(A, "attack", engine.SeatsOf(B, C))
	s.accept(B, Feedback)
	s.holds(B, "sky-halberd")
	s.health(4, 2, 3)
}

func TestKirinBowTakesTheHorseBeforeTheDamage(t *testing.T) {
	s := table{deck: "peach"}.begin(t, seat{hand: "attack", wears: "kirin-bow"}, seat{is: SunShangxiang, health: 1, wears: "red-hare, hex-mark, crossbow"})
	s.do(A, "attack", B)
	s.accept(A, KirinBow.Skill())
	s.equal("only horses", len(s.asked(A, PromptPick).Options), 2)
	s.do(A, "hex-mark")
	s.accept(B, WarriorLady)
	s.do(B, "peach")
	s.health(4, 1)
	s.wears(B, "red-hare, crossbow")
}

func TestEightTrigramsDodgesOnRedAndIsTriedOnce(t *testing.T) {
	s := table{deck: "♥, ♠"}.begin(t, seat{hand: "attack, raining-arrows"}, seat{hand: "dodge", wears: "eight-trigrams"})
	s.do(A, "attack", B)
	s.do(B, EightTrigrams.Skill())
	s.hands(1, 1)
	s.do(A, "raining-arrows")
	s.do(B, EightTrigrams.Skill())
	s.barred(B, EightTrigrams.Skill(), "tried")
	s.do(B, "dodge")
	s.health(4, 4, 3, 3)
}
