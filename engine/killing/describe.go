package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/talk"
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
	role := v.Role()
	if role == "" {
		return nil
	}
	var knows, wins lines
	if role == Accomplice {
		knows.add(engine.ID("killing.knows." + v.accomplice))
	}
	knows.when(v.Allies() != 0, "killing.card.allies", engine.Group("allies", v.Allies()), RoleArg("role", v.seats[v.Allies().First()].Role))
	knows = append(knows, v.findings()...)
	knows.when(len(knows) == 0, "killing.card.alone")
	wins.add("killing.card.side", sideArg("side", SideOf(role)))
	wins = append(wins, engine.M("killing.rule.town-wins"), banditsWin(v.win))
	if SideOf(role) == Bandits {
		wins[1], wins[2] = wins[2], wins[1]
	}
	wins.when(v.mistakes > 0, "killing.rule.mistakes", engine.Num("count", v.mistakes))
	return []engine.Section{
		section("killing.title.you", eventRole.With(engine.Who("seat", v.me), RoleArg("role", role)), about(role)),
		section("killing.title.knows", knows...),
		section("killing.title.winning", wins...),
		section("killing.title.tonight", v.task()),
	}
}

// task says what the viewer does at night.
func (v *View) task() engine.Msg {
	role := v.Role()
	spent := slices.ContainsFunc(v.deeds, func(d Deed) bool { return d.Power == PowerJudge && d.Seat == v.me })
	switch {
	case !v.alive.Has(v.me):
		return engine.M("killing.card.dead")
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
			l = append(l, deed.msg())
		}
	}
	return l
}

func (v *View) tableLines() (l lines) {
	for seat := range v.all.All() {
		s := v.Seat(seat)
		var facts lines
		facts.when(seat == v.me, "killing.fact.you")
		facts.when(s.Role != "", "killing.fact.role", RoleArg("role", s.Role))
		facts.when(s.Role == "" && s.Cleared, "killing.fact.cleared")
		facts.when(!s.Alive, "killing.fact.out", engine.Nested("cause", s.Cause.label()), engine.Num("round", s.Died), engine.Flag("night", s.Cause == Killed || s.Cause == Judged))
		facts.when(s.Claim != "" && !s.Shown, "killing.fact.claims", RoleArg("role", s.Claim))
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
	for _, ballot := range v.ballots {
		l.add("killing.view.ballot", engine.Num("day", ballot.Day), engine.Num("runoff", ballot.RunOff),
			ballot.Votes.piles(), engine.Group("abstained", ballot.Votes[engine.NoSeat]))
	}
	return l
}

// msg words a claim or a report as a line of the board of claims.
func (s Said) msg() engine.Msg {
	who := engine.Who("seat", s.Seat)
	if s.Act == engine.ActClaim {
		return engine.M("killing.view.claim", who, engine.Num("day", s.Day), RoleArg("role", engine.Role(s.Word)))
	}
	return engine.M("killing.view.report", who, engine.Num("night", s.Night), engine.Who("target", s.Target), engine.Nested("word", finding(s.Word).Label))
}

func (v *View) claimLines() (l lines) {
	board := v.claims()
	slices.SortStableFunc(board, func(a, b Said) int { return int(a.Seat) - int(b.Seat) })
	for _, said := range board {
		l = append(l, said.msg())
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
		l.when(s.Mark != "", eventMark, target, RoleArg("role", s.Mark))
		l.when(s.Guess != "", eventGuess, engine.Who("seat", v.me), target, RoleArg("role", s.Guess))
	}
	for _, deed := range v.deeds {
		l.when(deed.Power == PowerHunch && deed.Seat == v.me, "killing.view.hunch", engine.Num("night", deed.Night), engine.Who("target", deed.Target))
	}
	return l
}
