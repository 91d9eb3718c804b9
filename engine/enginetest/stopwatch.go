package enginetest

import (
	"math/rand/v2"
	"slices"
	"time"

	"nightfall/engine"
)

// Stopwatch times the decisions that leave a bot a choice. It serves one game at a time.
type Stopwatch struct{ took []time.Duration }

// Time returns a maker of the same bots, under the stopwatch.
func (s *Stopwatch) Time(maker engine.BotMaker) engine.BotMaker {
	return func(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
		bot := timed{maker(rules, seat, level, chance), s}
		if talker, talks := bot.Bot.(engine.Talker); talks {
			return timedTalker{bot, talker}
		}
		return bot
	}
}

// P99 returns the 99th percentile so far.
func (s *Stopwatch) P99() time.Duration {
	slices.Sort(s.took)
	return s.took[len(s.took)*99/100]
}

type timed struct {
	engine.Bot
	watch *Stopwatch
}

// timedTalker talks as the bot does, so that the timed game is the real one.
type timedTalker struct {
	timed
	talker engine.Talker
}

func (b timedTalker) Talk(open []engine.ChannelName, people engine.Seats) []engine.Statement {
	return b.talker.Talk(open, people)
}

func (b timed) Decide(prompt engine.Prompt, people engine.Seats) engine.Decision {
	if !prompt.Idle {
		defer func(start time.Time) { b.watch.took = append(b.watch.took, time.Since(start)) }(time.Now())
	}
	return b.Bot.Decide(prompt, people)
}
