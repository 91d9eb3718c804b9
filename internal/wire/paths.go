package wire

import (
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Ways are the commands that an address may start with, as in /join/CODE.
var Ways = []string{"join", "watch", "room"}

// CommandOf returns the command that a path stands for, or "". Anybody can send a player a link,
// so a path gives one word to one of the Ways, and never an option.
func CommandOf(path string) string {
	const longest = 64
	way, escaped, _ := strings.Cut(strings.Trim(path, "/"), "/")
	word, err := url.PathUnescape(escaped)
	unfit := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune("/=＝", r)
	}
	if err != nil || word == "" || len(word) > longest || !utf8.ValidString(word) || strings.ContainsFunc(word, unfit) || !slices.Contains(Ways, way) {
		return ""
	}
	return way + " " + word
}
