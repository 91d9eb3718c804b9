package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/ballot"
	"nightfall/engine/killing/internal/roles"
)

const mostRunOffs = 2

// Votes holds who voted for each seat.
type Votes [engine.MaxSeats + 1]engine.Seats

func (v *Votes) box() *ballot.Box { return (*ballot.Box)(v) }

// Of returns the seat that a voter voted for, or NoSeat.
func (v *Votes) Of(voter engine.Seat) engine.Seat { return v.box().Of(voter) }

// Leaders returns the seats with the most voters, and that count.
func (v *Votes) Leaders() (leaders engine.Seats, most int) { return v.box().Leaders(engine.Seats.Len) }

// piles words the votes for each seat that has any. Their weight is in half votes.
func (v *Votes) piles(weight func(target engine.Seat) int) engine.Arg {
	var piles []engine.Msg
	for target, voters := range v.box().Piles {
		halves := weight(target)
		args := []engine.Arg{engine.Who("target", target), engine.Num("votes", halves/2), engine.Group("voters", voters)}
		piles = append(piles, engine.M("killing.part.pile", append(args, flagIf("half", halves%2 == 1)...)...))
	}
	return engine.List("piles", piles)
}

// poll is one round of voting.
type poll struct {
	candidates engine.Seats
	barred     engine.Seats // voters who sit this one out
	runOff     int
	election   bool
	decided    bool // a majority closed it, so those who cast no vote may not have had the time
	votes      Votes
}

func (g *game) votersIn(p *poll) engine.Seats { return g.voters() &^ p.barred }

// vote returns who goes out, if anybody does. A tie goes to run-offs and then a lot, or to speeches and one run-off.
func (g *game) vote() engine.Seat {
	leaders, most := g.ballot(poll{candidates: g.alive &^ g.voteless})
	if g.rules.RunOffSpeeches && leaders.Len() > 1 && g.voters()&^leaders != 0 {
		g.runOffSpeeches(leaders)
		if g.cutShort() {
			return engine.NoSeat
		}
		leaders, most = g.ballot(poll{candidates: leaders & g.alive, barred: leaders, runOff: 1})
	}
	for runOff := 1; !g.rules.RunOffSpeeches && leaders.Len() > 1 && runOff <= mostRunOffs; runOff++ {
		leaders, most = g.ballot(poll{candidates: leaders, runOff: runOff})
	}
	out, tied := leaders.First(), leaders.Len() > 1
	lot := tied && !g.rules.RunOffSpeeches
	if lot {
		out = g.table.Lot(engine.ForPublicLots, leaders)
	} else if tied {
		out = engine.NoSeat
	}
	if g.table.Heard() {
		args := []engine.Arg{engine.Who("seat", out), engine.Num("votes", most/2), engine.Flag("lot", lot)}
		g.announce(EventVerdict, slices.Concat(args, flagIf("half", most%2 == 1), flagIf("tied", tied && !lot))...)
	}
	return out
}

func (g *game) runOffSpeeches(tied engine.Seats) {
	g.announce(eventTie, engine.Group("seats", tied))
	g.hearEach(tied, 1, PhaseRunOff, g.rules.lengths.defence, PromptRunOff)
}

// putOut carries out the verdict, unless the seat's role survives it.
func (g *game) putOut(seat engine.Seat) {
	role := g.role(seat)
	if int(g.outvoted[seat]) < role.Survives.Votes {
		g.outvoted[seat]++
		g.announce(EventSurvived, engine.Who("seat", seat), g.show(seat), engine.Flag("voteless", role.LosesVote))
		if role.LosesVote {
			g.voteless = g.voteless.With(seat)
			g.bequeath(seat)
		}
		return
	}
	if role.Side == Town {
		g.mistakes++
	}
	if role.Goal == roles.VotedOut {
		g.goalMet = role.Side
	}
	g.dieByDay(casualty{seat, VotedOut, roles.ByVote})
}

// style says how a poll's votes are cast. An election is always sealed.
func (g *game) style(p *poll) VoteStyle {
	if p.election {
		return VoteSealed
	}
	return g.rules.Vote
}

// ballot holds a poll, and returns its leaders and their half votes.
func (g *game) ballot(p poll) (leaders engine.Seats, most int) {
	g.phase = PhaseVote
	first := engine.NoSeat
	if g.style(&p) == VoteInTurn {
		first = g.votersIn(&p).After(g.opener - 1)
	}
	if g.table.Heard() {
		g.announce(eventBallot, slices.Concat([]engine.Arg{
			engine.Group("candidates", p.candidates), engine.Group("voters", g.votersIn(&p)), engine.Num("runoff", p.runOff),
			engine.Who("first", first), engine.Flag("sealed", g.style(&p) == VoteSealed),
		}, flagIf("election", p.election), flagIf("others", g.rules.RunOffSpeeches && p.runOff > 0 && !p.election))...)
	}
	if g.style(&p) == VoteInTurn {
		g.voteInTurn(&p)
	} else if g.votersIn(&p) != 0 {
		g.voteAtOnce(&p)
	}
	box := p.votes.box()
	box.Void(g.votersIn(&p), g.alive) // somebody may have been removed meanwhile
	if g.table.Heard() {
		piles := p.votes.piles(func(target engine.Seat) int { return g.weigh(box[target]) })
		args := []engine.Arg{piles, engine.Group("abstained", g.votersIn(&p)&^box.Voted())}
		g.announce(eventTally, slices.Concat(args, flagIf("election", p.election), flagIf("majority", p.decided))...)
	}
	return box.Leaders(g.weigh)
}

func (g *game) endsAtMajority(p *poll) bool { return g.rules.Majority && g.style(p) != VoteSealed }

func (g *game) ballotPaper(voter engine.Seat, p *poll) engine.Question {
	text := PromptVote
	if p.election {
		text = PromptElect
	}
	return engine.Question{Seat: voter, Prompt: pickSeat(text.With(flagIf("majority", g.endsAtMajority(p))...), p.candidates.Without(voter)&g.alive, &optionAbstain)}
}

// castVote counts a vote, and reports whether it made a majority that ends the poll.
func (g *game) castVote(p *poll, reply engine.Reply) (decisive bool) {
	target := reply.Option().Seat
	p.votes.box().Cast(reply.Seat, target)
	to := engine.Everyone
	if g.style(p) == VoteSealed {
		to = engine.Only(engine.SeatsOf(reply.Seat))
	}
	if p.election {
		g.tell(to, EventVote, engine.Who("seat", reply.Seat), engine.Who("target", target), engine.Flag("election", true))
		return false
	}
	g.tell(to, EventVote, engine.Who("seat", reply.Seat), engine.Who("target", target))
	voters := g.votersIn(p)
	p.decided = g.rules.Majority && g.rules.Vote != VoteSealed && g.alive.Has(target) && 2*g.weigh(p.votes[target]&voters) > g.weigh(voters)
	return p.decided
}

func (g *game) voteInTurn(p *poll) {
	later := g.votersIn(p)
	for seat := range later.From(g.opener) {
		later = later.Without(seat) & g.voters()
		if !g.voters().Has(seat) {
			continue
		}
		reply := g.turn(PhaseVote, g.rules.lengths.vote, g.ballotPaper(seat, p), later.After(seat))
		if g.voters().Has(seat) && g.castVote(p, reply) {
			return
		}
	}
}

func (g *game) voteAtOnce(p *poll) {
	open := g.style(p) == VoteOpen
	ask := engine.Ask{Wait: g.wait(g.rules.lengths.vote, engine.M("killing.status.vote")), Revisable: open, Questions: g.questions[:0]}
	ask.Turn, ask.Turnout, ask.Held = true, true, open
	ask.Decisive = g.endsAtMajority(p)
	ask.OnAnswer = func(reply engine.Reply) {
		if g.castVote(p, reply) {
			g.table.Conclude()
		}
	}
	if open && g.rules.Waits == engine.WaitsBrisk {
		ask.Linger.For = ballot.MostLinger // time to answer the last vote
	}
	for seat := range g.votersIn(p).All() {
		ask.Questions = append(ask.Questions, g.ballotPaper(seat, p))
	}
	g.table.Ask(ask)
}
