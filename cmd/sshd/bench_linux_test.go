package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"nightfall/internal/sshtest"
)

// cpu is the time that the server has spent running.
func (h *host) cpu() (spent time.Duration) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", h.pid))
	must(h.t, err)
	for _, field := range strings.Fields(string(stat))[13:15] {
		ticks, err := strconv.Atoi(field)
		must(h.t, err)
		spent += time.Duration(ticks) * 10 * time.Millisecond
	}
	return spent
}

// passUntil passes, or else takes the default, up to the first line that matches.
func passUntil(p *sshtest.Player, match func(sshtest.Line) bool) error {
	for {
		line, err := p.Next()
		if err != nil || match(line) {
			return err
		}
		if line.Type == "prompt" {
			var prompt struct{ Default []string }
			_ = json.Unmarshal([]byte(line.Raw), &prompt) // Next has checked it
			if strings.Contains(line.Raw, `"id":"pass"`) {
				prompt.Default = []string{"pass"}
			}
			_ = json.NewEncoder(p.Input).Encode(map[string]any{"prompt": line.ID, "pick": append([]string{}, prompt.Default...)})
		}
	}
}

// BenchmarkLongGame has eight people pass at sanguosha while a terminal watches, for ten times the events of a usual game.
// It reports the server's CPU for each event in the first tenth, and in the last.
func BenchmarkLongGame(b *testing.B) {
	usual := 2 * halfway(b, "sanguosha")
	var first, last time.Duration
	for b.Loop() {
		h := spawn(b, b.TempDir(), "--max-sessions", "0")
		host := h.connect("host", nil).API("new sanguosha seats=8 pace=instant")
		code := host.Await("room").Code
		for i := range 7 {
			p := h.connect(fmt.Sprint("p", i), nil).API("join " + code)
			p.Await("room")
			go func() { _ = passUntil(p, sshtest.Is("over")) }() // until the server stops
		}
		h.connect("watcher", nil).Terminal("xterm-256color", 80, 24, "watch "+code).See(code)
		host.Do("start")
		reach := func(events int) time.Duration {
			must(b, passUntil(host, func(l sshtest.Line) bool { return l.Type == "event" && l.Seq >= events }))
			return h.cpu()
		}
		began := reach(1)
		first += reach(usual) - began
		began = reach(9 * usual)
		last += reach(10*usual) - began
		h.stop(os.Kill)
	}
	b.ReportMetric(float64(usual), "events/tenth")
	b.ReportMetric(float64(first.Microseconds())/float64(usual*b.N), "µs/early-event")
	b.ReportMetric(float64(last.Microseconds())/float64(usual*b.N), "µs/late-event")
	b.ReportMetric(0, "ns/op")
}
