// Package story holds a match's inputs and events. Seen is the one way for a viewer, a person or a bot, to read them.
// It knows no player and no clock.
package story

import (
	"errors"
	"fmt"
	"slices"

	"nightfall/engine"
	"nightfall/internal/packed"
)

// Passage is inputs with the events that came of them. Its JSON is part of the storage format.
type Passage struct {
	Inputs []engine.Input `json:"inputs,omitempty"`
	Events []engine.Event `json:"events,omitempty"`
}

// Story is all that has happened in one match.
type Story struct {
	inputs inputList
	events packed.List
}

// Add appends a passage.
func (s *Story) Add(p Passage) {
	for _, in := range p.Inputs {
		s.inputs.add(in)
	}
	s.events.Add(p.Events...)
}

// Len counts the events, whoever they are for. That is a secret: it is for keeping a place, and not for showing.
func (s *Story) Len() int { return s.events.Len() }

// ForStorage returns everything, every secret included.
func (s *Story) ForStorage() Passage { return Passage{s.inputs.all(), s.events.All()} }

// DropInputs frees what only a running game needs.
func (s *Story) DropInputs() { s.inputs = inputList{} }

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
	if !r.seek(upTo) {
		return engine.Msg{}, false
	}
	r.next++
	return r.story.events.At(r.next - 1).Msg, true
}

// seek passes over what the viewer may not know, and reports whether an event of theirs is next.
func (r *Reader) seek(upTo int) bool {
	for ; r.next < min(upTo, r.story.Len()); r.next++ {
		if r.story.events.To(r.next).Has(r.viewer) {
			return true
		}
	}
	return false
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
	return ahead.seek(r.story.Len())
}

// Replay gives the inputs to a game that has just started, and checks that it tells the same events and is
// still running. Its errors hold no secret.
func (s *Story) Replay(game *engine.Game) error {
	replayed := slices.Clone(game.Drain())
	for i, in := range s.inputs.all() {
		if game.Apply(in) != nil {
			return fmt.Errorf("input %d is no longer legal", i)
		}
		replayed = append(replayed, game.Drain()...)
	}
	if !slices.EqualFunc(replayed, s.events.All(), engine.Event.Replays) || game.Result() != nil {
		return errors.New("its inputs now give other events")
	}
	// An earlier release may have stored them with fewer arguments.
	s.events = packed.List{}
	for _, event := range replayed {
		s.events.Add(event)
	}
	return nil
}
