package engine_test

import (
	"slices"
	"testing"

	"nightfall/engine"
)

func TestAnAskClosesOnTheLastAnswerAndRepliesInTheOrderAsked(t *testing.T) {
	h := open(t, askBoth())
	h.pick(2, "b")
	h.wantOpen()
	if _, open := h.Prompt(2); open || h.Pending() != engine.SeatsOf(1) {
		t.Errorf("after its answer seat 2 is asked: %t; pending %b", open, h.Pending())
	}
	h.pick(1, "a")
	h.wantReplies("a", "b")
}

func TestATimeoutGivesTheDefaultOrElseThePassOrElseTheFirstOptions(t *testing.T) {
	named, two := question(1, "a", "b", "pass"), question(3, "a", "b", "c")
	named.Default = engine.Picks{1}
	two.Min, two.Max = 2, 3
	h := open(t, engine.Ask{Questions: []engine.Question{named, question(2, "a", "pass"), two}})
	h.do(engine.Timeout())
	h.wantReplies("b?", "pass?", "ab?")
}

func TestPicksKeepTheirOrderAndMayBeNone(t *testing.T) {
	ask := askBoth()
	ask.Questions[0].Max, ask.Questions[1].Min = 2, 0
	h := open(t, ask)
	h.pick(1, "b", "a")
	h.pick(2)
	h.wantReplies("ba", "")
	if h.replies[0].Passed() || !h.replies[1].Passed() || h.replies[1].Option().ID != "" {
		t.Errorf("only picking nothing is a pass: %+v", h.replies)
	}
}

func TestAHeldAskWaitsForTheClock(t *testing.T) {
	ask := askBoth()
	ask.Held = true
	h := open(t, ask)
	h.pick(1, "a")
	h.pick(2, "b")
	h.wantOpen()
	h.do(engine.Timeout())
	h.wantReplies("a", "b")
}

func TestARevisableAskHearsEachAnswerAndKeepsTheLast(t *testing.T) {
	var heard []engine.OptionID
	ask := askBoth()
	ask.Revisable, ask.OnAnswer = true, func(r engine.Reply) { heard = append(heard, r.Option().ID) }
	h := open(t, ask)
	first := h.prompt(1)
	h.pick(1, "a")
	h.do(engine.Answer(1, first.ID, "b"))
	h.pick(2, "pass")
	h.wantReplies("b", "pass")
	if !first.Revisable || !slices.Equal(heard, []engine.OptionID{"a", "b", "pass"}) {
		t.Errorf("revisable %t; heard %v", first.Revisable, heard)
	}
}

func TestARaceGoesToTheFirstAnswerThatIsNotAPass(t *testing.T) {
	ask := askBoth()
	ask.Race, ask.Questions = true, append(ask.Questions, question(3, "a", "pass"))
	h := open(t, ask)
	h.pick(1, "pass")
	h.wantOpen()
	h.pick(3, "a")
	h.wantReplies("pass", "pass?", "a")
}

// compound asks seat 1 for a card, and then for a target that depends on the card.
func compound() engine.Ask {
	card := question(1, "a", "b")
	card.Then = func(picks engine.Picks) *engine.Question {
		name := card.Options[picks[0]].ID
		return new(question(1, name+"1", name+"2"))
	}
	return engine.Ask{Questions: []engine.Question{card}}
}

func TestACompoundMoveCanGoBackAndCountsOnlyWhenComplete(t *testing.T) {
	heard, ask := 0, compound()
	ask.OnAnswer = func(engine.Reply) { heard++ }
	h := open(t, ask)
	first := h.prompt(1)
	h.refuses(engine.Back(1, first.ID), "engine.refusal.no-way-back")
	h.pick(1, "a")
	second := h.prompt(1)
	h.do(engine.Back(1, second.ID))
	if again := h.prompt(1); first.CanGoBack || !second.CanGoBack || again.CanGoBack || again.ID <= second.ID || h.Asks() != 1 {
		t.Errorf("the steps were %+v, %+v and %+v, in %d asks", first, second, again, h.Asks())
	}
	h.refuses(engine.Answer(1, second.ID, "a1"), "engine.refusal.closed")
	h.pick(1, "b")
	h.pick(1, "b2")
	h.wantReplies("b2")
	if heard != 1 {
		t.Errorf("one move was heard %d times", heard)
	}
}

func TestATimeoutDropsHalfACompoundMoveAndFollowsTheDefaults(t *testing.T) {
	h := open(t, compound())
	h.pick(1, "b")
	h.do(engine.Timeout())
	h.wantReplies("a1?")
}

func TestAnIllegalInputIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	ask := askBoth()
	ask.Questions[0].Barred = []engine.Barred{{Option: engine.Option{ID: "z"}, Why: engine.M("toy.too-far")}}
	ask.Questions[1].Max = 2
	h := open(t, ask)
	for _, c := range []struct {
		in  engine.Input
		why engine.ID
	}{
		{engine.Answer(0, 1, "a"), "engine.refusal.no-such-seat"},
		{engine.Answer(200, 1, "a"), "engine.refusal.no-such-seat"},
		{engine.Answer(3, 1, "a"), "engine.refusal.no-such-prompt"},
		{engine.Answer(1, 0, "a"), "engine.refusal.no-such-prompt"},
		{engine.Answer(1, 2, "a"), "engine.refusal.no-such-prompt"},
		{engine.Answer(1, 1), "engine.refusal.pick-exactly"},
		{engine.Answer(1, 1, "c"), "engine.refusal.no-such-option"},
		{engine.Answer(1, 1, "z"), "toy.too-far"},
		{engine.Answer(2, 1, "a", "b", "pass"), "engine.refusal.pick-between"},
		{engine.Answer(2, 1, "a", "a"), "engine.refusal.picked-twice"},
		{engine.Input{Kind: "shout", Seat: 1}, "engine.refusal.bad-input"},
		{engine.Input{Kind: engine.InputStatement, Seat: 1}, "engine.refusal.bad-input"},
		{engine.State(1, engine.Statement{Act: engine.ActPass, Target: 4}), "engine.refusal.no-such-seat"},
		{engine.State(1, engine.Statement{Act: "shout"}), "toy.no-such-act"},
	} {
		h.refuses(c.in, c.why)
	}
	h.do(engine.Answer(1, 1, "b"))
	h.refuses(engine.Answer(1, 1, "a"), "engine.refusal.closed")
	h.do(engine.Answer(2, 1, "a"))
	h.wantReplies("b", "a")
	h.refuses(engine.Timeout(), "engine.refusal.over")
}

func TestARemovalWithdrawsTheSeatsAnswerAndMayCloseTheAsk(t *testing.T) {
	h := open(t, askBoth())
	h.pick(1, "a")
	h.do(engine.Remove(3))
	h.do(engine.Remove(1))
	h.refuses(engine.Remove(1), "toy.already-out")
	h.wantOpen()
	h.do(engine.Remove(2))
	h.wantReplies("pass?", "pass?")
}

func TestRemovingASeatThatIsNotAskedLeavesTheOthersAlone(t *testing.T) {
	var second engine.Reply
	h := play(t, engine.Setup{}, func(table *engine.Table) {
		table.AskOne(engine.Wait{}, question(1, "a"))
		second = table.AskOne(engine.Wait{}, question(2, "a", "b"))
	})
	h.pick(1, "a")
	h.do(engine.Remove(1))
	h.pick(2, "b")
	if !second.Answered || second.Option().ID != "b" {
		t.Errorf("seat 2 replied %+v", second)
	}
}

func TestAStatementLeavesTheAskOpenOrEndsTheGameFromInsideIt(t *testing.T) {
	h := open(t, askBoth())
	h.do(engine.State(3, engine.Statement{Act: engine.ActPass}))
	if events := h.Drain(); len(events) != 1 || len(h.Drain()) != 0 || h.prompt(1).ID != 1 {
		t.Errorf("the statement told %v", events)
	}
	h.do(engine.State(3, engine.Statement{Act: "concede"}))
	if _, open := h.Prompt(1); open || h.Result().Winner != "rest" {
		t.Errorf("the result is %+v, and a prompt is open: %t", h.Result(), open)
	}
}

func TestEachSeatCountsItsOwnPrompts(t *testing.T) {
	h := play(t, engine.Setup{}, func(table *engine.Table) {
		table.AskOne(engine.Wait{}, question(1, "a"))
		table.Ask(askBoth())
	})
	h.pick(1, "a")
	if one, two := h.prompt(1).ID, h.prompt(2).ID; one != 2 || two != 1 || h.Asks() != 2 {
		t.Errorf("the ids are %d and %d, in ask %d", one, two, h.Asks())
	}
}
