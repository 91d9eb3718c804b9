package inferno

import "nightfall/engine"

// View is what one viewer knows of a game of Inferno.
type View struct {
	me engine.Seat
	seating
	strict bool

	known, claims, marks cards
	guesses              [engine.MaxSeats + 1]cards
	deaths               [engine.MaxSeats + 1]Death
	living, spared       engine.Seats
	speakers             engine.Seats
	typed                [engine.MaxSeats + 1]int // how many lines of each seat have been heard
	inherited            bool

	phase  Phase
	rounds []Round
	end    engine.Msg
}

// NewView returns a view that has seen nothing yet.
func NewView(viewer engine.Viewer) *View { return &View{me: viewer.Seat()} }

// Apply folds in the viewer's next event.
func (v *View) Apply(m engine.Msg) {
	seat, target := m.Seat("seat"), m.Seat("target")
	switch m.ID {
	case eventCamps:
		v.living = m.Seats("police") | m.Seats("bandits")
		v.seating, v.strict = seating(v.living.Len()), m.Flag("strict")
	case eventRole:
		v.known[seat] = roleIn(m)
	case eventKnows:
		v.known[target] = roleIn(m)
	case eventCards:
		v.learnCards(m)
	case eventInherit:
		v.inherited = v.inherited || seat == v.me
	case eventMark:
		v.marks[target] = roleIn(m)
	case eventGuess:
		v.guesses[seat][target] = roleIn(m)
	case EventNight:
		v.phase, v.speakers = PhaseNight, 0
		v.round(m.Num("round"))
	case eventOrder:
		round := v.round(m.Num("round"))
		round.Orders = append(round.Orders, Order{Side: sideIn(m, "side"), Killer: seat, Target: target})
	case eventNote:
		if seat == v.me {
			v.round(m.Num("round")).Note = target
		}
	case EventDawn:
		v.phase = PhaseDebate
		v.round(m.Num("round")).Virtual = m.Flag("virtual")
	case eventRecap:
		v.recap(m.List("secrets"))
	case EventEnd:
		v.phase, v.speakers, v.end = PhaseOver, 0, m
	default:
		if len(v.rounds) > 0 {
			v.applyToday(&v.rounds[len(v.rounds)-1], m)
		}
	}
}

func (v *View) applyToday(today *Round, m engine.Msg) {
	seat, target := m.Seat("seat"), m.Seat("target")
	switch m.ID {
	case EventDeath:
		v.bury(today, seat, Cause(m.Term("cause").Name()))
	case eventDebate:
		v.speakers = m.Seats("speakers")
	case EventStatement, engine.EventHeard, engine.EventUnsaid:
		v.hear(today, m)
	case eventBallot:
		v.phase, v.speakers = PhaseVote, 0
		today.Ballots = append(today.Ballots, Ballot{
			Camp: sideIn(m, "camp"), RunOff: m.Num("runoff"), Candidates: m.Seats("candidates"), Voters: m.Seats("voters"),
		})
	case EventVote:
		if b := v.ballot(v.campOf(seat)); b != nil {
			b.cast(seat, target)
		}
	case eventTally:
		if b := v.ballot(sideIn(m, "camp")); b != nil {
			b.Cast, b.Closed = b.Voters, true
			for _, pile := range m.List("piles") {
				for voter := range pile.Seats("voters").All() {
					b.cast(voter, pile.Seat("target"))
				}
			}
		}
	case EventVerdict:
		today.Verdicts = append(today.Verdicts, Verdict{Camp: sideIn(m, "camp"), Seat: seat, Spared: m.Flag("spared"), ByLot: m.Flag("lot"), event: m})
		if m.Flag("spared") {
			v.spared = v.spared.With(seat)
		}
	}
}

// round returns the record of a round, opening it if it is new.
func (v *View) round(number int) *Round {
	for len(v.rounds) < number {
		v.rounds = append(v.rounds, Round{Number: len(v.rounds) + 1})
	}
	return &v.rounds[number-1]
}

// ballot returns a camp's latest ballot of this round, or nil.
func (v *View) ballot(camp engine.Side) (latest *Ballot) {
	if len(v.rounds) == 0 {
		return nil
	}
	ballots := v.rounds[len(v.rounds)-1].Ballots
	for i := range ballots {
		if ballots[i].Camp == camp {
			latest = &ballots[i]
		}
	}
	return latest
}

func (v *View) bury(today *Round, seat engine.Seat, cause Cause) {
	v.living, v.deaths[seat] = v.living.Without(seat), Death{Round: today.Number, Cause: cause}
	switch cause {
	case Assassinated:
		today.Killed = today.Killed.With(seat)
	case Removed:
		today.Removed = today.Removed.With(seat)
		if b := v.ballot(v.campOf(seat)); b != nil && !b.Closed {
			b.keep(v.living)
		}
	}
}

// learnCards takes one side's special roles. Once both sides' are known, so is everybody else.
func (v *View) learnCards(m engine.Msg) {
	for _, role := range roles[:specialsPerCamp] {
		v.known[m.Seat(string(role))] = role
	}
	if sideIn(m, "side") != sides[len(sides)-1] {
		return
	}
	for seat := range v.all().All() {
		if v.known[seat] == "" {
			v.known[seat] = Member
		}
	}
}

func (v *View) recap(secrets []engine.Msg) {
	for i := range v.rounds {
		v.rounds[i].Orders = nil
	}
	for _, secret := range secrets {
		v.Apply(secret)
	}
}
