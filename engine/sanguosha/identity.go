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

const (
	strongRulerFrom = 5 // seats
	rulersExtra     = 2 // random characters offered beside those with a ruler skill
	othersOffer     = 3
)

// identity is the mode of hidden roles.
type identity struct{ counts roleCounts }

func (identity) name() Mode                      { return ModeIdentity }
func (identity) leftOut() Cards                  { return Cards{} }
func (identity) granted() []*Skill               { return nil }
func (identity) directed() bool                  { return false }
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
		g.host.Reseat(g.host.Rand(engine.ForSeating).Perm(g.seats))
		for _, share := range m.deal() {
			roles = append(roles, slices.Repeat([]engine.Role{share.Role}, share.Count)...)
		}
		shuffle(g.host.Rand(engine.ForDeal), roles[1:])
	}
	g.assignRoles(roles)
	g.shown = engine.SeatsOf(ruler(g))
}

func ruler(g *game) engine.Seat {
	return g.seatsWhere(func(p *player) bool { return p.role == Ruler }).First()
}

func (identity) cast(g *game) {
	crown, extra := ruler(g), 0
	if g.seats >= strongRulerFrom {
		extra = 1
	}
	cast := g.fixedCast()
	if cast != nil {
		g.introduce(crown, cast[crown-1], extra, true)
	} else {
		cast = make([]*Character, g.seats)
		pool := slices.DeleteFunc(slices.Clone(g.roster), (*Character).royal)
		shuffle(g.host.Rand(engine.ForSecretLots), pool)
		royals := slices.DeleteFunc(slices.Clone(g.roster), func(c *Character) bool { return !c.royal() })
		chooseCharacters(g, engine.SeatsOf(crown), append(royals, pool[:rulersExtra]...), len(royals)+rulersExtra, cast)
		g.introduce(crown, cast[crown-1], extra, true)

		pool = slices.DeleteFunc(slices.Clone(g.roster), func(c *Character) bool { return c == cast[crown-1] })
		shuffle(g.host.Rand(engine.ForSecretLots), pool)
		chooseCharacters(g, g.everyone.Without(crown), pool, min(othersOffer, len(pool)/(g.seats-1)), cast)
	}
	for seat := range g.everyone.Without(crown).All() {
		g.introduce(seat, cast[seat-1], 0, false)
	}
}

// chooseCharacters offers each seat its own share of a pool, all at once, and writes the picks into the cast.
func chooseCharacters(g *game, seats engine.Seats, pool []*Character, each int, cast []*Character) {
	ask := engine.Ask{Wait: g.castTime(seats)}
	for seat := range seats.All() {
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: engine.PickOne(PromptCharacter.With(), characterOptions(pool[:each]))})
		cast[seat-1], pool = pool[0], pool[each:]
	}
	for _, reply := range g.askAll(ask) {
		cast[reply.Seat-1] = CharacterNamed(string(reply.Option().ID))
	}
}

// castTime is the wait while some seats read and choose characters.
func (g *game) castTime(seats engine.Seats) engine.Wait {
	wait := g.moveTime
	wait.Length *= 2
	wait.Status, wait.Floor = engine.M("sanguosha.status.casting"), seats
	return wait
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
