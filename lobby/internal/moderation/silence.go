package moderation

import (
	"slices"
	"sync"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Speaker is who says a line: a player, under a name, on a key. Lines stored before format 2 have only the name.
type Speaker struct {
	ID   store.PlayerID
	Name string
	Key  string
}

// is follows a person through a change of name, and to any other name on one of their keys.
// A guest has nothing but a name to be known by when they come again.
func (s Speaker) is(p accounts.Person) bool {
	byName := len(p.Keys) == 0 && (s.Key == "" || p.ID == 0) || s.ID == 0
	return s.ID != 0 && s.ID == p.ID || s.Key != "" && slices.Contains(p.Keys, s.Key) || byName && typed.Fold(s.Name) == typed.Fold(p.Name)
}

// Mutes are those whom an admin has silenced. The zero value has none, and a restart lifts them all.
type Mutes struct {
	mu    sync.Mutex
	muted []mute
}

type mute struct {
	who   accounts.Person
	until time.Time
}

// Set silences a person for a time from now, in place of any mute that covers them. Zero lets them talk.
func (m *Mutes) Set(p accounts.Person, length time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.muted = slices.DeleteFunc(m.muted, func(old mute) bool { return !time.Now().Before(old.until) || overlap(old.who, p) })
	if length > 0 {
		m.muted = append(m.muted, mute{p, time.Now().Add(length)})
	}
}

// overlap reports whether what was set against one person covers the other, on any of their keys.
func overlap(set, p accounts.Person) bool {
	if len(p.Keys) == 0 {
		return Speaker{p.ID, p.Name, ""}.is(set)
	}
	return slices.ContainsFunc(p.Keys, func(key string) bool { return Speaker{p.ID, p.Name, key}.is(set) })
}

// Check refuses a speaker who is muted.
func (m *Mutes) Check(s Speaker) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, mute := range m.muted {
		if left := time.Until(mute.until); left > 0 && s.is(mute.who) {
			return engine.Refuse("lobby.refusal.muted", engine.Num("minutes", int(left.Minutes())+1))
		}
	}
	return nil
}

const mostIgnored = 100

// Ignores are those whose lines one player does not want. A list is never changed, only replaced.
// Its JSON is part of the storage format.
type Ignores []accounts.Person

// Has reports whether a speaker is ignored.
func (list Ignores) Has(s Speaker) bool { return slices.ContainsFunc(list, s.is) }

// With returns the list with one more person. One with no ID stands for whoever goes by that name.
func (list Ignores) With(p accounts.Person) (Ignores, error) {
	list = slices.DeleteFunc(slices.Clone(list), func(old accounts.Person) bool {
		return p.ID != 0 && old.ID == p.ID || len(old.Keys) == 0 && typed.Fold(old.Name) == typed.Fold(p.Name)
	})
	if len(list) >= mostIgnored {
		return nil, engine.Refuse("lobby.refusal.ignore-limit", engine.Num("most", mostIgnored))
	}
	return append(list, p), nil
}

// Without returns the list without a person, who is found by the name in the list or by who they are now.
func (list Ignores) Without(p accounts.Person) (Ignores, error) {
	shorter := slices.DeleteFunc(slices.Clone(list), func(old accounts.Person) bool {
		return typed.Fold(old.Name) == typed.Fold(p.Name) || overlap(old, p)
	})
	if len(shorter) == len(list) {
		return nil, engine.Refuse("lobby.refusal.not-ignored", engine.Text("name", p.Name))
	}
	return shorter, nil
}

// Names lists the names that they had when they were ignored.
func (list Ignores) Names() (names []string) {
	for _, p := range list {
		names = append(names, p.Name)
	}
	return names
}
