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

// seating is all that the table of seats is drawn from.
type seating struct {
	stage                      board.Stage
	seats                      [engine.MaxSeats + 1]killing.SeatView
	phase                      killing.Phase
	round, statements, ballots int
	sheriff                    engine.Seat
	standing, voteless         engine.Seats
	latest                     killing.Said // a line that is taken back may be replaced between two drawings
}

func (t table) LogRows(s *board.Scene) int {
	rows := s.TalkRows(t.view.Seats().Len())
	if t.view.Voice() {
		rows-- // the talk is on the call, and a row says whose turn it is
	}
	return rows
}

func (t table) Columns(s *board.Scene, rows int) text.Line { return t.table(s, rows).Head }

func (t table) Seats(s *board.Scene, rows int) []text.Line {
	drawn := t.table(s, rows).Rows
	if call := t.call(s); call != "" {
		return append(slices.Clip(drawn), call)
	}
	return drawn
}

// call tells a table on a voice call who may talk.
func (t table) call(s *board.Scene) text.Line {
	switch now, next := t.view.Speaker(); {
	case !t.view.Voice():
	case t.view.Night():
		return s.Say("tui.killing.quiet").Centre(s.Width).In(text.BlueBanner)
	case now != engine.NoSeat:
		return s.Say("tui.killing.turn", engine.Who("seat", now), engine.Who("next", next)).Centre(s.Width).In(text.GoldBanner)
	}
	return ""
}

func (t table) table(s *board.Scene, rows int) board.Table {
	v := t.view
	if v.Voice() && v.Phase() != killing.PhaseOver {
		rows-- // for the call
	}
	now := seating{stage: s.Stage(rows), phase: v.Phase(), round: v.Round(), statements: len(v.Statements()), ballots: len(v.Ballots()) + len(v.Elections())}
	now.sheriff, now.standing, now.voteless = v.Sheriff(), v.Candidates(), v.Voteless()
	if now.statements > 0 {
		now.latest = v.Statements()[now.statements-1]
	}
	for seat := range v.Seats().All() {
		now.seats[seat] = v.Seat(seat)
		if s.Hidden && now.phase != killing.PhaseOver {
			now.seats[seat] = public(now.seats[seat])
		}
	}
	return t.drawn.Get(now, func() board.Table { return drawing{s, v, &now.seats}.draw(max(rows, 1)) })
}

// public leaves of a seat what a spectator knows.
func public(seat killing.SeatView) killing.SeatView {
	if !seat.Shown {
		seat.Role = ""
	}
	seat.Cleared, seat.Caught, seat.Linked, seat.Mark, seat.Guess, seat.Chose = false, false, 0, "", "", false
	return seat
}

// drawing is one drawing of the seats.
type drawing struct {
	*board.Scene
	view  *killing.View
	seats *[engine.MaxSeats + 1]killing.SeatView
}

// draw lists the living, in one column if they are few, and then the dead on one row.
func (d drawing) draw(rows int) board.Table {
	title, alive, all := d.Say("tui.table.seat").In(text.Dim), d.view.Alive(), d.view.Seats()
	if d.view.Phase() == killing.PhaseOver {
		count := (all.Len() + rows - 1) / rows
		if !d.Narrow() { // on a phone, two seats to a row leave no room for their roles
			count = max(count, 2)
		}
		return d.Table(board.Deal(title, all, count), d.closing(), all&^alive)
	}
	var dead []board.Dead
	for _, death := range d.view.Deaths() {
		dead = append(dead, d.dead(death.Seat))
	}
	count, usual := 1, d.SeatRows(rows)
	if alive.Len() >= usual {
		count = max(2, (alive.Len()+min(len(dead), 1)+rows-1)/rows)
	}
	blocks, foot := board.Deal(title, alive, count), d.Out(dead, d.Width)
	// A table of twelve has no row to spare, so its first dead take the place of the missing seat.
	if tall, last := blocks[0].Seats.Len(), &blocks[count-1]; last.Seats.Len() < tall && tall+1 >= usual {
		last.Foot, foot = d.Out(dead, d.Width/count-1), ""
	}
	table := d.Table(blocks, d.columns(), 0)
	if alive.Has(d.view.Sheriff()) && slices.Contains(table.Dropped, rankOffice) {
		for i := range blocks {
			blocks[i].Starred = d.view.Sheriff()
		}
		table = d.Table(blocks, d.columns(), 0)
	}
	if foot != "" {
		table.Rows = append(table.Rows, foot)
	}
	reporters, most := all, usual-1 // the dead have no row of their own, and what they reported may be the surest fact
	if !slices.Contains(table.Dropped, rankReports) {
		reporters, most = all&^alive, usual
	}
	if reports := d.reportsRow(reporters); reports != "" && len(table.Rows) < most {
		table.Rows = append(table.Rows, reports)
	}
	return table
}

func (d drawing) dead(seat engine.Seat) board.Dead {
	s := d.seats[seat]
	dead := board.Dead{Seat: seat, Round: s.Died, Night: s.Cause == killing.Killed || s.Cause == killing.Judged}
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

func (d drawing) column(head board.Fact, rank, usual int, cell func(killing.SeatView) board.Fact) board.Column {
	column := board.NewColumn(head, rank, usual)
	for seat := range d.view.Seats().All() {
		column.Cells[seat] = cell(d.seats[seat])
	}
	return column
}

// closing has every role, and when each seat went out.
func (d drawing) closing() []board.Column {
	return []board.Column{
		d.column(board.Fact{}, rankKnown, 0, d.known),
		d.column(board.Fact{}, rankYesterday, 0, func(seat killing.SeatView) board.Fact {
			if seat.Alive {
				return board.Fact{}
			}
			return d.Fate(d.dead(seat.Seat))
		}),
	}
}

func (d drawing) columns() []board.Column {
	v := d.view
	var columns []board.Column
	if (v.Candidates()|v.Voteless()).With(v.Sheriff())&v.Alive() != 0 {
		columns = append(columns, d.column(board.Fact{}, rankOffice, 0, d.office))
	}
	columns = append(columns,
		d.column(d.Head("tui.table.known"), rankKnown, 6, d.known),
		d.column(d.Head("tui.table.claims"), rankClaims, 8, d.claim),
		d.column(d.Head("tui.killing.reports"), rankReports, 12, d.reports))
	if last, held := d.yesterday(); held {
		columns = append(columns, d.column(d.Head("tui.table.day", engine.Num("day", last.Day)), rankYesterday, 0, func(seat killing.SeatView) board.Fact {
			if !last.Voters.Has(seat.Seat) {
				return board.Fact{}
			}
			return d.Vote(text.Plain, last.Votes.Of(seat.Seat))
		}))
	}
	switch {
	case v.Night():
		return append(columns, d.column(d.Head("tui.killing.tonight"), rankToday, 0, func(seat killing.SeatView) board.Fact {
			if !seat.Chose {
				return board.Fact{}
			}
			return d.Vote(text.Gold, seat.Choice)
		}))
	case v.Ballot().Day == 0:
		return append(columns, d.column(d.Head("tui.table.suspects"), rankSuspects, 0, d.suspect))
	}
	return append(columns, d.column(d.Head("tui.table.today"), rankToday, 0, d.vote),
		d.column(d.Head("tui.table.votes"), rankVotes, 0, d.tally))
}

// office says who stands for sheriff, who holds the badge, and who has lost their vote.
func (d drawing) office(seat killing.SeatView) board.Fact {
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

// tally weighs the votes against a seat. While secrets are hidden it only counts them, since a role may weigh more,
// and leaves out a sealed vote that the viewer alone has seen.
func (d drawing) tally(seat killing.SeatView) board.Fact {
	if d.Hidden && d.view.Ballot().Sealed && d.stillOpen() {
		return board.Fact{}
	}
	halves := 2 * seat.Tally
	if !d.Hidden {
		halves = d.view.Weight(d.view.Ballot().Votes[seat.Seat])
	}
	if halves%2 == 1 {
		return board.Fact{Long: (board.Number(halves/2) + ".5").In(text.Warn)}
	}
	return board.Count(halves / 2)
}

// yesterday returns the last ballot of the latest day that is over.
func (d drawing) yesterday() (killing.Ballot, bool) {
	for _, ballot := range slices.Backward(d.view.Ballots()) {
		if ballot.Day < d.view.Round() {
			return ballot, true
		}
	}
	return killing.Ballot{}, false
}

func (d drawing) known(seat killing.SeatView) board.Fact {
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

func (d drawing) claim(seat killing.SeatView) board.Fact {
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

func (d drawing) reports(seat killing.SeatView) board.Fact {
	var lines []text.Line
	for _, report := range d.reported(seat.Seat) {
		lines = append(lines, d.Line(report))
	}
	if lines == nil {
		return board.Fact{}
	}
	return board.Fact{Long: text.Join(", ", lines...).Cut(d.Width / 3), Short: lines[0]}
}

// reportsRow has the reports of those seats whose reports no column shows.
func (d drawing) reportsRow(seats engine.Seats) (row text.Line) {
	for seat := range seats.All() {
		if reports := d.reported(seat); reports != nil {
			row = text.Join(" · ", row, d.Say("tui.killing.reported", engine.Who("by", seat), engine.List("reports", reports)))
		}
	}
	return row.Cut(d.Width)
}

// suspect is the seat that a speaker last spoke against today.
func (d drawing) suspect(seat killing.SeatView) board.Fact {
	for _, said := range slices.Backward(d.view.Statements()) {
		if said.Day == d.view.Round() && said.Seat == seat.Seat && (said.Act == engine.ActSuspect || said.Act == engine.ActIntend) {
			return d.Name(text.Plain, said.Target)
		}
	}
	return board.Fact{}
}

// stillOpen reports whether today's latest ballot has yet to be counted.
func (d drawing) stillOpen() bool {
	ballot, counted := d.view.Ballot(), d.view.Ballots()
	if ballot.Election {
		counted = d.view.Elections()
	}
	return len(counted) == 0 || counted[len(counted)-1].Day != ballot.Day || counted[len(counted)-1].RunOff != ballot.RunOff
}

// vote shows a seat's vote today, or only that it has voted while the ballot may be a secret.
func (d drawing) vote(seat killing.SeatView) board.Fact {
	ballot, open := d.view.Ballot(), d.stillOpen()
	secret := open && d.Hidden && (seat.Seat == d.Seat || d.Viewer == engine.AllSeeing)
	switch {
	case seat.Voted && !secret:
		return d.Vote(text.Strong, seat.Vote)
	case seat.Voted, open && d.Waiting != 0 && d.Floor == 0 && (ballot.Voters &^ d.Waiting).Has(seat.Seat):
		return d.Fact(text.Dim, "tui.table.voted")
	}
	return board.Fact{}
}
