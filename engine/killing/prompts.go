package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// AskPolice returns the option that asks whether a seat is police. A seat's own number asks whether it is a bandit.
func AskPolice(seat engine.Seat) engine.OptionID { return "police-" + engine.SeatOption(seat).ID }

var (
	optionPass    = engine.Option{ID: "pass", Label: engine.M("killing.choice.pass"), Marks: engine.MarkPass}
	optionAbstain = engine.Option{ID: "abstain", Label: engine.M("killing.choice.abstain"), Marks: engine.MarkPass}
	optionDone    = engine.Option{ID: "done", Label: engine.M("killing.choice.done"), Marks: engine.MarkPass}
	onlyDone      = []engine.Option{optionDone}
	hintOwnKill   = engine.M("killing.hint.own-kill")
)

// numbersPerAbility sets apart the numbers of a prompt's second ability: 23 is that ability on seat 3.
const numbersPerAbility = 20

var verbs = map[engine.ID][]engine.Verb{
	PromptKill: {engine.VerbKill}, PromptInspect: verbCheck, PromptVote: {engine.VerbVote}, PromptElect: {engine.VerbVote},
	PromptShoot: {engine.VerbShoot, engine.VerbKill},
}

// pickSeat returns a prompt for one of the seats or the pass, with what a face needs to know of it.
func pickSeat(text engine.Msg, seats engine.Seats, pass *engine.Option) engine.Prompt {
	p := engine.PickOne(text, seatsOr(seats, pass))
	p.Verbs = verbs[text.ID]
	if text.ID == PromptVote || text.ID == PromptElect {
		p.Purpose = engine.PromptBallot
	}
	return p
}

// nightPrompt offers a seat its abilities for this part of the night. A seat that has none notes a hunch.
func (g *game) nightPrompt(seat engine.Seat) engine.Prompt {
	n, role := &g.tonight, g.role(seat)
	var room [roles.MaxAbilities]*roles.Ability
	offered := g.now().Offered(room[:0], seat, n.late, n.victim)
	n.offered[seat] = nil
	if len(offered) == 0 {
		return pickSeat(PromptHunch.With(flagIf("late", n.late)...), g.alive.Without(seat), &optionPass)
	}
	first := offered[0]
	n.offered[seat] = first
	if len(offered) == 1 && first.Index == 0 && isBanditKill(role, first) {
		return g.killPrompt(g.targets(seat, first), n.spared)
	}
	use := usages[first.Do.First()]
	p := engine.Prompt{Text: g.nightQuestion(seat, use.prompt, offered), Min: 1, Max: 1, Verbs: use.verbs}
	switch targets := g.targets(seat, first); {
	case first.Do == roles.Link:
		p.Options, p.Min, p.Max = engine.SeatOptions(targets), 2, 2
	case len(offered) == 1 && first.Option(seat) == engine.SeatOption(seat).ID && first.Do != roles.Cure:
		p.Options = seatsOr(targets, &optionPass)
		if last := g.state.Last[seat][first.Index]; !first.Repeat && g.alive.Has(last) {
			p.Barred = []engine.Barred{barSeat(last, targets, "killing.refusal.twice-running")}
		}
	default:
		g.offerEach(&p, seat, offered)
	}
	return p
}

func (g *game) targets(seat engine.Seat, a *roles.Ability) engine.Seats {
	return g.now().Targets(seat, a, g.tonight.victim)
}

// nightQuestion words a prompt. The roles of the nine versions have questions of their own, and the rest a derived one.
func (g *game) nightQuestion(seat engine.Seat, prompt engine.ID, offered []*roles.Ability) engine.Msg {
	if slices.Contains(originals, g.role(seat).Name) {
		return prompt.With(flagIf("check", prompt == PromptProtect && len(offered) > 1)...)
	}
	n, deeds := &g.tonight, make([]engine.Msg, len(offered))
	for i, a := range offered {
		left := 0
		if a.Uses > 0 {
			left = a.Uses - int(g.state.Used[seat][a.Index])
		}
		deeds[i] = engine.M("killing.part.offer", a.Verbs(), engine.Num("left", left))
	}
	args := flagIf("late", n.late)
	if n.late && g.holdsCure(seat) {
		args = append(args, engine.Who("victim", n.victim))
	}
	question := engine.M("killing.part.question", slices.Concat(args, []engine.Arg{engine.List("offers", deeds), engine.Flag("team", offered[0].Shared)})...)
	return prompt.With(append(args, engine.Nested("question", question))...)
}

// offerEach gives a prompt an option for each ability on each of its targets.
func (g *game) offerEach(p *engine.Prompt, seat engine.Seat, offered []*roles.Ability) {
	original := slices.Contains(originals, g.role(seat).Name)
	labelled := len(offered) > 1 && !original
	if labelled {
		p.Verbs = nil
	}
	for i, a := range offered {
		targets := g.targets(seat, a)
		if isBanditKill(g.role(seat), a) {
			targets &^= g.tonight.spared
		}
		verb := usages[a.Do.First()].verbs[0]
		if labelled && !slices.Contains(p.Verbs, verb) {
			p.Verbs = append(p.Verbs, verb)
		}
		for target := range targets.All() {
			option := engine.SeatOption(target)
			option.ID = a.Option(target)
			if i > 0 {
				option.Key = i*numbersPerAbility + int(target)
			}
			if !original {
				option.Label = engine.M("killing.choice.deed", a.Verbs(), engine.Who("target", target))
			} else if a.Do == roles.AskPolice {
				option.Label = engine.M("killing.choice.ask-police", engine.Who("target", target))
			}
			if labelled {
				option.Verb = verb
			}
			p.Options = append(p.Options, option)
		}
	}
	p.Options = append(p.Options, optionPass)
}

func (g *game) killPrompt(targets, spared engine.Seats) engine.Prompt {
	offered := targets &^ spared
	prompt := pickSeat(g.themed(PromptKill), offered, &optionPass)
	if offered&g.bandits != 0 {
		prompt.Options = slices.Clone(prompt.Options) // every game shares the list, and must not see these marks
	}
	if g.rules.Kill == KillCompulsory && offered != 0 {
		prompt.Options = prompt.Options[:offered.Len()]
	}
	for i := range prompt.Options {
		if option := &prompt.Options[i]; g.bandits.Has(option.Seat) {
			option.Marks, option.Hint = engine.MarkAlly, &hintOwnKill
		} else if g.rules.Kill == KillCompulsory && prompt.Default == nil {
			prompt.Default = engine.Picks{i} // for a client that answers with the default; a timeout draws a lot
		}
	}
	for seat := range (targets & spared).All() {
		prompt.Barred = append(prompt.Barred, barSeat(seat, offered, "killing.refusal.spared"))
	}
	return prompt
}

// barSeat lists a seat in its place among those on offer, with the reason why it is not one of them.
func barSeat(seat engine.Seat, offered engine.Seats, why engine.ID) engine.Barred {
	return engine.Barred{Option: engine.SeatOption(seat), Before: (offered & engine.FirstSeats(int(seat))).Len(), Why: why.With(engine.Who("target", seat))}
}
