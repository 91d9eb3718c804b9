package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/tui/internal/text"
)

func (m *model) openStory() {
	if m.over == nil {
		m.refused(m.Client.Do("story"))
		return
	}
	m.open(storyPage())
}

// storyPage is the last screen: the outcome, every role, and the game night by night.
func storyPage() *page {
	return &page{title: engine.M("tui.story.title"), content: func(m *model) []text.Line {
		if m.board == nil {
			return nil
		}
		outcome, style := m.outcome()
		if m.over.Stopped != nil {
			return slices.Concat(banner(outcome, style, m.Width), m.drawRoles(), m.Say("tui.story.unfinished").Hang(m.Width+1, " ", " "))
		}
		rows := max(m.Height/2, 10)
		return slices.Concat(banner(outcome, style, m.Width), m.inset(m.board.Seats(&m.Scene, rows), rows), []text.Line{""},
			m.drawSections(m.game.Describe(engine.TopicStory), min(m.Width, readable)))
	}}
}

// drawRoles shows the deal of a game that was stopped, whose events never came to turn the cards.
func (m *model) drawRoles() []text.Line {
	var cells []text.Line
	for i, role := range m.over.Result.Roles {
		if role != "" {
			cells = append(cells, m.Say("tui.story.role", engine.Who("who", engine.Seat(i+1)), engine.Term("role", m.room.Family.RoleID(role))))
		}
	}
	return append(text.Indent(" ", text.Grid(cells, m.Width/(text.Widest(cells)+2), m.Width)), "")
}

func (m *model) outcome() (text.Line, text.Style) {
	result := m.over.Result
	winner := engine.Term("side", m.room.Family.SideID(result.Winner))
	switch {
	case m.over.Stopped != nil:
		return m.Line(*m.over.Stopped), text.BlueBanner
	case result.Winner == "":
		return m.Say("tui.story.draw"), text.BlueBanner
	case m.Seat == engine.NoSeat:
		return m.Say("tui.story.winner", winner), text.GoldBanner
	case result.Winners.Has(m.Seat):
		return m.Say("tui.story.won", winner), text.GoodBanner
	}
	return m.Say("tui.story.lost", winner), text.BadBanner
}
