package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"nightfall/internal/sshtest"
)

// peakMemory is the most bytes that the server has had resident.
func (h *host) peakMemory() int64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", h.pid))
	must(h.t, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kib int64
	_, err = fmt.Sscan(rest, &kib)
	must(h.t, err)
	return kib << 10
}

// BenchmarkWalkers has 2,000 people each start a game and close their window, on the caps for 512 MiB.
// Then a newcomer plays, and every walker comes back to their game.
func BenchmarkWalkers(b *testing.B) {
	const walkers, memory = 2000, 512 << 20
	rules, fits := []string{"standard", "sanguosha", "inferno", "sanguosha"}, budgetFor(memory)
	config := writeFile(b, filepath.Join(b.TempDir(), "nightfall.toml"), fmt.Sprintf("max-sessions = %d\nmax-rooms = %d\n", fits.sessions, fits.rooms))
	playing := func(l sshtest.Line) bool {
		return l.Type == "room" && l.State == "playing" || l.Type == "error" || l.Type == "bye"
	}
	for b.Loop() {
		h := spawn(b, b.TempDir(), "--config", config)
		empty, keys, games := h.peakMemory(), make([]*sshtest.Key, walkers), make([]string, walkers)
		visit := func(i int, command string) string {
			conn := h.connect(fmt.Sprint("w", i), keys[i])
			defer conn.Close()
			line := conn.API(command).Until(playing)
			if line.Game == "" {
				b.Fatalf("walker %d got %s", i, line.Raw)
			}
			return line.Game
		}
		for i := range walkers {
			keys[i] = sshtest.NewKey(b)
			games[i] = visit(i, "play "+rules[i%len(rules)])
		}
		began := time.Now()
		h.connect("newcomer", nil).API("play").Await("prompt")
		b.ReportMetric(float64(time.Since(began).Milliseconds()), "ms/newcomer")
		for i := range walkers {
			if game := visit(i, ""); game != games[i] {
				b.Fatalf("walker %d came back to game %s, and left %s", i, game, games[i])
			}
		}
		peak := h.peakMemory()
		if peak > fits.heap {
			b.Errorf("the server took %d MiB, and may take %d", peak>>20, fits.heap>>20)
		}
		b.ReportMetric(float64(peak>>20), "MiB/peak")
		b.ReportMetric(float64(empty>>20), "MiB/empty")
		h.stop(os.Kill)
	}
	b.ReportMetric(0, "ns/op")
}
