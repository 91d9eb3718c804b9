// Package session is the SSH server. It finds out who is connecting, keeps each connection within
// its limits, and attaches one of three faces to the player: the screen, plain lines or JSON lines.
// It knows no game. Its log holds no role, chat or code, and so never a command line.
package session

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	gossh "golang.org/x/crypto/ssh"

	"nightfall/lobby"
	"nightfall/session/internal/gate"
	"nightfall/tui"
)

// version is how the server names itself to clients. Scanners need not know the release.
const version = "Nightfall"

// Config is what a Server is made of.
type Config struct {
	Hub     *lobby.Hub
	HostKey gossh.Signer
	Screens tui.Screens
	Log     *slog.Logger // nil discards
	Limits  Limits
	// TrustedProxies must start each connection with a PROXY protocol header. Nobody else's is read.
	TrustedProxies []netip.Prefix
}

// Server serves players over SSH, and in browsers.
type Server struct {
	hub        *lobby.Hub
	screens    tui.Screens
	log        *slog.Logger
	wish       *ssh.Server
	gate       *gate.Gate
	authTries  atomic.Int64
	browsers   atomic.Int64
	keyCheck   atomic.Pointer[func(string, netip.Addr) error]
	strayProxy sync.Once
}

// New returns a server that is ready to Serve.
func New(config Config) (*Server, error) {
	if config.Hub == nil || config.HostKey == nil {
		return nil, errors.New("session: a server needs a hub and a host key")
	}
	s := &Server{hub: config.Hub, screens: config.Screens, log: config.Log}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	s.gate = gate.New(s.log, config.Limits.forGate(), config.TrustedProxies)
	s.SetLimits(config.Limits)

	var err error
	s.wish, err = wish.NewServer(
		wish.WithVersion(version),
		s.withIdentity(config.HostKey),
		withConnections,
		wish.WithMiddleware(s.play, s.print, s.guard), // the last runs first
	)
	return s, err
}

// SetLimits changes the limits. Open connections keep those that they came in under.
func (s *Server) SetLimits(limits Limits) {
	s.gate.SetLimits(limits.forGate())
	s.authTries.Store(int64(limits.AuthTries))
}

// Serve accepts SSH connections until Shutdown, when it returns nil. It closes the listener.
// It may run on several listeners at once.
func (s *Server) Serve(listener net.Listener) error { return s.gate.Serve(listener, s.serveSSH) }

// Shutdown stops accepting and closes the hub, which says goodbye to every player. It returns when their
// terminals are restored and their connections closed; those still open when ctx ends are cut.
func (s *Server) Shutdown(ctx context.Context) {
	s.gate.Shut()
	s.hub.Close()
	s.gate.Drain(ctx)
}
