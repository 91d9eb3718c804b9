package packed

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// Ids and the names of arguments are few, and never a player's text. Only a host's own roles add to them, hence the bounds.
const mostWords, longestWord, mostProbes = 1 << 13, 64, 16

var seed = maphash.MakeSeed()

// numbering gives each word that it meets a slot, for good. It takes no lock, since every screen uses it for every event.
type numbering [mostWords]atomic.Pointer[string]

var dictionary numbering

// number reports false for a word that there is no room for.
func (n *numbering) number(word string) (uint64, bool) {
	if len(word) > longestWord {
		return 0, false
	}
	hash := maphash.String(seed, word)
	for probe := range uint64(mostProbes) {
		number := (hash + probe) % mostWords
		if n[number].Load() == nil {
			n[number].CompareAndSwap(nil, new(strings.Clone(word)))
		}
		if n.word(number) == word {
			return number, true
		}
	}
	return 0, false
}

func (n *numbering) word(number uint64) string { return *n[number].Load() }
