package session_test

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"nightfall/internal/sshtest"
)

// texts is what two connections of one player must agree on.
func texts(lines []sshtest.Line) string {
	var all strings.Builder
	for _, line := range lines {
		all.WriteString(line.Raw + "\n")
	}
	return all.String()
}

// openSSH are the arguments that keep OpenSSH from the user's own files and agent.
func (w *world) openSSH(args ...string) []string {
	_, port, _ := strings.Cut(w.addr, ":")
	return append([]string{
		"-F", "none", "-p", port, "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
		"-o", "LogLevel=INFO", "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none",
	}, args...)
}

func TestAKeyThatWasOfferedButNeverSignedGivesAGuest(t *testing.T) {
	w := start(t)
	owner := w.as("boss").API("play standard pace=untimed")
	owner.Await("prompt")

	// Given only the public half, OpenSSH offers the key, cannot sign, and goes on without one.
	path := w.keys["boss"].File(t)
	sshtest.Must(t, os.Remove(path))
	visitor := sshtest.NewPlayer(sshtest.Exec(t, "ssh", w.openSSH("-i", path+".pub", "boss@127.0.0.1", "api")...))
	var you struct {
		Name, Key    string
		Guest, Admin bool
	}
	sshtest.Must(t, json.Unmarshal([]byte(visitor.Await("you").Raw), &you))
	if you.Name == "boss" || you.Key != "" || !you.Guest || you.Admin {
		t.Errorf("the visitor is %+v", you)
	}
	visitor.Do("who")
	visitor.Await("error")
	lacks(t, visitor.Output(), `"type":"room"`, `"type":"page"`)
	owner.Do("table")
	owner.Await("page")
}

func TestAGuestWhoseKeyDidNotSignIsToldSo(t *testing.T) {
	w := start(t)
	conn, err := w.dialWith("ann", ssh.PublicKeys(cancelled{sshtest.NewKey(t).Signer}),
		ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil }))
	sshtest.Must(t, err)
	contains(t, conn.Run("plain", "").Err, "did not sign")
	lacks(t, w.guest("bob").Run("plain", "").Err, "did not sign")
}

// cancelled is a key whose passphrase was not given.
type cancelled struct{ ssh.Signer }

func (cancelled) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return nil, errors.New("no passphrase")
}

func TestTheIdentityIsTheKeyThatSigned(t *testing.T) {
	w := start(t)
	other, admin := sshtest.NewKey(t), w.keys["boss"]
	conn, err := w.dialWith("ann", ssh.PublicKeys(other.Signer, admin.Signer))
	sshtest.Must(t, err)
	contains(t, conn.Run("plain", "").Out, other.Fingerprint())
	if who := conn.Run("who", ""); who.Status != 1 {
		t.Errorf("a key that did not sign gave its rights: %+v", who)
	}
	contains(t, conn.Run("help", "").Out, "IdentitiesOnly=yes")
	if who := w.as("boss").Run("who", ""); who.Status != 0 {
		t.Errorf("the admin got %+v", who)
	}
}

func TestACertificateCountsAsItsKey(t *testing.T) {
	w, key := start(t), sshtest.NewKey(t)
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}, ValidBefore: ssh.CertTimeInfinity}
	sshtest.Must(t, certificate.SignCert(rand.Reader, sshtest.NewKey(t).Signer))
	signer, err := ssh.NewCertSigner(certificate, key.Signer)
	sshtest.Must(t, err)
	conn, err := w.dialWith("ann", ssh.PublicKeys(signer))
	sshtest.Must(t, err)
	if you := conn.API("").Await("you"); you.Key != key.Fingerprint() {
		t.Errorf("got %s", you.Raw)
	}
}

func TestOnlyTheLoginGuestNeedsNoAuthentication(t *testing.T) {
	w := start(t)
	conn, err := w.dialWith("guest")
	sshtest.Must(t, err)
	contains(t, conn.API("").Await("you").Raw, `"guest":true`)
	_, err = w.dialWith("ann")
	failsWith(t, err, "unable to authenticate")
}

func TestTheSameKeyTakesItsSeatBackFromAFrozenConnection(t *testing.T) {
	w := start(t)
	conn, freeze := w.freezable("ann")
	first := conn.API("play standard pace=untimed")
	prompt := first.Await("prompt")
	freeze()

	second := w.as("ann").API("")
	if again := second.Await("prompt"); again.Raw != prompt.Raw {
		t.Errorf("the prompt was\n%s\nand is now\n%s", prompt.Raw, again.Raw)
	}
	if was, is := texts(first.Seen("event")), texts(second.Seen("event")); was != is {
		t.Errorf("the events were\n%s\nand are now\n%s", was, is)
	}
	rooms := first.Seen("room")
	if was, is := rooms[len(rooms)-1], second.Seen("room")[0]; was.Seat != is.Seat || was.Code != is.Code || second.Seen("you")[0].Name != "ann" {
		t.Errorf("the room was %s and is now %s", was.Raw, is.Raw)
	}
	w.wantSessions(1)
	sshtest.Must(t, second.Answer(prompt))
	if reply := second.Until(func(l sshtest.Line) bool { return l.ID == prompt.ID || l.Type == "error" }); reply.Type == "error" {
		t.Errorf("the answer was refused: %s", reply.Raw)
	}
}

func TestTheOldSessionIsToldWhyItEnds(t *testing.T) {
	w := start(t)
	first := w.as("ann").API("")
	first.Await("you")
	w.as("ann").API("").Await("you")
	if bye := first.Await("bye"); bye.Text == "" || first.Wait() != 0 {
		t.Errorf("got %s", bye.Raw)
	}
}

func TestAGuestComesBackByTheResumeLine(t *testing.T) {
	w := start(t)
	conn := w.guest("ann")
	first := conn.API("play standard pace=untimed")
	you, prompt := first.Await("you"), first.Await("prompt")
	conn.Close()

	command, found := strings.CutPrefix(you.Resume, "ssh -p 2222 localhost ")
	if !found {
		t.Fatalf("the line is %q", you.Resume)
	}
	second := sshtest.NewPlayer(w.guest("somebody").Start(command))
	if again := second.Await("prompt"); again.Raw != prompt.Raw {
		t.Errorf("the prompt was\n%s\nand is now\n%s", prompt.Raw, again.Raw)
	}
	lacks(t, w.log.String(), you.Code, first.Seen("room")[0].Code)
}

func TestAGuestGetsTheResumeLineOnTheWayInAndOnEveryWayOut(t *testing.T) {
	for way, leave := range map[string]func(*world, *sshtest.Terminal){
		"quit":     func(_ *world, s *sshtest.Terminal) { s.Type("/quit\r") },
		"EOF":      func(_ *world, s *sshtest.Terminal) { s.Input.Close() },
		"kick":     func(w *world, _ *sshtest.Terminal) { w.as("boss").Run("kick ann", "") },
		"shutdown": func(w *world, _ *sshtest.Terminal) { w.server.Shutdown(w.Context()) },
	} {
		for _, term := range []string{"dumb", "xterm"} {
			t.Run(way+" "+term, func(t *testing.T) {
				w := start(t)
				guest := w.guest("ann").Terminal(term, 80, 24, "new standard")
				lacks(t, guest.Expect(" resume "), "\x1b[?1049h")
				code := strings.Fields(guest.Expect("\n"))[0]
				guest.See("join ")
				leave(w, guest)
				if status := guest.Wait(); status != 0 {
					t.Errorf("the status is %d", status)
				}
				output := strings.TrimSpace(guest.Output())
				contains(t, output[strings.LastIndex(output, "\n"):], " resume "+code)
				guest.Look(func(e *vt.Emulator) {
					if e.IsAltScreen() || e.CursorHidden() {
						t.Error("the terminal was not restored")
					}
				})
			})
		}
	}
}

func TestAKickRemovesAFrozenPlayerWhoDelaysNobody(t *testing.T) {
	w := start(t)
	host, code := inRoom(w.as("ann"), "new standard pace=instant")
	conn, freeze := w.freezable("bob")
	inRoom(conn, "watch "+code)
	freeze()
	host.Do("start")
	host.PlayOut()
	if kick := w.as("boss").Run("kick bob", ""); kick.Status != 0 {
		t.Fatalf("got %+v", kick)
	}
	w.wantSessions(1)
}
