package sshtest

import (
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// Stream is a running session. Its output is read as it comes, and kept.
type Stream struct {
	T     testing.TB
	Input io.WriteCloser

	mu      sync.Mutex
	output  strings.Builder
	tap     io.Writer // also gets the output, under mu
	ended   bool
	status  int
	changed chan struct{}
	cursor  int // how much of the output has been consumed
}

func newStream(t testing.TB) *Stream { return &Stream{T: t, changed: make(chan struct{}, 1)} }

// Start runs a command with no terminal. An empty one asks for a shell.
func (c *Conn) Start(command string) *Stream {
	c.T.Helper()
	return newStream(c.T).start(c.Open(), command)
}

func (s *Stream) start(session *ssh.Session, command string) *Stream {
	s.T.Helper()
	var err error
	s.Input, err = session.StdinPipe()
	Must(s.T, err)
	session.Stdout, session.Stderr = sink{s}, sink{s}
	if command == "" {
		Must(s.T, session.Shell())
	} else {
		Must(s.T, session.Start(command))
	}
	go s.finish(session.Wait)
	return s
}

// Exec runs an outside client, which is killed if it outlives the test. Its errors go to the test's log.
func Exec(t testing.TB, program string, args ...string) *Stream {
	t.Helper()
	s, cmd := newStream(t), exec.CommandContext(t.Context(), Program(t, program), args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = []string{"HOME=" + t.TempDir()}, sink{s}, t.Output()
	var err error
	s.Input, err = cmd.StdinPipe()
	Must(t, err)
	Must(t, cmd.Start())
	go s.finish(cmd.Wait)
	t.Cleanup(func() { s.Wait() })
	return s
}

type sink struct{ *Stream }

func (s sink) Write(p []byte) (int, error) {
	s.update(func() {
		s.output.Write(p)
		if s.tap != nil {
			_, _ = s.tap.Write(p)
		}
	})
	return len(p), nil
}

func (s *Stream) finish(wait func() error) {
	status := exitStatus(wait())
	s.update(func() { s.ended, s.status = true, status })
}

func (s *Stream) update(change func()) {
	s.mu.Lock()
	change()
	s.mu.Unlock()
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// await waits until done, which runs under the lock. One goroutine waits at a time.
func (s *Stream) await(done func() bool) error {
	timeout := time.NewTimer(Patience)
	defer timeout.Stop()
	for {
		s.mu.Lock()
		found, ended := done(), s.ended
		s.mu.Unlock()
		switch {
		case found:
			return nil
		case ended:
			return fmt.Errorf("the session ended with status %d", s.status)
		}
		select {
		case <-s.changed:
		case <-timeout.C:
			return fmt.Errorf("gave up after %v", Patience)
		}
	}
}

// Output returns everything received so far, errors included.
func (s *Stream) Output() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.String()
}

func (s *Stream) tail() string {
	output := s.Output()
	return output[max(0, len(output)-3000):]
}

// Type sends keys or lines as they are.
func (s *Stream) Type(text string) {
	s.T.Helper()
	_, err := io.WriteString(s.Input, text)
	Must(s.T, err)
}

// Expect waits for text that has not been consumed, and returns the output up to its end.
func (s *Stream) Expect(text string) string {
	s.T.Helper()
	passed, err := s.consume(text)
	if err != nil {
		s.T.Fatalf("waiting for %q: %v, after:\n%s", text, err, s.tail())
	}
	return passed
}

func (s *Stream) consume(through string) (passed string, err error) {
	err = s.await(func() bool {
		rest := s.output.String()[s.cursor:]
		at := strings.Index(rest, through)
		if at >= 0 {
			passed = rest[:at+len(through)]
			s.cursor += len(passed)
		}
		return at >= 0
	})
	return passed, err
}

// Wait waits for the session to end, and returns its exit status, or -1 if it was cut.
func (s *Stream) Wait() int {
	s.T.Helper()
	if err := s.await(func() bool { return s.ended }); err != nil {
		s.T.Fatalf("waiting for the end: %v, after:\n%s", err, s.tail())
	}
	return s.status
}
