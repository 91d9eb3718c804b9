package lobby

import (
	"crypto/rand"
	"crypto/sha256"
	mathrand "math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"
	"golang.org/x/text/width"

	"nightfall/engine"
)

const (
	nameColumns     = 16
	roomNameColumns = 24
)

var (
	// genericLogin matches user names that come with a machine, and so are nobody's own.
	genericLogin = regexp.MustCompile(`^(|root|admin|administrator|user|guest|ubuntu|debian|ec2-user|pi|mobile|u\d+_a\d+)$`)
	// reservedNames would let a player pass for the server, or for a word in its sentences.
	reservedNames = []string{"judge", "coach", "nightfall", "server", "system", "you", "nobody", "bot", "法官", "裁判", "系统", "教练", "你"}
	// botNames are as many as a table has seats, and as many again in case people have taken them.
	botNames = strings.Fields("oak elm fir ivy yew fern moss reed pine sage lily iris plum teak palm vine " +
		"birch cedar maple larch alder aspen beech hazel lotus poppy tulip olive basil thyme clove gorse")
)

// playerName is a usable name, and the form in which it is compared with others.
type playerName struct{ shown, folded string }

func readName(typed string) (playerName, error) {
	shown, err := readWord(typed, nameColumns)
	if err != nil {
		return playerName{}, err
	}
	name := playerName{shown, fold(shown)}
	first, _ := utf8.DecodeRuneInString(shown)
	switch {
	case !unicode.IsLetter(first):
		return name, engine.Refuse("lobby.refusal.name-start")
	case slices.Contains(reservedNames, name.folded) || genericLogin.MatchString(name.folded):
		return name, engine.Refuse("lobby.refusal.name-reserved", engine.Text("name", shown))
	case mixesAlphabets(shown):
		return name, engine.Refuse("lobby.refusal.name-mixed")
	}
	return name, nil
}

func readRoomName(typed string) (string, error) {
	name, err := readWord(typed, roomNameColumns)
	return engine.Normalize(name), err
}

// readWord accepts visible letters, digits and a few marks, up to a width on screen.
func readWord(typed string, columns int) (string, error) {
	unusable := engine.Refuse("lobby.refusal.name-letters", engine.Num("most", columns))
	if len(typed) > 8*columns {
		return "", unusable
	}
	word, err := precis.UsernameCasePreserved.String(strings.TrimSpace(typed))
	odd := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("-_.", r)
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

func fold(name string) string { return strings.ToLower(width.Fold.String(strings.TrimSpace(name))) }

// numbered returns the name with a number after it, shortened if need be.
func (n playerName) numbered(number int) playerName {
	stem, suffix := []rune(n.shown), strconv.Itoa(number)
	for displayWidth(string(stem)+suffix) > nameColumns {
		stem = stem[:len(stem)-1]
	}
	shown := string(stem) + suffix
	return playerName{shown, fold(shown)}
}

func madeUpName() playerName {
	return playerName{shown: "guest"}.numbered(10000 + mathrand.IntN(90000))
}

// Codes avoid letters and digits that are easily misread. A room's has no vowel, so it never spells a word.
const (
	roomCodeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	codeLetters     = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
)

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

// newSecret returns a rejoin or link code of 60 bits.
func newSecret() string { return showSecret(randomCode(codeLetters, 12)) }

func showSecret(code string) string {
	if code = readCode(code); len(code) != 12 {
		return code
	}
	return code[:4] + "-" + code[4:8] + "-" + code[8:]
}

func readCode(typed string) string {
	return strings.ToUpper(strings.ReplaceAll(engine.Normalize(typed), "-", ""))
}

func hashSecret(typed string) []byte {
	sum := sha256.Sum256([]byte(readCode(typed)))
	return sum[:]
}
