package bot

import (
	"flag"
	"fmt"
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

var (
	readGames    = flag.Int("read", 0, "print so many whole games, for a person to read")
	readLanguage = flag.String("language", "en", "the language of those games")
)

// TestReadGames prints games as a spectator sees them, except that each player is named after their role.
func TestReadGames(t *testing.T) {
	if *readGames == 0 {
		t.Skip("give -read to print games")
	}
	for n := range *readGames {
		config := configure(t, modes[n%len(modes)], 0, "packs="+*tablePacks)
		language, _ := words.Find(*readLanguage)
		reader := words.Reader{Language: language, Names: make([]string, config.Seats)}
		match := simulate.NewMatch(simulate.Plan{Config: config, Maker: New, Seed: *tableSeed, Level: engine.LevelHard}, n)
		view := sgs.NewView(engine.Spectator)
		narrator, held := view.Narrator(), ""
		match.OnEvent = func(event engine.Event) {
			if event.Msg.ID == sgs.EventRole {
				reader.Names[event.Msg.Seat("seat")-1] = event.Msg.Term("role").Name()
			}
			if !event.To.Has(engine.Spectator) {
				return
			}
			view.Apply(event.Msg)
			if told := narrator.Narrate(event.Msg); told.Line.ID != "" {
				if !told.Replaces && held != "" {
					fmt.Println(held)
				}
				held = reader.Text(told.Line)
			}
		}
		fmt.Println("Game", n)
		match.Play()
		fmt.Println(held)
	}
}
