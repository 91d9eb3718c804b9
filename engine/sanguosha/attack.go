package sanguosha

import (
	"nightfall/engine"
)

// strike is an Attack on one target.
type strike struct {
	attack      *move
	target      engine.Seat
	dodges      int  // how many it takes
	undodgeable bool // no Dodge is asked for
	piercing    bool // the target's armour does not work
	forced      bool // it hits although it was dodged
}

func init() {
	cardRules[Attack] = cardRule{
		bar:     attackLimit,
		aims:    []aim{{bar: attackable, most: attackTargets, none: "sanguosha.bar.none-in-range"}},
		resolve: resolveAttack,
	}
}

func attackLimit(g *game, m move) rule {
	if g.turn.attacks == 0 {
		return allowed
	}
	for o := range g.ownersWithout(m.user, m.cards) {
		if o.skill.anyAttacks {
			return allowed
		}
	}
	return "sanguosha.bar.attack-limit"
}

// attackable returns the rule that keeps an Attack off a target.
func attackable(g *game, m move, target engine.Seat) rule {
	switch {
	case target == m.user:
		return ruleSelf
	case !g.inRange(m.user, target, m.cards):
		return ruleOutOfRange
	}
	return g.shielded(m, target)
}

// attackTargets is how many more targets an Attack may name.
func attackTargets(g *game, m move) int {
	most := 1
	for o := range g.ownersWithout(m.user, m.cards) {
		if o.skill.extraTargets != nil {
			most += o.skill.extraTargets(o, m)
		}
	}
	return most - int(m.targets.n)
}

var moreTargets = []aim{{prompt: PromptMoreTargets, most: attackTargets, bar: func(g *game, m move, target engine.Seat) rule {
	return unless(target != m.targets.first(), ruleChosen).or(attackable(g, m, target))
}}}

// demandAttack lets a seat use an Attack on a victim, outside the limit. Legal says what keeps it off the victim.
func (g *game) demandAttack(seat, victim engine.Seat, cause engine.ID, legal func(*game, move, engine.Seat) rule) (move, bool) {
	u := wanting(seat, Attack)
	u.wanted.targets, u.wanted.aims = lineOf(victim), moreTargets
	u.wanted.bar = func(g *game, m move) rule { return legal(g, m, victim) }
	if !g.living.Has(victim) || g.forbids(u.wanted) != allowed {
		return move{}, false
	}
	return g.demand(u, PromptAttack.With(engine.Who("target", victim), engine.Term("cause", cause)), statusAnswering.on(seat, g.responseTime))
}

func resolveAttack(g *game, m *move) {
	targets := m.targets.all()
	for i, target := range targets {
		for o := range g.owners(target) {
			if o.skill.onTargeted != nil {
				s := strike{attack: m, target: targets[i]}
				o.skill.onTargeted(o, &s)
				targets[i] = s.target
			}
		}
	}
	g.order(targets, m)
	strikes := make([]strike, len(targets))
	for i, target := range targets {
		strikes[i] = strike{attack: m, target: target, dodges: 1}
		for o := range g.owners(m.user) {
			if o.skill.onAim != nil {
				o.skill.onAim(o, &strikes[i])
			}
		}
	}
	for i := range strikes {
		if s := &strikes[i]; g.living.Has(s.target) {
			g.tell(eventEffect, who(s.target))
			if g.hits(s) {
				g.deal(m.harm(m.user, s.target))
			}
		}
	}
}

func (g *game) hits(s *strike) bool {
	u := wanting(s.target, Dodge)
	if s.piercing {
		u.ignored = g.players[s.target].Equipment[Armour].set()
	}
	for o := range g.ownersWithout(s.target, u.ignored) {
		if o.skill.blocks != nil && o.skill.blocks(*s.attack) {
			g.tell(eventBlocked, who(s.target), o.skill.arg())
			return false
		}
	}
	if s.undodgeable || !g.require(u, s.dodges, Attack, s.attack.user) {
		return true
	}
	for o := range g.owners(s.attack.user) {
		if o.skill.onDodged != nil {
			o.skill.onDodged(o, s)
		}
	}
	return s.forced
}
