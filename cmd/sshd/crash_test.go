package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"nightfall/internal/sshtest"
	"nightfall/internal/webtest"
)

var deadline = regexp.MustCompile(`"deadline":"[^"]*",?`)

// essence is a line without the part that a restart may change.
func essence(l sshtest.Line) string { return deadline.ReplaceAllString(l.Raw, "") }

// witness is a person who remembers everything that the server has shown them of one game.
type witness struct {
	name   string
	key    *sshtest.Key // nil for a guest
	code   string       // a guest's
	chance *rand.Rand
	conn   *sshtest.Conn
	player *sshtest.Player

	seat     int
	game     string
	events   []string       // by seq
	prompts  map[int]string // by id
	latest   int            // the id of the latest prompt
	answered int            // the id of the latest answer that the server has confirmed
	over     string
	heard    int // events on this connection
}

// hear checks a line against what the witness saw before.
func (w *witness) hear(l sshtest.Line) error {
	changed := func(was string) error {
		return fmt.Errorf("%s in seat %d of game %s saw\n%s\nand now sees\n%s", w.name, w.seat, w.game, was, l.Raw)
	}
	switch l.Type {
	case "you":
		w.code = cmp.Or(w.code, l.Code)
	case "room":
		if w.game != "" && (l.Game != w.game || l.Seat != w.seat) {
			return changed("that seat and game")
		}
		w.game, w.seat = l.Game, l.Seat
	case "event":
		if w.heard++; l.Seq != w.heard {
			return changed(fmt.Sprint(w.heard-1, " events on this connection"))
		}
		if l.Seq > len(w.events) {
			w.events = append(w.events, l.Raw)
		} else if was := w.events[l.Seq-1]; was != l.Raw {
			return changed(was)
		}
	case "prompt":
		if was, seen := w.prompts[l.ID]; seen && was != essence(l) {
			return changed(was)
		}
		if l.ID < w.latest || l.ID == w.answered && !strings.Contains(l.Raw, `"revisable":true`) {
			return changed(fmt.Sprintf("prompt %d, and answered prompt %d", w.latest, w.answered))
		}
		w.prompts[l.ID], w.latest = essence(l), l.ID
	case "answered":
		w.answered = l.ID
	case "over":
		if w.over = cmp.Or(w.over, l.Raw); w.over != l.Raw || strings.Contains(l.Raw, `"stopped"`) {
			return changed(w.over)
		}
	case "error":
		if l.Kind != "closed" && l.Kind != "over" {
			return changed("no refusal")
		}
	}
	return nil
}

func (w *witness) arrive(h *host, command string) {
	w.conn, w.heard = h.connect(w.name, w.key), 0
	w.player = w.conn.API(command)
	w.player.Chance = w.chance
}

func (w *witness) until(t testing.TB, match func(sshtest.Line) bool) sshtest.Line {
	t.Helper()
	return w.player.Until(func(l sshtest.Line) bool {
		must(t, w.hear(l))
		return match(l)
	})
}

// comeBack must be shown again all that was seen before, without anybody answering anything.
func (w *witness) comeBack(h *host) {
	h.t.Helper()
	command := ""
	if w.key == nil {
		command = "resume " + w.code
	}
	w.arrive(h, command)
	w.until(h.t, func(l sshtest.Line) bool { return w.heard >= len(w.events) && (w.over == "" || l.Type == "over") })
}

// table is three witnesses of a game, one of them a guest. A phone and bots have the other seats.
type table []*witness

// phone is a player in a browser.
type phone struct {
	visitor *webtest.Visitor
	page    *webtest.Socket
	seated  string // the page's path, which would say "watch" if the seat were lost
}

func (p *phone) comeBack(s site) {
	s.t.Helper()
	p.visitor.URL = s.url
	p.page = p.visitor.Open(s.t, "/", "")
	p.page.Until(func() bool { return p.page.Page.Path == p.seated })
}

func openTable(s site, rules string, chance *rand.Rand) (people table, friend *phone) {
	h := s.host
	h.t.Helper()
	command := "new " + rules + " pace=instant"
	for _, key := range []*sshtest.Key{sshtest.NewKey(h.t), sshtest.NewKey(h.t), nil} {
		w := &witness{name: fmt.Sprint("p", chance.Uint32()), key: key, chance: rand.New(rand.NewPCG(chance.Uint64(), 0)), prompts: map[int]string{}}
		w.arrive(h, command)
		command = "join " + w.until(h.t, sshtest.Is("room")).Code
		people = append(people, w)
	}
	friend = &phone{visitor: s.visitor(), seated: "/" + strings.Replace(command, " ", "/", 1)}
	friend.page = friend.visitor.Enter(h.t, friend.seated, fmt.Sprint("b", chance.Uint32()))
	friend.page.Until(func() bool { return friend.page.Page.Path == friend.seated })
	people[0].player.Do("start")
	for _, w := range people {
		w.until(h.t, sshtest.Is("event"))
	}
	return people, friend
}

func (people table) ended() bool {
	return !slices.ContainsFunc(people, func(w *witness) bool { return w.over == "" })
}

// playAll plays every table until its game or its connection ends, and calls tick for each line.
func playAll(t *testing.T, tables []table, tick func()) {
	var playing sync.WaitGroup
	for _, w := range slices.Concat(tables...) {
		if w.over != "" {
			continue
		}
		playing.Go(func() {
			check := func(l sshtest.Line) bool {
				if err := w.hear(l); err != nil {
					t.Error(err)
				}
				tick()
				return w.over != ""
			}
			// An answer may find the server dead while lines that it sent are still unread. They count as seen.
			_, _ = w.player.PlayUntil(check)
			for w.over == "" && !t.Failed() {
				line, err := w.player.Next()
				if err != nil {
					return
				}
				check(line)
			}
		})
	}
	playing.Wait()
}

// killedTables are played side by side while the server is killed. The last is the house rule of hostRoles, with a host's own roles.
var killedTables = []string{
	"standard seats=12", "inferno seats=12", "sanguosha seats=5", "sanguosha seats=5 packs=all", "werewolf seats=12", "mafia seats=10", "friday",
}

// TestSIGKILLLosesNothing kills the server while games are being played on it, by ssh and in a browser. TEST_KILLS says how often.
// The seed picks the line after which each kill comes; the deals, and what the server is doing just then, are left to chance.
func TestSIGKILLLosesNothing(t *testing.T) {
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("TEST_KILLS"), "6"))
	must(t, err)
	chance, dir, rules := rand.New(rand.NewPCG(6, 0)), t.TempDir(), killedTables
	config := []string{"--config", writeFile(t, filepath.Join(dir, "nightfall.toml"), hostRoles)}
	tables, phones, midGame := make([]table, len(rules)), make([]*phone, len(rules)), make([]int, len(rules))
	finished, checked := 0, 0
	for life := 0; life <= kills && !t.Failed(); life++ {
		t.Run(fmt.Sprint(life), func(t *testing.T) {
			if life > 0 && chance.IntN(8) == 0 {
				spawn(t, dir, config...).stop(syscall.SIGKILL) // one more, while it restores its rooms
			}
			s := siteOf(spawn(t, dir, append(config, withPage...)...))
			h := s.host
			for i, people := range tables {
				if people != nil {
					phones[i].comeBack(s)
				}
				// The game waits for the last to return, so nothing that the others are shown can have been played again.
				for _, at := range chance.Perm(len(people)) {
					checked += len(people[at].events)
					people[at].comeBack(h)
				}
				if people != nil && people.ended() {
					finished++
					contains(t, people[0].conn.Run("history", "").Out, people[0].game)
					for _, w := range people {
						w.player.Do("leave")
					}
					phones[i].page.Type("/leave")
				}
				if people.ended() {
					tables[i], phones[i] = openTable(s, rules[i], chance)
				}
			}

			for _, p := range phones {
				page, taps := p.page, rand.New(rand.NewPCG(chance.Uint64(), 0))
				go func() { _ = page.Play(taps) }() // until the server dies
			}
			var lines atomic.Int64
			fatal := 1 + chance.Int64N(100*int64(len(tables)))
			playAll(t, tables, func() {
				if lines.Add(1) == fatal && life < kills {
					h.signal(syscall.SIGKILL)
				}
			})
			for i, people := range tables {
				if !people.ended() && life == kills {
					t.Errorf("%s did not finish:\n%s", rules[i], h.log)
				} else if !people.ended() {
					midGame[i]++
				}
			}
			if h.stop(syscall.SIGKILL); strings.Contains(h.log.String(), `"level":"error"`) {
				t.Error(h.log)
			}
		})
	}
	t.Logf("%d kills; in mid-game of %q: %v; %d games finished; %d events shown again", kills, rules, midGame, finished+len(rules), checked)
}

func TestARestartKeepsRoomsChatAndTheOpenPrompt(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			dir, key := t.TempDir(), sshtest.NewKey(t)
			h := spawn(t, dir)
			waiting := h.connect("bob", key).API("new classic seats=6")
			code := waiting.Await("room").Code
			ann := &witness{name: "ann", chance: rand.New(rand.NewPCG(1, 1)), prompts: map[int]string{}}
			ann.arrive(h, "new standard pace=instant")
			ann.until(t, sshtest.Is("room"))
			ann.player.Say("good evening")
			ann.player.Do("start")
			prompt := ann.until(t, sshtest.Is("prompt"))
			h.stop(signal)

			h = spawn(t, dir)
			if room := h.connect("bob", key).API("").Await("room"); room.Code != code || !strings.Contains(room.Raw, "seats=6") {
				t.Errorf("the waiting room %s came back as %s", code, room.Raw)
			}
			ann.comeBack(h)
			if again := ann.until(t, sshtest.Is("prompt")); again.ID != prompt.ID {
				t.Errorf("the open prompt was %s, and is %s", prompt.Raw, again.Raw)
			}
			contains(t, ann.player.Output(), "good evening")
			ann.player.PlayOut()
		})
	}
}
