package sanguosha_test

import (
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/sanguosha"
	"nightfall/engine/sanguosha/bot"
	"nightfall/engine/simulate"
)

func TestReasoningBotsFollowTheLesson(t *testing.T) {
	for _, level := range []engine.Level{engine.LevelEasy, engine.LevelNormal, engine.LevelHard} {
		plan := simulate.Plan{Config: enginetest.Configure(t, sanguosha.Lesson(), 0), Maker: bot.New, Level: level, Games: 3}
		if tally := simulate.Run(t.Context(), plan); tally.Wins[sanguosha.SideRebels] != plan.Games {
			t.Errorf("%s bots: %+v", level, tally)
		}
	}
}
