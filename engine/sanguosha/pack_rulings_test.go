package sanguosha

import (
	"fmt"
	"strings"
	"testing"

	"nightfall/engine"
)

// packRulings states how the packs' cards and skills combine, with a scenario for each ruling.
var packRulings = [...]func(*testing.T){
	// When a Fire Attack hits a chained player in Vine Armour, the extra point spreads too: every chained player takes 2.
	1: func(t *testing.T) {
		s := packed(t, seat{hand: "fire-attack"}, seat{chained: true, wears: "vine-armour"}, seat{chained: true})
		s.do(A, "fire-attack", B)
		s.hurt("A>B 2 fire", "A>C 2 fire")
		s.chained()
	},
	// When the Vine Armour is further down the chain, only its wearer takes 2.
	2: func(t *testing.T) {
		s := packed(t, seat{hand: "fire-attack"}, seat{chained: true}, seat{chained: true, wears: "vine-armour"}, seat{chained: true})
		s.do(A, "fire-attack", B)
		s.hurt("A>B 1 fire", "A>C 2 fire", "A>D 1 fire")
	},
	// Lightning on a chained wearer of the Silver Lion deals 1, and 1 is what spreads. None of it has a source.
	3: func(t *testing.T) {
		s := table{whole: true, deck: "♠7"}.packed(t, seat{chained: true, wears: "silver-lion", pending: "lightning"}, seat{chained: true})
		s.hurt("->A 1 thunder", "->B 1 thunder")
	},
	// Plain damage neither spreads nor unchains.
	4: func(t *testing.T) {
		s := packed(t, seat{hand: "attack"}, seat{chained: true}, seat{chained: true})
		s.do(A, "attack", B)
		s.hurt("A>B 1")
		s.chained(B, C)
	},
	// Damage spreads even from a player whom it kills, after the killer's reward.
	5: func(t *testing.T) {
		s := packed(t, seat{hand: "thunder-attack"}, seat{chained: true, health: 1}, seat{chained: true})
		s.do(A, "thunder-attack", B)
		s.happened("damaged B", "died B", "reward A", "damaged C")
		s.health(4, 0, 3)
	},
	// Wine is spent on a dodged Attack, so the Green Dragon Blade's second Attack deals only 1.
	6: func(t *testing.T) {
		s := packed(t, seat{hand: "wine, attack, attack", wears: "green-dragon-blade"}, seat{hand: "dodge"})
		s.do(A, "wine", "attack", B)
		s.do(B, "dodge")
		s.do(A, "attack")
		s.hurt("A>B 1")
	},
	// Your Wine cannot save somebody else.
	7: func(t *testing.T) {
		s := table{turn: B}.packed(t, seat{health: 1}, seat{hand: "attack, wine"}, seat{role: Ruler})
		s.do(B, "attack", A)
		s.equal("nothing to give", s.asked(B, PromptPeach).Idle, true)
		s.told(EventDied, A)
	},
	// The Blue Steel Sword ignores Vine Armour's weakness too: its Fire Attack deals 1.
	8: func(t *testing.T) {
		s := packed(t, seat{hand: "fire-attack", wears: "blue-steel-sword"}, seat{wears: "vine-armour"})
		s.do(A, "fire-attack", B)
		s.hurt("A>B 1 fire")
	},
	// Wine and the Ancient Blade add up to 3 on an empty hand, which the Silver Lion still cuts to 1.
	9: func(t *testing.T) {
		for armour, want := range map[string]string{"": "A>B 3", "silver-lion": "A>B 1"} {
			s := packed(t, seat{hand: "wine, attack", wears: "ancient-blade"}, seat{wears: armour})
			s.do(A, "wine", "attack", B)
			s.hurt(want)
		}
	},
	// Putting on other armour over the Silver Lion heals you.
	10: func(t *testing.T) {
		s := packed(t, seat{health: 2, hand: "vine-armour", wears: "silver-lion"})
		s.do(A, "vine-armour")
		s.health(3)
	},
	// Barbarians pass over Vine Armour without a Negate window.
	11: func(t *testing.T) {
		s := packed(t, seat{hand: "barbarians"}, seat{hand: "attack", wears: "vine-armour"})
		s.do(A, "barbarians")
		s.windows(C, D)
		s.questioned(PromptRespond)
		s.health(4, 4, 3, 3)
	},
	// Arson does nothing if its target has spent their last card in the Negate window.
	12: func(t *testing.T) {
		s := packed(t, seat{hand: "arson, negate, peach"}, seat{hand: "negate"})
		s.do(A, "arson", B)
		s.do(B, "negate")
		s.do(A, "negate")
		s.told(EventShowed)
		s.questioned(PromptBurn)
		s.hurt()
	},
	// Recasting Iron Chain opens no Negate window and does not trigger Wisdom.
	13: func(t *testing.T) {
		s := packed(t, seat{is: HuangYueying, hand: "iron-chain"})
		s.do(A, "iron-chain", "")
		s.holds(A, "attack")
		s.windows()
		s.questioned(PromptSkill)
	},
	// Xiahou Yuan can make both Godspeed Attacks while Acedia waits by him, and it is still there afterwards.
	14: func(t *testing.T) {
		s := table{whole: true}.packed(t, seat{is: xiahouYuan, hand: "crossbow", pending: "acedia"})
		s.do(A, OptionYes, B)
		s.do(A, OptionYes, "crossbow", C)
		s.hurt("A>B 1", "A>C 1")
		s.pending(A, "acedia")
	},
	// The Vermilion Fan works on a Godspeed Attack, which then deals 2 to Vine Armour.
	15: func(t *testing.T) {
		s := table{whole: true}.packed(t, seat{is: xiahouYuan, wears: "vermilion-fan"}, seat{wears: "vine-armour"})
		s.do(A, OptionYes, B)
		s.accept(A, VermilionFan.Skill())
		s.hurt("A>B 2 fire")
	},
	// Exile turns a face-down player back up, which saves their turn.
	16: func(t *testing.T) {
		s := packed(t, seat{hand: "attack"}, seat{is: caoPi}, seat{is: caoRen, faceDown: true})
		s.do(A, "attack", B)
		s.accept(B, exile, C)
		s.hands(0, 0, 1)
		s.faceDown()
		s.turns(A, B)
		s.asked(C, PromptAction)
	},
	// Xiao Qiao's spade judgements are hearts, so a ♠5 escapes both Lightning and Acedia.
	17: func(t *testing.T) {
		s := table{whole: true, deck: "♠5, ♠5"}.packed(t, seat{is: xiaoQiao, pending: "lightning, acedia"})
		s.asked(A, PromptAction)
		s.hurt()
		s.pending(B, "lightning")
	},
	// Fragrance comes before her own armour, so her Vine Armour adds nothing to fire that she passes on.
	18: func(t *testing.T) {
		s := packed(t, seat{hand: "fire-attack"}, seat{is: xiaoQiao, hand: "♥ peach", wears: "vine-armour"})
		s.do(A, "fire-attack", B)
		s.accept(B, fragrance, "peach", C)
		s.hurt("A>C 1 fire")
		s.hands(0, 0, 1)
	},
	// One new scar brings Zhou Tai to 1 health from any depth. A repeated rank leaves him to the Peaches.
	19: func(t *testing.T) {
		struck := seat{is: zhouTai, health: 1, pile: "♥4, ♥9", pending: "lightning", hand: "peach"}
		s := table{whole: true, deck: "♠3, ♦7"}.packed(t, struck)
		s.health(1)
		s.equal("the hand limit", handLimit(s.g, A), 3)

		s = table{whole: true, deck: "♠3, ♦9"}.packed(t, struck)
		s.equal("Peaches needed", s.asked(A, PromptPeach).Text.Num("count"), 3)
		s.equal("scars", s.g.players[A].Pile.Len(), 2)
	},
	// Each player gets one chance to change a judgement: Zhang Jiao cannot answer a Sima Yi who comes after him.
	20: func(t *testing.T) {
		s := table{deck: "♦"}.packed(t, seat{hand: "attack"}, seat{is: zhangJiao, hand: "dodge, ♠ duel, ♣ duel"}, seat{is: SimaYi, hand: "♥ peach"})
		s.do(A, "attack", B)
		s.do(B, "dodge")
		s.accept(B, thunderbolt, A)
		s.do(B, OptionYes, "♠")
		s.do(C, OptionYes, "♥")
		s.hurt()
		s.questioned(PromptReplace, B, C)
	},
	// A challenged Attack that is true but a spade costs the challenger 1 health and fails. Yu Ji still has his Attack for the turn.
	21: func(t *testing.T) {
		s := packed(t, seat{is: yuJi, hand: "♠ attack, ♣ attack"})
		s.do(A, bluff, "attack", "♠", B)
		s.challenge(B)
		s.health(3, 3)
		s.hurt()
		s.do(A, "♣", D)
		s.hurt("A>D 1")
	},
	// When a false Dodge is challenged, each challenger draws a card and Yu Ji is asked for a Dodge again.
	22: func(t *testing.T) {
		s := packed(t, seat{hand: "attack"}, seat{is: yuJi, hand: "duel, duel"})
		s.do(A, "attack", B)
		s.do(B, bluff, "duel")
		s.challenge(C, D)
		s.hands(0, 1, 1, 1)
		s.questioned(PromptRespond, B, B)
	},
	// If Assault costs Dian Wei his life, its damage is still dealt, with no source.
	23: func(t *testing.T) {
		s := packed(t, seat{is: dianWei, health: 1}, seat{}, seat{role: Ruler})
		s.do(A, assault, B)
		s.happened("died A", "damaged B")
		s.hurt("->B 1")
	},
	// A tie loses Drive the Tiger. Xun Yu takes the damage, and may use Devotion.
	24: func(t *testing.T) {
		s := packed(t, seat{is: xunYu, hand: "♠7"}, seat{hand: "♣7"})
		s.do(A, driveTheTiger, B)
		s.accept(A, devotion, A)
		s.hurt("B>A 1")
		s.hands(3)
	},
	// The Blue Steel Sword ignores Formation.
	25: func(t *testing.T) {
		s := packed(t, seat{hand: "attack", wears: "blue-steel-sword"}, seat{is: wolong})
		s.do(A, "attack", B)
		s.questioned(PromptRespond)
		s.hurt("A>B 1")
	},
	// Righteousness and the Sky Halberd add up to four targets.
	26: func(t *testing.T) {
		s := table{size: 6}.packed(t, seat{is: taishiCi, hand: "♠K, attack", wears: "sky-halberd"}, seat{hand: "♣2"})
		s.do(A, righteousness, B, "♠K", "attack")
		s.equal("targets", s.asked(A, PromptTarget).Max, 4)
	},
	// While Meng Huo lives, Feedback after Barbarians takes a card from him, whoever used them.
	27: func(t *testing.T) {
		s := packed(t, seat{hand: "barbarians, dodge"}, seat{is: SimaYi}, seat{is: mengHuo, hand: "peach"})
		s.do(A, "barbarians")
		s.accept(B, Feedback)
		s.holds(B, "peach")
	},
	// Zhu Rong does not get a Barbarians card that Cao Cao has taken.
	28: func(t *testing.T) {
		s := packed(t, seat{hand: "barbarians"}, seat{is: CaoCao}, seat{is: zhuRong})
		s.do(A, "barbarians")
		s.accept(B, VillainousHero)
		s.hands(0, 1, 0)
	},
	// Alliance empties both hands for a moment, which triggers Linked Camps.
	29: func(t *testing.T) {
		s := packed(t, seat{is: luSu, hand: "duel"}, seat{is: LuXun, hand: "peach, peach"}, seat{hand: three})
		s.do(A, alliance, B, C)
		s.accept(B, LinkedCamps)
		s.hands(0, 4, 2)
	},
	// At 8 of 8, Dong Zhuo can give Collapse a point of maximum health and be at 7 of 7. That is not a loss of health.
	30: func(t *testing.T) {
		s := packed(t, seat{is: dongZhuo})
		s.do(A, OptionEnd, OptionMaximum)
		s.health(7)
		s.maximum(7)
		s.told(eventLostHealth)
	},
	// No Mercy shuts out First Aid as well as real Peaches.
	31: func(t *testing.T) {
		s := packed(t, seat{is: jiaXu, hand: "attack, peach"}, seat{health: 1, hand: "duel"}, seat{is: HuaTuo, hand: "peach"})
		s.do(A, "attack", B)
		s.questioned(PromptPeach, A, B)
		s.told(EventDied, B)
	},
	// Sow Discord's Duel has no colour, so Curtain does not stop it.
	32: func(t *testing.T) {
		s := packed(t, seat{is: DiaoChan, hand: "♠ duel"}, seat{}, seat{is: jiaXu})
		s.do(A, SowDiscord, "♠", B, C)
		s.hurt("B>C 1")
	},
	// In Chaos, a player whose nearest neighbours cannot be Attacked loses health, and may not choose somebody farther.
	33: func(t *testing.T) {
		s := packed(t, seat{is: jiaXu, wears: "hex-mark"}, seat{hand: "attack", wears: "kirin-bow"}, seat{is: ZhugeLiang})
		s.do(A, chaos)
		s.questioned(PromptChaos)
		s.health(3, 3)
	},
	// Zhang He cannot use Adapt on an Action phase that Acedia has already taken.
	34: func(t *testing.T) {
		s := table{whole: true, deck: "♠"}.packed(t, seat{is: zhangHe, hand: "dodge", pending: "acedia", wears: "crossbow"})
		s.pass(A, PromptSkip)
		s.pass(A, PromptSkip)
		s.asked(B, PromptAction)
		s.questioned(PromptSkip, A, A)
	},
	// The field that Ambush spends no longer counts for distance: with three fields, Deng Ai reaches three seats.
	35: func(t *testing.T) {
		s := table{whole: true, size: 8}.packed(t, seat{is: dengAi, pile: "♦2, ♦3, ♦4"}, seat{}, seat{}, seat{hand: "peach"}, seat{hand: "peach"})
		s.do(A, ambush, "♦2")
		s.barred(A, E, "too-far")
		s.do(A, D)
		s.hands(3, 0, 0, 0, 1)
		s.piled(A, "♦3, ♦4")
	},
	// An extra turn that is given to a face-down player only turns them up.
	36: func(t *testing.T) {
		s := packed(t, seat{is: liuShan, hand: "dodge"}, seat{}, seat{faceDown: true})
		s.do(A, OptionYes)
		s.accept(A, delegate, "dodge", C)
		s.faceDown()
		s.told(EventTurn, B)
	},
	// Sun Ce uses Brave Soul in the turn in which he awakens. At 1 of 3 health, X is 2.
	37: func(t *testing.T) {
		s := table{whole: true}.packed(t, seat{is: sunCe, health: 1})
		s.accept(A, braveSoul, B)
		s.equal("the health that he lacks", s.asked(A, PromptEither).Text.Num("count"), 2)
	},
	// When Cao Pi kills Cai Wenji in his own turn, he takes her cards before he loses his skills.
	38: func(t *testing.T) {
		s := packed(t, seat{is: caoPi, hand: "attack"}, seat{is: caiWenji, health: 1, hand: "duel"})
		s.do(A, "attack", B)
		s.accept(A, mourning)
		s.happened("took A", "forgot A")
		s.skilled(A)
	},
	// Zuo Ci's fields are discarded when he gives up Farming.
	39: func(t *testing.T) {
		s := packed(t, seat{is: zuoCi, forms: []*Character{dengAi, GuanYu}, pile: "♦2, ♦3"})
		s.do(A, OptionEnd, "guan-yu")
		s.piled(A, "")
		s.discarded("♦2, ♦3")
	},
	// In 3v3, a player who is given an extra turn still has their own turn in that round.
	40: func(t *testing.T) {
		s := fresh(t, ModeTeams, 6, engine.Setup{Cast: strings.Fields("liu-shan guan-yu zhang-fei cao-cao zhao-yun gan-ning")}, "packs=all")
		s.do(D, "good")
		s.do(A, OptionLeader, OptionYes)
		s.asked(A, PromptDiscard)
		s.timeout()
		s.accept(A, delegate, s.g.players[A].hand.First().OptionID(), B)
		s.turns(B)
		s.equal("shown as having played", s.view(engine.Spectator).Player(B).Acted, false)
		s.do(D, OptionLeader)
		s.turns(D)
		s.do(A, B)
		s.told(EventTurn, A, B, D, B)
	},
}

func TestPackRulings(t *testing.T) {
	for number := 1; number < len(packRulings); number++ {
		t.Run(fmt.Sprint(number), packRulings[number])
	}
}
