package engine

import "math/rand/v2"

// Bot plays one seat. It gets that seat's events and prompts, and nothing else.
type Bot interface {
	// Observe hears the seat's next event. A bot that joins late hears them all from the start.
	Observe(Msg)
	// Decide answers a prompt. People are the seats that people are playing now.
	// A revisable prompt is put again after a person's answer has given the seat something new to observe.
	Decide(prompt Prompt, people Seats) Decision
}

// Decision is a bot's answer, and what it says first.
type Decision struct {
	Pick []OptionID
	Say  []Statement
	// Follow holds the answer back until just before the deadline, so that a person can choose first.
	Follow bool
}

// Level is how well a bot plays.
type Level string

// The levels. A random bot does not reason at all.
const (
	LevelRandom Level = "random"
	LevelEasy   Level = "easy"
	LevelNormal Level = "normal"
	LevelHard   Level = "hard"
)

// BotMaker returns a reasoning bot for a seat, at any level but LevelRandom.
type BotMaker func(rules Rules, seat Seat, level Level, chance *rand.Rand) Bot

// NewBot returns a bot of the level. Without a maker every bot is random.
func (c *Config) NewBot(maker BotMaker, seat Seat, level Level, chance *rand.Rand) Bot {
	if maker == nil || level == LevelRandom {
		return &randomBot{avoid: c.Set.Family.RandomAvoids, chance: chance}
	}
	return maker(c.Rules, seat, level, chance)
}

// randomBot picks uniformly among the legal options, leaving out the marked ones while it can.
type randomBot struct {
	avoid  Mark
	chance *rand.Rand
}

func (*randomBot) Observe(Msg) {}

func (b *randomBot) Decide(p Prompt, _ Seats) Decision {
	pool := make(Picks, 0, 32)
	for i := range p.Options {
		if p.Options[i].Marks&b.avoid == 0 {
			pool = append(pool, i)
		}
	}
	if len(pool) < p.Min {
		pool = append(pool[:0], run(0, len(p.Options))...)
	}
	count := p.Min
	if most := min(p.Max, len(pool)); most > count {
		count += b.chance.IntN(most - count + 1)
	}
	for i := range count {
		j := i + b.chance.IntN(len(pool)-i)
		pool[i], pool[j] = pool[j], pool[i]
	}
	return Decision{Pick: p.IDs(pool[:count])}
}
