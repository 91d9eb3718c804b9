package session

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"strings"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"

	"nightfall/engine"
	"nightfall/lobby"
)

// guestLogin gets in with no authentication at all, for keyless clients in batch mode, which try nothing else.
const guestLogin = "guest"

// privateServer is the hub's refusal of somebody who is not on its allow list.
const privateServer engine.ID = "lobby.refusal.private-server"

// SetKeyCheck makes signing in depend on a check of each key, by its fingerprint, such as that of the from= option
// in a file of keys. A key for which it gives an error is refused, and the client goes on to its next one.
func (s *Server) SetKeyCheck(check func(key string, from netip.Addr) error) { s.keyCheck.Store(&check) }

// withIdentity lets everybody sign in: a client whose key signs is known by that key, and any other is a guest.
func (s *Server) withIdentity(hostKey gossh.Signer) ssh.Option {
	algorithms := gossh.SupportedAlgorithms()
	usesSHA1 := func(name string) bool { return strings.Contains(name, "sha1") }
	offered := gossh.Config{KeyExchanges: slices.DeleteFunc(algorithms.KeyExchanges, usesSHA1), MACs: slices.DeleteFunc(algorithms.MACs, usesSHA1)}
	return func(server *ssh.Server) error {
		server.AddHostKey(hostKey)
		server.PublicKeyHandler = func(ctx ssh.Context, key ssh.PublicKey) bool { return s.takesKey(connOf(ctx), fingerprint(key)) }
		server.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
		server.PasswordHandler = func(ssh.Context, string) bool { return true }
		server.ServerConfigCallback = func(ssh.Context) *gossh.ServerConfig {
			tries := cmp.Or(int(s.authTries.Load()), -1)
			return &gossh.ServerConfig{Config: offered, NoClientAuth: true, NoClientAuthCallback: admitGuest, MaxAuthTries: tries}
		}
		return nil
	}
}

// takesKey also sees keys that the client does not hold, so what it remembers must never become an identity.
// It takes a banned key: to refuse one would have the client go on to another, or come in as a guest.
func (s *Server) takesKey(c *conn, key string) bool {
	var why error
	if err := s.hub.Admits(lobby.Identity{Key: key, Address: c.Address()}); err != nil && engine.Reason(err).ID == privateServer {
		why, c.unlistedKey = errors.New("it is not on the allow list"), cmp.Or(c.unlistedKey, key)
	} else if check := s.keyCheck.Load(); check != nil {
		why = (*check)(key, c.Address())
	}
	if why != nil {
		s.log.Info("key refused", "address", c.Address(), "key", key, "why", why)
		return false
	}
	c.offeredKey = true
	return true
}

func admitGuest(client gossh.ConnMetadata) (*gossh.Permissions, error) {
	if client.User() != guestLogin {
		return nil, errors.New("a key is asked for first")
	}
	return &gossh.Permissions{}, nil
}

// fingerprint takes a certificate for its key, which outlives it.
func fingerprint(key gossh.PublicKey) string {
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key
	}
	return gossh.FingerprintSHA256(key)
}

// identify says who has signed in.
func identify(s ssh.Session) lobby.Identity {
	id := lobby.Identity{Login: s.User(), Address: connOf(s.Context()).Address()}
	if key := s.PublicKey(); key != nil {
		id.Key = fingerprint(key)
	}
	return id
}

// nameUnlistedKey tells a client that ran out of keys on a private server which one to ask for.
func (c *conn) nameUnlistedKey(refusal error) error {
	if engine.Reason(refusal).ID == privateServer && c.unlistedKey != "" {
		return engine.Refuse(privateServer, engine.Text("key", c.unlistedKey))
	}
	return refusal
}
