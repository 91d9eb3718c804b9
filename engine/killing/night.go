package killing

import (
	"nightfall/engine"
	"nightfall/engine/internal/ballot"
)

// choice is what a seat settled on at night. Its target is NoSeat for a pass.
type choice struct {
	power  Power
	target engine.Seat
}

// choices holds the night's answers by seat. A seat that gave none has no power there.
type choices [engine.MaxSeats + 1]choice

// night asks every living seat at once and for a fixed time, so that nothing shows who has a power.
// It returns the dead, the bandits' victim first.
func (g *game) night() []engine.Seat {
	g.phase, g.speaker = PhaseNight, engine.NoSeat
	g.announce(EventNight, g.roundArg(), engine.Flag("voice", g.rules.Voice))
	spared := g.spared()
	ask := engine.Ask{
		Wait: g.wait(g.rules.lengths.night, engine.M("killing.status.night")), Revisable: true,
		Questions: g.questions[:0], OnAnswer: g.showChoice, Linger: ballot.Linger(g.table, g.rules.Waits, ballot.LeastNight),
	}
	ask.Held, ask.Linger.Agreed = true, g.teamsAgree
	for seat := range g.alive.All() {
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: g.nightPrompt(seat, spared)})
	}
	var chosen choices
	for _, reply := range g.table.Ask(ask) {
		// A choice of somebody who has since been removed is no choice.
		if c := g.choiceOf(reply); reply.Answered && (c.target == engine.NoSeat || g.alive.Has(c.target)) {
			chosen[reply.Seat] = c
		}
	}
	return g.dawn(g.resolve(&chosen, spared))
}

// showChoice tells a seat's team, or the seat alone, what it has chosen so far.
func (g *game) showChoice(reply engine.Reply) {
	c, to := g.choiceOf(reply), engine.SeatsOf(reply.Seat)
	g.pointing[reply.Seat] = c
	switch c.power {
	case PowerKill:
		to = g.bandits & g.alive
	case PowerCheck:
		to = g.police & g.alive
	}
	g.tell(engine.Only(to), eventChoice, engine.Who("seat", reply.Seat), engine.Who("target", c.target), engine.Flag("team", to.Len() > 1))
}

// teamsAgree reports whether the members of each team that acts together all point at the same seat.
func (g *game) teamsAgree() bool {
	for _, team := range []engine.Seats{g.bandits & g.alive, g.police & g.alive} {
		for seat := range team.All() {
			if c := g.pointing[seat]; c.power != PowerHunch && c != g.pointing[team.First()] {
				return false
			}
		}
	}
	return true
}

// resolve plays the powers in their order: kill, check, protection, judgement.
func (g *game) resolve(chosen *choices, spared engine.Seats) (victim engine.Seat, judged engine.Seats) {
	victim = g.teamTarget(chosen, PowerKill)
	if prey := g.alive &^ g.bandits &^ spared; victim == engine.NoSeat && g.rules.Kill == KillCompulsory && prey != 0 {
		victim = g.table.Lot(engine.ForSecretLots, prey)
	}
	if g.rules.Kill != KillNever {
		g.record(g.bandits, Deed{Power: PowerKill, Target: victim})
	}
	if victim != engine.NoSeat && g.role(victim) == Arbiter && !g.spent.Has(victim) {
		victim = engine.NoSeat
	}
	if target := g.teamTarget(chosen, PowerCheck); target != engine.NoSeat {
		g.record(g.police, Deed{Power: PowerCheck, Target: target, Yes: g.bandits.Has(target)})
	}
	for seat := range g.alive.All() {
		c := chosen[seat]
		if c.target == engine.NoSeat || c.power == PowerKill || c.power == PowerCheck {
			continue
		}
		deed := Deed{Power: c.power, Seat: seat, Target: c.target}
		switch c.power {
		case PowerProtect:
			if c.target == victim {
				victim = engine.NoSeat
			}
		case PowerAskBandit:
			deed.Yes = g.bandits.Has(c.target)
		case PowerAskPolice:
			deed.Yes = g.police.Has(c.target)
		case PowerJudge:
			g.spent = g.spent.With(seat)
			if deed.Yes = g.bandits.Has(c.target); deed.Yes {
				judged = judged.With(c.target)
			}
		}
		g.record(engine.SeatsOf(seat), deed)
	}
	return victim, judged.Without(victim)
}

// teamTarget returns what most of a team chose, by lot among the leading choices. A pass is a choice too.
func (g *game) teamTarget(chosen *choices, power Power) engine.Seat {
	var counts [engine.MaxSeats + 1]int
	for _, c := range chosen {
		if c.power == power {
			counts[c.target]++
		}
	}
	leading, most := make([]engine.Seat, 0, len(counts)), 1
	for i, count := range counts {
		target := engine.Seat(i)
		if power == PowerKill && g.bandits.Has(target) && 2*count <= (g.bandits&g.alive).Len() {
			continue // killing one of their own takes more than half of them
		}
		if count > most {
			leading, most = leading[:0], count
		}
		if count == most {
			leading = append(leading, target)
		}
	}
	switch len(leading) {
	case 0:
		return engine.NoSeat
	case 1:
		return leading[0]
	}
	return leading[g.table.Rand(engine.ForSecretLots).IntN(len(leading))]
}

// record tells the living among those who did a deed, and keeps it for the story.
func (g *game) record(doers engine.Seats, deed Deed) {
	if !g.table.Heard() {
		return
	}
	deed.Night = g.round
	m := deed.msg()
	g.secrets = append(g.secrets, m)
	g.table.Tell(engine.Only(doers&g.alive), m)
}

func (g *game) dawn(victim engine.Seat, judged engine.Seats) (dead []engine.Seat) {
	g.phase, g.victim = PhaseDawn, victim
	if g.round == 1 {
		g.firstVictim = victim
	}
	g.announce(EventDawn, g.roundArg(), engine.Group("dead", judged.With(victim)))
	if victim != engine.NoSeat {
		g.die(victim, Killed)
		dead = append(dead, victim)
	}
	for seat := range judged.All() {
		g.die(seat, Judged)
		dead = append(dead, seat)
	}
	g.checkWin()
	return dead
}
