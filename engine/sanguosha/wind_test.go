package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestGodspeedAttacksAtAnyDistanceWithNoColourAndOutsideTheLimit(t *testing.T) {
	s := table{whole: true}.packed(t, seat{is: xiahouYuan, hand: "attack"}, seat{}, seat{wears: "renwang-shield"}, seat{is: ZhugeLiang})
	s.do(A, OptionYes)
	s.barred(A, D, "empty-city")
	s.do(A, C, "attack", B)
	s.hurt("A>C 1", "A>B 1")
	s.hands(0)
}

func TestGodspeedTradesTheActionPhaseForEquipment(t *testing.T) {
	s := packed(t, seat{is: xiahouYuan, hand: "dodge", wears: "red-hare"})
	s.do(A, OptionYes)
	s.barred(A, "dodge", "unfit")
	s.do(A, "red-hare", C)
	s.hurt("A>C 1")
	s.questioned(PromptAction, B)
}

func TestEntrenchDrawsThreeAndCostsATurn(t *testing.T) {
	s := packed(t, seat{is: caoRen})
	s.do(A, OptionEnd)
	s.accept(A, entrench)
	s.hands(3)
	s.faceDown(A)
	s.turns(B, C, D)
	s.told(EventTurn, B, C, D, B)
	s.faceDown()
}

func TestFierceBowForbidsTheDodgeOfALargeOrASmallHand(t *testing.T) {
	for hand, works := range map[string]bool{"dodge": true, "dodge, dodge": false, three: true} {
		s := packed(t, seat{is: huangZhong, health: 3, hand: "attack"}, seat{hand: hand})
		if s.do(A, "attack", B); works {
			s.accept(A, fierceBow)
			s.hurt("A>B 1")
		} else {
			s.asked(B, PromptRespond)
		}
	}
}

func TestFierceBowNeedsHisOwnActionPhase(t *testing.T) {
	s := packed(t, seat{hand: "borrowed-sword"}, seat{is: huangZhong, hand: "attack", wears: "kirin-bow"}, seat{hand: "dodge"})
	s.do(A, "borrowed-sword", B, C)
	s.do(B, "attack")
	s.asked(C, PromptRespond)
}

func TestWildBonesHealsForEachPointAtDistanceOne(t *testing.T) {
	s := packed(t, seat{is: weiYan, health: 1, hand: "wine, attack, duel"})
	s.do(A, "duel", C)
	s.health(1)
	s.do(A, "wine", "attack", B)
	s.health(3)
}

func TestWildBonesMeasuresBeforeTheVictimDies(t *testing.T) {
	s := packed(t, seat{is: weiYan, health: 1, hand: "attack"}, seat{health: 1, wears: "crossbow"})
	s.do(A, "attack", B)
	s.health(2)
}

func TestFragrancePassesDamageOnWithItsNatureAndSource(t *testing.T) {
	s := packed(t, seat{hand: "wine, fire-attack"}, seat{is: xiaoQiao, chained: true, hand: "♠ duel, ♣ duel"}, seat{chained: true, health: 3})
	s.do(A, "wine", "fire-attack", B)
	s.accept(B, fragrance)
	s.barred(B, "♣", "unfit")
	s.do(B, "♠", C)
	s.hurt("A>C 2 fire", "A>B 2 fire")
	s.hands(0, 1, 3)
}

func TestTransferredSpreadDamageDoesNotSpreadAgain(t *testing.T) {
	s := table{size: 5}.packed(t, seat{hand: "fire-attack"}, seat{chained: true}, seat{is: xiaoQiao, chained: true, hand: "peach"}, seat{chained: true}, seat{chained: true})
	s.do(A, "fire-attack", B)
	s.accept(C, fragrance, "peach", E)
	s.hurt("A>B 1 fire", "A>E 1 fire", "A>D 1 fire")
	s.chained(C)
}

func TestBlushMakesHerSpadeAttackRed(t *testing.T) {
	s := packed(t, seat{is: xiaoQiao, hand: "♠ attack"}, seat{wears: "renwang-shield"})
	s.do(A, "attack", B)
	s.hurt("A>B 1")
}

func TestUnyieldingComesAtHisOwnPlaceInTheOrder(t *testing.T) {
	s := table{deck: "♦7"}.packed(t, seat{hand: "attack, peach"}, seat{is: zhouTai, health: 1}, seat{hand: "peach"})
	s.equal("the hand limit without scars", handLimit(s.g, B), 1)
	s.do(A, "attack", B)
	s.questioned(PromptPeach, A)
	s.piled(B, "♦7")
	s.health(4, 1)
}

func TestARepeatedScarIsDiscardedAndTheScarsGoWithTheDead(t *testing.T) {
	s := table{deck: "♦7"}.packed(t, seat{hand: "♠8 attack"}, seat{is: zhouTai, health: 1, pile: "♥7"})
	s.do(A, "attack", B)
	s.told(EventDied, B)
	s.discarded("♠8, ♦7, ♥7")
}

func TestThunderboltStrikesOnASpadeAfterAnyDodge(t *testing.T) {
	s := table{deck: "♥, ♠, ♣"}.packed(t, seat{hand: "attack, raining-arrows"}, seat{is: zhangJiao, hand: "dodge", wears: "♠ eight-trigrams"}, seat{wears: "vine-armour"}, seat{wears: "vine-armour"})
	s.do(A, "attack", B)
	s.do(B, EightTrigrams.Skill())
	s.pass(B, PromptReplace)
	s.accept(B, thunderbolt, C)
	s.pass(B, PromptReplace)
	s.do(A, "raining-arrows")
	s.do(B, "dodge")
	s.accept(B, thunderbolt, A)
	s.pass(B, PromptReplace)
	s.hurt("B>C 2 thunder")
}

func TestGhostPathSwapsABlackCardForTheJudgement(t *testing.T) {
	s := table{whole: true, deck: "♥ peach"}.packed(t, seat{pending: "lightning"}, seat{is: zhangJiao, hand: "♦ dodge", wears: "♠5 shadow-runner"})
	s.do(B, OptionYes)
	s.barred(B, "dodge", "unfit")
	s.do(B, "shadow-runner")
	s.hurt("->A 3 thunder")
	s.holds(B, "dodge, peach")
}

func TestYellowSkyLetsEachQunGiveTheRulerOneDodgeOrLightning(t *testing.T) {
	s := table{turn: B}.packed(t, seat{is: zhangJiao}, seat{hand: "lightning, dodge, peach"}, seat{is: GuanYu, hand: "dodge"})
	s.do(B, yellowSky)
	s.barred(B, "peach", "unfit")
	s.do(B, "lightning")
	s.barred(B, yellowSky, "once")
	s.holds(A, "lightning")
	s.equal("shown", CardsIn(s.seen(engine.Spectator, EventGave)[0]).Len(), 1)
	s.turns(B)
	s.lacks(C, yellowSky)

	s = table{turn: B}.packed(t, seat{is: zhangJiao}, seat{role: Ruler, hand: "dodge"})
	s.lacks(B, yellowSky)
}

// lacks checks that a skill is not on the menu of a seat's Action phase at all.
func (s *scene) lacks(seat engine.Seat, skill *Skill) {
	s.Helper()
	p := s.asked(seat, PromptAction)
	for _, item := range p.Menu() {
		s.equal(skill.Name+" is listed", item.ID == skill.option.ID, false)
	}
}

func TestBluffCountsIfUnchallengedOrATrueHeart(t *testing.T) {
	for _, c := range []struct {
		card, named string
		challengers []engine.Seat
		health      []int
		drawn       int
		damage      []string
	}{
		{"duel", "thunder-attack", nil, []int{3, 3, 4}, 0, []string{"A>B 1 thunder"}},
		{"♥ fire-attack", "fire-attack", []engine.Seat{C}, []int{3, 3, 3}, 0, []string{"A>B 1 fire"}},
		{"♦ fire-attack", "fire-attack", []engine.Seat{C}, []int{3, 4, 3}, 0, nil},
		{"♥ fire-attack", "attack", []engine.Seat{C}, []int{3, 4, 4}, 1, nil},
	} {
		s := packed(t, seat{is: yuJi, hand: c.card})
		s.do(A, bluff, c.named, c.card, B)
		s.challenge(c.challengers...)
		s.hurt(c.damage...)
		s.health(c.health...)
		s.hands(0, 0, c.drawn)
		s.discarded(c.card)
	}
}

func TestAFailedBluffReopensTheNegateWindow(t *testing.T) {
	s := packed(t, seat{hand: "draw-two"}, seat{is: yuJi, hand: "duel, duel"})
	s.do(A, "draw-two")
	s.do(B, bluff, "duel")
	s.challenge(C)
	s.do(B, bluff, "duel")
	s.challenge()
	s.hands(0, 0, 1)
}

func TestTheDyingCannotChallengeABluff(t *testing.T) {
	s := table{size: 2}.packed(t, seat{is: yuJi, hand: "attack, duel"}, seat{health: 1})
	s.do(A, "attack", B, bluff, "duel")
	s.questioned(PromptChallenge)
	s.health(3, 1)
}

func TestBluffMeetsCurtainOnlyOnceTheCardIsShownAndCannotRecast(t *testing.T) {
	s := packed(t, seat{is: yuJi, hand: "♠ attack"}, seat{is: jiaXu})
	s.do(A, bluff, "iron-chain", "♠")
	s.equal("targets", s.asked(A, PromptTarget).Min, 1)
	s.do(A, engine.SeatsOf(B, C))
	s.challenge()
	s.chained(C)
}

func TestBluffNamesOnlyCardsOfThePacksInPlay(t *testing.T) {
	s := table{options: []string{"packs=wind"}}.begin(t, seat{is: yuJi, hand: "dodge"})
	s.do(A, bluff)
	p := s.asked(A, PromptName)
	for _, item := range p.Menu() {
		s.equal(string(item.ID)+" is a standard card", KindNamed(string(item.ID)).Cards().Within(standard.cards).Empty(), false)
	}
}
