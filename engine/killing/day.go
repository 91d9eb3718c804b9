package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

const mostDefences = 3

// day hears the night's dead and the living, and votes one player out. A self-destruction skips what is left of it.
func (g *game) day() {
	firstDead := engine.NoSeat
	if len(g.newlyDead) > 0 {
		firstDead = g.newlyDead[0].seat
	}
	if !g.cutShort() {
		g.settle()
		g.discuss(firstDead)
	}
	out := engine.NoSeat
	if !g.cutShort() {
		out = g.vote()
	}
	victims := g.victims
	g.victims = 0
	for seat := range victims.All() {
		if !slices.ContainsFunc(g.newlyDead, func(f casualty) bool { return f.seat == seat }) {
			g.bury(seat)
		}
	}
	switch {
	case g.alive.Has(g.exploder):
		g.dieByDay(casualty{g.exploder, Exploded, roles.ByExplosion})
	case out != engine.NoSeat:
		g.putOut(out)
	}
	g.checkWin()
	g.settle()
	g.exploder, g.acted = engine.NoSeat, 0
}

// cutShort reports whether somebody has self-destructed today.
func (g *game) cutShort() bool { return g.exploder != engine.NoSeat }

func (g *game) discuss(firstDead engine.Seat) {
	switch {
	case firstDead != engine.NoSeat:
		g.opener = g.alive.After(firstDead)
	case g.opener != engine.NoSeat:
		g.opener = g.alive.After(g.opener)
	default:
		g.opener = g.table.Lot(engine.ForPublicLots, g.alive)
	}
	if g.rules.Speeches == SpeechesFree {
		g.debate()
	} else {
		g.defences(g.speeches(g.speakingOrder(firstDead)))
	}
}

// giveFloor announces a seat's turn, and returns the ask for it.
func (g *game) giveFloor(phase Phase, length engine.Wait, q engine.Question, next engine.Seat) engine.Ask {
	g.phase = phase
	seat := engine.Who("seat", q.Seat)
	status := engine.M(engine.ID("killing.turn."+phase), seat)
	// A typed speech or a vote shows whose turn it was; the other turns need announcing.
	aloud := phase != PhaseVote && (phase != PhaseSpeeches && phase != PhaseCampaign || g.rules.Voice)
	g.announce(eventFloor, seat, engine.Term("phase", phase.label().ID), engine.Who("next", next), engine.Nested("status", status), engine.Flag("aloud", aloud))
	wait := g.wait(length, status)
	wait.Floor, wait.Turn, wait.Talk = engine.SeatsOf(q.Seat), true, phase.talking()
	return engine.Ask{Wait: wait, Questions: append(g.questions[:0], q)}
}

// turn gives one seat the floor and asks it a question.
func (g *game) turn(phase Phase, length engine.Wait, q engine.Question, next engine.Seat) engine.Reply {
	if phase.talking() {
		g.speaker = q.Seat
	}
	reply := g.table.Ask(g.giveFloor(phase, length, q, next))[0]
	g.speaker = engine.NoSeat
	return reply
}

func speak(seat engine.Seat, prompt engine.ID) engine.Question {
	return engine.Question{Seat: seat, Prompt: engine.PickOne(prompt.With(), onlyDone)}
}

// inOrder calls each speaker who is still alive, with the one who comes next, until the day is cut short.
func (g *game) inOrder(order []engine.Seat, call func(seat, next engine.Seat)) {
	for i, seat := range order {
		if !g.alive.Has(seat) || g.cutShort() {
			continue
		}
		next := engine.NoSeat
		if n := slices.IndexFunc(order[i+1:], g.alive.Has); n >= 0 {
			next = order[i+1+n]
		}
		call(seat, next)
		g.settle()
	}
}

// hearEach gives each of some seats one speech, in seat order from the first.
func (g *game) hearEach(seats engine.Seats, first engine.Seat, phase Phase, length engine.Wait, prompt engine.ID) {
	g.inOrder(slices.Collect(seats.From(first)), func(seat, next engine.Seat) { g.turn(phase, length, speak(seat, prompt), next) })
}

// speeches gives each living seat the floor once, and returns how often each seat was named as a suspect.
func (g *game) speeches(order []engine.Seat, down bool) (named [engine.MaxSeats + 1]int) {
	g.announce(eventSpeeches, append(flagIf("down", down), engine.Who("first", g.opener))...)
	g.inOrder(order, func(seat, next engine.Seat) {
		q := speak(seat, PromptSpeech)
		if g.rules.Defence {
			q.Prompt = pickSeat(PromptSpeech.With(engine.Flag("name", true)), g.alive.Without(seat), &optionDone)
		}
		if suspect := g.turn(PhaseSpeeches, g.rules.lengths.speech, q, next).Option().Seat; g.alive.Has(suspect) {
			named[suspect]++
			g.announce(EventNamed, engine.Who("seat", seat), engine.Who("target", suspect))
		}
	})
	return named
}

// defences hears the most named suspects, in speaking order.
func (g *game) defences(named [engine.MaxSeats + 1]int) {
	suspects := slices.DeleteFunc(slices.Collect(g.alive.From(g.opener)), func(seat engine.Seat) bool { return named[seat] == 0 })
	slices.SortStableFunc(suspects, func(a, b engine.Seat) int { return named[b] - named[a] })
	g.hearEach(engine.SeatsOf(suspects[:min(len(suspects), mostDefences)]...), g.opener, PhaseDefence, g.rules.lengths.defence, PromptDefence)
}

// debate lets everybody talk until the time is up or the living are all ready to vote.
func (g *game) debate() {
	g.phase = PhaseDebate
	g.announce(eventDebate)
	ask := engine.Ask{Wait: g.wait(g.rules.lengths.debate, engine.M("killing.status.debate")), Questions: g.questions[:0]}
	ask.Talk, ask.Turnout = true, true
	debaters := g.alive
	if g.rules.DeadTalk {
		debaters |= g.voters()
	}
	for seat := range debaters.All() {
		ask.Questions = append(ask.Questions, speak(seat, PromptDebate))
	}
	g.table.Ask(ask)
	g.settle()
}
