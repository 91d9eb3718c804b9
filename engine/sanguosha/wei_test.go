package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestBarbariansGoOnAfterCaoCaoTakesThem(t *testing.T) {
	s := begin(t, seat{hand: "barbarians"}, seat{is: CaoCao}, seat{hand: "dodge"}, seat{hand: "dodge"})
	s.do(A, "barbarians")
	s.accept(B, VillainousHero)
	s.windows(B, C, D)
	s.questioned(PromptRespond, C, D)
	s.holds(B, "barbarians")
	s.discarded("")
}

func TestVillainousHeroTakesThePhysicalCardsOfTheDamage(t *testing.T) {
	s := table{deck: "♠7", whole: true}.begin(t, seat{is: CaoCao, pending: "lightning"})
	s.accept(A, VillainousHero)
	s.holds(A, "lightning, attack, attack")

	s = begin(t, seat{hand: "dodge, peach", wears: "serpent-spear"}, seat{is: CaoCao})
	s.do(A, SerpentSpear.Skill(), "dodge, peach", B)
	s.accept(B, VillainousHero)
	s.holds(B, "dodge, peach")

	s = begin(t, seat{is: CaoCao, hand: "duel"}, seat{hand: "attack"})
	s.do(A, "duel", B)
	s.do(B, "attack")
	s.accept(A, VillainousHero)
	s.holds(A, "duel")
}

func TestEscortAsksWeiInOrderAndTheirArmourWorks(t *testing.T) {
	s := table{deck: "♥, ♠", turn: D}.begin(t,
		seat{is: CaoCao, hand: "dodge"}, seat{is: GuanYu, hand: "dodge"}, seat{is: XuChu, wears: "eight-trigrams"},
		seat{is: ZhangFei, hand: "attack, attack, attack", wears: "blue-steel-sword"}, seat{is: ZhenJi, hand: "♣ duel"})
	s.do(D, "attack", A)
	s.do(A, Escort)
	s.pass(E, PromptHelp)
	s.do(C, EightTrigrams.Skill())
	s.health(4)

	s.do(D, "attack", A)
	s.do(A, Escort)
	s.pass(E, PromptHelp)
	s.do(C, EightTrigrams.Skill())
	s.barred(A, Escort, "tried")
	s.do(A, "dodge")

	s.do(D, "attack", A)
	s.do(A, Escort)
	s.do(E, FatalBeauty, "duel")
	s.health(4)
	s.questioned(PromptHelp, E, C, E, C, E)
}

func TestDarkGeniusKillsWithNoKiller(t *testing.T) {
	s := table{deck: "♥", whole: true, turn: B}.begin(t, seat{is: SimaYi, hand: "♠5 shadow-runner, dodge"}, seat{health: 3, pending: "lightning"})
	s.equal("lucky so far", s.asked(A, PromptReplace).Text.Flag("lucky"), true)
	s.do(A, OptionYes, "♠5")
	s.told(EventDied, B)
	s.told(eventReward)
	s.holds(A, "dodge")
	s.questioned(PromptReplace, A)
	s.discarded("♥, ♠5, lightning")
}

func TestFeedbackTakesOneOwnCardHoweverLargeTheDamage(t *testing.T) {
	s := table{whole: true}.begin(t, seat{is: XuChu, hand: "barbarians, duel", wears: "red-hare"}, seat{is: SimaYi}, seat{hand: "attack, attack"})
	s.accept(A, BareChest)
	s.do(A, "attack", B)
	s.accept(B, Feedback, "red-hare")
	s.health(4, 1)
	s.holds(B, "red-hare")
	s.asked(A, PromptAction)
}

func TestRetaliate(t *testing.T) {
	strike := func(judged, hand string) *scene {
		s := table{deck: judged}.begin(t, seat{hand: "attack," + hand, wears: "crossbow, red-hare"}, seat{is: XiahouDun})
		s.do(A, "attack", B)
		s.accept(B, Retaliate)
		return s
	}
	strike("♥", "dodge, dodge").health(4, 3)
	strike("♦", "dodge").health(3, 3)

	s := strike("♠", "dodge, dodge")
	s.do(A, OptionYes, "dodge, dodge")
	s.health(4, 3)
	s.hands(0)

	s = strike("♣", "dodge, dodge")
	s.pass(A, PromptRetaliate)
	s.health(3, 3)
}

func TestRaidTakesFromOneOrTwoHandsInsteadOfDrawing(t *testing.T) {
	s := table{whole: true}.begin(t, seat{is: ZhangLiao}, seat{is: LuXun, hand: "peach"}, seat{hand: "dodge"})
	s.accept(A, Raid)
	s.barred(A, D, "empty-handed")
	s.do(A, B)
	s.accept(B, LinkedCamps)
	s.holds(A, "peach")
	s.hands(1, 1)

	s = table{whole: true}.begin(t, seat{is: ZhangLiao}, seat{hand: "peach"}, seat{hand: "dodge"}, seat{hand: "duel"})
	s.accept(A, Raid)
	s.equal("at most", s.asked(A, PromptTarget).Max, 2)
	s.do(A, "4, 3")
	s.holds(A, "dodge, duel")
	s.equal("the first robbed", s.seen(engine.Spectator, EventTook)[0].Seat("from"), C)
}

func TestBareChestAddsOnlyToHisOwnAttacksAndDuelsThisTurn(t *testing.T) {
	s := table{whole: true}.begin(t, seat{is: XuChu, hand: "barbarians, duel, duel"}, seat{hand: "duel"}, seat{hand: "attack"})
	s.accept(A, BareChest)
	s.hands(4)
	s.do(A, "duel", C)
	s.do(C, "attack")
	s.pass(A, PromptRespond)
	s.health(3, 4, 4, 4)
	s.do(A, "duel", D, "barbarians")
	s.health(3, 3, 3, 1)
	s.do(A, OptionEnd)
	s.do(B, "duel", A)
	s.do(A, "attack")
	s.pass(B, PromptRespond)
	s.health(3, 2)
}

func TestHeavensEnvyTakesTheFinalCardOfHisOwnJudgement(t *testing.T) {
	s := table{deck: "♠ duel", whole: true}.begin(t, seat{is: GuoJia, pending: "acedia"}, seat{is: SimaYi, hand: "♥ peach"})
	s.do(B, OptionYes, "peach")
	s.accept(A, HeavensEnvy)
	s.holds(A, "peach, attack, attack")
	s.discarded("duel, acedia")
}

func TestLegacyHandsOutTwoCardsForEachPoint(t *testing.T) {
	s := table{deck: "attack, dodge, peach, duel, steal", whole: true}.begin(t, seat{is: XuChu}, seat{is: GuoJia})
	s.accept(A, BareChest)
	s.do(A, "attack", B)
	s.accept(B, Legacy, C, D)
	s.accept(B, Legacy, C)
	s.timeout()
	s.holds(B, "duel")
	s.holds(C, "dodge, steal")
	s.holds(D, "peach")
	s.equal("what A saw", CardsIn(s.seen(A.Viewer(), EventGave)[0]).Len(), 0)
}

func TestFatalBeautyNeedsABlackHandCard(t *testing.T) {
	s := begin(t, seat{hand: "attack"}, seat{is: ZhenJi, hand: "♠ duel, ♥ peach", wears: "♣ crossbow"})
	s.do(A, "attack", B)
	s.do(B, FatalBeauty)
	s.barred(B, "peach", "unfit")
	s.equal("cards on offer", len(s.asked(B, PromptCards).Options), 1)
	s.do(B, "duel")
	s.health(4, 3)
}

func TestRiverGoddessKeepsBlackCardsAndComesBeforeAcedia(t *testing.T) {
	s := table{deck: "♣4, ♠9, ♥", whole: true}.begin(t, seat{is: ZhenJi, pending: "acedia"}, seat{is: SimaYi, hand: "♦2"})
	s.accept(A, RiverGoddess)
	s.pass(B, PromptReplace)
	s.accept(A, RiverGoddess)
	s.do(B, OptionYes, "♦2")
	s.holds(A, "♣4, attack, attack")
	s.discarded("♠9, ♦2, ♥, acedia")
}
