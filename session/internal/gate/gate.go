// Package gate decides which connections come in, slows those that flood and cuts those that stall or fall silent.
// Every transport passes through one Gate, so they share its limits. It reads nothing of their protocols.
package gate

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Gate holds a server's connections, from the moment that they are accepted.
type Gate struct {
	log       *slog.Logger
	proxies   []netip.Prefix
	limits    atomic.Pointer[Limits]
	places    places
	accepted  atomic.Uint64
	refused   map[Cause]*tally
	lingering atomic.Int32 // refused sockets that are being told why

	stopping context.Context
	stop     context.CancelFunc

	mu     sync.Mutex
	conns  map[*Conn]struct{}
	inside sync.WaitGroup // connections and sessions
}

// New returns an open gate. Only the proxies may say where a client is.
func New(log *slog.Logger, limits Limits, proxies []netip.Prefix) *Gate {
	g := &Gate{log: log, proxies: proxies, refused: newTallies(), conns: map[*Conn]struct{}{}}
	g.stopping, g.stop = context.WithCancel(context.Background())
	g.SetLimits(limits)
	return g
}

// SetLimits changes the limits. Open connections keep those that they came in under.
func (g *Gate) SetLimits(limits Limits) { g.limits.Store(&limits) }

// Trusts reports whether an address is that of a trusted proxy.
func (g *Gate) Trusts(address netip.Addr) bool {
	return slices.ContainsFunc(g.proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// Serve accepts connections until Shut, when it returns nil, and closes the listener.
// Each connection is served on a goroutine of its own, and is closed when serve returns.
func (g *Gate) Serve(listener net.Listener, serve func(*Conn)) error {
	defer listener.Close()
	defer context.AfterFunc(g.stopping, func() { listener.Close() })()
	for {
		socket, err := listener.Accept()
		switch {
		case err == nil:
			g.accept(socket, serve)
		case g.stopping.Err() != nil:
			return nil
		case errors.Is(err, net.ErrClosed):
			return err
		default: // out of file descriptors, most likely, which passes
			g.log.Warn("cannot accept a connection", "err", err)
			time.Sleep(time.Second)
		}
	}
}

func (g *Gate) accept(socket net.Conn, serve func(*Conn)) {
	g.accepted.Add(1)
	c := newConn(g, socket)
	if !g.enter(c) {
		socket.Close()
		return
	}
	go func() {
		defer g.leave(c)
		defer c.Close()
		defer c.SurvivePanic()
		c.count(0, 0) // starts the handshake's clock
		serve(c)
	}()
}

func (g *Gate) enter(c *Conn) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.stopping.Err() != nil {
		return false
	}
	g.conns[c] = struct{}{}
	g.inside.Add(1)
	return true
}

func (g *Gate) leave(c *Conn) {
	defer g.inside.Done()
	g.places.release(&c.ticket)
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.conns, c)
}

// begin counts a session as inside. It fails once the gate is shut.
func (g *Gate) begin() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	open := g.stopping.Err() == nil
	if open {
		g.inside.Add(1)
	}
	return open
}

// Shut lets no new connection or session in.
func (g *Gate) Shut() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.stop()
}

// Drain follows Shut. It closes each connection once it has no stream, or when ctx ends, and waits for them all.
func (g *Gate) Drain(ctx context.Context) {
	g.mu.Lock()
	conns := slices.Collect(maps.Keys(g.conns))
	g.mu.Unlock()
	for _, c := range conns {
		c.closeIfDrained()
	}
	defer context.AfterFunc(ctx, func() {
		for _, c := range conns {
			c.Close()
		}
	})()
	g.inside.Wait()
	g.places.stopTimers()
}
