package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// menu is an occasion for a seat to produce a card: any card in its Action phase, or one kind on demand.
type menu struct {
	seat    engine.Seat
	wanted  move  // what a demand asks for; of NoKind in the Action phase
	ignored Cards // equipment that does not work now
	tried   []*Skill
	terse   bool // a seat with nothing to offer is not shown its hand
	vital   bool // a timeout supplies the card
}

// blank returns the move that a card of some kind would begin, or the rule against it.
func (u *menu) blank(kind Kind) (move, rule) {
	if u.wanted.kind != NoKind {
		return u.wanted, unless(kind == u.wanted.kind, ruleNotAsked)
	}
	card := &cardRules[kind]
	return move{user: u.seat, kind: kind, bar: card.bar, aims: card.aims, sweeping: card.sweeps != nil}, unless(card.resolve != nil, ruleOnlyAnswer)
}

// way returns the move that a skill would begin here, and its cost.
func (u *menu) way(s *Skill) (m move, c cost, offered bool) {
	if s.active != nil && u.wanted.kind == NoKind {
		return move{user: u.seat, skill: s, aims: s.active.aims}, s.active.cost, true
	}
	for _, way := range s.converts {
		if m, why := u.blank(way.as); why == allowed {
			m.skill = s
			return m, way.cost, true
		}
	}
	if s.supply == nil {
		return m, c, false
	}
	m, why := u.blank(s.supplies)
	m.skill = s
	return m, c, why == allowed
}

func (g *game) forbidsSkill(u *menu, o owner, m move, c cost) rule {
	switch s := o.skill; {
	case slices.Contains(u.tried, s):
		return ruleTried
	case m.kind == NoKind && s.active.once && o.uses() > 0:
		return ruleOnce
	case s.bar != nil && s.bar(o) != allowed:
		return s.bar(o)
	}
	return g.forbidsPaying(m, c)
}

// couldServe is a quick test of whether a demand is worth a list of options.
func (g *game) couldServe(u *menu) bool {
	if !g.players[u.seat].hand.Within(u.wanted.kind.Cards()).Empty() {
		return true
	}
	for o := range g.ownersWithout(u.seat, u.ignored) {
		if o.skill.converts == nil && o.skill.supply == nil {
			continue
		}
		if _, _, offered := u.way(o.skill); offered {
			return true
		}
	}
	return false
}

// question lists the hand in order, then the skills that serve, then the passes.
func (g *game) question(u menu, text engine.Msg, passes []engine.Option) engine.Question {
	if u.terse && !g.couldServe(&u) {
		p := engine.PickOne(text, passes)
		p.Idle = true
		return engine.Question{Seat: u.seat, Prompt: p}
	}
	return g.fullQuestion(u, text, passes)
}

func (g *game) fullQuestion(u menu, text engine.Msg, passes []engine.Option) engine.Question {
	hand := g.players[u.seat].hand
	p := engine.PickOne(text, make([]engine.Option, 0, hand.Len()+len(passes)+1))
	for card := range hand.All() {
		m, why := u.blank(card.Kind())
		if why == allowed {
			m.cards = card.set()
			why = g.forbids(m)
		}
		list(&p, cardOptions[card], why)
	}
	for o := range g.ownersWithout(u.seat, u.ignored) {
		if m, c, offered := u.way(o.skill); offered {
			list(&p, o.option(), g.forbidsSkill(&u, o, m, c))
		}
	}
	choices := p.Options
	p.Idle, p.Options = len(choices) == 0, append(p.Options, passes...)
	q := engine.Question{Seat: u.seat, Prompt: p}
	if !p.Idle {
		q.Then = g.afterMenu(u, choices)
	}
	return q
}

func (g *game) afterMenu(u menu, choices []engine.Option) func(engine.Picks) *engine.Question {
	return func(picks engine.Picks) *engine.Question {
		if picks[0] >= len(choices) {
			return nil
		}
		id := choices[picks[0]].ID
		if card := CardOf(id); card != NoCard {
			m, _ := u.blank(card.Kind())
			m.cards = card.set()
			return g.targetStep(m)
		}
		m, c, _ := u.way(SkillNamed(string(id)))
		return g.cardsStep(m, c)
	}
}

// procure has the skill of a move supply its card, if it is that sort of skill. It reports whether the move stands.
func (g *game) procure(m *move) (stands bool) {
	if m.skill == nil || m.skill.supply == nil {
		return true
	}
	g.announceMove(*m)
	m.cards, stands = m.skill.supply(owner{g, m.skill, m.user}, *m)
	return stands
}
