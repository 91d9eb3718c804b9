package gate

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

var home, away = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

// onGate runs a test on a simulated clock. Connect returns both ends of a connection that has not yet been admitted.
func onGate(t *testing.T, limits Limits, test func(g *Gate, connect func() (*Conn, net.Conn))) {
	synctest.Test(t, func(*testing.T) {
		g := New(slog.New(slog.DiscardHandler), limits, nil)
		test(g, func() (*Conn, net.Conn) {
			ours, theirs := net.Pipe()
			served := make(chan *Conn)
			g.accept(ours, func(c *Conn) {
				served <- c
				<-c.Context().Done()
			})
			return <-served, theirs
		})
		over, cancel := context.WithCancel(context.Background())
		cancel()
		g.Shut()
		g.Drain(over)
	})
}

func wantAdmission(t *testing.T, c *Conn, address netip.Addr, want Cause) {
	t.Helper()
	if cause, admitted := c.Admit(address); cause != want || admitted != (want == "") {
		t.Errorf("%s got %q, %v; want %q", address, cause, admitted, want)
	}
}

func wantCut(t *testing.T, g *Gate, c *Conn, cause Cause, after time.Duration) {
	t.Helper()
	began := time.Now()
	<-c.Context().Done()
	if lasted, count := time.Since(began), g.Counters().Refused[cause]; lasted != after || count != 1 {
		t.Errorf("closed after %v with %d counted as %s; want %v and 1", lasted, count, cause, after)
	}
}

func TestAnAddressHasItsOwnPlacesAndRate(t *testing.T) {
	onGate(t, Limits{PerAddress: 1, ConnectsPerMinute: 2}, func(_ *Gate, connect func() (*Conn, net.Conn)) {
		try := func(address netip.Addr, want Cause) *Conn {
			t.Helper()
			synctest.Wait()
			c, _ := connect()
			wantAdmission(t, c, address, want)
			return c
		}
		first := try(home, "")
		try(home, PerAddress)
		try(away, "")
		first.Close()
		try(home, "").Close()
		try(home, ConnectRate)
		<-time.After(30 * time.Second)
		try(home, "")
	})
}

func TestTheOldestArrivalGivesWayButAPlayerNever(t *testing.T) {
	onGate(t, Limits{Arriving: 1, Handshake: 10 * time.Second}, func(g *Gate, connect func() (*Conn, net.Conn)) {
		player, _ := connect()
		wantAdmission(t, player, home, "")
		defer player.Hold()()
		silent, _ := connect()
		wantAdmission(t, silent, home, "")
		early, _ := connect()
		wantAdmission(t, early, away, Busy)
		<-time.After(time.Second)
		late, _ := connect()
		wantAdmission(t, late, away, "")
		wantCut(t, g, silent, Handshake, 0)
		if player.Context().Err() != nil {
			t.Error("the player was cut")
		}
	})
}

func TestAFloodIsSlowedButAnAnswerIsNot(t *testing.T) {
	onGate(t, Limits{InputPerSecond: 100}, func(_ *Gate, connect func() (*Conn, net.Conn)) {
		c, client := connect()
		go func() { _, _ = client.Write(make([]byte, 2000)) }()
		for _, want := range []time.Duration{2 * time.Second, 0} {
			began := time.Now()
			if _, err := io.CopyN(io.Discard, c, 1000); err != nil || time.Since(began) != want {
				t.Errorf("1000 bytes took %v, %v; want %v", time.Since(began), err, want)
			}
			c.Answered()
		}
	})
}

func TestASilentClientIsAskedAndThenCut(t *testing.T) {
	onGate(t, Limits{KeepAlive: time.Minute}, func(g *Gate, connect func() (*Conn, net.Conn)) {
		c, _ := connect()
		wantAdmission(t, c, home, "")
		pings := make(chan struct{}, 9)
		c.OpenStream(func() { pings <- struct{}{} })
		wantCut(t, g, c, Silent, 90*time.Second)
		if len(pings) != 1 {
			t.Errorf("it was asked %d times", len(pings))
		}
	})
}

func TestOnlyAWriteThatLastsIsAStall(t *testing.T) {
	onGate(t, Limits{Write: 30 * time.Second}, func(g *Gate, connect func() (*Conn, net.Conn)) {
		c, _ := connect()
		watch := c.WatchWrites()
		defer watch.Close()
		watch.Begin()
		watch.End()
		<-time.After(20 * time.Second)
		watch.Begin()
		wantCut(t, g, c, Stalled, 30*time.Second)
	})
}
