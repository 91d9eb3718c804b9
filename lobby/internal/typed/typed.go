// Package typed reads what people type: commands, numbers, lengths of time, options, and words in any language.
// It holds no state, and knows no command by name.
package typed

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Fold returns the form in which names are compared: without case, width or surrounding space.
func Fold(name string) string { return strings.ToLower(width.Fold.String(strings.TrimSpace(name))) }

// Number reads a small whole number, in digits of either width.
func Number(word string) (int, bool) {
	n, err := strconv.ParseUint(Fold(word), 10, 16)
	return int(n), err == nil
}
