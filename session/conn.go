package session

import (
	"bufio"
	"net"
	"time"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"

	"nightfall/session/internal/gate"
)

// conn is a connection that speaks SSH.
type conn struct {
	*gate.Conn
	early *bufio.Reader // what was read ahead while looking for a proxy's header
	// firstRead, if set, runs before the first Read.
	firstRead func()

	// Set while signing in.
	offeredKey  bool
	unlistedKey string
}

func (c *conn) Read(p []byte) (int, error) {
	if look := c.firstRead; look != nil {
		c.firstRead = nil
		look()
	}
	if c.early.Buffered() > 0 {
		return c.early.Read(p)
	}
	return c.Conn.Read(p)
}

// SetDeadline does nothing. The SSH library would clear the deadline before every read and write, and timers watch the connection instead.
func (*conn) SetDeadline(time.Time) error { return nil }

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
			connOf(ctx).AllowRequest()
			return false, nil
		},
	}
	return nil
}

// ping waits for the client to answer, or for the connection to close. A refusal is an answer.
func ping(peer gossh.Conn) error {
	_, _, err := peer.SendRequest("keepalive@openssh.com", true, nil)
	return err
}
