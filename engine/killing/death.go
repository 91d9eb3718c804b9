package killing

import (
	"nightfall/engine"
	"nightfall/engine/internal/ballot"
	"nightfall/engine/killing/internal/roles"
)

// Cause is how a player went out.
type Cause string

// The causes. Every death at night but a judgement is told as Killed.
const (
	Killed   Cause = "killed"
	Judged   Cause = "judged"
	VotedOut Cause = "voted"
	Removed  Cause = "removed"
	Shot     Cause = "shot"
	Exploded Cause = "exploded"
	Grieved  Cause = "grieved"
)

func (c Cause) nightly() bool { return c == Killed || c == Judged }

// label names the cause in a word or two.
func (c Cause) label() engine.Msg { return engine.M(engine.ID("killing.cause." + c)) }

// graveyard is what the game remembers about the dead.
type graveyard struct {
	newlyDead []casualty // those who have yet to have their words and their shot, in order
	deaths    int        // those that count against the quota of last words
	wills     [engine.MaxSeats + 1]string
}

// casualty is a seat that has died, with the cause that the table was told and the true one.
type casualty struct {
	seat  engine.Seat
	cause Cause
	truth roles.Cause
}

// couldBe holds the true causes that may lie behind each one that is told.
var couldBe = map[Cause]roles.Cause{
	Killed: roles.ByKill | roles.ByPoison | roles.ByLink, Judged: roles.ByJudgement, VotedOut: roles.ByVote,
	Shot: roles.ByShot | roles.ByPoison, Exploded: roles.ByExplosion, Grieved: roles.ByLink,
}

// takeOut tells of a death, and shows the card if the rules do.
func (g *game) takeOut(seat engine.Seat, cause Cause) {
	g.alive = g.alive.Without(seat)
	shown := cause == Judged || g.rules.Cards == CardsAll || g.rules.Cards == CardsVotedOut && cause == VotedOut
	g.announce(EventDeath, engine.Who("seat", seat), engine.Term("cause", cause.label().ID), g.roundArg(), g.showIf(shown, seat))
}

// die takes a seat out and reads its will. The rest waits for settle.
func (g *game) die(f casualty) {
	g.takeOut(f.seat, f.cause)
	if will := g.wills[f.seat]; will != "" {
		g.announce(eventWill, engine.Who("seat", f.seat), engine.Text("words", will))
	}
	g.newlyDead = append(g.newlyDead, f)
}

// dieByDay takes a seat out with all who are linked to it, and checks the wins.
func (g *game) dieByDay(f casualty) {
	linked := g.now().Mourners(engine.SeatsOf(f.seat))
	g.die(f)
	for seat := range linked.All() {
		g.die(casualty{seat, Grieved, roles.ByLink})
	}
	g.checkWin()
}

// settle gives each of the newly dead its last words, its shot and the passing of its badge. A shot adds to them.
func (g *game) settle() {
	for i := 0; i < len(g.newlyDead); i++ {
		f := g.newlyDead[i]
		g.lastWords(f)
		if f.cause == VotedOut {
			g.inspection(f.seat)
		}
		g.shot(f)
		g.bequeath(f.seat)
		if !g.victims.Has(f.seat) || !g.rules.VictimVotes {
			g.bury(f.seat)
		}
	}
	g.newlyDead = g.newlyDead[:0]
}

func (g *game) lastWords(f casualty) {
	g.deaths++
	var allowed bool
	switch g.rules.LastWords {
	case WordsAll:
		allowed = true
	case WordsFirst:
		allowed = g.deaths <= g.rules.Quota
	case WordsCivilians:
		allowed = !g.exposed(f.seat)
	case WordsByDay:
		allowed = g.round == 1 || !f.cause.nightly()
	}
	if allowed && !g.retired.Has(f.seat) {
		g.turn(PhaseLastWords, g.rules.lengths.lastWords, speak(f.seat, PromptLastWords), engine.NoSeat)
	}
}

// inspection lets a townsman who was voted out have one living player's card shown to all.
func (g *game) inspection(out engine.Seat) {
	if !g.rules.Inspection || g.exposed(out) || g.retired.Has(out) {
		return
	}
	q := engine.Question{Seat: out, Prompt: pickSeat(PromptInspect.With(), g.alive, &optionPass)}
	if target := g.turn(PhaseInspection, g.rules.lengths.vote, q, engine.NoSeat).Option().Seat; g.alive.Has(target) {
		g.announce(eventInspected, engine.Who("seat", out), engine.Who("target", target), g.show(target))
	}
}

// mayShoot reports whether a death could bring a shot, for all that the table knows.
func (g *game) mayShoot(f casualty) bool {
	for _, part := range g.cast {
		if a := part.At(roles.Death); a != nil && a.After&couldBe[f.cause] != 0 && a.Due(g.round) {
			holders := g.holders(part.Role)
			if g.shown.Has(f.seat) && holders.Has(f.seat) || !g.shown.Has(f.seat) && holders&^g.shown != 0 {
				return true
			}
		}
	}
	return false
}

// shot holds the same pause for every death that could bring one, so that silence does not tell who had none.
func (g *game) shot(f casualty) {
	if g.retired.Has(f.seat) || !g.mayShoot(f) {
		return
	}
	a, text := g.role(f.seat).At(roles.Death), PromptShoot.With()
	lastBandit := f.cause == Exploded && g.bandits.Has(f.seat) && g.bandits&g.alive == 0
	var targets engine.Seats
	shows := false
	if a != nil && a.After&f.truth != 0 && a.Due(g.round) && !lastBandit {
		targets, shows = g.now().Targets(f.seat, a, engine.NoSeat), a.Shows && g.cast.ShotsShow()
		text = PromptShoot.With(a.Verbs(), engine.Flag("gun", a.Do == roles.Kill), engine.Flag("shows", shows && !g.shown.Has(f.seat)))
	} else if a != nil && a.After&f.truth == 0 {
		g.confide(f.seat, eventNoShot, engine.Who("seat", f.seat))
	}
	ask := g.giveFloor(PhaseShot, g.rules.lengths.vote, engine.Question{Seat: f.seat, Prompt: pickSeat(text, targets, &optionPass)}, engine.NoSeat)
	ask.Turn, ask.Held, ask.Linger = false, true, ballot.Linger(g.table, g.rules.Waits, 0)
	if target := g.table.Ask(ask)[0].Option().Seat; g.alive.Has(target) {
		g.useByDay(roles.Action{Actor: f.seat, Ability: a, Target: target}, shows)
	}
}

// bury retires a dead seat, unless the dead go on talking. Only a shown card can silence one of those:
// silence that followed from a hidden role would give it away.
func (g *game) bury(seat engine.Seat) {
	if !g.rules.DeadTalk || g.exposed(seat) {
		g.retire(seat)
	}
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
