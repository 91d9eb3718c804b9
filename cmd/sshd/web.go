package main

import (
	"crypto/tls"
	"net"
	"net/netip"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/time/rate"

	"nightfall/cmd/sshd/internal/config"
	"nightfall/session"
)

// certificateDir is the folder of the data directory that keeps certificates and the account with their authority.
const certificateDir = "certificates"

// webURL is the address of the page: the one that was set, or else the best that the socket and the machine suggest.
func webURL(settings *config.Config, socket netip.AddrPort, own []netip.Addr) *url.URL {
	if given, err := url.Parse(settings.Web.URL); err == nil && given.Host != "" {
		return given
	}
	scheme, usualPort, host := "http", ":80", settings.Public.Host
	if settings.Web.Domain != "" {
		scheme, usualPort, host = "https", ":443", settings.Web.Domain
	} else if socket.Addr().IsLoopback() {
		host = "" // the public name does not lead here
	}
	at := publicEndpoint(config.Endpoint{Host: host}, socket, own)
	return &url.URL{Scheme: scheme, Host: strings.TrimSuffix(net.JoinHostPort(at.Host, strconv.Itoa(at.Port)), usualPort)}
}

// serveWeb lets browsers in until the sessions are shut down.
func (s *server) serveWeb(listener net.Listener, settings *config.Config) {
	web := session.Web{URL: s.webURL, Proxies: settings.Web.Proxies}
	if settings.Web.Domain != "" {
		web.TLS = s.automaticTLS(settings)
	}
	go func() { s.failed <- s.sessions.ServeWeb(listener, web) }()
	s.log.Info("serving browsers", "address", listener.Addr().String(), "url", s.webURL.String())

	bound := listener.Addr().(*net.TCPAddr).AddrPort().Addr().Unmap()
	switch encrypted := s.webURL.Scheme == "https"; {
	case !encrypted && (!bound.IsLoopback() || !isPrivate(s.webURL.Hostname())):
		s.log.Warn("the page is served over plain HTTP, so anybody on the way can read a player's role and take their name: " +
			"beyond a network that you trust, set web-domain, or use a proxy with HTTPS and set web-url")
	case encrypted && web.TLS == nil && len(settings.Web.Proxies)+len(settings.TrustedProxies) == 0:
		s.log.Warn("web-url says https, but the server speaks plain HTTP and trusts no proxy: " +
			"set web-domain for a certificate, or name the proxy in web-proxies so that players do not share one address's limits")
	}
}

// automaticTLS gets a certificate at the first visit, and renews it. The authority checks the domain on this same port.
func (s *server) automaticTLS(settings *config.Config) *tls.Config {
	domain := settings.Web.Domain
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(domain),
		Cache:  autocert.DirCache(filepath.Join(settings.Data, certificateDir)),
		Client: &acme.Client{DirectoryURL: settings.Web.Authority},
	}
	complaints := rate.Sometimes{Interval: time.Minute}
	return &tls.Config{
		MinVersion: tls.VersionTLS12, NextProtos: []string{"http/1.1", acme.ALPNProto},
		GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			certificate, err := manager.GetCertificate(hello)
			if err != nil && hello.ServerName == domain {
				complaints.Do(func() {
					s.log.Error("no certificate: the domain must point at this machine, and its port 443 must lead to web", "domain", domain, "err", err)
				})
			}
			return certificate, err
		},
	}
}
