package killing

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// The ranks of the columns. The first is the first to give way.
const (
	rankReports = iota
	rankYesterday
	rankSuspects
	rankOffice
	rankClaims
	rankKnown
	rankVotes
	rankToday
)

const mostColumns = 7

func (t *table) LogRows(s *board.Scene) int {
	rows := s.TalkRows(t.view.Seats().Len())
	if t.view.Voice() {
		rows-- // the talk is on the call, and a row says whose turn it is
	}
	return rows
}

func (t *table) Columns(s *board.Scene, rows int) text.Line { return t.table(s, rows).Head }

func (t *table) Seats(s *board.Scene, rows int) []text.Line {
	drawn := t.table(s, rows).Rows
	if call := t.call(s); call != "" {
		return append(slices.Clip(drawn), call)
	}
	return drawn
}

// call tells a table on a voice call who may talk.
func (t *table) call(s *board.Scene) text.Line {
	switch now, next := t.view.Speaker(); {
	case !t.view.Voice():
	case t.view.Night():
		return s.Say("tui.killing.quiet").Centre(s.Width).In(text.BlueBanner)
	case now != engine.NoSeat:
		return s.Say("tui.killing.turn", engine.Who("seat", now), engine.Who("next", next)).Centre(s.Width).In(text.GoldBanner)
	}
	return ""
}

func (t *table) table(s *board.Scene, rows int) *board.Table[seatState] {
	if t.view.Voice() && t.view.Phase() != killing.PhaseOver {
		rows-- // for the call
	}
	if !t.drawn.Current(s, rows) {
		now := t.look(s, max(rows, 1))
		t.drawn.Update(s, rows, now.seating, now.seat, func() board.Table[seatState] { return drawing{s, t.view}.draw(&now) })
	}
	return &t.drawn.Table
}

// drawing is one drawing of the seats.
type drawing struct {
	*board.Scene
	view *killing.View
}

type column = board.Column[seatState]

// draw lists the living, and then the dead on one row.
func (d drawing) draw(now *sight) board.Table[seatState] {
	title, alive, all := d.Say("tui.table.seat").In(text.Dim), d.view.Alive(), d.view.Seats()
	count, usual := now.blocks, now.usual
	if d.view.Phase() == killing.PhaseOver {
		return board.NewTable(d.Scene, board.Deal(title, all, count), d.closing(), all&^alive, now.seat)
	}
	dead := make([]board.Dead, 0, len(d.view.Deaths()))
	for _, death := range d.view.Deaths() {
		dead = append(dead, d.dead(now.seat(death.Seat)))
	}
	blocks, foot := board.Deal(title, alive, count), d.Out(dead, d.Width)
	// A table of twelve has no row to spare, so its first dead take the place of the missing seat.
	if tall, last := blocks[0].Seats.Len(), &blocks[count-1]; last.Seats.Len() < tall && tall+1 >= usual {
		last.Foot, foot = d.Out(dead, d.Width/count-1), ""
	}
	columns := d.columns()
	table := board.NewTable(d.Scene, blocks, columns, 0, now.seat)
	if alive.Has(d.view.Sheriff()) && table.Dropped(rankOffice) {
		for i := range blocks {
			blocks[i].Starred = d.view.Sheriff()
		}
		table = board.NewTable(d.Scene, blocks, columns, 0, now.seat)
	}
	if foot != "" {
		table.Rows = append(table.Rows, foot)
	}
	reporters, most := all, usual-1 // the dead have no row of their own, and what they reported may be the surest fact
	if !table.Dropped(rankReports) {
		reporters, most = all&^alive, usual
	}
	if reports := d.reportsRow(reporters & now.talk.reporters); reports != "" && len(table.Rows) < most {
		table.Rows = append(table.Rows, reports)
	}
	return table
}

func (d drawing) dead(s seatState) board.Dead {
	dead := board.Dead{Seat: s.Seat, Round: s.Died, Night: s.Cause == killing.Killed || s.Cause == killing.Judged}
	if s.Role != "" {
		dead.Role = d.roleMsg("tui.table.role", s.Role)
	}
	if s.Claim != "" && !plain(d.view, s.Claim) {
		dead.Claim = d.roleMsg("tui.table.role", s.Claim)
	}
	return dead
}

func (d drawing) roleMsg(id engine.ID, role engine.Role) engine.Msg {
	return id.With(d.view.RoleArg("role", role))
}

// closing has every role, and when each seat went out.
func (d drawing) closing() []column {
	return []column{{Rank: rankKnown, Cell: d.known}, {Rank: rankYesterday, Cell: func(seat seatState) board.Fact {
		if seat.Alive {
			return board.Fact{}
		}
		return d.Fate(d.dead(seat))
	}}}
}

func (d drawing) columns() []column {
	v, columns := d.view, make([]column, 0, mostColumns)
	add := func(head board.Fact, rank, usual int, cell func(seatState) board.Fact) {
		columns = append(columns, column{Head: head, Rank: rank, Usual: usual, Cell: cell})
	}
	if (v.Candidates()|v.Voteless()).With(v.Sheriff())&v.Alive() != 0 {
		add(board.Fact{}, rankOffice, 0, d.office)
	}
	add(d.Head("tui.table.known"), rankKnown, 6, d.known)
	add(d.Head("tui.table.claims"), rankClaims, 8, d.claim)
	add(d.Head("tui.killing.reports"), rankReports, 12, d.reports)
	if last := d.yesterday(); last != nil {
		add(d.Head("tui.table.day", engine.Num("day", last.Day)), rankYesterday, 0, d.lastVote)
	}
	switch {
	case v.Night():
		add(d.Head("tui.killing.tonight"), rankToday, 0, d.choice)
	case v.Ballot().Day == 0:
		add(d.Head("tui.table.suspects"), rankSuspects, 0, d.suspect)
	default:
		add(d.Head("tui.table.today"), rankToday, 0, d.vote)
		add(d.Head("tui.table.votes"), rankVotes, 0, tally)
	}
	return columns
}

// office says who stands for sheriff, who holds the badge, and who has lost their vote.
func (d drawing) office(seat seatState) board.Fact {
	switch {
	case seat.Seat == d.view.Sheriff():
		return d.Fact(text.Gold, "tui.killing.sheriff")
	case d.view.Candidates().Has(seat.Seat):
		return d.Fact(text.Gold, "tui.killing.standing")
	case d.view.Voteless().Has(seat.Seat):
		return d.Fact(text.Dim, "tui.killing.voteless")
	}
	return board.Fact{}
}

func tally(seat seatState) board.Fact {
	if seat.halves%2 == 1 {
		return board.Fact{Long: (board.Number(seat.halves/2) + ".5").In(text.Warn)}
	}
	return board.Count(seat.halves / 2)
}

// yesterday returns the last ballot of the latest day that is over, or nil.
func (d drawing) yesterday() *killing.Ballot {
	ballots := d.view.Ballots()
	for i := len(ballots) - 1; i >= 0; i-- {
		if ballots[i].Day < d.view.Round() {
			return &ballots[i]
		}
	}
	return nil
}

func (d drawing) lastVote(seat seatState) board.Fact {
	if last := d.yesterday(); last.Voters.Has(seat.Seat) {
		return d.Vote(text.Plain, last.Votes.Of(seat.Seat))
	}
	return board.Fact{}
}

func (d drawing) choice(seat seatState) board.Fact {
	if !seat.Chose {
		return board.Fact{}
	}
	return d.Vote(text.Gold, seat.Choice)
}

func (d drawing) known(seat seatState) board.Fact {
	switch note := cmp.Or(seat.Guess, seat.Mark); {
	case seat.Seat == d.Seat && !seat.Shown && d.view.Phase() != killing.PhaseOver:
	case seat.Role != "":
		style, _ := roleStyles(d.view, seat.Role)
		return board.Word(d.Line(d.roleMsg("tui.table.role", seat.Role)).In(style))
	case seat.Caught:
		return board.Word(d.Line(d.finding(killing.FoundBandit).With()).In(text.Bad))
	case note != "":
		return board.Fact{Long: d.Line(d.roleMsg("tui.table.noted", note)).In(text.Accent)}
	case seat.Cleared:
		return board.Word(d.Say("tui.killing.clear").In(text.Good))
	case seat.Linked != 0:
		return board.Word(d.Say("tui.killing.linked").In(text.Accent))
	}
	return board.Fact{}
}

func (d drawing) claim(seat seatState) board.Fact {
	if seat.Claim == "" {
		return board.Fact{}
	}
	return board.Word(d.Line(d.roleMsg("tui.table.role", seat.Claim)))
}

// finding returns the term for a report's word at this table.
func (d drawing) finding(word string) engine.ID {
	if d.view.Wolves() {
		return engine.ID("killing.wolf-found." + word)
	}
	return engine.ID("killing.found." + word)
}

// reported lists what a seat has reported, the latest first and each target once.
func (d drawing) reported(seat engine.Seat) (reports []engine.Msg) {
	var told engine.Seats
	for _, said := range slices.Backward(d.view.Statements()) {
		if said.Seat == seat && said.Act == engine.ActReport && !told.Has(said.Target) {
			told = told.With(said.Target)
			reports = append(reports, engine.M("tui.killing.report", engine.Who("target", said.Target), engine.Term("word", d.finding(said.Word))))
		}
	}
	return reports
}

func (d drawing) reports(seat seatState) board.Fact {
	if !seat.reports {
		return board.Fact{}
	}
	var lines []text.Line
	for _, report := range d.reported(seat.Seat) {
		lines = append(lines, d.Line(report))
	}
	return board.Fact{Long: text.Join(", ", lines...).Cut(d.Width / 3), Short: lines[0]}
}

// reportsRow has the reports of those seats whose reports no column shows.
func (d drawing) reportsRow(seats engine.Seats) (row text.Line) {
	for seat := range seats.All() {
		row = text.Join(" · ", row, d.Say("tui.killing.reported", engine.Who("by", seat), engine.List("reports", d.reported(seat))))
	}
	return row.Cut(d.Width)
}

func (d drawing) suspect(seat seatState) board.Fact {
	if seat.suspect == engine.NoSeat {
		return board.Fact{}
	}
	return d.Name(text.Plain, seat.suspect)
}

func (d drawing) vote(seat seatState) board.Fact {
	switch {
	case seat.sealed:
		return d.Fact(text.Dim, "tui.table.voted")
	case seat.Voted:
		return d.Vote(text.Strong, seat.Vote)
	}
	return board.Fact{}
}
