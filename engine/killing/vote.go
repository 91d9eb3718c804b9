package killing

import (
	"nightfall/engine"
	"nightfall/engine/internal/ballot"
)

const mostRunOffs = 2

// Votes holds who voted for each seat.
type Votes [engine.MaxSeats + 1]engine.Seats

func (v *Votes) box() *ballot.Box { return (*ballot.Box)(v) }

// Of returns the seat that a voter voted for, or NoSeat.
func (v *Votes) Of(voter engine.Seat) engine.Seat { return v.box().Of(voter) }

// Leaders returns the seats with the most votes, and that count.
func (v *Votes) Leaders() (leaders engine.Seats, most int) { return v.box().Leaders(engine.Seats.Len) }

// piles words the votes for each seat that has any.
func (v *Votes) piles() engine.Arg {
	var piles []engine.Msg
	for target, voters := range v.box().Piles {
		piles = append(piles, engine.M("killing.part.pile", engine.Who("target", target), engine.Num("votes", voters.Len()), engine.Group("voters", voters)))
	}
	return engine.List("piles", piles)
}

// vote returns who goes out, if anybody does. A tie goes to run-offs, and then to a lot.
func (g *game) vote() engine.Seat {
	leaders, most := g.ballot(g.alive, 0)
	for runOff := 1; leaders.Len() > 1 && runOff <= mostRunOffs; runOff++ {
		leaders, most = g.ballot(leaders, runOff)
	}
	out := leaders.First()
	if leaders.Len() > 1 {
		out = g.table.Lot(engine.ForPublicLots, leaders)
	}
	g.announce(EventVerdict, engine.Who("seat", out), engine.Num("votes", most), engine.Flag("lot", leaders.Len() > 1))
	return out
}

func (g *game) ballot(candidates engine.Seats, runOff int) (leaders engine.Seats, most int) {
	g.phase = PhaseVote
	first := engine.NoSeat
	if g.rules.Vote == VoteInTurn {
		first = g.voters().After(g.opener - 1)
	}
	g.announce(eventBallot, engine.Group("candidates", candidates), engine.Group("voters", g.voters()), engine.Num("runoff", runOff),
		engine.Who("first", first), engine.Flag("sealed", g.rules.Vote == VoteSealed))
	var votes Votes
	if g.rules.Vote == VoteInTurn {
		g.voteInTurn(&votes, candidates)
	} else {
		g.voteAtOnce(&votes, candidates)
	}
	votes.box().Void(g.voters(), g.alive) // somebody may have been removed meanwhile
	if g.table.Heard() {
		g.announce(eventTally, votes.piles(), engine.Group("abstained", g.voters()&^votes.box().Voted()))
	}
	return votes.Leaders()
}

func (g *game) ballotPaper(voter engine.Seat, candidates engine.Seats) engine.Question {
	return engine.Question{Seat: voter, Prompt: pickSeat(PromptVote.With(), candidates.Without(voter)&g.alive, &optionAbstain)}
}

func (g *game) cast(votes *Votes, reply engine.Reply) {
	target := reply.Option().Seat
	votes.box().Cast(reply.Seat, target)
	to := engine.Everyone
	if g.rules.Vote == VoteSealed {
		to = engine.Only(engine.SeatsOf(reply.Seat))
	}
	g.tell(to, eventVote, engine.Who("seat", reply.Seat), engine.Who("target", target))
}

func (g *game) voteInTurn(votes *Votes, candidates engine.Seats) {
	later := g.voters()
	for seat := range later.From(g.opener) {
		if later = later.Without(seat) & g.voters(); !g.voters().Has(seat) {
			continue
		}
		if reply := g.turn(PhaseVote, g.rules.lengths.vote, g.ballotPaper(seat, candidates), later); g.voters().Has(seat) {
			g.cast(votes, reply)
		}
	}
}

func (g *game) voteAtOnce(votes *Votes, candidates engine.Seats) {
	open := g.rules.Vote == VoteOpen
	ask := engine.Ask{
		Wait: g.wait(g.rules.lengths.vote, engine.M("killing.status.vote")), Revisable: open,
		Questions: g.questions[:0], OnAnswer: func(reply engine.Reply) { g.cast(votes, reply) },
	}
	ask.Turn, ask.Turnout, ask.Held = true, true, open
	if open && g.rules.Waits == engine.WaitsBrisk {
		ask.Linger.For = ballot.MostLinger // time to answer the last vote
	}
	for seat := range g.voters().All() {
		ask.Questions = append(ask.Questions, g.ballotPaper(seat, candidates))
	}
	g.table.Ask(ask)
}
