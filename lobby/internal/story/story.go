// Package story holds a match's inputs and events. Seen is the one way for a viewer, a person or a bot, to read them.
// It knows no player and no clock.
package story

import (
	"errors"
	"fmt"
	"slices"

	"nightfall/engine"
)

// Passage is inputs with the events that came of them. Its JSON is part of the storage format.
type Passage struct {
	Inputs []engine.Input `json:"inputs,omitempty"`
	Events []engine.Event `json:"events,omitempty"`
}

// Story is all that has happened in one match.
type Story struct{ all Passage }

// Add appends a passage.
func (s *Story) Add(p Passage) {
	s.all.Inputs, s.all.Events = append(s.all.Inputs, p.Inputs...), append(s.all.Events, p.Events...)
}

// Len counts the events, whoever they are for. That is a secret: it is for keeping a place, and not for showing.
func (s *Story) Len() int { return len(s.all.Events) }

// ForStorage returns everything, every secret included.
func (s *Story) ForStorage() Passage { return s.all }

// DropInputs frees what only a running game needs.
func (s *Story) DropInputs() { s.all.Inputs = nil }

// Seen returns a reader of the events that the viewer may know, from the first.
func (s *Story) Seen(viewer engine.Viewer) *Reader { return &Reader{story: s, viewer: viewer} }

// Reader is a viewer's place in a story, which may go on growing.
type Reader struct {
	story  *Story
	viewer engine.Viewer
	next   int
}

// Next returns the viewer's next event, if there is one among the story's first upTo.
func (r *Reader) Next(upTo int) (engine.Msg, bool) {
	for events := r.story.all.Events; r.next < min(upTo, len(events)); {
		event := &events[r.next]
		r.next++
		if event.To.Has(r.viewer) {
			return event.Msg, true
		}
	}
	return engine.Msg{}, false
}

// Place returns how many of the story's events came before the one that Next returned last.
func (r *Reader) Place() int { return r.next - 1 }

// Rest returns all the viewer's events that have not been read.
func (r *Reader) Rest() (events []engine.Msg) {
	for event, ok := r.Next(r.story.Len()); ok; event, ok = r.Next(r.story.Len()) {
		events = append(events, event)
	}
	return events
}

// HasNews reports whether Rest would return anything.
func (r *Reader) HasNews() bool {
	ahead := *r
	_, ok := ahead.Next(r.story.Len())
	return ok
}

// Replay gives the inputs to a game that has just started, and checks that it tells the same events and is
// still running. Its errors hold no secret.
func (s *Story) Replay(game *engine.Game) error {
	replayed := slices.Clone(game.Drain())
	for i, in := range s.all.Inputs {
		if game.Apply(in) != nil {
			return fmt.Errorf("input %d is no longer legal", i)
		}
		replayed = append(replayed, game.Drain()...)
	}
	if !slices.EqualFunc(replayed, s.all.Events, engine.Event.Replays) || game.Result() != nil {
		return errors.New("its inputs now give other events")
	}
	// The game's own events share their cards and labels, so they take far less memory than the decoded ones.
	s.all.Events = replayed
	return nil
}
