package lineup

import (
	"math/rand/v2"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

// GreetingLines is how many lines a latecomer may say to the table before they talk among the watchers.
const GreetingLines = 3

// Arrive greets somebody who comes during the game. A leaver who joins again has their own seat back.
func (l *Lineup) Arrive(m *roster.Member) {
	first := !slices.Contains(l.Witnesses, m.ID)
	l.Witnesses = roster.Remember(l.Witnesses, m.ID)
	if slices.Contains(l.Insiders, m.ID) {
		l.addresses[m.Address] = m.Name
	}
	if m.Intent != roster.Sit || l.SeatOf(m.ID) != engine.NoSeat || m.ID == l.Judge {
		return
	}
	if own := l.KeptFor(m.ID); own != engine.NoSeat {
		l.takeSeat(m, own)
		return
	}
	// Among strangers, a dead player could use a greeting from a second window to tell what they know.
	outsider := l.checkOutsider(m) == nil
	if first && outsider && (!l.game.Public || l.Owned().Len() <= 1) {
		l.greetings[m.ID] = GreetingLines
	}
	host := l.people.Find(l.people.Host)
	if former := l.people.FormerSelves(m); former != nil && l.SeatOf(former[0].ID) != engine.NoSeat {
		l.news.Tell(m, engine.M("lobby.notice.seat-of-guest", former[0].NameArg(), engine.Num("number", int(l.SeatOf(former[0].ID)))))
		l.news.Tell(host, engine.M("lobby.notice.claims-seat", m.NameArg(), engine.Text("guest", former[0].Name)))
		return
	}
	offer := host != nil && outsider && l.freeSeats() != 0
	l.news.Tell(m, engine.M("lobby.notice.queued", engine.Flag("offer", offer)))
	if offer && first {
		l.news.Tell(host, engine.M("lobby.notice.latecomer", m.NameArg()))
	}
}

// MayGreet reports whether somebody with no seat may speak to the table.
func (l *Lineup) MayGreet(id store.PlayerID) bool { return l.greetings[id] > 0 }

// Greeted counts a line of a greeting.
func (l *Lineup) Greeted(id store.PlayerID) {
	l.greetings[id]--
	if l.greetings[id] <= 0 {
		delete(l.greetings, id)
	}
}

// Greeters counts those who may still greet.
func (l *Lineup) Greeters() int { return len(l.greetings) }

// freeSeats are the living seats that bots have to themselves.
func (l *Lineup) freeSeats() engine.Seats { return l.game.Active() &^ l.Owned() }

func (l *Lineup) addInsider(m *roster.Member) {
	l.Insiders, l.addresses[m.Address] = roster.Remember(l.Insiders, m.ID), m.Name
	if m.Key != "" {
		l.InsiderKeys = append(l.InsiderKeys, m.Key)
	}
}

func (l *Lineup) checkOutsider(m *roster.Member) error {
	if slices.Contains(l.Insiders, m.ID) || slices.Contains(l.InsiderKeys, m.Key) {
		return engine.Refuse("lobby.refusal.insider", m.NameArg())
	}
	if !m.Present() {
		return engine.Refuse("lobby.refusal.away", m.NameArg())
	}
	return nil
}

// SeatBlind gives a member a bot's seat, drawn by lot.
func (l *Lineup) SeatBlind(m *roster.Member) error {
	free := l.freeSeats()
	if free == 0 {
		return engine.Refuse("lobby.refusal.no-bot-seat")
	}
	return l.Substitute(m, free.At(rand.IntN(free.Len())))
}

// Give reads "SEAT NAME", and gives that seat, whose owner is absent, to that member.
func (l *Lineup) Give(line string) error {
	which, name, _ := strings.Cut(line, " ")
	number, err := l.Named(which)
	if err != nil {
		return err
	}
	m, err := l.people.Named(strings.TrimSpace(name))
	switch s := l.Seat(number); {
	case err != nil:
		return err
	case s.Player == 0:
		return engine.Refuse("lobby.refusal.bot-seat-blind", m.NameArg())
	case !s.Minded && l.Owner(number).Present():
		return engine.Refuse("lobby.refusal.seat-in-use", engine.Text("name", s.Name))
	}
	return l.Substitute(m, number)
}

// Substitute gives a seat to a member who has seen no secret. The server cannot tell a player's second window
// from a friend in the same house, so it says what it knows and leaves the rest to the table.
func (l *Lineup) Substitute(m *roster.Member, number engine.Seat) error {
	if err := l.checkOutsider(m); err != nil {
		return err
	}
	neighbour, shared := l.addresses[m.Address]
	shared = shared && m.Address.IsValid() && neighbour != l.Seat(number).Name
	wasRated := l.game.Rated()
	l.Substituted = true
	l.addInsider(m)
	l.takeSeat(m, number)
	if wasRated {
		l.news.Announce(engine.M("lobby.notice.unrated"))
	}
	if shared {
		l.news.Announce(engine.M("lobby.notice.same-address", m.NameArg(), engine.Text("other", neighbour)))
	}
	return nil
}

func (l *Lineup) takeSeat(m *roster.Member, number engine.Seat) {
	s := l.Seat(number)
	if s.Name != m.Name {
		l.Handovers, l.names = append(l.Handovers, Handover{Seat: number, From: s.Name, Player: s.Player, After: l.game.Events()}), nil
	}
	returns := s.Player == m.ID
	*s, m.Intent = Seat{Name: m.Name, Player: m.ID}, roster.Sit
	delete(l.greetings, m.ID)
	l.news.Changed()
	if notice := engine.M("lobby.notice.takes-seat", m.NameArg(), engine.Num("number", int(number))); returns {
		l.news.AnnounceOf(m, notice)
	} else {
		l.news.Announce(notice)
	}
}
