package killing

import (
	"sync/atomic"

	"nightfall/engine"
)

const menuBits = 12

// menus remembers lists of options, which were most of what a simulated game allocated. Each slot holds
// the last menu that hashed to it, so the cache never grows, and any goroutine may use it.
var menus [1 << menuBits]atomic.Pointer[menu]

type menu struct {
	seats   engine.Seats
	pass    *engine.Option
	options []engine.Option
}

// seatsOr returns an option for each seat, and then the pass. The list is shared, and so read-only.
func seatsOr(seats engine.Seats, pass *engine.Option) []engine.Option {
	const spread = 0x9e3779b1 // Fibonacci hashing
	slot := &menus[(uint32(seats)|uint32(pass.ID[0])<<24)*spread>>(32-menuBits)]
	m := slot.Load()
	if m == nil || m.seats != seats || m.pass != pass {
		m = &menu{seats, pass, engine.SeatOptions(seats, *pass)}
		slot.Store(m)
	}
	return m.options
}
