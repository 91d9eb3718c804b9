package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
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
	meter  meter
	tables []*table
	busy   sync.WaitGroup
}

func run(ctx context.Context, o options) (*report, error) {
	server, err := newServer(o.Server, o.Cores)
	if err != nil {
		return nil, err
	}
	defer server.remove()
	s := &swarm{options: o, server: server}
	if err := s.planTables(); err != nil {
		return nil, err
	}
	if err := server.start(); err != nil {
		return nil, err
	}
	playing, stop := context.WithCancel(ctx)
	defer func() {
		stop()
		server.kill()
		s.busy.Wait()
	}()
	if err := s.eachTable(playing, (*table).open); err != nil {
		return nil, err
	}
	figures, err := s.measure(ctx)
	if err != nil || !o.Restart {
		return figures, err
	}
	stop()
	server.kill()
	s.busy.Wait()
	began := time.Now()
	if err := server.start(); err != nil {
		return nil, err
	}
	err = s.eachTable(ctx, (*table).comeBack)
	figures.SeatedAfterRestart = time.Since(began).Seconds()
	return figures, err
}

func (s *swarm) planTables() error {
	for seated := 0; seated < s.Sessions; {
		t, err := newTable(s, len(s.tables), s.Tables[len(s.tables)%len(s.Tables)], s.Sessions-seated)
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
	pause(ctx, s.Warm)
	before, err := s.server.usage()
	if err != nil {
		return nil, err
	}
	s.meter.begin()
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
	return figures, ctx.Err()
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
