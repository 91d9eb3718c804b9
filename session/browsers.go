package session

import (
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"net/url"

	"nightfall/session/internal/web"
)

// Web says how browsers reach the server.
type Web struct {
	// URL is where players find the page: a scheme and a host. Sockets from other origins are refused.
	URL *url.URL
	// TLS is nil for plain HTTP, as behind a proxy.
	TLS *tls.Config
	// Proxies may say where a client is in X-Forwarded-For, as may Config.TrustedProxies.
	Proxies []netip.Prefix
}

// ServeWeb accepts browsers until Shutdown, when it returns nil. It closes the listener.
// Browsers and SSH clients share the server's limits.
func (s *Server) ServeWeb(listener net.Listener, config Web) error {
	if config.URL == nil {
		return errors.Join(errors.New("session: serving browsers needs a URL"), listener.Close())
	}
	return web.New(web.Config{
		Hub: s.hub, Gate: s.gate, Screens: s.screens, Log: s.log, URL: config.URL, TLS: config.TLS, Proxies: config.Proxies, Sessions: &s.browsers,
	}).Serve(listener)
}
