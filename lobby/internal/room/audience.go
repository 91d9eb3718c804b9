package room

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/journal"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/updates"
)

// audience is the people who are connected, and the one way by which anything reaches them. It changes no game.
type audience struct {
	room    *Room
	journal *journal.Journal[delivery]
	alarm   *clock.Alarm
	talk    *chat.Log

	viewers []*viewer
	notices chat.Notices
	stale   bool  // the room's description has changed since it was last shown
	saved   scene // the last one that is on disk
}

// delivery is an update for a viewer, or else something to do at that point in the outbox.
type delivery struct {
	to     *viewer
	update updates.Update
	action func()
}

func (a *audience) add(m *roster.Member, c Client, g *match.Match) {
	a.drop(m)
	v := &viewer{member: m, client: c}
	a.viewers = append(a.viewers, v)
	if a.journal.Failing() {
		a.warnOfStorage(v, g)
	}
}

func (a *audience) drop(m *roster.Member) {
	if v := a.viewerOf(m); v != nil {
		v.gone = true
		a.viewers = slices.DeleteFunc(a.viewers, func(other *viewer) bool { return other == v })
	}
}

func (a *audience) viewerOf(m *roster.Member) *viewer {
	for _, v := range a.viewers {
		if v.member == m {
			return v
		}
	}
	return nil
}

func (a *audience) memberOf(c Client) *roster.Member {
	for _, v := range a.viewers {
		if v.client == c {
			return v.member
		}
	}
	return nil
}

// Changed has the room saved, and then shown again.
func (a *audience) Changed() {
	a.journal.Changed()
	a.Refresh()
}

// Refresh has the room shown again.
func (a *audience) Refresh() { a.stale = true }

// Tell sends a notice after whatever else this task shows.
func (a *audience) Tell(m *roster.Member, notice engine.Msg) {
	if v := a.viewerOf(m); v != nil {
		a.journal.SendLast(delivery{to: v, update: &updates.Notice{Msg: notice}})
	}
}

// Announce tells everybody.
func (a *audience) Announce(notice engine.Msg) {
	u := &updates.Notice{Msg: notice}
	for _, v := range a.viewers {
		a.journal.SendLast(delivery{to: v, update: u})
	}
}

// AnnounceOf tells of something that a member did at will. Past their limit, it tells only them.
func (a *audience) AnnounceOf(m *roster.Member, notice engine.Msg) {
	u, allowed := &updates.Notice{Msg: notice}, a.notices.Allow(a.alarm.Now(), m.ID, m.Key)
	for _, v := range a.viewers {
		if v.member == m || allowed && !v.client.Ignores(Author{m.ID, m.Name, m.Key}) {
			a.journal.SendLast(delivery{to: v, update: u})
		}
	}
}

// answer replies to a question. The reply must tell only what is saved, because it does not wait for storage that fails.
func (a *audience) answer(m *roster.Member, u updates.Update) {
	if v := a.viewerOf(m); a.journal.Failing() {
		v.client.Push(a.room, u)
	} else {
		a.journal.SendLast(delivery{to: v, update: u})
	}
}

// afterwards does something once everything that this task shows has been delivered.
func (a *audience) afterwards(action func()) { a.journal.SendLast(delivery{action: action}) }

// hear sends a line to those who may read it.
func (a *audience) hear(line *chat.Line, g *match.Match) {
	for _, v := range a.viewers {
		if line.IsFor(v.member.ID, viewOf(g, v.member)) && !v.ignores(line) {
			a.journal.Send(delivery{to: v, update: &line.Message})
		}
	}
}

func (a *audience) show(now scene, changes match.Changes) {
	if changes.StartClock != nil {
		a.journal.Send(delivery{action: changes.StartClock})
	}
	newInfo := a.stale
	a.stale = false
	if newInfo || changes.Moved {
		a.journal.Send(delivery{action: func() { a.saved = now }})
	} else if changes.Status == nil {
		return
	}
	for _, v := range a.viewers {
		v.catchUp(now, changes.Status, newInfo, a.talk, func(u updates.Update) { a.journal.Send(delivery{to: v, update: u}) })
	}
}

// deliver fills in deadlines only now, because a clock starts when its prompt can be seen.
func (a *audience) deliver(d delivery, g *match.Match) {
	if d.action != nil {
		d.action()
		return
	}
	if d.to.gone {
		return // they have left, or a newer session has been sent everything
	}
	switch u := d.update.(type) {
	case *updates.Room:
		d.to.delivered = true
	case *updates.Clock:
		d.to.clock = u
		if g != nil {
			stamp(u, g.Clock())
		}
	case *updates.Prompt:
		if g != nil {
			u.Deadline = g.Clock().Deadline
		}
	}
	d.to.client.Push(a.room, d.update)
}

func stamp(u *updates.Clock, read clock.Reading) {
	u.Deadline, u.Total, u.Left, u.Stopped, u.Stretch = read.Deadline, read.Total, read.Left, read.Stopped, read.Stretch
}

// warnOfStorage says that the room is paused. Somebody whose first screen is held up is shown what is on disk.
func (a *audience) warnOfStorage(v *viewer, g *match.Match) {
	push := func(u updates.Update) { v.client.Push(a.room, u) }
	if saved := a.saved; !v.delivered && saved.info != nil {
		past := viewer{member: v.member, client: v.client}
		past.begin(saved, saved.viewOf(v.member), a.talk, push)
		v.delivered = true
		if saved.info.State == updates.Playing {
			v.clock = &updates.Clock{Status: engine.M("lobby.clock.storage")}
		}
	}
	push(&updates.Notice{Msg: engine.M("lobby.notice.storage-failing")})
	if g.Running() && v.clock != nil {
		stopped := *v.clock
		stamp(&stopped, g.Clock())
		push(&stopped)
	}
}
