package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"nightfall/internal/sshtest"
	"nightfall/internal/wire"
)

// BenchmarkWorstClient has one client send the costliest input of each screen as fast as the server takes it, at the largest
// window and under the default limits. It reports the share of a core that the whole server then uses.
func BenchmarkWorstClient(b *testing.B) {
	data, key := b.TempDir(), sshtest.NewKey(b)
	h := spawn(b, data)
	game := h.connect("ann", key).API("play reincarnation seats=10 pace=instant").PlayOut().Game
	h.connect("ann", key).Run("plain leave", "")
	h.stop(os.Interrupt)
	const sanguosha = "play sanguosha seats=10 pace=untimed"
	replay := "/replay " + game + "\r"
	for i, c := range []struct{ name, command, first, again, shows string }{
		{"replay-ends", "", replay, "\x05\x01", "Replay"},
		{"replay-seats", "", replay + "\x05", "1\r2\r", "Replay"},
		{"replay-deaths", "", replay, "\x1b[15~\x1b[15~\x1b[15~\x1b[D \x01", "Replay"},
		{"replay-opened", "", "", replay, "Replay"},
		{"replay-plain", "plain", replay, replay, "Ruler"},
		{"replay-json", "api", "", `{"command":"replay ` + game + `"}` + "\n", `"events"`},
		{"repaint", sanguosha, "", "\x0c", "Ruler"},
		{"resize", sanguosha, "", "", "Ruler"},
		{"pages", sanguosha, "", "/rules\r/record\r\x1bOP", "Ruler"},
		{"search", "", "/look\r", "a\x7f", "find"},
		{"completion", "", "", "/new s\t\x15", "Play now"},
		{"chat", "", "", strings.Repeat("字", 400) + "\r", "字字"},
		{"hearing", sanguosha, "", strings.Repeat("I think 3 is a rebel, attack 4. ", 12) + "\x15", "Heard as"},
		{"new-games", "", "/play sanguosha\r", "/leave\ry\r/play sanguosha\r", "Ruler"},
		{"hosting-form", "", "/new\r\r", "\x1b[B\x1b[C", "bot games"},
	} {
		b.Run(c.name, func(b *testing.B) {
			h, login, settling := spawn(b, data), fmt.Sprint("player", i), usualSettling
			defer h.stop(os.Kill)
			if strings.HasPrefix(c.name, "replay") {
				login = "ann"
			} else if c.name == "hosting-form" {
				settling = time.Minute // it also has tables measured, from a reserve that all clients share
			}
			session, out := h.connect(login, key).Open(), &lookout{text: []byte(c.shows)}
			session.Stdout = out
			in, err := session.StdinPipe()
			must(b, err)
			must(b, session.RequestPty("xterm-256color", 200, 500, nil))
			must(b, session.Start(c.command))
			_, err = io.WriteString(in, c.first)
			must(b, err)
			for until := time.Now().Add(sshtest.Patience); c.first != "" && !out.seen.Load() && time.Now().Before(until); {
				time.Sleep(10 * time.Millisecond) // no frame is drawn between keys that come together
			}
			go flood(session, in, c.again)
			if reportCores(b, h, settling); !out.seen.Load() {
				b.Errorf("the client never saw %q", c.shows)
			}
		})
	}
	b.Run("browser", func(b *testing.B) {
		s := siteOf(spawn(b, data, withPage...))
		defer s.stop(os.Kill)
		page := s.visitor().Enter(b, "/", "bob")
		page.Type("/play sanguosha seats=10 pace=untimed")
		page.See("Ruler")
		go func() {
			for err := error(nil); err == nil; {
				err = page.Next()
			}
		}()
		go func() {
			for i, err := 0, error(nil); err == nil; i++ {
				err = page.Send(wire.Input{Window: &wire.Window{Width: 200 - i%2, Height: 200, Rows: 200}})
			}
		}()
		reportCores(b, s.host, usualSettling)
	})
}

// lookout drops a session's output, and notes whether it held a text.
type lookout struct {
	text []byte
	seen atomic.Bool
}

func (l *lookout) Write(data []byte) (int, error) {
	if bytes.Contains(data, l.text) {
		l.seen.Store(true)
	}
	return len(data), nil
}

// usualSettling is long enough for a flood to use up its burst.
const usualSettling = 4 * time.Second

func reportCores(b *testing.B, h *host, settling time.Duration) {
	const measured = 8 * time.Second
	time.Sleep(settling)
	before, began := h.cpu(), time.Now()
	for b.Loop() {
		time.Sleep(measured)
	}
	b.ReportMetric(float64(h.cpu()-before)/float64(time.Since(began)), "cores")
	b.ReportMetric(0, "ns/op")
}

// flood repeats some keys until the session ends. With none, it changes the window's size instead.
func flood(session *ssh.Session, in io.Writer, again string) {
	var err error
	for i := 0; err == nil; i++ {
		if again == "" {
			err = session.WindowChange(200, 500-i%2)
		} else {
			_, err = io.WriteString(in, again)
		}
	}
}
