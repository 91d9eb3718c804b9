package stage

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
)

// Stride is how far a replay moves at a time.
type Stride uint8

// The strides.
const (
	ByLine    Stride = iota
	ByChapter        // a night, a day or a turn
	ByDeath
)

// Replay is a finished game and its talk, as the judge saw it or as any seat did, up to some moment.
type Replay struct {
	Stage
	Of      *lobby.Replay
	screens map[string]board.Screen

	events, said int // how many of each have happened
	stops        []stop
}

// stop is a moment that showed the viewer something.
type stop struct {
	at             int
	entry          Entry
	chapter, death bool
}

// NewReplay returns a replay at its first chapter, with every secret. It is drawn as the scene is.
func NewReplay(of *lobby.Replay, screens map[string]board.Screen, like *board.Scene) *Replay {
	r := &Replay{Of: of, screens: screens}
	r.Match(like)
	r.rewind(engine.AllSeeing)
	r.Forward(ByChapter)
	return r
}

// Match makes the replay follow a scene's language and window.
func (r *Replay) Match(like *board.Scene) {
	if r.Language != like.Language || r.Width != like.Width || r.Height != like.Height || r.ASCII != like.ASCII {
		r.Language, r.Width, r.Height, r.ASCII = like.Language, like.Width, like.Height, like.ASCII
		r.Log.Redraw()
	}
}

// At returns how many events and lines have happened.
func (r *Replay) At() int { return r.events + r.said }

// Length returns how many there are.
func (r *Replay) Length() int { return len(r.Of.Events) + len(r.Of.Talk) }

func (r *Replay) rewind(viewer engine.Viewer) {
	r.Clear()
	r.events, r.said, r.stops = 0, 0, r.stops[:0]
	r.Begin(r.Of.Family, viewer, r.screens)
	r.SetPlayers(r.Of.Seats)
}

// advance lets the next event or line happen, and reports whether it is a stop.
func (r *Replay) advance() bool {
	var next stop
	if talk := r.Of.Talk; r.said < len(talk) && (talk[r.said].After <= r.events || r.events == len(r.Of.Events)) {
		if line := talk[r.said]; r.Viewer == engine.AllSeeing || line.Readers.Has(r.Viewer) {
			line.Past = true
			next.entry = r.Log.Chat(&line.Chat)
		}
		r.said++
	} else {
		if event := r.Of.Events[r.events]; event.To.Has(r.Viewer) {
			next.entry = r.Witness(&lobby.Event{Msg: event.Msg, Names: r.namesThen()})
			next.death = r.family.Trait(event.Msg).Has(engine.TraitDeath)
			shown, is := next.entry.(eventEntry)
			next.chapter = is && r.Board.Cue(&r.Scene, shown.Msg()).Kind == board.Chapter
		}
		r.events++
	}
	next.at = r.At()
	if next.entry != nil || next.death {
		r.stops = append(r.stops, next)
		return true
	}
	return false
}

func (r *Replay) namesThen() []string {
	if len(r.Of.Handovers) == 0 {
		return nil
	}
	return r.Of.NamesAt(r.events)
}

func (r *Replay) stopsAt(at stop, stride Stride) bool {
	switch stride {
	case ByDeath:
		return at.death
	case ByChapter:
		return at.chapter
	}
	return at.entry != nil && at.entry.draw(&r.Stage, false) != nil
}

// Seek goes to a moment, from a point of view. Going back folds the game afresh, since a view cannot take an event back.
func (r *Replay) Seek(viewer engine.Viewer, at int) {
	if viewer != r.Viewer || at < r.At() {
		r.rewind(viewer)
	}
	for r.Log.Latest(); r.At() < min(at, r.Length()); {
		r.advance()
	}
}

// Forward goes to the next stop, or to the end.
func (r *Replay) Forward(stride Stride) {
	for r.Log.Latest(); r.At() < r.Length(); {
		if r.advance() && r.stopsAt(r.stops[len(r.stops)-1], stride) {
			return
		}
	}
}

// Back goes to the last stop, or to the start.
func (r *Replay) Back(stride Stride) {
	to := 1
	for _, at := range slices.Backward(r.stops) {
		if at.at < r.At() && r.stopsAt(at, stride) {
			to = at.at
			break
		}
	}
	r.Seek(r.Viewer, to)
}

// LastWidth returns how many cells of text the last stop showed, which is how long it takes to read.
func (r *Replay) LastWidth() (cells int) {
	if n := len(r.stops); n > 0 && r.stops[n-1].entry != nil {
		for _, row := range r.stops[n-1].entry.draw(&r.Stage, false) {
			cells += row.Width()
		}
	}
	return cells
}
