package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// Apply folds the viewer's next event into the view.
func (v *View) Apply(m engine.Msg) {
	seat, target := m.Seat("seat"), m.Seat("target")
	if slices.Contains(retold, m.ID) {
		v.moments = append(v.moments, moment{v.round, m})
	}
	switch m.ID {
	case eventSetup:
		v.setUp(m)
	case eventRole:
		v.seats[seat].Role = word[engine.Role](m, "role")
	case eventTeam:
		for member := range m.Seats("seats").All() {
			v.seats[member].Role = word[engine.Role](m, "role")
		}
	case EventReveal:
		v.applyAll(m.List("teams"))
	case EventNight:
		v.newHalf(m.Num("round"), PhaseNight)
	case EventDawn, EventDay:
		v.newHalf(m.Num("round"), PhaseDawn)
	case eventLateNight:
		v.newHalf(v.round, PhaseNight)
	case eventChoice:
		v.seats[seat].Chose, v.seats[seat].Choice = true, target
	case EventDeath:
		v.die(Death{Seat: seat, Cause: word[Cause](m, "cause"), Round: m.Num("round")})
		v.show(seat, m)
	case eventInspected:
		v.show(target, m)
	case eventSpeeches:
		v.enter(PhaseSpeeches)
	case eventDebate:
		v.enter(PhaseDebate)
	case eventFloor:
		v.phase, v.speaker, v.next = word[Phase](m, "phase"), seat, m.Seat("next")
	case EventNamed:
		v.seats[target].Named++
		v.statements = append(v.statements, Said{Day: v.round, Seat: seat, Act: engine.ActSuspect, Target: target})
	case EventStatement, engine.EventHeard, engine.EventUnsaid:
		v.hear(m)
	case eventBallot:
		v.enter(PhaseVote)
		v.ballot = Ballot{
			Day: v.round, RunOff: m.Num("runoff"), Candidates: m.Seats("candidates"), Voters: m.Seats("voters"),
			Sealed: m.Flag("sealed"), Election: m.Flag("election"),
		}
	case EventVote:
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
		} else {
			v.applyAdded(m, seat, target)
		}
	}
}

// applyAdded folds the events that Werewolf and Mafia added: the election, the powers used by day, links and wills.
func (v *View) applyAdded(m engine.Msg, seat, target engine.Seat) {
	switch m.ID {
	case EventElection:
		v.newHalf(m.Num("round"), PhaseElection)
		v.electing = true
	case eventCandidates:
		v.stood, v.running = m.Seats("seats"), m.Seats("seats")
	case eventLastCall:
		v.enter(PhaseElection)
	case EventWithdrew:
		v.running = v.running.Without(seat)
	case eventTie:
		v.running &= m.Seats("seats")
	case EventSheriff:
		v.sheriff, v.running, v.electing = seat, 0, false
	case eventBadge:
		v.sheriff = target
	case EventShot:
		v.show(seat, m)
		v.shots = append(v.shots, Deed{Night: v.round, Power: PowerStrike, Seat: seat, Target: target, Yes: !m.Flag("missed"), Day: true})
	case EventExplode:
		v.show(seat, m)
	case EventSurvived:
		v.show(seat, m)
		if m.Flag("voteless") {
			v.voteless = v.voteless.With(seat)
		}
	case EventRevealed:
		v.show(seat, m)
		v.revealed = v.revealed.With(seat)
	case eventLinked:
		v.link(engine.SeatsOf(seat, target))
	case eventUsed:
		if seat == v.me {
			v.uses, v.usedOn = v.uses+1, v.round
		}
	case eventWillKept:
		v.will = m.Text("words")
	}
}

func (v *View) link(pair engine.Seats) {
	for seat := range pair.All() {
		v.seats[seat].Linked |= pair.Without(seat)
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
	declared := m.List("roles")
	v.wolves, v.wills, v.anyDeal = m.Flag("wolves"), m.Flag("will"), len(declared) > 0
	if v.anyDeal {
		parts := make([]roles.Part, len(declared))
		for i, role := range declared {
			parts[i] = roles.Part{Role: roles.FromMsg(role), Count: v.deal[i].Count}
		}
		v.cast = roles.NewCast(parts)
		return
	}
	told := Rules{Accomplice: v.accomplice, SelfSave: true}
	if !v.kills {
		told.Kill = KillNever
	}
	if m.Flag("explode") {
		told.explode = explodeOn
	}
	v.cast = told.builtinCast(v.deal)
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
	v.ballot.Votes, v.ballot.decided = Votes{engine.NoSeat: m.Seats("abstained")}, m.Flag("majority")
	for _, pile := range m.List("piles") {
		v.ballot.Votes[pile.Seat("target")] = pile.Seats("voters")
		v.ballot.halves[pile.Seat("target")] = 2*pile.Num("votes") + pile.Num("half")
	}
	if v.ballot.Election {
		v.elections = append(v.elections, v.ballot)
	} else {
		v.ballots = append(v.ballots, v.ballot)
	}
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
	if deed.Blocked {
		return
	}
	target := &v.seats[deed.Target]
	deduce := func(test func(*roles.Role) bool) {
		if only := v.cast.Only(test); deed.Yes && only != nil {
			target.Role = only.Name
		}
	}
	switch deed.Power {
	case PowerCheck, PowerAskBandit, PowerJudge:
		deduce(func(role *roles.Role) bool {
			return deed.Power == PowerJudge && role.IsBandit() || deed.Power != PowerJudge && role.SeemsBandit
		})
		if v.did(deed) {
			target.Caught, target.Cleared = target.Caught || deed.Yes, target.Cleared || !deed.Yes
		}
	case PowerAskPolice:
		deduce((*roles.Role).IsPolice)
	case PowerIdentify:
		target.Role = deed.Role
	case PowerLink:
		v.link(deed.Seats)
	}
}
