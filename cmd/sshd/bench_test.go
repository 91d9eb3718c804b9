package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/internal/sshtest"
	"nightfall/lobby"
)

// halfway is half of the events that a seat sees in the median game.
func halfway(t testing.TB, rules string) int {
	plan, err := (&simulateCommand{Rules: rules, Games: 1, Level: "normal"}).plan(lobby.Policy{})
	must(t, err)
	lengths := make([]int, 15)
	for n := range lengths {
		match := simulate.NewMatch(plan, n)
		match.OnEvent = func(e engine.Event) {
			if e.To.Has(engine.Seat(1).Viewer()) {
				lengths[n]++
			}
		}
		match.Play()
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2] / 2
}

// playAndPause plays one person's game until they have seen so many events, and leaves it paused at their next prompt.
// It returns the events seen.
func playAndPause(t testing.TB, p *sshtest.Player, events int) (seen int) {
	t.Helper()
	for {
		line, err := p.PlayUntil(func(l sshtest.Line) bool {
			if l.Type == "event" {
				seen = l.Seq
			}
			return l.Type == "over" || l.Type == "prompt" && seen >= events
		})
		if must(t, err); line.Type == "prompt" {
			p.Do("pause")
			line = p.Until(func(l sshtest.Line) bool {
				return l.Type == "over" || l.Type == "clock" && strings.Contains(l.Raw, `"stopped"`)
			})
		}
		if line.Type != "over" {
			return seen
		}
		p.Do("start") // they were out too soon
		seen = p.Until(func(l sshtest.Line) bool { return l.Type == "event" && l.Seq == 1 }).Seq
	}
}

// BenchmarkRestore starts the real binary on 500 half-played games, half of them sanguosha, as a SIGKILL left them.
// It times the first handshake, the first returning player's game, and then every player's. The clients share the machine.
func BenchmarkRestore(b *testing.B) {
	const games = 500
	rules := []string{"sanguosha", "standard", "sanguosha", "inferno"}
	var half []int
	for _, name := range rules {
		half = append(half, halfway(b, name))
	}
	image, unlimited := b.TempDir(), []string{"--max-sessions", "0"}
	h := spawn(b, image, unlimited...)
	logins, seen := make([]sshtest.Login, games), make([]int, games)
	for i := range logins {
		logins[i] = sshtest.Login{Addr: h.addr, User: fmt.Sprint("p", i), Key: sshtest.NewKey(b)}
		conn := logins[i].Connect(b)
		seen[i] = playAndPause(b, conn.API("play "+rules[i%len(rules)]+" pace=instant"), half[i%len(rules)])
		conn.Close()
	}
	h.stop(syscall.SIGKILL)

	var accepting, first, all time.Duration
	for b.Loop() {
		dir := filepath.Join(b.TempDir(), "data")
		must(b, os.CopyFS(dir, os.DirFS(image)))
		began := time.Now()
		h := spawn(b, dir, unlimited...)
		comeBack := func(i int) error {
			conn := h.connect(logins[i].User, logins[i].Key)
			if i == 0 {
				accepting += time.Since(began)
			}
			for p := conn.API(""); ; {
				if line, err := p.Next(); err != nil || line.Type == "event" && line.Seq == seen[i] {
					return err
				}
			}
		}
		must(b, comeBack(0)) // the room that was saved first, and so is the last in line
		first += time.Since(began)
		var others errgroup.Group
		others.SetLimit(8)
		for i := 1; i < games; i++ {
			others.Go(func() error { return comeBack(i) })
		}
		must(b, others.Wait())
		all += time.Since(began)
		if h.stop(syscall.SIGKILL); strings.Contains(h.log.String(), "interrupted") {
			b.Fatal(h.log)
		}
	}
	for unit, total := range map[string]time.Duration{"s-to-accept": accepting, "s-to-first-game": first, "s-to-all-games": all} {
		b.ReportMetric(total.Seconds()/float64(b.N), unit)
	}
	b.ReportMetric(0, "ns/op")
}
