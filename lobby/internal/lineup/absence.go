package lineup

import (
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/roster"
)

const (
	// MindAfter is how long somebody may be away before a bot minds their seat, or the server takes the judge's chair.
	MindAfter = time.Minute
	// mindAfterMissed is how many turns may time out with no key press.
	mindAfterMissed = 2
)

// Mind lets a bot play a member's seat until they give a sign.
func (l *Lineup) Mind(m *roster.Member) error {
	number := l.SeatOf(m.ID)
	if number == engine.NoSeat {
		return ErrNoSeat
	}
	if s := l.Seat(number); !s.Minded {
		s.Minded = true
		l.news.Changed()
		l.news.AnnounceOf(m, engine.M("lobby.notice.minded", m.NameArg()))
	}
	if m.Present() {
		m.Link.WatchKeys()
		l.news.Tell(m, engine.M("lobby.notice.minded-you"))
	}
	return nil
}

// ErrNoSeat refuses what only a player can do.
var ErrNoSeat = engine.Refuse("lobby.refusal.no-seat")

// TakeBack takes a sign that a member is playing: their seat is theirs again.
func (l *Lineup) TakeBack(m *roster.Member) {
	number := l.SeatOf(m.ID)
	if number == engine.NoSeat {
		return
	}
	s := l.Seat(number)
	s.missed = 0
	if s.Minded {
		s.Minded = false
		l.news.Changed()
		l.news.AnnounceOf(m, engine.M("lobby.notice.back", m.NameArg()))
	}
}

// Missed notes that these seats let a turn time out.
func (l *Lineup) Missed(seats engine.Seats) {
	for number := range seats.All() {
		s, m := l.Seat(number), l.Owner(number)
		if m.Present() && !m.Link.LastKey().Equal(s.lastKey) {
			s.missed, s.lastKey = 0, m.Link.LastKey()
		}
		s.missed++
		if s.missed >= mindAfterMissed && m != nil {
			_ = l.Mind(m) // the seat is theirs
		}
	}
}

// CheckAbsence replaces the players and the judge who have been away for long.
func (l *Lineup) CheckAbsence(alarm *clock.Alarm) {
	for _, m := range l.people.Members {
		switch {
		case m.Present():
		case m.ID == l.Judge && alarm.Due(m.AwaySince.Add(MindAfter)):
			l.dismissJudge()
		case (l.ByHand() & l.game.Active()).Has(l.SeatOf(m.ID)) && alarm.Due(m.AwaySince.Add(MindAfter)):
			_ = l.Mind(m) // the seat is theirs
		}
	}
}

// AnyoneMissing reports whether the judge, or a player who is still in the game, is away.
func (l *Lineup) AnyoneMissing() bool {
	for _, m := range l.people.Members {
		if !m.Present() && (m.ID == l.Judge || l.game.Active().Has(l.SeatOf(m.ID))) {
			return true
		}
	}
	return false
}

func (l *Lineup) dismissJudge() {
	l.Judge = 0
	l.news.Changed()
	l.news.Announce(engine.M("lobby.notice.judge-gone"))
}

// Vacate gives a leaver's seat to a bot, or the judge's chair back to the server.
func (l *Lineup) Vacate(m *roster.Member) {
	if m.ID == l.Judge {
		l.dismissJudge()
	}
	if number := l.SeatOf(m.ID); number != engine.NoSeat {
		l.Seat(number).Left, l.Seat(number).Minded = true, false
	}
}
