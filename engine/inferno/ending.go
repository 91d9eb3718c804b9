package inferno

import "nightfall/engine"

// beaten reports whether a side has lost both its chief and its undercover.
func (g *game) beaten(side engine.Side) bool {
	return !g.lives(side, Chief) && !g.lives(side, Undercover)
}

// endIfBeyondDoubt ends the game in the middle of a round, if no purge could still turn it into a draw.
func (g *game) endIfBeyondDoubt() {
	for _, side := range sides {
		if enemy := Enemy(side); g.beaten(side) && (g.lives(enemy, Chief) || g.beaten(enemy)) {
			g.endIfDecided()
		}
	}
}

// endIfDecided is the check at the end of a round.
func (g *game) endIfDecided() {
	switch police, bandits := g.beaten(Police), g.beaten(Bandits); {
	case police && bandits:
		g.end("", engine.M("inferno.ending.both"))
	case police:
		g.win(Bandits)
	case bandits:
		g.win(Police)
	case g.deadlocked():
		g.end("", engine.M("inferno.ending.deadlock"))
	case g.round-g.lastDeath >= stallRounds:
		g.end("", engine.M("inferno.ending.stall", engine.Num("rounds", stallRounds)))
	}
}

// deadlocked reports whether neither a night nor a purge can kill anybody again, so that playing on
// could only end in the draw by stalling.
func (g *game) deadlocked() bool {
	for _, side := range sides {
		mortal := g.purging(side) &^ engine.SeatsOf(g.holder(side, Chief), g.holder(side, Confidant))
		if killer := g.killer(side); mortal != 0 || killer != engine.NoSeat && g.livingIn(Enemy(side)).Without(killer) != 0 {
			return false
		}
	}
	return true
}

func (g *game) win(side engine.Side) {
	g.end(side, engine.M("inferno.ending.beaten", sideArg("loser", Enemy(side))), sideArg("winner", side), sideArg("loser", Enemy(side)))
}

// end shows every secret, and then announces the result.
func (g *game) end(winner engine.Side, why engine.Msg, args ...engine.Arg) {
	g.announce(eventRecap, engine.List("secrets", append(g.orders, g.finalGuesses()...)))
	g.showCards(engine.Everyone)
	g.announce(EventEnd, append(args, engine.Nested("why", why))...)
	result := engine.Result{Winner: winner}
	for seat := range g.all().All() {
		result.Roles, result.Sides = append(result.Roles, g.cards[seat]), append(result.Sides, g.sideOf(seat))
		if g.sideOf(seat) == winner {
			result.Winners = result.Winners.With(seat)
		}
	}
	g.table.End(result)
}

func (g *game) finalGuesses() (guesses []engine.Msg) {
	for seat, guessed := range g.guesses {
		if guessed == nil {
			continue
		}
		for target, role := range guessed {
			if role != "" {
				guesses = append(guesses, eventGuess.With(
					engine.Who("seat", engine.Seat(seat)), engine.Who("target", engine.Seat(target)), roleArg(role)))
			}
		}
	}
	return guesses
}
