package app

import "nightfall/engine"

func (m *model) openStory() {
	if m.state.Over == nil {
		m.refused(m.client.Do("story"))
		return
	}
	m.open(&page{title: engine.M("tui.story.title"), talk: true, content: m.panels.Story})
	m.layers.since = m.turn.endedAt
	m.drawn.invalidate()
}
