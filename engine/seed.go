package engine

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Seed is the only source of chance in a game. It is a secret until the game ends.
type Seed [32]byte

// NewSeed returns a seed that nobody can predict.
func NewSeed() (seed Seed) {
	_, _ = cryptorand.Read(seed[:]) // never fails
	return seed
}

// SeedFrom returns the seed of the n-th game of a numbered run, for simulations and tests.
func SeedFrom(run uint64, n int) (seed Seed) {
	binary.LittleEndian.PutUint64(seed[:], run)
	binary.LittleEndian.PutUint64(seed[8:], uint64(n))
	return seed
}

// Purpose names a stream of chance. Streams are independent, so a secret lot never shifts a public one.
type Purpose uint8

// The purposes. Their numbers decide how a stored game replays, so a new one goes last.
const (
	ForSeating Purpose = iota
	ForDeal
	ForDeck
	ForSecretLots
	ForPublicLots
	ForPauses
	purposes
)

const firstBotStream = 128

// BotStream returns the chance of the bot in a seat.
func (s Seed) BotStream(seat Seat) *rand.Rand { return s.stream(firstBotStream + byte(seat)) }

func (s Seed) stream(number byte) *rand.Rand {
	var material [len(s) + 1]byte
	copy(material[:], s[:])
	material[len(s)] = number
	return rand.New(rand.NewChaCha8(sha256.Sum256(material[:])))
}
