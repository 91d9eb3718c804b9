// Package web lets browsers in: it serves the page, knows a browser by its cookie, and joins its WebSocket to the
// same screens and the same gate as ssh. It knows no game. Its log holds no cookie, code or path.
package web

import (
	"context"
	"crypto/tls"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"nightfall/internal/wire"
	"nightfall/lobby"
	"nightfall/session/internal/gate"
	"nightfall/tui"
)

const (
	requestTime  = 15 * time.Second
	requestBytes = 16 << 10
)

// Config is what a Server is made of.
type Config struct {
	Hub     *lobby.Hub
	Gate    *gate.Gate
	Screens tui.Screens
	Log     *slog.Logger
	URL     *url.URL       // where players find the page
	TLS     *tls.Config    // nil for plain HTTP
	Proxies []netip.Prefix // may say where a client is, as may those that the gate trusts
	// Sessions counts the players who are connected.
	Sessions *atomic.Int64
}

// Server serves browsers.
type Server struct {
	Config
	routes     *http.ServeMux
	strayProxy sync.Once
}

// New returns a server that is ready to Serve.
func New(config Config) *Server {
	s := &Server{Config: config, routes: http.NewServeMux()}
	s.routes.HandleFunc("GET /{$}", s.servePage)
	for _, way := range wire.Ways {
		s.routes.HandleFunc("GET /"+way+"/{word}", s.servePage)
		s.routes.HandleFunc("GET /"+way+"/{word}/{$}", s.servePage)
	}
	s.routes.HandleFunc("GET /ws", s.serveSocket)
	return s
}

// Serve accepts connections until the gate is shut, and closes the listener.
func (s *Server) Serve(listener net.Listener) error {
	passed := &passage{addr: listener.Addr(), conns: make(chan net.Conn), closed: make(chan struct{})}
	server := &http.Server{
		Handler: http.HandlerFunc(s.serveRequest), ReadTimeout: requestTime, WriteTimeout: 2 * requestTime, MaxHeaderBytes: requestBytes,
		ConnContext: func(ctx context.Context, c net.Conn) context.Context {
			return context.WithValue(ctx, connKey{}, connOf(c))
		},
		ErrorLog: log.New(quiet{}, "", 0),
	}
	// A visit is one request and one socket. An idle connection would only take a place at the gate.
	server.SetKeepAlivesEnabled(false)
	go func() { _ = server.Serve(passed) }() // it ends when the passage closes
	defer passed.Close()
	return s.Gate.Serve(listener, func(socket *gate.Conn) {
		if c := s.arrive(socket); c != nil && passed.pass(c) {
			<-socket.Context().Done()
		}
	})
}

// quiet drops the HTTP library's complaints: they quote what clients sent, and a scanner could fill the log with them.
type quiet struct{}

func (quiet) Write(p []byte) (int, error) { return len(p), nil }

func (s *Server) serveRequest(w http.ResponseWriter, r *http.Request) {
	c := r.Context().Value(connKey{}).(*conn)
	defer c.SurvivePanic()
	header := w.Header()
	header.Set("Content-Security-Policy", thePage().policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	switch {
	case !s.admit(c, w, r):
	case r.ContentLength != 0:
		http.Error(w, "a request has no body here", http.StatusRequestEntityTooLarge)
	default:
		s.routes.ServeHTTP(w, r)
	}
}

func (s *Server) secure() bool { return s.URL.Scheme == "https" }

// fromOwnPage reports whether a request comes from our page, or from a program, which has nobody's cookie to misuse.
func (s *Server) fromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, s.URL.Scheme+"://"+s.URL.Host) || strings.EqualFold(origin, s.URL.Scheme+"://"+r.Host)
}

// passage hands the connections that the gate has accepted to the HTTP library.
type passage struct {
	addr    net.Addr
	conns   chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

func (p *passage) pass(c net.Conn) bool {
	select {
	case p.conns <- c:
		return true
	case <-p.closed:
		return false
	}
}

func (p *passage) Accept() (net.Conn, error) {
	select {
	case c := <-p.conns:
		return c, nil
	case <-p.closed:
		return nil, errors.New("the gate is shut")
	}
}

func (p *passage) Close() error {
	p.closing.Do(func() { close(p.closed) })
	return nil
}

func (p *passage) Addr() net.Addr { return p.addr }
