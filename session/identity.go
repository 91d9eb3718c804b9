package session

import (
	"errors"

	"github.com/charmbracelet/ssh"
	gossh "golang.org/x/crypto/ssh"

	"nightfall/lobby"
)

// guestLogin gets in with no authentication at all, for keyless clients in batch mode, which try nothing else.
const guestLogin = "guest"

// withIdentity lets everybody in: a client whose key signs is known by that key, and any other is a guest.
func (s *Server) withIdentity(hostKey gossh.Signer) ssh.Option {
	return func(server *ssh.Server) error {
		server.AddHostKey(hostKey)
		// This also sees keys that the client does not hold, so it must not remember which.
		server.PublicKeyHandler = func(ctx ssh.Context, _ ssh.PublicKey) bool {
			connOf(ctx).offeredKey = true
			return true
		}
		server.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
		server.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig {
			config := &gossh.ServerConfig{NoClientAuth: true, NoClientAuthCallback: admitGuest, MaxAuthTries: -1}
			if tries := s.authTries.Load(); tries > 0 {
				config.MaxAuthTries = int(tries)
			}
			return config
		}
		return nil
	}
}

func admitGuest(client gossh.ConnMetadata) (*gossh.Permissions, error) {
	if client.User() != guestLogin {
		return nil, errors.New("a key is asked for first")
	}
	return &gossh.Permissions{}, nil
}

// identify says who has signed in. A certificate counts as its key, which outlives it.
func identify(s ssh.Session) lobby.Identity {
	id := lobby.Identity{Login: s.User(), Address: connOf(s.Context()).Address()}
	var key gossh.PublicKey = s.PublicKey()
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key
	}
	if key != nil {
		id.Key = gossh.FingerprintSHA256(key)
	}
	return id
}
