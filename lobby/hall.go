package lobby

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/room"
)

const (
	hallRefresh = time.Second // the hall is sent again no more often than this
	hallTables  = 50
	hallLines   = 20
)

// hall is where clients are when they are in no room. It is guarded by hub.mu.
type hall struct {
	clients map[*Client]struct{}
	tables  map[*room.Room]Listing
	lines   []*Chat
	timer   *time.Timer
}

func newHall() hall { return hall{clients: map[*Client]struct{}{}, tables: map[*room.Room]Listing{}} }

func (l *hall) stopTimer() {
	if l.timer != nil {
		l.timer.Stop()
	}
}

// listings puts the tables that can be joined first, the fullest at the top.
func (l *hall) listings() []Listing {
	running := func(table Listing) int {
		if table.State == Playing {
			return 1
		}
		return 0
	}
	tables := slices.AppendSeq([]Listing{}, maps.Values(l.tables))
	slices.SortFunc(tables, func(a, b Listing) int {
		return cmp.Or(running(a)-running(b), b.Players-a.Players, cmp.Compare(a.Code, b.Code))
	})
	return tables
}

func (h *Hub) hallNow() *Hall {
	tables := h.hall.listings()
	return &Hall{Online: len(h.clients), Tables: slices.Clone(tables[:min(len(tables), hallTables)])}
}

// enterHall and hallChanged need hub.mu.
func (h *Hub) enterHall(c *Client) {
	_, there := h.hall.clients[c]
	h.hall.clients[c] = struct{}{}
	c.box.push(h.hallNow())
	for _, line := range h.hall.lines {
		if !there && !c.ignores(room.Author{Name: line.From}) {
			c.box.push(line)
		}
	}
	h.hallChanged()
}

func (h *Hub) hallChanged() {
	if h.hall.timer != nil || h.closing || len(h.hall.clients) == 0 {
		return
	}
	h.hall.timer = time.AfterFunc(hallRefresh, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.hall.timer = nil
		now := h.hallNow()
		for c := range h.hall.clients {
			c.box.push(now)
		}
	})
}

// list shows a room in the hall. The zero Listing takes it off.
func (h *Hub) list(r *room.Room, listing Listing) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.hall.tables[r] = listing; listing.Code == "" {
		delete(h.hall.tables, r)
	}
	h.hallChanged()
}

func (h *Hub) sayInHall(line *Chat) {
	h.mu.Lock()
	defer h.mu.Unlock()
	past := *line
	past.Past = true
	h.hall.lines = append(h.hall.lines[max(0, len(h.hall.lines)-hallLines+1):], &past)
	for c := range h.hall.clients {
		if !c.ignores(room.Author{Name: line.From}) {
			c.box.push(line)
		}
	}
}

func (c *Client) cmdRooms(string) error {
	c.hub.mu.Lock()
	tables := c.hub.hall.listings()
	c.hub.mu.Unlock()
	var lines []engine.Msg
	for _, table := range tables {
		lines = append(lines, engine.M("lobby.page.table", engine.Text("code", table.Code), engine.Nested("rules", c.hub.games.Title(table.Rules)),
			engine.Num("players", table.Players), engine.Num("seats", table.Seats), engine.Flag("playing", table.State == Playing),
			engine.Num("round", table.Round), engine.Text("host", table.Host)))
	}
	return c.show(pages.List("rooms", engine.M("lobby.title.rooms"), lines, "lobby.page.no-tables", tables), nil)
}
