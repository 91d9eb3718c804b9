package tuitest

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/app"
	"nightfall/tui/internal/paint"
)

// Keys, as a terminal sends them.
const (
	Enter    = "\r"
	Tab      = "\t"
	Escape   = "\x1b"
	Up       = "\x1b[A"
	Down     = "\x1b[B"
	Right    = "\x1b[C"
	Left     = "\x1b[D"
	End      = "\x1b[F"
	PageUp   = "\x1b[5~"
	PageDown = "\x1b[6~"
	F1       = "\x1bOP"
	F2       = "\x1bOQ"
	F3       = "\x1bOR"
	F4       = "\x1bOS"
	F5       = "\x1b[15~"
	CtrlY    = "\x19"
	CtrlC    = "\x03"
	CtrlU    = "\x15"
)

// The two sizes that every screen must suit.
var (
	Desk  = app.Size{Width: 80, Height: 24}
	Phone = app.Size{Width: 40, Height: 20}
)

// Visit is who connects, and how. The zero Visit is ann, with a key, in English, at 80×24 with 256 colours.
type Visit struct {
	Name     string
	Guest    bool
	Command  string
	Term     string
	Size     app.Size
	Language *words.Language
	// Unworded, if set, has Golden draw each screen in the pseudo-language too. There, the only narrow letters may be
	// codes, commands, the invitation and these words: the names and the chat of the test.
	Unworded string
}

// Player is a session, and the terminal that shows it.
type Player struct {
	t        *testing.T
	server   *Server
	client   *lobby.Client
	keys     *io.PipeWriter
	resizes  chan app.Size
	size     app.Size
	ended    chan struct{}
	unworded string

	mu       sync.Mutex
	terminal *vt.Emulator
	output   strings.Builder
	rows     []string // until the terminal changes: reading it is slow
}

// Connect opens a session, and waits for its first screen.
func (s *Server) Connect(visit Visit) *Player {
	s.t.Helper()
	client, err := s.Hub.Connect(Identity(visit.Name, visit.Guest), visit.Command)
	if err != nil {
		s.t.Fatal(err)
	}
	if visit.Unworded != "" {
		visit.Language = words.Pseudo()
	}
	in, keys := io.Pipe()
	size := cmp.Or(visit.Size, Desk)
	p := &Player{
		t: s.t, server: s, client: client, keys: keys, resizes: make(chan app.Size), size: size, ended: make(chan struct{}),
		terminal: vt.NewEmulator(size.Width, size.Height),
	}
	p.terminal.SetScrollbackSize(1)
	go func() {
		defer close(p.ended)
		defer client.Close()
		defer in.Close()
		err := app.Run(context.Background(), &app.Config{
			Client: client, Screens: s.setup.Screens, In: in, Out: p, Size: size, Resizes: p.resizes, Probe: func() { go client.Alive() },
			Look: paint.Guess(cmp.Or(visit.Term, "xterm-256color"), nil), Locale: cmp.Or(visit.Language, words.English()),
		})
		if err != nil {
			s.t.Error(err)
		}
	}()
	s.t.Cleanup(p.HangUp)
	if p.unworded = visit.Unworded; p.unworded != "" {
		p.setLanguage("en")
	}
	synctest.Wait()
	return p
}

// Write is the session's output.
func (p *Player) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.output.Write(data)
	p.rows = nil
	return p.terminal.Write(data)
}

// Output returns every byte that the terminal has been sent since the last call.
func (p *Player) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer p.output.Reset()
	return p.output.String()
}

// Press sends each string in turn, and lets every screen catch up.
func (p *Player) Press(keys ...string) {
	for _, typed := range keys {
		_, _ = io.WriteString(p.keys, typed) // after the session has ended, keys go nowhere
		p.server.settle()
		if typed == Escape {
			p.server.Wait(50 * time.Millisecond)
		}
	}
}

// Enter types a line and presses Enter.
func (p *Player) Enter(line string) { p.Press(line, Enter) }

// Answer enters a line after a moment's thought. Any sooner, it would be taken for one meant for the question before.
func (p *Player) Answer(line string) {
	p.server.Wait(time.Second)
	p.Enter(line)
}

// Resize changes the window.
func (p *Player) Resize(size app.Size) {
	p.mu.Lock()
	p.terminal.Resize(size.Width, size.Height)
	p.rows, p.size = nil, size
	p.mu.Unlock()
	p.resizes <- size
	synctest.Wait()
}

// setLanguage goes past the keyboard, which leaves the draft and the highlight as they are.
func (p *Player) setLanguage(tag string) {
	if err := p.client.Do("settings language=" + tag); err != nil {
		p.t.Fatal(err)
	}
	synctest.Wait()
}

// HangUp ends the input, and waits for the session to end.
func (p *Player) HangUp() {
	_ = p.keys.Close()
	<-p.ended
}

// Ended reports whether the session is over.
func (p *Player) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Read asks a player's terminal something, while the session is not writing to it.
func Read[T any](p *Player, ask func(*vt.Emulator) T) T {
	p.mu.Lock()
	defer p.mu.Unlock()
	return ask(p.terminal)
}

// Rows returns the screen as text, without trailing spaces.
func (p *Player) Rows() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.rows == nil {
		p.rows = make([]string, p.size.Height)
		for y, row := range strings.Split(p.terminal.String(), "\n") {
			p.rows[y] = strings.TrimRight(row, " ")
		}
	}
	return slices.Clone(p.rows)
}

// Screen returns the rows as one text.
func (p *Player) Screen() string { return strings.Join(p.Rows(), "\n") }

// Sees reports whether a text is on the screen, even if it wraps.
func (p *Player) Sees(text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(squeeze(p.Screen()), squeeze(text))
}

// MustSee ends the test unless each text is on the screen.
func (p *Player) MustSee(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !p.Sees(text) {
			p.t.Fatalf("%q is not on the screen:\n%s", text, p.Screen())
		}
	}
}

// MustNotSee ends the test if any of the texts is on the screen.
func (p *Player) MustNotSee(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if p.Sees(text) {
			p.t.Fatalf("%q is on the screen:\n%s", text, p.Screen())
		}
	}
}

// WaitFor lets time pass until a text is on the screen.
func (p *Player) WaitFor(text string) {
	p.t.Helper()
	for range 4 * 600 {
		if p.Sees(text) {
			return
		}
		p.server.Wait(time.Second / 4)
	}
	p.MustSee(text)
}
