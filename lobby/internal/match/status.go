package match

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/updates"
)

// Status is what everybody may know of a running game's open ask.
type Status struct {
	Wait engine.Wait
	summary
}

// summary is the part of a Status that can change within an ask.
type summary struct {
	Active  engine.Seats
	Awaited engine.Seats // who has yet to answer, where the game says that this is public
	Typing  engine.Seats
	CanSkip bool

	ask      int
	greeters int
}

// Changes is what has happened since a room last looked.
type Changes struct {
	Moved  bool    // there may be new events and prompts
	Status *Status // nil unless it or the clock is new
	// StartClock is set for a new ask. It is to be called when people can see that.
	StartClock func()
}

// Changes returns what is new since the last call.
func (g *Match) Changes() (changes Changes) {
	changes.Moved, g.moved = g.moved, false
	if !g.Running() {
		return changes
	}
	status := g.Status()
	if ask := status.ask; ask != g.shown.ask {
		wait, tempo := status.Wait, g.moment().Tempo
		changes.StartClock = func() { g.startClock(ask, wait, tempo) }
	}
	if g.clock.Changed() || status.summary != g.shown {
		g.shown, changes.Status = status.summary, new(status)
	}
	return changes
}

// Status describes a running game's open ask.
func (g *Match) Status() Status {
	status := Status{g.game.Wait(), summary{
		Active: g.game.Active(), Typing: g.typing(), ask: g.game.Asks(), greeters: g.Lineup.Greeters(),
		CanSkip: g.Lineup.Owned()&g.game.Playing() == 0 && !g.skipping,
	}}
	if status.Wait.Turnout {
		status.Awaited = g.game.Pending()
	}
	return status
}

// typing returns the speakers who are writing a line. Nobody else's typing is shown: at night it would name a team.
func (g *Match) typing() (seats engine.Seats) {
	wait := g.game.Wait()
	if !wait.Talk {
		return 0
	}
	for seat := range wait.Floor.All() {
		m := g.Lineup.Owner(seat)
		if !m.Present() {
			continue
		}
		if until := m.Link.WatchTyping(); !until.IsZero() && !g.room.Alarm.Due(until) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Clock reads the clock of the ask that people can see.
func (g *Match) Clock() clock.Reading { return g.clock.Read() }

// Prompt returns a seat's open prompt, whose ID is 0 if there is none, and the answer that stands if it is revisable.
func (g *Match) Prompt(seat engine.Seat) (engine.Prompt, *updates.Chosen) {
	if !g.Running() {
		return engine.Prompt{}, nil
	}
	prompt, open := g.game.Prompt(seat)
	if !open {
		return prompt, nil
	}
	return prompt, g.seats[seat].standing(prompt)
}

// writable lists where a seat may speak. A bot that waits for the floor asks after every task, so a no is cheap.
func (g *Match) writable(seat engine.Seat) []engine.ChannelName {
	if !slices.ContainsFunc(g.Table().Channels, func(c engine.Channel) bool { return c.Write.Has(seat) }) {
		return nil
	}
	return g.game.Writable(seat)
}

// Table returns the game as chat sees it. The match may be nil.
func (g *Match) Table() chat.Table {
	if !g.Running() {
		return chat.Table{}
	}
	if g.channels == nil {
		g.channels = g.game.Channels()
	}
	return chat.Table{Playing: true, Paused: g.Paused, Channels: g.channels, Active: g.game.Active(), Unveiled: g.game.Unveiled()}
}
