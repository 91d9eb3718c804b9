package text

import (
	"hash/maphash"
	"sync"
)

// recent holds lines that were drawn lately, each in the slot that its text hashes to. A table's players are shown
// the same words at the same moment, and a screen mostly draws again what it drew before. So a line is put together
// on the stack and looked up here, and only a new one is allocated.
var recent [1 << 13]struct {
	sync.Mutex
	line Line
}

var recentSeed = maphash.MakeSeed()

// rowBytes is room for nearly any row. A longer one is put together on the heap.
const rowBytes = 320

// shared returns a line with these bytes.
func shared(bytes []byte) Line {
	if len(bytes) == 0 {
		return ""
	}
	slot := &recent[maphash.Bytes(recentSeed, bytes)%uint64(len(recent))]
	slot.Lock()
	defer slot.Unlock()
	if string(slot.line) != string(bytes) {
		slot.line = Line(bytes)
	}
	return slot.line
}

// Cat joins lines as + does, but allocates nothing if the result was drawn lately.
func Cat(parts ...Line) Line { return Join("", parts...) }

// Join joins the parts that are not empty.
func Join(between Line, parts ...Line) Line {
	row, last := make([]byte, 0, rowBytes), Line("")
	for _, part := range parts {
		if part == "" {
			continue
		}
		if len(row) > 0 {
			row = append(row, between...)
		}
		row, last = append(row, part...), part
	}
	if len(row) == len(last) {
		return last
	}
	return shared(row)
}
