package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// team is one side of 3v3, and where it sits.
type team struct {
	side    engine.Side
	leader  engine.Seat
	helpers engine.Seats
}

var (
	teamSeating = []engine.Role{Ruler, Bodyguard, Henchman, Villain, Henchman, Bodyguard}
	goodTeam    = team{SideGood, 1, engine.SeatsOf(2, 6)}
	badTeam     = team{SideBad, 4, engine.SeatsOf(3, 5)}
	bothTeams   = [2]team{goodTeam, badTeam}

	teamOptions = []engine.Option{sideOption(SideGood), sideOption(SideBad)}
	unitOptions = []engine.Option{plainOption(OptionLeader, 0), plainOption(OptionHelpers, 0)}
)

func sideOption(side engine.Side) engine.Option {
	return engine.Option{ID: engine.OptionID(side), Label: sideID(side).With()}
}

func (t team) seats() engine.Seats { return t.helpers.With(t.leader) }

// teams is the mode of two open teams of three.
type teams struct{ chat bool }

func (teams) name() Mode                  { return ModeTeams }
func (teams) leftOut() Cards              { return Lightning.Cards() }
func (teams) acts() []engine.ActSpec      { return nil }
func (teams) granted() []*Skill           { return nil }
func (teams) directed() bool              { return true }
func (teams) crowns() bool                { return false }
func (teams) active(g *game) engine.Seats { return g.living &^ g.gone }

func (teams) deal() []engine.Share {
	return []engine.Share{{Role: Ruler, Count: 1}, {Role: Bodyguard, Count: 2}, {Role: Villain, Count: 1}, {Role: Henchman, Count: 2}}
}

func (teams) explain() ([]engine.Msg, []engine.Section) {
	return lines("sanguosha.rules.teams-brief"), []engine.Section{series("sanguosha.rules.teams-", 7)}
}

func (m teams) channels(g *game) (channels []engine.Channel) {
	if !m.chat {
		return nil
	}
	for _, t := range bothTeams {
		channels = append(channels, engine.Channel{
			Name: engine.ChannelTeam, Members: t.seats(), Write: t.seats() & m.active(g),
			Read: engine.Only(t.seats()), Why: engine.M("sanguosha.refusal.silent"),
		})
	}
	return channels
}

// teamWishes are what a player may ask for: a team, or to lead one.
func teamWishes() (wishes []engine.Choice) {
	for _, t := range bothTeams {
		role := teamSeating[t.leader-1]
		wishes = append(wishes, engine.Choice{Word: string(t.side), Label: sideID(t.side).With()}, engine.Choice{Word: string(role), Label: ModeTeams.RoleID(role).With()})
	}
	return wishes
}

// seat grants wishes as far as they fit, by lot where they clash. Whoever loses the lot for leader stays in that team.
func (teams) seat(g *game) {
	g.assignRoles(teamSeating)
	g.shown = g.everyone
	if g.host.Setup().Deal != nil {
		return
	}
	chance, entrants := g.host.Rand(engine.ForSeating), g.host.Setup().Players
	waiting, order, free := chance.Perm(g.seats), make([]int, g.seats), g.everyone
	grant := func(seats engine.Seats, wishes ...string) {
		waiting = slices.DeleteFunc(waiting, func(entrant int) bool {
			if seats&free == 0 || wishes != nil && !slices.Contains(wishes, entrants[entrant].Wish) {
				return false
			}
			seat := g.host.Lot(engine.ForSeating, seats&free)
			order[seat-1], free = entrant, free.Without(seat)
			return true
		})
	}
	for _, t := range bothTeams {
		lead := string(teamSeating[t.leader-1])
		grant(engine.SeatsOf(t.leader), lead)
		grant(t.seats(), lead, string(t.side))
	}
	grant(g.everyone)
	g.host.Reseat(order)
}

func (teams) cast(g *game) {
	cast := g.fixedCast()
	if cast == nil {
		cast = assign(g, draft(g))
	}
	for seat := range g.everyone.All() {
		extra := 0
		if seat == goodTeam.leader || seat == badTeam.leader {
			extra = 1
		}
		g.introduce(seat, cast[seat-1], extra, false)
	}
}

func (teams) begin(g *game) func() {
	order := bothTeams
	if g.pickOne(badTeam.leader, PromptFirstTeam.With(), teamOptions).ID == engine.OptionID(SideBad) {
		slices.Reverse(order[:])
	}
	g.tell(eventFirstTeam, who(badTeam.leader), sideArg(order[0].side))
	return func() {
		var leaderFirst [2]bool
		for i, t := range order {
			leaderFirst[i] = g.pickOne(t.leader, PromptUnit.With(), unitOptions).ID == OptionLeader
			playUnit(g, t, leaderFirst[i])
		}
		for i, t := range order {
			playUnit(g, t, !leaderFirst[i])
		}
	}
}

// playUnit fills one slot of a round: the leader's turn, or a turn for each living helper.
func playUnit(g *game, t team, leader bool) {
	g.dismiss()
	unit := t.helpers & g.living
	if leader {
		unit = engine.SeatsOf(t.leader)
	}
	g.tell(eventUnit, sideArg(t.side), engine.Flag("leader", leader), engine.Group("seats", unit))
	if unit == 0 {
		return
	}
	for seat := range unit.From(g.pickOne(t.leader, PromptHelper.With(), engine.SeatOptions(unit)).Seat) {
		g.takeTurn(seat)
	}
}

func (m teams) checkVictory(g *game) {
	for i, t := range bothTeams {
		if other := bothTeams[1-i]; !m.active(g).Has(t.leader) {
			g.end(other.side, other.seats(), "sanguosha.ending.leader")
		}
	}
}

func (teams) repay(g *game, killer, _ engine.Seat) { g.reward(killer) }
