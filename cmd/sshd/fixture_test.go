package main

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"nightfall/internal/sshtest"
)

var newFixture = flag.String("make-fixture", "", "make a database of today's format in this new directory")

// memories are what one player of a fixture was shown, as JSON lines.
type memories struct {
	Finished string            `json:"finished"` // the game's id
	Replay   json.RawMessage   `json:"replay"`
	Stats    json.RawMessage   `json:"stats"`
	Running  []json.RawMessage `json:"running"` // the events of the game that goes on, and then its open prompt
	// Pages are the answers to commands in the player's room, which has a name. Format 1 has none.
	Pages map[string]json.RawMessage `json:"pages,omitempty"`
}

const (
	fixtureChat = "see you after the upgrade 再见"
	fixtureTalk = "I suspect 3, 3号很可疑"
)

// speakInGame plays on until the table, or the dead, have heard fixtureTalk.
func speakInGame(t *testing.T, p *sshtest.Player) {
	t.Helper()
	for {
		prompt := p.Await("prompt")
		p.Say(fixtureTalk)
		if p.Until(func(l sshtest.Line) bool { return l.Type == "error" || l.Type == "chat" && l.Text == fixtureTalk }).Type == "chat" {
			return
		}
		must(t, p.Answer(prompt))
	}
}

// fixtureTables are the games of a new fixture, by the name of their player and room.
var fixtureTables = map[string]string{
	"standard":  "standard",
	"werewolf":  "werewolf seats=12",
	"custom":    "custom deal=bandit:2,nun,police,civilian:5",
	"inferno":   "inferno",
	"sanguosha": "sanguosha packs=all",
}

// fixtureRoles are given only to the server that makes a fixture, so a later one has to find them in the database.
const fixtureRoles = `
[roles.nun]
name = { en = "Nun", zh = "修女" }
side = "town"
abilities = [{ do = "block" }]
`

func pageOf(p *sshtest.Player, command string) string {
	p.Do(command)
	return p.Await("page").Raw
}

func TestMakeFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("give -make-fixture to make one")
	}
	must(t, os.Mkdir(*newFixture, 0o755))
	dir, all := t.TempDir(), map[string]memories{}
	h := spawn(t, dir, "--config", writeFile(t, filepath.Join(t.TempDir(), "roles.toml"), fixtureRoles))
	for name, rules := range fixtureTables {
		conn := h.connect(name, sshtest.KeyOf(t, name))
		p := conn.API("room " + name)
		p.Await("room")
		p.Do("game " + rules + " pace=instant")
		p.Do("keep usual")
		p.Do("ignore troll")
		p.Say(fixtureChat)
		p.Do("start")
		speakInGame(t, p)
		seen := memories{Finished: p.PlayOut().Game, Pages: map[string]json.RawMessage{}}
		p.Do("season")
		p.Do("start")
		p.Until(func(l sshtest.Line) bool { return l.Type == "event" && l.Seq == 1 })
		playAndPause(t, p, halfway(t, name))

		again := conn.API("")
		for line := again.Await("event"); ; line = again.Until(func(l sshtest.Line) bool { return l.Type == "event" || l.Type == "prompt" }) {
			if seen.Running = append(seen.Running, json.RawMessage(line.Raw)); line.Type == "prompt" {
				break
			}
		}
		for _, command := range []string{"wins", "wins 1", "games", "setups"} {
			seen.Pages[command] = json.RawMessage(pageOf(again, command))
		}
		seen.Replay = json.RawMessage(conn.Run("replay "+seen.Finished+" --json", "").Out)
		contains(t, string(seen.Replay), fixtureTalk)
		seen.Stats = json.RawMessage(conn.Run("stats --json", "").Out)
		all[name] = seen
	}
	h.stop(syscall.SIGTERM)
	database, err := os.ReadFile(filepath.Join(dir, "nightfall.db"))
	must(t, err)
	seen, err := json.Marshal(all)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(*newFixture, "nightfall.db"), database, 0o644))
	must(t, os.WriteFile(filepath.Join(*newFixture, "seen.json"), seen, 0o644))
}

var wording = []string{"text", "hint", "title", "sections", "deadline"}

// holds reports whether now still says all that was said. Wording may change, and fields may be added.
func holds(was, now any) bool {
	switch was := was.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for key, value := range was {
			if !slices.Contains(wording, key) && !holds(value, fields[key]) {
				return false
			}
		}
		return true
	case []any:
		items, _ := now.([]any)
		for i := range was {
			if len(items) != len(was) || !holds(was[i], items[i]) {
				return false
			}
		}
		return true
	}
	return reflect.DeepEqual(was, now)
}

func wantStill(t *testing.T, was json.RawMessage, now string) {
	t.Helper()
	var before, after any
	must(t, json.Unmarshal(was, &before))
	must(t, json.Unmarshal([]byte(now), &after))
	if !holds(before, after) {
		t.Fatalf("this was\n%s\nand is now\n%s", was, now)
	}
}

func TestEveryFixtureOpensWholeAndPlaysOn(t *testing.T) {
	fixtures, _ := filepath.Glob("testdata/format-*")
	if len(fixtures) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, fixture := range fixtures {
		var all map[string]memories
		data, err := os.ReadFile(filepath.Join(fixture, "seen.json"))
		must(t, err)
		must(t, json.Unmarshal(data, &all))
		dir := filepath.Join(t.TempDir(), "data")
		must(t, os.CopyFS(dir, os.DirFS(fixture)))
		h := serve(t, dir)
		for rules, seen := range all {
			t.Run(filepath.Base(fixture)+"/"+rules, func(t *testing.T) {
				conn := sshtest.Login{Addr: h.addr, User: rules, Key: sshtest.KeyOf(t, rules)}.Connect(t)
				wantStill(t, seen.Replay, conn.Run("replay "+seen.Finished+" --json", "").Out)
				wantStill(t, seen.Stats, conn.Run("stats --json", "").Out)
				contains(t, conn.Run("history", "").Out, seen.Finished)

				p := conn.API("")
				for _, was := range seen.Running {
					wantStill(t, was, p.Until(func(l sshtest.Line) bool { return l.Type == "event" || l.Type == "prompt" }).Raw)
				}
				contains(t, p.Output(), fixtureChat)
				for command, was := range seen.Pages {
					wantStill(t, was, pageOf(p, command))
				}
				p.Do("unpause")
				if over := p.PlayOut(); strings.Contains(over.Raw, `"stopped"`) {
					t.Errorf("the running game did not play on: %s", over.Raw)
				}
			})
		}
	}
}
