package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

func (m *model) openStory() {
	if m.state.Over == nil {
		m.refused(m.client.Do("story"))
		return
	}
	m.storyAt = time.Time{}
	m.open(storyPage())
	m.layers.since = m.turn.endedAt
	m.drawn.invalidate()
}

// storyPage is the last screen: the outcome, every role, and the game night by night.
func storyPage() *page {
	return &page{title: engine.M("tui.story.title"), talk: true, content: func(m *model) []text.Line {
		if m.Board == nil {
			return nil
		}
		outcome, style := m.outcome()
		if m.state.Over.Stopped != nil {
			return slices.Concat(stage.Banner(outcome, style, m.Width), m.drawRoles(), m.Say("tui.story.unfinished").Hang(m.Width+1, " ", " "))
		}
		rows := max(m.Height/2, 10)
		return slices.Concat(stage.Banner(outcome, style, m.Width), m.Seats(rows), []text.Line{""},
			drawSections(&m.Scene, m.Game.Describe(engine.TopicStory), min(m.Width, readable)))
	}}
}

// drawRoles shows the deal of a game that was stopped, whose events never came to turn the cards.
func (m *model) drawRoles() []text.Line {
	var cells []text.Line
	for i, role := range m.state.Over.Result.Roles {
		if role != "" {
			cells = append(cells, m.Say("tui.story.role", engine.Who("who", engine.Seat(i+1)), engine.Term("role", m.state.Room.Family.RoleID(role))))
		}
	}
	return append(text.Indent(" ", text.Grid(cells, m.Width/(text.Widest(cells)+2), m.Width)), "")
}

func (m *model) outcome() (text.Line, text.Style) {
	result := m.state.Over.Result
	winner := engine.Term("side", m.state.Room.Family.SideID(result.Winner))
	switch {
	case m.state.Over.Stopped != nil:
		return m.Line(*m.state.Over.Stopped), text.BlueBanner
	case result.Winner == "":
		return m.Say("tui.story.draw"), text.BlueBanner
	case m.Seat == engine.NoSeat:
		return m.Say("tui.story.winner", winner), text.GoldBanner
	case result.Winners.Has(m.Seat):
		return m.Say("tui.story.won", winner), text.GoodBanner
	}
	return m.Say("tui.story.lost", winner), text.BadBanner
}
