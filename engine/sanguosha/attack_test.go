package sanguosha

import (
	"testing"

	"nightfall/engine"
)

func TestAttackIsTwoPicksAndDealsOne(t *testing.T) {
	s := begin(t, seat{hand: "attack"})
	s.do(A, "attack", B)
	s.health(4, 3)
	s.discarded("attack")
}

func TestDodgeStopsAnAttackAndNobodyIsForcedToPlayIt(t *testing.T) {
	s := begin(t, seat{hand: "attack, attack", wears: "crossbow"}, seat{hand: "dodge, dodge, peach"})
	s.do(A, "attack", B)
	s.barred(B, "peach", "not-asked")
	s.do(B, "dodge")
	s.health(4, 4)
	s.do(A, "attack", B)
	s.pass(B, PromptRespond)
	s.health(4, 3)
	s.holds(B, "dodge, peach")
}

func TestAPlayerWithNoDodgeIsStillAskedUnlessTheHandIsEmpty(t *testing.T) {
	s := begin(t, seat{hand: "attack, attack", wears: "crossbow"}, seat{hand: "peach"})
	s.do(A, "attack", B)
	s.equal("idle", s.asked(B, PromptRespond).Idle, true)
	s.do(A, "attack", D)
	s.questioned(PromptRespond, B)
}

func TestUnplayableCardsAreBarredInTheirPlaceInTheSortedHand(t *testing.T) {
	s := begin(t, seat{hand: "crossbow, negate, peach, dodge, attack, draw-two"})
	p := s.asked(A, PromptAction)
	var menu []string
	for _, item := range p.Menu() {
		menu = append(menu, CardOf(item.ID).Kind().Name())
		if item.Why != nil {
			menu[len(menu)-1] += ":" + item.Why.ID.Name()
		}
	}
	s.equal("the menu", menu, "[attack dodge:only-answer peach:full-health draw-two negate:only-answer crossbow ]")
	s.equal("the default", p.DefaultPick(), "[end]")
}

func TestAHalfChosenMoveCanBeTakenBackAndShowsToNobody(t *testing.T) {
	s := begin(t, seat{hand: "attack, duel"})
	told := len(s.events)
	s.do(A, "attack")
	s.barred(A, A, "self")
	s.barred(A, C, "out-of-range")
	s.back(A)
	s.do(A, "duel")
	s.equal("events", len(s.events), told)
	s.timeout()
	s.holds(A, "attack, duel")
	s.told(EventTurn, B)
}

func TestOneAttackAPhaseEvenIfItIsDodged(t *testing.T) {
	s := begin(t, seat{hand: "attack, attack"}, seat{hand: "dodge"})
	s.do(A, "attack", B)
	s.do(B, "dodge")
	s.barred(A, "attack", "attack-limit")
}

func TestAnAttackUnderACrossbowIsCounted(t *testing.T) {
	s := begin(t, seat{hand: "attack, attack, stone-axe", wears: "crossbow"})
	s.do(A, "attack", B)
	s.do(A, "stone-axe")
	s.barred(A, "attack", "attack-limit")
	s.wears(A, "stone-axe")
	s.discarded("attack, crossbow")
}

func TestDistanceCountsTheLivingAndThenTheHorses(t *testing.T) {
	s := table{size: 8}.begin(t,
		seat{is: MaChao, hand: "attack, steal, duel", wears: "red-hare"}, seat{health: 1}, seat{}, seat{wears: "hex-mark"})
	s.equal("3+1-1-1", s.g.distance(A, D, Cards{}), 2)
	s.equal("the way back", s.g.distance(D, A, Cards{}), 3)
	s.equal("never below 1", s.g.distance(A, B, Cards{}), 1)
	s.do(A, "attack")
	s.barred(A, D, "out-of-range")
	s.back(A)
	s.barred(A, "steal", "none-to-steal")
	s.do(A, "duel", B)
	s.told(EventDied, B)
	s.do(A, "attack", D)
	s.pass(A, PromptSkill)
	s.do(A, "steal", D)
	s.health(4, 0, 4, 3)
	s.wears(D, "")
}

func TestEachHorseMovesItsOwnerOneStep(t *testing.T) {
	for horse, want := range map[string][2]int{
		"shadow-runner": {2, 3}, "hex-mark": {2, 3}, "yellow-hoof": {2, 3}, "red-hare": {1, 2}, "ferghana": {1, 2}, "violet-stallion": {1, 2},
	} {
		s := begin(t, seat{hand: horse})
		s.equal(horse+" in hand", s.g.distance(A, C, Cards{})+s.g.distance(C, A, Cards{}), 4)
		s.do(A, horse)
		s.equal(horse, [2]int{s.g.distance(A, C, Cards{}), s.g.distance(C, A, Cards{})}, want)
	}
}

func TestEachWeaponReachesItsRange(t *testing.T) {
	for weapon, reach := range map[string]engine.Seat{
		"crossbow": 1, "twin-swords": 2, "blue-steel-sword": 2, "ice-sword": 2, "green-dragon-blade": 3,
		"serpent-spear": 3, "stone-axe": 3, "sky-halberd": 4, "kirin-bow": 5,
	} {
		s := table{size: 10}.begin(t, seat{hand: "attack", wears: weapon})
		s.do(A, "attack")
		s.equal(weapon, len(s.asked(A, PromptTarget).Options), min(2*reach, 9))
	}
}
