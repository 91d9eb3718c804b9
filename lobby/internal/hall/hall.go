// Package hall is where people are when they are in no room: the list of public tables, and a chat of its own.
// It knows a room only by its listing.
package hall

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/updates"
)

const (
	// Refresh is how often, at most, the list is sent again.
	Refresh     = time.Second
	tablesShown = 50
	linesKept   = 20
)

// Visitor is a session in the hall. Two values for one session are equal. No method may block.
type Visitor interface {
	Push(updates.Update)
	Ignores(moderation.Speaker) bool
}

// Hall is safe for concurrent use.
type Hall struct {
	mu       sync.Mutex
	online   int
	visitors map[Visitor]struct{}
	tables   map[string]updates.Listing // by code
	lines    []line
	timer    *time.Timer
	closed   bool
}

type line struct {
	by   moderation.Speaker
	chat *updates.Chat
}

// New returns an empty hall.
func New() *Hall {
	return &Hall{visitors: map[Visitor]struct{}{}, tables: map[string]updates.Listing{}}
}

// Close stops the list from being sent again.
func (h *Hall) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	if h.timer != nil {
		h.timer.Stop()
	}
}

// Enter shows the hall to a visitor, with its latest lines unless they were here already.
func (h *Hall) Enter(v Visitor) {
	h.mu.Lock()
	defer h.mu.Unlock()
	_, there := h.visitors[v]
	h.visitors[v] = struct{}{}
	v.Push(h.now())
	for _, said := range h.lines {
		if !there && !v.Ignores(said.by) {
			v.Push(said.chat)
		}
	}
	h.changed()
}

// Leave sends a visitor nothing more.
func (h *Hall) Leave(v Visitor) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.visitors, v)
}

// SetOnline says how many are connected to the server.
func (h *Hall) SetOnline(count int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.online = count
	h.changed()
}

// List shows the room of a code. The zero Listing takes it off.
func (h *Hall) List(code string, listing updates.Listing) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if listing.Code == "" {
		delete(h.tables, code)
	} else {
		h.tables[code] = listing
	}
	h.changed()
}

// Tables returns the public tables: those that can be joined first, and the fullest at the top.
func (h *Hall) Tables() []updates.Listing {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.sorted()
}

// Say sends a line to everybody here who does not ignore its speaker.
func (h *Hall) Say(by moderation.Speaker, text string) {
	live := &updates.Chat{Channel: updates.ChannelLobby, From: by.Name, Text: text}
	past := *live
	past.Past = true
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lines = append(h.lines[max(0, len(h.lines)-linesKept+1):], line{by, &past})
	for v := range h.visitors {
		if !v.Ignores(by) {
			v.Push(live)
		}
	}
}

// Erase forgets what a speaker has said.
func (h *Hall) Erase(by moderation.Speaker) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lines = slices.DeleteFunc(h.lines, func(said line) bool { return said.by.ID == by.ID })
}

func (h *Hall) sorted() []updates.Listing {
	running := func(table updates.Listing) int {
		if table.State == updates.Playing {
			return 1
		}
		return 0
	}
	tables := slices.AppendSeq([]updates.Listing{}, maps.Values(h.tables))
	slices.SortFunc(tables, func(a, b updates.Listing) int {
		return cmp.Or(running(a)-running(b), b.Players-a.Players, cmp.Compare(a.Code, b.Code))
	})
	return tables
}

func (h *Hall) now() *updates.Hall {
	tables := h.sorted()
	return &updates.Hall{Online: h.online, Tables: slices.Clone(tables[:min(len(tables), tablesShown)])}
}

func (h *Hall) changed() {
	if h.timer != nil || h.closed || len(h.visitors) == 0 {
		return
	}
	h.timer = time.AfterFunc(Refresh, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.timer = nil
		now := h.now()
		for v := range h.visitors {
			v.Push(now)
		}
	})
}
