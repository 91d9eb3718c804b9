package sanguosha

import (
	"time"

	"nightfall/engine"
)

// Under brisk waits a seat with nothing to choose is not asked. The table pauses instead, under the same public
// wait as the question would have had. No event that another seat gets depends on which it was.

// How long a pause lasts: about as long as a bot thinks, or as a quick person takes to say no.
var (
	botsPause    = [2]time.Duration{600 * time.Millisecond, 1100 * time.Millisecond}
	personsPause = [2]time.Duration{800 * time.Millisecond, 1600 * time.Millisecond}
)

// decoyPauseEvery says that the table pauses for one in so many of the Negates and Peaches that nobody holds.
const decoyPauseEvery = 10

func (g *game) pause(wait engine.Wait, like engine.Seat) {
	span := botsPause
	if g.host.Player(like).Person {
		span = personsPause
	}
	wait.Held, wait.Round = true, g.round
	length := span[0] + time.Duration(g.host.Rand(engine.ForPauses).Int64N(int64(span[1]-span[0])))
	g.host.Ask(engine.Ask{Wait: wait, Linger: engine.Linger{For: length}})
}

// pauseInstead stands in for a question that would leave its seat no choice. All can see that of an empty hand, so it needs no pause.
func (g *game) pauseInstead(wait engine.Wait, q engine.Question) {
	if g.players[q.Seat].hand.Empty() {
		return
	}
	g.tellOnly(q.Seat, eventUnasked, who(q.Seat), engine.Term("card", q.Text.Term("card")), engine.Term("skill", q.Text.Term("skill")))
	g.pause(wait, q.Seat)
}

// decoyPause sometimes pauses as if one of the seats held a card that none does.
func (g *game) decoyPause(wait engine.Wait, among engine.Seats) {
	among &= g.seatsWhere(func(p *player) bool { return !p.hand.Empty() })
	if among != 0 && g.host.Rand(engine.ForPauses).IntN(decoyPauseEvery) == 0 {
		g.pause(wait, g.host.Lot(engine.ForPauses, among))
	}
}

func (r *rules) explainWaits() engine.Section {
	waits := series("sanguosha.waits.strict-", 1)
	if r.brisk {
		waits = series("sanguosha.waits.brisk-", 2)
	}
	if !r.firstRevision {
		waits.Lines = append(waits.Lines, lines("sanguosha.waits.own-tricks", "sanguosha.waits.own-peach")...)
	}
	return waits
}
