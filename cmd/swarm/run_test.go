package main

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// The swarm goes by the server's JSON lines and by words on its screens, so a change to either could blind it.
func TestASmallSwarmSitsDownPlaysAndComesBack(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the swarm reads the server's costs from /proc")
	}
	server := filepath.Join(t.TempDir(), "nightfall")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", server, "../sshd").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	figures, err := run(t.Context(), options{
		Server: server, Sessions: 10, Tables: []string{"standard seats=7", "sanguosha seats=3"},
		For: time.Millisecond, Think: 100 * time.Millisecond, Restart: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	if figures.Tables != 2 || figures.Cut != 0 || figures.PeakMiB == 0 || figures.SeatedAfterRestart == 0 {
		t.Errorf("got %+v", figures)
	}
}
