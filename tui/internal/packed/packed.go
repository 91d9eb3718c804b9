// Package packed keeps a log's events small, and gives the collector nothing to follow in them. An event as a
// narrator tells it is a tree of about a kilobyte; packed, it is some fifty bytes that a table's players share.
package packed

import (
	"encoding/binary"
	"hash/maphash"
	"slices"
	"sync/atomic"

	"nightfall/engine"
)

// Event is a message, and the seats' names when it happened. It never changes.
type Event struct {
	data  string
	Names []string
}

// recent holds the events that were packed lately, each in the slot that it hashes to.
var (
	recent     [1 << 12]atomic.Pointer[Event]
	recentSeed = maphash.MakeSeed()
)

// Pack allocates nothing if another player has just been told the same.
func Pack(m engine.Msg, names []string) *Event {
	data := appendMsg(make([]byte, 0, 256), m)
	hash := maphash.Bytes(recentSeed, data)
	if len(names) > 0 {
		hash ^= maphash.String(recentSeed, names[0]) // other tables have the same events
	}
	slot := &recent[hash%uint64(len(recent))]
	event := slot.Load()
	if event == nil || event.data != string(data) || !slices.Equal(event.Names, names) {
		event = &Event{string(data), names}
		slot.Store(event)
	}
	return event
}

func appendMsg(data []byte, m engine.Msg) []byte {
	data = binary.AppendUvarint(appendWord(data, string(m.ID)), uint64(len(m.Args)))
	for _, arg := range m.Args {
		data = binary.AppendUvarint(append(appendWord(data, arg.Name), byte(arg.Kind)), uint64(uint32(arg.Num)))
		if arg.Kind == engine.KindTerm {
			data = appendWord(data, arg.Text)
		} else {
			data = appendText(data, arg.Text)
		}
		data = binary.AppendUvarint(data, uint64(len(arg.List)))
		for _, nested := range arg.List {
			data = appendMsg(data, nested)
		}
	}
	return data
}

// A string is written as a number: an odd one for a word of the dictionary, an even one for so many bytes that follow.
func appendWord(data []byte, word string) []byte {
	if number, known := dictionary.number(word); known {
		return binary.AppendUvarint(data, number<<1|1)
	}
	return appendText(data, word)
}

func appendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))<<1), text...)
}

// Msg unpacks the message.
func (e *Event) Msg() engine.Msg {
	r := reader(e.data)
	return r.msg()
}

// reader is what is left to unpack.
type reader string

func (r *reader) number() (n uint64) {
	for shift := 0; ; shift += 7 {
		b := r.take(1)[0]
		n |= uint64(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

func (r *reader) take(n uint64) string {
	taken := string((*r)[:n])
	*r = (*r)[n:]
	return taken
}

func (r *reader) text() string {
	n := r.number()
	if n&1 == 1 {
		return dictionary.word(n >> 1)
	}
	return r.take(n >> 1)
}

func (r *reader) msg() engine.Msg {
	m := engine.Msg{ID: engine.ID(r.text())}
	if count := r.number(); count > 0 {
		m.Args = make([]engine.Arg, count)
	}
	for i := range m.Args {
		arg := &m.Args[i]
		arg.Name, arg.Kind, arg.Num, arg.Text = r.text(), engine.ArgKind(r.take(1)[0]), int32(r.number()), r.text()
		if count := r.number(); count > 0 {
			arg.List = make([]engine.Msg, count)
		}
		for j := range arg.List {
			arg.List[j] = r.msg()
		}
	}
	return m
}
