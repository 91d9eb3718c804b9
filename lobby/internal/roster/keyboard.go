package roster

import (
	"sync/atomic"
	"time"
)

// TypingLasts is how long after a key press somebody with half a line counts as typing.
const TypingLasts = 8 * time.Second

// Keyboard is what a Link knows of a person's keys. A key press costs the room nothing unless it has asked to hear of it.
// It is safe for concurrent use.
type Keyboard struct {
	last, typingUntil      atomic.Int64 // Unix nanoseconds
	watched, typingIsShown atomic.Bool
}

// Press notes a key press.
func (k *Keyboard) Press() { k.last.Store(time.Now().UnixNano()) }

// Last returns the time of the last Press.
func (k *Keyboard) Last() time.Time { return time.Unix(0, k.last.Load()) }

// Watch makes the next Watched true.
func (k *Keyboard) Watch() { k.watched.Store(true) }

// Watched reports, once for each Watch, that the room wants to hear of a key press.
func (k *Keyboard) Watched() bool { return k.watched.CompareAndSwap(true, false) }

// Type says whether the person is in the middle of a line. It reports whether the room is to be woken for that.
func (k *Keyboard) Type(typing bool) bool {
	now, until := time.Now().UnixNano(), int64(0)
	if typing {
		until = now + int64(TypingLasts)
	}
	was := k.typingUntil.Swap(until) > now
	return was != typing && k.typingIsShown.CompareAndSwap(true, false)
}

// WatchTyping returns until when the person counts as typing, or the zero time, and makes Type report the next change.
func (k *Keyboard) WatchTyping() time.Time {
	k.typingIsShown.Store(true)
	if until := k.typingUntil.Load(); until != 0 {
		return time.Unix(0, until)
	}
	return time.Time{}
}
