package roster

import (
	"math/rand/v2"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/typed"
)

// Intent is what a member wants of the next game.
type Intent string

// The intents. They are stored.
const (
	Sit   Intent = "sit"
	Stand Intent = "stand" // sits out one game
	Watch Intent = "watch"
)

func (m *Member) sits() bool { return m.Intent == Sit && m.Present() }

// SetIntent records what a member wants, and reports whether that is new.
func (r *Roster) SetIntent(m *Member, intent Intent, public bool) (bool, error) {
	if err := r.checkOneKey(m, intent, public); err != nil || m.Intent == intent {
		return false, err
	}
	m.Intent, m.Ready = intent, false
	r.room.News.Changed()
	r.room.News.AnnounceOf(m, engine.M("lobby.notice.intent", m.NameArg(), engine.Flag("sitting", intent == Sit)))
	return true, nil
}

// SetReady marks a member as ready to start.
func (r *Roster) SetReady(m *Member) {
	if !m.Ready {
		m.Ready = true
		r.room.News.Refresh()
		r.room.News.AnnounceOf(m, engine.M("lobby.notice.ready", m.NameArg()))
	}
}

// Unready makes everybody say again that they are ready. With newRules their wishes go too.
func (r *Roster) Unready(newRules bool) {
	for _, m := range r.Members {
		m.Ready = false
		if newRules {
			m.Wish = ""
		}
	}
}

// Sitters are the people who would play now, in the order in which they get seats.
func (r *Roster) Sitters() []*Member {
	return slices.DeleteFunc(slices.Clone(r.Members), func(m *Member) bool { return !m.sits() })
}

// Judge returns whom a value of the option "judge" stands for, or nil. A lot is drawn anew each time.
func (r *Roster) Judge(choice string) *Member {
	switch choice = typed.Fold(choice); choice {
	case "", plans.JudgeOff:
		return nil
	case plans.JudgeHost:
		return r.Find(r.Host)
	case plans.JudgeLot:
		if sitters := r.Sitters(); len(sitters) > 0 {
			return sitters[rand.IntN(len(sitters))]
		}
		return nil
	}
	judge, _ := r.Named(choice)
	return judge
}

// Players are the Sitters without the judge, who takes no seat.
func (r *Roster) Players(judge *Member) []*Member {
	return slices.DeleteFunc(r.Sitters(), func(m *Member) bool { return m == judge })
}

// Queued lists the sitters who would get no seat in a game of this plan.
func (r *Roster) Queued(plan *plans.Plan) []*Member {
	players := r.Players(r.Judge(plan.Room.Judge))
	extra := max(len(players)-plan.Seats, 0)
	if plan.Room.Judge == plans.JudgeLot {
		players = r.Sitters()
	}
	return players[len(players)-extra:]
}

// Seated lines the room up for the game after this one: those who are not playing come first.
func (r *Roster) Seated(players []*Member) {
	var others []*Member
	var away []string
	for _, m := range r.Members {
		if m.Intent == Sit && !m.Present() {
			away = append(away, m.Name)
		}
		if m.Intent == Stand {
			m.Intent = Sit
		}
		m.Ready = false
		if !slices.Contains(players, m) {
			others = append(others, m)
		}
	}
	r.Members, r.waiting = slices.Concat(others, players), waitForHost{}
	if away != nil {
		r.room.News.Announce(engine.M("lobby.notice.left-out", engine.Literals("names", away)))
	}
}
