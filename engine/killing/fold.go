package killing

import "nightfall/engine"

// Apply folds the viewer's next event into the view.
func (v *View) Apply(m engine.Msg) {
	seat, target := m.Seat("seat"), m.Seat("target")
	switch m.ID {
	case eventSetup:
		v.setUp(m)
	case eventRole:
		v.seats[seat].Role = word[engine.Role](m, "role")
	case eventTeam:
		for member := range m.Seats("seats").All() {
			v.seats[member].Role = word[engine.Role](m, "role")
		}
	case eventReveal:
		v.applyAll(m.List("teams"))
	case EventNight:
		v.newHalf(m.Num("round"), PhaseNight)
	case EventDawn, eventDay:
		v.newHalf(m.Num("round"), PhaseDawn)
	case eventChoice:
		v.seats[seat].Chose, v.seats[seat].Choice = true, target
	case EventDeath:
		v.die(Death{Seat: seat, Cause: word[Cause](m, "cause"), Round: m.Num("round")})
		v.show(seat, m)
	case eventInspected:
		v.show(target, m)
		v.inspected = append(v.inspected, inspection{v.round, m})
	case eventSpeeches:
		v.enter(PhaseSpeeches)
	case eventDebate:
		v.enter(PhaseDebate)
	case eventFloor:
		v.phase, v.speaker, v.next = word[Phase](m, "phase"), seat, m.Seat("next")
	case eventNamed:
		v.seats[target].Named++
		v.statements = append(v.statements, Said{Day: v.round, Seat: seat, Act: engine.ActSuspect, Target: target})
	case EventStatement, engine.EventHeard, engine.EventUnsaid:
		v.hear(m)
	case eventBallot:
		v.enter(PhaseVote)
		v.ballot = Ballot{Day: v.round, RunOff: m.Num("runoff"), Candidates: m.Seats("candidates"), Voters: m.Seats("voters")}
	case eventVote:
		v.ballot.Votes.box().Cast(seat, target)
	case eventTally:
		v.count(m)
	case EventVerdict:
		if len(v.ballots) > 0 {
			v.ballots[len(v.ballots)-1].Lot = m.Flag("lot")
		}
	case eventMark:
		v.seats[target].Mark = word[engine.Role](m, "role")
	case eventGuess:
		v.guess(guess{seat, target, word[engine.Role](m, "role")})
	case EventEnd:
		v.enter(PhaseOver)
		v.winner, v.ending = word[engine.Side](m, "winner"), m
	case eventSecrets:
		v.deeds, v.guesses = nil, nil
		v.applyAll(m.List("secrets"))
	default:
		if deed, ok := readDeed(m); ok {
			v.learn(deed)
		}
	}
}

func (v *View) applyAll(events []engine.Msg) {
	for _, event := range events {
		v.Apply(event)
	}
}

func (v *View) setUp(m engine.Msg) {
	v.all = engine.FirstSeats(m.Num("seats"))
	v.alive = v.all
	v.win, v.accomplice = word[WinRule](m, "win"), word[AccompliceForm](m, "accomplice")
	v.kills, v.voice = m.Flag("kill"), m.Flag("voice")
	if word[CardRule](m, "cards") != CardsHidden {
		v.mistakes = m.Num("mistakes")
	}
	for _, share := range m.List("deal") {
		v.deal = append(v.deal, engine.Share{Role: word[engine.Role](share, "role"), Count: share.Num("count")})
	}
}

func (v *View) enter(phase Phase) { v.phase, v.speaker, v.next = phase, engine.NoSeat, engine.NoSeat }

// newHalf begins a night or a day, and clears what belonged to the last one.
func (v *View) newHalf(round int, phase Phase) {
	v.enter(phase)
	v.round, v.ballot = round, Ballot{}
	for i := range v.seats {
		v.seats[i].Chose, v.seats[i].Choice, v.seats[i].Named = false, engine.NoSeat, 0
	}
}

func (v *View) die(death Death) {
	v.alive = v.alive.Without(death.Seat)
	v.seats[death.Seat].Cause, v.seats[death.Seat].Died = death.Cause, death.Round
	v.deaths = append(v.deaths, death)
	if death.Cause == Removed {
		v.ballot.Votes.box().Withdraw(death.Seat)
		v.seats[death.Seat].Chose, v.seats[death.Seat].Choice = false, engine.NoSeat
	}
}

func (v *View) show(seat engine.Seat, m engine.Msg) {
	if role := word[engine.Role](m, "role"); role != "" {
		v.seats[seat].Role, v.seats[seat].Shown = role, true
	}
}

func (v *View) count(m engine.Msg) {
	v.enter(PhaseVote)
	v.ballot.Votes = Votes{engine.NoSeat: m.Seats("abstained")}
	for _, pile := range m.List("piles") {
		v.ballot.Votes[pile.Seat("target")] = pile.Seats("voters")
	}
	v.ballots = append(v.ballots, v.ballot)
}

func (v *View) guess(g guess) {
	if g.seat == v.me {
		v.seats[g.target].Guess = g.role
	}
	if v.phase == PhaseOver {
		v.guesses = append(v.guesses, g)
	}
}

func (v *View) learn(deed Deed) {
	v.deeds = append(v.deeds, deed)
	switch target := &v.seats[deed.Target]; deed.Power {
	case PowerCheck, PowerAskBandit, PowerJudge:
		if deed.Yes {
			target.Role = Bandit
		} else if v.did(deed) {
			target.Cleared = true
		}
	case PowerAskPolice:
		if deed.Yes {
			target.Role = Police
		}
	}
}
