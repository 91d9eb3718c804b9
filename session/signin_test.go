package session_test

import (
	"errors"
	"net/netip"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"nightfall/internal/sshtest"
)

var noQuestions = ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })

func (w *world) mustDial(user string, methods ...ssh.AuthMethod) *sshtest.Conn {
	w.Helper()
	conn, err := w.dialWith(user, methods...)
	sshtest.Must(w, err)
	return conn
}

func TestAPrivateServerTriesTheNextKey(t *testing.T) {
	unlisted, listed := sshtest.NewKey(t), sshtest.NewKey(t)
	w := start(t, func(s *setup) { s.policy.Allowed = []string{listed.Fingerprint()} })
	ann := sshtest.NewPlayer(sshtest.Exec(t, "ssh", w.openSSH("-i", unlisted.File(t), "-i", listed.File(t), "ann@127.0.0.1", "api")...))
	if you := ann.Await("you"); you.Key != listed.Fingerprint() {
		t.Errorf("got %s", you.Raw)
	}
	contains(t, w.log.take(), "key refused", unlisted.Fingerprint())

	for _, command := range []string{"plain", "rooms"} {
		refused := w.mustDial("bob", ssh.PublicKeys(unlisted.Signer), noQuestions).Run(command, "")
		contains(t, refused.Err, "private server", unlisted.Fingerprint())
	}
	contains(t, w.log.take(), "session refused", "private-server")
}

func TestABannedKeyDoesNotGoOnToBeAGuest(t *testing.T) {
	w, key := start(t), sshtest.NewKey(t)
	w.as("boss").Run("ban "+key.Fingerprint(), "")
	contains(t, w.mustDial("mal", ssh.PublicKeys(key.Signer, sshtest.NewKey(t).Signer), noQuestions).Run("plain", "").Err, "banned")
}

func TestAKeyThatFailsItsCheckGivesNoRights(t *testing.T) {
	w := start(t)
	w.server.SetKeyCheck(func(_ string, from netip.Addr) error { return errors.New("not from " + from.String()) })
	contains(t, w.mustDial("ann", ssh.PublicKeys(w.keys["boss"].Signer), noQuestions).API("").Await("you").Raw, `"guest":true`)
	contains(t, w.log.String(), "not from 127.0.0.1")
}

func TestAnyPasswordGivesAGuestAndIsNotLogged(t *testing.T) {
	w := start(t)
	conn := w.mustDial("ann", ssh.Password("hunter2"))
	contains(t, conn.API("").Await("you").Raw, `"guest":true`)
	lacks(t, w.log.String(), "hunter2")
}

func TestSHA1IsNotOffered(t *testing.T) {
	w := start(t)
	dial := func(config ssh.Config) (*ssh.Client, error) {
		return ssh.Dial("tcp", w.addr, &ssh.ClientConfig{Config: config, User: "guest", HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	}
	for _, config := range []ssh.Config{
		{KeyExchanges: []string{"diffie-hellman-group14-sha1", "diffie-hellman-group1-sha1", "diffie-hellman-group-exchange-sha1"}},
		{Ciphers: []string{ssh.CipherAES128CTR}, MACs: []string{"hmac-sha1", "hmac-sha1-96"}},
	} {
		_, err := dial(config)
		failsWith(t, err, "no common algorithm")
	}
	client, err := dial(ssh.Config{KeyExchanges: []string{ssh.KeyExchangeMLKEM768X25519}})
	sshtest.Must(t, err)
	client.Close()
}

func TestAProxyThatIsNotTrustedIsLoggedOnce(t *testing.T) {
	w := start(t)
	w.as("ann")
	lacks(t, w.log.String(), "PROXY")
	for range 2 {
		if client, err := w.via("192.0.2.1").Dial(); err == nil {
			client.Close()
		}
	}
	if log := w.log.String(); strings.Count(log, "add it to trusted-proxies") != 1 {
		t.Errorf("the log is:\n%s", log)
	}
}
