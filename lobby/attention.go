package lobby

import (
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
)

// Touch notes a key press, which takes a seat back from the bot that minds it.
func (c *Client) Touch() {
	c.keys.Press()
	if c.keys.Watched() {
		c.inGame((*match.Match).KeyPressed)
	}
}

// Alive answers a Probe.
func (c *Client) Alive() { c.inGame((*match.Match).Alive) }

// Typing says, after a key press, whether the person is in the middle of a line of talk. It lapses after a few
// seconds with no call. The table is shown it only while they have the floor. It costs nothing at other times.
func (c *Client) Typing(typing bool) {
	if !c.keys.Type(typing) {
		return
	}
	if r := c.room(); r != nil {
		r.Nudge()
	}
}

// Reading says whether the person's role card is covering the game. If they play alone among bots,
// the game stands still meanwhile.
func (c *Client) Reading(reading bool) {
	c.inGame(func(g *match.Match, m *roster.Member) { g.Reading(m, reading) })
}

// inGame passes a sign on to the client's running game. Outside one it means nothing.
func (c *Client) inGame(sign func(*match.Match, *roster.Member)) {
	_ = c.inRoom(func(t *room.Table, m *roster.Member) error {
		if t.Match.Running() {
			sign(t.Match, m)
		}
		return nil
	})
}
