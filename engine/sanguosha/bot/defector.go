package bot

import "nightfall/engine"

// The Defector wins only if both sides wear each other out, so he leans on whichever is ahead.
// These numbers say how he reads the balance, in players' worth of lead for the Rebels.
const (
	perRebel   = 0.25 // for each beyond the first, since they strike together
	perWound   = 0.2  // for each point by which the Ruler is below safeHealth
	unguarded  = 0.3  // once no Loyalist is left
	levelDeal  = -0.2 // when the sides were dealt as many players, the Ruler's has his extra health and the first turn
	loneRebel  = -1.0 // one who was dealt no partner will be run down by the rest
	fullLean   = 0.5  // the lead at which he takes a side outright
	safeHealth = 3    // the least at which he will wear the Ruler down
)

// defectorStance keeps the balance, and keeps the Ruler alive until the last.
func (b *bot) defectorStance(tilt float64) byRole {
	switch left := &b.memory.standing; {
	case left[rebel] == 0 && left[loyalist] == 0 && left[defector] <= 1:
		return byRole{ruler: -leaderRegard, loyalist: -1.5, rebel: -1.5} // the reborn all stand against him now, and are frail
	case left[rebel] == 0:
		return byRole{ruler: 0.3, loyalist: -1, rebel: -0.3, defector: -1}
	}
	lean := b.lean(tilt)
	if lean > 0 {
		return byRole{ruler: 1, loyalist: 0.5*lean - 0.2, rebel: -lean, defector: -0.2}
	}
	stance := byRole{ruler: 0.1, loyalist: 0.8*lean - 0.2, rebel: -0.8 * lean, defector: -0.2}
	if health := b.player(b.memory.crown).Health; health >= safeHealth {
		stance[ruler] = lean
	} else if health <= 0 {
		stance[ruler] = 1
	}
	return stance
}

// lean runs from 1, when the Defector is all against the Rebels, to -1, when he is all against the Ruler's side.
func (b *bot) lean(tilt float64) float64 {
	m := &b.memory
	lead := tilt + perRebel*float64(m.standing[rebel]-1) +
		perWound*float64(max(safeHealth-b.player(m.crown).Health, 0)) +
		when(m.standing[loyalist] == 0, unguarded)
	if guards := m.dealt[loyalist]; guards > 0 {
		lead += when(m.dealt[rebel] == guards+1, levelDeal) + when(m.dealt[rebel] == 1, loneRebel)
	}
	return min(max(lead/fullLean, -1), 1)
}

// untried reports whether a seat has yet to show its side, so that nothing says whom its death would help.
func (b *bot) untried(seat engine.Seat) bool {
	return b.view.Round() <= 1 && !b.player(seat).Acted && b.inDoubt(seat)
}
