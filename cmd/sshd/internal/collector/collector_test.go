package collector

import (
	"context"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

// server is a heap of 100 MiB whose garbage grows at a steady rate, in a bubble's time.
type server struct {
	perSecond, arrivals  uint64 // arrivals show as live at the first collection
	cleared, quietFrom   time.Time
	takes                time.Duration
	collections, returns int
	mostGarbage          uint64
}

const live = 100 << 20

func (s *server) read() heap {
	busy := max(min(time.Since(s.cleared), s.quietFrom.Sub(s.cleared)), 0)
	garbage := s.perSecond * uint64(busy.Milliseconds()) / 1000
	s.mostGarbage = max(s.mostGarbage, garbage)
	now := uint64(live)
	if s.collections > 0 {
		now += s.arrivals
	}
	return heap{now, now + garbage}
}

func (s *server) runAMinute(t *testing.T, busy time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		s.cleared, s.quietFrom = time.Now(), time.Now().Add(busy)
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		run(ctx, s.read, func() {
			<-time.After(s.takes)
			s.collections, s.cleared = s.collections+1, time.Now()
		}, func() { s.returns, s.cleared = s.returns+1, time.Now() })
	})
}

func TestGarbageStaysNearASixthOfWhatIsLive(t *testing.T) {
	s := server{perSecond: 10 << 20}
	if s.runAMinute(t, time.Minute); s.mostGarbage < live/7 || s.mostGarbage > live/5 {
		t.Errorf("the most garbage was %d MiB", s.mostGarbage>>20)
	}
}

func TestMemoryGoesBackOnceWhenAWaveOfArrivalsIsOver(t *testing.T) {
	for _, test := range []struct {
		arrivals uint64
		busy     time.Duration
		returns  int
	}{{live, 4 * time.Second, 1}, {0, 4 * time.Second, 0}, {live, time.Hour, 0}} {
		s := server{perSecond: 10 << 20, arrivals: test.arrivals}
		if s.runAMinute(t, test.busy); s.returns != test.returns {
			t.Errorf("%+v: memory went back %d times", test, s.returns)
		}
	}
}

func TestAFloodOfGarbageLeavesTwoThirdsOfTheTimeFree(t *testing.T) {
	s := server{perSecond: 1 << 30, takes: time.Second}
	if s.runAMinute(t, time.Minute); s.collections != 20 {
		t.Errorf("%d collections of a second in a minute", s.collections)
	}
}

func TestTheRuntimeTellsWhatIsLive(t *testing.T) {
	kept := make([]byte, 8<<20)
	runtime.GC()
	if h := readHeap(); h.live < uint64(len(kept)) || h.due() {
		t.Errorf("just after a collection, the heap is %+v", h)
	}
	runtime.KeepAlive(kept)
}

func TestAfterABurstQuickCollectionsComeTwiceASecond(t *testing.T) {
	s := server{perSecond: 1 << 30}
	if s.runAMinute(t, time.Minute); s.collections < 155 || s.collections > 160 {
		t.Errorf("%d collections in a minute, want 40 at once and 120 more", s.collections)
	}
}
