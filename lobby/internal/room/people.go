package room

import (
	"errors"

	"nightfall/engine"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// ErrKnocked says that a newcomer waits for the host's approval.
var ErrKnocked = errors.New("the host has been asked")

// Enter lets a newcomer in, if the room admits them.
func (t *Table) Enter(c Client, m *roster.Member) error {
	r, people := t.Room, t.People
	t.replan()
	people.Adopt(m, func(owner store.PlayerID) bool {
		keys, err := r.server.Store.Keys(owner)
		return err == nil && len(keys) == 0
	})
	if len(people.Members) == 0 && r.Name == "" && m.ID != people.Owner {
		return ErrGone
	}
	hasSeat := t.Match.Running() && t.Match.Lineup.KeptFor(m.ID) != engine.NoSeat
	admitted, err := people.Admit(roster.Knock{
		Newcomer: m,
		Notify:   func(notice engine.Msg) { c.Push(nil, &updates.Notice{Msg: notice}) },
		Admit:    func() { r.server.Running.Go(func() { c.Admitted(r, m) }) },
	}, roster.Door{Public: t.plan.Public, Approve: t.plan.Room.Approve, Full: !hasSeat && r.server.Hub.IsFull(len(people.Members))})
	if err == nil {
		err = t.CheckBacklog()
	}
	switch {
	case err != nil:
		return err
	case !admitted:
		return ErrKnocked
	case !c.MoveIn(r):
		return ErrEnded
	case people.Find(m.ID) != nil:
		t.Reconnect(c, m)
		return nil
	}
	people.Add(m)
	t.attach(m, c)
	t.tellAllOfTalk()
	if m.Intent == roster.Sit {
		beginCountdown(t)
	}
	if former := people.FormerSelves(m); former != nil && (!t.Match.Running() || t.seatOf(former[0].ID) == engine.NoSeat) {
		t.audience.Tell(people.Find(people.Host), engine.M("lobby.notice.claims-place", m.NameArg(), engine.Text("guest", former[0].Name)))
	}
	return nil
}

// Reconnect gives a member's place to their new session, which has come with this key from this address.
func (t *Table) Reconnect(c Client, as *roster.Member) {
	m := t.People.Find(as.ID)
	if m == nil {
		return
	}
	m.Key, m.Address = as.Key, as.Address
	t.attach(m, c)
	if m.Intent == roster.Sit && (t.Counting || t.Match == nil) {
		beginCountdown(t)
	}
}

func (t *Table) attach(m *roster.Member, c Client) {
	t.People.Attach(m, c)
	t.audience.add(m, c, t.Match)
	if g := t.Match; g.Running() {
		g.Reading(m, false)
		g.KeyPressed(m)
		g.Lineup.Arrive(m)
	}
}

// Disconnect keeps the place of a member whose session has ended.
func (t *Table) Disconnect(m *roster.Member) {
	t.People.Detach(m)
	t.audience.drop(m)
	if t.Match.Running() {
		t.Match.Dropped(m)
	}
}

// Remove takes a member out, and tells them why unless that is the zero Msg. A bot takes their seat at once.
func (t *Table) Remove(m *roster.Member, why engine.Msg) {
	t.audience.drop(m)
	t.Room.server.Hub.Left(m.ID, t.Room, why)
	if g := t.Match; g.Running() {
		g.Reading(m, false)
		t.People.Remove(m, t.seatOf(m.ID))
		g.Lineup.Vacate(m)
	} else {
		t.People.Remove(m, engine.NoSeat)
	}
	if len(t.People.Members) == 0 {
		// What a standing room keeps is its owner, its options and its table memory.
		t.Match.Stop(engine.M("lobby.stopped.abandoned"))
		t.Match, t.talk, t.Rematch = nil, chat.Log{}, false
		t.rewrite()
	}
}

// Close stops the game, and sends everybody away.
func (t *Table) Close(why engine.Msg) {
	t.Match.Stop(why)
	for len(t.People.Members) > 0 {
		t.Remove(t.People.Members[0], why)
	}
}

// Rename gives a member their new name.
func (t *Table) Rename(m *roster.Member, name string) {
	if typed.Fold(t.Spec.Options["judge"]) == typed.Fold(m.Name) {
		t.Spec, t.plan = t.Spec.With("judge", name), nil
	}
	t.People.Rename(m, name)
	t.replan()
}

// SetIntent records what a member wants of the next game.
func (t *Table) SetIntent(m *roster.Member, intent roster.Intent) error {
	changed, err := t.People.SetIntent(m, intent, t.plan.Public)
	if changed && intent == roster.Sit {
		beginCountdown(t)
		if t.Match.Running() {
			t.Match.Lineup.Arrive(m)
		}
	}
	return err
}

// Kick is the host's command that puts somebody out, or turns a knock down.
func Kick(t *Table, host *roster.Member, name string) error {
	if host.ID != t.People.Host {
		return t.People.NotHost()
	}
	if k, found := t.People.TakeKnock(name); found {
		t.People.Bar(host, k.Newcomer.ID, append(keysOf(t, k.Newcomer.ID), k.Newcomer.Key))
		k.Notify(engine.M("lobby.notice.declined", host.NameArg()))
		return nil
	}
	m, err := t.People.Named(name)
	switch {
	case err != nil:
		return err
	case m == host:
		return engine.Refuse("lobby.refusal.kick-self")
	case t.Match.Running() && t.Match.Public && t.seatOf(m.ID) != engine.NoSeat:
		return engine.Refuse("lobby.refusal.private-only")
	}
	t.People.Bar(host, m.ID, append(keysOf(t, m.ID), m.Key))
	t.Remove(m, engine.M("lobby.notice.kicked", host.NameArg()))
	return nil
}

// keysOf returns no keys if they cannot be read. The account itself is still barred or allowed.
func keysOf(t *Table, id store.PlayerID) []string {
	keys, _ := t.Room.server.Store.Keys(id)
	return keys
}

// Allow is the host's consent: to a knock, to a kicked player's return, or to a latecomer's seat.
func Allow(t *Table, host *roster.Member, name string) error {
	if k, found := t.People.TakeKnock(name); found {
		t.People.Allow(k.Newcomer.ID, nil)
		k.Admit()
		return nil
	}
	m, err := t.People.Named(name)
	if err == nil {
		return seatLatecomer(t, t.People.PresentSelf(m))
	}
	id := t.Room.server.Hub.PlayerNamed(name)
	if id == 0 {
		return err
	}
	t.People.Allow(id, keysOf(t, id))
	t.audience.Tell(host, engine.M("lobby.notice.may-join", engine.Text("name", name)))
	return nil
}

// seatLatecomer gives a member the place of the guest that they came as, or else a bot's seat, drawn blind.
func seatLatecomer(t *Table, m *roster.Member) error {
	former, running := t.People.FormerSelves(m), t.Match.Running()
	switch {
	case former == nil && running:
		return t.Match.Lineup.SeatBlind(m)
	case former == nil:
		return engine.Refuse("lobby.refusal.already-here", m.NameArg())
	}
	if seat := t.seatOf(former[0].ID); running && seat != engine.NoSeat {
		if err := t.Match.Lineup.Substitute(m, seat); err != nil {
			return err
		}
	}
	t.People.Reunite(m, former)
	for _, old := range former {
		t.Remove(old, engine.Msg{})
	}
	return nil
}
