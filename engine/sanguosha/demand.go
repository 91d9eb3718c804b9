package sanguosha

import "nightfall/engine"

var justPass = []engine.Option{optionPass}

// demand asks a seat for one card, and returns the move that supplies it, with the cards not yet spent.
// Each skill that might supply it can be tried once. The seat is spared the question only when its hand
// is empty and nothing on the table could serve.
func (g *game) demand(u menu, text engine.Msg, wait engine.Wait) (move, bool) {
	for g.living.Has(u.seat) {
		m, chosen := g.automatic(&u)
		if !chosen {
			q := g.question(u, text, justPass)
			if q.Idle && g.players[u.seat].hand.Empty() {
				break
			}
			if u.vital {
				q.Default = lifeSaver(q.Options)
			}
			m, chosen = g.askMove(wait, q)
			if !chosen || u.vital && g.gone.Has(u.seat) {
				break
			}
		}
		if g.procure(&m) {
			return m, true
		}
		u.failed(m.skill)
	}
	return move{}, false
}

// automatic returns the move of a skill that is set to "always" and has not been tried.
func (g *game) automatic(u *menu) (move, bool) {
	for s := range g.skillsOf(u.seat, Cards{}) {
		if o := g.ownerOf(s, u.seat); s.supply != nil && o.self().always(s) {
			if m, c, offered := u.way(o); offered && g.forbidsSkill(u, o, m, c) == allowed {
				return m, true
			}
		}
	}
	return move{}, false
}

func wanting(seat engine.Seat, kind Kind) menu {
	return menu{seat: seat, wanted: move{user: seat, kind: kind}}
}

// require demands some cards one after the other, against a card in use, and reports whether all came.
func (g *game) require(u menu, count int, cause Kind, source engine.Seat) bool {
	for ; count > 0; count-- {
		text := PromptRespond.With(u.wanted.kind.arg(), engine.Term("cause", cause.ID()), engine.Who("source", source), engine.Num("count", count))
		m, supplied := g.demand(u, text, statusAnswering.on(u.seat, g.responseTime))
		if !supplied {
			return false
		}
		g.play(m, engine.NoSeat)
		g.clear(m.cards)
	}
	return true
}

// play hands in a card that has no effect of its own, and leaves it on the table.
func (g *game) play(m move, helped engine.Seat) {
	lost := g.spend(m)
	g.tell(EventAnswered, who(m.user), m.kind.arg(), m.cards.arg(), m.skill.arg(), engine.Who("for", helped), m.exact.Nature().arg())
	g.afterLoss(lost)
	onAnswer.fire(g, m.user, m.kind)
}

// callKingdom makes a skill by which the other living characters of a kingdom are asked to play a card for its owner.
func callKingdom(s Skill, kingdom Kingdom, kind Kind) *Skill {
	helpers := func(o owner) engine.Seats {
		return o.livingWhere(func(p *player) bool { return p.Kingdom() == kingdom }).Without(o.seat)
	}
	s.bar = func(o owner) rule { return unless(helpers(o) != 0, "sanguosha.bar.no-helpers") }
	s.supplies = kind
	s.supply = func(o owner, called move) (move, bool) {
		text := PromptHelp.With(kind.arg(), o.skill.arg(), engine.Who("source", o.seat))
		for helper := range o.inOrder(helpers(o)) {
			if m, supplied := o.demand(wanting(helper, kind), text, statusAnswering.on(helper, o.responseTime)); supplied {
				o.play(m, o.seat)
				called.cards, called.exact = m.cards, m.exact
				return called, true
			}
		}
		o.tell(eventNoHelp, who(o.seat), o.skill.arg())
		return called, false
	}
	return newSkill(s)
}
