package bots

import (
	"math/rand/v2"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
)

// Moment is where a game stands. A bot's delays are drawn from its public parts alone, so they tell nothing.
type Moment struct {
	Ask    int
	Wait   engine.Wait
	Tempo  clock.Tempo
	People engine.Seats // the seats that people are playing now
	// Rushing is set when nobody is to be kept waiting at all, and HidesNothing when time may tell.
	Rushing, HidesNothing bool
	// PeopleHaveLed lets a bot give an answer that it was holding back for a person to choose first.
	PeopleHaveLed bool
	// PeopleFirst holds back every answer, because the bots could close the ask before a person has answered.
	PeopleFirst bool
}

// thinkingTime is how long a bot waits before it decides. In a speech it talks soon, and the wait comes after.
func (m Moment) thinkingTime() time.Duration {
	switch wait := m.Wait; {
	case m.Rushing, m.HidesNothing && wait.Brief:
		return 0
	case wait.Talk && wait.Floor.Len() == 1:
		return jitter(wait.BotDelay() / 6)
	case wait.Talk:
		// In a free debate the bots take their turns over the first part of it.
		return rand.N(min(m.Tempo.Length(wait)/3, 4*wait.BotDelay()) + 1)
	default:
		return jitter(min(m.Tempo.Scale(wait.BotDelay()), wait.Length/3))
	}
}

// readingTime is how long a bot keeps the floor after it has spoken, for people to read its lines.
func (m Moment) readingTime() time.Duration {
	if !m.Wait.Talk || m.Rushing {
		return 0
	}
	return m.Tempo.Scale(m.Wait.BotDelay())
}

// typingTime is how long a bot takes over a speech between its prompts. It depends on the length alone.
func (m Moment) typingTime(sentences int) time.Duration {
	if m.Rushing {
		return 0
	}
	return jitter(m.Tempo.Scale(time.Second + time.Duration(sentences)*time.Second))
}

func jitter(d time.Duration) time.Duration {
	return time.Duration(float64(d) * (0.6 + 0.8*rand.Float64()))
}
