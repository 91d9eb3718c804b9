package session_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"nightfall/internal/sshtest"
)

// playByKeys plays to the end with arrows, Space and Enter alone.
func (w *world) playByKeys(terminal *sshtest.Terminal, earlierGames int) {
	w.Helper()
	chance, giveUp := rand.New(rand.NewPCG(1, 2)), time.Now().Add(sshtest.Patience)
	for turn := 0; time.Now().Before(giveUp); turn++ {
		// A word typed after the keys shows that they have acted, so that Enter never lands on the closing screen's menu.
		word := fmt.Sprintf("x%dx", turn)
		terminal.Type(strings.Repeat("\x1b[C", 1+chance.IntN(3)) + word)
		terminal.See(word)
		terminal.Type("\x15")
		if int(w.hub.Census().Finished) > earlierGames {
			return
		}
		terminal.Type(" \r") // Space marks where several are picked, and does no harm elsewhere
	}
	w.Fatalf("the game did not end:\n%s", terminal.Screen())
}

func TestAGameOfEachFamilyByKeystrokes(t *testing.T) {
	ownMove := regexp.MustCompile(`\d ann (votes for|uses|equips|plays) `) // no timeout does any of these
	for _, rules := range []string{"standard seats=7", "inferno seats=8", "sanguosha seats=2"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			w := start(t, func(s *setup) { s.InputPerSecond = 0 })
			terminal := w.as("ann").Terminal("xterm-256color", 80, 24, "new "+rules+" pace=instant")
			// A game can end before its player has had a move.
			for games, moved := 0, false; !moved; games++ {
				if games == 10 {
					t.Fatalf("no key ever made a move:\n%s", terminal.Screen())
				}
				terminal.Type("/start\r")
				w.eventually("the game began", func() bool { return w.hub.Census().Games == 1 || int(w.hub.Census().Finished) > games })
				w.playByKeys(terminal, games)
				terminal.See("Rematch")
				var history struct{ Data []struct{ Game string } }
				sshtest.Must(t, json.Unmarshal([]byte(w.as("ann").Run("history --json", "").Out), &history))
				moved = ownMove.MatchString(w.as("ann").Run("replay "+history.Data[0].Game, "").Out)
			}
			terminal.Type("/quit\r")
			if status := terminal.Wait(); status != 0 {
				t.Errorf("the status is %d", status)
			}
		})
	}
}
