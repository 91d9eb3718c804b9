package session

import (
	"context"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

const (
	inputBurst = 8 * time.Second
	// A connection that has sent this much gets the guards that cost a goroutine.
	talkativeBytes = 32 << 10
	// What a legal answer earns, and what a resize costs, in bytes of input.
	answerBytes, resizeBytes = 4 << 10, 1 << 10
)

// conn is one TCP connection. It is watched by timers, so an idle one runs nothing.
// Socket deadlines are of no use here: the SSH library overwrites them on each read and write.
type conn struct {
	net.Conn
	server *Server
	limits *Limits
	input  io.Reader

	open      context.Context
	cancel    context.CancelFunc
	talkative context.Context
	nowTalks  context.CancelFunc

	requests, bytes *rate.Limiter
	received        int          // only the reader uses it
	earned          atomic.Int64 // bytes that may be read for free
	began           time.Time
	heard           atomic.Int64 // when the last byte came, since began
	offeredKey      bool         // set while signing in

	mu                sync.Mutex
	address           netip.Addr // fixed once the connection is admitted
	peer              gossh.Conn // once it has a channel
	channels, running int
	unused            bool // the handshake alarm is set
	asked             bool // a ping has gone unanswered so far
	handshake, silent alarm
}

func newConn(s *Server, socket net.Conn) *conn {
	limits := s.limits.Load()
	c := &conn{
		Conn: socket, server: s, limits: limits, input: socket, address: addressOf(socket.RemoteAddr()), began: time.Now(),
		requests: bucket(limits.RequestsPerMinute, time.Minute),
		bytes:    bucket(limits.InputPerSecond*int(inputBurst.Seconds()), inputBurst),
	}
	c.open, c.cancel = context.WithCancel(context.Background())
	c.talkative, c.nowTalks = context.WithCancel(context.Background())
	c.handshake.ring = func() { c.cut(CauseHandshake) }
	c.silent.ring = c.watch
	return c
}

type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

// withConnections serves sessions and nothing else: no forwarding of any kind.
func withConnections(server *ssh.Server) error {
	server.ConnCallback = func(ctx ssh.Context, c net.Conn) net.Conn {
		ctx.SetValue(connKey{}, c)
		return c
	}
	server.ChannelHandlers = map[string]ssh.ChannelHandler{"default": serveChannel}
	server.RequestHandlers = map[string]ssh.RequestHandler{
		"default": func(ctx ssh.Context, _ *ssh.Server, _ *gossh.Request) (bool, []byte) {
			if c := connOf(ctx); !c.requests.Allow() {
				c.cut(CauseRequests)
			}
			return false, nil
		},
	}
	return nil
}

// Read slows a flood down, which bounds both the work that it makes and what can pile up unread.
func (c *conn) Read(p []byte) (int, error) {
	if burst := c.bytes.Burst(); burst > 0 {
		p = p[:min(len(p), burst)]
	}
	n, err := c.input.Read(p)
	if err != nil {
		return n, err
	}
	c.heard.Store(int64(time.Since(c.began)))
	if c.received < talkativeBytes {
		if c.received += n; c.received >= talkativeBytes {
			c.nowTalks()
		}
	}
	if c.earned.Add(-int64(n)) < 0 {
		err = c.bytes.WaitN(c.open, n)
	}
	return n, err
}

// Close may be called many times, from any goroutine.
func (c *conn) Close() error {
	c.mu.Lock()
	c.cancel()
	c.handshake.stop()
	c.silent.stop()
	c.mu.Unlock()
	return c.Conn.Close()
}

// cut closes the socket, which alone frees whatever is blocked on it.
func (c *conn) cut(cause Cause) {
	c.mu.Lock()
	if c.open.Err() == nil {
		c.server.note(cause, c.address)
		c.cancel()
	}
	c.mu.Unlock()
	c.Close()
}

// count tracks the open channels and the sessions running on them. A connection is on the
// handshake's clock whenever it runs nothing, or holds a channel that runs nothing.
func (c *conn) count(channels, running int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.countLocked(channels, running)
}

func (c *conn) countLocked(channels, running int) {
	c.channels += channels
	c.running += running
	unused := c.running == 0 || c.channels > c.running
	switch {
	case !unused:
		c.handshake.stop()
	case !c.unused && c.open.Err() == nil:
		c.handshake.set(c.limits.Handshake)
	}
	c.unused = unused
}

// closeIfUnused ends a connection of a stopping server, once its client has taken every goodbye.
func (c *conn) closeIfUnused() {
	c.mu.Lock()
	done := c.channels == 0 && c.server.stopping.Err() != nil
	c.mu.Unlock()
	if done {
		c.Close()
	}
}

// watch asks a silent client whether it is there, and cuts one that stays silent.
func (c *conn) watch() {
	c.mu.Lock()
	left := c.limits.KeepAlive - (time.Since(c.began) - time.Duration(c.heard.Load()))
	peer, asked, silent := c.peer, c.asked, left <= 0
	if c.asked = silent; silent {
		left = c.limits.KeepAlive / 2
	}
	watched := c.limits.KeepAlive > 0 && c.open.Err() == nil
	if watched {
		c.silent.set(left)
	}
	c.mu.Unlock()
	switch {
	case !watched || !silent:
	case asked:
		c.cut(CauseSilent)
	case peer != nil:
		_ = ping(peer)
	}
}

// ping waits for the client to answer, or for the connection to close. A refusal is an answer.
func ping(peer gossh.Conn) error {
	_, _, err := peer.SendRequest("keepalive@openssh.com", true, nil)
	return err
}
