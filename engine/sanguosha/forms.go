package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// A form is an unused character that a seat holds in secret. The seat shows one, and borrows one of its skills.

// unused returns the characters that nobody plays or holds, and that no draft laid out.
func (g *game) unused() []*Character {
	return slices.DeleteFunc(slices.Clone(g.roster), func(c *Character) bool {
		return slices.Contains(g.drafted, c) || g.seatsWhere(func(p *player) bool { return p.Character == c || slices.Contains(p.forms, c) }) != 0
	})
}

func takeForms(o owner, count int) {
	pool, p := o.unused(), o.self()
	if len(pool) == 0 {
		return
	}
	shuffle(o.host.Rand(engine.ForSecretLots), pool)
	p.forms = append(p.forms, pool[:min(count, len(pool))]...)
	held := engine.Num("count", len(p.forms))
	o.tellOnly(o.seat, eventForms, who(o.seat), held, charactersArg(p.forms))
	o.tellTo(engine.Except(engine.SeatsOf(o.seat)), eventForms, []engine.Arg{who(o.seat), held, charactersArg(nil)})
}

func returnForms(o owner) {
	if o.self().forms != nil {
		o.self().forms = nil
		o.shift(o.seat, nil, nil)
	}
}

// lendable returns the skills that a form can give.
func (c *Character) lendable() []*Skill {
	return slices.DeleteFunc(slices.Clone(c.Skills), func(s *Skill) bool { return s.Ruler || s.Limited || s.Awakening })
}

var keepForm = engine.Option{ID: OptionPass, Label: engine.M("sanguosha.choice.keep-form"), Marks: engine.MarkPass}

// chooseForm asks for a form and a skill as one move, so that its timing does not tell how many skills a form has.
func chooseForm(o owner) {
	p := o.self()
	if len(p.forms) == 0 {
		return
	}
	options := characterOptions(p.forms, false)
	for i, c := range p.forms {
		options[i].Hint = skillsHint(c.lendable())
	}
	if p.Form != nil {
		options = append(options, keepForm)
	}
	form, skill := p.Form, p.borrowed
	q := engine.Question{Seat: o.seat, Prompt: engine.PickOne(PromptForm.With(), options), Then: func(picks engine.Picks) *engine.Question {
		form, skill = p.Form, p.borrowed
		if picks[0] == len(p.forms) {
			return nil
		}
		form = p.forms[picks[0]]
		skills := form.lendable()
		skill = skills[0]
		if len(skills) == 1 {
			return nil
		}
		step := &engine.Question{Seat: o.seat, Prompt: engine.PickOne(PromptFormSkill.With(form.arg()), nil), Then: func(picks engine.Picks) *engine.Question {
			skill = skills[picks[0]]
			return nil
		}}
		for _, s := range skills {
			step.Options = append(step.Options, s.option)
		}
		return step
	}}
	o.ask(statusChoosing.on(o.seat, o.moveTime), q)
	if form != p.Form || skill != p.borrowed {
		o.watch(skill)
		o.shift(o.seat, form, skill)
	}
}

func (g *game) shift(seat engine.Seat, form *Character, skill *Skill) {
	g.players[seat].shift(form, skill)
	g.tell(EventShifted, who(seat), form.arg(), skill.arg())
	g.dropOrphanedPile(seat)
}
