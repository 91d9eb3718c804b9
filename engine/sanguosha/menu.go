package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// menu is an occasion for a seat to produce a card: any card in its Action phase, or one kind on demand.
type menu struct {
	seat    engine.Seat
	wanted  move // what a demand asks for; of NoKind in the Action phase
	instead Kind // another kind that would serve
	pierced bool // armour does not work now
	tried   []*Skill
	terse   bool // a seat with nothing to offer is not shown its hand
	vital   bool // a timeout supplies the card
}

// failed notes that a skill did not supply its card. One that spends a hand card on each try may be tried again.
func (u *menu) failed(s *Skill) {
	if !s.names {
		u.tried = append(u.tried, s)
	}
}

// blank returns the move that a card of some kind would begin, or the rule against it.
func (u *menu) blank(kind Kind) (move, rule) {
	base := kind.Base()
	if u.wanted.kind != NoKind {
		m := u.wanted
		m.kind, m.exact = base, kind
		return m, unless(base == u.wanted.kind || base == u.instead, ruleNotAsked)
	}
	card := &cardRules[base]
	return move{user: u.seat, kind: base, exact: kind, bar: card.bar, aims: card.aims, sweeping: card.sweeps != nil}, unless(card.resolve != nil, ruleOnlyAnswer)
}

// makesMoves reports whether the skill can ever be an option of a menu.
func (s *Skill) makesMoves() bool { return s.active != nil || s.converts != nil || s.supply != nil }

// offers appends the skills that could be options of a seat's menu: its own, and those that others lend it.
func (g *game) offers(found []owner, seat engine.Seat) []owner {
	for s := range g.skillsOf(seat, Cards{}) {
		if s.makesMoves() && s.lentTo == "" {
			found = append(found, g.ownerOf(s, seat))
		}
	}
	for lender := range (g.lenders & g.living).Without(seat).All() {
		for _, s := range g.players[lender].Skills {
			if s.lentTo == g.players[seat].Kingdom() {
				found = append(found, owner{g, s, seat, lender})
			}
		}
	}
	return found
}

// way returns the move that a skill would begin here, and its cost.
func (u *menu) way(o owner) (m move, c cost, offered bool) {
	s := o.skill
	if s.active != nil && u.wanted.kind == NoKind {
		m = (move{user: u.seat, skill: s, aims: s.active.aims})
		if o.subject != o.seat {
			m.targets = lineOf(o.subject)
		}
		return m, s.active.cost, true
	}
	for _, way := range s.converts {
		if m, why := u.blank(way.as); why == allowed {
			m.skill = s
			return m, way.cost, true
		}
	}
	if s.supply == nil || s.armour && u.pierced {
		return m, c, false
	}
	m, why := u.blank(s.supplies)
	m.skill = s
	return m, c, why == allowed || s.names
}

var (
	faceDown = handCards(1, 1)
	nameable = slices.DeleteFunc(Kinds(), func(k Kind) bool { return k.Class() != Basic && k.Class() != InstantTrick })
)

// claim returns the move in which a skill names a face-down card, and whether this game has that kind and the menu takes it.
func (g *game) claim(u *menu, s *Skill, kind Kind) (move, bool) {
	m, why := u.blank(kind)
	m.skill, m.hidden = s, true
	return m, why == allowed && g.has(kind)
}

func (g *game) forbidsSkill(u *menu, o owner, m move, c cost) rule {
	switch s := o.skill; {
	case slices.Contains(u.tried, s):
		return ruleTried
	case s.Limited && o.isSpent():
		return "sanguosha.bar.spent"
	case s.active != nil && s.active.once && o.uses() > 0:
		return ruleOnce
	case s.bar != nil && s.bar(o) != allowed:
		return s.bar(o)
	case s.names:
		return unless(slices.ContainsFunc(nameable, func(kind Kind) bool {
			claimed, wanted := g.claim(u, s, kind)
			return wanted && g.forbidsPaying(claimed, faceDown) == allowed
		}), ruleNoCards)
	}
	return g.forbidsPaying(m, c)
}

// couldServe is a quick test of whether a demand is worth a list of options.
func (g *game) couldServe(u *menu) bool {
	if !g.players[u.seat].hand.Within(u.wanted.kind.WithVariants().Plus(u.instead.Cards())).Empty() {
		return true
	}
	for s := range g.skillsOf(u.seat, Cards{}) {
		if s.converts == nil && s.supply == nil {
			continue
		}
		if _, _, offered := u.way(g.ownerOf(s, u.seat)); offered {
			return true
		}
	}
	return false
}

// question lists the hand in order, then the skills that serve, then the passes.
func (g *game) question(u menu, text engine.Msg, passes []engine.Option) engine.Question {
	if unseen := u.terse || g.brisk && u.wanted.kind != NoKind; unseen && !g.couldServe(&u) {
		p := engine.PickOne(text, passes)
		p.Idle = true
		return engine.Question{Seat: u.seat, Prompt: p}
	}
	return g.fullQuestion(u, text, passes)
}

func (g *game) fullQuestion(u menu, text engine.Msg, passes []engine.Option) engine.Question {
	choices := make([]choice, 0, usualChoices)
	for card := range g.players[u.seat].hand.All() {
		m, why := u.blank(card.Kind())
		if why == allowed {
			m.cards = card.set()
			why = g.forbids(m)
		}
		choices = append(choices, choice{&cardOptions[card], why})
	}
	for _, o := range g.offers(make([]owner, 0, usualOffers), u.seat) {
		if m, c, offered := u.way(o); offered {
			choices = append(choices, choice{new(o.option()), g.forbidsSkill(&u, o, m, c)})
		}
	}
	q := engine.Question{Seat: u.seat, Prompt: listed(text, choices, passes)}
	if !q.Idle {
		q.Then = g.afterMenu(u, q.Options[:len(q.Options)-len(passes)])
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
		return g.skillStep(u, id)
	}
}

// skillStep begins the move of the skill that an option stands for.
func (g *game) skillStep(u menu, id engine.OptionID) (next *engine.Question) {
	for _, o := range g.offers(make([]owner, 0, usualOffers), u.seat) {
		switch m, c, offered := u.way(o); {
		case !offered || o.skill.option.ID != id:
		case o.skill.names:
			return g.nameStep(u, o.skill)
		default:
			return g.cardsStep(m, c)
		}
	}
	return nil
}

// procure has the skill of a move supply its card, if it is that sort of skill. It reports whether the move stands.
func (g *game) procure(m *move) (stands bool) {
	if m.skill == nil || m.skill.supply == nil {
		return true
	}
	if !m.hidden {
		g.announceMove(*m)
	}
	*m, stands = m.skill.supply(g.ownerOf(m.skill, m.user), *m)
	return stands
}
