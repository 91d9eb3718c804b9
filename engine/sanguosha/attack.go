package sanguosha

import (
	"cmp"

	"nightfall/engine"
)

// strike is an Attack on one target.
type strike struct {
	attack      *move
	target      engine.Seat
	earlier     engine.Seats // the targets that come before it
	blockedBy   *Skill       // makes it do nothing
	dodges      int          // how many it takes
	undodgeable bool         // no Dodge is asked for
	piercing    bool         // the target's armour does not work
	forced      bool         // it hits although it was dodged
}

func init() {
	cardRules[Attack] = cardRule{
		bar:     attackLimit,
		aims:    []aim{{bar: attackable, most: attackTargets, none: "sanguosha.bar.none-in-range"}},
		resolve: resolveAttack,
	}
}

func attackLimit(g *game, m move) rule {
	limit := 1
	for s := range g.skillsOf(m.user, m.cards) {
		switch limit += s.extraAttacks; {
		case s.noAttacks: // an effect of the turn, which comes before any skill
			return "sanguosha.bar.no-attacks"
		case s.anyAttacks:
			return allowed
		}
	}
	return unless(g.turn.attacks < limit, "sanguosha.bar.attack-limit")
}

// attackable returns the rule that keeps an Attack off a target.
func attackable(g *game, m move, target engine.Seat) rule {
	why := reachable(g, m, target)
	if why == allowed || why == ruleOutOfRange && g.attacksFar(m.user) {
		return g.shielded(m, target)
	}
	return why
}

func reachable(g *game, m move, target engine.Seat) rule {
	if target == m.user {
		return ruleSelf
	}
	return unless(g.inRange(m.user, target, m.cards), ruleOutOfRange)
}

func (g *game) attacksFar(seat engine.Seat) bool {
	for s := range g.skillsOf(seat, Cards{}) {
		if s.farAttacks {
			return true
		}
	}
	return false
}

// attackTargets is how many more targets an Attack may name.
func attackTargets(g *game, m move) int {
	most := 1
	for s := range g.skillsOf(m.user, m.cards) {
		if s.extraTargets != nil {
			most += s.extraTargets(g.ownerOf(s, m.user), m)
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
	if !g.living.Has(victim) {
		return move{}, false
	}
	return g.demandUse(u, PromptAttack.With(engine.Who("target", victim), engine.Term("cause", cause)))
}

// demandUse asks a seat for a card to use, unless all can see that it has no target.
func (g *game) demandUse(u menu, text engine.Msg) (move, bool) {
	if g.forbids(u.wanted) != allowed {
		return move{}, false
	}
	return g.demand(u, text, statusAnswering.on(u.seat, g.responseTime))
}

func resolveAttack(g *game, m *move) {
	targets := m.targets.all()
	strikes := make([]strike, len(targets))
	for i, target := range targets {
		strikes[i] = strike{attack: m, target: target}
		onTargeted.fire(g, target, &strikes[i])
		targets[i] = strikes[i].target
	}
	g.order(targets, m)
	for i, target := range targets {
		strikes[i] = strike{attack: m, target: target, earlier: engine.SeatsOf(targets[:i]...), dodges: 1}
		onAim.fire(g, m.user, &strikes[i])
	}
	for i, target := range targets {
		onAimedAt.fire(g, target, &strikes[i])
	}
	for i := range strikes {
		if s := &strikes[i]; g.living.Has(s.target) {
			g.tell(eventEffect, who(s.target))
			if g.hits(s) {
				d := m.harm(m.user, s.target)
				d.piercing = s.piercing
				g.deal(d)
			}
		}
	}
}

func (g *game) hits(s *strike) bool {
	if by := cmp.Or(s.blockedBy, g.blocker(s.attack, s.target, s.piercing)); by != nil {
		g.tell(eventBlocked, who(s.target), by.arg())
		return false
	}
	u := wanting(s.target, Dodge)
	u.pierced = s.piercing
	if s.undodgeable || !g.require(u, s.dodges, Attack, s.attack.user) {
		return true
	}
	if g.living.Has(s.target) {
		onDodged.fire(g, s.attack.user, s)
	}
	return s.forced
}
