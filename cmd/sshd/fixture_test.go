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
}

const fixtureChat = "see you after the upgrade 再见"

func TestMakeFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("give -make-fixture to make one")
	}
	must(t, os.Mkdir(*newFixture, 0o755))
	dir, all := t.TempDir(), map[string]memories{}
	h := spawn(t, dir)
	for _, rules := range oneOfEachFamily() {
		conn := h.connect(rules, sshtest.KeyOf(t, rules))
		p := conn.API("new " + rules + " pace=instant")
		p.Await("room")
		p.Say(fixtureChat)
		p.Do("start")
		seen := memories{Finished: p.PlayOut().Game}
		p.Do("start")
		p.Until(func(l sshtest.Line) bool { return l.Type == "event" && l.Seq == 1 })
		playAndPause(t, p, halfway(t, rules))

		again := conn.API("")
		for line := again.Await("event"); ; line = again.Until(func(l sshtest.Line) bool { return l.Type == "event" || l.Type == "prompt" }) {
			if seen.Running = append(seen.Running, json.RawMessage(line.Raw)); line.Type == "prompt" {
				break
			}
		}
		seen.Replay = json.RawMessage(conn.Run("replay "+seen.Finished+" --json", "").Out)
		seen.Stats = json.RawMessage(conn.Run("stats --json", "").Out)
		all[rules] = seen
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
				p.Do("unpause")
				if over := p.PlayOut(); strings.Contains(over.Raw, `"stopped"`) {
					t.Errorf("the running game did not play on: %s", over.Raw)
				}
			})
		}
	}
}
