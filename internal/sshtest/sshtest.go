// Package sshtest is the client side of tests that go through a real SSH connection: keys, a player of JSON
// lines, a reader of plain lines, and a terminal. It knows the server only by its address, which is on loopback.
package sshtest

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// Patience is how long a test waits for something that must come, before it fails.
const Patience = time.Minute

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Key is a player's key.
type Key struct {
	ssh.Signer
	private ed25519.PrivateKey
}

// NewKey makes a key.
func NewKey(t testing.TB) *Key {
	t.Helper()
	return KeyOf(t, rand.Text())
}

// KeyOf returns the key that follows from a word, for data that outlives a test.
func KeyOf(t testing.TB, word string) *Key {
	t.Helper()
	seed := sha256.Sum256([]byte(word))
	private := ed25519.NewKeyFromSeed(seed[:])
	signer, err := ssh.NewSignerFromKey(private)
	Must(t, err)
	return &Key{signer, private}
}

// Fingerprint returns "SHA256:…".
func (k *Key) Fingerprint() string { return ssh.FingerprintSHA256(k.PublicKey()) }

// File saves the key in OpenSSH's format, with the public half beside it, and returns its path.
func (k *Key) File(t testing.TB) string {
	t.Helper()
	block, err := ssh.MarshalPrivateKey(k.private, "")
	Must(t, err)
	path := filepath.Join(t.TempDir(), "key")
	Must(t, os.WriteFile(path, pem.EncodeToMemory(block), 0o600))
	Must(t, os.WriteFile(path+".pub", ssh.MarshalAuthorizedKey(k.PublicKey()), 0o600))
	return path
}

// Program finds an outside program. Without it the test is skipped, except in CI, where it fails.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("CI must have %s: %v", name, err)
	} else if err != nil {
		t.Skipf("needs %s: %v", name, err)
	}
	return path
}

// Login is somebody who can connect.
type Login struct {
	Addr string // host:port
	User string
	Key  *Key     // nil for a guest
	Env  []string // KEY=value
	// Preamble is sent ahead of SSH, as a proxy sends its header.
	Preamble string
}

// Dial connects and signs in.
func (l Login) Dial() (*ssh.Client, error) {
	socket, err := net.DialTimeout("tcp", l.Addr, Patience)
	if err != nil {
		return nil, err
	}
	return l.Over(socket)
}

// Over signs in on a socket that is already open.
func (l Login) Over(socket net.Conn) (*ssh.Client, error) {
	auth := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	if l.Key != nil {
		auth = ssh.PublicKeys(l.Key.Signer)
	}
	_ = socket.SetDeadline(time.Now().Add(Patience))
	_, _ = io.WriteString(socket, l.Preamble) // a dead socket fails the handshake too
	conn, channels, requests, err := ssh.NewClientConn(socket, l.Addr, &ssh.ClientConfig{
		User: l.User, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests), socket.SetDeadline(time.Time{})
}

// Connect returns a connection that closes with the test.
func (l Login) Connect(t testing.TB) *Conn {
	t.Helper()
	client, err := l.Dial()
	Must(t, err)
	t.Cleanup(func() { client.Close() })
	return &Conn{Client: client, T: t, Env: l.Env}
}

// Conn is a signed-in connection, on which sessions can be opened.
type Conn struct {
	*ssh.Client
	T   testing.TB
	Env []string
}

// Open opens a session that has not yet started.
func (c *Conn) Open() *ssh.Session {
	c.T.Helper()
	session, err := c.NewSession()
	Must(c.T, err)
	for _, variable := range c.Env {
		name, value, _ := strings.Cut(variable, "=")
		_ = session.Setenv(name, value) // like ssh, go on without one that is refused
	}
	return session
}

// Result is what a command printed, and its exit status.
type Result struct {
	Out, Err string
	Status   int
}

// Run runs a command to its end, with all of its input at once.
func (c *Conn) Run(command, input string) Result {
	c.T.Helper()
	var out, errOut bytes.Buffer
	session := c.Open()
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &errOut
	defer time.AfterFunc(Patience, func() { c.Close() }).Stop()
	status := exitStatus(session.Run(command))
	return Result{out.String(), errOut.String(), status}
}

// exitStatus is -1 for a session that ended without one.
func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return -1
	}
	return 0
}
