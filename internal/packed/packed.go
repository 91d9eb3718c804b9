// Package packed keeps old messages small, and gives the collector nothing to follow in them. An event is a tree of
// up to a kilobyte; packed, it is some fifty bytes. The form lasts only as long as the process, so it is never stored.
package packed

import (
	"encoding/binary"
	"strings"

	"nightfall/engine"
)

// An argument begins with a byte that has its kind, and says which of its fields follow.
const (
	hasNumber = 1 << (iota + 4)
	hasText
	hasList
	oddKind // the kind is one that this release does not know, and follows in a byte of its own
)

func appendMsg(data []byte, m engine.Msg) []byte {
	data = binary.AppendUvarint(appendWord(data, string(m.ID)), uint64(len(m.Args)))
	for i := range m.Args {
		data = appendArg(data, &m.Args[i])
		for _, nested := range m.Args[i].List { // not in appendArg: recursion through two functions sends the buffer to the heap
			data = appendMsg(data, nested)
		}
	}
	return data
}

func appendArg(data []byte, arg *engine.Arg) []byte {
	head := len(data)
	if arg.Kind < hasNumber {
		data = append(data, byte(arg.Kind))
	} else {
		data = append(data, oddKind, byte(arg.Kind))
	}
	data = appendWord(data, arg.Name)
	if arg.Num != 0 {
		data[head] |= hasNumber
		data = binary.AppendUvarint(data, uint64(uint32(arg.Num)))
	}
	if arg.Text != "" {
		data[head] |= hasText
		if arg.Kind == engine.KindTerm {
			data = appendWord(data, arg.Text)
		} else {
			data = appendText(data, arg.Text)
		}
	}
	if len(arg.List) > 0 {
		data[head] |= hasList
		data = binary.AppendUvarint(data, uint64(len(arg.List)))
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
	return strings.Clone(r.take(n >> 1)) // or whoever keeps the message would keep its neighbours too
}

func (r *reader) msg() engine.Msg {
	m := engine.Msg{ID: engine.ID(r.text())}
	if count := r.number(); count > 0 {
		m.Args = make([]engine.Arg, count)
	}
	for i := range m.Args {
		r.arg(&m.Args[i])
	}
	return m
}

func (r *reader) arg(arg *engine.Arg) {
	head := r.take(1)[0]
	if arg.Kind = engine.ArgKind(head % hasNumber); head&oddKind != 0 {
		arg.Kind = engine.ArgKind(r.take(1)[0])
	}
	arg.Name = r.text()
	if head&hasNumber != 0 {
		arg.Num = int32(r.number())
	}
	if head&hasText != 0 {
		arg.Text = r.text()
	}
	if head&hasList != 0 {
		arg.List = make([]engine.Msg, r.number())
	}
	for i := range arg.List {
		arg.List[i] = r.msg()
	}
}
