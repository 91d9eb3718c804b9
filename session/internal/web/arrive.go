package web

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/pires/go-proxyproto"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/session/internal/gate"
)

// conn is a connection that speaks HTTP. It carries one request.
type conn struct {
	*gate.Conn
	early   *bufio.Reader // what was read ahead while looking for a proxy's header
	proxied bool          // it is admitted only once its request has said where the client is
}

func (c *conn) Read(p []byte) (int, error) {
	if c.early != nil && c.early.Buffered() > 0 {
		return c.early.Read(p)
	}
	return c.Conn.Read(p)
}

type connKey struct{}

func connOf(c net.Conn) *conn {
	if encrypted, is := c.(*tls.Conn); is {
		c = encrypted.NetConn()
	}
	return c.(*conn)
}

func (s *Server) trusts(address netip.Addr) bool {
	return s.Gate.Trusts(address) || slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// arrive admits a connection before it has cost a TLS handshake, or returns nil. A proxy names the client
// either in a PROXY header, or in the request.
func (s *Server) arrive(socket *gate.Conn) net.Conn {
	c, address := &conn{Conn: socket}, socket.Address()
	if s.trusts(address) {
		c.early = bufio.NewReaderSize(socket, 256)
		switch header, err := proxyproto.Read(c.early); {
		case errors.Is(err, proxyproto.ErrNoProxyProtocol):
			c.proxied = true
		case err != nil:
			c.Cut(gate.Proxy)
			return nil
		case header.Command.IsProxy():
			address = gate.AddressOf(header.SourceAddr)
		}
	}
	if !c.proxied {
		if cause, admitted := c.Admit(address); !admitted {
			if s.TLS == nil {
				c.TurnAway(c, fmt.Appendf(nil, "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n%s\n", explain(cause, nil)))
			}
			return nil
		}
	}
	if s.TLS != nil {
		return tls.Server(c, s.TLS)
	}
	return c
}

// admit finishes what arrive began, and answers a request that is refused.
func (s *Server) admit(c *conn, w http.ResponseWriter, r *http.Request) bool {
	forwarded := r.Header.Values("X-Forwarded-For")
	if !c.proxied {
		if forwarded != nil && c.early == nil {
			s.strayProxy.Do(func() {
				s.Log.Warn("X-Forwarded-For was ignored: if this address is your proxy's, add it to web-proxies", "address", c.Address())
			})
		}
		return true
	}
	cause, admitted := c.Admit(s.client(c.Address(), forwarded))
	if !admitted {
		http.Error(w, explain(cause, s.language(r)), http.StatusTooManyRequests)
	}
	return admitted
}

// client follows X-Forwarded-For from its end, as far as trusted proxies wrote it. The rest is the client's own word.
func (s *Server) client(address netip.Addr, forwarded []string) netip.Addr {
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwarded, ","), ",")) {
		hop = strings.TrimSpace(hop)
		if withPort, err := netip.ParseAddrPort(hop); err == nil {
			hop = withPort.Addr().String()
		}
		next, err := netip.ParseAddr(hop)
		if err != nil || !s.trusts(address) {
			break
		}
		address = next.Unmap().WithZone("")
	}
	return address
}

func explain(cause gate.Cause, language *words.Language) string {
	return words.Reader{Language: language}.Text(engine.M(engine.ID("session.limit." + cause)))
}
