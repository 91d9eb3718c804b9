package bots

import (
	"fmt"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/story"
)

// bench is a table of two seats. A bot plays the first, and its worker runs only when the test says so.
type bench struct {
	*Driver
	alarm    clock.Alarm
	story    story.Story
	now      Moment
	prompt   engine.PromptID
	decision engine.Decision
	heard    []engine.Msg
	thoughts int
	job      func()
}

func newBench() *bench {
	b := &bench{prompt: 1, now: Moment{Ask: 1, People: engine.SeatsOf(2), Rushing: true}}
	b.decision = engine.Decision{Pick: []engine.OptionID{"2"}}
	b.alarm.Reset(time.Unix(1000, 0))
	b.Driver = New(Table{
		Seats: 2, Alarm: &b.alarm, Seen: b.story.Seen,
		NewBot: func(engine.Seat) engine.Bot { return b },
		Prompt: func(engine.Seat) (engine.Prompt, bool) { return engine.Prompt{ID: b.prompt}, true },
		Work:   func(job, done func()) { b.job = func() { job(); done() } },
	})
	return b
}

func (b *bench) Observe(m engine.Msg) { b.heard = append(b.heard, m) }

func (b *bench) Decide(engine.Prompt, engine.Seats) engine.Decision {
	b.thoughts++
	return b.decision
}

func (b *bench) tell(to engine.Audience, id engine.ID) {
	b.story.Add(story.Passage{Events: []engine.Event{{To: to, Msg: id.With()}}})
}

// run returns the kinds of all the inputs that are due.
func (b *bench) run() string {
	var kinds []engine.InputKind
	for {
		in, ok := b.Next(b.now)
		job := b.job
		switch b.job = nil; {
		case ok:
			kinds = append(kinds, in.Kind)
		case job != nil:
			job()
		default:
			return fmt.Sprint(kinds)
		}
	}
}

func TestABotHearsOnlyItsSeatsEventsAndThinksAgainOnlyOnThose(t *testing.T) {
	b := newBench()
	b.tell(engine.Everyone, "dusk")
	b.tell(engine.Only(engine.SeatsOf(2)), "another's secret")
	b.run()
	b.tell(engine.Only(engine.SeatsOf(2)), "another's choice")
	b.Reconsider(b.now)
	if b.Busy(b.now) || b.run() != "[]" {
		t.Error("the bot stirred at a secret that is not its own")
	}
	b.tell(engine.Only(engine.SeatsOf(1, 2)), "a partner's choice")
	b.Reconsider(b.now)
	b.run()
	if got := fmt.Sprint(b.heard); got != "[dusk a partner's choice]" || b.thoughts != 2 {
		t.Errorf("heard %s in %d thoughts", got, b.thoughts)
	}
}

func TestALateDecisionIsDropped(t *testing.T) {
	for name, meanwhile := range map[string]func(*bench){
		"the owner is back": func(b *bench) { b.now.People = engine.SeatsOf(1, 2) },
		"the prompt closed": func(b *bench) { b.prompt++ },
	} {
		b := newBench()
		b.Next(b.now)
		meanwhile(b)
		b.job()
		_, given := b.Next(b.now)
		if answer, kept := b.Held(1); given || kept || b.thoughts != 1 {
			t.Errorf("%s: kept %v after %d thoughts", name, answer, b.thoughts)
		}
	}
}

func TestABotSpeaksOnceAndKeepsTheFloorUntilItIsReadOrHurried(t *testing.T) {
	b := newBench()
	b.now.Rushing, b.now.Wait = false, engine.Wait{Length: time.Minute, Talk: true, Floor: engine.SeatsOf(1)}
	b.decision.Say = []engine.Statement{{Act: engine.ActClaim}, {Act: engine.ActSuspect}}
	b.run()
	b.alarm.Reset(b.alarm.Next())
	if got := b.run(); got != "[statement statement]" {
		t.Errorf("first gave %s", got)
	}
	b.Hurry(b.now.Ask)
	if got := b.run(); got != "[answer]" {
		t.Errorf("hurried, gave %s", got)
	}
	b.prompt++
	if got := b.run(); got != "[answer]" {
		t.Errorf("in the next step of its move, gave %s", got)
	}
}

func TestOfTwoBotsThatAreDueTogetherTheSecondDecidesAfterTheFirstHasSpoken(t *testing.T) {
	b := newBench()
	b.now.People, b.decision.Say = 0, []engine.Statement{{Act: engine.ActSuspect}}
	b.Next(b.now)
	b.job()
	b.job = nil
	if said, _ := b.Next(b.now); said.Seat != 1 || b.thoughts != 1 {
		t.Errorf("seat %d spoke first, after %d decisions", said.Seat, b.thoughts)
	}
	if got := b.run(); got != "[answer statement answer]" || b.thoughts != 2 {
		t.Errorf("then gave %s, after %d decisions", got, b.thoughts)
	}
}

func TestAFollowerAnswersOnceThePeopleHaveLed(t *testing.T) {
	b := newBench()
	b.decision.Follow = true
	first := b.run()
	b.now.PeopleHaveLed = true
	if second := b.run(); first != "[]" || second != "[answer]" {
		t.Errorf("gave %s, and then %s", first, second)
	}
}

func TestABotHoldsItsAnswerWhilePeopleGoFirst(t *testing.T) {
	b := newBench()
	b.now.PeopleFirst = true
	if got := b.run(); got != "[]" {
		t.Errorf("before the people, gave %s", got)
	}
	b.now.PeopleFirst = false
	if got := b.run(); got != "[answer]" {
		t.Errorf("after the people, gave %s", got)
	}
}
