package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestFirstAidWorksOnlyOutsideHisTurn(t *testing.T) {
	s := begin(t, seat{hand: "attack"}, seat{is: HuaTuo, health: 1, wears: "red-hare"})
	s.do(A, "attack", B)
	s.do(B, FirstAid, "red-hare")
	s.health(4, 1)

	s = begin(t, seat{is: HuaTuo, health: 2, hand: "attack, dodge"}, seat{health: 1})
	s.barred(A, FirstAid, "own-turn")
	s.do(A, "attack", B)
	s.asked(A, PromptPeach)
	s.barred(A, FirstAid, "own-turn")
}

func TestGreenSatchelHealsAWoundedPlayerOnce(t *testing.T) {
	s := begin(t, seat{is: HuaTuo, health: 1, hand: "dodge, dodge"})
	s.do(A, GreenSatchel, "dodge")
	s.barred(A, B, "unwounded")
	s.do(A, A)
	s.health(2)
	s.barred(A, GreenSatchel, "once")
}

func TestEachOfUnrivalledsDodgesIsAFreshDemand(t *testing.T) {
	s := table{deck: "♥, ♠"}.begin(t, seat{is: LuBu, hand: "attack"}, seat{hand: "dodge", wears: "eight-trigrams"})
	s.do(A, "attack", B)
	s.do(B, EightTrigrams.Skill(), EightTrigrams.Skill(), "dodge")
	s.health(4, 4)
}

func TestUnrivalledDealsOneDamageHoweverMuchIsMissing(t *testing.T) {
	for card, answer := range map[string]string{"attack": "dodge", "duel": "attack"} {
		s := begin(t, seat{is: LuBu, hand: card}, seat{hand: answer + ", peach"})
		s.do(A, card, B)
		s.pass(B, PromptRespond)
		s.health(4, 3)
		s.questioned(PromptRespond, B)

		s = begin(t, seat{is: LuBu, hand: card}, seat{hand: answer + ", peach"})
		s.do(A, card, B)
		s.do(B, answer)
		s.health(4, 3)
		s.holds(B, "peach")
	}
}

func TestDuellingLuBuTakesTwoAttacksEachTime(t *testing.T) {
	s := begin(t, seat{hand: "duel, attack, attack, attack"}, seat{is: LuBu, hand: "attack, attack"})
	s.do(A, "duel", B)
	s.do(B, "attack")
	s.do(A, "attack", "attack")
	s.do(B, "attack")
	s.do(A, "attack")
	s.health(3, 4)
	s.hands(0, 0)
}

func TestSowDiscordIsADuelWithNoCardAndNoWindow(t *testing.T) {
	s := begin(t, seat{is: DiaoChan, hand: "dodge, dodge"}, seat{is: ZhugeLiang}, seat{is: CaoCao, hand: "negate"}, seat{is: woman})
	s.do(A, SowDiscord, "dodge")
	s.barred(A, D, "not-male")
	s.barred(A, C, "no-target") // his only opponent would be Zhuge Liang, in his Empty City
	s.do(A, B, C)
	s.health(3, 3, 3)
	s.equal("the source", s.seen(engine.Spectator, EventDamaged)[0].Seat("source"), B)
	s.windows()
	s.questioned(PromptSkill)
	s.barred(A, SowDiscord, "once")
}

// A reconnect and a restart both rebuild from the inputs and the events, and nothing else.
func TestSowDiscordSurvivesARebuild(t *testing.T) {
	setup := engine.Setup{Deal: []engine.Role{Ruler, Rebel, Defector}, Cast: []string{"diao-chan", "zhang-fei", "gan-ning"}}
	s := fresh(t, ModeIdentity, 3, setup)
	s.do(A, SowDiscord)
	card := s.asked(A, PromptCards).Options[0].ID
	s.do(A, card, B, C)
	s.pass(C, PromptRespond)

	again := fresh(t, ModeIdentity, 3, setup)
	for _, in := range s.inputs {
		again.apply(in)
	}
	again.barred(A, SowDiscord, "once")
	v := again.view(A.Viewer())
	s.equal("her own", []any{v.hand(), v.Player(A).Role, v.Invoked(SowDiscord)}, []any{s.g.players[A].hand, Ruler, true})
	s.equal("another's", []any{v.Player(C).Hand.Len(), v.Player(C).HandCount, v.Player(C).Role, v.Player(C).Health}, "[0 4  3]")
}

func TestEclipseTheMoonComesAfterTheDiscard(t *testing.T) {
	s := begin(t, seat{is: DiaoChan, health: 1, hand: "dodge, dodge"})
	s.do(A, OptionEnd, "dodge")
	s.accept(A, EclipseTheMoon)
	s.hands(2)
}
