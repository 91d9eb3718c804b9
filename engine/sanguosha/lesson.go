package sanguosha

import (
	"slices"
	"strconv"
	"time"

	"nightfall/engine"
)

// A lesson's own event and prompt.
const (
	eventCoach     engine.ID = "sanguosha.lesson.coach"    // note
	promptContinue engine.ID = "sanguosha.lesson.continue" // one option, to go on
)

// lessonTime is long enough that the coach waits for a slow reader.
const lessonTime = 10 * time.Minute

// Lesson returns the guided first game: one person, as entrant 0, and three bots.
func Lesson() *engine.RuleSet {
	return &engine.RuleSet{
		Name: "learn-sanguosha", Family: family(), Lesson: true,
		Title: engine.M("sanguosha.lesson.title"), Summary: engine.M("sanguosha.lesson.summary"),
		Sizes: engine.Sizes{Min: len(lessonCast), Max: len(lessonCast), Default: len(lessonCast)}, Sides: identitySides,
		Build: func(seats int, form *engine.Form) (engine.Rules, error) {
			r := &rules{seats: seats, mode: guided{identity{usualRoles[seats]}}, house: usualHouse, firstRevision: form.Revision() == engine.FirstRevision}
			r.readTimes(engine.NewForm(family().Name, nil))
			return r, r.define(form, []*pack{standard})
		},
	}
}

// guided is identity mode with a fixed deal, played to a script.
type guided struct{ identity }

func (m guided) seat(g *game) {
	setup := g.host.Setup()
	setup.Deal, setup.Cast, setup.Deck = lessonDeal, nil, nil
	for _, c := range lessonCast {
		setup.Cast = append(setup.Cast, c.Name)
	}
	rest := g.deck
	for _, kind := range lessonDeck {
		card := rest.Within(kind.Cards()).First()
		setup.Deck, rest = append(setup.Deck, int(card)), rest.Without(card)
	}
	g.host.Reseat(slices.Insert([]int{1, 2, 3}, int(learner)-1, 0))
	g.host.Coach(nil, (&coach{game: g, script: lessonScript}).before)
	m.identity.seat(g)
}

// checkVictory also ends the lesson when anybody leaves, since the script needs all four.
func (m guided) checkVictory(g *game) {
	if g.gone != 0 {
		g.end("", 0, "sanguosha.ending.lesson")
	}
	m.identity.checkVictory(g)
}

// beat is one scripted answer.
type beat struct {
	notes  int // how many of the coach's notes come first
	seat   engine.Seat
	prompt engine.ID
	steps  []pick
}

// pick says which options one step of a beat allows.
type pick func(engine.Option) bool

func aCard(kinds ...Kind) pick {
	return func(o engine.Option) bool { return slices.Contains(kinds, CardOf(o.ID).Kind()) }
}

func aSeat(seat engine.Seat) pick { return func(o engine.Option) bool { return o.Seat == seat } }

func aSkill(s *Skill) pick { return func(o engine.Option) bool { return o.ID == s.option.ID } }

func aPass(o engine.Option) bool { return o.Marks&engine.MarkPass != 0 }

// coach follows the script. Every question that it does not name gets its default.
type coach struct {
	*game
	script []beat
	noted  int
}

func (c *coach) before(ask *engine.Ask) {
	ask.Held, ask.Turn = false, false
	for i := range ask.Questions {
		q := &ask.Questions[i]
		if len(c.script) == 0 || c.script[0].seat != q.Seat || c.script[0].prompt != q.Text.ID {
			answer := q.DefaultPick()
			*q = *narrow(q, []pick{func(o engine.Option) bool { return slices.Contains(answer, o.ID) }})
			q.Idle, q.Barred = aPass(q.Options[0]), nil
			continue
		}
		next := c.script[0]
		c.script = c.script[1:]
		for n := range next.notes {
			// The last note before the learner's move says how to make it, and so needs no wait of its own.
			c.explain()
			if n < next.notes-1 || q.Seat != learner {
				c.awaitReader()
			}
		}
		*q = *narrow(q, next.steps)
		if q.Seat == learner {
			ask.Length, ask.Exact, ask.Brief = lessonTime, true, false
		}
	}
}

var justContinue = []engine.Option{plainOption("continue", engine.MarkPass)}

// explain tells the next note.
func (c *coach) explain() {
	c.noted++
	c.tell(eventCoach, engine.Term("note", engine.ID("sanguosha.lesson.note-"+strconv.Itoa(c.noted))))
}

func (c *coach) awaitReader() {
	wait := engine.Wait{Status: engine.M("sanguosha.lesson.reading"), Floor: engine.SeatsOf(learner), Length: lessonTime, Exact: true, Round: c.round}
	prompt := engine.PickOne(promptContinue.With(), justContinue)
	prompt.Purpose = engine.PromptContinue
	c.host.AskOne(wait, engine.Question{Seat: learner, Prompt: prompt})
}

// narrow returns a question with every option barred but those that the steps allow.
func narrow(q *engine.Question, steps []pick) *engine.Question {
	if q == nil || len(steps) == 0 {
		return q
	}
	var choices []choice
	for _, item := range q.Menu() {
		why := unless(steps[0](item.Option), "sanguosha.lesson.not-now")
		if item.Why != nil {
			why = rule(item.Why.ID)
		}
		choices = append(choices, choice{&item.Option, why})
	}
	narrowed, left := *q, listed(q.Text, choices, nil)
	narrowed.Options, narrowed.Barred, narrowed.Default, narrowed.Max = left.Options, left.Barred, nil, min(q.Max, len(left.Options))
	if whole := *q; whole.Then != nil {
		narrowed.Then = func(picks engine.Picks) *engine.Question {
			return narrow(whole.Then(picksOf(whole.Options, narrowed.IDs(picks))), steps[1:])
		}
	}
	return &narrowed
}
