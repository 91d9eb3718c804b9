package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// rescue asks each living player once for Peaches, if a seat is dying. Unsaved, it dies.
func (g *game) rescue(dying, killer engine.Seat) {
	p := &g.players[dying]
	if p.Health > 0 {
		return
	}
	g.tell(eventDying, who(dying), engine.Num("count", 1-p.Health))
	helpers, asked := g.living, false
	onDying.fire(g, dying, &helpers)
	for seat := range g.inOrder(helpers) {
		if seat == dying {
			onLastChance.fire(g, dying, &g.turn)
		}
		asked = g.askForPeaches(seat, dying) || asked
		if p.Health > 0 {
			return
		}
	}
	if !asked {
		g.decoyPause(g.rescueTime(dying, dying), helpers)
	}
	g.die(dying, killer)
}

// askForPeaches asks one seat until it passes or the dying player is saved. It reports whether the seat was asked at all.
func (g *game) askForPeaches(seat, dying engine.Seat) (asked bool) {
	u := wanting(seat, Peach)
	u.wanted.targets, u.terse, u.vital = lineOf(dying), true, seat == dying && !g.firstRevision
	if seat == dying {
		u.instead = Wine
	}
	for p := &g.players[dying]; p.Health <= 0; {
		text := PromptPeach.With(present(who(dying), engine.Num("count", 1-p.Health), flagIf("wine", seat == dying && g.has(Wine)))...)
		if g.brisk && g.question(u, text, justPass).Idle {
			break
		}
		asked = true
		m, given := g.demand(u, text, g.rescueTime(seat, dying))
		if !given {
			break
		}
		g.use(m)
	}
	return asked
}

// rescueTime is the wait while a seat is asked for a Peach. Under brisk waits it does not say who that is.
func (g *game) rescueTime(seat, dying engine.Seat) engine.Wait {
	wait := g.windowTime
	if seat == dying && !g.firstRevision && !g.brisk {
		wait = g.responseTime
	}
	if g.brisk {
		wait.Status = statusDying[dying]
		return wait
	}
	return statusRescuing.on(seat, wait)
}

// lifeSaver is what a timeout picks for a dying player: a card if one serves, or else a skill that makes one.
func lifeSaver(options []engine.Option) engine.Picks {
	i := slices.IndexFunc(options, func(o engine.Option) bool {
		return CardOf(o.ID) != NoCard || o.Marks&engine.MarkPass != 0 || SkillNamed(string(o.ID)).converts != nil
	})
	return engine.Picks{i}
}
