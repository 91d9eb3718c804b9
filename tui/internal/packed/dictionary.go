package packed

import (
	"strings"
	"sync"
)

// Ids and the names of arguments are few, and never a player's text. Only a host's own roles add to them, hence the bounds.
const mostWords, longestWord = 1 << 13, 64

// numbering gives a number to each word that it meets, for good.
type numbering struct {
	mu      sync.RWMutex
	numbers map[string]uint64
	words   []string
}

var dictionary = numbering{numbers: map[string]uint64{}}

// number reports false for a word that there is no room for.
func (n *numbering) number(word string) (uint64, bool) {
	n.mu.RLock()
	number, known := n.numbers[word]
	n.mu.RUnlock()
	if known || len(word) > longestWord {
		return number, known
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	number, known = n.numbers[word]
	if !known && len(n.words) < mostWords {
		kept := strings.Clone(word)
		number, known = uint64(len(n.words)), true
		n.numbers[kept], n.words = number, append(n.words, kept)
	}
	return number, known
}

func (n *numbering) word(number uint64) string {
	n.mu.RLock()
	defer n.mu.RUnlock()
	return n.words[number]
}
