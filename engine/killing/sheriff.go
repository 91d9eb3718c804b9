package killing

import (
	"cmp"
	"slices"

	"nightfall/engine"
)

var (
	optionsStand = []engine.Option{{ID: "stand", Label: engine.M("killing.choice.stand")}, {ID: "pass", Label: engine.M("killing.choice.sit-out"), Marks: engine.MarkPass}}
	optionsStay  = []engine.Option{{ID: "stay", Label: engine.M("killing.choice.stay")}, {ID: "withdraw", Label: engine.M("killing.choice.withdraw")}}
	optionTear   = engine.Option{ID: "tear", Label: engine.M("killing.choice.tear"), Marks: engine.MarkPass}
)

// election chooses a sheriff on day 1. The night's dead have not been told, and take part.
func (g *game) election() {
	g.electing = true
	g.announce(EventElection, g.roundArg())
	stood := g.askAll(g.alive, PromptStand, optionsStand, "stand")
	g.announce(eventCandidates, engine.Group("seats", stood))
	running := stood
	if running.Len() > 1 {
		g.hearEach(running, 1, PhaseCampaign, g.rules.lengths.speech, PromptCampaign)
	}
	running &= g.alive
	if running.Len() > 1 && !g.cutShort() {
		g.announce(eventLastCall)
		for seat := range g.askAll(running, PromptStay, optionsStay, "withdraw").All() {
			running = running.Without(seat)
			g.announce(EventWithdrew, engine.Who("seat", seat))
		}
	}
	for runOff := 0; runOff <= 1 && !g.cutShort() && (running&g.alive).Len() > 1 && g.alive&^stood != 0; runOff++ {
		if runOff > 0 {
			g.runOffSpeeches(running)
		}
		if !g.cutShort() {
			running, _ = g.ballot(poll{candidates: running & g.alive, barred: stood, runOff: runOff, election: true})
		}
	}
	running &= g.alive
	if running.Len() == 1 && !g.cutShort() {
		g.sheriff = running.First()
	}
	g.announce(EventSheriff, engine.Who("seat", g.sheriff))
	g.electing = false
}

// askAll puts one question of the election to some seats at once, and returns those who gave an answer.
func (g *game) askAll(seats engine.Seats, prompt engine.ID, options []engine.Option, answer engine.OptionID) (gave engine.Seats) {
	g.phase = PhaseElection
	ask := engine.Ask{Wait: g.wait(g.rules.lengths.vote, engine.M("killing.status.election")), Questions: g.questions[:0]}
	ask.Turn, ask.Turnout = true, true
	for seat := range seats.All() {
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: engine.PickOne(prompt.With(), options)})
	}
	for _, reply := range g.table.Ask(ask) {
		if reply.Option().ID == answer {
			gave = gave.With(reply.Seat)
		}
	}
	return gave
}

// speakingOrder goes round from the opener. A sheriff chooses the way round instead, from beside the dead or himself, and speaks last.
func (g *game) speakingOrder(firstDead engine.Seat) (order []engine.Seat, down bool) {
	sheriff := g.sheriff
	others := g.alive.Without(sheriff)
	if sheriff == engine.NoSeat || others == 0 {
		return slices.Collect(g.alive.From(g.opener)), false
	}
	order = slices.Collect(others.From(others.After(cmp.Or(firstDead, sheriff))))
	if len(order) > 1 {
		q := engine.Question{Seat: sheriff, Prompt: engine.PickOne(PromptOrder.With(), []engine.Option{
			{ID: "up", Label: engine.M("killing.choice.up", engine.Who("first", order[0]))},
			{ID: "down", Label: engine.M("killing.choice.down", engine.Who("first", order[len(order)-1]))},
		})}
		if down = g.turn(PhaseOrder, g.rules.lengths.vote, q, engine.NoSeat).Option().ID == "down"; down {
			slices.Reverse(order)
		}
	}
	g.opener = order[0]
	return append(order, sheriff), down
}

// bequeath has a sheriff who is dead, or has lost his vote, pass the badge or tear it up.
func (g *game) bequeath(seat engine.Seat) {
	if seat != g.sheriff {
		return
	}
	q := engine.Question{Seat: seat, Prompt: pickSeat(PromptBadge.With(), g.alive&^g.voteless, &optionTear)}
	heir := g.turn(PhaseBadge, g.rules.lengths.vote, q, engine.NoSeat).Option().Seat
	if seat == g.sheriff { // he may have been removed meanwhile
		g.passBadge((g.alive & engine.SeatsOf(heir)).First())
	}
}

func (g *game) passBadge(heir engine.Seat) {
	g.announce(eventBadge, engine.Who("seat", g.sheriff), engine.Who("target", heir))
	g.sheriff = heir
}
