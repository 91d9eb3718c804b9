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
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"nightfall/lobby"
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

// Server serves players over SSH.
type Server struct {
	hub     *lobby.Hub
	screens tui.Screens
	log     *slog.Logger
	proxies []netip.Prefix
	wish    *ssh.Server
	limits  atomic.Pointer[Limits]
	gate    gate

	stopping context.Context
	stop     context.CancelFunc

	lingering atomic.Int32 // refused sockets that are being told why
	accepted  atomic.Uint64
	refused   map[Cause]*tally
}

// tally counts refusals of one cause, and keeps a flood of them from filling the log.
type tally struct {
	count atomic.Uint64
	log   rate.Sometimes
}

// New returns a server that is ready to Serve.
func New(config Config) (*Server, error) {
	if config.Hub == nil || config.HostKey == nil {
		return nil, errors.New("session: a server needs a hub and a host key")
	}
	s := &Server{hub: config.Hub, screens: config.Screens, log: config.Log, proxies: config.TrustedProxies, refused: map[Cause]*tally{}}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	for _, cause := range causes {
		s.refused[cause] = &tally{log: rate.Sometimes{Interval: 10 * time.Second}}
	}
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.SetLimits(config.Limits)

	var err error
	s.wish, err = wish.NewServer(
		wish.WithVersion(version),
		withIdentity(config.HostKey),
		withConnections,
		wish.WithMiddleware(s.play, s.print, s.guard), // the last runs first
	)
	return s, err
}

// SetLimits changes the limits. Open connections keep those that they came in under.
func (s *Server) SetLimits(limits Limits) { s.limits.Store(&limits) }

// Serve accepts connections until Shutdown, when it returns nil. It closes the listener.
func (s *Server) Serve(listener net.Listener) error {
	defer listener.Close()
	defer context.AfterFunc(s.stopping, func() { listener.Close() })()
	for {
		socket, err := listener.Accept()
		switch {
		case err == nil:
			s.accept(socket)
		case s.stopping.Err() != nil:
			return nil
		case errors.Is(err, net.ErrClosed):
			return err
		default: // out of file descriptors, most likely, which passes
			s.log.Warn("cannot accept a connection", "err", err)
			time.Sleep(time.Second)
		}
	}
}

func (s *Server) accept(socket net.Conn) {
	s.accepted.Add(1)
	c := newConn(s, socket)
	if !s.gate.enter(c) {
		socket.Close()
		return
	}
	go func() {
		defer s.gate.leave(c)
		defer c.Close()
		defer c.survivePanic()
		c.serve()
	}()
}

// Shutdown stops accepting and closes the hub, which says goodbye to every player. It returns when their
// terminals are restored and their connections closed; those still open when ctx ends are cut.
func (s *Server) Shutdown(ctx context.Context) {
	s.stop()
	conns := s.gate.shut()
	s.hub.Close()
	for _, c := range conns {
		c.closeIfUnused()
	}
	defer context.AfterFunc(ctx, func() {
		for _, c := range conns {
			c.Close()
		}
	})()
	s.gate.inside.Wait()
}

// note counts a refusal.
func (s *Server) note(cause Cause, address netip.Addr) {
	tally := s.refused[cause]
	total := tally.count.Add(1)
	tally.log.Do(func() { s.log.Info("connection refused or cut", "cause", cause, "address", address, "total", total) })
}

// survivePanic is deferred on each goroutine that a client can reach, so that a fault costs one connection.
// The panic's own text stays out of the log unless the runtime made it: it might quote a secret.
func (c *conn) survivePanic() {
	cause := recover()
	if cause == nil {
		return
	}
	fault, _ := cause.(interface{ RuntimeError() })
	c.server.log.Error("panic in a session", "fault", fault, "stack", string(debug.Stack()))
	c.cut(CausePanic)
}
