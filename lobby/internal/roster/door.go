package roster

import (
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

const mostKnocks = 16

// Knock is a newcomer who waits for the host's approval.
type Knock struct {
	Newcomer *Member
	// Notify tells them something, and Admit lets them try again.
	Notify func(engine.Msg)
	Admit  func()
}

func (k Knock) notice() engine.Msg { return engine.M("lobby.notice.knock", k.Newcomer.NameArg()) }

// Door is how a room lets people in just now.
type Door struct{ Public, Approve, Full bool }

// Admit reports whether a newcomer may come in now. If they may not and there is no error, the host has been asked.
func (r *Roster) Admit(k Knock, door Door) (bool, error) {
	m := k.Newcomer
	switch {
	case r.bars(m):
		return false, engine.Refuse("lobby.refusal.kicked")
	case door.Full:
		return false, engine.Refuse("lobby.refusal.room-full")
	case door.Approve && m.ID != r.Owner && !slices.Contains(r.Known, m.ID):
		return false, r.knock(k)
	}
	err := r.checkOneKey(m, m.Intent, door.Public)
	return err == nil, err
}

func (r *Roster) bars(m *Member) bool {
	return m.ID != r.Owner && (slices.Contains(r.Barred, m.ID) || slices.Contains(r.BarredKeys, m.Key))
}

func (r *Roster) checkOneKey(m *Member, intent Intent, public bool) error {
	sameKey := func(other *Member) bool { return other.Key == m.Key && other.ID != m.ID && other.Intent != Watch }
	if public && m.Key != "" && intent != Watch && slices.ContainsFunc(r.Members, sameKey) {
		return engine.Refuse("lobby.refusal.one-key")
	}
	return nil
}

func (r *Roster) knock(k Knock) error {
	host := r.Find(r.Host)
	if !host.Present() {
		return engine.Refuse("lobby.refusal.nobody-to-approve")
	}
	if i := slices.IndexFunc(r.knocks, func(other Knock) bool { return other.Newcomer.ID == k.Newcomer.ID }); i >= 0 {
		r.knocks[i] = k
	} else {
		r.knocks = append(r.knocks[max(0, len(r.knocks)-mostKnocks+1):], k)
		r.room.News.Tell(host, k.notice())
	}
	k.Notify(engine.M("lobby.notice.knocked", host.NameArg()))
	return nil
}

// Knocking lists the names of those who wait to be let in.
func (r *Roster) Knocking() (waiting []string) {
	for _, k := range r.knocks {
		waiting = append(waiting, k.Newcomer.Name)
	}
	return waiting
}

// TakeKnock removes a newcomer's request, if there is one of that name.
func (r *Roster) TakeKnock(name string) (k Knock, found bool) {
	i := slices.IndexFunc(r.knocks, func(k Knock) bool { return typed.Fold(k.Newcomer.Name) == typed.Fold(name) })
	if i >= 0 {
		k = r.knocks[i]
		r.knocks = slices.Delete(r.knocks, i, i+1)
	}
	return k, i >= 0
}

// Bar keeps out an account, and any other name on its keys. It never bars the room's owner or the host's own key.
func (r *Roster) Bar(host *Member, id store.PlayerID, keys []string) {
	if id == r.Owner {
		return
	}
	r.Barred = Remember(r.Barred, id)
	for _, key := range keys {
		if key != "" && key != host.Key {
			r.BarredKeys = Remember(r.BarredKeys, key)
		}
	}
	r.room.News.Changed()
}

// Allow lets an account in from now on, though it or its keys were barred.
func (r *Roster) Allow(id store.PlayerID, keys []string) {
	r.Known = Remember(r.Known, id)
	r.Barred = slices.DeleteFunc(r.Barred, func(barred store.PlayerID) bool { return barred == id })
	r.BarredKeys = slices.DeleteFunc(r.BarredKeys, func(key string) bool { return slices.Contains(keys, key) })
	r.room.News.Changed()
}

// Adopt gives an empty standing room to whoever comes, if its owner has no key to come back with.
func (r *Roster) Adopt(m *Member, hasNoKey func(store.PlayerID) bool) {
	if r.room.Standing && len(r.Members) == 0 && m.ID != r.Owner && !r.bars(m) && hasNoKey(r.Owner) {
		r.Owner = m.ID
	}
}
