package ballot

import (
	"time"

	"nightfall/engine"
)

// A brisk night ends this long after everybody has chosen, and is never shorter than LeastNight.
const (
	LeastLinger = 3 * time.Second
	MostLinger  = 6 * time.Second
	LeastNight  = 8 * time.Second
)

// Linger returns how a held ask for secret choices may end early. The pause is drawn by chance, so that
// nobody can tell from the moment of its end who was the last to choose. Strict waits never end early.
func Linger(table *engine.Table, waits engine.Waits, least time.Duration) engine.Linger {
	if waits != engine.WaitsBrisk {
		return engine.Linger{}
	}
	extra := table.Rand(engine.ForPauses).Int64N(int64(MostLinger-LeastLinger) + 1)
	return engine.Linger{For: LeastLinger + time.Duration(extra), Least: least}
}
