package killing

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// policeQuestion starts the id of an option that asks whether a seat is police. The seat's number follows.
const policeQuestion = "police-"

// AskPolice returns the option that asks whether a seat is police. A seat's own number asks whether it is a bandit.
func AskPolice(seat engine.Seat) engine.OptionID { return policeQuestion + engine.SeatOption(seat).ID }

var (
	optionPass    = engine.Option{ID: "pass", Label: engine.M("killing.choice.pass"), Marks: engine.MarkPass}
	optionAbstain = engine.Option{ID: "abstain", Label: engine.M("killing.choice.abstain"), Marks: engine.MarkPass}
	optionDone    = engine.Option{ID: "done", Label: engine.M("killing.choice.done"), Marks: engine.MarkPass}
	onlyDone      = []engine.Option{optionDone}
	hintOwnKill   = engine.M("killing.hint.own-kill")
)

// numbersPerAbility sets apart the numbers of a prompt's second ability: 23 is always that ability on seat 3.
const numbersPerAbility = 20

var verbs = map[engine.ID][]engine.Verb{
	PromptKill: {engine.VerbKill}, PromptCheck: {engine.VerbCheck}, PromptProtect: {engine.VerbProtect, engine.VerbSave},
	PromptAsk: {engine.VerbCheck}, PromptJudge: {engine.VerbKill}, PromptInspect: {engine.VerbCheck}, PromptVote: {engine.VerbVote},
}

// declared adds what a face needs to know of a prompt.
func declared(p engine.Prompt) engine.Prompt {
	if p.Verbs = verbs[p.Text.ID]; p.Text.ID == PromptVote {
		p.Purpose = engine.PromptBallot
	}
	return p
}

// power returns what a seat can do tonight.
func (g *game) power(seat engine.Seat) Power {
	switch role := g.role(seat); {
	case role == Bandit && g.rules.Kill != KillNever:
		return PowerKill
	case role == Police:
		return PowerCheck
	case role == Doctor:
		return PowerProtect
	case role == Accomplice && g.rules.Accomplice == AccompliceAsks && g.round > 1:
		return PowerAskBandit
	case role == Arbiter && !g.spent.Has(seat):
		return PowerJudge
	}
	return PowerHunch
}

func (g *game) choiceOf(reply engine.Reply) choice {
	option := reply.Option()
	if strings.HasPrefix(string(option.ID), policeQuestion) {
		return choice{PowerAskPolice, option.Seat}
	}
	return choice{g.power(reply.Seat), option.Seat}
}

func (g *game) nightPrompt(seat engine.Seat, spared engine.Seats) engine.Prompt {
	others := g.alive.Without(seat)
	switch g.power(seat) {
	case PowerKill:
		return g.killPrompt(spared)
	case PowerCheck:
		return pickSeat(PromptCheck.With(), others&^g.police, &optionPass)
	case PowerProtect:
		targets := others
		if g.rules.SelfSave {
			targets = g.alive
		}
		if g.rules.DoctorCheck {
			return pickSeatOrAsk(PromptProtect.With(engine.Flag("check", true)), targets, others)
		}
		return pickSeat(PromptProtect.With(), targets, &optionPass)
	case PowerAskBandit:
		return pickSeatOrAsk(PromptAsk.With(), others, others)
	case PowerJudge:
		return pickSeat(PromptJudge.With(), others, &optionPass)
	}
	return pickSeat(PromptHunch.With(), others, &optionPass)
}

func pickSeat(text engine.Msg, seats engine.Seats, pass *engine.Option) engine.Prompt {
	return declared(engine.PickOne(text, seatsOr(seats, pass)))
}

// pickSeatOrAsk also offers to ask whether one of the others is police.
func pickSeatOrAsk(text engine.Msg, seats, others engine.Seats) engine.Prompt {
	questions := engine.SeatOptions(others, optionPass)
	for i := range others.Len() {
		option := &questions[i]
		option.ID, option.Label = AskPolice(option.Seat), engine.M("killing.choice.ask-police", engine.Who("target", option.Seat))
		option.Key = numbersPerAbility + int(option.Seat)
	}
	return declared(engine.PickOne(text, engine.SeatOptions(seats, questions...)))
}

func (g *game) killPrompt(spared engine.Seats) engine.Prompt {
	targets := g.alive
	if !g.rules.OwnKill {
		targets &^= g.bandits
	}
	offered := targets &^ spared
	prompt := pickSeat(PromptKill.With(), offered, &optionPass)
	if g.rules.OwnKill {
		prompt.Options = slices.Clone(prompt.Options) // the marks are this game's own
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
		prompt.Barred = append(prompt.Barred, engine.Barred{
			Option: engine.SeatOption(seat), Before: (offered & engine.FirstSeats(int(seat))).Len(),
			Why: engine.M("killing.refusal.spared", engine.Who("target", seat)),
		})
	}
	return prompt
}
