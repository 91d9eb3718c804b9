package room

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/story"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// CompactAt is how many lines a room's journal may gather before it is written anew.
const CompactAt = 20 * chat.Recent

// Saved is a room's snapshot. Its JSON is part of the storage format.
type Saved struct {
	Code  string `json:"code"`
	Name  string `json:"name,omitempty"`
	Quick bool   `json:"quick,omitempty"`
	roster.Saved
	Next
	Match *match.Saved `json:"match,omitempty"` // the game on show
}

// Next is what a room holds for its next game. Its JSON is part of the storage format.
type Next struct {
	Spec     plans.Spec        `json:"spec"`
	Memory   map[string][]byte `json:"memory,omitempty"`   // by family
	Rematch  bool              `json:"rematch,omitempty"`  // these people have played a game here
	Counting bool              `json:"counting,omitempty"` // a quick table is about to start
}

// Decode reads a snapshot, and refuses one that is damaged.
func Decode(snapshot []byte) (saved Saved, err error) {
	switch err := json.Unmarshal(snapshot, &saved); {
	case err != nil:
		return saved, err
	case saved.Code == "" || slices.ContainsFunc(saved.Members, func(m *roster.Member) bool { return m == nil || m.ID == 0 }):
		return saved, errors.New("its code or one of its people is missing")
	case saved.Match != nil:
		return saved, saved.Match.Check()
	}
	return saved, nil
}

// SetAside keeps a damaged room in the store for its owner to look at, and out of the server's way.
func (s *Server) SetAside(id store.RoomID, damage error) {
	s.Log.Error("a saved room is damaged, and is set aside", "room", id, "err", errors.Join(damage, s.Store.SetAside(id)))
}

// Playing reports whether the room had a game running.
func (s *Saved) Playing() bool { return s.Match != nil && s.Match.End == nil }

// State says where the room stood.
func (s *Saved) State() updates.State {
	switch {
	case s.Playing():
		return updates.Playing
	case s.Match != nil:
		return updates.Ended
	}
	return updates.Waiting
}

// record is one line of a room's journal: inputs with the events that came of them, or a line of chat.
// Its JSON is part of the storage format.
type record struct {
	story.Passage
	Chat *chat.Line `json:"chat,omitempty"`
}

func (rec record) encode() []byte {
	data, _ := json.Marshal(rec) // plain data
	return data
}

func (t *Table) snapshot(batch *store.Batch) {
	r, empty := t.Room, len(t.People.Members) == 0
	saved := Saved{Code: r.Code, Name: r.Name, Quick: r.Quick, Saved: t.People.Saved, Next: t.Next}
	if t.Match != nil {
		saved.Match = &t.Match.Saved
	}
	batch.Name, batch.Dormant, batch.Delete = r.Name, empty, empty && r.Name == ""
	batch.State, _ = json.Marshal(saved) // plain data
}

// rewrite replaces the room's records by the game on show and the talk that is kept.
func (t *Table) rewrite() {
	t.journal.Reset()
	if t.Match != nil {
		t.journal.WriteInput(record{Passage: t.Match.ForStorage()}.encode())
	}
	for _, line := range t.talk.All() {
		t.journal.WriteChat(record{Chat: line}.encode())
	}
}

// restore takes in a room's records, and plays its game again up to where it was.
func (t *Table) restore(records [][]byte, graceUntil time.Time) {
	server, g := t.Room.server, t.Match
	t.replan()
	err := t.readRecords(records)
	if g != nil && g.End == nil {
		if err == nil {
			err = g.Resume(server.Games, graceUntil)
		}
		if err != nil {
			server.Log.Warn("a saved game cannot go on, and is closed as interrupted", "rules", g.Spec.Rules, "err", err)
			g.Stop(engine.M("lobby.stopped.interrupted"))
		}
	}
	if g != nil && server.Games.Family(g.Family) == nil {
		t.clearTable(nil)
	}
	for _, m := range slices.Clone(t.People.Members) {
		if !server.Hub.Belongs(m.ID, t.Room) {
			t.Remove(m, engine.Msg{})
		}
	}
	t.info = t.describe()
	t.audience.saved = t.scene()
}

func (t *Table) readRecords(records [][]byte) error {
	for _, data := range records {
		var rec record
		if err := json.Unmarshal(data, &rec); err != nil {
			return err
		}
		if rec.Chat != nil {
			t.keep(rec.Chat)
			t.journal.CountChat()
		} else if t.Match != nil {
			t.Match.Add(rec.Passage)
		}
	}
	return nil
}
