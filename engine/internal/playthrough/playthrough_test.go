package playthrough

import (
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/inferno"
	infernobot "nightfall/engine/inferno/bot"
	"nightfall/engine/killing"
	killingbot "nightfall/engine/killing/bot"
	"nightfall/engine/sanguosha"
	sanguoshabot "nightfall/engine/sanguosha/bot"
)

var update = flag.Bool("update", false, "write the playthroughs of the current revisions anew")

var families = []struct {
	sets []*engine.RuleSet
	bots engine.BotMaker
}{
	{append(killing.RuleSets(), killing.Descendants()...), killingbot.New},
	{inferno.RuleSets(), infernobot.New},
	{sanguosha.RuleSets(), sanguoshabot.New},
}

func TestPlaythroughs(t *testing.T) {
	files, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	known := map[string]bool{}
	for _, family := range families {
		for _, set := range family.sets {
			for revision := engine.FirstRevision; revision <= set.Family.Current(); revision++ {
				name := fmt.Sprintf("%s.r%d.txt", set.Name, revision)
				known[name] = true
				recorded, err := os.ReadFile("testdata/" + name)
				current := revision == set.Family.Current()
				if errors.Is(err, fs.ErrNotExist) && !current {
					continue // the rule set is newer than this revision
				}
				t.Run(name, func(t *testing.T) {
					config, err := set.ConfigureAs(engine.Resolved{Revision: revision})
					if err != nil {
						t.Fatal(err)
					}
					if *update && current {
						rewrite(t, "testdata/"+name, config, family.bots, string(recorded))
					} else {
						compare(t, config, string(recorded))
					}
				})
			}
		}
	}
	for _, file := range files {
		if !known[file.Name()] {
			t.Errorf("%s is of a rule set or a revision that is gone, so its games could not be finished", file.Name())
		}
	}
}

func compare(t *testing.T, config *engine.Config, recorded string) {
	moves, err := readMoves(recorded)
	if err != nil || len(moves) == 0 {
		t.Fatalf("there is no playthrough to read; -update records one (%v)", err)
	}
	played, err := transcribe(config, moves)
	got, want := strings.Split(played, "\n"), strings.Split(recorded, "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("line %d differs (%v)\n  %s\n- %s\n+ %s", i+1, err, strings.Join(want[max(0, i-4):i], "\n  "), want[i], got[i])
		}
	}
	if err != nil || played != recorded {
		t.Fatalf("the game has %d lines and the file %d (%v)", len(got), len(want), err)
	}
}

func rewrite(t *testing.T, path string, config *engine.Config, bots engine.BotMaker, recorded string) {
	moves, _ := readMoves(recorded)
	played, err := transcribe(config, moves)
	if err != nil {
		played, err = transcribe(config, record(t, config, bots))
	}
	if err = errors.Join(err, os.WriteFile(path, []byte(played), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func setupFor(config *engine.Config) engine.Setup {
	run := crc32.ChecksumIEEE([]byte(config.Set.Name))
	return engine.Setup{Seed: engine.SeedFrom(uint64(run), 0), Players: make([]engine.Player, config.Seats)}
}

// lateEvery is how often an ask times out in a recording, so that the defaults are on record too.
const lateEvery = 13

// record lets bots play a new game.
func record(t *testing.T, config *engine.Config, maker engine.BotMaker) (moves []move) {
	setup := setupFor(config)
	game := engine.Start(config.Rules, setup)
	defer game.Close()
	bots := map[engine.Seat]engine.Bot{}
	for seat := range engine.FirstSeats(config.Seats).All() {
		bots[seat] = config.NewBot(maker, seat, engine.LevelNormal, setup.Seed.BotStream(seat))
	}
	apply := func(in engine.Input) {
		if err := game.Apply(in); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, in)
	}
	for game.Result() == nil {
		for _, event := range game.Drain() {
			for seat, bot := range bots {
				if event.To.Has(seat.Viewer()) {
					bot.Observe(event.Msg)
				}
			}
		}
		seat := game.Pending().First()
		if seat == engine.NoSeat || game.Asks()%lateEvery == 0 {
			apply(engine.Timeout())
			continue
		}
		prompt, _ := game.Prompt(seat)
		decision := bots[seat].Decide(prompt, 0)
		for _, statement := range decision.Say {
			apply(engine.State(seat, statement))
		}
		if after, open := game.Prompt(seat); open && after.ID == prompt.ID { // a statement may end the turn
			apply(engine.Answer(seat, prompt.ID, decision.Pick...))
		}
	}
	return moves
}
