package names

import (
	"crypto/rand"
	"crypto/sha256"
	mathrand "math/rand/v2"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

// Codes avoid letters and digits that are easily misread. A room's has no vowel, so it never spells a word.
const (
	roomLetters    = "BCDFGHJKLMNPQRSTVWXZ"
	secretLetters  = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
	shortestCode   = 4
	longestCode    = 7
	secretLength   = 12
	gameCodeLength = 8
)

// noises are said in chat, though they have no vowel.
var noises = strings.Fields("GGWP GLHF HMPH HTML HTTP HTTPS PFFT PSST THNX THKS TSKS XSWL")

func randomCode(letters string, length int) string {
	var seed [32]byte
	_, _ = rand.Read(seed[:]) // never fails
	chance := mathrand.New(mathrand.NewChaCha8(seed))
	code := make([]byte, length)
	for i := range code {
		code[i] = letters[chance.IntN(len(letters))]
	}
	return string(code)
}

// NewRoomCode returns a code for one more room. Codes grow with the server, so that a guess stays unlikely to hit.
func NewRoomCode(rooms int) string {
	length := shortestCode
	for crowd := 100; rooms >= crowd && length < longestCode; crowd *= len(roomLetters) {
		length++
	}
	for {
		if code := randomCode(roomLetters, length); IsRoomCode(code) {
			return code
		}
	}
}

// IsRoomCode reports whether a word from ReadCode has the shape of a room's code.
func IsRoomCode(code string) bool {
	for i := range len(code) {
		if !strings.Contains(roomLetters, code[i:i+1]) || i >= 2 && code[i] == code[i-1] && code[i] == code[i-2] {
			return false
		}
	}
	return len(code) >= shortestCode && len(code) <= longestCode && !slices.Contains(noises, code)
}

// NewGameCode returns the id of a game.
func NewGameCode() string { return randomCode(secretLetters, gameCodeLength) }

// NewSecret returns a rejoin or link code of 60 bits.
func NewSecret() string { return ShowSecret(randomCode(secretLetters, secretLength)) }

// ShowSecret writes a rejoin or link code in groups of four.
func ShowSecret(code string) string {
	if code = ReadCode(code); len(code) != secretLength {
		return code
	}
	return code[:4] + "-" + code[4:8] + "-" + code[8:]
}

// ReadCode reads any code as people type it: in any case or width, with or without hyphens and quotes.
func ReadCode(word string) string {
	return strings.ToUpper(strings.ReplaceAll(engine.Normalize(typed.Unquoted(word)), "-", ""))
}

// HashSecret returns what is kept of a rejoin or link code.
func HashSecret(word string) []byte {
	sum := sha256.Sum256([]byte(ReadCode(word)))
	return sum[:]
}
