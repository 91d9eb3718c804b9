package sanguosha

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
)

func TestAdaptSkipsJudgementAndRaidsInPlaceOfTheDraw(t *testing.T) {
	s := table{whole: true}.packed(t, seat{is: zhangHe, hand: "duel, duel", pending: "acedia"}, seat{hand: "peach"}, seat{hand: "dodge"})
	s.do(A, OptionYes, "duel")
	s.do(A, OptionYes, "duel", engine.SeatsOf(B, C))
	s.pass(A, PromptSkip)
	s.holds(A, "peach, dodge")
	s.pending(A, "acedia")
}

func TestAdaptMovesEquipmentToAnEmptySlotAndSkipsTheDiscard(t *testing.T) {
	s := packed(t, seat{is: zhangHe, health: 1, hand: "duel, duel, " + three}, seat{wears: "crossbow"}, seat{wears: "kirin-bow"})
	s.do(A, OptionYes, "duel", B)
	s.equal("takers", len(s.asked(A, PromptMoveTo).Options), 2)
	s.do(A, D, OptionYes, "duel")
	s.wears(D, "crossbow")
	s.hands(3)
	s.questioned(PromptAction, B)
}

func TestAdaptMovesADelayedTrickPastModestyCurtainAndItsLike(t *testing.T) {
	s := table{size: 6}.packed(t, seat{is: zhangHe, hand: "duel", pending: "♠ acedia"}, seat{is: LuXun}, seat{is: jiaXu}, seat{pending: "♥ acedia"})
	s.do(A, OptionYes, "duel", A)
	s.equal("takers", len(s.asked(A, PromptMoveTo).Options), 2)
	s.do(A, F)
	s.pending(F, "♠ acedia")
}

func TestFarmingMakesAFieldOfAnythingButAHeartOutsideHisTurn(t *testing.T) {
	s := table{deck: "♥, ♣2"}.packed(t, seat{hand: "attack, dismantle, dismantle"}, seat{is: dengAi, hand: "dodge, duel"})
	s.do(A, "attack", B)
	s.do(B, "dodge")
	s.accept(B, farming)
	s.do(A, "dismantle", B)
	s.accept(B, farming)
	s.piled(B, "♣2")
	s.equal("distances", []int{s.g.distance(B, D, Cards{}), s.g.distance(D, B, Cards{})}, "[1 2]")
	s.barred(A, "dismantle", "no-target")
	s.turns(A)
	s.do(B, "attack", D)
	s.questioned(PromptSkill, B, B)
}

func TestBreakthroughNeedsThreeFieldsAndFiresOnce(t *testing.T) {
	s := table{whole: true}.packed(t, seat{is: dengAi, pile: "♦2, ♦3"})
	s.skilled(A, farming, breakthrough)

	s = table{whole: true}.packed(t, seat{is: dengAi, pile: "♦2, ♦3, ♦4"})
	s.turns(A, B, C, D)
	s.skilled(A, farming, breakthrough, ambush)
	s.maximum(3)
	s.health(3)
}

func TestTauntDrawsAnAttackOrCostsACard(t *testing.T) {
	s := packed(t, seat{is: jiangWei, wears: "kirin-bow"}, seat{hand: "attack"})
	s.do(A, taunt)
	s.barred(A, C, "cannot-reach-you")
	s.do(A, B)
	s.do(B, "attack")
	s.hurt("B>A 1")
	s.barred(A, taunt, "once")

	s = packed(t, seat{is: jiangWei}, seat{hand: "attack", wears: "red-hare"})
	s.do(A, taunt, B)
	s.pass(B, PromptAttack)
	s.do(A, "red-hare")
	s.wears(B, "")
}

func TestSuccessionAwakensOnAnEmptyHandAndGazesAtOnce(t *testing.T) {
	for choice, want := range map[engine.OptionID][2]int{OptionRecover: {3, 0}, OptionDraw: {2, 2}} {
		s := table{whole: true}.packed(t, seat{is: jiangWei, health: 2})
		s.do(A, choice)
		s.health(want[0])
		s.hands(want[1])
		s.maximum(3)
		s.accept(A, StarGazing)
	}
	s := table{whole: true}.packed(t, seat{is: jiangWei, hand: "dodge"})
	s.skilled(A, taunt, succession)
}

func TestComfortCostsTheAttackerABasicCard(t *testing.T) {
	s := packed(t, seat{is: ZhangFei, hand: "attack, attack, wine, duel"}, seat{is: liuShan})
	s.do(A, "attack", B, OptionYes)
	s.barred(A, "duel", "unfit")
	s.do(A, "wine", "attack", B)
	s.hurt("A>B 1")
	s.told(eventBlocked, B)
}

func TestDelegateGivesAnExtraTurnAndPlayThenGoesOn(t *testing.T) {
	s := fresh(t, ModeIdentity, 4, engine.Setup{Cast: strings.Fields("liu-shan guan-yu zhang-fei zhao-yun")}, "packs=mountain")
	s.do(A, OptionYes)
	s.asked(A, PromptDiscard)
	s.timeout()
	s.accept(A, delegate, s.g.players[A].hand.First().OptionID(), C)
	s.turns(C, B, C)
	s.told(EventTurn, A, C, B, C, D)
	s.equal("the round", s.g.round, 1)

	s = packed(t, seat{is: liuShan, hand: "dodge"})
	s.pass(A, PromptSkip)
	s.turns(A)
	s.questioned(PromptSkill)
}

func TestSeemingFoolAwakensARulerWithTheLeastHealth(t *testing.T) {
	s := table{whole: true}.packed(t, seat{is: liuShan}, seat{health: 3})
	s.maximum(4)
	s.health(4)
	s.skilled(A, comfort, delegate, seemingFool, Rouse)

	s = table{whole: true}.packed(t, seat{is: liuShan}, seat{health: 2})
	s.maximum(3)

	s = table{whole: true, mode: ModeTeams}.packed(t, seat{is: liuShan})
	s.skilled(A, comfort, delegate)
}

func TestArdourDrawsOnceForADuelOrARedAttackBeforeAnyAnswer(t *testing.T) {
	s := packed(t, seat{hand: "duel, ♥ attack, ♠ attack", wears: "crossbow"}, seat{is: sunCe})
	s.do(A, "duel", B)
	s.equal("before the window", s.prompts[len(s.prompts)-1].Seat, B)
	s.accept(B, ardour)
	s.pass(B, PromptRespond)
	s.do(A, "♥ attack", B)
	s.accept(B, ardour)
	s.do(A, "♠ attack", B)
	s.questioned(PromptSkill, B, B)

	s = packed(t, seat{is: sunCe, hand: "♥ attack", wears: "sky-halberd"})
	s.do(A, "attack", engine.SeatsOf(B, C))
	s.accept(A, ardour)
	s.hurt("A>B 1", "A>C 1")
	s.hands(1)
}

func TestFathersSpiritAwakensAtOneHealth(t *testing.T) {
	s := table{whole: true}.packed(t, seat{is: sunCe, health: 1})
	s.pass(A, PromptSkill)
	s.accept(A, HeroicBearing)
	s.maximum(3)
	s.hands(3)

	s = table{whole: true}.packed(t, seat{is: sunCe, health: 2})
	s.skilled(A, ardour, fathersSpirit, dominion)
}

func TestDominionGivesTheRulerBothCardsUnlessTheOtherWins(t *testing.T) {
	s := table{turn: B}.packed(t, seat{is: sunCe, hand: "♠7"}, seat{is: GanNing, hand: "♣7, ♣K"}, seat{is: GuanYu})
	s.do(B, dominion, "♣7")
	s.accept(A, dominion)
	s.holds(A, "♠7, ♣7")
	s.barred(B, dominion, "once")
	s.turns(B)
	s.lacks(C, dominion)

	s = table{turn: B}.packed(t, seat{is: sunCe, hand: "♠7"}, seat{is: GanNing, hand: "♣K"})
	s.do(B, dominion)
	s.discarded("♠7, ♣K")
}

func TestDominionMayBeRefusedOnceAwakened(t *testing.T) {
	s := table{turn: B, prepare: func(g *game) { g.players[A].Spent = []*Skill{fathersSpirit} }}.
		packed(t, seat{is: sunCe, hand: "♠7"}, seat{is: GanNing, hand: "♣K"})
	s.do(B, dominion)
	s.do(A, OptionRefuse)
	s.hands(1, 1)
	s.barred(B, dominion, "once")
}

func TestCounselEquipsOthersAndDraws(t *testing.T) {
	s := packed(t, seat{is: zhangZhaoZhangHong, hand: "crossbow, kirin-bow, dodge"})
	s.do(A, counsel)
	s.barred(A, "dodge", "unfit")
	s.do(A, "crossbow", B, counsel, "kirin-bow")
	s.barred(A, B, "slot-taken")
	s.barred(A, A, "self")
	s.do(A, C)
	s.wears(B, "crossbow")
	s.holds(A, "dodge, attack, attack")
}

func TestStewardshipReturnsOneDiscardAndMayTakeTheRest(t *testing.T) {
	s := packed(t, seat{health: 1, hand: "duel, steal, dodge, peach"}, seat{}, seat{is: zhangZhaoZhangHong})
	s.do(A, OptionEnd, "duel, steal, dodge")
	s.do(C, "steal")
	s.accept(C, stewardship)
	s.holds(A, "steal, peach")
	s.holds(C, "duel, dodge")

	s = packed(t, seat{is: zhangZhaoZhangHong, health: 1, hand: three})
	s.turns(A)
	s.questioned(PromptReturn)
}

func TestShapeshiftTakesTwoUnusedFormsAfterTheDeal(t *testing.T) {
	for mode, size := range map[Mode]int{ModeIdentity: 6, ModeTeams: 6} {
		s := fresh(t, mode, size, engine.Setup{Cast: strings.Fields("guan-yu zuo-ci zhang-fei cao-cao zhao-yun gan-ning")}, "packs=mountain")
		forms := s.g.players[B].forms
		s.equal("forms on offer", len(s.asked(B, PromptForm).Options), 2)
		s.equal("in play", s.g.seatsWhere(func(p *player) bool { return slices.Contains(forms, p.Character) }), 0)
		s.timeout()
		s.equal("the form shown", s.view(engine.Spectator).Player(B).Form, forms[0])
	}
}

func TestAFormGivesItsGenderKingdomAndOneOrdinarySkill(t *testing.T) {
	s := table{whole: true}.packed(t, seat{is: zuoCi, forms: []*Character{GuanYu, xiaoQiao, jiaXu, sunCe}})
	s.do(A, "xiao-qiao", blush)
	p := &s.g.players[A]
	s.equal("the form", []any{p.Female(), p.Kingdom(), p.MaxHealth}, "[true wu 3]")
	s.skilled(A, shapeshift, newLife, blush)
	s.do(A, OptionEnd, "jia-xu")
	s.equal("skills but the limited one", len(s.asked(A, PromptFormSkill).Options), 2)
	s.back(A)
	s.do(A, "sun-ce")
	s.skilled(A, shapeshift, newLife, ardour)
}

func TestNewLifeTakesAFormForEachPointWhileAnyRemain(t *testing.T) {
	shifter := seat{is: zuoCi, forms: []*Character{GuanYu}}
	s := packed(t, seat{hand: "wine, attack"}, shifter)
	s.do(A, "wine", "attack", B)
	s.accept(B, newLife)
	s.accept(B, newLife)
	s.equal("forms", len(s.g.players[B].forms), 3)

	s = table{prepare: func(g *game) { g.drafted = g.roster }}.packed(t, seat{hand: "attack"}, shifter)
	s.do(A, "attack", B)
	s.questioned(PromptSkill)
}

func TestFormsReturnToThePoolOnDeathOrHeartbreak(t *testing.T) {
	shifter := seat{is: zuoCi, health: 1, hand: "attack", forms: []*Character{GuanYu, ZhangFei}}
	for _, seats := range [][]seat{{{hand: "attack"}, shifter}, {shifter, {is: caiWenji, health: 1}}} {
		s := packed(t, seats...)
		s.do(A, "attack", B)
		s.settle()
		s.equal("unused", slices.Contains(s.g.unused(), ZhangFei), true)
		s.equal("still of Shu", s.g.seatsWhere(func(p *player) bool { return p.Kingdom() == Shu }), 0)
	}
}

func TestLamentGoesByTheSuit(t *testing.T) {
	for suit, check := range map[string]func(*scene){
		"♥": func(s *scene) { s.health(4, 4) },
		"♦": func(s *scene) { s.hands(1, 2) },
		"♣": func(s *scene) { s.hands(0); s.wears(A, "") },
		"♠": func(s *scene) { s.faceDown(A) },
	} {
		s := table{deck: suit}.packed(t, seat{hand: "attack, dodge", wears: "red-hare"}, seat{}, seat{is: caiWenji, wears: "crossbow"})
		s.do(A, "attack", B)
		s.accept(C, lament, "crossbow")
		check(s)
	}
	s := packed(t, seat{hand: "duel, attack"}, seat{health: 2}, seat{is: caiWenji, hand: "dodge"})
	s.do(A, "duel", B, "attack", B)
	s.questioned(PromptSkill)
}

func TestHeartbreakTakesGainedSkillsAndPilesButNotTheTurnsEffects(t *testing.T) {
	victim := seat{is: caiWenji, health: 1}
	s := table{whole: true}.packed(t, seat{is: dengAi, pile: "♦2, ♦3, ♦4"}, victim)
	s.do(A, "attack", B)
	s.skilled(A)
	s.piled(A, "")

	s = table{whole: true}.packed(t, seat{is: XuChu, hand: "duel"}, victim)
	s.accept(A, BareChest)
	s.do(A, "attack", B, "duel", C)
	s.skilled(A)
	s.hurt("A>B 2", "A>C 2")
}
