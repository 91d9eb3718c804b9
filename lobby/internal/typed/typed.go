// Package typed reads what people type: commands, numbers, lengths of time, options, and words in any language.
// It holds no state, and knows no command by name.
package typed

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Fold returns the form in which names are compared: without case, width or surrounding space.
func Fold(name string) string { return strings.ToLower(narrow(strings.TrimSpace(name))) }

// narrow folds full-width forms. Folding allocates even when it changes nothing.
func narrow(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return text
	}
	return width.Fold.String(text)
}

// Number reads a small whole number, in digits of either width.
func Number(word string) (int, bool) {
	n, err := strconv.ParseUint(Fold(word), 10, 16)
	return int(n), err == nil
}
