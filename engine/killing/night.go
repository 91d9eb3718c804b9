package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/ballot"
	"nightfall/engine/killing/internal/roles"
)

// choice is what a seat points at. Its target is NoSeat for a pass, and it has no ability for a hunch.
type choice struct {
	ability        *roles.Ability
	task           teamTask
	target, second engine.Seat
}

// teamTask is an ability that a team uses together. It is zero for what a seat does alone.
type teamTask struct {
	team roles.Team
	do   roles.Effect
}

var banditKill = teamTask{roles.BanditTeam, roles.Kill}

// isBanditKill reports whether a role's ability is the kill that the bandits choose together.
func isBanditKill(role *roles.Role, a *roles.Ability) bool {
	return a.Shared && teamTask{role.Team, a.Do} == banditKill
}

// night is one night's choices, and what came of them.
type night struct {
	late     bool                                // the second part has begun
	spared   engine.Seats                        // by the first-kill rule
	victim   engine.Seat                         // the bandits' target
	offered  [engine.MaxSeats + 1]*roles.Ability // the first of what each seat is offered
	pointing [engine.MaxSeats + 1]choice
	hunches  [engine.MaxSeats + 1]engine.Seat
	actions  []roles.Action
	outcome  roles.Outcome
}

// night asks every living seat at once, so that nothing shows who has a power. It has a second part if any dealt role
// acts late, whether or not that role lives. The dead are left for dawn to tell.
func (g *game) night() {
	g.phase, g.speaker = PhaseNight, engine.NoSeat
	g.announce(EventNight, g.roundArg(), engine.Flag("voice", g.rules.Voice))
	n := &g.tonight
	*n = night{spared: g.spared(), actions: append(n.actions[:0], g.carried...)}
	g.carried = nil
	g.askNight()
	g.settleTeams()
	if g.cast.Has(func(a *roles.Ability) bool { return a.Late && a.Due(g.round) }) {
		n.late = true
		g.announce(eventLateNight)
		g.tellVictim()
		g.askNight()
	}
	// Whoever has been removed since has no part in the night.
	n.actions = slices.DeleteFunc(n.actions, func(a roles.Action) bool {
		return engine.SeatsOf(a.Target, a.Second)&^g.alive != 0 || a.Ability.Nightly() && !g.alive.Has(a.Actor)
	})
	n.outcome = roles.Resolve(g.now(), n.actions)
	if g.table.Heard() {
		g.tellDeeds()
	}
	g.state.Remember(n.actions, &n.outcome)
}

// askNight holds one part of the night. What seats chose alone becomes actions, and the rest stays in pointing.
func (g *game) askNight() {
	n := &g.tonight
	ask := engine.Ask{
		Wait: g.wait(g.rules.lengths.night, engine.M("killing.status.night")), Revisable: true,
		Questions: g.questions[:0], OnAnswer: g.showChoice, Linger: ballot.Linger(g.table, g.rules.Waits, ballot.LeastNight),
	}
	ask.Held, ask.Linger.Agreed = true, g.teamsAgree
	clear(n.pointing[:])
	for seat := range g.alive.All() {
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: g.nightPrompt(seat)})
	}
	for _, reply := range g.table.Ask(ask) {
		switch c := &n.pointing[reply.Seat]; {
		case !reply.Answered || engine.SeatsOf(c.target, c.second)&^g.alive != 0:
			*c = choice{} // a choice of somebody who has since been removed is no choice
		case c.target == engine.NoSeat:
		case c.ability == nil:
			n.hunches[reply.Seat] = c.target
		case !c.ability.Shared:
			n.actions = append(n.actions, roles.Action{Actor: reply.Seat, Ability: c.ability, Target: c.target, Second: c.second})
		}
	}
}

// showChoice notes what a seat has chosen so far, and tells its team, or the seat alone.
func (g *game) showChoice(reply engine.Reply) {
	n, role, to := &g.tonight, g.role(reply.Seat), engine.SeatsOf(reply.Seat)
	c := choice{ability: n.offered[reply.Seat], target: reply.Option().Seat}
	if len(reply.Picks) > 1 {
		c.second = reply.Options[reply.Picks[1]].Seat
	} else if c.ability != nil && c.target != engine.NoSeat {
		c.ability = role.Chosen(reply.Option(), n.late)
	}
	if c.ability != nil && c.ability.Shared {
		c.task, to = teamTask{role.Team, c.ability.Do}, g.state.Members(role.Team)&g.alive
	}
	n.pointing[reply.Seat] = c
	if !g.table.Heard() {
		return
	}
	args := []engine.Arg{engine.Who("seat", reply.Seat), engine.Who("target", c.target), engine.Flag("team", to.Len() > 1)}
	if c.second != engine.NoSeat {
		args = append(args, engine.Who("second", c.second))
	} else if g.rules.anyDeal && c.target != engine.NoSeat && c.ability != nil && c.task != banditKill {
		args = append(args, c.ability.Verbs())
	}
	g.table.Tell(engine.Only(to), eventChoice.With(args...))
}

// teamsAgree reports whether all who share one task point at the same seat.
func (g *game) teamsAgree() bool {
	for seat := range g.alive.All() {
		c := g.tonight.pointing[seat]
		for other := range g.alive.All() {
			if o := g.tonight.pointing[other]; c.task.do != 0 && o.task == c.task && o.target != c.target {
				return false
			}
		}
	}
	return true
}

// settleTeams turns each team's choices into one action, the bandits' kill first.
func (g *game) settleTeams() {
	n := &g.tonight
	n.victim = g.settleTask(banditKill)
	killers, prey := g.bandits&g.alive, g.alive&^g.bandits&^n.spared
	if n.victim == engine.NoSeat && g.rules.Kill == KillCompulsory && prey != 0 && killers != 0 {
		n.victim = g.table.Lot(engine.ForSecretLots, prey)
		n.actions = append(n.actions, roles.Action{Actor: killers.First(), Ability: g.role(killers.First()).Abilities[0], Target: n.victim})
	}
	for seat := range g.alive.All() {
		if e := n.pointing[seat].task; e.do != 0 {
			g.settleTask(e)
		}
	}
}

// settleTask returns a team's target. The first in seat order of those who chose it carries the task out.
func (g *game) settleTask(e teamTask) engine.Seat {
	n := &g.tonight
	var box ballot.Box
	for seat := range g.alive.All() {
		if c := &n.pointing[seat]; c.task == e {
			box[c.target], c.task = box[c.target].With(seat), teamTask{}
		}
	}
	leading, most := make([]engine.Seat, 0, len(box)), 1
	for i, choosers := range box {
		target, count := engine.Seat(i), choosers.Len()
		if e == banditKill && g.bandits.Has(target) && 2*count <= (g.bandits&g.alive).Len() {
			continue // killing one of their own takes more than half of them
		}
		if count > most {
			leading, most = leading[:0], count
		}
		if count == most {
			leading = append(leading, target)
		}
	}
	if len(leading) == 0 {
		return engine.NoSeat
	}
	target := leading[0] // a pass is a choice too
	if len(leading) > 1 {
		target = leading[g.table.Rand(engine.ForSecretLots).IntN(len(leading))]
	}
	if actor := box[target].First(); target != engine.NoSeat {
		n.actions = append(n.actions, roles.Action{Actor: actor, Ability: n.pointing[actor].ability, Target: target})
	}
	return target
}

// holdsCure reports whether a seat is told the bandits' victim tonight.
func (g *game) holdsCure(seat engine.Seat) bool {
	return slices.ContainsFunc(g.role(seat).Abilities, func(a *roles.Ability) bool { return a.Do == roles.Cure && g.now().Can(seat, a) })
}

func (g *game) tellVictim() {
	for seat := range g.alive.All() {
		if g.table.Heard() && g.holdsCure(seat) {
			g.table.Tell(engine.Only(engine.SeatsOf(seat)), g.themed(eventVictim, engine.Num("night", g.round), engine.Who("target", g.tonight.victim)))
		}
	}
}

// dawn tells of the night's dead in seat order, with no cause, and then of those who were judged.
func (g *game) dawn() {
	o := &g.tonight.outcome
	dead := o.Dead() & g.alive.Without(g.exploder)
	g.phase, g.victims = PhaseDawn, dead&^o.Judged
	if g.round == 1 && g.victims.Has(g.tonight.victim) {
		g.firstVictim = g.tonight.victim
	}
	g.announce(EventDawn, g.roundArg(), engine.Group("dead", dead))
	for seat := range g.victims.All() {
		g.die(casualty{seat, Killed, o.Cause(seat)})
	}
	for seat := range (dead & o.Judged).All() {
		g.die(casualty{seat, Judged, roles.ByJudgement})
	}
	g.checkWin()
}
