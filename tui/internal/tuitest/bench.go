package tuitest

import (
	"io"
	"testing"

	"nightfall/internal/words"
	"nightfall/tui/internal/app"
	"nightfall/tui/internal/paint"
)

// frames hands on the size of each write.
type frames chan int

func (f frames) Write(data []byte) (int, error) {
	f <- len(data)
	return len(data), nil
}

// Bench measures a frame at 100×30, from the key to the write, on the screen that a command leads to.
// That screen must have no countdown, and a choice of at least two options.
func Bench(b *testing.B, setup Setup, command string) {
	client, err := NewHub(b, b.TempDir(), setup).Connect(Identity("ann", false), command)
	if err != nil {
		b.Fatal(err)
	}
	defer client.Close()
	in, keys := io.Pipe()
	out := make(frames, 1024)
	go func() {
		defer close(out)
		_ = app.Run(b.Context(), &app.Config{
			Client: client, Screens: setup.Screens, In: in, Out: out, Size: app.Size{Width: 100, Height: 30},
			Look: paint.Look{Depth: paint.Colours256}, Locale: words.English(), Unlimited: true,
		})
	}()
	press := func(key string) int {
		_, _ = io.WriteString(keys, key)
		return <-out
	}
	<-out
	press(Right)
	for _, c := range []struct{ name, there, back string }{
		{"typing", "x", "\x7f"}, {"highlight", Right, Left}, {"repaint", "\x0c", "\x0c"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			bytes := 0
			for i := range b.N + b.N%2 {
				bytes += press([]string{c.there, c.back}[i%2])
			}
			b.ReportMetric(float64(bytes)/float64(b.N), "bytes/frame")
		})
	}
	_ = keys.Close()
	for range out { // until the session has ended
	}
}
