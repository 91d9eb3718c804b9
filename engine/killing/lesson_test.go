package killing_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/killing"
	"nightfall/engine/killing/bot"
	"nightfall/internal/words"
)

// learn plays the lesson with bots of a level. The learner gives an input for each of their prompts.
func learn(t *testing.T, lesson *engine.RuleSet, level engine.Level, learner func(*table, engine.Prompt) engine.Input) *table {
	config := enginetest.Configure(t, lesson, 0)
	setup := engine.Setup{Seed: engine.SeedFrom(3, len(level)), Players: make([]engine.Player, config.Seats)}
	g := start(t, config, setup)
	for g.Result() == nil {
		seat := (g.Pending().Without(1)).First()
		if seat == engine.NoSeat {
			g.do(learner(g, g.prompt(1)))
			continue
		}
		player := config.NewBot(bot.New, seat, level, setup.Seed.BotStream(seat))
		for _, m := range g.seen(seat.Viewer()) {
			player.Observe(m)
		}
		decision := player.Decide(g.prompt(seat), engine.SeatsOf(1))
		for _, statement := range decision.Say {
			g.do(engine.State(seat, statement))
		}
		g.do(g.pick(seat, decision.Pick[0]))
	}
	return g
}

// obedient does as the coach says.
func obedient(g *table, prompt engine.Prompt) engine.Input {
	if prompt.Text.ID.Name() == "continue" {
		want(g, "the event before a prompt to continue", g.events[len(g.events)-1].Msg.ID.Name(), "coach")
		return g.pick(1, "continue")
	}
	quarry := g.last(1, "coach").Nested("line").Seat("quarry")
	if prompt.Text.ID == killing.PromptSpeech {
		g.do(engine.State(1, engine.Statement{Act: engine.ActReport, Target: quarry, Word: killing.FoundBandit}))
	}
	return g.pick(1, quarry)
}

func TestTheLessonRunsTheSameWithAnyBot(t *testing.T) {
	random, hard := learn(t, killing.Lesson(), engine.LevelRandom, obedient), learn(t, killing.Lesson(), engine.LevelHard, obedient)
	want(t, "the same events", slices.EqualFunc(random.seen(1), hard.seen(1), engine.Msg.Equal), true)
	want(t, "the dead", hard.dead(), "7 3 6 5")
	want(t, "explanations", len(hard.told(1, "coach")), 11)
	wantText(t, page(1, []engine.Section{{Lines: hard.seen(1)}}), "You are police.", "Your check found a bandit: 3.", "1 reported them as a bandit.")
}

// wayward picks anything, or lets the time run out.
func wayward(chance *rand.Rand) func(*table, engine.Prompt) engine.Input {
	return func(g *table, prompt engine.Prompt) engine.Input {
		if n := chance.IntN(len(prompt.Options) + 1); n < len(prompt.Options) {
			return g.pick(1, prompt.Options[n].ID)
		}
		return engine.Timeout()
	}
}

func TestTheLessonIsWonWhateverTheLearnerPicks(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		g := learn(t, killing.Lesson(), engine.LevelRandom, wayward(chance))
		want(t, "the winner", g.winner(), killing.Town)
		want(t, "explanations", len(g.told(1, "coach")), 11)
	}
}

func TestTheWerewolfLessonShowsEveryPowerAndIsWonWhateverTheLearnerPicks(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		g := learn(t, killing.WerewolfLesson(), engine.LevelRandom, wayward(chance))
		want(t, "the winner", g.winner(), killing.Town)
		for _, kind := range []string{"cure", "sheriff", "shot"} {
			want(t, "events of the kind "+kind, len(g.told(engine.AllSeeing, kind)), 1)
		}
	}
}

func TestTheLessonConforms(t *testing.T) {
	// The deal is fixed, so its twins can differ only in their seed.
	reseeded := func(base engine.Setup, _ *rand.Rand) enginetest.Twins {
		other := base
		other.Seed[31]++
		return enginetest.Twins{A: base, B: other, Viewer: 1, Reveals: func(_, _ engine.Msg) bool { return false }}
	}
	for _, lesson := range []*engine.RuleSet{killing.Lesson(), killing.WerewolfLesson()} {
		enginetest.Suite{Config: enginetest.Configure(t, lesson, 0), Games: 6, Twins: reseeded, CheckMsg: words.Check}.Run(t)
	}
}
