package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestElementalAttacksAreAttacksForEveryPurpose(t *testing.T) {
	for card, want := range map[string]string{"fire-attack": "A>B 1 fire", "thunder-attack": "A>B 1 thunder"} {
		s := packed(t, seat{hand: card + ", attack, duel"}, seat{hand: card})
		s.do(A, card, B)
		s.hurt(want)
		s.barred(A, "attack", "attack-limit")
		s.do(A, "duel", B)
		s.do(B, card)
		s.pass(A, PromptRespond)
		s.hurt(want, "B>A 1")
	}
	s := packed(t, seat{hand: "thunder-attack"}, seat{wears: "renwang-shield"})
	s.do(A, "thunder-attack", B)
	s.hurt()

	s = packed(t, seat{hand: "attack"}, seat{is: ZhaoYun, hand: "fire-attack"})
	s.do(A, "attack", B)
	s.do(B, DragonCourage, "fire-attack")
	s.hurt()
}

func TestAConversionMakesAPlainAttackAndRouseKeepsTheNature(t *testing.T) {
	s := packed(t, seat{is: GuanYu, hand: "fire-attack"})
	s.do(A, WarriorSaint, "fire-attack", B)
	s.hurt("A>B 1")

	s = packed(t, seat{is: LiuBei}, seat{}, seat{is: ZhangFei, hand: "thunder-attack"})
	s.do(A, Rouse, B)
	s.do(C, "thunder-attack")
	s.hurt("A>B 1 thunder")
}

func TestWineStrengthensOneAttackOnEveryTargetOnceATurn(t *testing.T) {
	s := packed(t, seat{is: ZhangFei, hand: "wine, wine, duel, attack, attack"})
	s.do(A, "wine")
	s.barred(A, "wine", "one-wine")
	s.do(A, "duel", C, "attack", B, "attack", D)
	s.hurt("A>C 1", "A>B 2", "A>D 1")

	s = packed(t, seat{hand: "wine, attack", wears: "sky-halberd"})
	s.do(A, "wine", "attack", engine.SeatsOf(B, C))
	s.hurt("A>B 2", "A>C 2")
}

func TestWineWearsOffWithTheTurn(t *testing.T) {
	s := packed(t, seat{hand: "wine, attack"})
	s.do(A, "wine")
	s.turns(A, B, C, D)
	s.do(A, "attack", B)
	s.hurt("A>B 1")
}

func TestADyingPlayerDrinksAnyNumberOfWines(t *testing.T) {
	s := packed(t, seat{hand: "wine, attack"}, seat{health: 1, hand: "wine, wine"})
	s.do(A, "wine", "attack", B)
	s.do(B, "wine", "wine")
	s.health(4, 1)

	s = packed(t, seat{is: HuangGai, health: 1, hand: "wine, wine"})
	s.do(A, SelfInjury, "wine", "wine", "attack", B)
	s.hurt("A>B 2")
}

func TestADyingPlayerWhoTimesOutDrinksTheirOwnWine(t *testing.T) {
	s := packed(t, seat{hand: "attack"}, seat{health: 1, hand: "wine"})
	s.do(A, "attack", B)
	s.asked(B, PromptPeach)
	s.timeout()
	s.health(4, 1)
}

func TestArsonBurnsForACardOfTheShownSuit(t *testing.T) {
	s := packed(t, seat{hand: "arson, arson, ♠ duel, ♣ duel"}, seat{}, seat{hand: "♠ attack, ♦ attack"})
	s.do(A, "arson")
	s.barred(A, B, "empty-handed")
	s.do(A, C)
	s.do(C, "♠")
	s.barred(A, "♣", "other-suit")
	s.do(A, "♠")
	s.hurt("A>C 1 fire")
	s.hands(2, 0, 2)
	s.do(A, "arson", C)
	s.do(C, "♦")
	s.hurt("A>C 1 fire")
}

func TestArsonCanTargetItsUserWhoHasAnotherCard(t *testing.T) {
	s := packed(t, seat{hand: "arson"})
	s.barred(A, "arson", "no-target")

	s = packed(t, seat{hand: "arson, dodge", chained: true}, seat{chained: true})
	s.do(A, "arson", A, "dodge")
	s.hurt("A>A 1 fire", "A>B 1 fire")
}

func TestIronChainTogglesOneOrTwoSeatsEachWithAWindow(t *testing.T) {
	s := packed(t, seat{hand: "iron-chain, iron-chain"}, seat{hand: "negate"}, seat{chained: true})
	s.do(A, "iron-chain")
	s.equal("targets", s.asked(A, PromptChain).Max, 2)
	s.do(A, engine.SeatsOf(A, C))
	s.chained(A)
	s.windows(A, C)
	s.do(A, "iron-chain", engine.SeatsOf(B, D))
	s.do(B, "negate")
	s.chained(A, D)
}

func TestARecastCardIsLostButNotUsedOrDiscarded(t *testing.T) {
	s := packed(t, seat{is: LuXun, hand: "iron-chain"})
	s.do(A, "iron-chain", "")
	s.accept(A, LinkedCamps)
	s.hands(2)
	s.discarded("iron-chain")
	s.told(EventUsed)
	s.told(EventDiscarded)
}

func TestDamageSpreadsInActionOrderOnceAndWithoutTheWeapon(t *testing.T) {
	s := table{turn: C}.packed(t, seat{chained: true}, seat{chained: true, hand: "duel"}, seat{hand: "fire-attack", wears: "ancient-blade"}, seat{chained: true})
	s.do(C, "fire-attack", B)
	s.hurt("C>B 1 fire", "C>D 1 fire", "C>A 1 fire")
	s.chained()
}

func TestPreventedDamageLeavesTheChains(t *testing.T) {
	s := packed(t, seat{hand: "fire-attack", wears: "ice-sword"}, seat{chained: true, hand: "duel"}, seat{chained: true})
	s.do(A, "fire-attack", B)
	s.accept(A, IceSword.Skill())
	s.hurt()
	s.chained(B, C)
}

func TestSupplyShortageCostsTheDrawUnlessAClubIsJudged(t *testing.T) {
	for suit, drawn := range map[string]int{"♣": 2, "♥": 0} {
		s := table{deck: suit}.packed(t, seat{hand: "supply-shortage, supply-shortage", wears: "kirin-bow"})
		s.do(A, "supply-shortage")
		s.barred(A, C, "not-near")
		s.do(A, B, "supply-shortage")
		s.barred(A, B, "already-pending")
		s.back(A)
		s.turns(A)
		s.hands(1, drawn)
		s.pending(B, "")
	}
}

func TestAncientBladeAddsToAnAttackOnAnEmptyHand(t *testing.T) {
	s := packed(t, seat{is: ZhangFei, hand: "attack, attack, duel", wears: "ancient-blade"}, seat{hand: "peach"})
	s.do(A, "attack", B, "attack", C, "duel", D)
	s.hurt("A>B 1", "A>C 2", "A>D 1")
}

func TestVermilionFanMakesAPlainAttackFireAndKeepsItsColour(t *testing.T) {
	s := packed(t, seat{is: ZhangFei, hand: "♠ attack, ♠ attack, ♥ attack, thunder-attack", wears: "vermilion-fan"}, seat{wears: "renwang-shield"})
	s.do(A, "♠ attack", B)
	s.accept(A, VermilionFan.Skill())
	s.do(A, "♠ attack", C)
	s.accept(A, VermilionFan.Skill())
	s.do(A, "♥ attack", C)
	s.pass(A, PromptSkill)
	s.do(A, "thunder-attack", D)
	s.hurt("A>C 1 fire", "A>C 1", "A>D 1 thunder")
}

func TestVineArmourStopsPlainAttacksAndArrowsButNotThunderOrADuel(t *testing.T) {
	s := packed(t, seat{is: ZhangFei, hand: "attack, thunder-attack, duel, raining-arrows"}, seat{wears: "vine-armour"})
	s.do(A, "attack", B, "thunder-attack", B, "duel", B, "raining-arrows")
	s.hurt("A>B 1 thunder", "A>B 1", "A>C 1", "A>D 1")

	s = packed(t, seat{hand: "attack", wears: "blue-steel-sword"}, seat{wears: "vine-armour"})
	s.do(A, "attack", B)
	s.hurt("A>B 1")
}

func TestSilverLionHealsWhenTakenAndGivesWayToBlueSteel(t *testing.T) {
	s := packed(t, seat{hand: "wine, attack, steal", wears: "blue-steel-sword"}, seat{wears: "silver-lion"})
	s.do(A, "wine", "attack", B)
	s.health(4, 2)
	s.do(A, "steal", B)
	s.health(4, 3)
}

func TestChestnutSteedKeepsOthersFarther(t *testing.T) {
	s := packed(t, seat{hand: "attack"}, seat{wears: "chestnut-steed"})
	s.do(A, "attack")
	s.barred(A, B, "out-of-range")
}
