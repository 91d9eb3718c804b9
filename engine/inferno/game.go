package inferno

import "nightfall/engine"

// game is one game in progress.
type game struct {
	*rules
	table  *engine.Table
	cards  cards
	living engine.Seats
	round  int
	// floor is who may write to the table. It is empty at night.
	floor engine.Seats
	// lastDeath is the round in which somebody last died.
	lastDeath int
	// heirs have been told that the kill has passed to them.
	heirs engine.Seats
	// orders and guesses are secrets that the closing story tells.
	orders  []engine.Msg
	guesses [engine.MaxSeats + 1]*cards
}

func (g *game) Run() {
	g.deal()
	for g.round = 1; ; g.round++ {
		if g.virtual && g.round == 1 {
			g.dawn(0, true)
		} else {
			g.dawn(g.assassinations(), false)
		}
		g.endIfBeyondDoubt()
		g.debates()
		g.purges()
		g.endIfDecided()
	}
}

func (g *game) Active() engine.Seats { return g.living }

func (g *game) Remove(seat engine.Seat) error {
	if !g.living.Has(seat) {
		return engine.Refuse("inferno.refusal.already-out", engine.Who("target", seat))
	}
	g.kill(seat, Removed)
	g.endIfBeyondDoubt()
	return nil
}

func (g *game) Channels() []engine.Channel {
	dead := g.all() &^ g.living
	channels := []engine.Channel{
		{Name: engine.ChannelTable, Members: g.living, Write: g.living & g.floor, Read: engine.Everyone, Why: g.whySilent()},
		{Name: engine.ChannelDead, Members: dead, Write: dead, Read: engine.Only(dead)},
	}
	if g.whispers {
		channels = append(channels, engine.Channel{Name: engine.ChannelWhisper, Members: g.living, Write: g.living, Read: engine.Only(g.living)})
	}
	return channels
}

func (g *game) whySilent() engine.Msg {
	if g.floor == 0 {
		return engine.M("inferno.refusal.night")
	}
	return engine.M("inferno.refusal.other-camp")
}

func (g *game) kill(seat engine.Seat, cause Cause) {
	g.living, g.lastDeath = g.living.Without(seat), g.round
	g.announce(EventDeath, engine.Who("seat", seat), sideArg("camp", g.campOf(seat)), causeArg(cause))
	if g.deadSeeAll {
		// An audience without the all-seeing view keeps those who died earlier from being told again.
		g.showCards(engine.Audience(engine.SeatsOf(seat)))
		g.table.Unveil(seat)
	}
}

func (g *game) sideOf(seat engine.Seat) engine.Side { return loyalty(g.cards[seat], g.campOf(seat)) }

func (g *game) holder(side engine.Side, role engine.Role) engine.Seat {
	return g.cards.find(g.seating, side, role)
}

func (g *game) lives(side engine.Side, role engine.Role) bool {
	return g.living.Has(g.holder(side, role))
}

func (g *game) livingIn(camp engine.Side) engine.Seats { return g.living & g.camp(camp) }

func (g *game) announce(id engine.ID, args ...engine.Arg) {
	g.table.Tell(engine.Everyone, id.With(args...))
}

// confide tells one seat a secret of which it is the subject, and returns the event.
func (g *game) confide(seat engine.Seat, id engine.ID, args ...engine.Arg) engine.Msg {
	event := id.With(append([]engine.Arg{engine.Who("seat", seat)}, args...)...)
	g.table.Tell(engine.Only(engine.SeatsOf(seat)), event)
	return event
}

// waiting completes a phase's length into the public face of an ask.
func (g *game) waiting(wait engine.Wait, status engine.ID, args ...engine.Arg) engine.Wait {
	wait.Status, wait.Round = status.With(args...), g.round
	return wait
}

// choices returns a seat's options: the targets, with those whom it knows for allies marked, and a pass.
func (g *game) choices(seat engine.Seat, targets engine.Seats, pass engine.OptionID) []engine.Option {
	options := engine.SeatOptions(targets.Without(seat), passOption(pass))
	for _, role := range knows[g.cards[seat]] {
		ally := g.holder(g.sideOf(seat), role)
		for i := range options {
			if options[i].Seat == ally {
				options[i].Marks, options[i].Hint = engine.MarkAlly, new(engine.M("inferno.hint.ally", roleArg(role)))
			}
		}
	}
	return options
}

func passOption(id engine.OptionID) engine.Option {
	return engine.Option{ID: id, Label: engine.ID("inferno.pass." + id).With(), Marks: engine.MarkPass}
}
