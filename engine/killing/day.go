package killing

import (
	"slices"

	"nightfall/engine"
)

const mostDefences = 3

// day hears the night's dead and the living, and votes one player out.
func (g *game) day(dead []engine.Seat) {
	for _, seat := range dead {
		g.lastWords(seat)
		if seat != g.victim || !g.rules.VictimVotes {
			g.bury(seat)
		}
	}
	g.chooseOpener(dead)
	if g.rules.Speeches == SpeechesFree {
		g.debate()
	} else {
		g.defences(g.speeches())
	}
	out := g.vote()
	if g.victim != engine.NoSeat {
		g.bury(g.victim)
		g.victim = engine.NoSeat
	}
	if out != engine.NoSeat {
		g.die(out, VotedOut)
	}
	g.checkWin()
	if out != engine.NoSeat {
		g.lastWords(out)
		g.inspection(out)
		g.bury(out)
	}
}

// bury retires a dead seat, unless the dead go on talking. Only a shown card can silence one of those:
// silence that followed from a hidden role would give it away.
func (g *game) bury(seat engine.Seat) {
	if !g.rules.DeadTalk || g.exposed.Has(seat) {
		g.retire(seat)
	}
}

func (g *game) chooseOpener(dead []engine.Seat) {
	switch {
	case len(dead) > 0:
		g.opener = g.alive.After(dead[0])
	case g.opener != engine.NoSeat:
		g.opener = g.alive.After(g.opener)
	default:
		g.opener = g.table.Lot(engine.ForPublicLots, g.alive)
	}
}

// turn gives one seat the floor and asks it a question. Later are the seats still to come.
func (g *game) turn(phase Phase, length engine.Wait, q engine.Question, later engine.Seats) engine.Reply {
	g.phase = phase
	talk := phase != PhaseVote && phase != PhaseInspection
	if talk {
		g.speaker = q.Seat
	}
	seat := engine.Who("seat", q.Seat)
	status := engine.M(engine.ID("killing.turn."+phase), seat)
	// A typed speech or a vote shows whose turn it was; the other turns need announcing.
	aloud := phase != PhaseVote && (phase != PhaseSpeeches || g.rules.Voice)
	g.announce(eventFloor, seat, engine.Term("phase", phase.label().ID), engine.Who("next", later.After(q.Seat)),
		engine.Nested("status", status), engine.Flag("aloud", aloud))
	wait := g.wait(length, status)
	wait.Floor, wait.Turn, wait.Talk = engine.SeatsOf(q.Seat), true, talk
	reply := g.table.Ask(engine.Ask{Wait: wait, Questions: append(g.questions[:0], q)})[0]
	g.speaker = engine.NoSeat
	return reply
}

func speak(seat engine.Seat, prompt engine.ID) engine.Question {
	return engine.Question{Seat: seat, Prompt: engine.PickOne(prompt.With(), onlyDone)}
}

func (g *game) lastWords(seat engine.Seat) {
	g.deaths++
	rule := g.rules.LastWords
	allowed := rule == WordsAll || rule == WordsFirst && g.deaths <= g.rules.Quota || rule == WordsCivilians && !g.exposed.Has(seat)
	if allowed && !g.retired.Has(seat) {
		g.turn(PhaseLastWords, g.rules.lengths.lastWords, speak(seat, PromptLastWords), 0)
	}
}

// speeches gives each living seat the floor once, and returns how often each seat was named as a suspect.
func (g *game) speeches() (named [engine.MaxSeats + 1]int) {
	g.announce(eventSpeeches, engine.Who("first", g.opener))
	later := g.alive
	for seat := range g.alive.From(g.opener) {
		if later = later.Without(seat) & g.alive; !g.alive.Has(seat) {
			continue
		}
		q := speak(seat, PromptSpeech)
		if g.rules.Defence {
			q.Prompt = pickSeat(PromptSpeech.With(engine.Flag("name", true)), g.alive.Without(seat), &optionDone)
		}
		if suspect := g.turn(PhaseSpeeches, g.rules.lengths.speech, q, later).Option().Seat; g.alive.Has(suspect) {
			named[suspect]++
			g.announce(eventNamed, engine.Who("seat", seat), engine.Who("target", suspect))
		}
	}
	return named
}

// defences hears the most named suspects, in speaking order.
func (g *game) defences(named [engine.MaxSeats + 1]int) {
	suspects := slices.DeleteFunc(slices.Collect(g.alive.From(g.opener)), func(seat engine.Seat) bool { return named[seat] == 0 })
	slices.SortStableFunc(suspects, func(a, b engine.Seat) int { return named[b] - named[a] })
	later := engine.SeatsOf(suspects[:min(len(suspects), mostDefences)]...)
	for seat := range later.From(g.opener) {
		if later = later.Without(seat) & g.alive; g.alive.Has(seat) {
			g.turn(PhaseDefence, g.rules.lengths.defence, speak(seat, PromptDefence), later)
		}
	}
}

// debate lets everybody talk until the time is up or the living are all ready to vote.
func (g *game) debate() {
	g.phase = PhaseDebate
	g.announce(eventDebate)
	ask := engine.Ask{Wait: g.wait(g.rules.lengths.debate, engine.M("killing.status.debate")), Questions: g.questions[:0]}
	ask.Talk, ask.Turnout = true, true
	debaters := g.alive
	if g.rules.DeadTalk {
		debaters = g.voters()
	}
	for seat := range debaters.All() {
		ask.Questions = append(ask.Questions, speak(seat, PromptDebate))
	}
	g.table.Ask(ask)
}

// inspection lets a townsman who was voted out have one living player's card shown to all.
func (g *game) inspection(out engine.Seat) {
	if !g.rules.Inspection || g.exposed.Has(out) || g.retired.Has(out) {
		return
	}
	q := engine.Question{Seat: out, Prompt: pickSeat(PromptInspect.With(), g.alive, &optionPass)}
	if target := g.turn(PhaseInspection, g.rules.lengths.vote, q, 0).Option().Seat; g.alive.Has(target) {
		g.announce(eventInspected, engine.Who("seat", out), engine.Who("target", target), RoleArg("role", g.show(target)))
	}
}
