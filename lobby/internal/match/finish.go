package match

import (
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/lineup"
	"nightfall/lobby/internal/roster"
)

// Ending is how a match ended. Its JSON is part of the storage format.
type Ending struct {
	Result  engine.Result `json:"result"`
	Stopped *engine.Msg   `json:"stopped,omitempty"`
}

// EndVoteLasts is how long a wish to end a rated game stands.
const EndVoteLasts = 2 * time.Minute

// endVote is who wants to end a rated game.
type endVote struct {
	seats engine.Seats
	until time.Time
}

// Counts reports whether the game is rated, as it stands.
func (g *Match) Counts() bool { return g.Rated && !g.Substituted }

// Conclude is the command that ends a game early. A rated game takes a majority of its seats, or a player
// who is losing could escape the loss. Those who have left or were put out still count among the seats.
func (g *Match) Conclude(m *roster.Member) error {
	if !g.Counts() {
		g.Stop(engine.M("lobby.stopped.ended", m.NameArg()))
		return nil
	}
	seat, now, vote := g.Lineup.SeatOf(m.ID), g.room.Alarm.Now(), &g.ending
	if seat == engine.NoSeat {
		return lineup.ErrNoSeat
	}
	if !now.Before(vote.until) {
		*vote = endVote{until: now.Add(EndVoteLasts)}
	}
	vote.seats = vote.seats.With(seat)
	if needed := len(g.Seats)/2 + 1; vote.seats.Len() < needed {
		g.room.News.AnnounceOf(m, engine.M("lobby.notice.end-vote", m.NameArg(), engine.Num("votes", vote.seats.Len()), engine.Num("needed", needed)))
		return nil
	}
	g.Stop(engine.M("lobby.stopped.agreed"))
	return nil
}

// Stop closes a game before its end, whole and unrated. The roles are those that its events dealt.
// It does nothing to a match that is nil or over.
func (g *Match) Stop(why engine.Msg) {
	if g == nil || g.End != nil {
		return
	}
	result := engine.Result{Roles: make([]engine.Role, len(g.Seats)), Sides: make([]engine.Side, len(g.Seats))}
	for _, event := range g.Seen(engine.AllSeeing).Rest() {
		if dealt, ok := engine.DealtIn(event); ok && engine.FirstSeats(len(g.Seats)).Has(dealt.Seat) {
			result.Roles[dealt.Seat-1], result.Sides[dealt.Seat-1] = dealt.Role, dealt.Side
		}
	}
	if g.Plan != nil {
		result.KeepNames(g.Plan.Set.Family, g.Plan.Config)
	}
	g.Rated = false
	g.finish(Ending{Result: result, Stopped: &why})
}

func (g *Match) finish(end Ending) {
	g.Close()
	g.End, g.moved, g.Paused = &end, true, false
	for _, s := range g.Seats {
		s.Minded = false
	}
	if end.Stopped == nil {
		for seat := range g.Lineup.Owned().All() {
			score := roster.Score{Games: 1}
			if end.Result.Winners.Has(seat) {
				score.Wins = 1
			}
			g.room.People.AddScore(g.Lineup.Seat(seat).Player, score)
		}
	}
	g.room.News.Changed()
	g.room.Log.Info("game over", "rules", g.Spec.Rules, "stopped", end.Stopped != nil)
	g.room.Finished()
	g.story.DropInputs()
}
