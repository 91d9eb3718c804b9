package inferno

import (
	"nightfall/engine"
	"nightfall/engine/internal/talk"
)

// Describe renders a topic as plain lines.
func (v *View) Describe(topic engine.Topic) []engine.Section {
	if v.seating == 0 {
		return nil
	}
	switch topic {
	case engine.TopicRole:
		return v.roleCard()
	case engine.TopicTable:
		return v.table()
	case engine.TopicHand:
		return section(engine.M("inferno.title.nights"), v.ownNights())
	case engine.TopicRecord:
		return v.record()
	case engine.TopicTips:
		return v.tips()
	case engine.TopicStory:
		return v.story()
	}
	return nil
}

// section returns a page of one section, or of none if it would be empty.
func section(title engine.Msg, lines []engine.Msg) []engine.Section {
	if len(lines) == 0 {
		return nil
	}
	return []engine.Section{{Title: title, Lines: lines}}
}

func (v *View) roleCard() []engine.Section {
	role := v.known[v.me]
	if role == "" {
		return nil
	}
	me, side := engine.Who("seat", v.me), v.Side(v.me)
	hidden := engine.Flag("hidden", role == Undercover)
	var known []engine.Msg
	for _, ally := range knows[role] {
		known = append(known, eventKnows.With(me, roleArg(ally), engine.Who("target", v.Holder(side, ally))))
	}
	known = append(known, engine.ID("inferno.blind."+role).With())
	return []engine.Section{
		{Title: engine.M("inferno.title.you"), Lines: []engine.Msg{
			eventRole.With(me, roleArg(role), sideArg("side", side), sideArg("camp", v.campOf(v.me)), hidden), duty(role),
		}},
		{Title: engine.M("inferno.title.known"), Lines: known},
		{Title: engine.M("inferno.title.goal"), Lines: []engine.Msg{
			engine.M("inferno.card.goal", sideArg("side", side), sideArg("enemy", Enemy(side))), engine.M("inferno.card.danger", sideArg("side", side)),
		}},
		{Title: engine.M("inferno.title.tonight"), Lines: []engine.Msg{v.tonight()}},
	}
}

func (v *View) tonight() engine.Msg {
	role := v.known[v.me]
	switch {
	case !v.living.Has(v.me):
		return engine.M("inferno.card.dead", engine.Flag("all", v.Holder(Enemy(v.Side(v.me)), Chief) != engine.NoSeat))
	case v.HasKill():
		return engine.M("inferno.card.kill", sideArg("camp", Enemy(v.Side(v.me))))
	case role == Member || v.strict:
		return engine.M("inferno.card.note")
	}
	return engine.M("inferno.card.heir", engine.Flag("hidden", role == Undercover))
}

func (v *View) table() (page []engine.Section) {
	for _, camp := range sides {
		var lines []engine.Msg
		for seat := range v.camp(camp).All() {
			lines = append(lines, engine.M("inferno.line.seat", engine.Who("seat", seat), engine.List("facts", v.facts(seat))))
		}
		page = append(page, engine.Section{Title: wish(camp).Label, Lines: lines})
	}
	return page
}

func (v *View) facts(seat engine.Seat) (facts []engine.Msg) {
	add := func(when bool, id engine.ID, args ...engine.Arg) {
		if when {
			facts = append(facts, id.With(args...))
		}
	}
	death, dead := v.Death(seat)
	add(v.known[seat] != "", "inferno.fact.role", roleArg(v.known[seat]), sideArg("side", v.Side(seat)))
	add(dead, "inferno.fact.dead", causeArg(death.Cause), engine.Num("round", death.Round))
	add(v.spared.Has(seat), "inferno.fact.spared")
	add(v.claims[seat] != "", "inferno.fact.claim", roleArg(v.claims[seat]))
	add(v.marks[seat] != "", "inferno.fact.mark", roleArg(v.marks[seat]))
	add(v.Guess(seat) != "", "inferno.fact.guess", roleArg(v.Guess(seat)))
	if b := v.ballot(v.campOf(seat)); b != nil && v.phase == PhaseVote {
		add(b.Cast.Has(seat), "inferno.fact.vote", engine.Who("target", b.Votes[seat]))
		add(b.For(seat) != 0, "inferno.fact.votes", engine.Num("count", b.For(seat).Len()))
	}
	return facts
}

func (v *View) ownNights() (lines []engine.Msg) {
	for _, round := range v.rounds {
		number := engine.Num("round", round.Number)
		for _, order := range round.Orders {
			if order.Killer == v.me {
				lines = append(lines, engine.M("inferno.line.order", number, engine.Who("target", order.Target)))
			}
		}
		if round.Note != engine.NoSeat {
			lines = append(lines, engine.M("inferno.line.note", number, engine.Who("target", round.Note)))
		}
	}
	return lines
}

func roundTitle(round *Round) engine.Msg {
	return engine.M("inferno.title.round", engine.Num("round", round.Number))
}

func (v *View) record() (page []engine.Section) {
	var stances talk.Stances
	for i := range v.rounds {
		round := &v.rounds[i]
		for _, said := range round.Said {
			stances.Add(round.Number, said.Seat, said.Act, said.Target)
		}
		var lines []engine.Msg
		if round.Killed != 0 {
			lines = append(lines, engine.M("inferno.line.killed", engine.Group("dead", round.Killed)))
		}
		for _, camp := range sides {
			lines = append(lines, v.campRecord(round, camp)...)
		}
		if round.Removed != 0 {
			lines = append(lines, engine.M("inferno.line.removed", engine.Group("dead", round.Removed)))
		}
		page = append(page, section(roundTitle(round), lines)...)
	}
	page = append(page, section(engine.M("engine.stances.title"), stances.Lines())...)
	var notes []engine.Msg
	for seat := range v.all().All() {
		if v.marks[seat] != "" {
			notes = append(notes, engine.M("inferno.line.mark", engine.Who("target", seat), roleArg(v.marks[seat])))
		}
	}
	return append(page, section(engine.M("inferno.title.notes"), append(notes, v.ownNights()...))...)
}

// campRecord lists a camp's claims, closed ballots and verdict in one round.
func (v *View) campRecord(round *Round, camp engine.Side) (lines []engine.Msg) {
	for _, said := range round.Said {
		if v.campOf(said.Seat) == camp && said.Role != "" {
			lines = append(lines, said.event)
		}
	}
	for _, b := range round.Ballots {
		if b.Camp == camp && b.Closed {
			lines = append(lines, b.tally())
		}
	}
	for _, verdict := range round.Verdicts {
		if verdict.Camp == camp {
			lines = append(lines, verdict.event)
		}
	}
	return lines
}
