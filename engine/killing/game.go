package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

const quietRoundsToDraw = 3

// game is one game in progress.
type game struct {
	naming
	rules *Rules
	table *engine.Table

	dealt           []engine.Role // by seat, from 0
	state           roles.State   // read it through now
	bandits, loners engine.Seats  // living or dead; the loners win as the last alive
	all, alive      engine.Seats
	retired         engine.Seats // the dead who have no further part
	shown           engine.Seats // those whose card everybody has seen

	round    int
	phase    Phase
	speaker  engine.Seat  // who has the floor, if one seat has
	opener   engine.Seat  // the day's first speaker
	victims  engine.Seats // last night's, until the day's vote is over
	mistakes int          // the town's own who were voted out

	goalMet     engine.Side // of a role that wanted to be voted out, and was
	banditsGone bool        // none was alive when the wins were last checked

	votingRights
	dayPowers
	graveyard
	tonight     night
	firstVictim engine.Seat
	secrets     []engine.Msg // deeds and guesses, for the closing story

	questions []engine.Question // room for one ask
}

// Run plays rounds of a night and a day until a side has won.
func (g *game) Run() {
	g.deal()
	for quiet := 0; quiet < quietRoundsToDraw; {
		g.round++
		before := g.alive
		if g.round == 1 || g.nightly() {
			g.night()
			if g.round == 1 && g.rules.Sheriff {
				g.election()
			}
			g.dawn()
		} else {
			g.announce(EventDay, g.roundArg())
		}
		g.day()
		quiet++
		if g.alive != before {
			quiet = 0
		}
	}
	g.end("", "killing.ending.quiet")
}

// nightly reports whether anybody has something to do after the first night.
func (n naming) nightly() bool {
	return n.cast.Has(func(a *roles.Ability) bool { return a.When == roles.Night })
}

// now returns the state of the roles, with the living and the round as they stand.
func (g *game) now() *roles.State {
	g.state.Alive, g.state.Round = g.alive, g.round
	return &g.state
}

func (g *game) role(seat engine.Seat) *roles.Role { return g.state.Roles[seat] }

func (g *game) holders(role *roles.Role) engine.Seats {
	return g.state.Where(func(r *roles.Role) bool { return r == role })
}

// tell copies the arguments, so that they stay off the heap in a game that nobody hears.
func (g *game) tell(to engine.Audience, id engine.ID, args ...engine.Arg) {
	if g.table.Heard() {
		g.table.Tell(to, id.With(slices.Clone(args)...))
	}
}

func (g *game) announce(id engine.ID, args ...engine.Arg) { g.tell(engine.Everyone, id, args...) }

func (g *game) confide(seat engine.Seat, id engine.ID, args ...engine.Arg) {
	g.tell(engine.Only(engine.SeatsOf(seat)), id, args...)
}

func (g *game) roundArg() engine.Arg { return engine.Num("round", g.round) }

// wait completes a phase's length with what the table is waiting for.
func (g *game) wait(length engine.Wait, status engine.Msg) engine.Wait {
	length.Status, length.Round = status, g.round
	return length
}

func (g *game) deal() {
	r := g.rules
	if g.dealt = slices.Clone(g.table.Setup().Deal); len(g.dealt) != r.Seats {
		g.dealt = make([]engine.Role, 0, r.Seats)
		for _, part := range g.cast {
			for range part.Count {
				g.dealt = append(g.dealt, part.Name)
			}
		}
		g.table.Rand(engine.ForDeal).Shuffle(r.Seats, func(i, j int) { g.dealt[i], g.dealt[j] = g.dealt[j], g.dealt[i] })
	}
	for i, name := range g.dealt {
		g.state.Roles[i+1] = g.declaration(name)
	}
	g.all, g.bandits, g.loners = engine.FirstSeats(r.Seats), g.state.Members(roles.BanditTeam), g.state.Where(isLoneKiller)
	g.alive, g.banditsGone = g.all, g.bandits == 0
	if g.table.Heard() {
		g.introduce()
	}
}

// introduce tells the table its rules, each seat its role, and each team its members.
func (g *game) introduce() {
	g.table.Tell(engine.Everyone, g.rules.setup)
	for seat := range g.all.All() {
		role := g.role(seat)
		g.confide(seat, eventRole, engine.Who("seat", seat), engine.Term("role", role.Term), g.sideArg("side", role.Side))
	}
	for _, part := range g.cast {
		if team := part.Team; team != "" {
			told := g.state.Where(func(r *roles.Role) bool { return r.Team == team || r.Knows == team })
			g.table.Tell(engine.Only(told), g.teamMsg(part.Name, g.holders(part.Role)))
		}
	}
}

// show turns a card over, and returns the argument that names it.
func (g *game) show(seat engine.Seat) engine.Arg {
	g.shown = g.shown.With(seat)
	return engine.Term("role", g.role(seat).Term)
}

// showIf is show for a card that may stay hidden. The argument is then empty.
func (g *game) showIf(shown bool, seat engine.Seat) engine.Arg {
	if !shown {
		return engine.Term("role", "")
	}
	return g.show(seat)
}

// exposed reports whether a seat's card has shown the bandits' side.
func (g *game) exposed(seat engine.Seat) bool {
	return g.shown.Has(seat) && g.role(seat).Side == Bandits
}

// Remove moves a seat out for good. It has no last words or shot, takes nobody along, and uses none of the quota.
func (g *game) Remove(seat engine.Seat) error {
	if g.retired.Has(seat) {
		return engine.Refuse("killing.refusal.already-out", engine.Who("target", seat))
	}
	if g.alive.Has(seat) {
		g.takeOut(seat, Removed)
	}
	if seat == g.sheriff {
		g.passBadge(engine.NoSeat)
	}
	g.retire(seat)
	g.checkWin()
	return nil
}

// Active returns the living, and the dead who still have a word or a vote.
func (g *game) Active() engine.Seats { return g.all &^ g.retired }
