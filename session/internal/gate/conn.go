package gate

import (
	"context"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"nightfall/internal/crew"
)

// Conn is one TCP connection. It carries streams, such as SSH's channels, and each of those may run a session.
// Timers watch it, so an idle one runs nothing. Socket deadlines would not do: the SSH library overwrites them.
type Conn struct {
	net.Conn
	gate     *Gate
	limits   *Limits
	ticket   ticket
	input    input
	requests *rate.Limiter
	open     context.Context
	cancel   context.CancelFunc

	mu                sync.Mutex
	address           netip.Addr
	ping              func()
	streams, sessions int
	unused            bool // the handshake alarm is set
	asked             bool // a ping has gone unanswered so far
	handshake, silent alarm
}

func newConn(g *Gate, socket net.Conn) *Conn {
	limits := g.limits.Load()
	c := &Conn{
		Conn: socket, gate: g, limits: limits, address: AddressOf(socket.RemoteAddr()),
		requests: bucket(limits.RequestsPerMinute, time.Minute),
	}
	c.input.begin(limits.InputPerSecond)
	c.open, c.cancel = context.WithCancel(context.Background())
	c.handshake.ring = func() { c.Cut(Handshake) }
	c.ticket.evicted = c.handshake.ring
	c.silent.ring = c.watchSilence
	return c
}

// AddressOf returns the IP address of a TCP peer, in the one form that limits and bans compare.
func AddressOf(remote net.Addr) netip.Addr {
	if tcp, ok := remote.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.IPv4Unspecified()
}

// Address is the client's once the connection is admitted, and until then the peer's.
func (c *Conn) Address() netip.Addr {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.address
}

// Context ends when the connection closes.
func (c *Conn) Context() context.Context { return c.open }

// Admit takes a place for the client at an address, or counts a refusal and returns its cause. It is called once.
func (c *Conn) Admit(address netip.Addr) (Cause, bool) {
	c.mu.Lock()
	c.address = address
	c.mu.Unlock()
	cause, admitted := c.gate.places.take(&c.ticket, address, c.limits)
	if !admitted {
		c.Note(cause)
		return cause, false
	}
	c.watchSilence()
	return "", true
}

// TurnAway sends a refused client its last words, and gives it a second to read them. Where a client must speak
// first, request is what it speaks through, and it has a few seconds to begin: it would discard an answer that came sooner.
func (c *Conn) TurnAway(request io.Reader, words []byte) {
	const mostLingering = 128
	lingers := c.gate.lingering.Add(1) <= mostLingering
	defer c.gate.lingering.Add(-1)
	if lingers && request != nil {
		_ = c.SetDeadline(time.Now().Add(5 * time.Second))
		_, _ = io.CopyN(io.Discard, request, 1)
	}
	_ = c.SetDeadline(time.Now().Add(time.Second))
	_, _ = c.Write(words)

	// Closing a socket that has unread input resets it, and the client might never see the message.
	if lingers {
		_, _ = io.CopyN(io.Discard, c.Conn, 16<<10)
	}
}

// Hold counts a player as in the hub until release is called. Meanwhile the connection is not among the arriving.
func (c *Conn) Hold() (release func()) {
	c.gate.places.hold(&c.ticket, 1)
	return func() { c.gate.places.hold(&c.ticket, -1) }
}

// AllowRequest counts a request, and cuts the connection if that is one too many.
func (c *Conn) AllowRequest() bool {
	allowed := c.requests.Allow()
	if !allowed {
		c.Cut(Requests)
	}
	return allowed
}

// Note counts a refusal that leaves the connection open. The details are pairs for the log.
func (c *Conn) Note(cause Cause, details ...any) {
	c.gate.note(cause, append([]any{"address", c.Address()}, details...)...)
}

// Close may be called many times, from any goroutine.
func (c *Conn) Close() error {
	c.mu.Lock()
	c.cancel()
	c.handshake.stop()
	c.silent.stop()
	c.mu.Unlock()
	return c.Conn.Close()
}

// Cut closes the socket, which alone frees whatever is blocked on it.
func (c *Conn) Cut(cause Cause) {
	c.mu.Lock()
	if c.open.Err() == nil {
		c.gate.note(cause, "address", c.address)
		c.cancel()
	}
	c.mu.Unlock()
	c.Close()
}

// SurvivePanic is deferred on each goroutine that a client can reach, so that a fault costs one connection.
// The panic's own text stays out of the log unless the runtime made it: it might quote a secret.
func (c *Conn) SurvivePanic() {
	recovered := recover()
	if recovered == nil {
		return
	}
	cause, stack := crew.Explain(recovered)
	fault, _ := cause.(interface{ RuntimeError() })
	c.gate.log.Error("panic in a session", "fault", fault, "stack", string(stack))
	c.Cut(Panic)
}
