package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/crypto/ssh"

	"nightfall/cmd/sshd/internal/config"
	"nightfall/engine"
	"nightfall/hostkeys"
	"nightfall/internal/words"
	"nightfall/internal/words/hearing"
	"nightfall/lobby"
	"nightfall/lobby/store"
	"nightfall/session"
)

// farewell is how long players' terminals get to take the goodbye before their connections are cut.
const farewell = 3 * time.Second

// server is the parts of a running server, wired together.
type server struct {
	log      *slog.Logger
	started  *config.Config // the settings at the start
	store    *store.Store
	hostKey  ssh.Signer
	socket   netip.AddrPort
	webURL   *url.URL // nil unless browsers are served
	hub      *lobby.Hub
	sessions *session.Server
	invite   lobby.Invite
	failed   chan error
	closers  []func() error
}

// startServer takes its ports before it touches any data, and everything that could be refused before it wakes any game.
func startServer(settings *config.Config, log *slog.Logger) (_ *server, err error) {
	s := &server{log: log, started: settings, failed: make(chan error, len(settings.Listen)+1)}
	defer func() {
		if err != nil {
			_ = s.close() // the first error is the cause
		}
	}()
	var players []net.Listener
	for _, address := range settings.Listen {
		listener, err := s.listen("listen", address)
		if err != nil {
			return nil, err
		}
		players = append(players, listener)
	}
	s.socket = players[0].Addr().(*net.TCPAddr).AddrPort()
	var browsers, monitors net.Listener
	if settings.Web.Listen != "" {
		if browsers, err = s.listen("web", settings.Web.Listen); err != nil {
			return nil, err
		}
		s.webURL = webURL(settings, browsers.Addr().(*net.TCPAddr).AddrPort(), ownAddresses())
	}
	if settings.Metrics != "" {
		if monitors, err = s.listen("metrics", settings.Metrics); err != nil {
			return nil, err
		}
	}
	if err := s.openData(settings.Data); err != nil {
		return nil, err
	}

	policy := s.policy(settings)
	s.invite = policy.Invite
	s.hub, err = lobby.New(lobby.Config{
		Games: games(), Store: s.store, Log: log, Languages: languages(), Spellings: words.Spellings, NewReader: hearing.ForCompany, PlayNow: settings.PlayNow, Policy: policy, Balance: measuredBalance,
	})
	if err != nil {
		return nil, err
	}
	s.sessions, err = session.New(session.Config{
		Hub: s.hub, HostKey: s.hostKey, Screens: screens(), Log: log, Limits: settings.Connections, TrustedProxies: settings.TrustedProxies,
	})
	if err != nil {
		s.hub.Close()
		return nil, err
	}
	s.closers = append(s.closers, func() error {
		ctx, cancel := context.WithTimeout(context.Background(), farewell)
		defer cancel()
		s.sessions.Shutdown(ctx) // which closes the hub
		return nil
	})
	s.sessions.SetKeyCheck(settings.CheckKey)
	for _, listener := range players {
		go func() { s.failed <- s.sessions.Serve(listener) }()
	}
	log.Info("listening", "address", s.socket.String(), "version", release(), "data", settings.Data, "fingerprint", s.invite.Fingerprint,
		"max_sessions", policy.Limits.Sessions, "max_rooms", policy.Limits.Rooms)
	for _, listener := range players[1:] {
		log.Info("also listening", "address", listener.Addr().String())
	}
	if browsers != nil {
		s.serveWeb(browsers, settings)
	}
	if monitors != nil {
		s.closers = append(s.closers, s.serveMetrics(monitors))
	}
	s.warn(settings, policy.Invite)
	return s, nil
}

func (s *server) listen(setting, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("cannot listen on %s: the address is already in use; stop the program that has it, or choose another with --%s", address, setting)
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("cannot listen on %s: permission denied; a port below 1024 needs CAP_NET_BIND_SERVICE, which the packaged service has", address)
	case err != nil:
		return nil, fmt.Errorf("%w; choose another address with --%s", err, setting)
	}
	s.closers = append(s.closers, func() error {
		listener.Close() // its server may have closed it already
		return nil
	})
	return listener, nil
}

func (s *server) policy(settings *config.Config) lobby.Policy {
	public := publicEndpoint(settings.Public, s.socket, ownAddresses())
	policy := settings.Policy
	policy.Invite = lobby.Invite{Host: public.Host, Port: public.Port, Fingerprint: hostkeys.Fingerprint(s.hostKey)}
	if s.webURL != nil {
		policy.Invite.Web = s.webURL.String()
	}
	return policy
}

func (s *server) warn(settings *config.Config, invite lobby.Invite) {
	for _, warning := range settings.Warnings {
		s.log.Warn("check the settings", "warning", warning)
	}
	if isPrivate(invite.Host) {
		s.log.Warn("invitations show a private address, which friends on other networks cannot reach: set public-address", "host", invite.Host)
	}
}

// reload puts newly loaded settings in force, all of them or none.
func (s *server) reload(settings *config.Config, err error) error {
	if err != nil {
		return err
	}
	policy := s.policy(settings)
	if err := s.hub.SetPolicy(policy); err != nil {
		return err
	}
	s.sessions.SetLimits(settings.Connections)
	s.sessions.SetKeyCheck(settings.CheckKey)
	s.warn(settings, policy.Invite)
	if keys := settings.NeedRestart(s.started); len(keys) > 0 {
		s.log.Warn("some settings change only at a restart", "keys", strings.Join(keys, " "))
	}
	s.log.Info("settings reloaded", "roles", strings.Join(settings.Roles, " "))
	return nil
}

// greet tells the owner how to connect.
func (s *server) greet(out io.Writer) {
	text := "Nightfall is ready. To play:\n\n    " + connectLine(s.invite) + "\n"
	if s.socket.Addr().IsUnspecified() && s.invite.Host != "localhost" {
		here := lobby.Invite{Host: "localhost", Port: int(s.socket.Port())}
		text += "\nor, on this machine:\n\n    " + connectLine(here) + "\n"
	}
	if s.invite.Web != "" {
		text += "\nor, in a browser:\n\n    " + s.invite.Web + "\n"
	}
	fmt.Fprintf(out, "%s\nThe host key's fingerprint is %s\n", text, s.invite.Fingerprint)
}

// connectLine needs no -t, because it has no command.
func connectLine(to lobby.Invite) string { return strings.Replace(to.Line(""), " -t", "", 1) }

// close says goodbye to the players, saves everything and frees the data directory.
func (s *server) close() (err error) {
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	s.closers = nil
	return err
}

func languages() (choices []engine.Choice) {
	for _, language := range words.Languages() {
		choices = append(choices, engine.Choice{Word: language.Tag(), Label: engine.Literal(language.Name())})
	}
	return choices
}
