package packed

import (
	"encoding/binary"
	"slices"

	"nightfall/engine"
)

// pageLength is how many events are packed together.
const pageLength = 8

// List is events in order. The newest stay as they came, so that those who follow a game share them. Its zero value is empty.
type List struct {
	pages  []string
	newest []engine.Event
}

// Len counts the events.
func (l *List) Len() int { return len(l.pages)*pageLength + len(l.newest) }

// Add appends some events, and packs those that came well before them.
func (l *List) Add(events ...engine.Event) {
	old := 0
	for ; len(l.newest)-old >= 2*pageLength; old += pageLength {
		l.pages = append(l.pages, packPage(l.newest[old:old+pageLength]))
	}
	if l.newest = slices.Delete(l.newest, 0, old); cap(l.newest) > 8*pageLength {
		l.newest = slices.Clone(l.newest)
	}
	l.newest = append(l.newest, events...)
}

func packPage(events []engine.Event) string {
	page, msg := make([]byte, 0, 1024), make([]byte, 0, 256)
	for _, event := range events {
		msg = appendMsg(msg[:0], event.Msg)
		page = binary.AppendUvarint(page, uint64(event.To+1)) // so that Everyone is one byte
		page = append(binary.AppendUvarint(page, uint64(len(msg))), msg...)
	}
	return string(page)
}

// find returns the audience of a packed event, and a reader of its message.
func (l *List) find(i int) (to engine.Audience, msg reader) {
	page := reader(l.pages[i/pageLength])
	for range i%pageLength + 1 {
		to = engine.Audience(page.number()) - 1
		msg = reader(page.take(page.number()))
	}
	return to, msg
}

// To returns an event's audience, and unpacks nothing.
func (l *List) To(i int) engine.Audience {
	if packed := len(l.pages) * pageLength; i >= packed {
		return l.newest[i-packed].To
	}
	to, _ := l.find(i)
	return to
}

// At returns an event.
func (l *List) At(i int) engine.Event {
	if packed := len(l.pages) * pageLength; i >= packed {
		return l.newest[i-packed]
	}
	to, r := l.find(i)
	return engine.Event{To: to, Msg: r.msg()}
}

// All returns every event, or nil.
func (l *List) All() []engine.Event {
	all := slices.Grow([]engine.Event(nil), l.Len())
	for i := range l.Len() {
		all = append(all, l.At(i))
	}
	return all
}
