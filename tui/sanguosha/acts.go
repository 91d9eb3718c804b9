package sanguosha

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
)

// Offers leaves out the acts that would be refused, or would change nothing.
func (t table) Offers(act engine.Act) bool {
	switch me := t.me(); act {
	case sanguosha.ActAlways, sanguosha.ActAsk:
		return slices.ContainsFunc(t.ownSkills(), func(skill *sanguosha.Skill) bool { return t.switches(act, skill) })
	case sanguosha.ActGuess:
		return !me.Alive && t.unknown() != 0
	case sanguosha.ActMark:
		return t.unknown() != 0
	case sanguosha.ActConcede:
		return !me.Gone && (me.Alive || t.view.Mode() == sanguosha.ModeReincarnation)
	}
	return true
}

// Targets offers the living for talk, and for a note the seats whose role is still a matter of opinion.
func (t table) Targets(s *board.Scene, act engine.Act) engine.Seats {
	if act == sanguosha.ActMark || act == sanguosha.ActGuess {
		return t.unknown()
	}
	return t.view.Living().Without(s.Seat)
}

// Words offers only the viewer's own skills.
func (t table) Words(_ *board.Scene, act engine.ActSpec) []engine.Choice {
	if act.Act != sanguosha.ActAlways && act.Act != sanguosha.ActAsk {
		return act.Words
	}
	return slices.DeleteFunc(slices.Clone(act.Words), func(choice engine.Choice) bool {
		skill := sanguosha.SkillNamed(choice.Word)
		return !t.me().Has(skill) || !t.switches(act.Act, skill)
	})
}

// switches reports whether "always" or "ask" would change how a skill is used.
func (t table) switches(act engine.Act, skill *sanguosha.Skill) bool {
	return skill != nil && skill.Optional && t.view.Always(skill) == (act == sanguosha.ActAsk)
}

// ownSkills are those of the viewer's character and equipment.
func (t table) ownSkills() []*sanguosha.Skill {
	skills := slices.Clone(t.me().Skills)
	for card := range t.me().Worn().All() {
		skills = append(skills, card.Kind().Skill())
	}
	return skills
}

func (t table) unknown() (seats engine.Seats) {
	for seat := range t.view.Seats().All() {
		if t.view.Player(seat).Role == "" {
			seats = seats.With(seat)
		}
	}
	return seats
}
