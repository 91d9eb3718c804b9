package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestPeachesAreAskedOnceEachFromTheCurrentPlayer(t *testing.T) {
	s := table{turn: B, whole: true}.begin(t,
		seat{hand: "dodge"}, seat{is: XuChu, hand: "duel, peach"}, seat{hand: "peach, peach"}, seat{health: 1, hand: "dodge"}, seat{hand: "dodge"})
	s.accept(B, BareChest)
	s.do(B, "duel", D)
	s.pass(B, PromptPeach)
	wait := s.host.Wait()
	s.equal("a short public window", []any{wait.Brief, wait.Floor}, []any{true, engine.SeatsOf(C)})
	s.do(C, "peach")
	s.pass(C, PromptPeach)
	s.questioned(PromptPeach, B, C, C, D, E, A)
	s.told(EventDied, D)
	s.holds(C, "peach")
}

func TestAskingStopsAsSoonAsHealthIsOne(t *testing.T) {
	s := table{deck: "♠7", whole: true}.begin(t, seat{health: 2, pending: "lightning"}, seat{hand: "peach, peach, peach"}, seat{hand: "peach"})
	s.do(B, "peach", "peach")
	s.health(1)
	s.questioned(PromptPeach, B, B)
}

func TestTheDeadDiscardEverythingAndTriggerNothing(t *testing.T) {
	s := begin(t, seat{hand: "attack"}, seat{is: SunShangxiang, role: Defector, health: 1, hand: "duel", wears: "red-hare", pending: "acedia"})
	s.do(A, "attack", B)
	s.discarded("attack, duel, red-hare, acedia")
	s.questioned(PromptSkill)
	s.hands(0)
	s.equal("the role shown", roleIn(s.seen(engine.Spectator, EventDied)[0]), Defector)
}

func TestAnyKillerOfARebelDrawsThree(t *testing.T) {
	s := table{turn: C}.begin(t, seat{}, seat{health: 1}, seat{hand: "attack"})
	s.do(C, "attack", B)
	s.hands(0, 0, 3)
}

func TestOnlyTheRulerPaysForKillingALoyalist(t *testing.T) {
	s := begin(t, seat{is: LuXun, hand: "attack, peach", wears: "red-hare", pending: "lightning"}, seat{role: Loyalist, health: 1})
	s.do(A, "attack", B)
	s.accept(A, LinkedCamps)
	s.holds(A, "attack")
	s.wears(A, "")
	s.pending(A, "lightning")

	s = table{turn: C}.begin(t, seat{}, seat{role: Loyalist, health: 1}, seat{role: Loyalist, hand: "attack, dodge"})
	s.do(C, "attack", B)
	s.holds(C, "dodge")
}

func TestACardGoesOnWithNoSourceAfterItsUserDies(t *testing.T) {
	s := table{deck: "♠"}.begin(t,
		seat{role: Rebel, health: 1, hand: "barbarians"}, seat{is: XiahouDun}, seat{is: SimaYi, role: Ruler}, seat{health: 1}, seat{})
	s.do(A, "barbarians")
	s.accept(B, Retaliate)
	s.told(EventDied, A, D)
	s.told(eventReward, B)
	s.health(0, 3, 2, 0, 3)
	s.questioned(PromptSkill, B)
	s.told(EventTurn, B)
}

func TestVictory(t *testing.T) {
	dying := seat{role: Ruler, health: 1}
	for name, c := range map[string]struct {
		seats   []seat
		side    engine.Side
		winners []engine.Seat
	}{
		"the Defector kills too early": {
			[]seat{{role: Defector}, dying, {role: Loyalist}, {dead: true}}, SideRebels, []engine.Seat{D},
		},
		"the Defector is left alone": {
			[]seat{{role: Defector}, dying, {role: Defector, dead: true}, {dead: true}}, SideDefector, []engine.Seat{A},
		},
		"two Defectors are left": {
			[]seat{{role: Defector}, dying, {role: Defector}, {dead: true}}, SideRebels, []engine.Seat{D},
		},
		"the last enemy dies": {
			[]seat{{role: Ruler}, {health: 1}, {role: Loyalist, dead: true}, {role: Defector, dead: true}}, SideRuler, []engine.Seat{A, C},
		},
	} {
		t.Run(name, func(t *testing.T) {
			c.seats[0].hand = "attack"
			s := begin(t, c.seats...)
			s.do(A, "attack", B)
			s.won(c.side, c.winners...)
			s.told(eventReward)
		})
	}
}
