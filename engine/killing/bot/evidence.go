package bot

import (
	"math"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// clueKind is a sort of public deed by one seat towards another.
type clueKind int

const (
	votedFor    clueKind = iota
	heldBack             // voted for somebody else when the target led the ballot
	suspected            // or meant to vote for
	personDoubt          // the same from a person, who has also heard the free talk
	vouched
	diedAfter // the actor went after the target by day, and was killed that night
	backed    // for sheriff
	shot
	clueKinds
)

// weights hold the likelihood of each kind of clue, for sets of bandits. None is zero: people lie and blunder.
type weights [clueKinds]likelihood

// fullWeights were fitted to games among bots of every level, and then pulled towards 1, since people play otherwise.
// For talk, the actor's factor offsets the other two at the usual odds, so that speaking at all proves nothing.
var fullWeights = weights{
	votedFor:    {both: 0.55, actor: 1.1, target: 1},
	heldBack:    {both: 2.1, actor: 0.87, target: 0.68},
	suspected:   {both: 0.5, actor: 1.2, target: 1.25},
	personDoubt: {both: 0.7, actor: 1.2, target: 1.45},
	vouched:     {both: 1.25, actor: 0.85, target: 0.72},
	diedAfter:   {both: 1.7, actor: 1, target: 1.7},
	backed:      {both: 2.2, actor: 0.7, target: 0.8},
	shot:        {both: 0.02, actor: 1, target: 1},
}

// tempered returns the weights of a bot that takes only a share of each clue to heart.
func tempered(share float64) *weights {
	w := fullWeights
	for i, l := range w {
		w[i] = likelihood{math.Pow(l.both, share), math.Pow(l.actor, share), math.Pow(l.target, share)}
	}
	return &w
}

const (
	// ownKillOdds is the weight of a night's victim having been a bandit, where the rules allow that.
	ownKillOdds = 0.01
	// strayKillOdds is the same for the night's only death, where others can kill too.
	strayKillOdds = 0.06
	// The weights of a seat that claims a role of the bandits' side, and of one that leaves a question unanswered.
	confessionOdds, dodgeOdds = 20, 1.15
	// ruledOut is the weight of what the rules exclude. It stays above zero so that a false story can still be told.
	ruledOut = 1e-9
)

type clue struct {
	kind          clueKind
	actor, target engine.Seat
	day           int
}

// evidence is all that is public. What a seat has not said or done is never part of it.
type evidence struct {
	factors
	clues   []clue
	stories []story
	// Those who claim a plain role, a role of the bandits' side, and a role that a check takes for a bandit.
	modest, confessed, excused engine.Seats
	dodgers                    engine.Seats
}

func (t *thought) gather() *evidence {
	view := t.view
	e := &evidence{factors: neutral, clues: make([]clue, 0, len(view.Statements())+2*t.rules.Seats*view.Round()), dodgers: t.voice.Dodgers()}
	e.readVotes(view)
	e.readTalk(view, t.people)
	e.readOffice(view)
	t.readDeaths(e)
	t.readStories(e)
	for _, c := range e.clues {
		e.weigh(c.actor, c.target, t.weights[c.kind])
	}
	for seat := range e.confessed.All() {
		e.single[seat] *= confessionOdds
	}
	for seat := range e.dodgers.All() {
		e.single[seat] *= dodgeOdds
	}
	return e
}

// readVotes takes each day's first ballot, and the one in progress. A run-off forces hands, and says little.
func (e *evidence) readVotes(view *killing.View) {
	today := view.Ballot()
	for _, ballot := range view.Ballots() {
		if ballot.Day == today.Day {
			today = killing.Ballot{}
		}
		if ballot.RunOff == 0 {
			leaders, _ := ballot.Votes.Leaders()
			e.readBallot(&ballot, leaders)
		}
	}
	if !today.Election {
		e.readBallot(&today, 0)
	}
}

func (e *evidence) readBallot(ballot *killing.Ballot, leaders engine.Seats) {
	for target := range ballot.Candidates.All() {
		for voter := range ballot.Votes[target].All() {
			e.clues = append(e.clues, clue{votedFor, voter, target, ballot.Day})
			if leader := leaders.First(); leaders.Len() == 1 && leader != target && leader != voter {
				e.clues = append(e.clues, clue{heldBack, voter, leader, ballot.Day})
			}
		}
	}
}

// readTalk counts one opinion a day from each seat about each other, however often it is repeated.
func (e *evidence) readTalk(view *killing.View, people engine.Seats) {
	var heard [engine.MaxSeats + 1]engine.Seats
	day := 0
	for _, said := range view.Statements() {
		if said.Day != day {
			day, heard = said.Day, [engine.MaxSeats + 1]engine.Seats{}
		}
		kind := suspected
		switch {
		case said.Act == engine.ActTrust:
			kind = vouched
		case said.Act != engine.ActSuspect && said.Act != engine.ActIntend:
			continue
		case people.Has(said.Seat):
			kind = personDoubt
		}
		if said.Target != said.Seat && !heard[said.Seat].Has(said.Target) {
			heard[said.Seat] = heard[said.Seat].With(said.Target)
			e.clues = append(e.clues, clue{kind, said.Seat, said.Target, day})
		}
	}
}

// readOffice takes the first ballot for sheriff, and the shots.
func (e *evidence) readOffice(view *killing.View) {
	for _, ballot := range view.Elections()[:min(len(view.Elections()), 1)] {
		for candidate := range ballot.Candidates.All() {
			for voter := range ballot.Votes[candidate].All() {
				e.clues = append(e.clues, clue{backed, voter, candidate, ballot.Day})
			}
		}
	}
	for _, deed := range view.Shots() {
		e.clues = append(e.clues, clue{shot, deed.Seat, deed.Target, deed.Night})
	}
}

func (t *thought) readDeaths(e *evidence) {
	view := t.view
	for _, death := range view.Deaths() {
		if death.Cause != killing.Killed {
			continue
		}
		switch others := t.victimsOf(death.Round).Without(death.Seat); {
		case t.otherKillers && others != 0:
			e.weigh(death.Seat, others.First(), likelihood{both: 0.1, actor: 1, target: 1}) // one of them was the bandits' victim
			continue
		case t.otherKillers:
			e.single[death.Seat] *= strayKillOdds
		case t.rules.OwnKill:
			e.single[death.Seat] *= ownKillOdds
		default:
			e.single[death.Seat] *= ruledOut
		}
		for _, c := range e.clues {
			if c.kind == votedFor && c.actor == death.Seat && c.day == death.Round-1 && view.Seat(c.target).Died != c.day {
				e.clues = append(e.clues, clue{diedAfter, c.actor, c.target, death.Round})
			}
		}
	}
}

// hostile reports whether the clue is one seat going after another.
func (c clue) hostile() bool {
	return c.kind == votedFor || c.kind == suspected || c.kind == personDoubt
}
