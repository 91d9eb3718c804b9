package sanguosha

import (
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/internal/words"
)

func startLesson(t *testing.T, n int) (*scene, *engine.Config) {
	config := enginetest.Configure(t, Lesson(), 0)
	spy := &watched{Rules: config.Rules}
	setup := engine.Setup{Seed: engine.SeedFrom(1, n), Players: []engine.Player{{Person: true}, {}, {}, {}}}
	return newScene(t, spy, setup, func() *game { return spy.game }), config
}

func TestTheLessonRunsTheSameWhateverAnybodyPicks(t *testing.T) {
	var first []engine.ID
	for n := range 20 {
		s, config := startLesson(t, n)
		s.equal("the learner", s.host.Entrant(learner), 0)
		chance := rand.New(rand.NewPCG(1, uint64(n)))
		bot := config.NewBot(nil, nobody, engine.LevelRandom, chance)
		for s.host.Result() == nil {
			seat, p := s.open()
			if p.Text.ID == promptContinue {
				s.equal("what the coach waits on", []any{seat, len(p.Options), s.events[len(s.events)-1].Msg.ID}, []any{learner, 1, eventCoach})
			}
			switch roll := chance.IntN(10); {
			case roll == 0:
				s.timeout()
			case roll == 1 && p.CanGoBack:
				s.back(seat)
			default:
				s.apply(engine.Answer(seat, p.ID, bot.Decide(p, 0).Pick...))
			}
		}
		s.won(SideRebels, learner)
		var told []engine.ID
		for _, event := range s.events {
			told = append(told, event.Msg.ID)
		}
		if first == nil {
			first = told
		}
		s.equal("the same events", slices.Equal(told, first), true)
		notes := s.seen(learner.Viewer(), eventCoach)
		s.equal("the last note", notes[len(notes)-1].Term("note"), "sanguosha.lesson.note-17")
		s.equal("a note that is never told", words.English().Has("sanguosha.lesson.note-18"), false)
	}
}

func TestTheLessonBarsOtherMovesAndWaitsForTheLearner(t *testing.T) {
	s, _ := startLesson(t, 0)
	for seat, p := s.open(); seat != learner || p.Text.ID != PromptAction; seat, p = s.open() {
		s.timeout()
	}
	s.barred(learner, "peach", "not-now")
	s.barred(learner, "negate", "only-answer")
	s.equal("the time", s.host.Wait().Length, lessonTime)
}

func TestLeavingEndsTheLesson(t *testing.T) {
	s, _ := startLesson(t, 0)
	s.say(learner, ActConcede, nobody, "")
	s.won("")
}
