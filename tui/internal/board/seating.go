package board

import "nightfall/engine"

// Seating keeps a table of seats from one frame to the next. Most frames change a seat or two, and only those are drawn again.
// K is all that the table as a whole is drawn from, its room included, and S all that one seat's cells are.
type Seating[K, S comparable] struct {
	Table[S]

	setting Setting
	rows    int
	key     K
	seats   [engine.MaxSeats + 1]Digest
	moment  moment
}

// moment is what changes while a setting lasts.
type moment struct {
	events                int
	floor, aimed, waiting engine.Seats
	attendance            Attendance
}

func (s *Scene) moment() moment { return moment{s.Events, s.Floor, s.Aimed, s.Waiting, s.Attendance()} }

// Current reports whether nothing at all has changed since the last Update.
func (k *Seating[K, S]) Current(s *Scene, rows int) bool {
	return k.moment == s.moment() && k.rows == rows && k.setting == s.Setting()
}

// Update draws the seats that have changed, or else the whole table.
func (k *Seating[K, S]) Update(s *Scene, rows int, key K, state func(engine.Seat) S, draw func() Table[S]) {
	was, now := k.moment, s.moment()
	good := k.key == key && k.setting == s.Setting()
	changed := ((was.floor ^ now.floor) | (was.aimed ^ now.aimed) | (was.waiting ^ now.waiting) | now.attendance.Changed(was.attendance)) & k.listed
	if was.aimed = now.aimed; !good || was != now { // no cell but a seat's own label shows the aim
		for seat := range engine.FirstSeats(len(s.Players)).All() {
			if digest := DigestOf(state(seat)); digest != k.seats[seat] {
				k.seats[seat], changed = digest, changed.With(seat)
			}
		}
	}
	for seat := range changed.All() {
		good = good && k.redraw(s, seat, state(seat))
	}
	if !good {
		k.Table = draw()
	}
	k.setting, k.rows, k.key, k.moment = s.Setting(), rows, key, now
}
