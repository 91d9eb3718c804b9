package text

import (
	"encoding/binary"
	"hash/maphash"
	"sync/atomic"
	"unsafe"
)

// recent holds lines that were drawn lately, each in the slot that its text hashes to. A table's players are shown
// the same words at the same moment, and a screen mostly draws again what it drew before. So a line is put together
// on the stack and looked up here, and only a new one is allocated. A lock would have the cores take each slot from each other.
var recent [1 << 12]struct {
	hash atomic.Uint64 // spares a look at a line that is sure to differ
	line atomic.Pointer[counted]
}

var recentSeed = maphash.MakeSeed()

// counted is a line's length, and the start of an allocation that goes on with its bytes. One pointer is thus a whole line.
type counted [4]byte

func newCounted(bytes []byte) *counted {
	all := make([]byte, len(counted{})+len(bytes))
	binary.LittleEndian.PutUint32(all, uint32(len(bytes)))
	copy(all[len(counted{}):], bytes)
	return (*counted)(all)
}

func (c *counted) line() Line {
	return Line(unsafe.String((*byte)(unsafe.Add(unsafe.Pointer(c), len(c))), binary.LittleEndian.Uint32(c[:])))
}

// rowBytes is room for nearly any row. A longer one is put together on the heap.
const rowBytes = 320

// shared returns a line with these bytes.
func shared(bytes []byte) Line {
	if len(bytes) == 0 {
		return ""
	}
	hash := maphash.Bytes(recentSeed, bytes)
	slot := &recent[hash%uint64(len(recent))]
	if slot.hash.Load() == hash {
		if found := slot.line.Load(); found != nil && string(found.line()) == string(bytes) {
			return found.line()
		}
	}
	made := newCounted(bytes)
	slot.line.Store(made)
	slot.hash.Store(hash)
	return made.line()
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
