package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/talk"
	"nightfall/engine/killing/internal/roles"
)

// Describe renders a topic as plain lines.
func (v *View) Describe(topic engine.Topic) []engine.Section {
	if v.all == 0 {
		return nil
	}
	switch topic {
	case engine.TopicRole:
		return v.roleCard()
	case engine.TopicTable:
		return []engine.Section{{Title: v.heading(), Lines: v.tableLines()}}
	case engine.TopicHand:
		return nonEmpty(section("killing.title.findings", v.findings()...))
	case engine.TopicRecord:
		return nonEmpty(section("killing.title.votes", v.voteLines()...), section("killing.title.claims", v.claimLines()...),
			section("engine.stances.title", v.stanceLines()...), section("killing.title.notes", v.noteLines()...))
	case engine.TopicTips:
		return v.tips()
	case engine.TopicStory:
		return v.story()
	}
	return nil
}

func nonEmpty(sections ...engine.Section) []engine.Section {
	if sections = slices.DeleteFunc(sections, func(s engine.Section) bool { return len(s.Lines) == 0 }); len(sections) > 0 {
		return sections
	}
	return nil
}

func (v *View) roleCard() []engine.Section {
	if v.Role() == "" {
		return nil
	}
	role := v.roleOf(v.me)
	you := append(lines{eventRole.With(engine.Who("seat", v.me), engine.Term("role", role.Term))}, v.describe(role, v.anyDeal)...)
	if a := role.With(roles.Explode); a != nil && !v.anyDeal {
		you = append(you, a.Line(v.wolves))
	}
	wins := lines{v.sideLine(role)}
	if role.Goal == "" {
		sides := v.winLines(v.win, v.mistakes)
		if role.Side == Bandits {
			sides[0], sides[1] = sides[1], sides[0]
		}
		wins = append(wins, sides...)
	} else {
		goal := engine.ID("killing.goal." + role.Goal)
		wins.add(goal)
		you = slices.DeleteFunc(you, func(line engine.Msg) bool { return line.ID == goal })
	}
	return []engine.Section{
		section("killing.title.you", you...),
		section("killing.title.knows", v.knowledge(role)...),
		section("killing.title.winning", wins...),
		section("killing.title.tonight", v.task()),
	}
}

func (v *View) knowledge(own *roles.Role) (l lines) {
	l.when(own.Name == Accomplice && !v.anyDeal, engine.ID("killing.knows."+v.accomplice))
	for _, part := range v.cast {
		seats := v.Allies() & v.Known(part.Name)
		if part.Side == own.Side {
			l.when(seats != 0, "killing.card.allies", engine.Group("allies", seats), engine.Term("role", part.Term))
		} else if seats != 0 {
			l = append(l, v.teamMsg(part.Name, seats))
		}
	}
	for lover := range v.seats[v.me].Linked.All() {
		l.add(eventLinked, engine.Who("seat", v.me), engine.Who("target", lover))
	}
	l = append(l, v.findings()...)
	l.when(len(l) == 0, "killing.card.alone")
	l.when(v.will != "", eventWillKept, engine.Who("seat", v.me), engine.Text("words", v.will))
	return l
}

// task says what the viewer does at night.
func (v *View) task() engine.Msg {
	role := v.Role()
	spent := slices.ContainsFunc(v.deeds, func(d Deed) bool { return d.Power == PowerJudge && d.Seat == v.me })
	switch {
	case !v.alive.Has(v.me):
		return engine.M("killing.card.dead")
	case v.anyDeal && slices.ContainsFunc(v.roleOf(v.me).Abilities, (*roles.Ability).Nightly):
		return engine.M("killing.card.act")
	case v.anyDeal:
		role = Civilian
	case role == Bandit && !v.kills:
		return engine.M("killing.card.meet")
	case spent || role == Accomplice && v.accomplice != AccompliceAsks:
		role = Civilian
	}
	return engine.M(engine.ID("killing.task." + role))
}

func (v *View) findings() (l lines) {
	for _, deed := range v.deeds {
		if v.did(deed) && deed.Power != PowerHunch {
			l = append(l, v.deedMsg(deed))
		}
	}
	return l
}

func (v *View) tableLines() (l lines) {
	for seat := range v.all.All() {
		s := v.Seat(seat)
		var facts lines
		facts.when(seat == v.me, "killing.fact.you")
		facts.when(s.Role != "", "killing.fact.role", v.RoleArg("role", s.Role))
		facts.when(s.Role == "" && s.Cleared, "killing.fact.cleared", flagIf("wolves", v.wolves)...)
		facts.when(s.Role == "" && s.Caught, "killing.fact.caught", flagIf("wolves", v.wolves)...)
		facts.when(seat == v.sheriff, "killing.fact.sheriff")
		facts.when(v.running.Has(seat), "killing.fact.candidate")
		facts.when(v.voteless.Has(seat), "killing.fact.voteless")
		facts.when(s.Linked != 0, "killing.fact.linked", engine.Group("seats", s.Linked))
		facts.when(!s.Alive, "killing.fact.out", engine.Nested("cause", s.Cause.label()), engine.Num("round", s.Died), engine.Flag("night", s.Cause.nightly()))
		facts.when(s.Claim != "" && !s.Shown, "killing.fact.claims", v.RoleArg("role", s.Claim))
		facts.when(seat == v.speaker, "killing.fact.floor")
		facts.when(seat == v.next, "killing.fact.next")
		facts.when(s.Chose, "killing.fact.chose", engine.Who("target", s.Choice))
		facts.when(s.Voted, "killing.fact.voted", engine.Who("target", s.Vote))
		facts.when(s.Tally > 0, "killing.fact.tally", engine.Num("votes", s.Tally))
		l.add("killing.view.seat", engine.Who("seat", seat), engine.List("facts", facts))
	}
	return l
}

func (v *View) voteLines() (l lines) {
	for _, ballot := range slices.Concat(v.elections, v.ballots) {
		l.add("killing.view.ballot", engine.Num("day", ballot.Day), engine.Num("runoff", ballot.RunOff), engine.Flag("election", ballot.Election),
			engine.Flag("majority", ballot.decided),
			ballot.Votes.piles(func(target engine.Seat) int { return ballot.halves[target] }), engine.Group("abstained", ballot.Votes[engine.NoSeat]))
	}
	return l
}

// saidMsg words a claim or a report as a line of the board of claims.
func (v *View) saidMsg(s Said) engine.Msg {
	who := engine.Who("seat", s.Seat)
	if s.Act == engine.ActClaim {
		return engine.M("killing.view.claim", who, engine.Num("day", s.Day), v.RoleArg("role", engine.Role(s.Word)))
	}
	return engine.M("killing.view.report", who, engine.Num("night", s.Night), engine.Who("target", s.Target), engine.Nested("word", v.finding(s.Word).Label))
}

func (v *View) claimLines() (l lines) {
	board := v.claims()
	slices.SortStableFunc(board, func(a, b Said) int { return int(a.Seat) - int(b.Seat) })
	for _, said := range board {
		l = append(l, v.saidMsg(said))
	}
	return l
}

// stanceLines tells, day by day, who suspected and who trusted each seat.
func (v *View) stanceLines() []engine.Msg {
	var stances talk.Stances
	for _, said := range v.statements {
		stances.Add(said.Day, said.Seat, said.Act, said.Target)
	}
	return stances.Lines()
}

func (v *View) noteLines() (l lines) {
	for seat := range v.all.All() {
		s, target := v.seats[seat], engine.Who("target", seat)
		l.when(s.Mark != "", eventMark, target, v.RoleArg("role", s.Mark))
		l.when(s.Guess != "", eventGuess, engine.Who("seat", v.me), target, v.RoleArg("role", s.Guess))
	}
	for _, deed := range v.deeds {
		l.when(deed.Power == PowerHunch && deed.Seat == v.me, "killing.view.hunch", engine.Num("night", deed.Night), engine.Who("target", deed.Target))
	}
	return l
}
