package session

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"net/netip"
	"slices"

	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/session/internal/gate"
)

// serveSSH takes a connection from its first byte to its last.
func (s *Server) serveSSH(socket *gate.Conn) {
	c, address := &conn{Conn: socket, early: bufio.NewReaderSize(socket, 256)}, socket.Address()
	if s.gate.Trusts(address) {
		var err error
		if address, err = c.readProxyHeader(); err != nil {
			c.Cut(gate.Proxy)
			return
		}
	} else {
		c.firstRead = func() { s.noticeStrayProxy(c) }
	}
	if cause, admitted := c.Admit(address); !admitted {
		socket.TurnAway(nil, disconnection(cause))
		return
	}
	s.wish.HandleConn(c)
}

// readProxyHeader takes the client's address from a proxy. A proxy's own health check keeps the proxy's.
func (c *conn) readProxyHeader() (netip.Addr, error) {
	header, err := proxyproto.Read(c.early)
	if err != nil || !header.Command.IsProxy() {
		return c.Address(), err
	}
	return gate.AddressOf(header.SourceAddr), nil
}

// noticeStrayProxy tells the owner of a proxy that is missing from the settings. SSH itself skips the header.
func (s *Server) noticeStrayProxy(c *conn) {
	start, _ := c.early.Peek(len(proxyproto.SIGV1))
	if len(start) == len(proxyproto.SIGV1) && (bytes.Equal(start, proxyproto.SIGV1) || bytes.HasPrefix(proxyproto.SIGV2, start)) {
		s.strayProxy.Do(func() {
			s.log.Warn("a PROXY header was ignored: if this address is your proxy's, add it to trusted-proxies", "address", c.Address())
		})
	}
}

// explain words a cause for a client whose language is not yet known.
func explain(cause gate.Cause) string {
	return words.Reader{}.Text(engine.M(engine.ID("session.limit." + cause)))
}

// disconnection gives the cause in the one message that SSH allows before a key exchange, and that clients show.
func disconnection(cause gate.Cause) []byte {
	const tooManyConnections = 12
	message := gossh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{tooManyConnections, explain(cause), "en"})
	padding := 4 + (8-(9+len(message))%8)%8
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+version+"\r\n"), uint32(1+len(message)+padding))
	return slices.Concat(packet, []byte{byte(padding)}, message, make([]byte, padding))
}
