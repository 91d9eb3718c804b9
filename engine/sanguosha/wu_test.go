package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestBalanceOfPowerTradesOwnCardsOnce(t *testing.T) {
	s := table{deck: "peach, duel"}.begin(t, seat{is: SunQuan, hand: "dodge, steal", wears: "red-hare"})
	s.do(A, BalanceOfPower, "dodge, red-hare")
	s.holds(A, "steal, peach, duel")
	s.barred(A, BalanceOfPower, "once")
}

func TestRescueDoublesOnlyAnotherWusPeachOnTheRuler(t *testing.T) {
	for _, c := range []struct {
		role    engine.Role
		saviour engine.Seat
		health  int
	}{{Ruler, C, 2}, {Ruler, B, 1}, {Ruler, D, 1}, {Loyalist, C, 1}} {
		first := map[engine.Role]engine.Role{Ruler: Rebel, Loyalist: Ruler}[c.role]
		s := begin(t, seat{role: first, hand: "attack"},
			seat{is: SunQuan, role: c.role, health: 1, hand: "peach"}, seat{is: GanNing, hand: "peach"}, seat{is: HuaTuo, hand: "peach"})
		s.do(A, "attack", B)
		s.do(c.saviour, "peach")
		s.health(4, c.health)
	}
}

func TestSurpriseStrikeIsADismantleWithAWindow(t *testing.T) {
	s := begin(t, seat{is: GanNing, hand: "♠ attack, ♥ peach", wears: "♣ crossbow"}, seat{}, seat{hand: "dodge, dodge"})
	s.do(A, SurpriseStrike, "crossbow", C, SurpriseStrike, "attack", C)
	s.hands(1, 0, 0)
	s.windows(C, C)
	s.barred(A, SurpriseStrike, "no-cards")
}

func TestRestraintIsLostByAPlayedAttackAndKeptUnderAcedia(t *testing.T) {
	s := begin(t, seat{is: LuMeng, health: 1, hand: "duel, attack, dodge, dodge"}, seat{hand: "attack"})
	s.do(A, "duel", B)
	s.do(B, "attack")
	s.do(A, "attack", OptionEnd)
	s.asked(A, PromptDiscard)

	s = table{deck: "♠", whole: true}.begin(t, seat{is: LuMeng, health: 1, pending: "acedia"})
	s.accept(A, Restraint)
	s.hands(2)
	s.told(EventTurn, A, B)
}

func TestSelfInjuryIsDyingBeforeItDraws(t *testing.T) {
	s := begin(t, seat{is: HuangGai, role: Rebel, health: 2}, seat{role: Ruler, hand: "peach"})
	s.do(A, SelfInjury, SelfInjury)
	s.equal("cards while dying", s.g.players[A].hand.Len(), 2)
	s.do(B, "peach")
	s.hands(4)
	s.do(A, SelfInjury)
	s.told(EventDied, A)
	s.told(EventDrew, A, A, B)
	s.told(EventDamaged)
}

func TestHeroicBearing(t *testing.T) {
	s := table{whole: true}.begin(t, seat{is: ZhouYu})
	s.accept(A, HeroicBearing)
	s.hands(3)
}

func TestSowDistrustGivesTheCardBeforeTheDamage(t *testing.T) {
	s := begin(t, seat{is: ZhouYu, hand: "♥ peach"}, seat{health: 1})
	s.do(A, SowDistrust, B)
	s.do(B, "spade", "peach")
	s.health(3, 1)
	s.equal("shown to all", CardsIn(s.seen(engine.Spectator, EventTook)[0]).First().Kind(), Peach)
	s.barred(A, SowDistrust, "once")

	s = begin(t, seat{is: ZhouYu, hand: "♥ peach"})
	s.do(A, SowDistrust, C)
	s.do(C, "heart")
	s.health(3, 4, 4)
	s.holds(C, "peach")

	begin(t, seat{is: ZhouYu}).barred(A, SowDistrust, "no-cards")
}

func TestNationalBeautyIsAnAcediaUntilItLeaves(t *testing.T) {
	s := begin(t, seat{is: DaQiao, hand: "♦ dodge, acedia, steal"})
	s.do(A, NationalBeauty, "dodge", B, "acedia")
	s.barred(A, B, "already-pending")
	s.back(A)
	s.do(A, "steal", B)
	s.holds(A, "dodge, acedia")
	s.barred(A, "dodge", "only-answer")

	s = table{deck: "♠"}.begin(t, seat{is: DaQiao, wears: "♦ crossbow"})
	s.do(A, NationalBeauty, "crossbow", B, OptionEnd)
	s.told(eventSkipped, B)
}

func TestDisplaceGetsNoRangeFromTheWeaponSheSpends(t *testing.T) {
	s := begin(t, seat{hand: "attack"}, seat{is: DaQiao, wears: "kirin-bow"})
	s.do(A, "attack", B)
	s.accept(B, Displace, "kirin-bow")
	s.barred(B, D, "out-of-range")
	s.do(B, C)
	s.health(4, 3, 3)
}

func TestDisplaceOntoATargetMakesTwoSeparateStrikes(t *testing.T) {
	s := table{deck: "♥, ♠"}.begin(t, seat{is: MaChao, hand: "attack", wears: "sky-halberd"}, seat{is: DaQiao, hand: "peach"}, seat{hand: "dodge"})
	s.do(A, "attack", engine.SeatsOf(B, C))
	s.accept(B, Displace, "peach", C)
	s.accept(A, IronCavalry)
	s.accept(A, IronCavalry)
	s.health(4, 3, 3)
	s.do(C, "dodge")
	s.health(4, 3, 3)
	s.questioned(PromptRespond, C)
}

func TestDisplaceComesBeforeTheWeaponAndIgnoresTheAttackersRange(t *testing.T) {
	s := table{size: 8}.begin(t, seat{hand: "attack", wears: "twin-swords"}, seat{is: ZhugeLiang}, seat{is: DaQiao, hand: "peach", wears: "stone-axe"})
	s.do(A, "attack", C)
	s.accept(C, Displace, "peach")
	s.barred(C, A, "attacker")
	s.barred(C, B, "empty-city")
	s.do(C, E)
	s.health(4, 3, 3, 4, 3)
	s.questioned(PromptSkill, C)
}

func TestModestyKeepsAcediaOff(t *testing.T) {
	s := begin(t, seat{hand: "acedia"}, seat{is: LuXun})
	s.do(A, "acedia")
	s.barred(A, B, "modesty")
}

func TestLinkedCampsDrawsBeforeTheCardTakesEffect(t *testing.T) {
	s := begin(t, seat{is: LuXun, hand: "duel"}, seat{hand: "attack"})
	s.do(A, "duel", B)
	s.windows()
	s.accept(A, LinkedCamps)
	s.do(B, "attack")
	s.do(A, "attack")
	s.accept(A, LinkedCamps)
	s.health(3, 3)
	s.hands(1)
}

func TestLinkedCampsNeedsAHandCardToGoAndTheHandToBeEmpty(t *testing.T) {
	s := begin(t, seat{is: LuXun, health: 1, hand: "dodge, dodge, dodge", wears: "red-hare"}, seat{hand: "dismantle, dismantle"})
	s.do(A, OptionEnd, "dodge, dodge")
	s.questioned(PromptSkill)
	s.do(B, "dismantle", A, optionHand)
	s.pass(A, PromptSkill)
	s.do(B, "dismantle", A)
	s.wears(A, "")
	s.questioned(PromptSkill, A)
	s.questioned(PromptDiscard, A)
}

func TestMarriageNeedsAWoundedMan(t *testing.T) {
	s := begin(t, seat{is: SunShangxiang, health: 1, hand: "dodge, dodge, dodge, dodge"}, seat{}, seat{health: 2}, seat{is: woman, health: 1})
	s.do(A, Marriage, "dodge, dodge")
	s.barred(A, B, "unwounded")
	s.barred(A, D, "not-male")
	s.do(A, C)
	s.health(2, 4, 3)
	s.barred(A, Marriage, "once")
}

func TestWarriorLadyDrawsTwoForEachCard(t *testing.T) {
	s := begin(t, seat{is: SunShangxiang, hand: "attack, crossbow", wears: "stone-axe, red-hare, hex-mark"}, seat{hand: "dodge"})
	s.do(A, "attack", B)
	s.do(B, "dodge")
	s.accept(A, StoneAxe.Skill(), "red-hare, hex-mark")
	s.accept(A, WarriorLady)
	s.accept(A, WarriorLady)
	s.hands(5)
	s.do(A, "crossbow")
	s.accept(A, WarriorLady)
	s.hands(6)
}
