package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var noMark = engine.Choice{Word: "none", Label: engine.M("sanguosha.choice.none")}

var onOrOff = []engine.Choice{{Word: "on", Label: engine.M("engine.value.on")}, {Word: "off", Label: engine.M("engine.value.off")}}

func actSpec(act engine.Act, target bool, words []engine.Choice) engine.ActSpec {
	return engine.ActSpec{
		Act: act, Target: target, Words: words, Final: act == ActConcede,
		Label: termID("sanguosha.act.", act).With(), Help: termID("sanguosha.act-help.", act).With(),
	}
}

func roleChoices() (choices []engine.Choice) {
	for _, role := range hiddenRoles {
		choices = append(choices, engine.Choice{Word: string(role), Label: roleID(role).With()})
	}
	return choices
}

// Acts lists the statements that players can make.
func (r *rules) Acts() []engine.ActSpec {
	var optional []engine.Choice
	for _, s := range r.skills() {
		if s.Optional {
			optional = append(optional, engine.Choice{Word: s.Name, Label: s.id.With()})
		}
	}
	common := []engine.ActSpec{actSpec(ActConcede, false, nil), actSpec(ActAlways, false, optional), actSpec(ActAsk, false, optional)}
	if !r.firstRevision {
		common = append(common, actSpec(ActOwnTricks, false, onOrOff))
	}
	return slices.Concat(common, r.mode.acts(), r.talkActs())
}

// State takes a statement. But for talk and a concession, each is private and changes no card.
func (g *game) State(seat engine.Seat, s engine.Statement) error {
	if g.isTalk(s) {
		return g.say(seat, s)
	}
	if err := g.checkAct(s); err != nil {
		return err
	}
	p := &g.players[seat]
	switch s.Act {
	case ActConcede:
		return g.leave(seat, true)
	case ActAlways, ActAsk:
		skill := SkillNamed(s.Word)
		p.automatic = slices.DeleteFunc(p.automatic, func(s *Skill) bool { return s == skill })
		if s.Act == ActAlways {
			p.automatic = append(p.automatic, skill)
		}
		g.tellOnly(seat, EventAlways, who(seat), skill.arg(), engine.Flag("on", s.Act == ActAlways))
	case ActOwnTricks:
		p.ownTricks = s.Word == "on"
		g.tellOnly(seat, EventOwnTricks, who(seat), engine.Flag("on", p.ownTricks))
	case actStops:
		p.stops = s.Word == "on"
		g.tellOnly(seat, EventStops, who(seat), engine.Flag("on", p.stops))
	default:
		return g.note(seat, s)
	}
	return nil
}

func (g *game) checkAct(s engine.Statement) error {
	acts := g.Acts()
	i := slices.IndexFunc(acts, func(spec engine.ActSpec) bool { return spec.Act == s.Act })
	if i < 0 {
		return engine.Refuse("sanguosha.refusal.no-such-act", engine.Text("act", string(s.Act)))
	}
	var words []string
	for _, choice := range acts[i].Words {
		words = append(words, choice.Word)
	}
	if words != nil && !slices.Contains(words, s.Word) {
		return engine.Refuse("sanguosha.refusal.bad-word", engine.Text("act", string(s.Act)), engine.Literals("choices", words))
	}
	if acts[i].Target && s.Target == engine.NoSeat {
		return engine.Refuse("sanguosha.refusal.needs-seat", engine.Text("act", string(s.Act)))
	}
	return nil
}

// note takes a mark or a guess about a hidden role.
func (g *game) note(seat engine.Seat, s engine.Statement) error {
	event, role := EventMarked, engine.Role(s.Word)
	switch {
	case s.Target == seat || g.shown.Has(s.Target):
		return engine.Refuse("sanguosha.refusal.role-known", engine.Who("target", s.Target))
	case s.Word == noMark.Word:
		role = ""
	case s.Act == ActMark:
	case g.living.Has(seat):
		return engine.Refuse("sanguosha.refusal.guess-alive")
	case g.deadSeeAll:
		return engine.Refuse("sanguosha.refusal.role-known", engine.Who("target", s.Target))
	default:
		event, g.players[seat].guesses[s.Target] = EventGuessed, role
	}
	g.tellOnly(seat, event, who(seat), engine.Who("target", s.Target), roleArg(role))
	return nil
}

func (g *game) scoreGuesses() {
	for seat := range g.everyone.All() {
		right, count := 0, 0
		for target, guess := range g.players[seat].guesses {
			if guess == "" {
				continue
			}
			count++
			if guess == g.players[target].role {
				right++
			}
		}
		if count > 0 {
			g.tell(eventScored, who(seat), engine.Num("right", right), engine.Num("count", count))
		}
	}
}

// Remove moves a seat out of the game for good.
func (g *game) Remove(seat engine.Seat) error { return g.leave(seat, false) }

// leave counts a seat as dead for victory at once. Its cards stay until nothing is resolving,
// so that no card or open question is left pointing at something that has gone.
func (g *game) leave(seat engine.Seat, conceded bool) error {
	if !g.Active().Has(seat) {
		return engine.Refuse("sanguosha.refusal.already-out", who(seat))
	}
	g.gone, g.leaving = g.gone.With(seat), g.leaving.With(seat)
	g.tell(eventLeft, who(seat), engine.Flag("conceded", conceded))
	g.mode.checkVictory(g)
	g.host.Withdraw(seat)
	if g.choosingAction {
		g.host.Withdraw(g.turn.seat)
	}
	return nil
}

// dismiss lets those who have left die, with no killer.
func (g *game) dismiss() {
	for g.leaving != 0 { // more may leave while a death is being dealt with
		seat := g.leaving.First()
		g.leaving = g.leaving.Without(seat)
		if g.living.Has(seat) {
			g.die(seat, engine.NoSeat)
		} else {
			g.bury(seat)
		}
	}
}
