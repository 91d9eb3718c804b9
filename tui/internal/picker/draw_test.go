package picker

import (
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

func TestWhatIsKeptNeverGoesStale(t *testing.T) {
	random, s := rand.New(rand.NewPCG(1, 1)), &board.Scene{Width: 78, Height: 24}
	for range 12 {
		s.Names, s.Players = append(s.Names, "josephine"), append(s.Players, lobby.SeatInfo{Name: "josephine"})
	}
	p := OneOf(engine.M("tui.ask.remove"), engine.SeatOptions(engine.FirstSeats(12)), nil)
	p.Custom = func(engine.MenuItem) text.Line { return text.Line("♥").Repeat(s.Events%7 - 4) }
	for step := range 500 {
		some := random.Perm(12)[:random.IntN(3)]
		switch random.IntN(8) {
		case 0:
			s.Events++
		case 1:
			p.Marked = append(p.Marked[:0], some...)
		case 2:
			p.Chosen = []engine.OptionID{p.Items[random.IntN(12)].ID}
		case 3:
			s.Width, s.Height, s.Language = 34+random.IntN(60), 14+random.IntN(12), words.Languages()[random.IntN(2)]
		}
		fresh := *p
		fresh.laid = laidOut{}
		if got, want := p.Draw(s, some), fresh.Draw(s, some); !slices.Equal(got, want) {
			t.Fatalf("step %d: got\n%q\nwant\n%q", step, got, want)
		}
	}
}
