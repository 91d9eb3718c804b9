package sanguosha

import (
	"strings"
	"testing"

	"nightfall/engine"
)

func TestWineFireAndTheChainsAreToldWithTheAttack(t *testing.T) {
	s := packed(t, seat{is: XuChu, hand: "iron-chain, wine, fire-attack"}, seat{is: LuBu}, seat{is: GuanYu, wears: "vine-armour"})
	s.do(A, "iron-chain", engine.SeatsOf(B, C))
	s.do(A, "wine")
	s.do(A, "fire-attack", B)
	s.asked(A, PromptAction)
	s.reads(engine.Spectator, "en", "Xu Chu (1) uses Iron Chain on Lü Bu (2) and Guan Yu (3): Lü Bu (2) is chained; Guan Yu (3) is chained.")
	s.reads(engine.Spectator, "en", "Xu Chu (1) uses Wine: the next Attack deals 1 more.")
	s.reads(engine.Spectator, "en", "Xu Chu (1) attacks Lü Bu (2) with fire and Wine: hit for 2, ♥2 left; unchained; "+
		"Vine Armour applies for Guan Yu (3); Guan Yu (3) is hit for 3 along the chains, ♥1 left.")
	s.reads(B.Viewer(), "zh", "许褚(1)对你酒后使用【火杀】，你受到2点伤害，剩♥2；重置；关羽(3)的【藤甲】生效；关羽(3)因连环受到3点伤害，剩♥1。")
}

func TestTheRecordTellsChainingFromFreeing(t *testing.T) {
	s := packed(t, seat{is: LiuBei, hand: "iron-chain, iron-chain"}, seat{is: LuBu}, seat{is: GuanYu})
	s.do(A, "iron-chain", engine.SeatsOf(B, C))
	s.do(A, "iron-chain", C)
	s.asked(A, PromptAction)
	view, _ := retell(s.fromTheStart(), engine.Spectator)
	s.equal("record", strings.Join(wordsFor(engine.Spectator, "en", view.Describe(engine.TopicRecord)[0].Lines), "\n"),
		"Liu Bei (1), Ruler: hit Lü Bu (2), Guan Yu (3); helped Guan Yu (3).")
}

func TestACardThatStoodForATrickIsToldAsThatTrick(t *testing.T) {
	s := begin(t, seat{is: DaQiao, hand: "♦10 dodge, dismantle"}, seat{is: LuBu})
	s.do(A, "national-beauty", "dodge", B)
	s.do(A, "dismantle", B)
	s.asked(A, PromptAction)
	s.reads(engine.Spectator, "en", "Da Qiao (1) uses Dismantle on Lü Bu (2): discards ♦10 Dodge (Acedia).")
}

func TestASkillThatNobodyChoseIsNamedAndSaidToApply(t *testing.T) {
	s := packed(t, seat{is: ZhangFei, hand: "attack, ♦10 dodge, eight-trigrams", wears: "silver-lion"}, seat{is: liuShan})
	s.g.players[A].Health--
	s.do(A, "attack", B, OptionYes, "dodge")
	s.do(A, "eight-trigrams")
	s.asked(A, PromptAction)
	s.reads(engine.Spectator, "en", "Zhang Fei (1) attacks Liu Shan (2): Comfort applies; discards ♦10 Dodge; Liu Shan (2) is hit, ♥2 left.")
	s.reads(engine.Spectator, "en", "Silver Lion applies for Zhang Fei (1): healed to ♥4.")
}
