package roster

import (
	"time"

	"nightfall/engine"
)

const (
	// HostAway is how long a host may be away before the powers pass on.
	HostAway = 30 * time.Second
	// HostIdle is how long a host may press no key while others wait for them.
	HostIdle = time.Minute
)

// waitForHost is set while others cannot go on without the host.
type waitForHost struct {
	since time.Time
	asker *Member // who was refused a way forward; without one, the table is ready
}

// NotHost is the refusal for somebody who is not the host.
func (r *Roster) NotHost() error {
	if host := r.Find(r.Host); host != nil {
		return engine.Refuse("lobby.refusal.host-only", host.NameArg())
	}
	return engine.Refuse("lobby.refusal.no-host")
}

// HandOver is the host's own choice of another.
func (r *Roster) HandOver(host *Member, name string) error {
	m, err := r.Named(name)
	if err != nil {
		return err
	}
	if !m.Present() {
		return engine.Refuse("lobby.refusal.away", m.NameArg())
	}
	if host.ID == r.Owner && m != host {
		r.HandedOver = true
	}
	r.makeHost(m)
	return nil
}

func (r *Roster) makeHost(m *Member) {
	if r.Host == m.ID {
		return
	}
	r.Host, r.waiting, r.HandedOver = m.ID, waitForHost{}, r.HandedOver && m.ID != r.Owner
	r.room.News.AnnounceOf(m, engine.M("lobby.notice.host", m.NameArg()))
	for _, k := range r.knocks {
		r.room.News.Tell(m, k.notice())
	}
	r.room.News.Changed()
}

// passHost gives the host's powers to somebody present: a player before one who waits to play, and a watcher last.
func (r *Roster) passHost() {
	for _, fit := range []func(*Member) bool{
		func(m *Member) bool { return r.room.SeatOf(m.ID) != engine.NoSeat },
		func(m *Member) bool { return m.Intent != Watch },
		func(*Member) bool { return true },
	} {
		if heir := r.first(func(m *Member) bool { return m.Present() && fit(m) }); heir != nil {
			r.makeHost(heir)
			return
		}
	}
}

// restoreOwner gives the powers back to whoever opened the room, once they are here and awake, unless they gave them away.
func (r *Roster) restoreOwner() {
	if r.room.Hostless || r.Host == r.Owner || r.HandedOver {
		return
	}
	owner := r.Find(r.Owner)
	if !owner.Present() {
		return
	}
	owner.Link.WatchKeys()
	if r.room.Alarm.Now().Sub(owner.Link.LastKey()) < HostIdle {
		r.makeHost(owner)
	}
}

// AwaitHost notes that a member was refused a way forward which only the host has.
func (r *Roster) AwaitHost(m *Member) {
	if host := r.Find(r.Host); host.Present() && m.Intent != Watch && r.waiting.since.IsZero() {
		r.waiting = waitForHost{since: r.room.Alarm.Now(), asker: m}
		r.room.News.Tell(host, engine.M("lobby.notice.host-awaited", m.NameArg()))
	}
}

// CheckHost passes the powers on from a host who is away, or who is idle while others wait.
func (r *Roster) CheckHost() {
	if r.room.Hostless {
		return
	}
	r.restoreOwner()
	switch host := r.Find(r.Host); {
	case host == nil:
		r.passHost()
	case host.Present():
		r.checkIdle(host)
	case r.AnyonePresent() && r.room.Alarm.Due(host.AwaySince.Add(HostAway)):
		r.passHost()
	}
}

func (r *Roster) checkIdle(host *Member) {
	lastKey, wait := host.Link.LastKey(), &r.waiting
	if !wait.asker.Present() || lastKey.After(wait.since) {
		wait.asker = nil
	}
	heir := wait.asker
	if heir == nil {
		heir = r.firstOfReadyTable(host)
	}
	if heir == nil {
		wait.since = time.Time{}
		return
	}
	if wait.since.IsZero() {
		wait.since = r.room.Alarm.Now()
	}
	if r.room.Alarm.Due(wait.since.Add(HostIdle)) && r.room.Alarm.Due(lastKey.Add(HostIdle)) {
		host.Ready = false // or the powers would go round a table at which everybody is idle
		host.Link.WatchKeys()
		r.room.News.Announce(engine.M("lobby.notice.host-idle", host.NameArg()))
		r.makeHost(heir)
	}
}

// firstOfReadyTable returns somebody who is ready, if at least half of the host's fellow players are.
func (r *Roster) firstOfReadyTable(host *Member) (first *Member) {
	ready, others := 0, 0
	for _, m := range r.Members {
		if m == host || !m.sits() {
			continue
		}
		others++
		if m.Ready {
			ready++
			if first == nil {
				first = m
			}
		}
	}
	if 2*ready < others {
		return nil
	}
	return first
}
