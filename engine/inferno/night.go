package inferno

import (
	"nightfall/engine"
	"nightfall/engine/internal/ballot"
)

// killer returns who names a side's target tonight, or NoSeat.
func (g *game) killer(side engine.Side) engine.Seat {
	line := []engine.Role{Chief, Confidant, Undercover}
	if g.strict {
		line = line[:1]
	}
	for _, role := range line {
		if g.lives(side, role) {
			return g.holder(side, role)
		}
	}
	return engine.NoSeat
}

// assassinations plays a night and returns the victims. Every living seat is asked, and the ask is
// held, so that neither a prompt nor the clock shows who has the kill.
func (g *game) assassinations() (victims engine.Seats) {
	g.floor = 0
	g.announce(EventNight, engine.Num("round", g.round), engine.Flag("voice", g.voice))
	killers := engine.SeatsOf(g.killer(Police), g.killer(Bandits))
	for heir := range (killers &^ g.heirs).All() {
		if g.cards[heir] != Chief {
			g.heirs = g.heirs.With(heir)
			g.confide(heir, eventInherit)
		}
	}
	ask := engine.Ask{Wait: g.waiting(g.night, "inferno.status.night", engine.Flag("voice", g.voice)), Revisable: true}
	ask.Held, ask.Linger = true, ballot.Linger(g.table, g.waits, ballot.LeastNight)
	for seat := range g.living.All() {
		prompt := g.nightPrompt(seat, killers.Has(seat))
		prompt.Idle = len(prompt.Options) == 1
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: prompt})
	}
	for _, reply := range g.table.Ask(ask) {
		seat, target := reply.Seat, reply.Option().Seat
		round, named := engine.Num("round", g.round), engine.Who("target", target)
		switch {
		case killers.Has(seat) && g.living.Has(seat):
			g.orders = append(g.orders, g.confide(seat, eventOrder, round, named, sideArg("side", g.sideOf(seat))))
			victims = victims.With(target)
		case target != engine.NoSeat:
			g.confide(seat, eventNote, round, named)
		}
	}
	return victims & g.living
}

func (g *game) nightPrompt(seat engine.Seat, kills bool) engine.Prompt {
	if kills {
		enemy := Enemy(g.sideOf(seat))
		prompt := engine.PickOne(PromptAssassinate.With(sideArg("camp", enemy)), g.choices(seat, g.livingIn(enemy), "hold"))
		prompt.Verbs = []engine.Verb{engine.VerbKill}
		return prompt
	}
	text := promptNote.With(engine.Flag("hidden", g.cards[seat] == Undercover))
	return engine.PickOne(text, g.choices(seat, g.livingIn(g.campOf(seat)), "skip"))
}

func (g *game) dawn(victims engine.Seats, virtual bool) {
	g.announce(EventDawn, engine.Num("round", g.round), engine.Flag("virtual", virtual), engine.Group("dead", victims))
	for victim := range victims.All() {
		g.kill(victim, Assassinated)
	}
}
