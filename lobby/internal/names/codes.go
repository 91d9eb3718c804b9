package names

import (
	"crypto/rand"
	"crypto/sha256"
	mathrand "math/rand/v2"
	"regexp"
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

// CouldBeSecret reports whether a word could be a rejoin or link code, however it is written. So could some names.
func CouldBeSecret(word string) bool {
	code := ReadCode(word)
	return len(code) == secretLength && strings.Trim(code, secretLetters) == ""
}

var threeGroups = regexp.MustCompile(`^[a-z0-9]{3,5}(-[a-z0-9]{3,5}){2}$`)

// LooksLikeSecret reports whether a word is written as a rejoin or link code is shown, even with a slip in it.
func LooksLikeSecret(word string) bool {
	return strings.Count(word, "-") == 2 && threeGroups.MatchString(engine.Normalize(typed.Unquoted(word))) &&
		len(ReadCode(word)) >= secretLength-1 && strings.ContainsAny(word, "0123456789")
}

// ErrSecret refuses a code where others would read it.
var ErrSecret = engine.Refuse("lobby.refusal.looks-like-code")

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
