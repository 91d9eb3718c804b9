package sanguosha

import (
	"testing"
	"time"

	"nightfall/engine"
)

var brisk = table{options: []string{"waits=brisk"}}

// paused checks that nobody is asked, and that the table will go on by itself after a moment.
func (s *scene) paused() {
	s.Helper()
	linger, settled := s.host.Settled()
	s.equal("a short pause", settled && linger.For <= 2*time.Second, true)
}

func TestBriskAsksOnlyThoseWhoHoldANegateAndDoesNotSayWho(t *testing.T) {
	s := brisk.begin(t, seat{hand: "draw-two"}, seat{hand: "dodge"}, seat{hand: "negate"}, seat{is: GuanYu, hand: "peach"})
	s.do(A, "draw-two")
	wait := s.host.Wait()
	s.equal("the wait", []any{s.host.Pending(), wait.Length, wait.Floor, wait.Held, wait.Brief}, []any{engine.SeatsOf(C), 10 * time.Second, 0, false, false})
	s.do(C, OptionPass)
	s.equal("cards drawn at once", s.g.players[A].hand.Len(), 2)
}

func TestBriskSometimesPausesForANegateThatNobodyHolds(t *testing.T) {
	pauses, windows := 0, 100
	s := table{options: brisk.options, prepare: func(g *game) {
		g.turn.seat = A
		for range windows {
			g.negated(&trick{kind: DrawTwo, user: A}, A)
		}
	}}.begin(t, seat{hand: "attack"}, seat{hand: "dodge"})
	for ; s.host.Pending() == 0; pauses++ {
		s.paused()
		s.equal("the wait", []any{s.host.Wait().Status.ID.Name(), s.host.Wait().Length, s.host.Wait().Floor}, "[negate 10s 0]")
		s.timeout()
	}
	s.equal("some windows pause, but most do not", pauses > windows/30 && pauses < windows/5, true)
}

func TestBriskPausesForOneWhoHasNoDodgeAsIfTheyWereAsked(t *testing.T) {
	var waits []engine.Wait
	for _, hand := range []string{"dodge", "attack"} {
		s := brisk.begin(t, seat{hand: "attack"}, seat{hand: hand})
		s.do(A, "attack", B)
		wait := s.host.Wait()
		wait.Held = false
		waits = append(waits, wait)
		if hand != "dodge" {
			s.paused()
			s.equal("told why", []int{len(s.seen(B.Viewer(), eventUnasked)), len(s.seen(A.Viewer(), eventUnasked))}, "[1 0]")
			s.timeout()
			s.equal("health", s.g.players[B].Health, 3)
		}
	}
	s := scene{T: t}
	s.equal("the wait", waits[1], waits[0])
}

func TestBriskAsksOnlyThoseWhoHoldAPeachAndDoesNotSayWho(t *testing.T) {
	s := brisk.begin(t, seat{hand: "attack, dodge"}, seat{health: 1}, seat{hand: "dodge"}, seat{hand: "peach"})
	s.do(A, "attack", B)
	wait := s.host.Wait()
	s.equal("the wait", []any{s.host.Pending(), wait.Status.Seat("seat"), wait.Floor, wait.Brief}, []any{engine.SeatsOf(D), B, 0, false})
	s.do(D, "peach")
	s.health(4, 1)
}

func TestADyingPlayerWhoTimesOutUsesTheirOwnPeachAndNobodyElseDoes(t *testing.T) {
	for _, waits := range []string{"waits=brisk", "waits=strict"} {
		for _, dying := range []seat{{health: 1, hand: "attack, peach"}, {health: 1, is: HuaTuo, hand: "♠ attack, ♥ attack"}} {
			s := table{options: []string{waits}}.begin(t, seat{hand: "attack, peach, crossbow"}, dying)
			s.do(A, "attack", B)
			s.asked(A, PromptPeach)
			s.timeout()
			s.equal("who is asked, and briefly", []any{s.host.Pending(), s.host.Wait().Brief}, []any{engine.SeatsOf(B), false})
			s.timeout()
			s.health(4, 1)
			s.hands(2, 1)
		}
	}
}

func TestTheDeadOfReincarnationAreActiveButNotPlaying(t *testing.T) {
	s := table{mode: ModeReincarnation}.begin(t, seat{hand: "dodge"}, seat{dead: true, offerings: "attack, attack, attack"})
	s.equal("while dead", []bool{s.host.Active().Has(B), s.host.Playing().Has(B)}, "[true false]")
	s.do(A, Offering, "dodge", B)
	s.equal("once reborn", s.host.Playing().Has(B), true)
}
