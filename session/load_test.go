package session_test

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"nightfall/internal/sshtest"
	"nightfall/session"
)

// memory is what the process holds from the system. The test's clients are in it too.
func memory() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys - stats.HeapReleased
}

func (w *world) liveHeap() int64 {
	w.log.check(w)
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// flood sends the text over and over, and reads no output, until the test's connection closes.
func flood(floods *sync.WaitGroup, c *sshtest.Conn, term, command, text string) {
	c.T.Helper()
	opened := c.Open()
	input, _ := opened.StdinPipe()
	_, _ = opened.StdoutPipe()
	if term != "" {
		sshtest.Must(c.T, opened.RequestPty(term, 24, 80, nil))
	}
	sshtest.Must(c.T, opened.Start(command))
	_, err := io.WriteString(input, text)
	sshtest.Must(c.T, err)
	floods.Go(func() {
		for err == nil {
			_, err = io.WriteString(input, text)
		}
	})
}

func TestAGameFinishesBesideSilentSocketsEndlessLinesAFloodAndAStalledReader(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100)) // the bound must not depend on GOGC
	debug.FreeOSMemory()
	before := memory() // which earlier tests have left
	var floods sync.WaitGroup
	t.Cleanup(floods.Wait)
	w := start(t, noAddressLimits)
	players, code := w.table(3, "standard pace=instant")
	for range 100 {
		w.socket()
	}
	endless := strings.Repeat("x", 32<<10)
	for i := range 21 {
		switch conn := w.as(fmt.Sprint("endless", i)); i % 3 {
		case 0:
			flood(&floods, conn, "", "api", endless)
		case 1:
			flood(&floods, conn, "", "plain", endless)
		default:
			flood(&floods, conn, "xterm", "watch "+code, "\x1b[200~"+endless)
		}
	}
	flood(&floods, w.as("loud"), "", "api watch "+code, strings.Repeat(`{"say":"spam"}`+"\n", 500))
	stalled, freeze := w.freezable("stalled")
	inRoom(stalled, "watch "+code)
	freeze()
	players[0].Await("chat")

	peak := before
	for range 3 {
		players[0].Do("start")
		playAll(t, players, sshtest.Is("over"))
		peak = max(peak, memory())
	}
	if t.Logf("the process grew by %d MiB", (peak-before)>>20); peak-before > 100<<20 {
		t.Error("that is over 100")
	}
}

func TestConnectionsThatEndInEveryWayLeaveNothingBehind(t *testing.T) {
	count := 1000
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		count = 80
	}
	w := start(t, noAddressLimits, func(s *setup) { s.policy.Limits.CommandBurst = 0 })
	lasting := session.DefaultLimits().WithoutAddressLimits()
	admin := w.as("boss").API("")
	admin.Await("you")

	// These keep nothing for the test's cleanup, which would look like a leak.
	dial := func(name string) *sshtest.Conn {
		client, err := w.login(name).Dial()
		sshtest.Must(t, err)
		return &sshtest.Conn{Client: client, T: t}
	}
	faces := []func(*sshtest.Conn) *sshtest.Stream{
		func(c *sshtest.Conn) *sshtest.Stream { return c.Start("api") },
		func(c *sshtest.Conn) *sshtest.Stream { return c.Terminal("dumb", 40, 20, "").Stream },
		func(c *sshtest.Conn) *sshtest.Stream { return c.Terminal("xterm", 80, 20, "").Stream },
	}
	endings := []func(*sshtest.Conn, *sshtest.Stream){
		func(_ *sshtest.Conn, s *sshtest.Stream) { // quit
			if strings.HasPrefix(s.Output(), "{") {
				s.Type(`{"command":"quit"}` + "\n")
			} else {
				s.Type("/quit\r")
			}
		},
		func(_ *sshtest.Conn, s *sshtest.Stream) { s.Input.Close() },
		func(c *sshtest.Conn, _ *sshtest.Stream) { c.Close() },
		func(*sshtest.Conn, *sshtest.Stream) { admin.Do("kick ann") },
	}
	churn := func(from, to int) {
		for i := from; i < to; i++ {
			way := i % (len(endings) + 1)
			if way == len(endings) { // a timeout, at whatever point of the handshake it has reached
				hasty := lasting
				hasty.Handshake = time.Duration(1+i%7) * time.Millisecond
				w.server.SetLimits(hasty)
				if client, err := w.login("ann").Dial(); err == nil {
					_ = client.Wait()
				}
				w.server.SetLimits(lasting)
				continue
			}
			conn := dial("ann")
			stream := faces[i%len(faces)](conn)
			stream.Expect("ann")
			endings[way](conn, stream)
			stream.Wait()
			conn.Close()
		}
		w.wantConnections(1)
		w.wantSessions(1)
	}

	warm := 15 + count/5 // to fill every cache, and to let go of what earlier tests left
	churn(0, warm)
	goroutines, before := goleak.IgnoreCurrent(), w.liveHeap()
	churn(warm, warm+count)
	// The crew may have kept another idle worker. One that is stuck still shows, by the goroutine that waits for it.
	goleak.VerifyNone(t, goroutines, goleak.IgnoreAnyFunction("nightfall/internal/crew.(*Crew).take.func1"))
	grown := w.liveHeap() - before
	if t.Logf("%d connections left %d KiB", count, grown>>10); grown > 256<<10 {
		t.Error("that is over 256")
	}
}
