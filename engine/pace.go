package engine

import "time"

// BotDelay is how long a bot seems to think at normal pace, on average. It follows from what everybody
// knows about the ask, and never from a role or a hand. In a speech it is the time to read the bot's lines.
func (w Wait) BotDelay() time.Duration {
	usual := time.Second
	switch {
	case w.Talk:
		usual = 4 * time.Second
	case w.Brief:
		usual = 600 * time.Millisecond
	}
	return min(usual, w.Length/3)
}
