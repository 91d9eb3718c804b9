package tui_test

import (
	"fmt"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/tuitest"
)

// quiz is a game with no screen, which puts one question to its one player again and again, and tells each answer.
type quiz struct {
	engine.Rules
	engine.Flow
	table    *engine.Table
	wait     engine.Wait
	question engine.Question
}

func (q *quiz) Begin(table *engine.Table) engine.Flow {
	q.table = table
	return q
}

func (q *quiz) Run() {
	for round := 1; ; round++ {
		reply := q.table.AskOne(q.wait, q.question)
		var picked []engine.OptionID
		for _, i := range reply.Picks {
			picked = append(picked, reply.Options[i].ID)
		}
		q.table.Tell(engine.Everyone, engine.Literal(fmt.Sprint("answer ", round, ": ", picked)))
	}
}

func (*quiz) Channels() []engine.Channel { return nil }

func (*quiz) Active() engine.Seats { return engine.FirstSeats(1) }

func options(names ...string) (options []engine.Option) {
	for _, name := range names {
		hint := engine.Literal("about " + name)
		options = append(options, engine.Option{ID: engine.OptionID(name), Label: engine.Literal(name), Hint: &hint})
	}
	return options
}

func asking(t *testing.T, wait engine.Wait, question engine.Question, test func(*tuitest.Server, *tuitest.Player)) {
	set := *killing.RuleSets()[0]
	build := set.Build
	wait.Status, question.Seat, question.Text = engine.Literal("status"), 1, engine.Literal("Which?")
	set.Build = func(seats int, form *engine.Form) (engine.Rules, error) {
		rules, err := build(seats, form)
		return &quiz{Rules: rules, wait: wait, question: question}, err
	}
	tuitest.Run(t, tuitest.Setup{Sets: []*engine.RuleSet{&set}}, func(_ *testing.T, s *tuitest.Server) {
		test(s, s.Connect(tuitest.Visit{Command: "play", Size: tuitest.Phone}))
	})
}

var leisurely = engine.Wait{Length: time.Minute}

func TestSeveralPicksKeepTheirOrder(t *testing.T) {
	prompt := engine.Prompt{Options: options("ace", "king", "queen"), Min: 0, Max: 2, Ordered: true}
	asking(t, leisurely, engine.Question{Prompt: prompt}, func(_ *tuitest.Server, ann *tuitest.Player) {
		ann.Press(tuitest.Left, tuitest.Left, " ", tuitest.Left, " ", tuitest.Left, " ")
		ann.MustSee("2 king ✓2", "3 queen ✓1", "Pick from 0 to 2")
		ann.Press(tuitest.Enter)
		ann.MustSee("answer 1: [queen king]")
		ann.Enter("２，1")
		ann.MustSee("answer 2: [king ace]")
		ann.Press(tuitest.Enter)
		ann.MustNotSee("answer 3")
		ann.Enter("0")
		ann.MustSee("answer 3: []")
	})
}

func TestABarredOptionSaysWhyAndEscapeGoesBack(t *testing.T) {
	prompt := engine.PickOne(engine.Msg{}, options("attack", "peach"))
	prompt.Barred = []engine.Barred{{Option: options("dodge")[0], Why: engine.Literal("only in answer"), Before: 1}}
	then := func(engine.Picks) *engine.Question {
		return &engine.Question{Prompt: engine.PickOne(engine.Literal("Whom?"), engine.SeatOptions(engine.SeatsOf(2, 4)))}
	}
	asking(t, leisurely, engine.Question{Prompt: prompt, Then: then}, func(_ *tuitest.Server, ann *tuitest.Player) {
		ann.MustSee("1 attack (2 dodge) 3 peach")
		ann.Press(tuitest.Right)
		ann.MustSee("about attack")
		ann.Press(tuitest.Right, tuitest.Enter)
		ann.MustSee("[2 dodge]", "only in answer")
		ann.Press(tuitest.Left, tuitest.Enter)
		ann.MustSee("Whom?", "Esc back")
		ann.Press(tuitest.Escape)
		ann.MustSee("Which?")
		ann.Press("1\r4\r") // typed ahead, in one packet
		ann.MustSee("answer 1: [4]")
	})
}

func TestSpaceStretchesABriefWindow(t *testing.T) {
	prompt := engine.PickOne(engine.Msg{}, options("negate", "pass"))
	asking(t, engine.Wait{Length: 3 * time.Second, Brief: true, Held: true}, engine.Question{Prompt: prompt}, func(s *tuitest.Server, ann *tuitest.Player) {
		ann.MustSee("Space more time", "0:03")
		ann.Press(" ")
		s.Wait(5 * time.Second)
		ann.MustNotSee("answer 1", "Space more time")
	})
}

func TestALongListFollowsTheHighlight(t *testing.T) {
	var names []string
	for i := range 40 {
		names = append(names, fmt.Sprint("card", i+1))
	}
	asking(t, leisurely, engine.Question{Prompt: engine.PickOne(engine.Msg{}, options(names...))}, func(_ *tuitest.Server, ann *tuitest.Player) {
		ann.MustSee("1 card1", "more: ←→")
		for i, name := range names {
			ann.Press(tuitest.Right)
			ann.MustSee(fmt.Sprintf("[%d %s]", i+1, name))
		}
	})
}

func TestAQuestionMarkBeforeANumberExplainsAndDoesNotPick(t *testing.T) {
	asking(t, leisurely, engine.Question{Prompt: engine.PickOne(engine.Msg{}, options("ace", "king"))}, func(_ *tuitest.Server, ann *tuitest.Player) {
		ann.Enter("?2")
		ann.MustSee("about king")
		ann.MustNotSee("answer 1")
		ann.Press(tuitest.Escape)
		ann.Enter("?seer")
		ann.MustNotSee("│ seer", "│ ?seer")
		ann.Enter("king")
		ann.Press(tuitest.Escape)
		ann.MustSee("answer 1: [king]")
	})
}

func TestANumberTooManyStopsTheMoveAtItsLastStep(t *testing.T) {
	then := func(engine.Picks) *engine.Question {
		whom := engine.PickOne(engine.Literal("Whom?"), engine.SeatOptions(engine.SeatsOf(2, 4)))
		return &engine.Question{Prompt: whom, Last: true, Then: func(engine.Picks) *engine.Question { return nil }}
	}
	asking(t, leisurely, engine.Question{Prompt: engine.PickOne(engine.Msg{}, options("attack", "peach")), Then: then}, func(_ *tuitest.Server, ann *tuitest.Player) {
		ann.Enter("1 2 4")
		ann.MustSee("Whom?", "Pick exactly 1.")
		ann.MustNotSee("answer 1")
		ann.Enter("4")
		ann.MustSee("answer 1: [4]")
	})
}
