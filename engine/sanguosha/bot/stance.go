package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// Regard is how much a seat's good is the bot's own: 1 for an ally, -1 for an enemy, and more for a leader.
const (
	leaderRegard = 1.6
	selfRegard   = 1.1
	// A seat is a friend above friendly, and is harmed on purpose only below hostile.
	friendly = 0.4
	hostile  = -0.12
	plainly  = 0.75 // beyond this a seat's side is no guess
	// patience is how many rounds without a death a bot waits for an enemy to show, before it picks the likeliest.
	patience = 3
)

func (b *bot) friend(seat engine.Seat) bool { return b.regard[seat] > friendly }

func (b *bot) foe(seat engine.Seat) bool { return b.regard[seat] < hostile }

// care is the regard for a seat, without the extra for a leader.
func (b *bot) care(seat engine.Seat) float64 { return min(max(b.regard[seat], -1), 1) }

// vital reports whether a seat is a leader whose death would lose the bot the game.
func (b *bot) vital(seat engine.Seat) bool { return b.leads(seat) && !b.foe(seat) }

// dear returns the seats that the bot will not have an Attack turned on.
func (b *bot) dear() engine.Seats {
	return seatsWhere(b.others(), func(seat engine.Seat) bool { return b.friend(seat) || b.vital(seat) })
}

func (b *bot) leads(seat engine.Seat) bool {
	role := b.player(seat).Role
	return role == sgs.Ruler || role == sgs.Villain
}

// stance is the regard that one role has for each of the others.
// Tilt is how far the Rebels are ahead of the Ruler's side, in players.
func (b *bot) stance(of role, tilt float64) byRole {
	left := &b.memory.standing
	switch {
	case of == defector:
		return b.defectorStance(tilt)
	case of == rebel && left[rebel] == 0 && left[loyalist] == 0 && left[defector] == 1:
		// Only a reborn Rebel gets here, and the Ruler's death would now crown the Defector.
		return byRole{ruler: 0.5, rebel: 1, defector: -leaderRegard}
	case of == rebel:
		// The Defector helps whoever is behind.
		return byRole{ruler: -leaderRegard, loyalist: -1.05, rebel: 1, defector: min(max(-0.35-0.7*tilt, -0.5), 0.6)}
	case left[rebel] == 0:
		return byRole{ruler: leaderRegard, loyalist: 1, rebel: -0.6, defector: -1.1}
	}
	return byRole{ruler: leaderRegard, loyalist: 1, rebel: -1, defector: min(max(0.2*tilt, -0.4), 0.2)}
}

// headTilt is the balance by a count of heads, which everybody knows.
func (b *bot) headTilt() float64 {
	return float64(b.memory.standing[rebel] - b.memory.standing[loyalist] - 1)
}

// tilt is the balance by health and cards, as far as the bot can tell the sides apart.
func (b *bot) tilt() (tilt float64) {
	for seat := range b.view.Living().All() {
		p := b.player(seat)
		might := 0.3 + 0.15*float64(p.Health) + 0.05*float64(p.HandCount+p.Worn().Len())
		tilt += might * b.belief.odds[seat].dot(byRole{ruler: -1, loyalist: -1, rebel: 1})
	}
	return tilt
}

// takeSides sets the regard for every seat, living or dead.
func (b *bot) takeSides() {
	if b.view.Mode() == sgs.ModeTeams {
		b.takeTeams()
		return
	}
	mine := roleNamed[b.self.Role]
	b.belief.settle(b.view.Seats(), b.me, mine)
	stance := b.stance(mine, b.tilt())
	for seat := range b.view.Seats().All() {
		b.regard[seat] = stance.dot(b.belief.odds[seat])
		if b.player(seat).Reborn {
			b.regard[seat] *= 0.6 // that life decides nothing
		}
		if mine == defector && b.untried(seat) {
			b.regard[seat] = 0
		}
		if b.memory.nursed.Has(seat) {
			b.regard[seat] = max(b.regard[seat], 0) // the cure may have tipped the Defector's balance
		}
	}
	b.regard[b.me] = selfRegard
	if mine == ruler || mine == defector {
		b.regard[b.me] = leaderRegard
	}
	if b.view.Round()-b.memory.lastDeath > patience {
		suspect, _ := bestSeat(b.others(), func(seat engine.Seat) float64 { return -b.regard[seat] })
		b.regard[suspect] = min(b.regard[suspect], -0.5)
	}
}

func (b *bot) takeTeams() {
	for seat := range b.view.Seats().All() {
		b.regard[seat] = 1
		if b.leads(seat) {
			b.regard[seat] = leaderRegard
		}
		if b.player(seat).Side != b.self.Side {
			b.regard[seat] *= -1
		}
	}
}
