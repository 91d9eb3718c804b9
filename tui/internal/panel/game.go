package panel

import (
	"slices"

	"nightfall/engine"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// Card draws the role card.
func (p Panels) Card() []text.Line {
	sections := p.Game.Describe(engine.TopicRole)
	rows := Sections(&p.Scene, sections, p.Width)
	if p.Narrow() {
		return slices.DeleteFunc(rows, func(row text.Line) bool { return row == "" })
	}
	width := min(p.Width, 76)
	if rows = Sections(&p.Scene, sections, width-6); len(rows)+9 > p.Height {
		rows = slices.DeleteFunc(rows, func(row text.Line) bool { return row == "" })
	}
	return text.Indent(text.Spaces(((p.Width+2)-width)/2), text.Box("", rows, width, text.Gold))
}

// Story draws the last screen: the outcome, every role, and the game night by night.
func (p Panels) Story() []text.Line {
	if p.Board == nil {
		return nil
	}
	outcome, style := p.outcome()
	if p.State.Over.Stopped != nil {
		return slices.Concat(stage.Banner(outcome, style, p.Width), p.drawRoles(), p.Say("tui.story.unfinished").Hang(p.Width+1, " ", " "))
	}
	rows := max(p.Height/2, 10)
	return slices.Concat(stage.Banner(outcome, style, p.Width), p.Seats(rows), []text.Line{""},
		Sections(&p.Scene, p.Game.Describe(engine.TopicStory), min(p.Width, Readable)))
}

// drawRoles shows the deal of a game that was stopped, whose events never came to turn the cards.
func (p Panels) drawRoles() []text.Line {
	var cells []text.Line
	result := p.State.Over.Result
	for i, role := range result.Roles {
		if role != "" {
			cells = append(cells, p.Say("tui.story.role", engine.Who("who", engine.Seat(i+1)), engine.Term("role", result.RoleID(p.State.Room.Family, role))))
		}
	}
	return append(text.Indent(" ", text.Grid(cells, p.Width/(text.Widest(cells)+2), p.Width)), "")
}

func (p Panels) outcome() (text.Line, text.Style) {
	result := p.State.Over.Result
	winner := engine.Term("side", result.SideID(p.State.Room.Family, result.Winner))
	switch {
	case p.State.Over.Stopped != nil:
		return p.Line(*p.State.Over.Stopped), text.BlueBanner
	case result.Winner == "":
		return p.Say("tui.story.draw"), text.BlueBanner
	case p.Seat == engine.NoSeat:
		return p.Say("tui.story.winner", winner), text.GoldBanner
	case result.Winners.Has(p.Seat):
		return p.Say("tui.story.won", winner), text.GoodBanner
	}
	return p.Say("tui.story.lost", winner), text.BadBanner
}
