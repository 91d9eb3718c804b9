package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/tui/internal/text"
)

// cardTime is how long the role card stays if the player presses nothing, and the game does not wait for them.
const cardTime = 20 * time.Second

func (m *model) showCard() {
	card := &page{title: engine.M("tui.card.title"), content: drawCard, live: true}
	m.layers.closeAll()
	m.open(card)
	m.layers.card, m.layers.cardUntil = card, m.now.Add(cardTime)
}

func drawCard(m *model) []text.Line {
	sections := m.Game.Describe(engine.TopicRole)
	rows := drawSections(&m.Scene, sections, m.Width)
	if m.Narrow() {
		return slices.DeleteFunc(rows, func(row text.Line) bool { return row == "" })
	}
	width := min(m.Width, 76)
	if rows = drawSections(&m.Scene, sections, width-6); len(rows)+9 > m.Size.Height {
		rows = slices.DeleteFunc(rows, func(row text.Line) bool { return row == "" })
	}
	return text.Indent(text.Spaces((m.Size.Width-width)/2), text.Box("", rows, width, text.Gold))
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
