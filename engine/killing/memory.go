package killing

import (
	"encoding/json"

	"nightfall/engine"
)

const (
	// firstKillLimit is how many first nights a player can be made to lose.
	firstKillLimit  = 2
	gamesRemembered = 64
)

// earlierVictims returns the key of each earlier game's first victim, oldest first; empty where there was none.
func (g *game) earlierVictims() (keys []string) {
	if memory := g.table.Setup().Memory; len(memory) == 0 || json.Unmarshal(memory, &keys) != nil {
		return nil // a memory that cannot be read spares nobody, which is no reason to stop a game
	}
	return keys
}

func (g *game) remember() []byte {
	keys, key := g.earlierVictims(), ""
	if g.firstVictim != engine.NoSeat {
		key = g.table.Player(g.firstVictim).Key
	}
	if len(keys) == 0 && key == "" {
		return nil
	}
	keys = append(keys, key)
	memory, _ := json.Marshal(keys[max(0, len(keys)-gamesRemembered):]) // strings always marshal
	return memory
}

// spared returns the seats that cannot be tonight's target, having been the first victim too often.
func (g *game) spared() (seats engine.Seats) {
	if g.round > 1 || g.rules.FirstKill == FirstKillOff {
		return 0
	}
	keys := g.earlierVictims()
	if g.rules.FirstKill == FirstKillConsecutive {
		keys = keys[max(0, len(keys)-firstKillLimit):]
	}
	for seat := range g.all.All() {
		times := 0
		for _, key := range keys {
			if key != "" && key == g.table.Player(seat).Key {
				times++
			}
		}
		if times >= firstKillLimit {
			seats = seats.With(seat)
		}
	}
	if g.all&^g.bandits&^seats == 0 {
		return 0 // everybody has had their share
	}
	return seats
}
