package chat

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
)

const (
	nonJoiner = '\u200c'
	joiner    = '\u200d'
	blackFlag = '\U0001f3f4'
	// longestFlag is the most tag characters in the flag of a region, such as Scotland's.
	longestFlag = 8
)

// Clean drops what could steer a terminal, hide text or pass for another speaker's line.
// It refuses a line of more than most characters.
func Clean(typed string, most int) (string, error) {
	var clean strings.Builder
	clean.Grow(len(typed))
	last, tags := ' ', 0
	for i, r := range typed {
		switch {
		case unicode.IsSpace(r):
			r = ' '
		case r == joiner, r == nonJoiner:
			if next, _ := utf8.DecodeRuneInString(typed[i+utf8.RuneLen(r):]); !joins(last, next) {
				continue
			}
		case isTag(r) && (last == blackFlag || isTag(last)) && tags < longestFlag:
		case r == utf8.RuneError, unicode.Is(unicode.Cc, r), unicode.Is(unicode.Cf, r):
			continue
		}
		last, tags = r, tags+1
		if !isTag(r) {
			tags = 0
		}
		clean.WriteRune(r)
	}
	text := strings.TrimSpace(clean.String())
	if utf8.RuneCountInString(text) > most {
		return "", engine.Refuse("lobby.refusal.too-long", engine.Num("most", most))
	}
	return text, nil
}

// joins reports whether a joiner between two characters shapes them, as in an emoji family, a Persian word
// or an Indic letter that ends a word. Anywhere else it could only hide.
func joins(before, after rune) bool {
	shaped := func(r rune) bool {
		return r >= utf8.RuneSelf && r != utf8.RuneError && unicode.In(r, unicode.Letter, unicode.Mark, unicode.Symbol)
	}
	return shaped(before) && (shaped(after) || unicode.IsMark(before))
}

func isTag(r rune) bool { return r >= '\U000e0020' && r <= '\U000e007f' }
