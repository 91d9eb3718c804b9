package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestBenevolenceHealsAtTheSecondCardAndNoMore(t *testing.T) {
	s := begin(t, seat{is: LiuBei, health: 2, hand: "dodge, dodge, dodge, dodge"})
	s.do(A, Benevolence, "dodge", B)
	s.health(2)
	s.do(A, Benevolence, "dodge", C)
	s.health(3)
	s.do(A, Benevolence, "dodge, dodge", B)
	s.health(3)
	s.hands(0, 3, 1)
}

func TestARousedAttackIsLiuBeisOwn(t *testing.T) {
	s := begin(t, seat{is: LiuBei, hand: "attack"}, seat{health: 1, wears: "renwang-shield"}, seat{is: GuanYu, hand: "♥ harvest", wears: "ice-sword"})
	s.do(A, Rouse)
	s.barred(A, C, "out-of-range")
	s.do(A, B)
	s.do(C, WarriorSaint, "harvest")
	s.told(eventReward, A)
	s.barred(A, "attack", "attack-limit")
	s.barred(A, Rouse, "attack-limit")
}

func TestAFailedRouseCostsNothingAndWaitsForAnotherMove(t *testing.T) {
	s := begin(t, seat{is: LiuBei, hand: "attack, red-hare"}, seat{}, seat{is: ZhangFei, hand: "attack"})
	s.do(A, Rouse, B)
	s.pass(C, PromptHelp)
	s.barred(A, Rouse, "tried")
	s.do(A, "red-hare", Rouse, B)
	s.pass(C, PromptHelp)
	s.do(A, "attack", B)
	s.health(4, 3)
}

func TestRouseAnswersDemandsAndNeedsAnotherShu(t *testing.T) {
	s := table{turn: B}.begin(t, seat{is: LiuBei, wears: "crossbow"}, seat{hand: "duel, borrowed-sword"}, seat{is: ZhaoYun, hand: "attack, dodge"})
	s.do(B, "duel", A)
	s.do(A, Rouse)
	s.do(C, "attack")
	s.health(4, 3)
	s.do(B, "borrowed-sword", A, D)
	s.do(A, Rouse)
	s.do(C, DragonCourage, "dodge")
	s.health(4, 3, 4, 3)
	s.wears(A, "crossbow")

	begin(t, seat{is: LiuBei}).barred(A, Rouse, "no-helpers")
}

func TestWarriorSaintGetsNothingFromTheWeaponHeSpends(t *testing.T) {
	s := begin(t, seat{is: GuanYu, hand: "♠ duel", wears: "kirin-bow"}, seat{wears: "red-hare"})
	s.do(A, WarriorSaint)
	s.barred(A, "duel", "unfit")
	s.do(A, "kirin-bow")
	s.barred(A, C, "out-of-range")
	s.do(A, B)
	s.health(4, 3)
	s.questioned(PromptSkill)

	s = begin(t, seat{is: GuanYu, hand: "♠ attack", wears: "♦ crossbow"})
	s.do(A, "attack", B)
	s.barred(A, WarriorSaint, "attack-limit")
}

func TestRoar(t *testing.T) {
	s := begin(t, seat{is: ZhangFei, hand: "attack, attack, attack"})
	s.do(A, "attack", B, "attack", B, "attack", B)
	s.health(4, 1)
}

func TestStarGazingOrdersBothEndsInSecret(t *testing.T) {
	s := table{deck: "dodge, peach, duel, steal, negate, harvest", whole: true, size: 7}.begin(t, seat{is: ZhugeLiang})
	s.accept(A, StarGazing)
	s.equal("cards seen", len(s.asked(A, PromptGazeTop).Options), 5)
	s.do(A, "negate, steal, dodge", "duel, peach")
	s.holds(A, "negate, steal")
	pile := s.g.pile
	s.equal("the pile", []Kind{pile[0].Kind(), pile[1].Kind(), pile[len(pile)-2].Kind(), pile[len(pile)-1].Kind()}, []Kind{Dodge, Harvest, Duel, Peach})
	s.equal("what others learn", s.seen(B.Viewer(), EventGazed), "[sanguosha.event.gazed seat=1 top=[] bottom=[] above=3 below=2]")
}

func TestStarGazingReshufflesUnderAShortPileAndATimeoutChangesNothing(t *testing.T) {
	s := table{deck: "peach, dodge", whole: true, prepare: leaveInPile(2, 10)}.begin(t, seat{is: ZhugeLiang})
	s.accept(A, StarGazing)
	var seen []Kind
	for _, option := range s.asked(A, PromptGazeTop).Options {
		seen = append(seen, CardOf(option.ID).Kind())
	}
	s.equal("cards seen", seen, []Kind{Peach, Dodge, Attack, Attack})
	s.timeout()
	s.holds(A, "peach, dodge")
}

func TestEmptyCityStopsAttackAndDuelButNotBarbarians(t *testing.T) {
	s := begin(t, seat{hand: "attack, duel, barbarians"}, seat{is: ZhugeLiang})
	for _, card := range []string{"attack", "duel"} {
		s.do(A, card)
		s.barred(A, B, "empty-city")
		s.back(A)
	}
	s.do(A, "barbarians")
	s.health(4, 2)
}

func TestDragonCourageWorksBothWays(t *testing.T) {
	s := begin(t, seat{is: ZhaoYun, hand: "dodge, attack"})
	s.do(A, DragonCourage, "dodge", B, OptionEnd)
	s.do(B, "attack", A)
	s.do(A, DragonCourage, "attack")
	s.health(4, 3)
}

func TestIronCavalryOnRedAllowsNoDodgeButArmourStillBlocks(t *testing.T) {
	charge := func(judged, armour string) *scene {
		s := table{deck: judged}.begin(t, seat{is: MaChao, hand: "♠ attack"}, seat{}, seat{hand: "dodge", wears: armour})
		s.do(A, "attack", C) // Horsemanship brings C within reach
		s.accept(A, IronCavalry)
		return s
	}
	s := charge("♥", "eight-trigrams")
	s.health(4, 4, 3)
	s.questioned(PromptRespond)
	charge("♥", "renwang-shield").health(4, 4, 4)
	charge("♣", "").asked(C, PromptRespond)
}

func TestWisdomDrawsForInstantTricksAndNegates(t *testing.T) {
	s := table{deck: "negate, peach"}.begin(t, seat{is: HuangYueying, hand: "acedia, barbarians"})
	s.say(A, ActOwnTricks, nobody, "on")
	s.do(A, "acedia", B, "barbarians")
	s.accept(A, Wisdom)
	s.do(A, "negate")
	s.accept(A, Wisdom)
	s.health(3, 4, 3, 3)
	s.holds(A, "peach")
	s.questioned(PromptSkill, A, A)
}

func TestIngenuityStealsAtAnyDistanceButNeverFromLuXun(t *testing.T) {
	s := begin(t, seat{is: HuangYueying, hand: "steal"}, seat{is: LuXun, hand: "dodge"}, seat{hand: "peach"})
	s.do(A, "steal")
	s.barred(A, B, "modesty")
	s.do(A, C)
	s.pass(A, PromptSkill)
	s.holds(A, "peach")
	s.equal("taken from", s.seen(engine.Spectator, EventTook)[0].Seat("from"), C)
}
