package lobby

import (
	"errors"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby/store"
)

// FuzzCommands types a line in the hall, in a waiting room and in a game. It is done, or refused in words.
func FuzzCommands(f *testing.F) {
	for _, seed := range []string{
		"new 3.3 seats=１２ pace=fast", "／join KQZT", "report 4 bandit 2", "whisper 2 \x1b[2J", "set judge=小明", "give 1 ann", "mark 3 police",
		"settings language=zh =", "help  help", "look 警察", "game classic bandits=9", "remove 0", "replay ' OR 1=1 --", "allow 0", "ban ::/0 1d", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		db, err := store.Open(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		hub, err := New(Config{NoAdvice: true, Games: testGames(), Store: db, Spellings: words.Spellings, Policy: Policy{Admins: []string{keyOf("ann")}}})
		if err != nil {
			t.Fatal(err)
		}
		defer hub.Close()
		for _, first := range []string{"", "new", "play"} {
			client, err := hub.Connect(Identity{Login: "ann" + first, Key: keyOf("ann")}, first)
			if err != nil {
				t.Fatal(err)
			}
			client.Complete(line)
			if err := client.Do(line); err != nil {
				if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || words.Check(refusal.Why) != nil {
					t.Errorf("%q after %q: %v", line, first, err)
				}
			}
			client.Close()
		}
	})
}
