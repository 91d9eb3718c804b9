package store

// RoomID names a room for as long as it is stored. The lobby chooses it.
type RoomID int64

// Room is a room's last snapshot.
type Room struct {
	ID    RoomID
	State []byte
}

// Batch is changes to one room that are committed together. It must not be changed until it is done.
type Batch struct {
	Room RoomID
	// State, if not nil, replaces the room's snapshot, with Name and Dormant. A room's first batch has one.
	State   []byte
	Name    string // of a named room; it replaces any other room of that name
	Dormant bool   // a named room that nobody is in
	Reset   bool   // drop the room's records before adding these
	Records [][]byte
	// Finished is archived, with its stats and ratings, unless a game of that id is there already.
	Finished *Game
	Delete   bool // remove the room and its records
}

// Append returns at once. All of the batch reaches the disk or none of it; then done runs, and must not block.
// A room has at most one batch in flight, and retries a failed one itself.
func (s *Store) Append(b Batch, done func(error)) {
	if !s.writer.admit() {
		go done(errClosed)
		return
	}
	if b.Finished == nil {
		s.writer.enqueue(write{func(tx *statements) error { return s.saveRoom(tx, &b) }, done})
		return
	}
	go func() {
		s.encoders <- struct{}{}
		packed, err := packGame(b.Finished)
		<-s.encoders
		s.writer.enqueue(write{func(tx *statements) error {
			if err != nil {
				return err
			}
			if err := s.saveRoom(tx, &b); err != nil {
				return err
			}
			return archive(tx, b.Room, b.Finished, packed)
		}, done})
	}()
}

func (s *Store) saveRoom(tx *statements, b *Batch) error {
	if b.Delete {
		return tx.exec("DELETE FROM rooms WHERE id = ?", b.Room)
	}
	if b.State != nil {
		if err := s.saveSnapshot(tx, b); err != nil {
			return err
		}
	}
	if b.Reset {
		if err := tx.exec("DELETE FROM records WHERE room = ?", b.Room); err != nil {
			return err
		}
	}
	for _, record := range b.Records {
		if err := tx.exec("INSERT INTO records (room, body) VALUES (?, coalesce(?, x''))", b.Room, record); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) saveSnapshot(tx *statements, b *Batch) error {
	if b.Name != "" {
		if err := tx.exec("DELETE FROM rooms WHERE name = ? AND id != ?", b.Name, b.Room); err != nil {
			return err
		}
	}
	return tx.exec(`INSERT INTO rooms (id, name, dormant, saved, state) VALUES (?, nullif(?, ''), ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, dormant = excluded.dormant, saved = excluded.saved, state = excluded.state`,
		b.Room, b.Name, b.Dormant, s.writer.now(), b.State)
}

func roomColumns(r *Room) []any { return []any{&r.ID, &r.State} }

// Rooms returns the rooms that are not dormant, the most recently saved first.
func (s *Store) Rooms() ([]Room, error) {
	return all(s.read, roomColumns, "SELECT id, state FROM rooms WHERE dormant = 0 ORDER BY saved DESC")
}

// NamedRoom returns the room of that name, dormant or not.
func (s *Store) NamedRoom(name string) (Room, error) {
	return one(s.read, roomColumns, "SELECT id, state FROM rooms WHERE name = ?", name)
}

// Records returns a room's records in the order in which they were appended.
func (s *Store) Records(room RoomID) ([][]byte, error) {
	return all(s.read, value[[]byte], "SELECT body FROM records WHERE room = ? ORDER BY id", room)
}

// Room returns the last snapshot of a room, dormant or not.
func (s *Store) Room(id RoomID) (Room, error) {
	return one(s.read, roomColumns, "SELECT id, state FROM rooms WHERE id = ?", id)
}

// SetAside takes a room whose snapshot cannot be read out of use, and frees its name. Its rows are never pruned.
func (s *Store) SetAside(id RoomID) error {
	return s.changeRow("UPDATE rooms SET dormant = 2, name = NULL WHERE id = ?", id)
}
