package hall

import (
	"testing"
	"testing/synctest"
	"time"

	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

type visitor struct {
	ignored store.PlayerID
	lists   []*updates.Hall
	lines   []string
}

func (v *visitor) Ignores(s moderation.Speaker) bool { return s.ID == v.ignored }

func (v *visitor) Push(u updates.Update) {
	switch u := u.(type) {
	case *updates.Hall:
		v.lists = append(v.lists, u)
	case *updates.Chat:
		v.lines = append(v.lines, u.Text)
	}
}

func TestManyChangesAreSentAsOneListWithOpenTablesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, v := New(), &visitor{}
		h.Enter(v)
		tables := []updates.Listing{{Code: "C", Players: 3}, {Code: "B", Players: 1}, {Code: "A", Players: 9, State: updates.Playing}, {Code: "D"}}
		for _, table := range tables {
			h.List(table.Code, table)
		}
		h.List("D", updates.Listing{})
		h.SetOnline(13)
		<-time.After(5 * Refresh)
		h.Close()
		lobbytest.Equal(t, "lists", v.lists[1:], []*updates.Hall{{Online: 13, Tables: tables[:3]}})
	})
}

func TestLinesReachThoseWhoAreHereOrComeLaterUnlessIgnoredOrErased(t *testing.T) {
	h, early, gone, late := New(), &visitor{ignored: 2}, &visitor{}, &visitor{ignored: 2}
	h.Close() // so that no list comes from another goroutine
	h.Enter(early)
	h.Enter(gone)
	h.Leave(gone)
	for id, text := range []string{1: "kept", "ignored", "erased"} {
		if text != "" {
			h.Say(moderation.Speaker{ID: store.PlayerID(id)}, text)
		}
	}
	h.Erase(moderation.Speaker{ID: 3})
	h.Enter(late)
	h.Enter(late)
	lobbytest.Equal(t, "lines", [][]string{early.lines, gone.lines, late.lines}, [][]string{{"kept", "erased"}, nil, {"kept"}})
}
