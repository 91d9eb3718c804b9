package match

import (
	"nightfall/engine"
	"nightfall/lobby/internal/roster"
)

// mayHoldFor returns the people for whom the clock would be held if their connection were lost now.
func (g *Match) mayHoldFor() (seats engine.Seats) {
	wait := g.game.Wait()
	if g.Public || !wait.Turn || !g.clock.Timed() || g.rushing() {
		return 0
	}
	for seat := range (wait.Floor & g.game.Pending() & g.Lineup.ByHand()).All() {
		if g.hold.May(seat, wait.Round) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Alive takes a sign that a member's connection works.
func (g *Match) Alive(m *roster.Member) { g.hold.Heard(g.Lineup.SeatOf(m.ID)) }

// KeyPressed takes a sign that a member is playing.
func (g *Match) KeyPressed(m *roster.Member) {
	g.Alive(m)
	g.Lineup.TakeBack(m)
}

// Reading says whether a member's role card covers their screen.
func (g *Match) Reading(m *roster.Member, on bool) {
	if g.Lineup.SeatOf(m.ID) != engine.NoSeat {
		g.reading = on && g.alone()
	}
}

// Dropped holds the clock for a member whose connection is lost on their own turn.
func (g *Match) Dropped(m *roster.Member) {
	g.Reading(m, false)
	if seat := g.Lineup.SeatOf(m.ID); g.mayHoldFor().Has(seat) {
		g.hold.Begin(g.room.Alarm.Now(), turnOf(g.game), seat)
	}
}
