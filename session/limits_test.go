package session_test

import (
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"nightfall/internal/sshtest"
	"nightfall/session"
)

func TestWhatRunsNoSessionIsClosedAtTheHandshakeDeadline(t *testing.T) {
	t.Parallel()
	w := start(t)
	hungUp := w.as("early")
	hungUp.Close()
	w.wantConnections(0)
	limits := session.DefaultLimits()
	limits.Handshake = 2 * time.Second
	w.server.SetLimits(limits)

	player, _ := inRoom(w.as("ann"), "new standard")
	silent, waiting, idleChannel, finished, spare := w.socket(), w.as("bob"), w.as("cy"), w.as("dan"), w.as("eve")
	idleChannel.Open()
	finished.Run("rooms", "")
	spare.API("").Await("you")
	spare.Open()

	if _, err := io.ReadAll(silent); err != nil {
		t.Errorf("the silent socket: %v", err)
	}
	w.wantRefused(session.CauseHandshake, 5)
	for _, conn := range []*sshtest.Conn{waiting, idleChannel, finished, spare} {
		_ = conn.Wait()
	}
	w.wantSessions(1)
	player.Say("still here")
	player.Await("chat")
}

func TestConnectionsFromOneAddress(t *testing.T) {
	w := start(t, func(s *setup) { s.PerAddress = 3 })
	first := w.as("ann")
	w.as("bob")
	w.as("cy")
	_, err := w.login("dan").Dial()
	failsWith(t, err, "Too many connections from your address")
	w.wantRefused(session.CausePerAddress, 1)

	first.Close()
	w.wantConnections(2)
	w.as("dan")
	w.server.SetLimits(session.DefaultLimits().WithoutAddressLimits())
	w.as("eve")
}

func TestConnectionRate(t *testing.T) {
	w := start(t, func(s *setup) { s.ConnectsPerMinute = 2 })
	w.as("ann").Close()
	w.as("ann").Close()
	w.wantConnections(0)
	_, err := w.login("ann").Dial()
	failsWith(t, err, "connecting too often")
	w.wantRefused(session.CauseConnectRate, 1)
}

func TestTheLargestTableBehindOneRouterCanAllReconnectOverTheirStaleConnections(t *testing.T) {
	w := start(t)
	for range 2 {
		var players []*sshtest.Player
		for i := range 17 {
			conn, freeze := w.freezable(fmt.Sprint("player", i))
			players = append(players, conn.API("room router"))
			players[i].Await("room")
			freeze()
		}
	}
	w.wantSessions(17)
}

func TestArrivalsAreCappedButPlayersDoNotCount(t *testing.T) {
	w := start(t, func(s *setup) { s.Arriving, s.Handshake = 2, time.Hour })
	for _, name := range []string{"ann", "bob", "cy"} {
		w.as(name).API("").Await("you")
	}
	w.as("dan")
	w.as("eve")
	_, err := w.login("fay").Dial()
	failsWith(t, err, "Too many people are connecting")
	w.wantRefused(session.CauseBusy, 1)
}

func TestSilentSocketsGiveWayToAPlayer(t *testing.T) {
	t.Parallel()
	w := start(t, func(s *setup) { s.Arriving, s.Handshake = 1, 0 })
	silent := w.socket()
	w.eventually("the socket is in", func() bool { return w.server.Counters().Arriving == 1 })
	w.as("ann").API("").Await("you")
	if _, err := io.ReadAll(silent); err != nil {
		t.Errorf("the silent socket: %v", err)
	}
}

func TestASeatedPlayerGetsBackIntoAFullServer(t *testing.T) {
	w := start(t, func(s *setup) { s.policy.Limits.Sessions = 1 })
	first := w.as("ann")
	first.API("play standard pace=untimed").Await("prompt")
	first.Close()
	w.wantSessions(0)
	w.as("bob").API("").Await("you")

	if refused := w.as("cy").Run("plain", ""); refused.Status != 1 || !strings.Contains(refused.Err, "full") {
		t.Errorf("a newcomer got %+v", refused)
	}
	if room := w.as("ann").API("").Await("room"); room.State != "playing" || room.Seat == 0 {
		t.Errorf("ann got %s", room.Raw)
	}
}

func TestAuthenticationTries(t *testing.T) {
	w := start(t, func(s *setup) { s.AuthTries = 3 })
	// Every key is welcome, so the only way to fail is with one that the server cannot read.
	signIn := func(failures int) error {
		var keys []ssh.Signer
		for range failures {
			keys = append(keys, unreadable{sshtest.NewKey(t).Signer})
		}
		_, err := w.dialWith("ann", ssh.PublicKeys(append(keys, sshtest.NewKey(t).Signer)...))
		return err
	}
	sshtest.Must(t, signIn(2))
	failsWith(t, signIn(3), "too many authentication failures")
}

type unreadable struct{ ssh.Signer }

func (u unreadable) PublicKey() ssh.PublicKey { return garbled{u.Signer.PublicKey()} }

type garbled struct{ ssh.PublicKey }

func (g garbled) Marshal() []byte { return g.PublicKey.Marshal()[:20] }

func (w *world) dialWith(user string, methods ...ssh.AuthMethod) (*sshtest.Conn, error) {
	client, err := ssh.Dial("tcp", w.addr, &ssh.ClientConfig{User: user, Auth: methods, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	if err != nil {
		return nil, err
	}
	w.Cleanup(func() { client.Close() })
	return &sshtest.Conn{Client: client, T: w}, nil
}

func TestChannelsOnOneConnection(t *testing.T) {
	w := start(t, func(s *setup) { s.Channels = 2 })
	conn := w.as("ann")
	first := conn.Open()
	conn.Open()
	_, err := conn.NewSession()
	failsWith(t, err, "Too many sessions on one connection")
	first.Close()
	w.eventually("a closed channel frees its place", func() bool {
		_, err := conn.NewSession()
		return err == nil
	})
}

func TestRequestsOnOneConnection(t *testing.T) {
	for name, request := range map[string]func(*sshtest.Conn, *ssh.Session) error{
		"global": func(c *sshtest.Conn, _ *ssh.Session) error {
			_, _, err := c.SendRequest("keepalive@openssh.com", true, nil)
			return err
		},
		"variables": func(_ *sshtest.Conn, s *ssh.Session) error { return s.Setenv("LANG", "C") },
		"channels": func(c *sshtest.Conn, _ *ssh.Session) error {
			_, err := c.NewSession()
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, func(s *setup) { s.RequestsPerMinute = 3 })
			conn := w.as("ann")
			opened := conn.Open()
			sshtest.Must(t, errors.Join(request(conn, opened), request(conn, opened)))
			if request(conn, opened) == nil {
				t.Error("the fourth request was answered")
			}
			w.wantRefused(session.CauseRequests, 1)
			w.wantConnections(0)
		})
	}
}

func TestOnlyAFewShortVariablesAreKept(t *testing.T) {
	opened := start(t).as("ann").Open()
	if opened.Setenv("LD_PRELOAD", "x") == nil || opened.Setenv("LANG", strings.Repeat("x", 256)) == nil {
		t.Error("an unknown or a long variable was taken")
	}
	for i := range 32 {
		sshtest.Must(t, opened.Setenv(fmt.Sprint("LC_", i), "C"))
	}
	if opened.Setenv("LANG", "C") == nil {
		t.Error("the 33rd variable was taken")
	}
}

func TestForwardingAndSubsystemsAreRefused(t *testing.T) {
	w := start(t)
	conn := w.as("ann")
	_, err := conn.Dial("tcp", w.addr)
	failsWith(t, err, "forwards nothing")
	_, err = conn.Listen("tcp", "127.0.0.1:0")
	failsWith(t, err, "denied")
	opened := conn.Open()
	failsWith(t, opened.RequestSubsystem("sftp"), "failed")
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		if granted, err := opened.SendRequest(request, true, nil); granted || err != nil {
			t.Errorf("%s: got %v, %v", request, granted, err)
		}
	}
	if out, err := opened.Output("rooms"); err != nil || len(out) == 0 {
		t.Errorf("the session is no longer usable: %q, %v", out, err)
	}
}

func TestInputIsSlowedButLegalAnswersAreNot(t *testing.T) {
	t.Parallel()
	// After the burst, the rest of this flood would take minutes.
	w := start(t, func(s *setup) { s.InputPerSecond = 1 << 10 })
	flooder := w.as("mal").API("")
	flooder.Type(strings.Repeat(" ", 256<<10) + "\n")
	flooder.Say("through")

	player := w.as("ann").API("play standard pace=instant")
	for answers := 0; answers < 100; { // padded, they come to many minutes' worth
		switch line, err := player.Next(); {
		case err != nil:
			t.Fatal(err)
		case line.Type == "over":
			player.Do("start")
		case line.Type == "prompt":
			player.Type(fmt.Sprintf(`{"prompt":%d,"pick":[%q]}%s`+"\n", line.ID, line.Options[0].ID, strings.Repeat(" ", 1500)))
			answers++
		}
	}
	lacks(t, flooder.Output(), "through")
}

func TestAClientThatTakesNoOutputIsCut(t *testing.T) {
	t.Parallel()
	w := start(t, func(s *setup) { s.Write, s.InputPerSecond = 200*time.Millisecond, 0 })
	reader := w.as("ann").API("")
	opened := w.as("mal").Open()
	input, _ := opened.StdinPipe()
	_, _ = opened.StdoutPipe() // never read, so the window fills
	sshtest.Must(t, opened.Start("api"))
	_, _ = io.WriteString(input, strings.Repeat("?\n", 40_000))
	w.wantRefused(session.CauseStalled, 1)
	w.wantSessions(1)
	reader.Say("still here")
	reader.Await("chat")
}

func TestKeepAlivesFindAFrozenClientAndSpareAnIdleOne(t *testing.T) {
	t.Parallel()
	w := start(t, func(s *setup) { s.KeepAlive = 2 * time.Second })
	idle := w.as("ann").API("")
	idle.Await("you")
	conn, freeze := w.freezable("bob")
	conn.API("").Await("you")
	freeze()
	w.wantRefused(session.CauseSilent, 1)
	w.wantSessions(1)
	idle.Say("still here")
	idle.Await("chat")
}

// via is a login behind a proxy. The client's address is only text in the header: the socket goes to the test's server.
func (w *world) via(client string) sshtest.Login {
	login := w.login("ann")
	if login.Preamble = "PROXY TCP4 " + client + " 127.0.0.1 50000 22\r\n"; strings.Contains(client, ":") {
		login.Preamble = "PROXY TCP6 " + client + " ::1 50000 22\r\n"
	}
	return login
}

func TestATrustedProxyNamesTheClient(t *testing.T) {
	w := start(t, func(s *setup) { s.PerAddress, s.proxies = 1, []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")} })
	w.via("192.0.2.1").Connect(t).API("").Await("you")
	contains(t, w.log.String(), "address=192.0.2.1")
	for _, client := range []string{"192.0.2.2", "2001:db8:0:1::1", "2001:db8:0:2::1"} {
		w.via(client).Connect(t)
	}
	for _, client := range []string{"192.0.2.1", "2001:db8:0:1::2"} {
		_, err := w.via(client).Dial()
		failsWith(t, err, "Too many connections from your address")
	}
	if _, err := w.login("ann").Dial(); err == nil {
		t.Error("the proxy got in with no header")
	}
	w.wantRefused(session.CauseProxy, 1)
}

func TestNobodyElsesProxyHeaderIsBelieved(t *testing.T) {
	w := start(t, func(s *setup) { s.PerAddress, s.proxies = 1, []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")} })
	w.as("bob")
	_, err := w.via("192.0.2.1").Dial()
	failsWith(t, err, "Too many connections from your address")
}

func TestWhatAClientSendsOnItsErrorStreamDoesNotPileUp(t *testing.T) {
	w := start(t, func(s *setup) { s.InputPerSecond = 0 })
	conn := w.as("mal")
	defer time.AfterFunc(sshtest.Patience, func() { conn.Close() }).Stop()
	channel, requests, err := conn.OpenChannel("session", nil)
	sshtest.Must(t, err)
	go ssh.DiscardRequests(requests)
	// This is more than the channel's window, so it goes through only if the server throws it away.
	_, err = channel.Stderr().Write(make([]byte, 3<<20))
	sshtest.Must(t, err)
}
