package main

import (
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"nightfall/internal/sshtest"
)

// BenchmarkWorstClient has one client send the costliest input of each screen as fast as the server takes it, at the largest
// window and under the default limits. It reports the share of a core that the whole server then uses.
func BenchmarkWorstClient(b *testing.B) {
	const settling, measured = 2 * time.Second, 8 * time.Second
	data, key := b.TempDir(), sshtest.NewKey(b)
	h := spawn(b, data)
	game := h.connect("ann", key).API("play reincarnation seats=10 pace=instant").PlayOut().Game
	h.stop(os.Interrupt)
	for _, c := range []struct{ name, command, first, again string }{
		{"replay-ends", "", "/replay " + game + "\r", "\x05\x01"},
		{"replay-seats", "", "/replay " + game + "\r\x05", "1\r2\r"},
		{"replay-deaths", "", "/replay " + game + "\r", "\x1b[15~\x1b[15~\x1b[15~\x1b[D \x01"},
		{"replay-opened", "", "", "/replay " + game + "\r"},
		{"repaint", "play sanguosha seats=10 pace=untimed", "", "\x0c"},
		{"resize", "play sanguosha seats=10 pace=untimed", "", ""},
		{"pages", "play sanguosha seats=10 pace=untimed", "", "/rules\r/record\r\x1bOP"},
		{"search", "", "/look\r", "a\x7f"},
		{"completion", "", "", "/new s\t\x15"},
		{"chat", "new standard", "", strings.Repeat("字", 400) + "\r"},
		{"hearing", "play werewolf seats=12 pace=untimed", "", strings.Repeat("I checked 3, 4 is a wolf. ", 15) + "\x15"},
		{"hosting-form", "", "/new\r\r", "\x1b[B\x1b[C"},
		{"new-games", "", "", "/play sanguosha\r/leave\ry\r"},
		{"plain", "plain", "", "/replay " + game + "\r"},
		{"json", "api", "", `{"command":"replay ` + game + `"}` + "\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			h := spawn(b, data)
			defer h.stop(os.Kill)
			session := h.connect("ann", key).Open()
			session.Stdout = io.Discard
			in, err := session.StdinPipe()
			must(b, err)
			must(b, session.RequestPty("xterm-256color", 200, 500, nil))
			must(b, session.Start(c.command))
			go flood(session, in, c.first, c.again)
			time.Sleep(settling)
			before, began := h.cpu(), time.Now()
			for b.Loop() {
				time.Sleep(measured)
			}
			b.ReportMetric(float64(h.cpu()-before)/float64(time.Since(began)), "cores")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// flood repeats some keys until the session ends. With none, it changes the window's size instead.
func flood(session *ssh.Session, in io.Writer, first, again string) {
	_, err := io.WriteString(in, first)
	for i := 0; err == nil; i++ {
		if again == "" {
			err = session.WindowChange(200, 500-i%2)
		} else {
			_, err = io.WriteString(in, again)
		}
	}
}
