package session_test

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"nightfall/internal/sshtest"
)

// pinged connects a player whose ssh answers the server's pings only when the test does.
func (w *world) pinged(name string, pings chan<- *ssh.Request) *sshtest.Conn {
	conn, channels, requests, err := ssh.NewClientConn(w.socket(), w.addr, &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(w.login(name).Key.Signer)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	sshtest.Must(w, err)
	none := make(chan *ssh.Request)
	go func() {
		defer close(none)
		for request := range requests {
			pings <- request
		}
	}()
	return &sshtest.Conn{Client: ssh.NewClient(conn, channels, none), T: w}
}

func TestTheClockWaitsForAPhoneOnTurnUntilItAnswersAPing(t *testing.T) {
	t.Parallel()
	w, pings := start(t), make(chan *ssh.Request, 8)
	host, code := inRoom(w.pinged("ann", pings), "new standard seats=7 judge=host")
	for _, name := range []string{"bob", "cy", "dan", "eve", "fay", "gus", "hal"} {
		inRoom(w.pinged(name, pings), "join "+code)
	}
	host.Do("start")
	host.Await("clock")
	host.Do("next") // to dawn, and the first speech
	clock := func(held bool) func(sshtest.Line) bool {
		return func(l sshtest.Line) bool { return l.Type == "clock" && strings.Contains(l.Raw, "to reconnect") == held }
	}
	host.Until(clock(true))
	sshtest.Must(t, (<-pings).Reply(false, nil))
	defer time.AfterFunc(sshtest.Patience/2, func() { host.Input.Close() }).Stop() // unanswered, the hold would end later by itself
	contains(t, host.Until(clock(false)).Raw, `"deadline"`)
}
