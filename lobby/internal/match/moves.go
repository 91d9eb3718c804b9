package match

import (
	"nightfall/engine"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/lineup"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/story"
	"nightfall/lobby/internal/updates"
)

// MostExtraMoves bounds a seat's inputs that bring a game no nearer its end: statements, steps back and changed answers.
const MostExtraMoves = 2000

// Move takes a member's answer, step back or statement.
func (g *Match) Move(m *roster.Member, in engine.Input) error {
	in.Seat = g.Lineup.SeatOf(m.ID)
	switch {
	case !g.Running():
		return engine.Refuse("engine.refusal.over") // the move crossed with the end
	case in.Seat == engine.NoSeat:
		return lineup.ErrNoSeat
	case g.Paused:
		return engine.Refuse("lobby.refusal.paused")
	case g.room.Journal.Failing():
		return journal.ErrUnsaved
	}
	if err := g.room.Journal.CheckBacklog(); err != nil {
		return err
	}
	if err := g.takeMove(in); err != nil || !g.Running() {
		return err
	}
	g.reading = false
	g.KeyPressed(m)
	return nil
}

func (g *Match) takeMove(in engine.Input) error {
	seat := &g.seats[in.Seat]
	open, _ := g.Prompt(in.Seat)
	if seat.repeats(open, in) {
		seat.chosen, g.moved = new(*seat.chosen), true // it is confirmed again, and costs no record
		return nil
	}
	extra := in.Kind != engine.InputAnswer || seat.revises(open, in)
	if extra && seat.extra >= MostExtraMoves {
		return engine.Refuse("lobby.refusal.extra-moves", engine.Num("most", MostExtraMoves))
	}
	if err := g.apply(in); err != nil {
		return err
	}
	if extra {
		seat.extra++
	}
	switch {
	case in.Kind == engine.InputUnsay:
	case in.Statement == nil:
		seat.answered = in.Prompt
	case g.Running():
		g.bots.Owe(g.game.Asks(), engine.SeatsOf(in.Statement.Target)&g.stirred)
	}
	if open, _ = g.Prompt(in.Seat); seat.revises(open, in) {
		g.bots.Reconsider(g.moment())
	}
	return nil
}

// Answered reports whether a seat's person closed a prompt by their own move.
func (g *Match) Answered(seat engine.Seat, id engine.PromptID) bool {
	return g.seats[seat].answered == id
}

func (g *Match) botMoves(in engine.Input) {
	if in.Kind != engine.InputAnswer {
		_ = g.apply(in) // the table may have moved on; nothing is lost
		return
	}
	prompt, _ := g.Prompt(in.Seat)
	if prompt.ID != in.Prompt || g.seats[in.Seat].repeats(prompt, in) {
		return
	}
	if g.apply(in) != nil {
		g.room.Log.Error("a bot's answer was refused", "rules", g.Spec.Rules)
		_ = g.apply(engine.Answer(in.Seat, prompt.ID, prompt.DefaultPick()...)) // a default is always legal
	}
}

// apply gives the game an input, and records it if it is taken.
func (g *Match) apply(in engine.Input) error {
	if err := g.game.Apply(in); err != nil {
		return err
	}
	if in.Kind == engine.InputAnswer {
		g.clock.Unsettle()
	}
	g.record(in)
	return nil
}

func (g *Match) record(inputs ...engine.Input) {
	passage := story.Passage{Inputs: inputs, Events: g.game.Drain()}
	g.room.Record(passage)
	g.Add(passage)
	g.stir(passage)
	if result := g.game.Result(); result != nil {
		g.finish(Ending{Result: *result})
	}
}

// Add takes in a passage that has been recorded.
func (g *Match) Add(passage story.Passage) {
	g.story.Add(passage)
	g.channels, g.moved = nil, true
	for _, in := range passage.Inputs {
		if in.Kind == engine.InputAnswer && in.Seat <= engine.MaxSeats {
			g.seats[in.Seat].chosen = &updates.Chosen{ID: in.Prompt, Pick: in.Pick}
		}
	}
}
