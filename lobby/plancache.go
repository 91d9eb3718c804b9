package lobby

import (
	"fmt"
	"sync"

	"nightfall/engine"
)

const plansKept = 256

// plans lets rooms that play the same game share one Plan, which is large and never changes.
type plans struct {
	mu    sync.Mutex
	known map[string]*Plan
}

// plan sizes a game for the people who want a seat.
func (h *Hub) plan(chosen spec, people int) (*Plan, error) {
	people = min(people, engine.MaxSeats)
	key, kept := fmt.Sprintf("%q %q %q %d", chosen.Name, chosen.Rules, chosen.Options.Words(), people), &h.plans
	kept.mu.Lock()
	defer kept.mu.Unlock()
	if plan := kept.known[key]; plan != nil {
		return plan, nil
	}
	plan, err := h.shelf.plan(chosen, people)
	if err != nil {
		return nil, err
	}
	if kept.known == nil || len(kept.known) == plansKept {
		kept.known = map[string]*Plan{}
	}
	kept.known[key] = plan
	return plan, nil
}
