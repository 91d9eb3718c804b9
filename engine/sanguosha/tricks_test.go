package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestPeachHealsOnlyItsWoundedUser(t *testing.T) {
	s := begin(t, seat{health: 3, hand: "peach, peach"}, seat{health: 1})
	s.do(A, "peach")
	s.health(4, 1)
	s.barred(A, "peach", "full-health")
	s.windows()
}

func TestDrawTwo(t *testing.T) {
	s := table{deck: "dodge, peach"}.begin(t, seat{hand: "draw-two"})
	s.do(A, "draw-two")
	s.holds(A, "dodge, peach")
	s.windows(A)
}

func TestDismantleReachesEveryZoneAtAnyDistance(t *testing.T) {
	s := begin(t, seat{hand: "dismantle, dismantle, dismantle"}, seat{}, seat{hand: "peach", wears: "hex-mark", pending: "acedia"})
	s.do(A, "dismantle")
	s.barred(A, B, "has-nothing")
	s.barred(A, A, "self")
	s.do(A, C, "acedia", "dismantle", C, optionHand, "dismantle", C)
	s.discarded("dismantle, dismantle, dismantle, acedia, peach, hex-mark")
	s.equal("every discard is public", CardsIn(s.seen(engine.Spectator, EventDiscarded)[1]).First().Kind(), Peach)
}

func TestDismantleThatFindsNothingEndsWithNoPrompt(t *testing.T) {
	s := begin(t, seat{hand: "dismantle, negate"}, seat{hand: "negate"})
	s.do(A, "dismantle", B)
	s.do(B, "negate")
	s.do(A, "negate")
	s.questioned(PromptPick)
	s.discarded("dismantle, negate, negate")
}

func TestStealIsByDistanceAndNotByRange(t *testing.T) {
	s := begin(t, seat{hand: "steal, red-hare", wears: "kirin-bow"}, seat{hand: "dodge"}, seat{hand: "peach"})
	s.do(A, "steal")
	s.barred(A, C, "too-far")
	s.back(A)
	s.do(A, "red-hare", "steal", C)
	s.holds(A, "peach")
	for viewer, want := range map[engine.Viewer]int{1: 1, 3: 1, 2: 0, engine.Spectator: 0} {
		s.equal("cards seen", CardsIn(s.seen(viewer, EventTook)[0]).Len(), want)
	}
}

func TestABlindPickIsUniform(t *testing.T) {
	s := begin(t, seat{}, seat{hand: "attack, dodge, peach, negate"})
	picked := map[Card]int{}
	for range 4000 {
		picked[s.g.blind(B)]++
	}
	for card := range s.g.players[B].hand.All() {
		if n := picked[card]; n < 880 || n > 1120 {
			t.Errorf("%v was picked %d times in 4000", card, n)
		}
	}
}

func TestDuelBeginsWithTheTargetAndPlayedAttacksAreNotCounted(t *testing.T) {
	s := begin(t, seat{hand: "duel, attack, attack"}, seat{}, seat{hand: "attack, attack"})
	s.do(A, "duel", C)
	s.do(C, "attack")
	s.do(A, "attack")
	s.do(C, "attack")
	s.pass(A, PromptRespond)
	s.health(3, 4, 4)
	s.equal("the source", s.seen(engine.Spectator, EventDamaged)[0].Seat("source"), C)
	s.windows(C)
	s.do(A, "attack", B)
	s.health(3, 3)
}

func TestBorrowedSwordMayNameItsUser(t *testing.T) {
	s := begin(t, seat{hand: "borrowed-sword, dodge"}, seat{hand: "attack, peach, peach", wears: "stone-axe"})
	s.do(A, "borrowed-sword")
	s.barred(A, C, "unarmed")
	s.do(A, B, A)
	s.do(B, "attack")
	s.do(A, "dodge")
	s.accept(B, StoneAxe.Skill(), "peach, peach")
	s.health(3)
	s.wears(B, "stone-axe")
	s.windows(B)
}

func TestADeclinedBorrowedSwordSendsTheWeaponToTheHand(t *testing.T) {
	s := begin(t, seat{hand: "borrowed-sword, borrowed-sword"}, seat{hand: "attack", wears: "crossbow"})
	s.do(A, "borrowed-sword", B)
	s.barred(A, D, "out-of-range")
	s.do(A, C)
	s.pass(B, PromptAttack)
	s.holds(A, "borrowed-sword, crossbow")
	s.wears(A, "")
	s.barred(A, "borrowed-sword", "none-armed")
}

func TestBorrowedSwordCannotNameAUserWhomItLeavesInAnEmptyCity(t *testing.T) {
	s := begin(t, seat{is: ZhugeLiang, hand: "borrowed-sword"}, seat{wears: "crossbow"})
	s.do(A, "borrowed-sword", B)
	s.barred(A, A, "empty-city")
}

func TestBorrowedSwordChecksTheAttackWhenItIsMade(t *testing.T) {
	s := begin(t, seat{hand: "borrowed-sword"}, seat{hand: "attack, negate", wears: "crossbow"}, seat{is: ZhugeLiang, hand: "negate"})
	s.do(A, "borrowed-sword", B, C)
	s.do(B, "negate")
	s.do(C, "negate")
	s.holds(A, "crossbow")
	s.questioned(PromptAttack)
}

func TestABorrowedSkyHalberdMayAddTargets(t *testing.T) {
	s := begin(t, seat{hand: "borrowed-sword"}, seat{hand: "attack", wears: "sky-halberd"})
	s.do(A, "borrowed-sword", B, C)
	s.do(B, "attack")
	s.barred(B, C, "chosen")
	s.do(B, engine.SeatsOf(D, A))
	s.told(EventDamaged, A, C, D)
}

func TestBarbariansAndRainingArrowsGoRoundTheOthers(t *testing.T) {
	for card, answer := range map[string]string{"barbarians": "attack", "raining-arrows": "dodge"} {
		s := table{turn: C}.begin(t, seat{hand: answer}, seat{wears: "renwang-shield"}, seat{hand: card})
		s.do(C, card)
		s.do(A, answer)
		s.told(EventDamaged, D, B)
		s.windows(D, A, B)
	}
}

func TestPeachGardenOpensAWindowOnlyForTheWounded(t *testing.T) {
	s := begin(t, seat{hand: "peach-garden"}, seat{}, seat{health: 2})
	s.do(A, "peach-garden")
	s.health(4, 4, 3, 4)
	s.windows(C)

	s = begin(t, seat{hand: "peach-garden"})
	s.do(A, "peach-garden")
	s.discarded("peach-garden")
	s.windows()
}

func TestHarvestRevealsAfterWisdomAndDiscardsWhatIsLeft(t *testing.T) {
	s := table{deck: "steal, peach, dodge, duel"}.begin(t, seat{is: HuangYueying, hand: "harvest"}, seat{}, seat{dead: true}, seat{hand: "negate"})
	s.do(A, "harvest")
	s.accept(A, Wisdom)
	s.do(A, "peach")
	s.do(D, "negate")
	s.do(D, "duel")
	s.holds(A, "steal, peach")
	s.holds(B, "")
	s.discarded("harvest, negate, dodge")
}

func TestAcediaSkipsOnlyTheActionPhaseUnlessItIsAHeart(t *testing.T) {
	s := table{deck: "♦"}.begin(t, seat{hand: "acedia, acedia"}, seat{}, seat{hand: "dodge, dodge, dodge"})
	s.do(A, "acedia", B, "acedia")
	s.barred(A, B, "already-pending")
	s.back(A)
	s.windows()
	s.do(A, OptionEnd)
	s.told(eventSkipped, B)
	s.hands(1, 2)
	s.pending(B, "")

	s = table{deck: "♥", whole: true}.begin(t, seat{pending: "acedia"})
	s.asked(A, PromptAction)
	s.discarded("acedia, ♥")
}

func TestTheNewestDelayedTrickIsJudgedFirst(t *testing.T) {
	s := table{deck: "♥, ♠7", whole: true}.begin(t, seat{pending: "lightning, acedia"})
	s.equal("the first window", KindIn(s.asked(A, PromptNegate).Text), Acedia)
	s.health(1)
	s.told(eventSkipped)
	s.windows(A, A)
	s.discarded("lightning, acedia, ♥, ♠7")
}

func TestLightningStrikesOnSpadesTwoToNine(t *testing.T) {
	for card, health := range map[string]int{"♠A": 4, "♠2": 1, "♠9": 1, "♠10": 4, "♣5": 4, "♥5": 4} {
		s := table{deck: card, whole: true}.begin(t, seat{pending: "♥ lightning"})
		s.health(health)
		s.equal("it moved on", s.g.players[B].Awaits(Lightning), health == 4)
	}
}

func TestLightningGoesOnItsUserAndNeverStacks(t *testing.T) {
	s := begin(t, seat{hand: "lightning, lightning"})
	s.do(A, "lightning")
	s.pending(A, "lightning")
	s.barred(A, "lightning", "already-pending")

	s = table{deck: "♥", whole: true}.begin(t, seat{pending: "♠ lightning"}, seat{pending: "♥ lightning"})
	s.pending(B, "♥ lightning")
	s.pending(C, "♠ lightning")

	s = table{deck: "♥, ♠7", whole: true, size: 2}.begin(t, seat{pending: "♠ lightning"}, seat{pending: "♥ lightning"})
	s.pending(A, "♠ lightning")
	s.told(EventJudged, A)
}

func TestANegatedLightningMovesOnAndANegatedAcediaIsDiscarded(t *testing.T) {
	s := table{whole: true}.begin(t, seat{hand: "negate, negate", pending: "lightning, acedia"})
	s.do(A, "negate")
	s.timeout()
	s.do(A, "negate")
	s.told(EventJudged)
	s.pending(B, "lightning")
	s.discarded("negate, negate, acedia")
}
