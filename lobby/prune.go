package lobby

import (
	"context"
	"time"
)

const (
	pruneEvery    = 6 * time.Hour
	keepNamedRoom = 90 * 24 * time.Hour
	keepGuest     = 48 * time.Hour
)

func (h *Hub) prune(ctx context.Context) {
	for ctx.Err() == nil {
		now := time.Now()
		var games time.Time
		if keep := h.policy.Load().KeepGames; keep > 0 {
			games = now.Add(-keep)
		}
		// A guest who still has a place is in use, however long ago they connected.
		for _, id := range h.accounts.Guests() {
			h.store.Seen(id)
		}
		if err := h.store.Prune(games, now.Add(-keepNamedRoom), now.Add(-keepGuest)); err != nil {
			h.log.Error("cannot prune old data", "err", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(pruneEvery):
		}
	}
}
