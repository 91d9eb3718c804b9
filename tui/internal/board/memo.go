package board

import (
	"hash/maphash"

	"nightfall/internal/words"
	"nightfall/lobby"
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
// so the key must point only to what lasts as long as the process.
type Digest uint64

var digestSeed = maphash.MakeSeed()

// DigestOf returns a key's digest.
func DigestOf[K comparable](key K) Digest { return Digest(maphash.Comparable(digestSeed, key)) }

// Setting is what every part of a board depends on. When it changes, no Memo holds.
type Setting struct {
	language      *words.Language
	players       *lobby.SeatInfo // the first: each change to them comes as a new slice
	width, height int
	ascii, hidden bool
}

// Setting returns the scene's setting.
func (s *Scene) Setting() Setting {
	now := Setting{language: s.Language, width: s.Width, height: s.Height, ascii: s.ASCII, hidden: s.Hidden}
	if len(s.Players) > 0 {
		now.players = &s.Players[0]
	}
	return now
}
