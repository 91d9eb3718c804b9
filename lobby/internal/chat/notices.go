package chat

import (
	"maps"
	"time"

	"golang.org/x/time/rate"

	"nightfall/lobby/store"
)

const (
	// NoticeBurst is how many notices about one person a room shows in a row.
	NoticeBurst = 8
	noticeEvery = 10 * time.Second
	// sweepAt is how many people are remembered before those who have been quiet are forgotten.
	sweepAt = 128
)

// Notices limits the notices that a person can cause, such as by renaming or by sitting and standing,
// since those could otherwise be used to talk.
type Notices struct{ budgets map[source]*rate.Limiter }

// source is a key, under whatever name, or else a guest.
type source struct {
	key   string
	guest store.PlayerID
}

// Allow counts a notice about a person, and reports whether others are to see it.
func (n *Notices) Allow(now time.Time, id store.PlayerID, key string) bool {
	from := source{key: key}
	if key == "" {
		from.guest = id
	}
	if n.budgets == nil {
		n.budgets = map[source]*rate.Limiter{}
	}
	if n.budgets[from] == nil {
		if len(n.budgets) >= sweepAt {
			maps.DeleteFunc(n.budgets, func(_ source, budget *rate.Limiter) bool { return budget.TokensAt(now) >= NoticeBurst })
		}
		n.budgets[from] = rate.NewLimiter(rate.Every(noticeEvery), NoticeBurst)
	}
	return n.budgets[from].AllowN(now, 1)
}
