package session_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"nightfall/internal/sshtest"
)

// table seats programs in one room. The first is its host.
func (w *world) table(size int, rules string) (players []*sshtest.Player, code string) {
	w.Helper()
	host, code := inRoom(w.as("player0"), "new "+rules)
	players = append(players, host)
	for i := 1; i < size; i++ {
		player, _ := inRoom(w.as(fmt.Sprint("player", i)), "join "+code)
		players = append(players, player)
	}
	return players, code
}

// playAll has every player answer at random, each up to their first line that matches.
func playAll(t *testing.T, players []*sshtest.Player, until func(sshtest.Line) bool) {
	t.Helper()
	var group errgroup.Group
	for _, player := range players {
		group.Go(func() error {
			_, err := player.PlayUntil(until)
			return err
		})
	}
	sshtest.Must(t, group.Wait())
}

func last(lines []sshtest.Line) sshtest.Line { return lines[len(lines)-1] }

func TestTwelveClientsPlayStandardAndNoSecretGoesAstray(t *testing.T) {
	w := start(t)
	players, code := w.table(12, "standard pace=instant")
	watcher, _ := inRoom(w.guest("watcher"), "watch "+code)
	players[0].Do("start")
	for _, player := range players {
		player.Await("prompt")
		player.Send(map[string]any{"channel": "team", "say": "between us, says the " + role(t, player).Role})
		player.Until(func(l sshtest.Line) bool {
			return l.Type == "error" || l.Type == "chat" && l.From == player.Seen("you")[0].Name
		})
	}
	playAll(t, append(players, watcher), sshtest.Is("over"))

	over := last(watcher.Lines)
	if len(over.Roles) != 12 || len(over.Winners) == 0 || len(watcher.Seen("prompt")) != 0 {
		t.Fatalf("the watcher's game ended %s", over.Raw)
	}
	public := publicEvents(watcher)
	for _, player := range players {
		own := role(t, player)
		if seat := last(player.Seen("room")).Seat; own.Seat != seat || own.Role != over.Roles[seat-1] || last(player.Lines).Raw != over.Raw {
			t.Errorf("seat %d was told %s, and then %s", seat, own.Raw, last(player.Lines).Raw)
		}
		for _, chat := range player.Seen("chat") {
			if !strings.HasSuffix(chat.Text, own.Role) || own.Role == "civilian" {
				t.Errorf("a %s read %s", own.Role, chat.Raw)
			}
		}
		if own.Role != "civilian" && len(player.Seen("chat")) != strings.Count(strings.Join(over.Roles, " "), own.Role) {
			t.Errorf("a %s read %d lines of the team", own.Role, len(player.Seen("chat")))
		}
		for i, event := range player.Seen("event") {
			if event.Seq != i+1 {
				t.Fatalf("event %d is %s", i+1, event.Raw)
			}
			if !public[fieldsOf(event)] && !mayKnow(own, event, over.Roles) {
				t.Errorf("the %s in seat %d was told %s", own.Role, own.Seat, event.Raw)
			}
		}
	}
	lacks(t, watcher.Output(), "between us")
	lacks(t, w.log.String(), "bandit", "police", "civilian", "between us", code)
}

func role(t *testing.T, player *sshtest.Player) sshtest.Line {
	t.Helper()
	roles := slices.DeleteFunc(player.Seen("event"), func(l sshtest.Line) bool { return l.Kind != "role" })
	if len(roles) != 1 {
		t.Fatalf("got %d role events", len(roles))
	}
	return roles[0]
}

// fieldsOf is an event without what differs from reader to reader.
func fieldsOf(event sshtest.Line) string {
	var fields map[string]any
	_ = json.Unmarshal([]byte(event.Raw), &fields)
	delete(fields, "seq")
	return withoutText(fields)
}

func withoutText(value any) string {
	switch value := value.(type) {
	case map[string]any:
		words := map[string]string{}
		for name, field := range value {
			if name != "text" {
				words[name] = withoutText(field)
			}
		}
		return fmt.Sprint(words)
	case []any:
		var words []string
		for _, item := range value {
			words = append(words, withoutText(item))
		}
		return fmt.Sprint(words)
	}
	return fmt.Sprint(value)
}

// publicEvents are those that a watcher got. One of a secret kind counts only once the game has ended.
func publicEvents(watcher *sshtest.Player) map[string]bool {
	public, ended := map[string]bool{}, false
	for _, event := range watcher.Seen("event") {
		ended = ended || event.Kind == "end"
		secret := event.Role != "" || slices.Contains([]string{"team", "choice", "attack", "check", "hunch", "secrets", "reveal"}, event.Kind)
		public[fieldsOf(event)] = ended || !secret
		if !public[fieldsOf(event)] {
			watcher.T.Errorf("the watcher was told %s", event.Raw)
		}
	}
	return public
}

// mayKnow says whether an event that is not public belongs to a player.
func mayKnow(own, event sshtest.Line, roles []string) bool {
	switch event.Kind {
	case "team":
		return event.Role == own.Role && own.Role != "civilian"
	case "choice":
		return event.Seat == own.Seat || own.Role != "civilian" && roles[event.Seat-1] == own.Role
	case "attack":
		return own.Role == "bandit"
	case "check":
		return own.Role == "police"
	}
	return event.Seat == own.Seat
}

func TestEveryRuleSetIsPlayedToTheEndByJSON(t *testing.T) {
	for _, set := range ruleSets() {
		if set.Lesson {
			continue
		}
		t.Run(set.Name, func(t *testing.T) {
			t.Parallel()
			w := start(t)
			players, _ := w.table(2, fmt.Sprintf("%s pace=instant seats=%d", set.Name, max(set.Sizes.Min, 4)))
			players[0].Do("start")
			playAll(t, players, sshtest.Is("over"))
			over := last(players[0].Lines)
			for _, player := range players {
				if own := role(t, player); own.Seat != last(player.Seen("room")).Seat || len(over.Roles) != max(set.Sizes.Min, 4) {
					t.Errorf("got %s and %s", own.Raw, over.Raw)
				}
				lacks(t, player.Output(), ":null", `"text":"`+set.Family.Name+".", `"text":"lobby.`)
			}

			var replay struct {
				Roles  []string
				Events []struct{ Kind string }
			}
			sshtest.Must(t, json.Unmarshal([]byte(w.as("player1").Run("replay "+over.Game+" --json", "").Out), &replay))
			told := slices.DeleteFunc(replay.Events, func(e struct{ Kind string }) bool { return e.Kind != "role" })
			if !slices.Equal(replay.Roles, over.Roles) || len(told) != len(over.Roles) {
				t.Errorf("the replay has the roles %v, in %d events", replay.Roles, len(told))
			}
			contains(t, w.as("player1").Run("replay "+over.Game, "").Out, over.Game, "[secret, seen by ", "The roles:")
		})
	}
}
