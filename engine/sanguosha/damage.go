package sanguosha

import "nightfall/engine"

// damage is harm on its way to a victim.
type damage struct {
	source, victim engine.Seat
	amount         int // a skill prevents the damage by making it 0
	cause          engine.ID
	// The card that does it, if one does.
	kind  Kind
	cards Cards
	user  engine.Seat
}

// recovery is health on its way back.
type recovery struct {
	source, seat engine.Seat
	amount       int
}

// harm returns the 1 damage that a card deals.
func (m *move) harm(source, victim engine.Seat) damage {
	return damage{source: source, victim: victim, amount: 1, cause: m.kind.ID(), kind: m.kind, cards: m.cards, user: m.user}
}

// wound deals 1 damage by a skill, with no card.
func (o owner) wound(victim engine.Seat) {
	o.deal(damage{source: o.seat, victim: victim, amount: 1, cause: o.skill.id})
}

func (g *game) deal(d damage) {
	if !g.living.Has(d.victim) {
		return
	}
	if !g.living.Has(d.source) {
		d.source = engine.NoSeat
	}
	for o := range g.owners(d.source) {
		if o.skill.onDealing != nil {
			if o.skill.onDealing(o, &d); d.amount == 0 {
				return
			}
		}
	}
	p := &g.players[d.victim]
	p.Health -= d.amount
	g.tell(EventDamaged, who(d.victim), engine.Who("source", d.source), engine.Term("cause", d.cause),
		engine.Num("amount", d.amount), engine.Num("health", p.Health))
	g.rescue(d.victim, d.source)
	for o := range g.owners(d.victim) {
		if o.skill.onDamaged != nil {
			o.skill.onDamaged(o, &d)
		}
	}
}

func (g *game) loseHealth(seat engine.Seat, amount int) {
	p := &g.players[seat]
	p.Health -= amount
	g.tell(eventLostHealth, who(seat), engine.Num("amount", amount), engine.Num("health", p.Health))
	g.rescue(seat, engine.NoSeat)
}

func (g *game) heal(r recovery) {
	p := &g.players[r.seat]
	if amount := min(r.amount, p.MaxHealth-p.Health); amount > 0 && g.living.Has(r.seat) {
		p.Health += amount
		g.tell(eventRecovered, who(r.seat), engine.Who("source", r.source), engine.Num("amount", amount), engine.Num("health", p.Health))
	}
}

func (g *game) die(seat, killer engine.Seat) {
	g.living, g.shown = g.living.Without(seat), g.shown.With(seat)
	g.tell(EventDied, append(g.identity(seat), engine.Who("killer", killer))...)
	g.mode.checkVictory(g)
	g.bury(seat)
	if g.deadSeeAll {
		g.unveil(seat)
	}
	if g.living.Has(killer) && !g.gone.Has(seat) {
		g.mode.repay(g, killer, seat)
	}
}

const bounty = 3

func (g *game) reward(killer engine.Seat) {
	g.tell(eventReward, who(killer))
	g.draw(killer, bounty)
}

// unveil shows a dead player every secret, now and from now on.
func (g *game) unveil(dead engine.Seat) {
	for seat := range g.living.All() {
		secrets := EventUnveiled.With(append(g.identity(seat), g.players[seat].hand.arg())...)
		g.host.Tell(engine.Audience(engine.SeatsOf(dead)), secrets)
	}
	g.host.Unveil(dead)
}
