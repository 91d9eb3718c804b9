package match

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/updates"
)

// ledger is what a match remembers of one seat's inputs.
type ledger struct {
	chosen   *updates.Chosen // its last answer
	extra    int             // towards MostExtraMoves
	heard    int             // towards mostHeardLines
	answered engine.PromptID // by the person, and not for them
}

// standing returns the answer that the seat has given to its open prompt, or nil. Only a revisable prompt can have one.
func (l *ledger) standing(open engine.Prompt) *updates.Chosen {
	if l.chosen != nil && l.chosen.ID == open.ID {
		return l.chosen
	}
	return nil
}

// revises reports whether an input answers the open prompt again.
func (l *ledger) revises(open engine.Prompt, in engine.Input) bool {
	return in.Kind == engine.InputAnswer && in.Prompt == open.ID && l.standing(open) != nil
}

// repeats reports whether an input gives the standing answer again.
func (l *ledger) repeats(open engine.Prompt, in engine.Input) bool {
	return l.revises(open, in) && slices.Equal(l.chosen.Pick, in.Pick)
}
