package inferno

import "nightfall/engine"

// purging returns the living members of a camp, or nobody if they are too few to hold a purge.
func (g *game) purging(camp engine.Side) engine.Seats {
	if seats := g.livingIn(camp); seats.Len() > 1 {
		return seats
	}
	return 0
}

func (g *game) debates() {
	for _, camp := range sides {
		if last := g.livingIn(camp); last.Len() == 1 {
			g.announce(eventAlone, engine.Who("seat", last.First()), sideArg("camp", camp))
		}
	}
	if !g.voice {
		g.floor = g.all()
		g.holdDebate(g.purging(Police) | g.purging(Bandits))
		return
	}
	// The camps take turns to open, since the second has heard the first.
	first := sides[(g.round-1)%len(sides)]
	for _, camp := range []engine.Side{first, Enemy(first)} {
		g.floor = g.camp(camp)
		g.holdDebate(g.purging(camp), sideArg("camp", camp))
	}
	g.floor = g.all()
}

// holdDebate lasts until every speaker is done. It names the camp when only one has the floor.
func (g *game) holdDebate(speakers engine.Seats, camp ...engine.Arg) {
	if speakers == 0 {
		return
	}
	g.announce(eventDebate, append(camp, engine.Group("speakers", speakers))...)
	ask := engine.Ask{Wait: g.waiting(g.debate, "inferno.status.debate", camp...)}
	ask.Talk, ask.Turnout = true, true
	if g.voice {
		ask.Floor = speakers
	}
	done := []engine.Option{passOption("done")}
	for seat := range speakers.All() {
		prompt := engine.PickOne(PromptDebate.With(sideArg("camp", g.campOf(seat))), done)
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: prompt})
	}
	g.table.Ask(ask)
}

// purges lets both camps vote at once, through any run-offs, and then gives both verdicts.
func (g *game) purges() {
	var all []*Ballot
	for _, camp := range sides {
		if seats := g.purging(camp); seats != 0 {
			all = append(all, &Ballot{Camp: camp, Candidates: seats})
		}
	}
	for runOff := 0; runOff <= mostRunOffs; runOff++ {
		var open []*Ballot
		for _, b := range all {
			if candidates := b.Candidates & g.living; candidates.Len() > 1 {
				*b = Ballot{Camp: b.Camp, RunOff: runOff, Candidates: candidates, Voters: g.livingIn(b.Camp)}
				open = append(open, b)
			}
		}
		g.holdBallots(open)
		for _, b := range open {
			b.Candidates = b.leaders()
		}
	}
	for _, b := range all {
		g.verdict(b.Camp, b.Candidates&g.living)
	}
}

// verdict falls on the camp's leading candidate, drawn by lot if there are still several.
func (g *game) verdict(camp engine.Side, leaders engine.Seats) {
	chosen, byLot := leaders.First(), leaders.Len() > 1
	if byLot {
		chosen = g.table.Lot(engine.ForPublicLots, leaders)
	}
	spared := g.cards[chosen] == Chief || g.cards[chosen] == Confidant
	g.announce(EventVerdict, sideArg("camp", camp), engine.Who("seat", chosen), engine.Flag("spared", spared), engine.Flag("lot", byLot))
	if chosen != engine.NoSeat && !spared {
		g.kill(chosen, Purged)
	}
}
