package inferno

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/internal/ballot"
)

// Ballot is one round of voting in one camp.
type Ballot struct {
	Camp               engine.Side
	RunOff             int // 0 for the first ballot of a purge
	Candidates, Voters engine.Seats
	// Votes is each voter's choice, by seat. NoSeat is an abstention, or a vote not yet cast or shown.
	Votes [engine.MaxSeats + 1]engine.Seat
	// Cast is whose choice is known.
	Cast   engine.Seats
	Closed bool
}

func (b *Ballot) box() (box ballot.Box) {
	for voter := range b.Cast.All() {
		box[b.Votes[voter]] = box[b.Votes[voter]].With(voter)
	}
	return box
}

// For returns who voted for a candidate.
func (b *Ballot) For(candidate engine.Seat) engine.Seats { return b.box()[candidate] }

// leaders returns the candidates with the most votes, or nobody if no vote was cast.
func (b *Ballot) leaders() engine.Seats {
	box := b.box()
	leaders, _ := box.Leaders(engine.Seats.Len)
	return leaders
}

func (b *Ballot) cast(voter, target engine.Seat) {
	b.Votes[voter], b.Cast = target, b.Cast.With(voter)
}

// keep voids the votes of those who have left the game, and the votes for them.
func (b *Ballot) keep(living engine.Seats) {
	b.Candidates, b.Voters, b.Cast = b.Candidates&living, b.Voters&living, b.Cast&living
	box := b.box()
	box.Void(living, living)
	for voter := range b.Votes {
		b.Votes[voter] = box.Of(engine.Seat(voter))
	}
}

// tally lists the votes, the largest pile first.
func (b *Ballot) tally() engine.Msg {
	var piles []engine.Msg
	box := b.box()
	for target, voters := range box.Piles {
		piles = append(piles, engine.M("inferno.line.pile", engine.Who("target", target), engine.Num("count", voters.Len()), engine.Group("voters", voters)))
	}
	slices.SortStableFunc(piles, func(x, y engine.Msg) int { return y.Num("count") - x.Num("count") })
	return eventTally.With(sideArg("camp", b.Camp), engine.Num("runoff", b.RunOff),
		engine.List("piles", piles), engine.Group("abstained", box[engine.NoSeat]))
}

// holdBallots runs the camps' ballots side by side.
func (g *game) holdBallots(ballots []*Ballot) {
	var voters engine.Seats
	for _, b := range ballots {
		voters |= b.Voters
		g.announce(eventBallot, sideArg("camp", b.Camp), engine.Num("runoff", b.RunOff),
			engine.Group("candidates", b.Candidates), engine.Group("voters", b.Voters))
	}
	for voters &= g.living; voters != 0; voters &= g.living {
		turn := voters
		if g.style == voteInTurn {
			turn = g.nextVoters(voters)
		}
		g.askVotes(ballots, turn)
		voters &^= turn
	}
	for _, b := range ballots {
		b.keep(g.living)
		g.table.Tell(engine.Everyone, b.tally())
	}
}

// nextVoters returns each camp's next voter. The first seat to vote moves on by one each round.
func (g *game) nextVoters(waiting engine.Seats) (turn engine.Seats) {
	for _, camp := range sides {
		seats := g.camp(camp)
		opener := seats.At((g.round - 1) % seats.Len())
		turn = turn.With((waiting & seats).After(opener - 1))
	}
	return turn
}

func (g *game) askVotes(ballots []*Ballot, voters engine.Seats) {
	ask := engine.Ask{
		Wait:      g.waiting(g.vote, "inferno.status.vote", engine.Num("runoff", ballots[0].RunOff)),
		Revisable: g.style == voteOpen,
	}
	ask.Turn, ask.Turnout = true, true
	if g.style == voteInTurn || len(ballots) == 1 {
		ask.Floor = voters
	}
	var ballotOf [engine.MaxSeats + 1]*Ballot
	for _, b := range ballots {
		for seat := range (b.Voters & voters).All() {
			ballotOf[seat] = b
			text := PromptVote.With(sideArg("camp", b.Camp), engine.Num("runoff", b.RunOff))
			prompt := engine.PickOne(text, g.choices(seat, b.Candidates&g.living, "abstain"))
			prompt.Verbs, prompt.Purpose = []engine.Verb{engine.VerbVote}, engine.PromptBallot
			ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: prompt})
		}
	}
	record := func(reply engine.Reply) {
		seat, target, b := reply.Seat, reply.Option().Seat, ballotOf[reply.Seat]
		if !g.living.Has(target) {
			target = engine.NoSeat
		}
		changed := b.Cast.Has(seat)
		if changed && b.Votes[seat] == target {
			return
		}
		b.cast(seat, target)
		audience := engine.Everyone
		if g.style == voteSealed {
			audience = engine.Only(engine.SeatsOf(seat))
		}
		if reply.Answered || g.style == voteInTurn {
			g.table.Tell(audience, EventVote.With(engine.Who("seat", seat), engine.Who("target", target), engine.Flag("changed", changed)))
		}
	}
	ask.OnAnswer = record
	for _, reply := range g.table.Ask(ask) {
		if !reply.Answered && g.living.Has(reply.Seat) {
			record(reply)
		}
	}
}
