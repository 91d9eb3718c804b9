package engine

import (
	"maps"
	"slices"
	"strings"
)

// wordedMark starts a worded id and ends each of its texts.
const wordedMark = "\x1f"

// Worded returns an id that carries its own wording, for something that a host has named and the catalogue cannot
// know. The texts are by language tag, with "" for every language, and hold no control character. Wherever the id is
// stored its words are too, and its Name is the given one.
func Worded(name string, texts map[string]string) ID {
	id := wordedMark
	for _, tag := range slices.Sorted(maps.Keys(texts)) {
		id += tag + "=" + texts[tag] + wordedMark
	}
	return ID(id + "." + name)
}

// Wording returns a worded id's text in a language, or else in English, or else in any. It reports false for other ids.
func (id ID) Wording(tag string) (string, bool) {
	if !strings.HasPrefix(string(id), wordedMark) {
		return "", false
	}
	for _, start := range []string{wordedMark + tag + "=", wordedMark + "=", wordedMark + "en=", "="} {
		if _, rest, found := strings.Cut(string(id), start); found {
			text, _, _ := strings.Cut(rest, wordedMark)
			return text, true
		}
	}
	return id.Name(), true
}
