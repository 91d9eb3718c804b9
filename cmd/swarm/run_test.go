package main

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	becomeFloorIfAsked()
	m.Run()
}

// The swarm goes by the server's JSON lines and by words on its screens, so a change to either could blind it.
func TestASmallSwarmSitsDownPlaysAndComesBack(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the swarm reads the server's costs from /proc")
	}
	server := filepath.Join(t.TempDir(), "nightfall")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", server, "../sshd").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	t.Run("compare", func(t *testing.T) {
		t.Parallel()
		costs, err := compare(t.Context(), options{Server: server, Sessions: 3, For: time.Millisecond})
		if err != nil || costs.Floor.KiBPerSession <= 0 || costs.Nightfall.KiBPerSession <= 0 {
			t.Errorf("got %+v, %v", costs, err)
		}
	})
	t.Run("play", func(t *testing.T) {
		t.Parallel()
		playAndComeBack(t, server)
	})
}

func playAndComeBack(t *testing.T, server string) {
	figures, err := run(t.Context(), options{
		Server: server, Sessions: 8, Tables: []string{"standard seats=7 +2 bots", "sanguosha seats=3"},
		For: time.Millisecond, Think: 100 * time.Millisecond, Restart: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	if figures.Tables != 2 || figures.Cut != 0 || figures.PeakMiB == 0 || figures.SeatedAfterRestart == 0 {
		t.Errorf("got %+v", figures)
	}
}
