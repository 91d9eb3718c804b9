package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"nightfall/internal/hugepages"
)

const (
	dialers   = 16
	ownMemory = 4 << 30
	// patience bounds each wait for the server. A line that has not shown after lateness is lost.
	patience = time.Minute
	lateness = 3 * time.Second
)

// swarm is one run.
type swarm struct {
	options
	server *server
	size   size
	meter  meter
	tables []*table
	busy   sync.WaitGroup
}

func run(ctx context.Context, o options) (*report, error) {
	server, err := newServer(o)
	if err != nil {
		return nil, err
	}
	defer server.remove()
	s := &swarm{options: o, server: server, size: size{80, 24}}
	if err := s.planTables(); err != nil {
		return nil, err
	}
	var figures *report
	err = s.during(ctx, (*table).open, func(end func()) (err error) {
		if figures, err = s.measure(ctx); err != nil || !o.Restart {
			return err
		}
		end()
		began := time.Now()
		if err := server.start(); err != nil {
			return err
		}
		err = s.eachTable(ctx, (*table).comeBack)
		figures.SeatedAfterRestart = time.Since(began).Seconds()
		return err
	})
	return figures, err
}

// during starts the server and the tables, and runs a function, which may end them both before it returns.
func (s *swarm) during(ctx context.Context, open func(*table, context.Context) error, do func(end func()) error) error {
	if err := s.server.start(); err != nil {
		return err
	}
	playing, stop := context.WithCancel(ctx)
	end := func() {
		stop()
		s.server.kill()
		s.busy.Wait()
	}
	defer end()
	if err := s.eachTable(playing, open); err != nil {
		return err
	}
	return do(end)
}

func (s *swarm) planTables() error {
	for seated := 0; seated < s.Sessions; {
		t, err := planTable(s, len(s.tables), s.Tables[len(s.tables)%len(s.Tables)], s.Sessions-seated)
		if err != nil {
			return err
		}
		s.tables, seated = append(s.tables, t), seated+len(t.players)
	}
	return nil
}

func (s *swarm) eachTable(ctx context.Context, do func(*table, context.Context) error) error {
	var group errgroup.Group
	group.SetLimit(dialers)
	for _, t := range s.tables {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := do(t, ctx); err != nil {
				return fmt.Errorf("table %s: %w", t.name, err)
			}
			return nil
		})
	}
	return group.Wait()
}

func (s *swarm) measure(ctx context.Context) (*report, error) {
	// The swarm's own collector would hold its readers up, and that would count against the server.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(ownMemory))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	// One thread is enough once everybody is seated, and a second would mostly spin on a core that the server needs.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	hugepages.Use()
	memory := s.watchMemory(ctx)
	defer memory()
	pause(ctx, s.Warm)
	before, err := s.server.usage()
	if err != nil {
		return nil, err
	}
	s.meter.begin()
	profiled := s.server.profile(ctx, s.Profiles, s.For)
	pause(ctx, s.For)
	figures := s.meter.end(s.Sessions)
	after, err := s.server.usage()
	if err != nil {
		return nil, err
	}
	pause(ctx, lateness)
	s.meter.countLines(figures)
	figures.Tables = len(s.tables)
	figures.ServerCores = (after.cpu - before.cpu).Seconds() / figures.Seconds
	figures.CPUPerSession = 1e6 * figures.ServerCores / float64(s.Sessions)
	figures.PeakMiB = float64(after.peakKiB) / 1024
	figures.KiBPerSession = float64(after.peakKiB-s.server.emptyKiB) / float64(s.Sessions)
	figures.MiBByMinute = memory()
	return figures, cmp.Or(profiled(), ctx.Err())
}

// watchMemory notes the server's resident size each minute, until the returned function is called.
func (s *swarm) watchMemory(ctx context.Context) func() []int {
	ctx, stop := context.WithCancel(ctx)
	done := make(chan []int)
	go func() {
		var sizes []int
		for pause(ctx, time.Minute) {
			if u, err := s.server.usage(); err == nil {
				sizes = append(sizes, u.nowKiB/1024)
			}
		}
		done <- sizes
	}()
	return sync.OnceValue(func() []int {
		stop()
		return <-done
	})
}

// pause reports whether the whole time passed.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
