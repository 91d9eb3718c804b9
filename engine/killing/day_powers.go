package killing

import (
	"slices"
	"strings"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// The acts that use a role's power by day, and the one that writes a last will. A table has those that its roles and options call for.
const (
	ActExplode engine.Act = "explode"
	ActReveal  engine.Act = "reveal"
	ActUse     engine.Act = "use"
	ActWill    engine.Act = "will"
)

const mostWill = 300 // characters

// dayPowers is what has been done by day outside any prompt.
type dayPowers struct {
	exploder engine.Seat    // who has ended today's talk
	acted    engine.Seats   // those who have used an ability with a target today
	carried  []roles.Action // blocks and protections that take hold tonight
}

// dayAbility returns the ability that an act stands for, if the role has it.
func dayAbility(role *roles.Role, act engine.Act) *roles.Ability {
	switch act {
	case ActExplode:
		return role.With(roles.Explode)
	case ActReveal:
		return role.With(roles.Reveal)
	case ActUse:
		return role.At(roles.Day)
	}
	return nil
}

func (r *Rules) dayActs() (acts []engine.ActSpec) {
	for _, act := range []engine.Act{ActExplode, ActReveal, ActUse} {
		if r.Cast().Count(func(role *roles.Role) bool { return dayAbility(role, act) != nil }) > 0 {
			acts = append(acts, engine.ActSpec{Act: act, Target: act == ActUse, Final: true})
		}
	}
	if r.Will {
		acts = append(acts, engine.ActSpec{Act: ActWill, Text: true})
	}
	return acts
}

// inTime reports whether a power may be used now. Nobody is aimed at in the election, before the night's dead are known.
func inTime(act engine.Act, phase Phase, electing bool) bool {
	return phase.talking() && phase != PhaseLastWords && (act != ActUse || !electing)
}

// perform takes a statement that the table does not hear as talk.
func (g *game) perform(seat engine.Seat, s engine.Statement) error {
	if s.Act == ActMark || s.Act == ActGuess {
		return g.note(seat, s)
	}
	a := dayAbility(g.role(seat), s.Act)
	switch {
	case !g.alive.Has(seat):
		return engine.Refuse("killing.refusal.you-are-out")
	case s.Act == ActWill:
		return g.writeWill(seat, strings.TrimSpace(s.Word))
	case a == nil:
		return engine.Refuse("killing.refusal.no-such-power")
	case !a.Due(g.round):
		return engine.Refuse("killing.refusal.too-early", engine.Num("round", a.From))
	case !g.now().Can(seat, a) || s.Act == ActUse && g.acted.Has(seat):
		return engine.Refuse("killing.refusal.spent")
	case !inTime(s.Act, g.phase, g.electing):
		return engine.Refuse("killing.refusal.not-now", engine.Flag("election", g.electing && s.Act == ActUse))
	case s.Act == ActUse && !g.now().Targets(seat, a, engine.NoSeat).Has(s.Target):
		return engine.Refuse("killing.refusal.not-a-target", engine.Who("target", s.Target))
	}
	g.state.Spend(seat, a, s.Target)
	switch s.Act {
	case ActExplode:
		g.exploder = seat
		g.announce(EventExplode, engine.Who("seat", seat), g.show(seat))
		g.table.Conclude()
	case ActReveal:
		g.revealed = g.revealed.With(seat)
		g.announce(EventRevealed, engine.Who("seat", seat), g.show(seat), engine.Num("votes", a.Votes))
		g.checkWin()
	default:
		g.acted = g.acted.With(seat)
		before := g.alive
		g.useByDay(roles.Action{Actor: seat, Ability: a, Target: s.Target}, false)
		for dead := range (before &^ g.alive).All() {
			g.table.Withdraw(dead)
		}
	}
	return nil
}

func (g *game) writeWill(seat engine.Seat, words string) error {
	if length := utf8.RuneCountInString(words); length > mostWill {
		return engine.Refuse("killing.refusal.long-will", engine.Num("length", length), engine.Num("max", mostWill))
	}
	g.wills[seat] = words
	g.table.Tell(engine.Audience(engine.SeatsOf(seat)), eventWillKept.With(engine.Who("seat", seat), engine.Text("words", words)))
	return nil
}

// useByDay carries out an ability by day or at death. An inquiry is answered at once, from last night's visits.
// A block or a protection waits for the night. A kill is seen by all.
func (g *game) useByDay(act roles.Action, shows bool) {
	a, actor, target := act.Ability, engine.Who("seat", act.Actor), engine.Who("target", act.Target)
	g.confide(act.Actor, eventUsed, actor, target)
	for effect := range (a.Do & roles.Inquiries).All() {
		deed := g.deed(act, effect)
		deed.Day = true
		g.record(engine.SeatsOf(act.Actor), deed, false)
	}
	if lasting := *a; a.Do&(roles.Block|roles.Protect) != 0 {
		lasting.Do &= roles.Block | roles.Protect
		g.carried = append(g.carried, roles.Action{Actor: act.Actor, Ability: &lasting, Target: act.Target})
	}
	if a.Do&(roles.Kill|roles.Poison) == 0 {
		return
	}
	truth := roles.ByShot
	if a.Do&roles.Poison != 0 {
		truth = roles.ByPoison
	}
	missed := truth == roles.ByShot && g.now().Withstands(act.Target)
	g.announce(EventShot, slices.Concat([]engine.Arg{actor, target, g.showIf(shows, act.Actor)}, flagIf("missed", missed))...)
	if !missed {
		g.dieByDay(casualty{act.Target, Shot, truth})
	}
}
