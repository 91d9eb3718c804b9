package tuitest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// MustKeepUp plays a game among bots, and checks that a board which has drawn every step agrees with a new one.
func MustKeepUp(t *testing.T, screen board.Screen, family *engine.Family, plan simulate.Plan) {
	t.Helper()
	var events []engine.Event
	match := simulate.NewMatch(plan, 0)
	match.OnEvent = func(event engine.Event) { events = append(events, event) }
	match.Play()

	random, seats := rand.New(rand.NewPCG(plan.Seed, 0)), engine.FirstSeats(plan.Config.Seats)
	for i, viewer := range []engine.Viewer{engine.Seat(1).Viewer(), engine.Seat(2).Viewer(), engine.AllSeeing} {
		s := &board.Scene{Reader: words.Reader{Language: words.Languages()[i%2], Seat: viewer.Seat()}, Viewer: viewer}
		s.Width, s.Height = []int{78, 38, 118}[(i+int(plan.Seed))%3], 24
		for seat := range seats.All() {
			s.Names = append(s.Names, fmt.Sprint([]string{"ann", "王小明", "josephine"}[seat%3], seat))
			s.Players = append(s.Players, lobby.SeatInfo{Name: s.Names[seat-1], Bot: seat%4 == 0})
		}
		view := family.NewView(viewer)
		old, rows := screen(view), 9
		draw := func(b board.Board) []text.Line { return append([]text.Line{b.Columns(s, rows)}, b.Seats(s, rows)...) }
		for _, event := range events {
			if !event.To.Has(viewer) {
				continue
			}
			view.Apply(event.Msg)
			s.Events++
			draw(old)
			mark := []*engine.Seats{&s.Aimed, &s.Floor, &s.Waiting}[random.IntN(3)]
			*mark = engine.SeatsOf(engine.Seat(random.IntN(2) * (1 + random.IntN(seats.Len()))))
			s.Players[random.IntN(len(s.Players))].Away = random.IntN(4) == 0
			if random.IntN(20) == 0 {
				s.Hidden, rows = random.IntN(3) == 0, 4+random.IntN(9)
			}
			if got, want := draw(old), draw(screen(view)); !slices.Equal(got, want) {
				t.Fatalf("viewer %d, after %v:\n%q\nwant\n%q", viewer, event.Msg, got, want)
			}
		}
	}
}
