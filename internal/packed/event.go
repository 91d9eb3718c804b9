package packed

import (
	"hash/maphash"
	"sync/atomic"

	"nightfall/engine"
)

// Event is one message, which a table's players share. It never changes.
type Event struct{ data string }

// These hold the events that were last packed and unpacked, each in the slot that it hashes to.
var (
	packedLately   [1 << 15]atomic.Pointer[Event]
	unpackedLately [1 << 8]atomic.Pointer[unpacked]
)

type unpacked struct {
	data string
	msg  engine.Msg
}

// Pack allocates nothing if another player has just been told the same.
func Pack(m engine.Msg) *Event {
	data := appendMsg(make([]byte, 0, 256), m)
	slot := &packedLately[maphash.Bytes(seed, data)%uint64(len(packedLately))]
	event := slot.Load()
	if event == nil || event.data != string(data) {
		event = &Event{string(data)}
		slot.Store(event)
	}
	return event
}

// Msg unpacks the message, unless another player has just done so. It is shared, and must not be changed.
func (e *Event) Msg() engine.Msg {
	slot := &unpackedLately[maphash.String(seed, e.data)%uint64(len(unpackedLately))]
	found := slot.Load()
	if found == nil || found.data != e.data {
		r := reader(e.data)
		found = &unpacked{e.data, r.msg()}
		slot.Store(found)
	}
	return found.msg
}
