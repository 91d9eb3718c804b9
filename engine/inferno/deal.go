package inferno

import (
	"slices"

	"nightfall/engine"
)

// deal seats the players, gives out the cards and tells each seat what it knows.
func (g *game) deal() {
	if fixed := g.table.Setup().Deal; fixed != nil {
		copy(g.cards[1:], fixed)
	} else {
		g.drawCamps()
		g.drawCards()
	}
	g.announce(eventCamps,
		engine.Group("police", g.camp(Police)), engine.Group("bandits", g.camp(Bandits)), engine.Flag("strict", g.strict))
	for seat := range g.all().All() {
		g.confide(seat, eventRole, roleArg(g.cards[seat]), sideArg("side", g.sideOf(seat)),
			sideArg("camp", g.campOf(seat)), engine.Flag("hidden", g.cards[seat] == Undercover))
		for _, role := range knows[g.cards[seat]] {
			g.confide(seat, eventKnows, roleArg(role), engine.Who("target", g.holder(g.sideOf(seat), role)))
		}
	}
}

// knows lists whom of his own side each role is shown at the start.
var knows = map[engine.Role][]engine.Role{
	Chief:      {Confidant, Undercover},
	Confidant:  {Chief},
	Undercover: {Chief},
}

// drawCamps seats the players by lot, each in the camp that they wish for while it has room.
func (g *game) drawCamps() {
	players := g.table.Setup().Players
	leaning := map[string]int{string(Police): -1, string(Bandits): 1}
	order := g.table.Rand(engine.ForSeating).Perm(len(players))
	slices.SortStableFunc(order, func(a, b int) int { return leaning[players[a].Wish] - leaning[players[b].Wish] })
	g.table.Reseat(order)
}

func (g *game) drawCards() {
	for _, camp := range sides {
		seats := g.camp(camp)
		for i, card := range g.table.Rand(engine.ForDeal).Perm(seats.Len()) {
			g.cards[seats.At(i)] = roles[min(card, specialsPerCamp)]
		}
	}
}

// showCards tells an audience who holds every special role.
func (g *game) showCards(to engine.Audience) {
	for _, side := range sides {
		g.table.Tell(to, g.cards.of(g.seating, side))
	}
}

// of lists a side's three special roles.
func (c *cards) of(n seating, side engine.Side) engine.Msg {
	args := []engine.Arg{sideArg("side", side)}
	for _, role := range roles[:specialsPerCamp] {
		args = append(args, engine.Who(string(role), c.find(n, side, role)))
	}
	return eventCards.With(args...)
}
