package sanguosha

import (
	"testing"
	"time"

	"nightfall/engine"
)

func TestAnOddChainCancelsAndAnEvenOneDoesNot(t *testing.T) {
	for third, drawn := range map[bool]int{true: 0, false: 2} {
		s := begin(t, seat{hand: "draw-two, negate"}, seat{hand: "negate"}, seat{hand: "negate"})
		s.do(A, "draw-two")
		s.equal("cancelled at first", s.asked(B, PromptNegate).Text.Flag("cancelled"), false)
		s.do(B, "negate")
		s.equal("after one", s.asked(A, PromptNegate).Text.Flag("cancelled"), true)
		s.do(A, "negate")
		s.equal("the Negates wait on the table", s.g.table.Len(), 3)
		if third {
			s.do(C, "negate")
			s.windows(A, A, A, A)
		} else {
			s.windows(A, A, A)
		}
		s.hands(drawn)
	}
}

func TestANegateSparesOneTargetAndComesBeforeTheDemand(t *testing.T) {
	s := begin(t, seat{hand: "barbarians"}, seat{hand: "negate"}, seat{hand: "negate"})
	s.do(A, "barbarians")
	s.do(B, "negate")
	s.asked(C, PromptRespond)
	s.barred(C, "negate", "not-asked")
	s.health(4, 4, 3, 3)
	s.windows(B, B, C, D)
}

func TestTheWindowIsTheSameWhetherOrNotAnybodyHoldsANegate(t *testing.T) {
	for _, hand := range []string{"negate", "dodge"} {
		s := begin(t, seat{hand: "draw-two"}, seat{hand: hand})
		s.do(A, "draw-two")
		wait := s.host.Wait()
		s.equal("the wait", []any{wait.Length, wait.Held, wait.Brief, wait.Floor, s.host.Pending()}, []any{3 * time.Second, true, true, 0, s.g.living.Without(A)})
		s.equal("idle", s.asked(B, PromptNegate).Idle, hand != "negate")
		for seat := range s.host.Pending().All() {
			s.do(seat, OptionPass)
		}
		s.equal("cards drawn before the deadline", s.g.players[A].hand.Len(), 0)
		s.hands(2)
	}
}

func TestOneAnswerPassesAWholeCard(t *testing.T) {
	s := begin(t, seat{hand: "barbarians, draw-two"}, seat{}, seat{hand: "negate"})
	s.do(A, "barbarians")
	s.do(D, optionPassCard)
	s.timeout()
	s.equal("asked for the second target", s.host.Pending(), engine.SeatsOf(B, C))
	s.do(C, "negate")
	s.equal("asked about the Negate", s.host.Pending(), engine.SeatsOf(A, B))
	s.timeout()
	s.equal("asked for the third target", s.host.Pending(), engine.SeatsOf(B, C))
	s.do(A, "draw-two")
	s.equal("a trick with one target has one pass", len(s.asked(D, PromptNegate).Options), 1)
}

func TestNobodyIsAskedToNegateTheirOwnTrickUnlessTheyChoose(t *testing.T) {
	for _, waits := range []string{"waits=brisk", "waits=strict"} {
		for word, asked := range map[string]bool{"on": true, "off": false} {
			s := table{options: []string{waits}}.begin(t, seat{hand: "barbarians, negate"}, seat{hand: "negate, negate"})
			s.say(A, ActOwnTricks, nobody, word)
			s.say(B, ActOwnTricks, nobody, word)
			s.equal("the setting", s.seen(A.Viewer(), EventOwnTricks)[0].Flag("on"), asked)
			s.do(A, "barbarians")
			s.equal("asked about one's own trick", s.host.Pending().Has(A), asked)
			s.do(B, "negate")
			s.equal("asked about one's own Negate", s.host.Pending().Has(B), asked)
			s.equal("asked to restore one's own trick", s.host.Pending().Has(A), true)
		}
	}
}

func TestALateNegateIsRefusedAndKept(t *testing.T) {
	s := begin(t, seat{hand: "barbarians, attack"}, seat{hand: "negate, dodge"}, seat{hand: "negate"})
	s.do(A, "barbarians")
	stale := s.asked(B, PromptNegate)
	s.do(C, "negate")
	s.refused(engine.Answer(B, stale.ID, stale.Options[0].ID), "closed")
	s.holds(B, "negate, dodge")
	s.do(A, "attack", B)
	s.refused(engine.Answer(B, stale.ID, OptionPass), "closed")
	s.do(B, "dodge")
	s.health(4, 4)
}
