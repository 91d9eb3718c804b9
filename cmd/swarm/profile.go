package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// profile saves the server's heap profile before and after a time, and its CPU profile during it. The returned
// function waits for them. Without a folder it does nothing.
func (s *server) profile(ctx context.Context, folder string, during time.Duration) (wait func() error) {
	var group errgroup.Group
	if folder != "" {
		group.Go(func() error {
			return cmp.Or(
				s.fetch(ctx, "heap", filepath.Join(folder, "heap-before.pprof")),
				s.fetch(ctx, fmt.Sprint("profile?seconds=", max(int(during.Seconds()), 1)), filepath.Join(folder, "cpu.pprof")),
				s.fetch(ctx, "heap", filepath.Join(folder, "heap.pprof")))
		})
	}
	return group.Wait
}

func (s *server) fetch(ctx context.Context, profile, path string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+s.metrics+"/debug/pprof/"+profile, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return cmp.Or(err, fmt.Errorf("no %s: %s", profile, data))
	}
	return os.WriteFile(path, data, 0o600)
}
