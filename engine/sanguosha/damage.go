package sanguosha

import (
	"cmp"

	"nightfall/engine"
)

// damage is harm on its way to a victim.
type damage struct {
	source, victim engine.Seat
	amount         int // a skill prevents the damage by making it 0
	nature         Nature
	cause          engine.ID
	// The card that does it, if one does.
	kind  Kind
	cards Cards
	user  engine.Seat

	piercing    bool // the victim's armour does not work
	spread      bool // it came along the chains
	transferred bool // a skill passed it on from another victim
	near        bool // the victim was the source, or at distance 1, when health was lost
}

func (d *damage) direct() bool { return !d.spread && !d.transferred }

// recovery is health on its way back.
type recovery struct {
	source, seat engine.Seat
	amount       int
}

// harm returns the damage that a card deals.
func (m *move) harm(source, victim engine.Seat) damage {
	d := damage{source: cmp.Or(m.source, source), victim: victim, amount: 1, nature: m.exact.Nature(), cause: m.kind.ID(), kind: m.kind, cards: m.cards, user: m.user}
	if m.wine {
		d.amount++
	}
	return d
}

// wound deals 1 damage by a skill, with no card.
func (o owner) wound(victim engine.Seat) {
	o.deal(damage{source: o.seat, victim: victim, amount: 1, cause: o.skill.id})
}

// deal is the one path of all damage: its source, what changes it, the loss of health, what follows, and its spread.
func (g *game) deal(d damage) {
	if !g.living.Has(d.victim) {
		return
	}
	if !g.living.Has(d.source) {
		d.source = engine.NoSeat
	}
	if d.direct() {
		onDealing.fire(g, d.source, &d)
	}
	if d.amount > 0 {
		onTaking.fire(g, d.victim, &d)
	}
	if d.amount == 0 {
		return
	}
	unchained := g.suffer(&d)
	g.rescue(d.victim, d.source)
	if g.living.Has(d.source) {
		onDealt.fire(g, d.source, &d)
	}
	if g.living.Has(d.victim) {
		onDamaged.fire(g, d.victim, &d)
	}
	if unchained && !d.spread {
		g.spread(d)
	}
}

// suffer takes the victim's health, and reports whether that unchained them.
func (g *game) suffer(d *damage) (unchained bool) {
	p := &g.players[d.victim]
	p.Health -= d.amount
	d.near = d.source != engine.NoSeat && (d.source == d.victim || g.distance(d.source, d.victim, Cards{}) == 1)
	g.tell(EventDamaged, who(d.victim), engine.Who("source", d.source), engine.Term("cause", d.cause), engine.Num("amount", d.amount),
		engine.Num("health", p.Health), only(g.expanded(), d.nature.arg()), flagIf("spread", d.spread), flagIf("transferred", d.transferred))
	if unchained = p.Chained && d.nature != Plain; unchained {
		g.chain(d.victim, false)
	}
	return unchained
}

func (g *game) spread(d damage) {
	d.spread, d.transferred, d.piercing = true, false, false
	for d.victim = range g.inOrder(g.living) {
		if g.players[d.victim].Chained {
			g.deal(d)
		}
	}
}

func (g *game) loseHealth(seat engine.Seat) {
	if !g.living.Has(seat) {
		return
	}
	p := &g.players[seat]
	p.Health--
	g.tell(eventLostHealth, who(seat), engine.Num("amount", 1), engine.Num("health", p.Health))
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
	g.players[seat].clearMarks()
	g.mode.checkVictory(g)
	onDeath.fire(g, seat, killer)
	g.bury(seat)
	g.release(seat)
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
