package lobby

import (
	"context"

	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/plans"
)

// MeasureBalance has bots play every rule set at every size, and returns a Config.Balance. It keeps what still holds of an
// earlier one, and names the tables that did not. If ctx ends first, the result lacks the largest of those.
func MeasureBalance(ctx context.Context, games []Game, earlier []byte) (measured []byte, outdated []string, err error) {
	return balance.MeasureAhead(ctx, plans.NewCatalogue(games, nil), earlier)
}

// Estimate asks how a plan goes in bot play. An *Estimate follows, unless a newer request replaces this one.
// If that is from fewer games than a full measurement has, another follows when the server has had time for the rest.
func (c *Client) Estimate(p *Plan) {
	tell := func(f balance.Figures) {
		c.box.Push(&Estimate{For: p.String(), Games: f.Games, Wins: f.Wins, Draws: f.Draws, Length: f.Length, Lines: f.Lines()})
	}
	c.hub.meter.Follow(c, p, tell)
}
