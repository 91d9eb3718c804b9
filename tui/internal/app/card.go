package app

import (
	"time"

	"nightfall/engine"
)

// cardTime is how long the role card stays if the player presses nothing, and the game does not wait for them.
const cardTime = 20 * time.Second

func (m *model) showCard() {
	card := &page{title: engine.M("tui.card.title"), content: m.panels.Card, live: true}
	m.layers.closeAll()
	m.open(card)
	m.layers.card, m.layers.cardUntil = card, m.now.Add(cardTime)
}

func (m *model) closeCard() {
	if m.layers.card != nil {
		m.layers.closeAll()
		m.drawn.invalidate()
	}
}

// cardClosesAt returns when the card closes by itself, or zero.
func (m *model) cardClosesAt() time.Time {
	if clock := m.state.Clock; m.layers.card == nil || clock != nil && clock.Stopped != nil {
		return time.Time{}
	}
	return m.layers.cardUntil
}
