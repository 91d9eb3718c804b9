package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// skillSet is a seat's skills as a value that can be compared. No character comes to have more.
type skillSet [7]*sanguosha.Skill

func skillsOf(p *sanguosha.Player) (skills skillSet) {
	copy(skills[:], p.Skills)
	return skills
}

// marks is what the packs leave at a seat, besides its cards.
type marks struct {
	chained, faceDown, drunk   bool
	spent, awakened, skillless bool
	pile                       int
	piledBy, borrowed          *sanguosha.Skill
}

func (t table) marksOf(p *sanguosha.Player) (m marks) {
	if !p.Alive || p.Character == nil {
		return m
	}
	m = marks{chained: p.Chained, faceDown: p.FaceDown, drunk: p.Seat == t.view.Turn() && t.view.Drunk(), pile: p.Pile.Len(), piledBy: p.PileSkill}
	for _, skill := range p.Spent {
		m.spent, m.awakened = m.spent || skill.Limited, m.awakened || skill.Awakening
	}
	m.skillless = true
	for _, skill := range p.Skills {
		m.skillless = m.skillless && skill == sanguosha.Offering
		if p.Form != nil && slices.Contains(p.Form.Skills, skill) {
			m.borrowed = skill
		}
	}
	return m
}

func (t table) anyMarks() bool {
	for seat := range t.view.Living().All() {
		if t.marksOf(t.view.Player(seat)) != (marks{}) {
			return true
		}
	}
	return false
}

// pressing keeps the marks that a choice of target turns on.
func (m marks) pressing() marks { return marks{chained: m.chained, faceDown: m.faceDown} }

func (m marks) draw(s *board.Scene, d detail) (line text.Line) {
	if m == (marks{}) {
		return ""
	}
	add := func(applies bool, id engine.ID, style text.Style, skill *sanguosha.Skill) {
		if !applies {
			return
		}
		args := []engine.Arg{engine.Flag("sign", d == asSigns), engine.Num("count", m.pile)}
		if skill != nil {
			args = append(args, engine.Term("skill", skill.ID()))
		}
		line = text.Join(d.gap(), line, s.Say(id, args...).In(style))
	}
	add(m.chained, "tui.sanguosha.mark.chained", text.Warn, nil)
	add(m.faceDown, "tui.sanguosha.mark.face-down", text.Warn, nil)
	add(m.drunk, "tui.sanguosha.mark.drunk", text.Bad, nil)
	add(m.pile > 0, "tui.sanguosha.mark.pile", text.Blue, m.piledBy)
	add(m.spent, "tui.sanguosha.mark.spent", text.Dim, nil)
	add(m.awakened, "tui.sanguosha.mark.awakened", text.Gold, nil)
	add(m.borrowed != nil, "tui.sanguosha.mark.form", text.Blue, m.borrowed)
	add(m.skillless, "tui.sanguosha.mark.no-skills", text.Dim, nil)
	return line
}
