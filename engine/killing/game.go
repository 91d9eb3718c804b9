package killing

import (
	"slices"

	"nightfall/engine"
)

const quietRoundsToDraw = 3

// game is one game in progress.
type game struct {
	rules *Rules
	table *engine.Table

	dealt           []engine.Role // by seat, from 0
	bandits, police engine.Seats  // living or dead
	all, alive      engine.Seats
	retired         engine.Seats // the dead who have no further part
	exposed         engine.Seats // those whose card has shown the bandits' side
	spent           engine.Seats // Arbiters who have used their power

	round    int
	phase    Phase
	speaker  engine.Seat // who has the floor, if one seat has
	opener   engine.Seat // the day's first speaker
	victim   engine.Seat // last night's, until the day's vote is over
	mistakes int         // the town's own who were voted out
	deaths   int         // those that count against the quota of last words

	pointing    choices // tonight's, so far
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
		var dead []engine.Seat
		if g.round == 1 || g.rules.nightly() {
			dead = g.night()
		} else {
			g.announce(eventDay, g.roundArg())
		}
		g.day(dead)
		if quiet++; g.alive != before {
			quiet = 0
		}
	}
	g.end("", "killing.ending.quiet")
}

func (g *game) role(seat engine.Seat) engine.Role { return g.dealt[seat-1] }

func (g *game) holders(role engine.Role) (seats engine.Seats) {
	for i, dealt := range g.dealt {
		if dealt == role {
			seats = seats.With(engine.Seat(i + 1))
		}
	}
	return seats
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
		for _, role := range roles {
			for range r.Count(role) {
				g.dealt = append(g.dealt, role)
			}
		}
		g.table.Rand(engine.ForDeal).Shuffle(r.Seats, func(i, j int) { g.dealt[i], g.dealt[j] = g.dealt[j], g.dealt[i] })
	}
	g.all, g.bandits, g.police = engine.FirstSeats(r.Seats), g.holders(Bandit), g.holders(Police)
	g.alive = g.all

	g.table.Tell(engine.Everyone, r.setup)
	for seat := range g.all.All() {
		g.confide(seat, eventRole, engine.Who("seat", seat), RoleArg("role", g.role(seat)), sideArg("side", SideOf(g.role(seat))))
	}
	knowBandits := g.bandits
	if r.Accomplice == AccompliceKnows {
		knowBandits |= g.holders(Accomplice)
	}
	g.tell(engine.Only(knowBandits), eventTeam, RoleArg("role", Bandit), engine.Group("seats", g.bandits))
	if g.police != 0 {
		g.tell(engine.Only(g.police), eventTeam, RoleArg("role", Police), engine.Group("seats", g.police))
	}
}

// die takes a seat out, and shows its card if the rules do.
func (g *game) die(seat engine.Seat, cause Cause) {
	g.alive = g.alive.Without(seat)
	if cause == VotedOut && SideOf(g.role(seat)) == Town {
		g.mistakes++
	}
	var shown engine.Role
	if cause == Judged || g.rules.Cards == CardsAll || g.rules.Cards == CardsVotedOut && cause == VotedOut {
		shown = g.show(seat)
	}
	g.announce(EventDeath, engine.Who("seat", seat), engine.Term("cause", cause.label().ID), g.roundArg(), RoleArg("role", shown))
}

func (g *game) show(seat engine.Seat) engine.Role {
	if SideOf(g.role(seat)) == Bandits {
		g.exposed = g.exposed.With(seat)
	}
	return g.role(seat)
}

// retire ends a dead seat's part in the game.
func (g *game) retire(seat engine.Seat) {
	if g.retired.Has(seat) {
		return
	}
	g.retired = g.retired.With(seat)
	if g.rules.DeadSeeAll {
		g.table.Tell(engine.Audience(engine.SeatsOf(seat)), g.reveal())
		g.table.Unveil(seat)
	}
}

// voters are the living, and on one day the night's victim if the rules say so.
func (g *game) voters() engine.Seats {
	if g.rules.VictimVotes {
		return g.alive.With(g.victim) &^ g.retired
	}
	return g.alive
}

// checkWin ends the game if a side has won. The police are looked at first, because the kill comes before the judgement.
func (g *game) checkWin() {
	switch voters := g.voters(); {
	case g.rules.Win != WinLevel && g.police&g.alive == 0:
		g.end(Bandits, "killing.ending.police")
	case g.bandits&g.alive == 0:
		g.end(Town, "killing.ending.bandits")
	case g.rules.Win != WinPolice && 2*(g.bandits&voters).Len() >= voters.Len():
		g.end(Bandits, "killing.ending.level")
	case g.rules.Mistakes > 0 && g.mistakes >= g.rules.Mistakes:
		g.end(Bandits, "killing.ending.mistakes")
	}
}

func teamMsg(role engine.Role, seats engine.Seats) engine.Msg {
	return eventTeam.With(RoleArg("role", role), engine.Group("seats", seats))
}

func (g *game) reveal() engine.Msg {
	teams := make([]engine.Msg, 0, len(roles))
	for _, role := range roles {
		if seats := g.holders(role); seats != 0 {
			teams = append(teams, teamMsg(role, seats))
		}
	}
	return eventReveal.With(engine.List("teams", teams))
}

func (g *game) end(winner engine.Side, reason engine.ID) {
	g.phase = PhaseOver
	g.announce(EventEnd, sideArg("winner", winner), engine.Term("reason", reason))
	if g.table.Heard() {
		g.table.Tell(engine.Everyone, g.reveal())
		g.announce(eventSecrets, engine.List("secrets", g.secrets))
	}
	result := engine.Result{Winner: winner, Roles: g.dealt, Sides: make([]engine.Side, len(g.dealt)), Memory: g.remember()}
	for seat := range g.all.All() {
		if result.Sides[seat-1] = SideOf(g.role(seat)); result.Sides[seat-1] == winner {
			result.Winners = result.Winners.With(seat)
		}
	}
	g.table.End(result)
}

// Remove moves a seat out for good. It has no last words, and uses none of the quota.
func (g *game) Remove(seat engine.Seat) error {
	if g.retired.Has(seat) {
		return engine.Refuse("killing.refusal.already-out", engine.Who("target", seat))
	}
	if g.alive.Has(seat) {
		g.die(seat, Removed)
	}
	g.retire(seat)
	g.checkWin()
	return nil
}

// Active returns the living, and the dead who still have a word or a vote.
func (g *game) Active() engine.Seats { return g.all &^ g.retired }
