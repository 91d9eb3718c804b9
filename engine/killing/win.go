package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// victory is one way for a game to end.
type victory struct {
	reason engine.ID
	// met returns whether the condition holds, and for which side. No side is a draw.
	met func(*game) (engine.Side, bool)
}

// victories are tried in order after each set of deaths. What the bandits win by killing comes before what the
// town wins, because in one night the kill comes first.
var victories = []victory{
	{"killing.ending.voted-out", func(g *game) (engine.Side, bool) { return g.goalMet, g.goalMet != "" }},
	{"killing.ending.last-alive", (*game).lastAlive},
	{"killing.ending.police", banditsBy(func(g *game) bool { return g.none((*roles.Role).IsPolice) }, WinPolice, WinEither)},
	{"killing.ending.gods", banditsBy(func(g *game) bool { return g.none((*roles.Role).IsGod) }, WinEdge)},
	{"killing.ending.villagers", banditsBy(func(g *game) bool { return g.none(isVillager) }, WinEdge)},
	{"killing.ending.all", banditsBy(func(g *game) bool { return g.none(opposesBandits) }, WinAll)},
	{"killing.ending.nobody", func(g *game) (engine.Side, bool) { return "", g.alive == 0 }},
	{"killing.ending.bandits", func(g *game) (engine.Side, bool) { return Town, (g.bandits|g.loners)&g.alive == 0 }},
	{"killing.ending.level", banditsBy((*game).level, WinLevel, WinEither)},
	{"killing.ending.mistakes", func(g *game) (engine.Side, bool) {
		return Bandits, g.rules.Mistakes > 0 && g.mistakes >= g.rules.Mistakes && g.bandits&g.alive != 0
	}},
}

// checkWin ends the game if a side has won.
func (g *game) checkWin() {
	for _, v := range victories {
		if side, met := v.met(g); met {
			g.end(side, v.reason)
		}
	}
	g.banditsGone = g.bandits&g.alive == 0
}

// banditsBy is a win by numbers, under some of the win rules. A living lone killer holds it back.
func banditsBy(holds func(*game) bool, under ...WinRule) func(*game) (engine.Side, bool) {
	return func(g *game) (engine.Side, bool) {
		return Bandits, slices.Contains(under, g.rules.Win) && !g.banditsGone && g.loners&g.alive == 0 && holds(g)
	}
}

func (g *game) none(test func(*roles.Role) bool) bool { return g.state.Where(test)&g.alive == 0 }

func opposesBandits(role *roles.Role) bool { return role.Side != Bandits && role.Goal != roles.Survive }

func (g *game) level() bool {
	voters := g.voters()
	return 2*g.weigh(g.bandits&voters) >= g.weigh(voters)
}

// lastAlive holds when a lone killer has nobody left against him. One who only wants to survive is against nobody.
func (g *game) lastAlive() (engine.Side, bool) {
	loner := (g.loners & g.alive).First()
	if loner == engine.NoSeat {
		return "", false
	}
	side := g.role(loner).Side
	return side, g.none(func(role *roles.Role) bool { return role.Side != side && role.Goal != roles.Survive })
}

func (g *game) reveal() engine.Msg {
	teams := make([]engine.Msg, len(g.cast))
	for i, part := range g.cast {
		teams[i] = g.teamMsg(part.Name, g.holders(part.Role))
	}
	return EventReveal.With(engine.List("teams", teams))
}

func (g *game) end(winner engine.Side, reason engine.ID) {
	g.phase = PhaseOver
	result := engine.Result{Winner: winner, Roles: g.dealt, Sides: make([]engine.Side, len(g.dealt)), Memory: g.remember()}
	var survivors engine.Seats
	for seat := range g.all.All() {
		role := g.role(seat)
		if winner != "" && role.Goal == roles.Survive && g.alive.Has(seat) {
			survivors = survivors.With(seat)
		}
		result.Sides[seat-1] = role.Side
		if role.Side == winner || survivors.Has(seat) {
			result.Winners = result.Winners.With(seat)
		}
	}
	if g.table.Heard() {
		args := []engine.Arg{g.sideArg("winner", winner), engine.Term("reason", reason)}
		args = append(args, flagIf("alone", winner != "" && winner != Town && winner != Bandits)...)
		args = append(args, flagIf("loners", winner == Town && g.loners != 0)...)
		if survivors != 0 {
			args = append(args, engine.Group("survivors", survivors))
		}
		g.table.Tell(engine.Everyone, g.themed(EventEnd, args...))
		g.table.Tell(engine.Everyone, g.reveal())
		g.announce(eventSecrets, engine.List("secrets", g.secrets))
	}
	if g.rules.anyDeal {
		result.KeepNames(family, g.rules)
	}
	g.table.End(result)
}
