package session

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"nightfall/engine"
	"nightfall/internal/words"
)

// serve takes a connection from its first byte to its last.
func (c *conn) serve() {
	c.count(0, 0)
	trusted := slices.ContainsFunc(c.server.proxies, func(proxy netip.Prefix) bool { return proxy.Contains(c.address) })
	if trusted && c.readProxyHeader() != nil {
		c.cut(CauseProxy)
		return
	}
	if cause, admitted := c.server.gate.admit(c); !admitted {
		c.turnAway(cause)
		return
	}
	c.watch()
	c.server.wish.HandleConn(c)
}

func addressOf(remote net.Addr) netip.Addr {
	if tcp, ok := remote.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.IPv4Unspecified()
}

// readProxyHeader takes the client's address from a proxy. A proxy's own health check keeps the proxy's.
func (c *conn) readProxyHeader() error {
	buffered := bufio.NewReaderSize(c.Conn, 256)
	header, err := proxyproto.Read(buffered)
	if err != nil {
		return err
	}
	early, _ := buffered.Peek(buffered.Buffered())
	c.input = io.MultiReader(bytes.NewReader(early), c.Conn)
	if header.Command.IsProxy() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.address = addressOf(header.SourceAddr)
	}
	return nil
}

// explain words a cause for a client whose language is not yet known.
func explain(cause Cause) string {
	return words.Reader{}.Text(engine.M(engine.ID("session.limit." + cause)))
}

// turnAway gives the cause in the one message that SSH allows before a key exchange, and that clients show.
func (c *conn) turnAway(cause Cause) {
	const tooManyConnections, mostLingering = 12, 128
	c.server.note(cause, c.address)
	message := gossh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{tooManyConnections, explain(cause), "en"})
	padding := 4 + (8-(9+len(message))%8)%8
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+version+"\r\n"), uint32(1+len(message)+padding))
	_ = c.SetDeadline(time.Now().Add(time.Second))
	_, _ = c.Write(slices.Concat(packet, []byte{byte(padding)}, message, make([]byte, padding)))

	// Closing a socket that has unread input resets it, and the client might never see the message.
	defer c.server.lingering.Add(-1)
	if c.server.lingering.Add(1) <= mostLingering {
		_, _ = io.CopyN(io.Discard, c.input, 16<<10)
	}
}
