// Package collector starts each garbage collection long before the runtime would. The runtime starts one at the last
// moment, and then makes whoever allocates help to finish it in time, which holds up a player's keys. One that
// begins early has so much room left that it runs in the background alone, and it keeps the process smaller too.
package collector

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"golang.org/x/time/rate"

	"nightfall/internal/hugepages"
)

const (
	// A collection is due when the garbage may be a sixth of what is live, and at least this much.
	garbageShare, leastGarbage = 6, 2 << 20
	// The heap is looked at often while it grows, and seldom while it does not.
	busyPause, idlePause         = 50 * time.Millisecond, time.Second
	quietGrowth, looksUntilQuiet = 16 << 10, 4
	// restFactor keeps collections to a third of the time. If that is too little, the runtime starts its own.
	restFactor = 2
	// A wave of arrivals may set off a burst of collections, but one client's garbage may not keep them coming.
	mostPerSecond, burst = 2, 40
	// largeHeap is the least that is moved to huge pages.
	largeHeap = 64 << 20
)

// heap is in bytes.
type heap struct{ live, used uint64 }

func (h heap) due() bool { return h.used > h.live+max(h.live/garbageShare, leastGarbage) }

func readHeap() heap {
	samples := [...]metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples[:])
	return heap{samples[0].Value.Uint64(), samples[1].Value.Uint64()}
}

// Run collects until ctx ends. After a wave of arrivals, which leaves handshakes' garbage and stacks that have grown,
// it also gives free memory back to the system as soon as the server is quiet.
func Run(ctx context.Context) { run(ctx, readHeap, collect, debug.FreeOSMemory) }

func collect() {
	runtime.GC()
	if readHeap().live >= largeHeap {
		hugepages.Use()
	}
}

func run(ctx context.Context, read func() heap, collect, release func()) {
	last, allowance := read(), rate.NewLimiter(mostPerSecond, burst)
	settled, quietLooks := last.used, 0 // what was live before the wave
	for pause := busyPause; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		now := read()
		if quietLooks++; now.used > last.used+quietGrowth {
			quietLooks = 0
		}
		switch pause, settled = busyPause, min(settled, max(now.live, leastGarbage)); {
		case now.due() && allowance.Allow():
			began := time.Now()
			collect()
			now, pause = read(), max(restFactor*time.Since(began), busyPause)
		case quietLooks < looksUntilQuiet:
		case now.live > settled+max(settled/2, leastGarbage):
			release()
			now = read()
			settled = now.live
		default:
			pause = idlePause
		}
		last = now
	}
}
