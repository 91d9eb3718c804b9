package match

import (
	"slices"
	"sync"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/story"
)

// mostHeardLines bounds how many of a seat's lines become inputs of one game. Later ones are still said.
const mostHeardLines = 1000

// hearing is what a match keeps in order to hear lines, and to have its bots answer.
type hearing struct {
	reader    *lazyReader
	readerAsk int          // when the reader was last checked against the table
	stirred   engine.Seats // those to whom the last input gave something to talk about
}

// lazyReader is made when somebody first types, so a quiet table pays nothing for it.
type lazyReader struct {
	company engine.Company
	made    func() engine.LineReader
}

func (r *lazyReader) Read(speaker engine.Seat, channel engine.ChannelName, line string) engine.Reading {
	return r.made().Read(speaker, channel, line)
}

// Reader returns what reads a running game's lines now, or nil if the server has none.
func (g *Match) Reader() engine.LineReader {
	if g.room.NewReader == nil {
		return nil
	}
	if g.reader != nil && g.readerAsk == g.game.Asks() && slices.Equal(g.reader.company.Names, g.Lineup.NamesAt(g.Events())) {
		return g.reader
	}
	g.readerAsk = g.game.Asks()
	now := engine.Company{Names: g.Lineup.NamesAt(g.Events()), Aliases: g.game.Aliases(), Alive: g.game.Active()}
	if g.reader == nil || !sameCompany(g.reader.company, now) {
		rules, newReader := g.Plan.Rules, g.room.NewReader
		g.reader = &lazyReader{now, sync.OnceValue(func() engine.LineReader {
			now.Acts = rules.Acts()
			return newReader(now)
		})}
	}
	return g.reader
}

func sameCompany(a, b engine.Company) bool {
	return a.Alive == b.Alive && slices.Equal(a.Names, b.Names) &&
		slices.EqualFunc(a.Aliases, b.Aliases, func(x, y engine.Alias) bool { return x.Seat == y.Seat && x.Name.Equal(y.Name) })
}

// Read says how the game would hear a line, and whether it is to. The match may be nil.
func (g *Match) Read(line *chat.Line) (heard engine.Heard, understood bool) {
	said := line.Message
	if !g.Running() || g.room.NewReader == nil || said.Seat == engine.NoSeat || said.Channel == engine.ChannelDead ||
		g.Paused || g.room.Journal.Failing() || g.seats[said.Seat].heard >= mostHeardLines {
		return heard, false
	}
	heard = engine.Heard{Reading: g.Reader().Read(said.Seat, said.Channel, said.Text), Channel: said.Channel, To: line.To}
	if said.Channel == engine.ChannelWhisper {
		to, _ := g.Lineup.Named(said.To)
		heard.Addressed = heard.Addressed.With(to)
		// The reader takes a question only from a line that says whom it asks, and a whisper has no need to.
		for _, act := range g.Reader().Read(said.Seat, said.Channel, said.To+", "+said.Text).Acts {
			if act.Act == engine.ActQuestion && !slices.ContainsFunc(heard.Acts, func(known engine.Statement) bool { return known.Act == act.Act }) {
				heard.Acts = append(heard.Acts, act)
			}
		}
	}
	return heard, !heard.Empty()
}

// Hear gives the game what Read has understood.
func (g *Match) Hear(speaker engine.Seat, heard engine.Heard) {
	if g.apply(engine.Hear(speaker, heard)) != nil {
		return
	}
	g.seats[speaker].heard++
	concerned := heard.Addressed
	for _, act := range heard.Acts {
		concerned |= engine.SeatsOf(act.Target)
	}
	if heard.Channel == engine.ChannelTeam {
		concerned = engine.Seats(heard.To)
		g.bots.Reconsider(g.moment())
	}
	g.bots.Owe(g.game.Asks(), concerned&g.stirred)
}

// Unsay is the command that takes back how a member's last line was heard.
func (g *Match) Unsay(m *roster.Member) error {
	if err := g.Move(m, engine.Unsay(engine.NoSeat)); err != nil {
		return err
	}
	g.bots.Reconsider(g.moment())
	return nil
}

// stir tells the bots which of them have just been given something to talk about. Nobody answers their own words.
func (g *Match) stir(passage story.Passage) {
	g.stirred = 0
	for _, event := range passage.Events {
		if g.Plan.Set.Family.Trait(event.Msg).Has(engine.TraitTalk) {
			g.stirred |= engine.Seats(event.To) & engine.FirstSeats(len(g.Seats))
		}
	}
	for _, in := range passage.Inputs {
		if in.Statement != nil || in.Heard != nil {
			g.stirred = g.stirred.Without(in.Seat)
		}
	}
	g.bots.Stir(g.stirred)
}
