package session_test

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/killing"
	"nightfall/engine/sanguosha"
	"nightfall/internal/sshtest"
	"nightfall/internal/words"
	"nightfall/internal/words/hearing"
	"nightfall/lobby"
	"nightfall/lobby/store"
	"nightfall/session"
	"nightfall/tui"
	infernoscreen "nightfall/tui/inferno"
	killingscreen "nightfall/tui/killing"
	sanguoshascreen "nightfall/tui/sanguosha"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func ruleSets() []*engine.RuleSet {
	return slices.Concat(killing.RuleSets(), killing.Descendants(), inferno.RuleSets(), sanguosha.RuleSets())
}

var screens = tui.Screens{"killing": killingscreen.Screen, "inferno": infernoscreen.Screen, "sanguosha": sanguoshascreen.Screen}

// world is a server on loopback, with a real hub and database.
type world struct {
	*testing.T
	addr    string
	hub     *lobby.Hub
	hostKey *sshtest.Key
	server  *session.Server
	log     logBook
	keys    map[string]*sshtest.Key
}

type setup struct {
	session.Limits
	policy  lobby.Policy
	proxies []netip.Prefix
	screens tui.Screens
}

// start starts a server with the default limits, as changed. The player "boss" is its admin.
func start(t *testing.T, changes ...func(*setup)) *world {
	t.Helper()
	w := &world{T: t, hostKey: sshtest.NewKey(t), keys: map[string]*sshtest.Key{"boss": sshtest.NewKey(t)}}
	s := setup{Limits: session.DefaultLimits(), screens: screens, policy: lobby.Policy{
		Limits: lobby.DefaultLimits(), Admins: []string{w.keys["boss"].Fingerprint()},
		Invite: lobby.Invite{Host: "localhost", Port: 2222},
	}}
	for _, change := range changes {
		change(&s)
	}
	log := slog.New(slog.NewTextHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	db, err := store.Open(t.TempDir())
	sshtest.Must(t, err)
	config := lobby.Config{Store: db, Log: log, Spellings: words.Spellings, NewReader: hearing.ForCompany, PlayNow: "standard", NoAdvice: true, Policy: s.policy}
	for _, set := range ruleSets() {
		config.Games = append(config.Games, lobby.Game{Rules: set})
	}
	for _, language := range words.Languages() {
		config.Languages = append(config.Languages, engine.Choice{Word: language.Tag(), Label: engine.Literal(language.Name())})
	}
	w.hub, err = lobby.New(config)
	sshtest.Must(t, err)
	w.server, err = session.New(session.Config{Hub: w.hub, HostKey: w.hostKey.Signer, Screens: s.screens, Log: log, Limits: s.Limits, TrustedProxies: s.proxies})
	sshtest.Must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sshtest.Must(t, err)
	w.addr = listener.Addr().String()
	served := make(chan error)
	go func() { served <- w.server.Serve(listener) }()
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		w.server.Shutdown(ctx)
		sshtest.Must(t, <-served)
		sshtest.Must(t, db.Close())
		w.log.check(t)
	})
	return w
}

func noAddressLimits(s *setup) {
	s.Limits = s.WithoutAddressLimits()
	s.policy.Limits.NamesPerAddressHour = 0
}

type logBook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// take empties the log, and returns what it held.
func (l *logBook) take() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer l.text.Reset()
	return l.text.String()
}

// check empties the log, which must hold no error.
func (l *logBook) check(t testing.TB) {
	if log := l.take(); strings.Contains(log, "level=ERROR") {
		t.Errorf("the server logged an error:\n%s", log)
	}
}

// login is a player who always has the same key.
func (w *world) login(name string) sshtest.Login {
	if w.keys[name] == nil {
		w.keys[name] = sshtest.NewKey(w)
	}
	return sshtest.Login{Addr: w.addr, User: name, Key: w.keys[name]}
}

func (w *world) as(name string) *sshtest.Conn { return w.login(name).Connect(w) }

func (w *world) guest(name string) *sshtest.Conn {
	return sshtest.Login{Addr: w.addr, User: name}.Connect(w)
}

// inRoom returns a program that has entered a room, and the room's code.
func inRoom(c *sshtest.Conn, command string) (*sshtest.Player, string) {
	c.T.Helper()
	p := c.API(command)
	return p, p.Await("room").Code
}

// socket opens TCP and says nothing.
func (w *world) socket() net.Conn {
	w.Helper()
	socket, err := net.Dial("tcp", w.addr)
	sshtest.Must(w, err)
	sshtest.Must(w, socket.SetDeadline(time.Now().Add(sshtest.Patience)))
	w.Cleanup(func() { socket.Close() })
	return socket
}

// freezable connects a player who can stop reading and answering, without closing, as a suspended phone does.
func (w *world) freezable(name string) (c *sshtest.Conn, freeze func()) {
	w.Helper()
	socket := &freezer{Conn: w.socket(), frozen: make(chan struct{}), over: w.Context().Done()}
	client, err := w.login(name).Over(socket)
	sshtest.Must(w, err)
	return &sshtest.Conn{Client: client, T: w}, func() { close(socket.frozen) }
}

type freezer struct {
	net.Conn
	frozen chan struct{}
	over   <-chan struct{}
}

func (f *freezer) Read(p []byte) (int, error) {
	n, err := f.Conn.Read(p)
	select {
	case <-f.frozen:
		<-f.over
		return 0, net.ErrClosed
	default:
		return n, err
	}
}

// eventually waits for a state of the server that no client is told of.
func (w *world) eventually(what string, holds func() bool) {
	w.Helper()
	poll, timeout := time.NewTicker(2*time.Millisecond), time.After(sshtest.Patience)
	defer poll.Stop()
	for !holds() {
		select {
		case <-poll.C:
		case <-timeout:
			w.Fatalf("it never came true that %s; the counters are %+v and %+v", what, w.server.Counters(), w.hub.Census())
		}
	}
}

func (w *world) wantRefused(cause session.Cause, count uint64) {
	w.Helper()
	w.eventually("the refusal was counted: "+string(cause), func() bool { return w.server.Counters().Refused[cause] == count })
}

func (w *world) wantConnections(count int) {
	w.Helper()
	w.eventually("the connections settled", func() bool { return w.server.Counters().Connections == count })
}

func (w *world) wantSessions(count int) {
	w.Helper()
	w.eventually("the sessions settled", func() bool { return w.hub.Census().Sessions == count })
}

func contains(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func lacks(t testing.TB, text string, unwanted ...string) {
	t.Helper()
	for _, banned := range unwanted {
		if at := strings.Index(text, banned); at >= 0 {
			t.Errorf("found %q in: %q", banned, text[max(0, at-200):min(len(text), at+200)])
		}
	}
}

func failsWith(t testing.TB, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal that says %q", err, cause)
	}
}
