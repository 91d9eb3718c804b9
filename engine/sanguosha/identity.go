package sanguosha

import (
	"math/rand/v2"
	"slices"

	"nightfall/engine"
)

// roleCounts is how many Loyalists, Rebels and Defectors sit with the Ruler.
type roleCounts [3]int

var (
	usualRoles = map[int]roleCounts{
		2: {0, 1, 0}, 3: {0, 1, 1}, 4: {1, 1, 1}, 5: {1, 2, 1}, 6: {1, 3, 1}, 7: {2, 3, 1}, 8: {2, 4, 1}, 9: {3, 4, 1}, 10: {3, 4, 2},
	}
	otherRoles = map[int]roleCounts{6: {1, 2, 2}, 8: {2, 3, 2}, 10: {3, 5, 1}}
)

// identity is the mode of hidden roles.
type identity struct{ counts roleCounts }

func (identity) name() Mode                      { return ModeIdentity }
func (identity) leftOut() Cards                  { return Cards{} }
func (identity) granted() []*Skill               { return nil }
func (identity) directed() bool                  { return false }
func (identity) crowns() bool                    { return true }
func (identity) channels(*game) []engine.Channel { return nil }
func (identity) active(g *game) engine.Seats     { return g.living &^ g.gone }

func (identity) acts() []engine.ActSpec {
	return []engine.ActSpec{actSpec(ActMark, true, append(roleChoices(), noMark)), actSpec(ActGuess, true, roleChoices())}
}

func (m identity) deal() []engine.Share {
	shares := []engine.Share{{Role: Ruler, Count: 1}}
	for i, count := range m.counts {
		if count > 0 {
			shares = append(shares, engine.Share{Role: hiddenRoles[i], Count: count})
		}
	}
	return shares
}

func (identity) explain() ([]engine.Msg, []engine.Section) {
	return lines("sanguosha.rules.identity-brief"), []engine.Section{series("sanguosha.rules.identity-", 6)}
}

func shuffle[T any](chance *rand.Rand, items []T) {
	chance.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// seat puts the Ruler in seat 1 by seating the players at random. A fixed deal leaves them as they came.
func (m identity) seat(g *game) {
	roles := g.host.Setup().Deal
	if roles == nil {
		for _, share := range m.deal() {
			roles = append(roles, slices.Repeat([]engine.Role{share.Role}, share.Count)...)
		}
		shuffle(g.host.Rand(engine.ForDeal), roles[1:])
		order := g.host.Rand(engine.ForSeating).Perm(g.seats)
		grantOwnRole(g, order, roles)
		g.host.Reseat(order)
	}
	g.assignRoles(roles)
	g.shown = engine.SeatsOf(ruler(g))
}

// grantOwnRole moves a person who is alone among bots to a seat with the role that they asked for.
func grantOwnRole(g *game, order []int, roles []engine.Role) {
	people := g.host.People() // by entrant, as nobody is seated yet
	if g.ownRole == "" || people.Len() != 1 {
		return
	}
	var fitting engine.Seats
	for i, role := range roles {
		if role == g.ownRole {
			fitting = fitting.With(engine.Seat(i + 1))
		}
	}
	from, to := slices.Index(order, int(people.First())-1), g.host.Lot(engine.ForSeating, fitting)-1
	order[from], order[to] = order[to], order[from]
}

func ruler(g *game) engine.Seat {
	return g.seatsWhere(func(p *player) bool { return p.role == Ruler }).First()
}

func (identity) begin(g *game) func() {
	first := ruler(g)
	return func() {
		for seat := range g.everyone.From(first) {
			g.takeTurn(seat)
		}
	}
}

func (identity) checkVictory(g *game) { settle(g, g.living&^g.gone, false) }

// settle ends a game of hidden roles, given whose roles still count. A thwarted Defector cannot win.
func settle(g *game, standing engine.Seats, thwarted bool) {
	switch loyal := g.sideSeats(SideRuler); {
	case standing.Has(ruler(g)) && standing&^loyal == 0:
		g.end(SideRuler, loyal, "sanguosha.ending.ruler")
	case standing.Has(ruler(g)):
	case standing.Len() == 1 && g.players[standing.First()].role == Defector && !thwarted:
		g.end(SideDefector, standing, "sanguosha.ending.defector")
	default:
		g.end(SideRebels, g.sideSeats(SideRebels), "sanguosha.ending.rebels")
	}
}

func (identity) repay(g *game, killer, dead engine.Seat) {
	switch role := g.players[dead].role; {
	case role == Rebel:
		g.reward(killer)
	case role == Loyalist && g.players[killer].role == Ruler:
		g.tell(eventPenalty, who(killer))
		g.discard(killer, g.players[killer].own())
	}
}
