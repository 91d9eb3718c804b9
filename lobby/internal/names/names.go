// Package names says what a player or a room may be called, and makes codes. It holds no state.
package names

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/width"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

const (
	playerColumns = 16
	roomColumns   = 24
	punctuation   = "-_."
)

var (
	genericLogin = regexp.MustCompile(`^(|root|admin|administrator|user|guest|ubuntu|debian|ec2-user|pi|mobile|u\d+_a\d+)$`)
	// reserved would let a player pass for the server, or for a word in its sentences.
	reserved = strings.Fields("judge coach secret nightfall server system admin you nobody bot 法官 裁判 系统 教练 你 私密 秘密")
)

// Name is a player's name, and the form in which it is compared with others.
type Name struct{ Shown, Folded string }

// Of returns a name that has been accepted before.
func Of(shown string) Name { return Name{shown, typed.Fold(shown)} }

// Read accepts a new name, or says what is wrong with it.
func Read(given string) (Name, error) {
	name, err := ReadExisting(given)
	switch {
	case LooksLikeSecret(given):
		return Name{}, ErrSecret
	case err != nil:
		return name, err
	case isReserved(name):
		return name, engine.Refuse("lobby.refusal.name-reserved", engine.Text("name", name.Shown))
	case mixesAlphabets(name.Shown):
		return name, engine.Refuse("lobby.refusal.name-mixed")
	}
	return name, nil
}

// ReadExisting accepts whatever could be somebody's name, even one that is no longer given out.
func ReadExisting(given string) (Name, error) {
	shown, err := readWord(given, playerColumns)
	if err != nil {
		return Name{}, err
	}
	if first, _ := utf8.DecodeRuneInString(shown); !unicode.IsLetter(first) {
		return Name{}, engine.Refuse("lobby.refusal.name-start")
	}
	return Of(shown), nil
}

// ReadRoom accepts the name of a room, a house rule or a saved set-up.
func ReadRoom(given string) (string, error) {
	name, err := readWord(given, roomColumns)
	return engine.Normalize(name), err
}

// readWord accepts visible letters, digits and a few marks, up to a width on screen.
func readWord(given string, columns int) (string, error) {
	unusable := engine.Refuse("lobby.refusal.name-letters", engine.Num("most", columns))
	if len(given) > 8*columns {
		return "", unusable
	}
	word, err := precis.UsernameCasePreserved.String(strings.TrimSpace(given))
	odd := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune(punctuation, r)
	}
	if err != nil || word == "" || strings.ContainsFunc(word, odd) || displayWidth(word) > columns {
		return "", unusable
	}
	return word, nil
}

func displayWidth(word string) (columns int) {
	for _, r := range word {
		columns++
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			columns++
		}
	}
	return columns
}

func isReserved(name Name) bool {
	bare := strings.Map(func(r rune) rune {
		if strings.ContainsRune(punctuation, r) {
			return -1
		}
		return r
	}, name.Shown)
	written, lower := Skeleton(bare), Skeleton(typed.Fold(bare))
	return IsGenericLogin(name.Folded) || reservedSkeletons()[written] || reservedSkeletons()[lower]
}

var reservedSkeletons = sync.OnceValue(func() map[string]bool {
	skeletons := map[string]bool{}
	for _, word := range reserved {
		skeletons[Skeleton(word)] = true
	}
	return skeletons
})

// IsGenericLogin reports whether an ssh user name comes with a machine, and so is nobody's own.
func IsGenericLogin(login string) bool { return genericLogin.MatchString(typed.Fold(login)) }

// mixesAlphabets finds names such as "аnn" with a Cyrillic а, which look like another's.
func mixesAlphabets(name string) bool {
	used := 0
	for _, alphabet := range []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek} {
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(alphabet, r) }) {
			used++
		}
	}
	return used > 1
}

// Skeleton is the same for names that look alike, such as "joel", "joeI" and "Joel.". It is the skeleton of
// Unicode TS 39, taken again in lower case. It is stored, so a change needs a migration that clears the stored ones.
func Skeleton(name string) string {
	name = strings.TrimRight(width.Fold.String(name), punctuation)
	return strings.ToLower(confusables.Skeleton(strings.ToLower(confusables.Skeleton(name))))
}

// Numbered returns the name with a number after it, shortened if need be.
func (n Name) Numbered(number int) Name {
	stem, suffix := []rune(n.Shown), strconv.Itoa(number)
	for displayWidth(string(stem)+suffix) > playerColumns {
		stem = stem[:len(stem)-1]
	}
	return Of(string(stem) + suffix)
}

// MadeUp returns a name for somebody who cannot be asked for one.
func MadeUp() Name { return Of("guest").Numbered(10000 + rand.IntN(90000)) }
