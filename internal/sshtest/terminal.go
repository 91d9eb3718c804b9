package sshtest

import (
	"io"
	"strings"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
)

// Terminal is a session on an emulated terminal that answers no queries.
type Terminal struct {
	*Stream
	session  *ssh.Session
	emulator *vt.Emulator
}

// Terminal starts a command, or a shell if it is empty, on a terminal of the given type and size.
func (c *Conn) Terminal(term string, width, height int, command string) *Terminal {
	c.T.Helper()
	t := &Terminal{Stream: newStream(c.T), session: c.Open(), emulator: vt.NewEmulator(width, height)}
	t.emulator.SetScrollbackSize(1)
	t.tap = t.emulator
	// The emulator blocks on a reply that nobody reads. Closing its pipe drops them.
	Must(c.T, t.emulator.InputPipe().(io.Closer).Close())
	Must(c.T, t.session.RequestPty(term, height, width, nil))
	t.start(t.session, command)
	return t
}

// Look lets a test inspect the emulator.
func (t *Terminal) Look(look func(*vt.Emulator)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	look(t.emulator)
}

// Screen returns the text on the screen.
func (t *Terminal) Screen() (screen string) {
	t.Look(func(e *vt.Emulator) { screen = e.String() })
	return screen
}

// Until waits for a screen that matches, and returns it.
func (t *Terminal) Until(match func(screen string) bool) (screen string) {
	t.T.Helper()
	err := t.await(func() bool {
		screen = t.emulator.String()
		return match(screen)
	})
	if err != nil {
		t.T.Fatalf("waiting for a screen: %v, at:\n%s", err, screen)
	}
	return screen
}

// See waits until the screen shows the text, and returns the screen.
func (t *Terminal) See(text string) string {
	t.T.Helper()
	return t.Until(func(screen string) bool { return strings.Contains(screen, text) })
}

// Resize changes the window, and tells the server.
func (t *Terminal) Resize(width, height int) {
	t.T.Helper()
	t.Look(func(e *vt.Emulator) { e.Resize(width, height) })
	Must(t.T, t.session.WindowChange(height, width))
}
