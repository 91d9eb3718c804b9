package lobby

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/engine/killing"
	"nightfall/engine/sanguosha"
	"nightfall/internal/words"
	"nightfall/internal/words/hearing"
	"nightfall/lobby/store"
)

// world is a hub on real SQLite, under a fake clock.
type world struct {
	t       *testing.T
	dir     string
	config  Config
	hub     *Hub
	journal *testJournal
	logged  lockedBuffer
	people  []*person
	chance  *rand.Rand
	deals   atomic.Int64
	faulty  bool // the test expects errors in the log
}

type lockedBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (l *lockedBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.Write(p)
}

func (l *lockedBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.String()
}

// testJournal stands between the rooms and the store, and can be slow or fail.
type testJournal struct {
	store *store.Store
	mu    sync.Mutex
	delay time.Duration
	err   error
}

func (j *testJournal) set(delay time.Duration, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.delay, j.err = delay, err
}

func (j *testJournal) Append(b store.Batch, done func(error)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	switch {
	case j.err != nil:
		done(j.err)
	case j.delay > 0:
		time.AfterFunc(j.delay, func() { j.store.Append(b, done) })
	default:
		j.store.Append(b, done)
	}
}

func testGames() (games []Game) {
	for _, set := range slices.Concat(killing.RuleSets(), inferno.RuleSets(), sanguosha.RuleSets()) {
		games = append(games, Game{Rules: set})
	}
	return games
}

func inWorld(t *testing.T, test func(*world), adjust ...func(*Config)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := &world{t: t, dir: t.TempDir(), chance: rand.New(rand.NewPCG(1, 2))}
		w.config = Config{
			Games: testGames(), Spellings: words.Spellings, NewReader: hearing.ForCompany, PlayNow: "classic", NoAdvice: true, Log: slog.New(slog.NewTextHandler(&w.logged, nil)),
			Languages: []engine.Choice{{Word: "en", Label: engine.Literal("English")}, {Word: "zh", Label: engine.Literal("中文")}},
			Policy:    Policy{Limits: DefaultLimits(), Admins: []string{keyOf("boss")}, Invite: Invite{Host: "play.example.com", Port: 2222}},
		}
		for _, change := range adjust {
			change(&w.config)
		}
		w.open()
		defer func() {
			w.close()
			if log := w.logged.String(); strings.Contains(log, "level=ERROR") && !w.faulty {
				t.Errorf("the hub logged an error:\n%s", log)
			}
		}()
		test(w)
	})
}

func (w *world) open() {
	w.t.Helper()
	var err error
	if w.config.Store, err = store.Open(w.dir); err != nil {
		w.t.Fatal(err)
	}
	w.journal = &testJournal{store: w.config.Store}
	if w.hub, err = newHub(w.config, w.journal); err != nil {
		w.t.Fatal(err)
	}
	w.hub.server.NewSeed = func() engine.Seed { return engine.SeedFrom(1, int(w.deals.Add(1))) }
}

func (w *world) close() {
	w.hub.Close()
	w.settle()
	for _, p := range w.people {
		p.client.Close()
	}
	w.people = nil
	if err := w.config.Store.Close(); err != nil {
		w.t.Error(err)
	}
}

func (w *world) restart() {
	w.close()
	w.open()
}

// settle lets everything that can happen now happen, and gives each person their updates.
func (w *world) settle() {
	synctest.Wait()
	for _, p := range w.people {
		p.read()
	}
}

// pass moves the fake clock on, in steps small enough for people to answer probes.
func (w *world) pass(d time.Duration) {
	for step := min(d, max(d/200, 250*time.Millisecond)); d > 0; d -= step {
		<-time.After(min(d, step))
		w.settle()
	}
}

// until passes time until something is so.
func (w *world) until(what string, done func() bool) {
	w.t.Helper()
	for range 20000 {
		if done() {
			return
		}
		w.pass(time.Second)
	}
	w.t.Fatalf("never came to pass: %s", what)
}

// playUntil has these people answer each prompt at random until something is so.
func (w *world) playUntil(people []*person, done func() bool) {
	w.t.Helper()
	w.until("the game gets there", func() bool {
		for moved := true; moved && !done(); {
			moved = false
			for _, p := range people {
				if p.prompt != nil && p.chosen == nil && !done() {
					p.answerAtRandom()
					moved = true
				}
			}
		}
		return done()
	})
}

func (w *world) finish(people ...*person) {
	w.t.Helper()
	w.playUntil(people, func() bool { return people[0].over != nil })
}

func keyOf(name string) string { return "SHA256:key-of-" + name }

var home = netip.MustParseAddr("127.0.0.1")

// join connects a player with a key of their own.
func (w *world) join(name, command string) *person {
	w.t.Helper()
	return w.connect(Identity{Login: name, Key: keyOf(name), Address: home}, command)
}

func (w *world) guest(name, command string) *person {
	w.t.Helper()
	return w.connect(Identity{Login: name, Address: home}, command)
}

func (w *world) connect(id Identity, command string) *person {
	w.t.Helper()
	client, err := w.hub.Connect(id, command)
	if err != nil {
		w.t.Fatalf("%s cannot connect: %v", id.Login, err)
	}
	p := &person{w: w, client: client}
	w.people = append(w.people, p)
	w.settle()
	return p
}

// table opens a room with n people in it, named p1 and so on. The first is the host.
func (w *world) table(n int, rules string) []*person {
	w.t.Helper()
	people := []*person{w.join("p1", "new "+rules)}
	if people[0].room == nil {
		w.t.Fatalf("no room: %v", people[0].notices)
	}
	for i := 2; i <= n; i++ {
		people = append(people, w.join(fmt.Sprint("p", i), "join "+people[0].room.Code))
	}
	return people
}

func (w *world) game(n int, rules string) []*person {
	w.t.Helper()
	people := w.table(n, rules)
	people[0].do("start")
	return people
}

// person is what a face would know.
type person struct {
	w       *world
	client  *Client
	frozen  bool // does not answer probes
	you     *You
	hall    *Hall
	room    *Room
	events  []*Event
	chat    []*Chat
	notices []engine.Msg
	clock   *Clock
	prompt  *Prompt
	chosen  *Chosen
	over    *Over
	page    *Page
	replay  *Replay
	bye     *Bye
	all     []Update
}

func (p *person) read() {
	probed := false
	for _, u := range p.client.Take() {
		p.all = append(p.all, u)
		_, isProbe := u.(*Probe)
		probed = probed || isProbe
		p.apply(u)
	}
	if probed && !p.frozen {
		p.client.Alive()
	}
}

func (p *person) apply(u Update) {
	switch u := u.(type) {
	case *You:
		p.you = u
	case *Hall:
		p.hall, p.room = u, nil
	case *Room:
		if p.room = u; u.Fresh {
			p.events, p.chat, p.clock, p.prompt, p.chosen, p.over = nil, nil, nil, nil, nil, nil
		}
		p.check(u.Plan.Summary()...)
	case *Event:
		if p.events = append(p.events, u); u.Seq != len(p.events) {
			p.w.t.Errorf("event %d has seq %d", len(p.events), u.Seq)
		}
	case *Chat:
		p.chat = append(p.chat, u)
	case *Notice:
		p.notices = append(p.notices, p.check(u.Msg)...)
	case *Refused:
		p.notices = append(p.notices, p.check(u.Msg)...)
	case *Clock:
		if p.clock = u; u.Stopped != nil {
			p.check(*u.Stopped)
		}
	case *Prompt:
		p.prompt, p.chosen = u, nil
	case *Chosen:
		p.chosen = u
	case *Closed:
		p.prompt, p.chosen = nil, nil
	case *Over:
		p.over = u
	case *Page:
		p.page = u
		p.check(u.Title)
		for _, section := range u.Sections {
			p.check(section.Lines...)
		}
	case *Replay:
		p.replay = u
	case *Bye:
		p.bye = u
		p.check(u.Why)
	}
}

// check fails the test on a message that some language cannot word.
func (p *person) check(msgs ...engine.Msg) []engine.Msg {
	for _, m := range msgs {
		if err := words.Check(m); err != nil {
			p.w.t.Error(err)
		}
	}
	return msgs
}

func (p *person) must(what string, err error) {
	p.w.t.Helper()
	if err != nil {
		p.w.t.Fatalf("%s: %v", what, err)
	}
	p.w.settle()
}

func (p *person) do(command string) {
	p.w.t.Helper()
	p.must(command, p.client.Do(command))
}

func (p *person) say(channel engine.ChannelName, text string) {
	p.w.t.Helper()
	p.must(text, p.client.Say(channel, text))
}

func (p *person) answer(pick ...engine.OptionID) {
	p.w.t.Helper()
	p.must("answer", p.client.Answer(p.prompt.ID, pick))
}

func (p *person) answerAtRandom() {
	p.w.t.Helper()
	p.answer(p.room.Plan.NewBot(nil, 0, engine.LevelRandom, p.w.chance).Decide(p.prompt.Prompt, 0).Pick...)
}

// refuses checks that a command is refused for the named cause.
func (p *person) refuses(command, cause string) {
	p.w.t.Helper()
	p.w.wantRefusal(p.client.Do(command), cause)
}

func (w *world) wantRefusal(err error, cause string) {
	w.t.Helper()
	w.settle()
	refusal, ok := errors.AsType[*engine.Refusal](err)
	if !ok || refusal.Why.ID.Name() != cause {
		w.t.Fatalf("got %v, want the refusal %q", err, cause)
	}
	if err := words.Check(refusal.Why); err != nil {
		w.t.Error(err)
	}
}

func (p *person) drop() {
	p.client.Close()
	p.w.settle()
}

func (p *person) noticed(kind string) bool {
	return slices.ContainsFunc(p.notices, func(m engine.Msg) bool { return m.ID.Name() == kind })
}

func (p *person) heard(text string) bool {
	return slices.ContainsFunc(p.chat, func(c *Chat) bool { return c.Text == text })
}

// saw returns the person's events of one kind.
func (p *person) saw(kind string) (msgs []engine.Msg) {
	for _, e := range p.events {
		if e.Msg.ID.Name() == kind {
			msgs = append(msgs, e.Msg)
		}
	}
	return msgs
}

func (p *person) role() string { return p.saw("role")[0].Term("role").Name() }

func (p *person) seatInfo(of *person) SeatInfo { return p.room.Seats[of.room.Seat-1] }

func (p *person) asked(kind string) bool { return p.prompt != nil && p.prompt.Text.ID.Name() == kind }

func (p *person) story() (lines []string) {
	for _, e := range p.events {
		lines = append(lines, e.Msg.String())
	}
	return lines
}

func withRole(people []*person, role string) (found []*person) {
	for _, p := range people {
		if p.role() == role {
			found = append(found, p)
		}
	}
	return found
}

func seatOption(p *person) engine.OptionID { return engine.SeatOption(p.room.Seat).ID }

func want[T comparable](w *world, what string, got, want T) {
	w.t.Helper()
	if got != want {
		w.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func withBots(newBot func() engine.Bot) func(*Config) {
	return func(c *Config) {
		for i := range c.Games {
			c.Games[i].Bots = func(engine.Rules, engine.Seat, engine.Level, *rand.Rand) engine.Bot { return newBot() }
		}
	}
}
