package board

import (
	"hash/maphash"

	"nightfall/engine"
	"nightfall/internal/words"
)

// Memo keeps the last thing drawn, with all that it was drawn from. The frame asks a board to draw
// after every event, and an event changes a seat or two.
type Memo[K comparable, V any] struct {
	key   K
	value V
	good  bool
}

// Get returns what was drawn for the key, and draws it first if the key is new.
func (m *Memo[K, V]) Get(key K, draw func() V) V {
	if !m.good || m.key != key {
		m.key, m.value, m.good = key, draw(), true
	}
	return m.value
}

// Digest stands for a key that is too large to keep for every seat of every screen. It keeps nothing alive,
// so where only digests are compared, the key must point only to what lasts as long as the process.
type Digest uint64

var digestSeed = maphash.MakeSeed()

// DigestOf returns a key's digest.
func DigestOf[K comparable](key K) Digest { return Digest(maphash.Comparable(digestSeed, key)) }

// Setting is what every part of a board depends on. When it changes, no Memo holds.
type Setting struct {
	language      *words.Language
	names         *string // the first: each change to them comes as a new slice
	width, height int
	ascii, hidden bool
}

// Setting returns the scene's setting.
func (s *Scene) Setting() Setting {
	now := Setting{language: s.Language, width: s.Width, height: s.Height, ascii: s.ASCII, hidden: s.Hidden}
	if len(s.Names) > 0 {
		now.names = &s.Names[0]
	}
	return now
}

// Attendance is what Presence is drawn from. People come and go too often for it to be part of the Setting.
type Attendance struct{ bots, minded, away engine.Seats }

// Attendance returns who plays the seats.
func (s *Scene) Attendance() (now Attendance) {
	for i, player := range s.Players {
		switch seat := engine.Seat(i + 1); {
		case player.Bot:
			now.bots = now.bots.With(seat)
		case player.Minded:
			now.minded = now.minded.With(seat)
		case player.Away:
			now.away = now.away.With(seat)
		}
	}
	return now
}

// Changed returns the seats whose Presence is not what it was.
func (now Attendance) Changed(was Attendance) engine.Seats {
	return (now.bots ^ was.bots) | (now.minded ^ was.minded) | (now.away ^ was.away)
}
