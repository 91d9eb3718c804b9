package inferno

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/engine/inferno"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// The ranks of the columns. The first is the first to give way.
const (
	rankYesterday = iota
	rankSuspects
	rankClaims
	rankKnown
	rankVotes
	rankToday
)

// seating is all that the table as a whole is drawn from.
type seating struct {
	phase          inferno.Phase
	round, rows    int
	living, police engine.Seats
}

// seatState is all that is shown of a seat.
type seatState struct {
	seat, suspect     engine.Seat
	side              engine.Side
	role, claim, note engine.Role
	death             inferno.Death
	spared            bool
	today, yesterday  vote
}

// vote is a seat's part in a ballot.
type vote struct {
	voter, cast, closed bool
	sealed              bool // it has voted, and no more is known
	target              engine.Seat
	got                 int
}

func voteIn(round *inferno.Round, camp engine.Side, seat engine.Seat) vote {
	for i := range slices.Backward(round.Ballots) {
		if b := &round.Ballots[i]; b.Camp == camp {
			return vote{voter: b.Voters.Has(seat), cast: b.Cast.Has(seat), closed: b.Closed, target: b.Votes[seat], got: b.For(seat).Len()}
		}
	}
	return vote{}
}

func (c camps) state(s *board.Scene, seat engine.Seat) seatState {
	v := c.view
	state := seatState{seat: seat, claim: v.Claim(seat), spared: v.Spared().Has(seat)}
	if !s.Hidden || v.Phase() == inferno.PhaseOver {
		state.side, state.role, state.note = v.Side(seat), v.Role(seat), cmp.Or(v.Guess(seat), v.Mark(seat))
	}
	state.death, _ = v.Death(seat)
	rounds := v.Rounds()
	if n := len(rounds); n > 1 {
		state.yesterday = voteIn(&rounds[n-2], v.CampOf(seat), seat)
	}
	if n := len(rounds); n > 0 {
		state.today = voteIn(&rounds[n-1], v.CampOf(seat), seat)
		for _, said := range rounds[n-1].Said {
			if said.Seat == seat && (said.Act == engine.ActSuspect || said.Act == engine.ActIntend) {
				state.suspect = said.Target
			}
		}
	}
	if s.Hidden && !state.today.closed { // the ballot may be sealed
		state.today.cast, state.today.got = false, 0
	}
	today := &state.today
	today.sealed = today.voter && !today.closed && s.Waiting != 0 && s.Floor == 0 && !s.Waiting.Has(seat)
	return state
}

func (c camps) LogRows(s *board.Scene) int { return s.TalkRows(c.view.Seats().Len()) }

func (c camps) Columns(s *board.Scene, rows int) text.Line { return c.table(s, rows).Head }

func (c camps) Seats(s *board.Scene, rows int) []text.Line { return c.table(s, rows).Rows }

func (c camps) table(s *board.Scene, rows int) *board.Table[seatState] {
	if v := c.view; !c.drawn.Current(s, rows) {
		state := func(seat engine.Seat) seatState { return c.state(s, seat) }
		c.drawn.Update(s, rows, seating{v.Phase(), v.Round(), rows, v.Living(), v.Camp(inferno.Police)}, state,
			func() board.Table[seatState] { return drawing{s, v}.draw(max(rows, 1), state) })
	}
	return &c.drawn.Table
}

// drawing is one drawing of the seats.
type drawing struct {
	*board.Scene
	view *inferno.View
}

type column = board.Column[seatState]

// draw sets the camps side by side, each with its dead on its last row. A camp too tall for the rows is folded in two.
func (d drawing) draw(rows int, state func(engine.Seat) seatState) board.Table[seatState] {
	v, over := d.view, d.view.Phase() == inferno.PhaseOver
	listed := v.Living()
	if over {
		listed = v.Seats()
	}
	camps, folds := []engine.Side{inferno.Police, inferno.Bandits}, 1
	for _, camp := range camps {
		if seats := v.Camp(camp); (seats&listed).Len()+min((seats&^listed).Len(), 1) > rows {
			folds = 2
		}
	}
	var blocks []board.Block
	for _, camp := range camps {
		seats := v.Camp(camp)
		var dead []board.Dead
		for seat := range (seats &^ listed).All() {
			dead = append(dead, d.dead(state(seat)))
		}
		title := d.Say("tui.inferno.camp", sideArg("camp", camp), engine.Num("living", (seats&v.Living()).Len()), engine.Num("seats", seats.Len()))
		if d.Narrow() {
			title = d.Line(engine.ID("inferno.side." + camp).With())
		}
		blocks = append(blocks, board.Deal(title, seats&listed, folds)...)
		blocks[len(blocks)-1].Foot = d.Out(dead, d.Width/(2*folds)-1)
	}
	if over {
		if d.Narrow() && listed.Len() <= rows { // on a phone, two seats to a row leave no room for their roles
			blocks = board.Deal(d.Say("tui.table.seat").In(text.Dim), listed, 1)
		}
		return board.NewTable(d.Scene, blocks, []column{{Rank: rankKnown, Cell: d.known}, {Rank: rankYesterday, Cell: d.fate}}, listed&^v.Living(), state)
	}
	return board.NewTable(d.Scene, blocks, d.columns(), 0, state)
}

func (drawing) dead(seat seatState) board.Dead {
	dead := board.Dead{Seat: seat.seat, Round: seat.death.Round, Night: seat.death.Cause == inferno.Assassinated}
	if seat.role != "" {
		dead.Role = engine.M("tui.table.role", roleArg(seat.role))
	}
	if seat.claim != "" && seat.claim != inferno.Member {
		dead.Claim = engine.M("tui.table.role", roleArg(seat.claim))
	}
	return dead
}

func (d drawing) fate(seat seatState) board.Fact {
	if seat.death.Round == 0 {
		return board.Fact{}
	}
	return d.Fate(d.dead(seat))
}

func (d drawing) columns() (columns []column) {
	add := func(head board.Fact, rank int, cell func(seatState) board.Fact) {
		columns = append(columns, column{Head: head, Rank: rank, Cell: cell})
	}
	add(d.Head("tui.table.known"), rankKnown, d.known)
	add(d.Head("tui.table.claims"), rankClaims, d.claim)
	if day := d.view.Round() - 1; day > 0 {
		add(d.Head("tui.table.day", engine.Num("day", day)), rankYesterday, func(seat seatState) board.Fact { return d.vote(text.Plain, seat.yesterday) })
	}
	switch d.view.Phase() {
	case inferno.PhaseDebate:
		add(d.Head("tui.table.suspects"), rankSuspects, d.suspect)
	case inferno.PhaseVote:
		add(d.Head("tui.table.today"), rankToday, func(seat seatState) board.Fact { return d.vote(text.Strong, seat.today) })
		add(d.Head("tui.table.votes"), rankVotes, func(seat seatState) board.Fact { return board.Count(seat.today.got) })
	}
	return columns
}

func (d drawing) known(seat seatState) board.Fact {
	switch over := d.view.Phase() == inferno.PhaseOver; {
	case seat.role != "" && (over || seat.seat != d.Seat):
		style, _ := sideStyles(seat.side)
		return board.Word(d.Say("tui.table.role", roleArg(seat.role)).In(style))
	case seat.spared:
		return board.Word(d.Say("tui.inferno.spared").In(text.Gold))
	case seat.note != "":
		return board.Fact{Long: d.Say("tui.table.noted", roleArg(seat.note)).In(text.Accent)}
	}
	return board.Fact{}
}

func (d drawing) claim(seat seatState) board.Fact {
	if seat.claim == "" {
		return board.Fact{}
	}
	return board.Word(d.Say("tui.table.role", roleArg(seat.claim)))
}

func (d drawing) suspect(seat seatState) board.Fact {
	if seat.suspect == engine.NoSeat {
		return board.Fact{}
	}
	return d.Name(text.Plain, seat.suspect)
}

func (d drawing) vote(style text.Style, v vote) board.Fact {
	switch {
	case v.cast:
		return d.Vote(style, v.target)
	case v.sealed:
		return d.Fact(text.Dim, "tui.table.voted")
	}
	return board.Fact{}
}
