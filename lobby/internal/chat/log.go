// Package chat holds what people say in a room: it cleans a line, finds who may read it, and keeps it for those
// who come back and for the replay. It knows no connection, and nothing of a game but its channels.
package chat

import (
	"cmp"
	"encoding/json"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

const (
	// Recent is how many lines a room shows to somebody who comes back.
	Recent = 300
	// mostNotes is how many notes are kept for one person. The oldest make way.
	mostNotes = 100
	// talkBudget bounds the memory of a game's talk, in bytes. The oldest lines make way.
	talkBudget = 512 << 10
	lineCost   = 200 // beside its text
)

// Line is a message in a room's history. Its JSON is part of the storage format.
type Line struct {
	Message updates.Chat    `json:"line"`
	To      engine.Audience `json:"to"`
	After   int             `json:"after,omitempty"` // how many of the game's events came before it; 0 before the game
	Author  store.PlayerID  `json:"author,omitempty"`
	Key     string          `json:"key,omitempty"` // the author's, for those who ignore it

	number int // its place among the lines and the notes
	past   *updates.Chat
}

// Past returns the message as those who come later are shown it. They all share one copy.
func (l *Line) Past() *updates.Chat {
	if l.past == nil {
		l.past = new(l.Message)
		l.past.Past = true
	}
	return l.past
}

// IsFor reports whether a person with this point of view may read the line.
func (l *Line) IsFor(id store.PlayerID, viewer engine.Viewer) bool {
	if l.Message.Channel == updates.ChannelNote {
		return l.Author == id
	}
	return l.To.Has(viewer)
}

func (l *Line) cost() int { return lineCost + len(l.Message.Text) }

// Log is a room's lines, and its people's private notes.
type Log struct {
	lines, notes []*Line
	added        int
	cost         int // of the lines
}

// Add keeps a line. With keepTalk, the game's lines stay for its replay when they are no longer recent.
func (g *Log) Add(line *Line, keepTalk bool) {
	g.added++
	line.number = g.added
	if line.Message.Channel == updates.ChannelNote {
		if own := g.Notes(line.Author); len(own) >= mostNotes {
			g.notes = slices.DeleteFunc(g.notes, func(note *Line) bool { return note == own[0] })
		}
		g.notes = append(g.notes, line)
		return
	}
	g.lines, g.cost = append(g.lines, line), g.cost+line.cost()
	for len(g.lines) > Recent && (!keepTalk || g.lines[0].After == 0 || g.cost > talkBudget) {
		g.cost -= g.lines[0].cost()
		g.lines[0], g.lines = nil, g.lines[1:]
	}
}

// All returns everything that is kept, in order.
func (g *Log) All() []*Line { return inOrder(g.lines, g.notes) }

// History returns the recent lines and the notes that a person with this point of view may read, in order.
func (g *Log) History(id store.PlayerID, viewer engine.Viewer) []*Line {
	recent := inOrder(g.lines[max(0, len(g.lines)-Recent):], g.notes)
	return slices.DeleteFunc(recent, func(line *Line) bool { return !line.IsFor(id, viewer) })
}

func inOrder(lines, notes []*Line) []*Line {
	all := slices.Concat(lines, notes)
	slices.SortFunc(all, func(a, b *Line) int { return cmp.Compare(a.number, b.number) })
	return all
}

// Notes returns a person's notes.
func (g *Log) Notes(id store.PlayerID) []*Line {
	return slices.DeleteFunc(slices.Clone(g.notes), func(note *Line) bool { return note.Author != id })
}

// KeepNotesOf drops the notes of everybody else.
func (g *Log) KeepNotesOf(stays func(store.PlayerID) bool) {
	g.notes = slices.DeleteFunc(g.notes, func(note *Line) bool { return !stays(note.Author) })
}

// Erase drops a person's lines, and reports whether there were any.
func (g *Log) Erase(id store.PlayerID) bool {
	before := len(g.lines)
	g.drop(func(line *Line) bool { return line.Author == id })
	return len(g.lines) < before
}

// ClearTable puts everything before the next game. What only some could read goes, because people are seated anew.
func (g *Log) ClearTable() {
	g.lines = g.lines[max(0, len(g.lines)-Recent):]
	g.drop(func(line *Line) bool { return line.To != engine.Everyone })
	for _, kept := range [][]*Line{g.lines, g.notes} {
		for i, old := range kept {
			line := *old // readers may still hold the old message
			line.After, line.Message.Seat, line.past = 0, engine.NoSeat, nil
			kept[i] = &line
		}
	}
}

func (g *Log) drop(unwanted func(*Line) bool) {
	g.lines, g.cost = slices.DeleteFunc(g.lines, unwanted), 0
	for _, line := range g.lines {
		g.cost += line.cost()
	}
}

// Talk returns what was said at the table since the game began, to store with it. Watchers were not at the table.
func (g *Log) Talk() (talk []store.Line) {
	for _, line := range g.lines {
		if line.After > 0 && line.Message.Channel != updates.ChannelWatchers {
			body, _ := json.Marshal(&line.Message) // plain data
			talk = append(talk, store.Line{Author: line.Author, To: line.To, After: line.After, Body: body})
		}
	}
	return talk
}
